//! The pieces that screens are drawn from. None keeps state or takes a key.

pub mod big_text;
pub mod confetti;
pub mod grid_lines;
pub mod history;
pub mod list;
pub mod marks;
pub mod message;
pub mod notes_grid;
pub mod scoring_example;
pub mod split_chart;
pub mod tiles;

use ratatui::layout::Rect;
use ratatui::widgets::{Scrollbar, ScrollbarState, StatefulWidget};

use super::canvas::Canvas;

/// Shows on the right border of `panel` which of `rows` are in `view`, unless they all are.
pub fn scrollbar(canvas: &mut Canvas, first: usize, rows: usize, view: Rect, panel: Rect) {
    let hidden = rows.saturating_sub(view.height.into());
    if hidden == 0 || view.is_empty() {
        return;
    }
    let bar = Scrollbar::default()
        .begin_symbol(None)
        .end_symbol(None)
        .track_symbol(None)
        .thumb_symbol("┃")
        .thumb_style(canvas.theme.accent.not_dim());
    let track = Rect { y: view.y, height: view.height, ..panel };
    let mut state = ScrollbarState::new(hidden + 1).position(first);
    bar.render(track, canvas.buffer, &mut state);
}

/// A chart's bar, `share` of `width` long. Anything above nothing shows.
pub fn bar(share: f64, width: u16) -> String {
    "▆".repeat((share * f64::from(width)).ceil() as usize)
}
