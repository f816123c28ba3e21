//! The history's columns, and which of them fit.

use ratatui::text::Line;

use super::{History, Scale, Tail};
use crate::text::{self, phrases, t};
use crate::tui::canvas::cells;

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
    /// Both counts together.
    Score(Notation),
    Left {
        short: bool,
    },
    Correction,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Notation {
    /// `1A2B ●○○`
    LettersAndPegs,
    /// `1● 2○`
    Symbols,
    Letters,
}

impl Column {
    pub fn heading(self) -> Line<'static> {
        match self {
            Self::Number => Line::from("#").right_aligned(),
            Self::Guess { .. } => Line::from(t!("column-guess")).centered(),
            Self::Exact { .. } => Line::from(t!("column-exact")),
            Self::Misplaced { .. } => Line::from(t!("column-misplaced")),
            Self::Score(Notation::Letters) if !text::reads_letters() => Line::default(),
            Self::Score(_) => Line::from(t!("column-score")),
            Self::Left { short: false } => Line::from(t!("column-left")).right_aligned(),
            Self::Left { short: true } => Line::from(t!("column-left-short")).right_aligned(),
            Self::Correction => Line::from(t!("column-right-answer")).right_aligned(),
        }
    }
}

impl History<'_> {
    /// The sets of columns, from the fullest to the narrowest.
    pub(super) fn layouts(&self) -> [Vec<Column>; 7] {
        use Column::{Exact, Guess, Misplaced, Number, Score};
        let tail = |short| match self.tail {
            Tail::None => None,
            Tail::Left(_) => Some(Column::Left { short }),
            Tail::Corrections(_) => Some(Column::Correction),
        };
        let (wide, fair, tight) = match text::reads_letters() {
            true => (
                vec![Score(Notation::LettersAndPegs)],
                vec![Score(Notation::LettersAndPegs)],
                [Score(Notation::Letters)],
            ),
            false => {
                let counts = |pegs| vec![Exact { pegs }, Misplaced { pegs }];
                (counts(true), counts(false), [Score(Notation::Symbols)])
            }
        };
        let layout = |spaced, score: &[Column], tail: Option<Column>| {
            Vec::from_iter([Number, Guess { spaced }].iter().chain(score).copied().chain(tail))
        };
        [
            layout(true, &wide, tail(false)),
            layout(true, &wide, tail(true)),
            layout(true, &fair, tail(true)),
            layout(true, &tight, tail(true)),
            layout(false, &tight, tail(true)),
            layout(false, &tight, None),
            vec![Guess { spaced: false }, Score(Notation::Letters)],
        ]
    }

    /// With the border, and `gap` between columns.
    pub(super) fn width_of(&self, columns: &[Column], gap: u16) -> u16 {
        columns.iter().map(|column| self.column_width(*column) + gap).sum::<u16>() - gap + 2
    }

    /// The width that shows every column, with room to breathe.
    pub fn full_width(&self) -> u16 {
        self.width_of(&self.layouts()[0], 2) + 2
    }

    /// The width that still has a space between digits.
    pub fn fair_width(&self) -> u16 {
        self.width_of(&self.layouts()[3], 1) + 1
    }

    pub(super) fn column_width(&self, column: Column) -> u16 {
        let length = self.rules.length();
        let (count, pegs) = (1 + usize::from(length == 10), length * self.scale.peg_pitch());
        let content = match column {
            Column::Number => self.rows.max(10).to_string().len() + 1,
            Column::Guess { spaced: false } => length,
            Column::Guess { .. } => match self.scale {
                Scale::Small => 2 * length + 1,
                Scale::Boxed => 4 * length + 1,
                Scale::Big => 6 * length,
            },
            Column::Exact { pegs: true } | Column::Misplaced { pegs: true } => count + 1 + pegs,
            Column::Exact { .. } | Column::Misplaced { .. } => count,
            Column::Score(Notation::LettersAndPegs) => count + 4 + pegs,
            Column::Score(Notation::Symbols) => count + 4,
            Column::Score(Notation::Letters) => count + 3,
            Column::Left { short } => {
                phrases::count(self.rules.count()).len().min(if short { 7 } else { usize::MAX })
            }
            Column::Correction => 5,
        };
        cells(content.max(column.heading().width()))
    }
}
