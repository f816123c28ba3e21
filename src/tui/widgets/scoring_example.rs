//! How the game is played, for an empty board. It fits in six lines of 40 columns.

use bulls_and_cows::{Digit, Score};
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span, Text};

use super::marks;
use crate::coach::{Match, matches};
use crate::text::phrases::list;
use crate::text::t;
use crate::tui::canvas::{Canvas, cells, middle, wrap};
use crate::tui::theme::Theme;

/// A secret and a guess. They are as long as the game's codes if that is shorter than usual.
fn secret_and_guess(length: usize) -> [Vec<Digit>; 2] {
    let codes = if length == 3 { ["425", "453"] } else { ["5093", "7503"] };
    codes.map(|code| code.chars().filter_map(Digit::from_char).collect())
}

/// The digits of the example's guess that match in this way.
fn digits_that_are(wanted: Match, length: usize) -> Vec<Digit> {
    let [secret, guess] = secret_and_guess(length);
    let matches = matches(&secret, &guess);
    guess
        .into_iter()
        .zip(matches)
        .filter(|(_, found)| *found == wanted)
        .map(|pair| pair.0)
        .collect()
}

/// A secret, a guess and its score, for a game of this length.
pub fn example(length: usize, theme: &Theme) -> Vec<Line<'static>> {
    let [secret, guess] = secret_and_guess(length);
    let exact = digits_that_are(Match::Exact, length).len();
    let misplaced = digits_that_are(Match::Misplaced, length).len();
    let mut lines = marks::comparison(&secret, &guess, true, theme);
    let guess_line = &mut lines[1];
    guess_line.push_span("   ");
    guess_line.extend(marks::score(Score::new(exact, misplaced), theme));
    lines
}

pub fn draw(canvas: &mut Canvas, length: usize, area: Rect) {
    let theme = canvas.theme;
    let width = area.width.saturating_sub(2);
    let counted = |peg, style, words| Span::styled(peg, style) + Span::styled(words, theme.plain);
    let exact = t!("primer-exact", digits = list(digits_that_are(Match::Exact, length)));
    let moved = digits_that_are(Match::Misplaced, length);
    let misplaced = t!("primer-misplaced", count = moved.len(), digits = list(&moved));
    let parts = [
        wrap(&t!("primer-aim"), theme.strong(), width),
        example(length, &theme),
        vec![counted("● ", theme.exact, exact), counted("○ ", theme.misplaced, misplaced)],
        wrap(&t!("primer-pegs"), theme.plain, width),
    ];
    let airy = parts.join(&Line::default());
    let text = Text::from(if airy.len() <= area.height.into() { airy } else { parts.concat() });
    let size = Size::new(cells(text.width()), cells(text.height()));
    canvas.render(text, middle(area, size));
}
