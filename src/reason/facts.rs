//! What is known of a secret.

use std::ops::{BitAnd, BitOr, Deref, Sub};

use bulls_and_cows::{Code, Digit, Rules};

use super::grid::{Copies, SIDE, Spots};

/// The fewest and the most copies of one digit that the secret can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CopyRange {
    pub least: u32,
    pub most: u32,
}

/// Unknowns that hold, and unknowns that don't.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Facts {
    pub at: Spots,
    pub not_at: Spots,
    pub has: Copies,
    pub lacks: Copies,
}

impl Facts {
    pub const NONE: Self = Self::places(Spots::NONE, Spots::NONE);

    pub const fn places(at: Spots, not_at: Spots) -> Self {
        Self { at, not_at, has: Copies::NONE, lacks: Copies::NONE }
    }

    pub fn digits(has: Copies, lacks: Copies) -> Self {
        Self { has, lacks, ..Self::NONE }
    }

    /// The one fact that this digit is not in the secret.
    pub fn digit_is_out(digit: Digit) -> Self {
        Self::digits(Copies::NONE, Copies::one(digit, 0))
    }

    /// All that is true of one code.
    pub fn of_code(code: Code) -> Self {
        let mut at = Spots::NONE;
        let mut has = Copies::NONE;
        for (place, &digit) in code.digits().iter().enumerate() {
            at |= Spots::one(digit, place);
            has |= Copies::one(digit, has.count_of(digit) as usize);
        }
        Self { at, not_at: Spots::ALL - at, has, lacks: Copies::ALL - has }
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub fn len(self) -> i32 {
        (self.at | self.not_at).len() + (self.has | self.lacks).len()
    }

    /// Whether some fact is in both.
    pub fn overlaps(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// The denial of each fact.
    pub fn opposite(self) -> Self {
        Self { at: self.not_at, not_at: self.at, has: self.lacks, lacks: self.has }
    }

    /// Each fact by itself, those about digits first.
    pub fn singles(self) -> impl Iterator<Item = Self> {
        let copy = |(digit, rank)| Copies::one(digit, rank);
        let spot = |(digit, place)| Spots::one(digit, place);
        let has = self.has.iter().map(move |one| Self::digits(copy(one), Copies::NONE));
        let lacks = self.lacks.iter().map(move |one| Self::digits(Copies::NONE, copy(one)));
        let at = self.at.iter().map(move |one| Self::places(spot(one), Spots::NONE));
        let not_at = self.not_at.iter().map(move |one| Self::places(Spots::NONE, spot(one)));
        has.chain(lacks).chain(at).chain(not_at)
    }

    /// These facts less the upper limits on copies, which matter only as a means to other facts.
    pub fn without_limits(self) -> Self {
        Self { lacks: self.lacks & Copies::of_column(0), ..self }
    }

    /// Those that settle something: a digit is in, or out, or sure of its place.
    pub fn settled(self) -> Self {
        Self { not_at: Spots::NONE, ..self.without_limits() }
    }

    /// A row of spots for each digit that these facts speak of.
    pub fn subjects(self) -> Spots {
        (self.at | self.not_at).whole_rows() | (self.has | self.lacks).whole_rows()
    }

    /// The fewest and the most copies that a digit can have.
    pub fn copies(&self, digit: Digit) -> CopyRange {
        let last_it_has = u16::BITS - self.has.row(digit).leading_zeros();
        let before_first_it_lacks = self.lacks.row(digit).trailing_zeros();
        CopyRange { least: last_it_has, most: before_first_it_lacks.min(SIDE as u32) }
    }
}

/// Gives `Facts` a set operator, which works on each of its four grids.
macro_rules! by_field {
    ($trait:ident, $method:ident) => {
        impl $trait for Facts {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Self {
                    at: self.at.$method(other.at),
                    not_at: self.not_at.$method(other.not_at),
                    has: self.has.$method(other.has),
                    lacks: self.lacks.$method(other.lacks),
                }
            }
        }
    };
}
by_field!(BitOr, bitor);
by_field!(BitAnd, bitand);
by_field!(Sub, sub);

/// Facts that agree, with the bookkeeping done that nobody would spell out: a place holds one
/// digit, a digit that is placed is in, and one that is out or used up is nowhere else.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Knowledge(Facts);

impl Knowledge {
    /// What is known before any clue.
    pub fn of_rules(rules: Rules) -> Self {
        let most = if rules.repeats() { rules.length() } else { 1 };
        let mut spots = Spots::NONE;
        let mut copies = Copies::NONE;
        for digit in rules.digits() {
            copies |= Copies::in_row(digit, (1 << most) - 1);
            for place in 0..rules.length() {
                if rules.check_digit(place, digit).is_ok() {
                    spots |= Spots::one(digit, place);
                }
            }
        }
        let bare =
            Self(Facts { not_at: Spots::ALL - spots, lacks: Copies::ALL - copies, ..Facts::NONE });
        // Adding nothing does the bookkeeping.
        bare.with(Facts::NONE).unwrap_or(bare)
    }

    /// This knowledge with more facts, or `None` if they disagree.
    pub fn with(self, more: Facts) -> Option<Self> {
        let mut facts = self.0 | more;
        if !more.at.is_empty() {
            let is_a_place_shared = facts.at.column_count() != facts.at.len();
            if is_a_place_shared {
                return None;
            }
            facts.not_at |= facts.at.whole_columns() - facts.at;
        }
        for digit in Rules::CLASSIC.digits() {
            let placed = facts.at.count_of(digit);
            let room = SIDE as u32 - facts.not_at.count_of(digit);
            let copies = facts.copies(digit);
            let least = copies.least.max(placed);
            // That a digit has no place at all, or too few, is worth a step of its own.
            let most = copies.most.min(room.max(least).max(1));
            if least > most {
                return None;
            }
            facts.has |= Copies::in_row(digit, (1 << least) - 1);
            facts.lacks |= Copies::in_row(digit, u16::MAX << most);
            if placed == most {
                facts.not_at |= Spots::of_digit(digit) - facts.at;
            }
        }
        if !(facts.at & facts.not_at).is_empty() {
            return None;
        }
        Some(Self(facts))
    }

    pub fn includes(self, facts: Facts) -> bool {
        (facts - self.0).is_empty()
    }

    /// Both sides of every unknown that is still open.
    pub fn open(self) -> Facts {
        let spots = Spots::ALL - self.at - self.not_at;
        let copies = Copies::ALL - self.has - self.lacks;
        Facts { at: spots, not_at: spots, has: copies, lacks: copies }
    }

    /// The code, once every place is known.
    pub fn code(self, rules: Rules) -> Option<Code> {
        let mut digits = Vec::new();
        for place in 0..rules.length() {
            let placed = self.at & Spots::of_column(place);
            digits.push(placed.digits().next()?);
        }
        rules.code(&digits).ok()
    }

    /// The new ones of `facts`, less those that the others make obvious.
    pub fn news(self, facts: Facts) -> Facts {
        let mut kept = facts - self.0;
        // The weakest go first and `at` never does, so "it is third" is kept rather than "it is in".
        let ruled_out = Facts::places(Spots::NONE, kept.not_at);
        let about_digits = Facts::digits(kept.has, kept.lacks);
        for fact in ruled_out.singles().chain(about_digits.singles()) {
            let others = kept - fact;
            if self.with(others).is_some_and(|known| known.includes(fact)) {
                kept = others;
            }
        }
        kept
    }
}

impl Deref for Knowledge {
    type Target = Facts;

    fn deref(&self) -> &Facts {
        &self.0
    }
}
