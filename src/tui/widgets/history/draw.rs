//! Drawing the history: which rows are in view, and where each cell goes.

use std::ops::Range;

use ratatui::layout::{Constraint, Flex, Layout, Position, Rect, Size};

use super::columns::Column;
use super::{Digits, History, Scale};
use crate::tui::canvas::{Canvas, cells, first_visible, take_rows};
use crate::tui::widgets::{grid_lines, marks, scoring_example, scrollbar};

/// With room for this many rows, the view reaches on to the row that is to be played next.
const ROOM_FOR_NEXT_ROW: usize = 5;

impl History<'_> {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let inside = canvas.panel(&self.title, self.selected.is_some() || self.is_lit, area);
        if self.teaches && self.clues.is_empty() {
            scoring_example::draw(canvas, self.rules.length(), inside);
            return;
        }
        let mut view = inside;
        let headings = take_rows(&mut view, self.headings_height(inside));
        let row_height = self.scale.row_height();
        let visible = usize::from(view.height / row_height);
        let shown = self.shown_rows(visible);

        let columns = self.fitting_columns(area.width);
        let widths = columns.iter().map(|column| Constraint::Length(self.column_width(*column)));
        let gap = self.fitting_gap(&columns, area.width);
        let strips = Layout::horizontal(widths).spacing(gap).flex(Flex::Center).split(inside);
        for (&column, &strip) in columns.iter().zip(strips.iter()) {
            let heading = column.heading(&canvas.theme);
            let width = strip.width.max(cells(heading.width()));
            let spot = Rect { width, height: headings.height.min(1), ..strip };
            canvas.render(heading, spot.intersection(inside));
            self.draw_column(canvas, column, shown.clone(), Rect { y: view.y, ..strip });
        }

        let track = Rect { height: cells(visible), ..view };
        scrollbar(canvas, shown.start, self.reachable_rows(visible), track, area);
        if self.takes_clicks {
            let played = shown.start..shown.end.min(self.clues.len());
            canvas.clickable_rows(view, row_height, played);
        }
        self.draw_footnote(canvas, area);
    }

    /// A line follows the headings, unless small rows need it.
    fn headings_height(&self, inside: Rect) -> u16 {
        let is_cramped = self.scale == Scale::Small && usize::from(inside.height) < self.rows + 2;
        if is_cramped { 1 } else { 2 }
    }

    /// How many rows scrolling goes through: the played ones and, given room, the next.
    fn reachable_rows(&self, visible: usize) -> usize {
        let mut rows = self.clues.len();
        if visible >= ROOM_FOR_NEXT_ROW {
            rows += 1;
        }
        rows.min(self.rows)
    }

    fn shown_rows(&self, visible: usize) -> Range<usize> {
        let reachable = self.reachable_rows(visible);
        let resting_row = if self.is_growing { reachable } else { 0 };
        let centred_row = self.selected.or(self.flagged_middle(visible)).unwrap_or(resting_row);
        let first = first_visible(centred_row, reachable, visible);
        first..self.rows.min(first + visible)
    }

    /// The row to centre, so that as many flagged rows as can be are in view.
    fn flagged_middle(&self, visible: usize) -> Option<usize> {
        let rows = self.flagged.iter().map(|(row, _)| *row).chain(self.broken.iter().copied());
        let first = rows.clone().min()?;
        let last = rows.max()?;
        Some((first + last).div_ceil(2).min(first + visible / 2))
    }

    fn draw_column(&self, canvas: &mut Canvas, column: Column, rows: Range<usize>, strip: Rect) {
        if self.scale == Scale::Boxed && column == (Column::Guess { spaced: true }) {
            let count = Size::new(cells(self.rules.length()), cells(rows.len()));
            grid_lines::draw(canvas, Position::new(strip.x, strip.y - 1), Size::new(3, 1), count);
        }
        // A row's own line is level with the middle of its big digits.
        let top = if self.scale == Scale::Big { strip.y + 1 } else { strip.y };
        for (index, row) in rows.enumerate() {
            let line = Rect { y: top + cells(index) * self.scale.row_height(), height: 1, ..strip };
            match column {
                Column::Guess { spaced } => self.draw_guess(canvas, row, spaced, line),
                Column::Score(form) => self.draw_score(canvas, row, form, line),
                _ => canvas.render(self.cell(column, row, &canvas.theme), line),
            }
        }
    }

    fn draw_footnote(&self, canvas: &mut Canvas, panel: Rect) {
        if let Some(footnote) = &self.footnote {
            canvas.footnote(footnote.clone(), panel);
        } else if matches!(self.digits, Digits::Marked(_)) && !canvas.is_regular {
            canvas.footnote(marks::legend(&canvas.theme), panel);
        }
    }
}
