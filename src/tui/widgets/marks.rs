//! Showing a score: as pegs, or, once the secret is known, on the digits themselves.

use bulls_and_cows::{Code, Digit, Score};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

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

/// A style for each digit of the guess. Of equal digits, the leftmost count as misplaced.
pub fn digit_styles(secret: &[Digit], guess: &[Digit], theme: &Theme) -> Vec<Style> {
    let mut unmatched = [0; 10];
    for (hidden, _) in secret.iter().zip(guess).filter(|(hidden, guessed)| hidden != guessed) {
        unmatched[hidden.value()] += 1;
    }
    let style = |(hidden, guessed): (&Digit, &Digit)| {
        if hidden == guessed {
            theme.exact_digit()
        } else if unmatched[guessed.value()] > 0 {
            unmatched[guessed.value()] -= 1;
            theme.misplaced_digit()
        } else {
            theme.dim
        }
    };
    secret.iter().zip(guess).map(style).collect()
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

/// A secret above a marked guess.
pub fn comparison(secret: &[Digit], guess: &[Digit], theme: &Theme) -> Vec<Line<'static>> {
    let row = |label: String, digits, styles| {
        let mut line = styled_digits(digits, styles, true);
        line.spans.insert(0, Span::styled(format!("  {}", text::padded(&label, 9)), theme.dim));
        line
    };
    vec![
        row(t!("label-secret"), secret, vec![theme.strong(); secret.len()]),
        row(t!("column-guess"), guess, digit_styles(secret, guess, theme)),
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
