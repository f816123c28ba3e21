//! A list to choose from.

use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};

use super::scrollbar;
use crate::text;
use crate::tui::canvas::{Canvas, first_visible, middle, take_rows};
use crate::tui::theme::Theme;

const WIDTH: u16 = 40;
/// The marker, a key and the spaces of a row take this many columns.
const MARGINS: u16 = 8;

/// The words of one choice in a list.
pub struct ListRow {
    pub label: String,
    /// A few words beside the label.
    pub detail: String,
    /// Words that stand at the right edge.
    pub end: String,
    /// A row that begins a part of the list has this above it. It may be blank.
    pub heading: Option<String>,
}

impl ListRow {
    /// A blank line sets a part off, and the words of its heading take another.
    fn heading_height(&self) -> u16 {
        match &self.heading {
            None => 0,
            Some(words) if words.is_empty() => 1,
            Some(_) => 2,
        }
    }

    /// The label is padded to `label_width`, so that details line up, unless a long one needs the room.
    fn line(&self, label_width: usize, is_selected: bool, theme: &Theme) -> Line<'static> {
        let marker = if is_selected { '›' } else { ' ' };
        let room = usize::from(WIDTH - MARGINS).saturating_sub(text::width(&self.detail));
        let label = format!(" {marker} {}  ", text::padded(&self.label, label_width.min(room)));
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
    if height_in_parts(rows) <= list.height {
        return draw_in_parts(canvas, rows, selected, list);
    }
    let label_width = label_width(rows);
    let first = first_visible(selected, rows.len(), list.height.into());
    for (index, spot) in (first..rows.len()).zip(list.rows()) {
        let line = rows[index].line(label_width, index == selected, &canvas.theme);
        canvas.render(line, spot);
    }
    canvas.clickable_rows(list, 1, first..rows.len());
    scrollbar(canvas, first, rows.len(), list, Rect { width: WIDTH + 2, ..list });
}

fn height_in_parts(rows: &[ListRow]) -> u16 {
    rows.iter().map(|row| 1 + row.heading_height()).sum()
}

fn draw_in_parts(canvas: &mut Canvas, rows: &[ListRow], selected: usize, mut list: Rect) {
    let label_width = label_width(rows);
    for (index, row) in rows.iter().enumerate() {
        let above = take_rows(&mut list, row.heading_height());
        if let Some(heading) = &row.heading
            && let Some(line) = above.rows().next_back()
        {
            canvas.render(Span::styled(format!("   {heading}"), canvas.theme.strong()), line);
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
