//! Drawing the history: which rows are in view, and where each cell goes.

use std::ops::Range;

use itertools::Itertools;
use ratatui::layout::{Constraint, Flex, Layout, Position, Rect, Size};
use ratatui::text::{Line, Span};

use super::columns::{BORDER_WIDTH, Column, ScoreForm};
use super::{Digits, History, Scale};
use crate::text::{self, phrases, t};
use crate::tui::canvas::{Canvas, cells, first_visible, take_rows};
use crate::tui::theme::Theme;
use crate::tui::widgets::{grid_lines, marks, scoring_example, scrollbar};

/// The corners of the upper border, and the spaces around its title, take this many columns.
const TITLE_FRAME: usize = 5;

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
        let played = self.played_rows_in_view(visible);
        let unplayed = self.clues.len()..self.rows;
        let shown = Vec::from_iter(played.clone().chain(unplayed).take(visible));
        if self.takes_clicks {
            canvas.clickable_rows(view, row_height, played.clone());
        }
        self.draw_table(canvas, &shown, headings, view);

        let track = Rect { height: cells(played.len()), ..view };
        scrollbar(canvas, played.start, self.clues.len(), track, area);
        self.draw_hidden_rows(canvas, played, area);
        self.draw_footnote(canvas, area);
    }

    /// A line follows the headings, unless small rows need it.
    fn headings_height(&self, inside: Rect) -> u16 {
        let is_cramped = self.is_tight || usize::from(inside.height) < self.rows_in_use() + 2;
        if self.scale == Scale::Small && is_cramped { 1 } else { 2 }
    }

    /// The played rows scroll, above the input's row.
    fn played_rows_in_view(&self, visible: usize) -> Range<usize> {
        let played = self.clues.len();
        let room = visible.saturating_sub(self.rows_in_use() - played);
        let resting_row = if self.is_growing { played } else { 0 };
        let centred_row = self.selected.or(self.flagged_middle(room)).unwrap_or(resting_row);
        let first = first_visible(centred_row, played, room);
        first..played.min(first + room)
    }

    /// The row to centre, so that as many flagged rows as can be are in view.
    fn flagged_middle(&self, visible: usize) -> Option<usize> {
        let rows = self.flagged.iter().map(|(row, _)| *row).chain(self.broken.iter().copied());
        let first = rows.clone().min()?;
        let last = rows.max()?;
        Some((first + last).div_ceil(2).min(first + visible / 2))
    }

    fn draw_table(&self, canvas: &mut Canvas, rows: &[usize], headings: Rect, view: Rect) {
        let width = view.width + BORDER_WIDTH;
        let columns = self.fitting_columns(width);
        let widths = columns.iter().map(|column| Constraint::Length(self.column_width(*column)));
        let gap = self.fitting_gap(&columns, width);
        let strips = Layout::horizontal(widths).spacing(gap).flex(Flex::Center).split(view);
        for (&column, &strip) in columns.iter().zip(strips.iter()) {
            let rest = Rect { width: view.right() - strip.x, ..strip };
            // The other columns stay where they are, so that nothing moves at the first digit.
            if matches!(column, Column::Score(_))
                && let Some(answers) = self.answer_strip(rest)
            {
                let form = if answers.covers_pegs { ScoreForm::Bare } else { ScoreForm::WithPegs };
                let score = Column::Score(form);
                let has_heading =
                    strip.x + cells(score.heading(&canvas.theme).width()) < answers.area.x;
                self.draw_column(
                    canvas,
                    score,
                    rows,
                    if has_heading { headings } else { Rect::ZERO },
                    strip,
                );
                self.draw_answers(canvas, rows, headings, answers.area);
                return;
            }
            self.draw_column(canvas, column, rows, headings, strip);
        }
    }

    fn draw_column(
        &self,
        canvas: &mut Canvas,
        column: Column,
        rows: &[usize],
        headings: Rect,
        strip: Rect,
    ) {
        draw_heading(canvas, column.heading(&canvas.theme), headings, strip);
        if self.scale == Scale::Boxed && column == (Column::Guess { spaced: true }) {
            let count = Size::new(cells(self.rules.length()), cells(rows.len()));
            grid_lines::draw(canvas, Position::new(strip.x, strip.y - 1), Size::new(3, 1), count);
        }
        for (&row, mut line) in rows.iter().zip(self.first_lines(strip)) {
            // A row's own line is level with the middle of its big digits.
            if self.scale == Scale::Big {
                line.y += 1;
            }
            match column {
                Column::Guess { spaced } => self.draw_guess(canvas, row, spaced, line),
                Column::Score(form) => self.draw_score(canvas, row, form, line),
                _ => canvas.render(self.cell(column, row, &canvas.theme), line),
            }
        }
    }

    fn draw_answers(&self, canvas: &mut Canvas, rows: &[usize], headings: Rect, strip: Rect) {
        let theme = canvas.theme;
        draw_heading(canvas, self.answers_heading(strip.width, &theme), headings, strip);
        for (&row, line) in rows.iter().zip(self.first_lines(strip)) {
            if let Some(&state) = self.states.get(row) {
                canvas.render(self.answer(state, strip.width, &theme), line);
            }
        }
    }

    /// The first line of each row in `strip`.
    fn first_lines(&self, strip: Rect) -> impl Iterator<Item = Rect> {
        strip.rows().step_by(self.scale.row_height().into())
    }

    /// Says on the upper border how many rows are out of view, and which of them are broken.
    fn draw_hidden_rows(&self, canvas: &mut Canvas, in_view: Range<usize>, panel: Rect) {
        let below = in_view.end..self.clues.len();
        let mut counts = Vec::new();
        if in_view.start > 0 {
            counts.push(format!("↑{}", in_view.start));
        }
        if !below.is_empty() {
            counts.push(format!("↓{}", below.len()));
        }
        if counts.is_empty() {
            return;
        }
        let broken = (0..in_view.start).chain(below).filter(|row| self.is_broken(*row));
        let broken = Vec::from_iter(broken);
        let room = usize::from(panel.width).saturating_sub(text::width(&self.title) + TITLE_FRAME);
        let line = hidden_rows(&counts.join(" "), &broken, room, &canvas.theme);
        canvas.footnote(line, Rect { height: 1, ..panel });
    }

    fn draw_footnote(&self, canvas: &mut Canvas, panel: Rect) {
        if let Some(footnote) = &self.footnote {
            return canvas.footnote(footnote.clone(), panel);
        }
        // Without a panel for the input, this border takes the notes on a long message.
        let has_cursor = self.input_row.is_some_and(|row| row.cursor.is_some());
        if canvas.is_regular || has_cursor {
            return;
        }
        if matches!(self.digits, Digits::Marked(_)) {
            canvas.footnote(marks::legend(&canvas.theme), panel);
        } else if self.lights_used_digits() && !self.clues.is_empty() {
            canvas.footnote(marks::legend_of_use(&canvas.theme), panel);
        }
    }
}

/// A heading may reach over the column after its own.
fn draw_heading(canvas: &mut Canvas, heading: Line, headings: Rect, strip: Rect) {
    let width = strip.width.max(cells(heading.width()));
    canvas.render(heading, Rect::new(strip.x, headings.y, width, 1).intersection(headings));
}

/// `↑3 more  ✗ rows 1 and 2`. As room runs out, the words go, and then the last numbers.
fn hidden_rows(counts: &str, broken: &[usize], room: usize, theme: &Theme) -> Line<'static> {
    let line = |more: String, named: String| {
        let mut line = Line::from(Span::styled(format!(" {more} "), theme.accent.not_dim()));
        if !broken.is_empty() {
            line.push_span(Span::styled(format!(" ✗ {named} "), theme.warning.not_dim()));
        }
        line
    };
    let named = t!("history-rows", count = broken.len(), rows = phrases::row_numbers(broken));
    let mut choice = line(t!("history-more", counts = counts), named);
    let mut kept = broken.len();
    while choice.width() > room {
        let mut numbers = broken[..kept].iter().copied().map(phrases::row_number).join(",");
        if kept < broken.len() {
            numbers.push('…');
        }
        choice = line(counts.into(), numbers);
        if kept <= 1 {
            break;
        }
        kept -= 1;
    }
    choice
}
