//! Showing a score: as pegs, or, once the secret is known, on the digits themselves.

use bulls_and_cows::{Code, Digit, Score};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use crate::text::working::{self, Match};
use crate::text::{self, share, t};
use crate::tui::theme::Theme;

pub fn pegs(score: Score, length: usize, theme: &Theme) -> Line<'static> {
    let styles = [theme.exact, theme.misplaced, theme.dim];
    share::pegs(score, length)
        .into_iter()
        .zip(styles)
        .map(|(pegs, style)| Span::styled(pegs, style))
        .collect()
}

/// As `1A2B`, and then as pegs.
pub fn score(score: Score, length: usize, theme: &Theme) -> Line<'static> {
    let mut line = pegs(score, length, theme);
    line.spans.insert(0, Span::styled(format!("{score}  "), theme.strong()));
    line
}

/// A style for each digit of the guess.
pub fn digit_styles(secret: &[Digit], guess: &[Digit], theme: &Theme) -> Vec<Style> {
    let style = |one| match one {
        Match::Exact => theme.exact_digit(),
        Match::Misplaced => theme.misplaced_digit(),
        Match::Miss => theme.quiet,
    };
    working::matches(secret, guess).into_iter().map(style).collect()
}

pub fn styled_digits(digits: &[Digit], styles: Vec<Style>, spaced: bool) -> Line<'static> {
    let mut line = Line::default();
    for (place, (digit, style)) in digits.iter().zip(styles).enumerate() {
        if spaced && place > 0 {
            line.push_span(" ");
        }
        line.push_span(Span::styled(digit.to_string(), style));
    }
    line
}

pub fn spaced(code: Code, style: Style) -> Line<'static> {
    styled_digits(code.digits(), vec![style; code.digits().len()], true)
}

/// A secret above a guess.
pub fn comparison(
    secret: &[Digit],
    guess: &[Digit],
    is_marked: bool,
    theme: &Theme,
) -> Vec<Line<'static>> {
    let row = |label: String, digits, styles| {
        let mut line = styled_digits(digits, styles, true);
        line.spans.insert(0, Span::styled(format!("  {}", text::padded(&label, 9)), theme.quiet));
        line
    };
    vec![
        row(t!("label-secret"), secret, vec![theme.strong(); secret.len()]),
        row(
            t!("column-guess"),
            guess,
            if is_marked {
                digit_styles(secret, guess, theme)
            } else {
                vec![theme.strong(); guess.len()]
            },
        ),
    ]
}

/// What the marks on digits mean.
pub fn legend(theme: &Theme) -> Line<'static> {
    Line::from(vec![
        Span::raw(" "),
        Span::styled(t!("legend-exact"), theme.exact_digit().not_dim()),
        Span::raw("  "),
        Span::styled(t!("legend-misplaced"), theme.misplaced_digit().not_dim()),
        Span::raw(" "),
    ])
}
