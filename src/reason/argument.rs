//! An argument: one technique, applied to certain rows.

use bulls_and_cows::Digit;

use super::count::Conclusion;
use super::{Facts, Knowledge, Sheet, Technique, compare, one_row};
use crate::setup::codes::right_digits;

/// Opening and closing a supposition is as much to follow as two arguments from one row.
const SUPPOSING_WEIGHT: i32 = 4;

/// One technique, with the rows, digit or place that it is applied to. Rows count from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    /// How many of a row's digits are in the secret.
    Right(usize),
    /// How many of a row's digits are exact.
    Exact(usize),
    /// How many of a row's digits are misplaced.
    Misplaced(usize),
    /// How many digits the secret has.
    Size,
    /// The places that a digit has left.
    Digit(Digit),
    /// The digits that a place has left.
    Place(usize),
    /// What a row leaves for the digits that it lacks.
    Outside(usize),
    /// What two rows leave for the digits that both lack.
    Add(usize, usize),
    /// The same for three rows that share no open digit.
    AddThree(usize, usize, usize),
    /// How many more right digits one row has than another.
    Subtract(usize, usize),
    /// How many more exact digits one row has than another.
    CompareExacts(usize, usize),
    /// Whether the places have room for two rows' exact digits.
    CountExacts(usize, usize),
    /// These facts lead, by these arguments, to a contradiction.
    Suppose(Facts, Vec<Argument>),
    /// Counting the codes that fit these rows shows these facts or, with none, that no code fits.
    Search(Facts, Vec<usize>),
}

impl Argument {
    /// What the argument adds to what is known.
    pub fn conclusion(&self, sheet: &Sheet, known: &Knowledge) -> Conclusion {
        let right = |row| sheet.right(row, known);
        let exact = |row| sheet.exact(row, known);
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
            Self::Suppose(supposed, ref chain) => test_supposition(sheet, known, supposed, chain),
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
            Self::Suppose(..) => Technique::Suppose,
            Self::Search(..) => Technique::Search,
        }
    }

    pub fn is_supposition(&self) -> bool {
        matches!(self, Self::Suppose(..))
    }

    /// The rows that the argument rests on, in rising order.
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

    /// How many things a reader is told in turn: one, and one more for each inside a supposition.
    pub fn moves(&self) -> usize {
        match self {
            Self::Suppose(_, chain) => 1 + chain.len(),
            _ => 1,
        }
    }

    /// How much there is for a reader to follow.
    pub fn weight(&self) -> i32 {
        match self {
            Self::Suppose(_, chain) => {
                SUPPOSING_WEIGHT + chain.iter().map(Self::weight).sum::<i32>()
            }
            _ => 1 + self.rows().len().max(1) as i32,
        }
    }

    /// What is known afterwards, or `None` in a contradiction.
    pub fn apply(&self, sheet: &Sheet, known: Knowledge) -> Option<Knowledge> {
        self.conclusion(sheet, &known).added_to(known)
    }
}

/// What is known after these arguments, or `None` if they reach a contradiction.
pub fn replay<'a>(
    sheet: &Sheet,
    mut known: Knowledge,
    chain: impl IntoIterator<Item = &'a Argument>,
) -> Option<Knowledge> {
    for argument in chain {
        known = argument.apply(sheet, known)?;
    }
    Some(known)
}

/// A supposition gives its opposite, if its chain leads from it to a contradiction.
fn test_supposition(
    sheet: &Sheet,
    known: &Knowledge,
    supposed: Facts,
    chain: &[Argument],
) -> Conclusion {
    if known.includes(supposed.opposite()) {
        return Conclusion::Nothing;
    }
    let end = known.with(supposed).and_then(|start| replay(sheet, start, chain));
    if end.is_some() {
        Conclusion::Nothing
    } else if known.includes(supposed) {
        Conclusion::Contradiction
    } else {
        Conclusion::Gives(supposed.opposite())
    }
}
