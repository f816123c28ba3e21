//! An argument: one technique, applied to certain rows.

use bulls_and_cows::Digit;

use super::count::Conclusion;
use super::{Facts, Knowledge, Sheet, Technique, compare, one_row};
use crate::codes::right_digits;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    /// How many of a row's digits are in the secret.
    Right(usize),
    Exact(usize),
    Misplaced(usize),
    /// How many digits the secret has.
    Size,
    /// The places that a digit has left.
    Digit(Digit),
    /// The digits that a place has left.
    Place(usize),
    /// What a row leaves for the digits that it lacks.
    Outside(usize),
    Add(usize, usize),
    AddThree(usize, usize, usize),
    Subtract(usize, usize),
    CompareExacts(usize, usize),
    CountExacts(usize, usize),
    /// These facts lead, by these arguments, to a contradiction.
    Suppose(Facts, Vec<Argument>),
    /// Counting the codes that fit these rows shows these facts or, with none, that no code fits.
    Search(Facts, Vec<usize>),
}

impl Argument {
    pub fn conclusion(&self, sheet: &Sheet, known: &Knowledge) -> Conclusion {
        let (right, exact) = (|row| sheet.right(row, known), |row| sheet.exact(row, known));
        match *self {
            Self::Right(row) => one_row::right(sheet, row, known),
            Self::Exact(row) => exact(row).conclusion(),
            Self::Misplaced(row) => one_row::misplaced(sheet, row, known),
            Self::Size => sheet.size(known).conclusion(),
            Self::Digit(digit) => one_row::digit(digit, known),
            Self::Place(place) => sheet.place(place, known).conclusion(),
            Self::Outside(row) => compare::add(&sheet.size(known), &[&right(row)]),
            Self::Add(a, b) => compare::add(&sheet.size(known), &[&right(a), &right(b)]),
            Self::AddThree(a, b, c) => {
                compare::add(&sheet.size(known), &[&right(a), &right(b), &right(c)])
            }
            Self::Subtract(a, b) => compare::subtract(&right(a), &right(b)),
            Self::CompareExacts(a, b) => compare::subtract(&exact(a), &exact(b)),
            Self::CountExacts(a, b) => compare::count_exacts(&exact(a), &exact(b), known),
            Self::Suppose(supposed, _) if known.includes(supposed.opposite()) => {
                Conclusion::Nothing
            }
            Self::Suppose(supposed, ref chain) => {
                match known.with(supposed).and_then(|start| replay(sheet, start, chain)) {
                    Some(_) => Conclusion::Nothing,
                    None if known.includes(supposed) => Conclusion::Contradiction,
                    None => Conclusion::Gives(supposed.opposite()),
                }
            }
            Self::Search(facts, _) if facts.is_empty() => Conclusion::Contradiction,
            Self::Search(facts, _) => Conclusion::of(facts - **known),
        }
    }

    /// The rung that this argument stands on, where it gives these facts.
    pub fn technique(&self, sheet: &Sheet, facts: Facts) -> Technique {
        let score = |row: usize| sheet.rows[row].clue.score();
        let right = |row| right_digits(score(row));
        match *self {
            Self::Right(row) if right(row) == 0 => Technique::NothingMatches,
            Self::Right(row) if right(row) == sheet.rules.length() => Technique::AllFound,
            Self::Right(_) => Technique::RightDigits,
            Self::Exact(row) if score(row).exact() == 0 => Technique::NoneExact,
            Self::Exact(_) => Technique::ExactDigits,
            Self::Misplaced(_) => Technique::MisplacedDigits,
            Self::Size => Technique::WholeCode,
            Self::Digit(_) if facts.at.is_empty() => Technique::NoPlaceLeft,
            Self::Digit(_) => Technique::OnlyPlaceLeft,
            Self::Place(_) => Technique::OnlyDigitLeft,
            Self::Outside(_) => Technique::OutsideTheRow,
            Self::Add(..) | Self::AddThree(..) => Technique::AddRows,
            Self::Subtract(a, b) if (sheet.rows[a].copies - sheet.rows[b].copies).len() == 1 => {
                Technique::OneDigitChanged
            }
            Self::Subtract(..) => Technique::SubtractRows,
            Self::CompareExacts(..) => Technique::CompareExacts,
            Self::CountExacts(..) => Technique::CountExacts,
            Self::Suppose(_, ref chain)
                if chain.iter().any(|inner| matches!(inner, Self::Suppose(..))) =>
            {
                Technique::SupposeTwice
            }
            Self::Suppose(..) => Technique::Suppose,
            Self::Search(..) => Technique::Search,
        }
    }

    /// Rising.
    pub fn rows(&self) -> Vec<usize> {
        let mut rows = match *self {
            Self::Size | Self::Digit(_) | Self::Place(_) => Vec::new(),
            Self::Right(row) | Self::Exact(row) | Self::Misplaced(row) | Self::Outside(row) => {
                vec![row]
            }
            Self::Add(a, b)
            | Self::Subtract(a, b)
            | Self::CompareExacts(a, b)
            | Self::CountExacts(a, b) => vec![a, b],
            Self::AddThree(a, b, c) => vec![a, b, c],
            Self::Suppose(_, ref chain) => chain.iter().flat_map(Self::rows).collect(),
            Self::Search(_, ref rows) => rows.clone(),
        };
        rows.sort_unstable();
        rows.dedup();
        rows
    }

    /// How much there is to follow.
    pub fn weight(&self) -> i32 {
        match self {
            Self::Suppose(_, chain) => 4 + chain.iter().map(Self::weight).sum::<i32>(),
            _ => 1 + self.rows().len().max(1) as i32,
        }
    }

    /// What is known afterwards. `None` in a contradiction.
    pub fn apply(&self, sheet: &Sheet, known: Knowledge) -> Option<Knowledge> {
        match self.conclusion(sheet, &known) {
            Conclusion::Nothing => Some(known),
            Conclusion::Gives(facts) => known.with(facts),
            Conclusion::Contradiction => None,
        }
    }
}
