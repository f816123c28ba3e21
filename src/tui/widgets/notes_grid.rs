//! The player's notes: digits down, places across.

use bulls_and_cows::{Digit, Rules};
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};

use crate::coach::{Mark, Notes, Spot};
use crate::reason::{Copies, Facts};
use crate::text::phrases::row_number;
use crate::text::t;
use crate::tui::action::{Action, Target};
use crate::tui::canvas::{Canvas, cells, middle, take_rows};

pub const ROOMIEST_PITCH: u16 = 4;
const TIGHTEST_PITCH: u16 = 2;
/// The columns that a place may take, from roomy to tight.
pub const PITCHES: [u16; 3] = [ROOMIEST_PITCH, 3, TIGHTEST_PITCH];
const WIDEST_CELL: u16 = 3;
/// A row starts with its digit, and two columns for the copies that the secret is known to have.
const LABEL_WIDTH: u16 = 3;
/// The border takes two rows, as do the headings and the legend, each with its blank line.
const FRAME_HEIGHT: u16 = 6;

/// Draws the notes as a panel, in which every spot can be clicked.
pub struct NotesGrid {
    pub rules: Rules,
    pub cursor: Spot,
    /// What the hint on show has just written.
    pub lit: Facts,
}

/// Where the grid's columns stand on the screen.
#[derive(Clone, Copy)]
struct GridColumns {
    left: u16,
    pitch: u16,
}

impl GridColumns {
    fn cell(self, place: usize, row: Rect) -> Rect {
        let x = self.left + LABEL_WIDTH + cells(place) * self.pitch;
        Rect { x, width: self.pitch.min(WIDEST_CELL), ..row }
    }
}

impl NotesGrid {
    pub fn width(&self, pitch: u16) -> u16 {
        let border_and_margins = pitch.clamp(3, 4);
        // A short code still gets a panel that is wide enough for its words.
        let least = 6 * pitch + 1;
        least.max(self.content_width(pitch) + border_and_margins)
    }

    fn content_width(&self, pitch: u16) -> u16 {
        LABEL_WIDTH + cells(self.rules.length()) * pitch
    }

    /// The roomiest pitch at which the panel fits in `width`, or else the tightest.
    pub fn pitch_for(&self, width: u16) -> u16 {
        PITCHES.into_iter().find(|&pitch| self.width(pitch) <= width).unwrap_or(TIGHTEST_PITCH)
    }

    pub fn height(&self) -> u16 {
        cells(self.rules.digits().count()) + FRAME_HEIGHT
    }

    pub fn draw(&self, canvas: &mut Canvas, notes: &Notes, focused: bool, area: Rect) {
        let mut inside = canvas.panel(&t!("notes-title"), focused, area);
        let pitch = self.pitch_for(area.width);
        let content = middle(inside, Size::new(self.content_width(pitch), inside.height));
        let columns = GridColumns { left: content.x, pitch };

        let headings_height = if area.height >= self.height() { 2 } else { 1 };
        self.draw_headings(canvas, columns, take_rows(&mut inside, headings_height));
        for digit in self.rules.digits() {
            let row = take_rows(&mut inside, 1);
            self.draw_label(canvas, notes, digit, focused, Rect { x: columns.left, ..row });
            for place in 0..self.rules.length() {
                let spot = Spot { digit, place };
                self.draw_spot(canvas, notes, spot, focused, columns.cell(place, row));
            }
        }
        draw_legend(canvas, inside);
    }

    fn draw_headings(&self, canvas: &mut Canvas, columns: GridColumns, area: Rect) {
        for place in 0..self.rules.length() {
            let number = row_number(place);
            let label = match columns.pitch {
                ROOMIEST_PITCH if number < 10 => t!("notes-place", place = number),
                TIGHTEST_PITCH => (number % 10).to_string(),
                _ => number.to_string(),
            };
            canvas.centred(Span::styled(label, canvas.theme.quiet), columns.cell(place, area));
        }
    }

    /// Draws the digit at the start of `row`, and then a peg for each copy that is noted.
    fn draw_label(
        &self,
        canvas: &mut Canvas,
        notes: &Notes,
        digit: Digit,
        focused: bool,
        row: Rect,
    ) {
        let theme = canvas.theme;
        let digit_style = if focused && digit == self.cursor.digit {
            theme.accent.bold()
        } else if notes.rules_out(digit, self.rules) {
            theme.dim
        } else {
            theme.plain
        };
        canvas.render(Span::styled(digit.to_string(), digit_style), Rect { width: 1, ..row });

        let copies = notes.amount(digit).least;
        let pegs =
            if copies <= 2 { "○".repeat(copies.into()) } else { format!("×{}", copies.min(9)) };
        let is_news = self.lit.has.row(digit) != 0;
        let pegs_style = if is_news { theme.lit.not_underlined() } else { theme.misplaced.bold() };
        let pegs_area = Rect { x: row.x + 1, width: LABEL_WIDTH - 1, ..row };
        canvas.render(Span::styled(pegs, pegs_style).into_right_aligned_line(), pegs_area);

        let around_digit = Rect { x: row.x.saturating_sub(1), width: LABEL_WIDTH, ..row };
        canvas.on_click(around_digit, Action::Click(Target::NoteRow(digit)));
    }

    fn draw_spot(&self, canvas: &mut Canvas, notes: &Notes, spot: Spot, focused: bool, cell: Rect) {
        let theme = canvas.theme;
        let (symbol, style) = match notes.get(spot) {
            Mark::Open if notes.is_crowded_out(spot, self.rules) => ("-", theme.plain),
            Mark::Open => ("·", theme.dim),
            Mark::RuledOut => ("x", theme.plain),
            Mark::Sure => ("✓", theme.exact.bold()),
        };
        let line = if focused && spot == self.cursor {
            Line::styled(symbol, theme.selected())
        } else if self.is_lit(spot) {
            // The light falls on the symbol alone, while the cursor fills its cell.
            Line::from(Span::styled(symbol, theme.lit.not_underlined()))
        } else {
            Line::styled(symbol, style)
        };
        canvas.centred(line, cell);
        canvas.on_click(cell, Action::Click(Target::Note(spot)));
    }

    fn is_lit(&self, spot: Spot) -> bool {
        // A digit that lacks even its first copy is ruled out of every place.
        let absent = self.lit.lacks & Copies::of_column(0);
        let lit = self.lit.at | self.lit.not_at | absent.whole_rows();
        lit.contains(spot.digit, spot.place)
    }
}

/// Draws the legend on the last row of `area`, if it fits there with a margin.
fn draw_legend(canvas: &mut Canvas, area: Rect) {
    let Some(last_row) = area.rows().next_back() else {
        return;
    };
    let legend = Line::styled(t!("notes-legend"), canvas.theme.quiet);
    if legend.width() + 2 <= last_row.width.into() {
        canvas.centred(legend, last_row);
    }
}
