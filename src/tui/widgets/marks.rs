//! Showing a score: as pegs, or, once the secret is known, on the digits themselves.

use bulls_and_cows::{Code, Digit, Score};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};

use crate::coach::{Match, matches};
use crate::text::{self, t};
use crate::tui::theme::Theme;

/// The labels of a comparison are padded to this width, so that its digits line up.
const LABEL_WIDTH: usize = 9;

/// The pegs of a score, each `pitch` columns wide.
pub fn pegs(score: Score, pitch: usize, theme: &Theme) -> Line<'static> {
    let spread = |peg: char, count| format!("{peg:pitch$}").repeat(count);
    Span::styled(spread('●', score.exact()), theme.exact)
        + Span::styled(spread('○', score.misplaced()), theme.misplaced)
}

/// The same, two lines tall.
pub fn big_pegs(score: Score, theme: &Theme) -> Text<'static> {
    let half = |exact: &str, misplaced: &str| {
        Span::styled(exact.repeat(score.exact()), theme.exact)
            + Span::styled(misplaced.repeat(score.misplaced()), theme.misplaced)
    };
    Text::from(vec![half("▄▄▄ ", "╭─╮ "), half("▀▀▀ ", "╰─╯ ")])
}

/// `1A2B`, in which the counts stand out.
pub fn letters(score: Score, theme: &Theme) -> Line<'static> {
    Line::from(vec![
        Span::styled(score.exact().to_string(), theme.exact.bold()),
        Span::styled("A", theme.quiet),
        Span::styled(score.misplaced().to_string(), theme.misplaced.bold()),
        Span::styled("B", theme.quiet),
    ])
}

/// A score as every screen writes it: `1A2B ●○○`.
pub fn score(score: Score, theme: &Theme) -> Line<'static> {
    let mut line = letters(score, theme);
    line.push_span(" ");
    line.extend(pegs(score, 1, theme));
    line
}

/// The columns that the longest score takes, for codes of this length.
pub fn score_width(length: usize) -> usize {
    format!("{length}A0B ").len() + length
}

/// A style for each digit of the guess.
pub fn digit_styles(secret: &[Digit], guess: &[Digit], theme: &Theme) -> Vec<Style> {
    let style = |matched| match matched {
        Match::Exact => theme.exact_digit(),
        Match::Misplaced => theme.misplaced_digit(),
        Match::Miss => theme.quiet,
    };
    matches(secret, guess).into_iter().map(style).collect()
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
        line.spans.insert(
            0,
            Span::styled(format!("  {}", text::padded(&label, LABEL_WIDTH)), theme.quiet),
        );
        line
    };
    let secret_styles = vec![theme.strong(); secret.len()];
    let guess_styles = if is_marked {
        digit_styles(secret, guess, theme)
    } else {
        vec![theme.strong(); guess.len()]
    };
    vec![
        row(t!("label-secret"), secret, secret_styles),
        row(t!("column-guess"), guess, guess_styles),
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

/// What the input's lights on the rows mean.
pub fn legend_of_use(theme: &Theme) -> Line<'static> {
    Line::from(vec![
        Span::styled(format!(" {} ", t!("legend-typed")), theme.quiet.not_dim()),
        Span::styled(t!("legend-in-place"), theme.used_in_place().not_dim()),
        Span::raw("  "),
        Span::styled(t!("legend-elsewhere"), theme.used_elsewhere().not_dim()),
        Span::raw(" "),
    ])
}
