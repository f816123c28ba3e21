//! The history's columns, and which of them fit.

use ratatui::text::{Line, Span};

use super::{History, Scale, Tail};
use crate::text::{self, phrases, t};
use crate::tui::canvas::cells;
use crate::tui::theme::Theme;

pub const BORDER_WIDTH: u16 = 2;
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
    Score(ScoreForm),
    /// It counts the codes that are left after each row.
    Left {
        short: bool,
    },
    Correction,
}

/// How much room the column of scores has.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ScoreForm {
    /// Its heading says what the letters mean.
    Explained,
    /// The same heading is set closer, and reaches over the next column.
    TightlyExplained,
    WithPegs,
    /// Only a very narrow board does without pegs.
    Bare,
}

impl Column {
    pub fn heading(self, theme: &Theme) -> Line<'static> {
        let line = match self {
            Self::Number => Line::from("#").right_aligned(),
            Self::Guess { .. } => Line::from(t!("column-guess")).centered(),
            Self::Score(ScoreForm::Explained) => meanings("  ", theme),
            Self::Score(ScoreForm::TightlyExplained) => meanings(" ", theme),
            Self::Score(_) => Line::from(t!("column-score")),
            Self::Left { short: false } => Line::from(t!("column-left")).right_aligned(),
            Self::Left { short: true } => Line::from(t!("column-left-short")).right_aligned(),
            Self::Correction => Line::from(t!("column-right-answer")).right_aligned(),
        };
        line.style(theme.quiet)
    }
}

impl History<'_> {
    /// The fullest set of columns that fits in a panel of this width, or else the barest.
    pub(super) fn fitting_columns(&self, width: u16) -> Vec<Column> {
        let short_tail = self.tail_column(true);
        let choices = [
            self.full_columns(),
            columns(true, ScoreForm::Explained, short_tail),
            self.headed_columns(),
            self.fair_columns(),
            columns(false, ScoreForm::WithPegs, short_tail),
            columns(false, ScoreForm::WithPegs, None),
            columns(false, ScoreForm::Bare, None),
        ];
        for choice in choices {
            if self.least_width(&choice) <= width {
                return choice;
            }
        }
        vec![Column::Guess { spaced: false }, Column::Score(ScoreForm::Bare)]
    }

    fn full_columns(&self) -> Vec<Column> {
        columns(true, ScoreForm::Explained, self.tail_column(false))
    }

    fn headed_columns(&self) -> Vec<Column> {
        columns(true, ScoreForm::TightlyExplained, self.tail_column(true))
    }

    fn fair_columns(&self) -> Vec<Column> {
        columns(true, ScoreForm::WithPegs, self.tail_column(true))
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

    /// The width that still says what the letters of a score mean.
    pub fn headed_width(&self) -> u16 {
        self.least_width(&self.headed_columns())
    }

    /// The width that still has a space between digits.
    pub fn fair_width(&self) -> u16 {
        self.width_of(&self.fair_columns(), 1) + 1
    }

    /// The columns that the longest `1A2B` takes.
    pub(super) fn letters_width(&self) -> usize {
        format!("{}A0B", self.rules.length()).len()
    }

    /// The columns that the longest score takes with its pegs.
    pub(super) fn pegs_end(&self) -> usize {
        let pegs = self.rules.length() * self.scale.peg_pitch();
        if self.scale == Scale::Big { pegs } else { self.letters_width() + 1 + pegs }
    }

    pub(super) fn column_width(&self, column: Column) -> u16 {
        let length = self.rules.length();
        let content = match column {
            // A mark goes before the number, which takes two columns at least.
            Column::Number => 1 + self.rows.to_string().len().max(2),
            Column::Guess { spaced: false } => length,
            Column::Guess { spaced: true } => match self.scale {
                Scale::Small => 2 * length + 1,
                Scale::Boxed => 4 * length + 1,
                Scale::Big => usize::from(BIG_DIGIT_PITCH) * length,
            },
            Column::Score(ScoreForm::Bare) => self.letters_width(),
            Column::Score(_) => self.pegs_end(),
            Column::Left { short: false } => self.all_codes_width(),
            Column::Left { short: true } => self.all_codes_width().min(SHORT_COUNT_WIDTH),
            Column::Correction => text::width("10A0B"),
        };
        let mut heading = column.heading(&Theme::MONO).width();
        if column == Column::Score(ScoreForm::TightlyExplained) {
            heading -= self.room_over_tail();
        }
        cells(content.max(heading))
    }

    /// The columns that the last heading leaves blank above its own column.
    fn room_over_tail(&self) -> usize {
        let Some(tail) = self.tail_column(true) else { return 0 };
        usize::from(self.column_width(tail)) - tail.heading(&Theme::MONO).width()
    }

    fn all_codes_width(&self) -> usize {
        phrases::count(self.rules.count()).len()
    }
}

fn columns(spaced: bool, score: ScoreForm, tail: Option<Column>) -> Vec<Column> {
    let mut columns = vec![Column::Number, Column::Guess { spaced }, Column::Score(score)];
    columns.extend(tail);
    columns
}

/// What the letters of a score mean, with `gap` between the two.
fn meanings(gap: &'static str, theme: &Theme) -> Line<'static> {
    Line::from(vec![
        Span::styled("A ", theme.exact),
        Span::raw(t!("column-exact")),
        Span::raw(gap),
        Span::styled("B ", theme.misplaced),
        Span::raw(t!("column-misplaced")),
    ])
}
