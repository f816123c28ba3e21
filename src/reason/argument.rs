//! The ladder of techniques, and an argument: one of them, applied to certain rows.

use bulls_and_cows::Digit;

use super::count::Verdict;
use super::{Facts, Knowledge, Sheet, compare, one_row};
use crate::codes::right_digits;
use crate::named::Named;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    Easy,
    Medium,
    Hard,
}

impl Named for Level {
    const ALL: &'static [Self] = &[Self::Easy, Self::Medium, Self::Hard];

    fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }
}

/// From the easiest up. Their names are promised, in the JSON of `solve --explain`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Technique {
    NothingMatches,
    AllFound,
    RightDigits,
    WholeCode,
    NoneExact,
    ExactDigits,
    OnlyPlaceLeft,
    OnlyDigitLeft,
    NoPlaceLeft,
    MisplacedDigits,
    OutsideTheRow,
    AddRows,
    OneDigitChanged,
    SubtractRows,
    CompareExacts,
    CountExacts,
    Suppose,
    SupposeTwice,
    Search,
}

impl Named for Technique {
    const ALL: &'static [Self] = &[
        Self::NothingMatches,
        Self::AllFound,
        Self::RightDigits,
        Self::WholeCode,
        Self::NoneExact,
        Self::ExactDigits,
        Self::OnlyPlaceLeft,
        Self::OnlyDigitLeft,
        Self::NoPlaceLeft,
        Self::MisplacedDigits,
        Self::OutsideTheRow,
        Self::AddRows,
        Self::OneDigitChanged,
        Self::SubtractRows,
        Self::CompareExacts,
        Self::CountExacts,
        Self::Suppose,
        Self::SupposeTwice,
        Self::Search,
    ];

    fn name(self) -> &'static str {
        match self {
            Self::NothingMatches => "nothing-matches",
            Self::AllFound => "all-found",
            Self::RightDigits => "right-digits",
            Self::WholeCode => "whole-code",
            Self::NoneExact => "none-exact",
            Self::ExactDigits => "exact-digits",
            Self::OnlyPlaceLeft => "only-place-left",
            Self::OnlyDigitLeft => "only-digit-left",
            Self::NoPlaceLeft => "no-place-left",
            Self::MisplacedDigits => "misplaced-digits",
            Self::OutsideTheRow => "outside-the-row",
            Self::AddRows => "add-rows",
            Self::OneDigitChanged => "one-digit-changed",
            Self::SubtractRows => "subtract-rows",
            Self::CompareExacts => "compare-exacts",
            Self::CountExacts => "count-exacts",
            Self::Suppose => "suppose",
            Self::SupposeTwice => "suppose-twice",
            Self::Search => "search",
        }
    }
}

impl Level {
    pub fn below(self) -> Option<Self> {
        match self {
            Self::Easy => None,
            Self::Medium => Some(Self::Easy),
            Self::Hard => Some(Self::Medium),
        }
    }

    /// The hardest technique that the level allows.
    pub fn ceiling(self) -> Technique {
        match self {
            Self::Easy => Technique::OutsideTheRow,
            Self::Medium => Technique::CountExacts,
            Self::Hard => Technique::Suppose,
        }
    }
}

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
    pub fn verdict(&self, sheet: &Sheet, known: &Knowledge) -> Verdict {
        let (right, exact) = (|row| sheet.right(row, known), |row| sheet.exact(row, known));
        match *self {
            Self::Right(row) => one_row::right(sheet, row, known),
            Self::Exact(row) => exact(row).verdict(),
            Self::Misplaced(row) => one_row::misplaced(sheet, row, known),
            Self::Size => sheet.size(known).verdict(),
            Self::Digit(digit) => one_row::digit(digit, known),
            Self::Place(place) => sheet.place(place, known).verdict(),
            Self::Outside(row) => compare::add(&sheet.size(known), &[&right(row)]),
            Self::Add(a, b) => compare::add(&sheet.size(known), &[&right(a), &right(b)]),
            Self::AddThree(a, b, c) => {
                compare::add(&sheet.size(known), &[&right(a), &right(b), &right(c)])
            }
            Self::Subtract(a, b) => compare::subtract(&right(a), &right(b)),
            Self::CompareExacts(a, b) => compare::subtract(&exact(a), &exact(b)),
            Self::CountExacts(a, b) => compare::count_exacts(&exact(a), &exact(b), known),
            Self::Suppose(supposed, _) if known.includes(supposed.opposite()) => Verdict::Nothing,
            Self::Suppose(supposed, ref chain) => {
                match known.with(supposed).and_then(|start| replay(sheet, start, chain)) {
                    Some(_) => Verdict::Nothing,
                    None if known.includes(supposed) => Verdict::Contradiction,
                    None => Verdict::Gives(supposed.opposite()),
                }
            }
            Self::Search(facts, _) if facts.is_empty() => Verdict::Contradiction,
            Self::Search(facts, _) => Verdict::of(facts - **known),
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

    /// The easy arguments that get as far as this comparison, if one of its rows is settled.
    fn one_at_a_time(&self) -> Option<Vec<Self>> {
        use Argument::{Add, Exact, Outside, Right, Size};
        Some(match *self {
            Self::Subtract(a, b) => vec![Right(a), Right(b), Right(a)],
            Add(a, b) => vec![Right(a), Right(b), Outside(a), Outside(b), Size],
            Self::AddThree(a, b, c) => {
                vec![Right(a), Right(b), Right(c), Add(a, b), Add(a, c), Add(b, c)]
            }
            Self::CompareExacts(a, b) | Self::CountExacts(a, b) => {
                vec![Exact(a), Exact(b), Exact(a)]
            }
            _ => return None,
        })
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
        match self.verdict(sheet, &known) {
            Verdict::Nothing => Some(known),
            Verdict::Gives(facts) => known.with(facts),
            Verdict::Contradiction => None,
        }
    }
}

pub fn replay<'a>(
    sheet: &Sheet,
    known: Knowledge,
    chain: impl IntoIterator<Item = &'a Argument>,
) -> Option<Knowledge> {
    chain.into_iter().try_fold(known, |known, argument| argument.apply(sheet, known))
}

/// Drops each argument that the chain can do without, and still end as `is_enough` asks. Where
/// rows taken one at a time would do, they stand in for their comparison.
pub fn trim(
    sheet: &Sheet,
    start: Knowledge,
    chain: &mut Vec<Argument>,
    is_enough: impl Fn(Option<Knowledge>) -> bool,
) {
    let mut is_changing = true;
    while std::mem::take(&mut is_changing) {
        let mut before = vec![start];
        for argument in chain.iter() {
            let Some(known) = argument.apply(sheet, before[before.len() - 1]) else { break };
            before.push(known);
        }
        chain.truncate(before.len());
        for index in (0..chain.len()).rev() {
            let does = |others: &[Argument]| {
                is_enough(replay(sheet, before[index], others.iter().chain(&chain[index + 1..])))
            };
            let stand_in = if does(&[]) {
                Some(Vec::new())
            } else {
                chain[index].one_at_a_time().filter(|others| does(others))
            };
            if let Some(others) = stand_in {
                is_changing |= !others.is_empty();
                chain.splice(index..=index, others);
            }
        }
    }
}
