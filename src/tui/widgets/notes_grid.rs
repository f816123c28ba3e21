//! The player's notes: digits down, places across.

use bulls_and_cows::Rules;
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};

use crate::play::{Mark, Notes, Spot};
use crate::text::phrases::row_number;
use crate::text::t;
use crate::tui::action::{Action, Target};
use crate::tui::canvas::{Canvas, cells, middle, take_rows};

/// The columns that a place may take, from roomy to tight.
pub const PITCHES: [u16; 3] = [4, 3, 2];
const LABEL_WIDTH: u16 = 3;

pub struct NotesGrid {
    pub rules: Rules,
    pub cursor: Spot,
}

impl NotesGrid {
    pub fn width(&self, pitch: u16) -> u16 {
        (LABEL_WIDTH + cells(self.rules.length()) * pitch + 4).max(6 * pitch + 1)
    }

    pub fn height(&self) -> u16 {
        cells(self.rules.digits().count()) + 6
    }

    pub fn draw(&self, canvas: &mut Canvas, notes: &Notes, focused: bool, area: Rect) {
        let theme = canvas.theme;
        let length = self.rules.length();
        let pitch = PITCHES.into_iter().find(|&pitch| self.width(pitch) <= area.width).unwrap_or(2);
        let mut inside = canvas.panel(&t!("notes-title"), focused, area);
        let airy = area.height >= self.height();
        let grid = middle(inside, Size::new(LABEL_WIDTH + cells(length) * pitch, inside.height));
        let cell = |place: usize, row: Rect| {
            Rect::new(grid.x + LABEL_WIDTH + cells(place) * pitch, row.y, pitch.min(3), row.height)
        };

        let headings = take_rows(&mut inside, 1 + u16::from(airy));
        for place in 0..length {
            let number = row_number(place);
            let label = match pitch {
                4 if number < 10 => t!("notes-place", place = number),
                2 => (number % 10).to_string(),
                _ => number.to_string(),
            };
            canvas.centred(Span::styled(label, theme.dim), cell(place, headings));
        }
        for digit in self.rules.digits() {
            let row = take_rows(&mut inside, 1);
            let style = match digit {
                _ if focused && digit == self.cursor.digit => theme.accent.bold(),
                _ if notes.rules_out(digit, self.rules) => theme.dim,
                _ => theme.plain,
            };
            canvas.render(
                Span::styled(digit.to_string(), style),
                Rect { x: grid.x, width: 1, ..row },
            );
            canvas.on_click(
                Rect { x: grid.x.saturating_sub(1), width: LABEL_WIDTH, ..row },
                Action::Click(Target::NoteRow(digit)),
            );
            for place in 0..length {
                let spot = Spot { digit, place };
                let (symbol, style) = match notes.get(spot) {
                    Mark::Open => ("·", theme.dim),
                    Mark::RuledOut => ("x", theme.plain),
                    Mark::Sure => ("✓", theme.exact.bold()),
                };
                let style = if focused && spot == self.cursor { theme.selected() } else { style };
                canvas.centred(Line::styled(symbol, style), cell(place, row));
                canvas.on_click(cell(place, row), Action::Click(Target::Note(spot)));
            }
        }
        let legend = Line::styled(t!("notes-legend"), theme.dim);
        if let Some(row) =
            inside.rows().next_back().filter(|row| legend.width() + 2 <= row.width.into())
        {
            canvas.centred(legend, row);
        }
    }
}
