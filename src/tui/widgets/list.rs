//! A list to choose from.

use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};

use super::scrollbar;
use crate::text;
use crate::tui::canvas::{Canvas, cells, first_visible, middle, take_rows};
use crate::tui::theme::Theme;

const WIDTH: u16 = 38;

/// The words of one choice in a list.
pub struct ListRow {
    pub label: String,
    /// A few words beside the label.
    pub detail: String,
    /// Words that stand at the right edge.
    pub end: String,
}

impl ListRow {
    /// The label is padded to `label_width`, so that details line up.
    fn line(&self, label_width: usize, is_selected: bool, theme: &Theme) -> Line<'static> {
        let marker = if is_selected { '›' } else { ' ' };
        let label = format!(" {marker} {}  ", text::padded(&self.label, label_width));
        let taken = text::width(&label) + text::width(&self.end) + 1;
        let detail = text::padded(&self.detail, usize::from(WIDTH).saturating_sub(taken));
        let rest = format!("{detail}{} ", self.end);
        if is_selected {
            Span::styled(label, theme.selected()) + Span::styled(rest, theme.selected())
        } else {
            Span::styled(label, theme.plain) + Span::styled(rest, theme.quiet)
        }
    }
}

pub fn draw(canvas: &mut Canvas, rows: &[ListRow], selected: usize, area: Rect) {
    let list = middle(area, Size::new(WIDTH, area.height));
    let label_width = label_width(rows);
    let first = first_visible(selected, rows.len(), list.height.into());
    for (index, spot) in (first..rows.len()).zip(list.rows()) {
        let line = rows[index].line(label_width, index == selected, &canvas.theme);
        canvas.render(line, spot);
    }
    canvas.clickable_rows(list, 1, first..rows.len());
    scrollbar(canvas, first, rows.len(), list, Rect { width: WIDTH + 2, ..list });
}

/// Leaves a blank line before the row `split`, if the whole list still fits.
pub fn draw_in_two_parts(
    canvas: &mut Canvas,
    rows: &[ListRow],
    split: usize,
    selected: usize,
    area: Rect,
) {
    if area.height <= cells(rows.len()) {
        return draw(canvas, rows, selected, area);
    }
    let mut list = middle(area, Size::new(WIDTH, area.height));
    let label_width = label_width(rows);
    for (index, row) in rows.iter().enumerate() {
        if index == split {
            take_rows(&mut list, 1);
        }
        let spot = take_rows(&mut list, 1);
        canvas.render(row.line(label_width, index == selected, &canvas.theme), spot);
        canvas.clickable_rows(spot, 1, index..index + 1);
    }
}

/// The width of the longest label that has a detail beside it.
fn label_width(rows: &[ListRow]) -> usize {
    let detailed = rows.iter().filter(|row| !row.detail.is_empty());
    detailed.map(|row| text::width(&row.label)).max().unwrap_or(0)
}
