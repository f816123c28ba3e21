//! The history's columns, and which of them fit.

use ratatui::text::Line;

use super::{History, Scale, Tail};
use crate::text::{self, phrases, t};
use crate::tui::canvas::cells;

const BORDER_WIDTH: u16 = 2;
/// No shortened count of the codes left is wider than this.
const SHORT_COUNT_WIDTH: usize = 7;
/// A big digit takes this many columns, with the space around it.
pub const BIG_DIGIT_PITCH: u16 = 6;

/// A column of the history, in one of the forms that it takes as room runs out.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Column {
    Number,
    Guess {
        spaced: bool,
    },
    Exact {
        pegs: bool,
    },
    Misplaced {
        pegs: bool,
    },
    /// Both counts stand in one column.
    Score(ScoreStyle),
    /// It counts the codes that are left after each row.
    Left {
        short: bool,
    },
    Correction,
}

/// How a score is written in a single column.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ScoreStyle {
    /// `1A2B ●○○`
    LettersAndPegs,
    /// `1● 2○`
    Symbols,
    /// `1A2B`
    Letters,
}

impl Column {
    pub fn heading(self) -> Line<'static> {
        match self {
            Self::Number => Line::from("#").right_aligned(),
            Self::Guess { .. } => Line::from(t!("column-guess")).centered(),
            Self::Exact { .. } => Line::from(t!("column-exact")),
            Self::Misplaced { .. } => Line::from(t!("column-misplaced")),
            Self::Score(ScoreStyle::Letters) if !text::reads_letters() => Line::default(),
            Self::Score(_) => Line::from(t!("column-score")),
            Self::Left { short: false } => Line::from(t!("column-left")).right_aligned(),
            Self::Left { short: true } => Line::from(t!("column-left-short")).right_aligned(),
            Self::Correction => Line::from(t!("column-right-answer")).right_aligned(),
        }
    }
}

impl History<'_> {
    /// The fullest set of columns that fits in a panel of this width, or else the barest.
    pub(super) fn fitting_columns(&self, width: u16) -> Vec<Column> {
        let short_tail = self.tail_column(true);
        let choices = [
            self.full_columns(),
            spaced_columns(score_columns(true), short_tail),
            spaced_columns(score_columns(false), short_tail),
            self.fair_columns(),
            unspaced_columns(short_tail),
            unspaced_columns(None),
        ];
        for columns in choices {
            if self.least_width(&columns) <= width {
                return columns;
            }
        }
        vec![Column::Guess { spaced: false }, Column::Score(ScoreStyle::Letters)]
    }

    fn full_columns(&self) -> Vec<Column> {
        spaced_columns(score_columns(true), self.tail_column(false))
    }

    fn fair_columns(&self) -> Vec<Column> {
        spaced_columns(vec![tight_score_column()], self.tail_column(true))
    }

    fn tail_column(&self, short: bool) -> Option<Column> {
        match self.tail {
            Tail::None => None,
            Tail::Left(_) => Some(Column::Left { short }),
            Tail::Corrections(_) => Some(Column::Correction),
        }
    }

    fn least_width(&self, columns: &[Column]) -> u16 {
        // Headings of two words would run together with a gap of one.
        let gap = if columns.contains(&Column::Left { short: false }) { 2 } else { 1 };
        // Only a table of three columns may touch both borders.
        let margin = if columns.len() > 3 { 1 } else { 0 };
        self.width_of(columns, gap) + margin
    }

    /// The widest gap between the columns that leaves a margin on each side of them.
    pub(super) fn fitting_gap(&self, columns: &[Column], width: u16) -> u16 {
        let mut gap = if self.scale == Scale::Small { 3 } else { 4 };
        while gap > 1 && self.width_of(columns, gap) + 2 > width {
            gap -= 1;
        }
        gap
    }

    /// The width of a panel that has these columns, `gap` apart.
    fn width_of(&self, columns: &[Column], gap: u16) -> u16 {
        let content: u16 = columns.iter().map(|column| self.column_width(*column)).sum();
        content + gap * cells(columns.len() - 1) + BORDER_WIDTH
    }

    /// The width that shows every column, with room to breathe.
    pub fn full_width(&self) -> u16 {
        self.width_of(&self.full_columns(), 2) + 2
    }

    /// The width that still has a space between digits.
    pub fn fair_width(&self) -> u16 {
        self.width_of(&self.fair_columns(), 1) + 1
    }

    /// The columns that the largest count of a score takes.
    pub(super) fn count_width(&self) -> usize {
        if self.rules.length() < 10 { 1 } else { 2 }
    }

    pub(super) fn column_width(&self, column: Column) -> u16 {
        let length = self.rules.length();
        let count = self.count_width();
        let pegs = length * self.scale.peg_pitch();
        let content = match column {
            // A mark goes before the number, which takes two columns at least.
            Column::Number => 1 + self.rows.to_string().len().max(2),
            Column::Guess { spaced: false } => length,
            Column::Guess { spaced: true } => match self.scale {
                Scale::Small => 2 * length + 1,
                Scale::Boxed => 4 * length + 1,
                Scale::Big => usize::from(BIG_DIGIT_PITCH) * length,
            },
            Column::Exact { pegs: true } | Column::Misplaced { pegs: true } => count + 1 + pegs,
            Column::Exact { pegs: false } | Column::Misplaced { pegs: false } => count,
            Column::Score(ScoreStyle::LettersAndPegs) => count + text::width("A0B ") + pegs,
            Column::Score(ScoreStyle::Symbols) => count + text::width("● 0○"),
            Column::Score(ScoreStyle::Letters) => count + text::width("A0B"),
            Column::Left { short: false } => self.all_codes_width(),
            Column::Left { short: true } => self.all_codes_width().min(SHORT_COUNT_WIDTH),
            Column::Correction => text::width("10A0B"),
        };
        cells(content.max(column.heading().width()))
    }

    fn all_codes_width(&self) -> usize {
        phrases::count(self.rules.count()).len()
    }
}

fn spaced_columns(score: Vec<Column>, tail: Option<Column>) -> Vec<Column> {
    let mut columns = vec![Column::Number, Column::Guess { spaced: true }];
    columns.extend(score);
    columns.extend(tail);
    columns
}

fn unspaced_columns(tail: Option<Column>) -> Vec<Column> {
    let mut columns = vec![Column::Number, Column::Guess { spaced: false }, tight_score_column()];
    columns.extend(tail);
    columns
}

/// A language that reads `1A2B` has one column, which keeps its pegs. The others have one a count.
fn score_columns(pegs: bool) -> Vec<Column> {
    if text::reads_letters() {
        vec![Column::Score(ScoreStyle::LettersAndPegs)]
    } else {
        vec![Column::Exact { pegs }, Column::Misplaced { pegs }]
    }
}

fn tight_score_column() -> Column {
    let notation = if text::reads_letters() { ScoreStyle::Letters } else { ScoreStyle::Symbols };
    Column::Score(notation)
}
