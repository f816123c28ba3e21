//! What is known of a secret.

use std::ops::{BitAnd, BitOr, Deref, Sub};

use bulls_and_cows::{Code, Digit, Rules};

use super::{Copies, Spots};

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

    /// All that is true of one code.
    pub fn of_code(code: Code) -> Self {
        let (mut at, mut has) = (Spots::NONE, Copies::NONE);
        for (place, &digit) in code.digits().iter().enumerate() {
            at |= Spots::one(digit, place);
            has |= Copies::one(digit, has.row(digit).count_ones() as usize);
        }
        Self { at, not_at: Spots::ALL - at, has, lacks: Copies::ALL - has }
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub fn len(self) -> i32 {
        (self.at | self.not_at).len() + (self.has | self.lacks).len()
    }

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

    /// Less the upper limits on copies, which matter only as a means to other facts.
    pub fn without_limits(self) -> Self {
        Self { lacks: self.lacks & Copies::of_column(0), ..self }
    }

    /// A row of spots for each digit that these facts speak of.
    pub fn subjects(self) -> Spots {
        (self.at | self.not_at).whole_rows() | (self.has | self.lacks).whole_rows()
    }

    /// The fewest and the most copies that a digit can have.
    pub fn copies(&self, digit: Digit) -> (u32, u32) {
        (16 - self.has.row(digit).leading_zeros(), self.lacks.row(digit).trailing_zeros().min(10))
    }
}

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
    pub fn of_rules(rules: Rules) -> Self {
        let most = if rules.repeats() { rules.length() } else { 1 };
        let mut facts = Facts { not_at: Spots::ALL, lacks: Copies::ALL, ..Facts::NONE };
        for digit in rules.digits() {
            let places =
                (0..rules.length()).filter(|place| rules.check_digit(*place, digit).is_ok());
            facts.not_at =
                facts.not_at - places.map(|place| Spots::one(digit, place)).collect::<Spots>();
            facts.lacks = facts.lacks - Copies::in_row(digit, (1 << most) - 1);
        }
        Self(facts).with(Facts::NONE).unwrap_or(Self(facts))
    }

    /// `None` if the facts disagree.
    pub fn with(self, more: Facts) -> Option<Self> {
        let mut facts = self.0 | more;
        if !more.at.is_empty() {
            let taken = facts.at.whole_columns();
            if taken.len() != 10 * facts.at.len() {
                return None;
            }
            facts.not_at |= taken - facts.at;
        }
        for digit in Rules::CLASSIC.digits() {
            let (at, (least, most)) = (facts.at.row(digit), facts.copies(digit));
            let least = least.max(at.count_ones());
            // That a digit has no place at all, or too few, is worth a step of its own.
            let most = most.min((10 - facts.not_at.row(digit).count_ones()).max(least).max(1));
            if least > most {
                return None;
            }
            facts.has |= Copies::in_row(digit, (1 << least) - 1);
            facts.lacks |= Copies::in_row(digit, u16::MAX << most);
            if at.count_ones() == most {
                facts.not_at |= Spots::in_row(digit, !at);
            }
        }
        (facts.at & facts.not_at).is_empty().then_some(Self(facts))
    }

    pub fn includes(self, facts: Facts) -> bool {
        (facts - self.0).is_empty()
    }

    /// Both sides of every unknown that is still open.
    pub fn open(self) -> Facts {
        let (spots, copies) =
            (Spots::ALL - self.at - self.not_at, Copies::ALL - self.has - self.lacks);
        Facts { at: spots, not_at: spots, has: copies, lacks: copies }
    }

    /// The code, once every place is known.
    pub fn code(self, rules: Rules) -> Option<Code> {
        let digit = |place| (self.at & Spots::of_column(place)).digits().next();
        rules.code(&(0..rules.length()).map(digit).collect::<Option<Vec<_>>>()?).ok()
    }

    /// The new ones of `facts`, less those that the others make obvious.
    pub fn news(self, facts: Facts) -> Facts {
        let facts = facts - self.0;
        // Places go last, so that "it is third" is kept rather than "it is in".
        let weakest_first =
            [Facts::places(Spots::NONE, facts.not_at), Facts::digits(facts.has, facts.lacks)];
        weakest_first.into_iter().flat_map(Facts::singles).fold(facts, |kept, one| {
            let is_obvious = self.with(kept - one).is_some_and(|known| known.includes(one));
            if is_obvious { kept - one } else { kept }
        })
    }
}

impl Deref for Knowledge {
    type Target = Facts;

    fn deref(&self) -> &Facts {
        &self.0
    }
}
