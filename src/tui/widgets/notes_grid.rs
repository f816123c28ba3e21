//! The player's notes: digits down, places across.

use bulls_and_cows::{Digit, Rules};
use ratatui::layout::{Position, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::grid_lines;
use crate::coach::{Mark, Notes, Spot};
use crate::reason::{Copies, Facts, Spots};
use crate::text::phrases::row_number;
use crate::text::{self, t};
use crate::tui::action::{Action, Target};
use crate::tui::canvas::{Canvas, cells, middle, take_rows};
use crate::tui::theme::Theme;

const ROOMY_PITCH: u16 = 4;
const TIGHTEST_PITCH: u16 = 2;
/// The columns that a place may take, from roomy to tight.
pub const PITCHES: [u16; 3] = [ROOMY_PITCH, 3, TIGHTEST_PITCH];
/// The same for cells with lines between them.
const RULED_PITCHES: [u16; 3] = [8, 6, ROOMY_PITCH];
const NARROW_CELL: u16 = 3;
/// Ruled cells have a gap before their first line, and the last line after them.
const RULING_WIDTH: u16 = 2;
/// A row starts with its digit, and two columns for the copies that the secret is known to have.
const LABEL_WIDTH: u16 = 3;
/// The border takes two rows, as do the headings and the legend, each with its blank line.
const FRAME_HEIGHT: u16 = 6;

/// Draws the notes as a panel, in which every spot can be clicked.
pub struct NotesGrid {
    pub rules: Rules,
    /// The name of the player whose notes these are, if that needs saying.
    pub owner: Option<String>,
    pub cursor: Spot,
    /// What the hint on show speaks of.
    pub lit: Facts,
    /// What the hint on show, or the player's trial, only supposes. Each such mark has a `?` after it.
    pub pencil: Facts,
    pub scale: NotesScale,
}

/// How large the cells are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum NotesScale {
    Small,
    /// Each cell has a box around it, and takes this many columns with its line.
    Ruled(u16),
}

impl NotesScale {
    /// The roomiest boxes for which the grid fits in `width`, or else the tightest.
    pub fn ruled_within(rules: Rules, width: u16) -> Self {
        let room = width.saturating_sub(LABEL_WIDTH + RULING_WIDTH + ROOMY_PITCH);
        let fitting = RULED_PITCHES.into_iter().find(|pitch| cells(rules.length()) * pitch <= room);
        Self::Ruled(fitting.unwrap_or(ROOMY_PITCH))
    }

    fn row_height(self) -> u16 {
        if self == Self::Small { 1 } else { 2 }
    }
}

/// Where the grid's columns stand on the screen.
#[derive(Clone, Copy)]
struct GridColumns {
    left: u16,
    pitch: u16,
    is_ruled: bool,
}

impl GridColumns {
    fn cell(self, place: usize, row: Rect) -> Rect {
        let x = self.left + LABEL_WIDTH + cells(place) * self.pitch;
        if self.is_ruled {
            // The first two columns are for a gap and a line.
            return Rect { x: x + 2, width: self.pitch - 1, ..row };
        }
        Rect { x, width: self.pitch.min(NARROW_CELL), ..row }
    }
}

impl NotesGrid {
    pub fn width(&self, pitch: u16) -> u16 {
        let border_and_margins = pitch.clamp(3, 4);
        // A short code still gets a panel that is wide enough for its words.
        let least = 6 * pitch.min(ROOMY_PITCH) + 1;
        least.max(self.content_width(pitch) + border_and_margins)
    }

    fn content_width(&self, pitch: u16) -> u16 {
        let ruling = if self.scale == NotesScale::Ruled(pitch) { RULING_WIDTH } else { 0 };
        LABEL_WIDTH + cells(self.rules.length()) * pitch + ruling
    }

    pub fn roomiest_pitch(&self) -> u16 {
        match self.scale {
            NotesScale::Small => ROOMY_PITCH,
            NotesScale::Ruled(pitch) => pitch,
        }
    }

    /// The roomiest pitch at which the panel fits in `width`, or else the tightest.
    pub fn pitch_for(&self, width: u16) -> u16 {
        let mut pitches = [self.roomiest_pitch()].into_iter().chain(PITCHES);
        pitches.find(|&pitch| self.width(pitch) <= width).unwrap_or(TIGHTEST_PITCH)
    }

    pub fn height(&self) -> u16 {
        cells(self.rules.digits().count()) * self.scale.row_height() + FRAME_HEIGHT
    }

    pub fn draw(&self, canvas: &mut Canvas, notes: &Notes, focused: bool, area: Rect) {
        let mut inside = canvas.panel(&self.title(notes, area), focused, area);
        let pitch = self.pitch_for(area.width);
        let content = middle(inside, Size::new(self.content_width(pitch), inside.height));
        let columns = GridColumns {
            left: content.x,
            pitch,
            is_ruled: self.scale == NotesScale::Ruled(pitch),
        };

        let headings_height = if area.height >= self.height() { 2 } else { 1 };
        self.draw_headings(canvas, columns, take_rows(&mut inside, headings_height));
        if columns.is_ruled {
            let corner = Position::new(columns.left + LABEL_WIDTH + 1, inside.y - 1);
            let count = Size::new(cells(self.rules.length()), cells(self.rules.digits().count()));
            grid_lines::draw(canvas, corner, Size::new(pitch - 1, 1), count);
        }
        for digit in self.rules.digits() {
            let row = Rect {
                height: inside.height.min(1),
                ..take_rows(&mut inside, self.scale.row_height())
            };
            self.draw_label(canvas, notes, digit, focused, Rect { x: columns.left, ..row });
            for place in 0..self.rules.length() {
                let spot = Spot { digit, place };
                self.draw_spot(canvas, notes, spot, focused, columns.cell(place, row));
            }
            self.draw_pencilled_copies(canvas, notes, digit, columns, row);
        }
        // A regular sees the legend only while there are marks to make or to read.
        let is_in_use = focused || notes.can_undo() || !self.pencil.is_empty();
        if is_in_use || !canvas.is_regular {
            self.draw_legend(canvas, notes, inside);
        }
    }

    /// A narrow panel has room only for the owner's name.
    fn title(&self, notes: &Notes, panel: Rect) -> String {
        const CORNERS_AND_SPACES: usize = 4;
        if notes.trial().is_some() {
            return t!("notes-title-trial");
        }
        let Some(name) = self.owner.clone() else { return t!("notes-title") };
        let title = t!("notes-title-of", name = name.clone());
        if text::width(&title) + CORNERS_AND_SPACES <= panel.width.into() { title } else { name }
    }

    fn draw_headings(&self, canvas: &mut Canvas, columns: GridColumns, area: Rect) {
        for place in 0..self.rules.length() {
            let number = row_number(place);
            let label = match columns.pitch {
                ROOMY_PITCH.. if number < 10 => t!("notes-place", place = number),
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
        } else if notes.with_trial().rules_out(digit, self.rules) {
            theme.dim
        } else {
            theme.plain
        };
        canvas.render(Span::styled(digit.to_string(), digit_style), Rect { width: 1, ..row });

        let pegs = pegs(notes.ink().amount(digit).least.into());
        let is_news = self.lit.has.row(digit) != 0;
        let pegs_style = if is_news { theme.lit.not_underlined() } else { theme.misplaced.bold() };
        let pegs_area = Rect { x: row.x + 1, width: LABEL_WIDTH - 1, ..row };
        canvas.render(Span::styled(pegs, pegs_style).into_right_aligned_line(), pegs_area);

        let around_digit = Rect { x: row.x.saturating_sub(1), width: LABEL_WIDTH, ..row };
        canvas.on_click(around_digit, Action::Click(Target::NoteRow(digit)));
    }

    /// Draws over the pegs of a digit, if the pencil gives it more copies than the notes do.
    fn draw_pencilled_copies(
        &self,
        canvas: &mut Canvas,
        notes: &Notes,
        digit: Digit,
        columns: GridColumns,
        row: Rect,
    ) {
        let copies = self.pencil.copies(digit).least;
        if copies <= notes.ink().amount(digit).least.into() {
            return;
        }
        let mut area = Rect { x: columns.left + 1, width: LABEL_WIDTH, ..row };
        let mut text = format!("{}?", pegs(copies));
        // In the tightest grid the first cell has no blank column to lend.
        if columns.pitch == TIGHTEST_PITCH {
            area.width -= 1;
            text = format!("{}?", pegs(1));
        }
        let style = pencil_style(&canvas.theme, self.lit.has.row(digit) != 0);
        canvas.render(Span::styled(text, style).into_right_aligned_line(), area);
    }

    /// The symbol that the pencil puts on a spot, unless the notes say the same.
    fn pencilled(&self, notes: &Notes, spot: Spot) -> Option<&'static str> {
        let noted = notes.ink().get(spot);
        if self.pencil.at.contains(spot.digit, spot.place) {
            return if noted == Mark::Sure { None } else { Some("✓?") };
        }
        if ruled_out(self.pencil).contains(spot.digit, spot.place) && noted != Mark::RuledOut {
            return Some("x?");
        }
        None
    }

    fn draw_spot(&self, canvas: &mut Canvas, notes: &Notes, spot: Spot, focused: bool, cell: Rect) {
        let theme = canvas.theme;
        canvas.on_click(cell, Action::Click(Target::Note(spot)));
        let has_cursor = focused && spot == self.cursor;
        if let Some(symbol) = self.pencilled(notes, spot) {
            let mut style = pencil_style(&theme, self.is_lit(spot));
            if has_cursor {
                style = theme.selected();
                canvas.buffer.set_style(cell, style);
            }
            // The mark stands in the middle of its cell, with the `?` after it.
            let width = cell.width.min(cell.width / 2 + 2);
            canvas.render(
                Line::from(Span::styled(symbol, style)).right_aligned(),
                Rect { width, ..cell },
            );
            return;
        }
        let (symbol, style) = match notes.ink().get(spot) {
            Mark::Open if notes.ink().is_crowded_out(spot, self.rules) => ("-", theme.plain),
            Mark::Open if notes.with_trial().is_crowded_out(spot, self.rules) => {
                ("-", pencil_style(&theme, false))
            }
            // The usual stand-in for the dot is a dash, which has a meaning here.
            Mark::Open if canvas.is_ascii => (".", theme.dim),
            Mark::Open => ("·", theme.dim),
            Mark::RuledOut => ("x", theme.plain),
            Mark::Sure => ("✓", theme.exact.bold()),
        };
        let line = if has_cursor {
            Line::styled(symbol, theme.selected())
        } else if self.is_lit(spot) {
            // The light falls on the symbol alone, while the cursor fills its cell.
            Line::from(Span::styled(symbol, theme.lit.not_underlined()))
        } else {
            Line::styled(symbol, style)
        };
        canvas.centred(line, cell);
    }

    fn is_lit(&self, spot: Spot) -> bool {
        (self.lit.at | ruled_out(self.lit)).contains(spot.digit, spot.place)
    }

    /// Draws the legend at the foot of `area`. It explains a dash or a `?` only once there is one.
    fn draw_legend(&self, canvas: &mut Canvas, notes: &Notes, area: Rect) {
        let mut lines =
            vec![t!("notes-legend-out"), t!("notes-legend-in"), t!("notes-legend-sure")];
        let in_one_line = ["  ", " "].map(|gap| lines.join(gap));
        if let Some(line) =
            in_one_line.into_iter().find(|line| text::width(line) < area.width.into())
        {
            lines = vec![line];
        }
        if !self.pencil.is_empty() {
            lines.push(t!("notes-legend-pencil"));
        } else if !notes.ink().claims(self.rules).at.is_empty() {
            lines.push(t!("notes-legend-crowded"));
        }
        lines.retain(|line| text::width(line) <= area.width.into());
        lines.truncate(area.height.into());
        for (words, row) in lines.into_iter().rev().zip(area.rows().rev()) {
            canvas.centred(Line::styled(words, canvas.theme.quiet), row);
        }
    }
}

/// The spots that these facts rule out. A digit that lacks even its first copy has none left.
fn ruled_out(facts: Facts) -> Spots {
    let absent = facts.lacks & Copies::of_column(0);
    facts.not_at | absent.whole_rows()
}

/// A peg for each copy, in two columns at most.
fn pegs(copies: u32) -> String {
    if copies <= 2 { "○".repeat(copies as usize) } else { format!("×{}", copies.min(9)) }
}

fn pencil_style(theme: &Theme, is_lit: bool) -> Style {
    if is_lit { theme.lit.not_underlined() } else { theme.accent.italic() }
}
