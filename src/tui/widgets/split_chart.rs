//! How a guess and the best one would have split the codes, side by side.

use ratatui::text::{Line, Span};

use super::bar;
use crate::modes::review::Turn;
use crate::text::{self, phrases, review, t};
use crate::tui::canvas::wrap;
use crate::tui::theme::Theme;

/// The marker and the score take this many columns, and so does the size of a part.
const FIGURE_WIDTH: usize = 8;

/// What the chart shows, a line of headings, and then a line for each score.
pub fn lines(turn: &Turn, width: u16, theme: &Theme) -> Vec<Line<'static>> {
    let side_width = usize::from(width).saturating_sub(FIGURE_WIDTH) / 2;
    let padded = |words: String| {
        let padding = " ".repeat(side_width.saturating_sub(text::width(&words)));
        words + &padding
    };
    let side = |size: u64| {
        if size == 0 {
            return padded(String::new());
        }
        let room = side_width.saturating_sub(FIGURE_WIDTH + 1) as u16;
        let figure = review::part_size(turn, size);
        let padding = " ".repeat((FIGURE_WIDTH - 1).saturating_sub(text::width(&figure)));
        padded(format!("{padding}{figure} {}", bar(turn.split.bar(size), room)))
    };

    let own = padded(t!("split-own", guess = turn.clue.guess().to_string()));
    // A guess that is the best one is not set beside itself.
    let is_compared = turn.best != turn.clue.guess();
    let best =
        if is_compared { t!("split-best", guess = turn.best.to_string()) } else { String::new() };
    let indent = " ".repeat(FIGURE_WIDTH);
    let mut lines = wrap(
        &t!("split-chart-heading", codes = phrases::short_count(turn.before)),
        theme.quiet,
        width,
    );
    lines.push(Line::styled(format!("{indent}{own}{best}"), theme.strong()));
    for part in &turn.split.parts {
        let has_come = part.score == turn.clue.score();
        let marker = if has_come { '›' } else { ' ' };
        let score_style = if has_come { theme.selected() } else { theme.plain };
        lines.push(Line::from(vec![
            Span::styled(format!("{marker} {:<6}", part.score.to_string()), score_style),
            Span::styled(side(part.own), theme.accent),
            Span::styled(side(if is_compared { part.best } else { 0 }), theme.plain),
        ]));
    }
    lines
}
