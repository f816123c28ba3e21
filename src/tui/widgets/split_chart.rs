//! How a guess and the best one would have split the codes, side by side.

use ratatui::text::{Line, Span};

use super::{bar, marks};
use crate::modes::review::Turn;
use crate::text::{self, phrases, review, t};
use crate::tui::canvas::wrap;
use crate::tui::theme::Theme;

/// The size of a part takes this many columns, which is room for `~100,000` and a space.
const FIGURE_WIDTH: usize = 9;

/// What the chart shows, a line of headings, and then a line for each score.
pub fn lines(turn: &Turn, width: u16, theme: &Theme) -> Vec<Line<'static>> {
    // The marker goes before the score.
    let label_width = 2 + marks::score_width(turn.best.digits().len());
    let side_width = usize::from(width).saturating_sub(label_width) / 2;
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
    let indent = " ".repeat(label_width + 2);
    let mut lines = wrap(
        &t!("split-chart-heading", codes = phrases::short_count(turn.before)),
        theme.quiet,
        width,
    );
    lines.push(Line::styled(format!("{indent}{own}{best}"), theme.strong()));
    for part in &turn.split.parts {
        let has_come = part.score == turn.clue.score();
        let mut line = marks::score(part.score, theme);
        line.spans.insert(
            0,
            if has_come { Span::styled("› ", theme.selected()) } else { Span::raw("  ") },
        );
        line.push_span(" ".repeat(label_width.saturating_sub(line.width())));
        line.push_span(Span::styled(side(part.own), theme.accent));
        line.push_span(Span::styled(side(if is_compared { part.best } else { 0 }), theme.plain));
        lines.push(line);
    }
    lines
}
