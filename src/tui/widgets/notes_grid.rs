//! The player's notes: digits down, places across.

use bulls_and_cows::Rules;
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};

use crate::coach::{Mark, Notes, Spot};
use crate::reason::{Copies, Facts};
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
    /// What the hint on show has just written.
    pub lit: Facts,
}

impl NotesGrid {
    pub fn width(&self, pitch: u16) -> u16 {
        (LABEL_WIDTH + cells(self.rules.length()) * pitch + pitch.clamp(3, 4)).max(6 * pitch + 1)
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
            canvas.centred(Span::styled(label, theme.quiet), cell(place, headings));
        }
        let lit =
            self.lit.at | self.lit.not_at | (self.lit.lacks & Copies::of_column(0)).whole_rows();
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
            let pegs = match notes.amount(digit).least {
                least @ 3.. => format!("×{}", least.min(9)),
                least => "○".repeat(least.into()),
            };
            let is_news = self.lit.has.row(digit) != 0;
            let style = if is_news { theme.lit.not_underlined() } else { theme.misplaced.bold() };
            canvas.render(
                Line::from(Span::styled(pegs, style)).right_aligned(),
                Rect { x: grid.x + 1, width: 2, ..row },
            );
            canvas.on_click(
                Rect { x: grid.x.saturating_sub(1), width: LABEL_WIDTH, ..row },
                Action::Click(Target::NoteRow(digit)),
            );
            for place in 0..length {
                let spot = Spot { digit, place };
                let (symbol, style) = match notes.get(spot) {
                    Mark::Open if notes.is_crowded_out(spot, self.rules) => ("-", theme.plain),
                    Mark::Open => ("·", theme.dim),
                    Mark::RuledOut => ("x", theme.plain),
                    Mark::Sure => ("✓", theme.exact.bold()),
                };
                let line = match lit.contains(digit, place) {
                    _ if focused && spot == self.cursor => Line::styled(symbol, theme.selected()),
                    true => Line::from(Span::styled(symbol, theme.lit.not_underlined())),
                    false => Line::styled(symbol, style),
                };
                canvas.centred(line, cell(place, row));
                canvas.on_click(cell(place, row), Action::Click(Target::Note(spot)));
            }
        }
        let legend = Line::styled(t!("notes-legend"), theme.quiet);
        if let Some(row) =
            inside.rows().next_back().filter(|row| legend.width() + 2 <= row.width.into())
        {
            canvas.centred(legend, row);
        }
    }
}
