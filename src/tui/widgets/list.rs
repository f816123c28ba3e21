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

    fn draw_heading(&self, canvas: &mut Canvas, area: Rect) {
        if let Some(heading) = &self.heading
            && let Some(line) = area.rows().next_back()
        {
            canvas.render(Span::styled(format!("   {heading}"), canvas.theme.strong()), line);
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

/// The headings are left out unless the whole list fits with them.
pub fn draw(canvas: &mut Canvas, rows: &[ListRow], selected: usize, area: Rect) {
    let list = middle(area, Size::new(WIDTH, area.height));
    let has_headings = height_with_headings(rows) <= list.height;
    let label_width = label_width(rows);
    let first = first_visible(selected, rows.len(), list.height.into());
    let mut rest = list;
    for (index, row) in rows.iter().enumerate().skip(first).take(list.height.into()) {
        if has_headings {
            row.draw_heading(canvas, take_rows(&mut rest, row.heading_height()));
        }
        let spot = take_rows(&mut rest, 1);
        canvas.render(row.line(label_width, index == selected, &canvas.theme), spot);
        canvas.clickable_rows(spot, 1, index..index + 1);
    }
    scrollbar(canvas, first, rows.len(), list, Rect { width: WIDTH + 2, ..list });
}

fn height_with_headings(rows: &[ListRow]) -> u16 {
    rows.iter().map(|row| 1 + row.heading_height()).sum()
}

/// The width of the longest label that has a detail beside it.
fn label_width(rows: &[ListRow]) -> usize {
    let detailed = rows.iter().filter(|row| !row.detail.is_empty());
    detailed.map(|row| text::width(&row.label)).max().unwrap_or(0)
}
