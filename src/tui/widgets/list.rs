//! A list to choose from.

use ratatui::layout::{Rect, Size};
use ratatui::text::Span;

use super::scrollbar;
use crate::text;
use crate::tui::canvas::{Canvas, first_visible, middle};

const WIDTH: u16 = 38;

pub struct ListRow {
    pub label: String,
    /// A few words beside the label.
    pub detail: String,
    /// At the right edge.
    pub end: String,
}

pub fn draw(canvas: &mut Canvas, rows: &[ListRow], selected: usize, area: Rect) {
    let (theme, list) = (canvas.theme, middle(area, Size::new(WIDTH, area.height)));
    // Details line up if there are several.
    let detailed = || rows.iter().filter(|row| !row.detail.is_empty());
    let indent = detailed().map(|row| text::width(&row.label)).max().unwrap_or(0);
    let first = first_visible(selected, rows.len(), list.height.into());
    for ((index, row), spot) in rows.iter().enumerate().skip(first).zip(list.rows()) {
        let (marker, style, aside) = match index == selected {
            true => ('›', theme.selected(), theme.selected()),
            false => (' ', theme.plain, theme.quiet),
        };
        let label =
            Span::styled(format!(" {marker} {}  ", text::padded(&row.label, indent)), style);
        let room = usize::from(WIDTH).saturating_sub(label.width() + text::width(&row.end) + 1);
        canvas.render(
            label + Span::styled(format!("{}{} ", text::padded(&row.detail, room), row.end), aside),
            spot,
        );
    }
    canvas.clickable_rows(list, 1, first..rows.len());
    scrollbar(canvas, first, rows.len(), list, Rect { width: WIDTH + 2, ..list });
}
