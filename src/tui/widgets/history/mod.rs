//! The table of guesses and their scores.

mod answers;
mod cells;
mod columns;
mod draw;

use bulls_and_cows::{Clue, Code, Digit, Rules};
use ratatui::layout::Size;
use ratatui::text::Line;

use crate::coach::{Marks, PartialCode, RowState};
use crate::reason::Spots;
use crate::text::t;
use crate::tui::canvas::{self, Canvas};

/// The border, the column headings and a line under them take this many rows.
const FRAME_HEIGHT: u16 = 4;
/// More rows than this scroll, however tall the window.
const MOST_ROWS: usize = 30;
/// Digits grow only while this many rows of a game stay in view, and all that are played.
const ROWS_IN_VIEW: usize = 10;

/// Digits grow only if the columns then still stand a little apart.
const LEAST_SPARE_WIDTH: u16 = 3;

/// How the digits of each guess are shown.
#[derive(Clone, Copy)]
pub enum Digits<'a> {
    Plain,
    /// While the secret is hidden, digits are styled only by what the player has noted or points at.
    Noted {
        marks: Marks,
        highlight: Highlight<'a>,
    },
    /// Digits are marked exact or misplaced against this secret.
    Marked(Code),
}

/// Which digits of the rows are lit for the player.
#[derive(Clone, Copy)]
pub enum Highlight<'a> {
    None,
    Digit(Digit),
    /// Those that this code uses, in place or elsewhere.
    UsedBy(&'a PartialCode),
}

/// The row under the played ones, which shows the input in line with them.
#[derive(Clone, Copy)]
pub struct InputRow<'a> {
    pub typed: &'a PartialCode,
    /// There is a cursor here only while the input has no panel of its own.
    pub cursor: Option<usize>,
}

/// What the last column shows.
#[derive(Clone, Copy)]
pub enum Tail<'a> {
    None,
    /// The codes left, for the rows that are counted so far.
    Left(&'a [u64]),
    /// The right score, wherever a row does not fit this code.
    Corrections(Code),
}

/// How large the guesses are drawn.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scale {
    Small,
    /// Each digit has a box around it.
    Boxed,
    /// Digits are three lines tall.
    Big,
}

impl Scale {
    fn row_height(self) -> u16 {
        match self {
            Self::Small => 1,
            Self::Boxed => 2,
            Self::Big => 4,
        }
    }

    /// The columns that one peg takes.
    fn peg_pitch(self) -> usize {
        match self {
            Self::Small => 1,
            Self::Boxed => 2,
            Self::Big => 4,
        }
    }
}

/// A board to draw: its clues, and how they are to be shown.
#[derive(Clone)]
pub struct History<'a> {
    pub title: String,
    pub rules: Rules,
    pub clues: &'a [Clue],
    /// How many rows to show, counting the empty ones still to be played.
    pub rows: usize,
    pub digits: Digits<'a>,
    pub selected: Option<usize>,
    /// The rows that a message speaks of, each with the digits to light.
    pub flagged: Vec<(usize, Spots)>,
    /// The rows that a hint's pencil marks break.
    pub broken: Vec<usize>,
    pub input_row: Option<InputRow<'a>>,
    /// How each row stands against the input. It is empty while the rows don't answer.
    pub states: Vec<RowState>,
    pub tail: Tail<'a>,
    /// Whether rows are being added, so that the newest matters most.
    pub is_growing: bool,
    /// Whether an empty board shows how the game is played.
    pub teaches: bool,
    /// A line to write on the lower border.
    pub footnote: Option<Line<'static>>,
    /// Whether the border is lit, as it is in a duel for the side whose turn it is.
    pub is_lit: bool,
    pub takes_clicks: bool,
    pub scale: Scale,
    /// Whether to do without the line under the headings, even if there is room for it.
    pub is_tight: bool,
}

impl<'a> History<'a> {
    pub fn new(rules: Rules, clues: &'a [Clue]) -> Self {
        Self {
            title: t!("history-title"),
            rules,
            clues,
            rows: clues.len(),
            digits: Digits::Plain,
            selected: None,
            flagged: Vec::new(),
            broken: Vec::new(),
            input_row: None,
            states: Vec::new(),
            tail: Tail::None,
            is_growing: true,
            teaches: false,
            footnote: None,
            is_lit: false,
            takes_clicks: true,
            scale: Scale::Small,
            is_tight: false,
        }
    }

    /// Takes the largest scale that fits in `room`. Only a large window has any but the smallest.
    pub fn enlarged(mut self, canvas: &Canvas, room: Size) -> Self {
        if canvas.is_large() {
            self.scale = Scale::Big;
            // Big digits are made of block characters.
            if !canvas.is_ascii && self.fits_in(room) {
                return self;
            }
            self.scale = Scale::Boxed;
            if self.fits_in(room) {
                return self;
            }
        }
        self.scale = Scale::Small;
        self
    }

    fn fits_in(&self, room: Size) -> bool {
        let rows = self.rows.min(ROWS_IN_VIEW).max(self.rows_in_use());
        self.fair_width() + LEAST_SPARE_WIDTH <= room.width && self.height_for(rows) <= room.height
    }

    fn height_for(&self, rows: usize) -> u16 {
        FRAME_HEIGHT + canvas::cells(rows) * self.scale.row_height()
    }

    fn rows_in_use(&self) -> usize {
        self.clues.len() + usize::from(self.input_row.is_some())
    }

    /// The height that hides no row in use. Small rows need no line under the headings.
    pub fn least_height(&self) -> u16 {
        self.height_for(self.rows_in_use()) - u16::from(self.scale == Scale::Small)
    }

    fn is_broken(&self, row: usize) -> bool {
        self.broken.contains(&row) || matches!(self.states.get(row), Some(RowState::Broken(_)))
    }

    pub fn full_height(&self) -> u16 {
        self.height_for(self.rows.min(MOST_ROWS))
    }
}
