//! How the game is played, for an empty board. It fits in six lines of 40 columns.

use bulls_and_cows::{Digit, Score};
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span, Text};

use super::marks;
use crate::text::t;
use crate::tui::canvas::{Canvas, cells, middle, wrap};
use crate::tui::theme::Theme;

/// A secret, a guess and its score.
pub fn example(theme: &Theme) -> Vec<Line<'static>> {
    let digits = |values: [u8; 4]| Vec::from_iter(values.into_iter().filter_map(Digit::new));
    let secret = digits([5, 0, 9, 3]);
    let guess = digits([7, 5, 0, 3]);
    let mut lines = marks::comparison(&secret, &guess, true, theme);
    let guess_line = &mut lines[1];
    guess_line.push_span("   ");
    // A length of three leaves out the dot for the digit that misses.
    guess_line.extend(marks::score(Score::new(1, 2), 3, theme));
    lines
}

pub fn draw(canvas: &mut Canvas, area: Rect) {
    let theme = canvas.theme;
    let width = area.width.saturating_sub(2);
    let counted = |peg, style, words| Span::styled(peg, style) + Span::styled(words, theme.plain);
    let parts = [
        wrap(&t!("primer-aim"), theme.strong(), width),
        example(&theme),
        vec![
            counted("● ", theme.exact, t!("primer-exact")),
            counted("○ ", theme.misplaced, t!("primer-misplaced")),
        ],
        wrap(&t!("primer-pegs"), theme.plain, width),
    ];
    let airy = parts.join(&Line::default());
    let text = Text::from(if airy.len() <= area.height.into() { airy } else { parts.concat() });
    let size = Size::new(cells(text.width()), cells(text.height()));
    canvas.render(text, middle(area, size));
}
