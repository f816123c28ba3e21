//! The player's own grid of what each digit can and can't be.

use std::num::NonZeroU8;

use bulls_and_cows::{Digit, Rules};
use itertools::iproduct;

use crate::reason::{Copies, Facts, Spots};

/// One digit at one place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub digit: Digit,
    pub place: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mark {
    #[default]
    Open,
    RuledOut,
    Sure,
}

/// What a player does to their notes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoteEdit {
    Set(Spot, Mark),
    Toggle(Spot, Mark),
    Cycle(Spot),
    /// Rules a digit out at every place, or takes that back.
    ToggleDigit(Digit),
    /// Marks a digit as in the code, place unknown, or takes that back.
    TogglePresent(Digit),
    /// From unmarked to out, to in, and back.
    CycleDigit(Digit),
    SetDigit(Digit, Presence),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    Unknown,
    Out,
    In,
}

/// How often a digit is in the code. A player notes only "at least once"; the rest comes from hints.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Amount {
    pub least: u8,
    pub most: Option<NonZeroU8>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    by_digit: [[Mark; 10]; 10],
    amounts: [Amount; 10],
    /// The marks made or erased since the notes were last stored. Only these go over another
    /// window's.
    is_fresh: [[bool; 10]; 10],
    is_amount_fresh: [bool; 10],
}

impl Notes {
    pub fn get(&self, spot: Spot) -> Mark {
        self.by_digit[spot.digit.value()][spot.place]
    }

    /// A place holds one digit, so a sure mark takes over from any other there.
    pub fn set(&mut self, spot: Spot, mark: Mark) {
        for row in &mut self.by_digit {
            if mark == Mark::Sure && row[spot.place] == Mark::Sure {
                row[spot.place] = Mark::Open;
            }
        }
        self.by_digit[spot.digit.value()][spot.place] = mark;
        self.is_fresh[spot.digit.value()][spot.place] = true;
    }

    pub fn amount(&self, digit: Digit) -> Amount {
        self.amounts[digit.value()]
    }

    pub fn set_amount(&mut self, digit: Digit, amount: Amount) {
        self.is_amount_fresh[digit.value()] |= self.amount(digit) != amount;
        self.amounts[digit.value()] = amount;
    }

    /// The same marks, with none of them fresh.
    pub fn stored(self) -> Self {
        Self { by_digit: self.by_digit, amounts: self.amounts, ..Self::default() }
    }

    /// Whether nothing is written, and nothing waits to be stored.
    pub fn is_blank(&self) -> bool {
        *self == Self::default()
    }

    /// Writes the fresh marks of `other` over these notes.
    pub fn absorb(&mut self, other: &Self) {
        let spots = iproduct!(Rules::CLASSIC.digits(), 0..10);
        for (digit, place) in spots.filter(|(digit, place)| other.is_fresh[digit.value()][*place]) {
            self.set(Spot { digit, place }, other.get(Spot { digit, place }));
        }
        for digit in Rules::CLASSIC.digits().filter(|digit| other.is_amount_fresh[digit.value()]) {
            self.set_amount(digit, other.amount(digit));
        }
    }

    pub fn edit(&mut self, edit: NoteEdit, rules: Rules) {
        match edit {
            NoteEdit::Toggle(spot, mark) if self.get(spot) == mark => self.set(spot, Mark::Open),
            NoteEdit::Set(spot, mark) | NoteEdit::Toggle(spot, mark) => self.set(spot, mark),
            NoteEdit::Cycle(spot) => {
                let next = match self.get(spot) {
                    Mark::Open => Mark::RuledOut,
                    Mark::RuledOut => Mark::Sure,
                    Mark::Sure => Mark::Open,
                };
                self.set(spot, next);
            }
            NoteEdit::SetDigit(digit, presence) => self.set_presence(digit, presence, rules),
            NoteEdit::ToggleDigit(digit)
            | NoteEdit::TogglePresent(digit)
            | NoteEdit::CycleDigit(digit) => {
                let next = match (edit, self.presence(digit, rules)) {
                    (NoteEdit::ToggleDigit(_), Presence::Out) => Presence::Unknown,
                    (NoteEdit::ToggleDigit(_), _)
                    | (NoteEdit::CycleDigit(_), Presence::Unknown) => Presence::Out,
                    (_, Presence::In) => Presence::Unknown,
                    _ => Presence::In,
                };
                self.set_presence(digit, next, rules);
            }
        }
    }

    /// Going by the digit's own mark, and not by a sure one.
    fn presence(&self, digit: Digit, rules: Rules) -> Presence {
        match self.amount(digit).least {
            _ if self.rules_out(digit, rules) => Presence::Out,
            0 => Presence::Unknown,
            _ => Presence::In,
        }
    }

    fn set_presence(&mut self, digit: Digit, presence: Presence, rules: Rules) {
        if presence == Presence::Out || self.rules_out(digit, rules) {
            let mark = if presence == Presence::Out { Mark::RuledOut } else { Mark::Open };
            (0..rules.length()).for_each(|place| self.set(Spot { digit, place }, mark));
        }
        let amount = self.amount(digit);
        let least = if presence == Presence::In { amount.least.max(1) } else { 0 };
        self.set_amount(digit, Amount { least, ..amount });
    }

    /// What the marks say, rightly or not.
    pub fn claims(&self, rules: Rules) -> Facts {
        let mut facts = Facts::NONE;
        for digit in rules.digits() {
            for place in 0..rules.length() {
                match self.get(Spot { digit, place }) {
                    Mark::Sure => facts.at |= Spots::one(digit, place),
                    Mark::RuledOut => facts.not_at |= Spots::one(digit, place),
                    Mark::Open => {}
                }
            }
            let Amount { least, most } = self.amount(digit);
            facts.has |= Copies::in_row(digit, (1 << least) - 1);
            facts.lacks |= Copies::in_row(
                digit,
                most.map_or(0, |most| 1 << most.get()) | u16::from(self.rules_out(digit, rules)),
            );
        }
        facts
    }

    /// Writes facts in, over any mark that says otherwise.
    pub fn write(&mut self, facts: Facts, rules: Rules) {
        let is_on_grid = |&(digit, place): &(Digit, usize)| {
            place < rules.length() && rules.digits().any(|own| own == digit)
        };
        for digit in (facts.has | facts.lacks).digits().filter(|digit| is_on_grid(&(*digit, 0))) {
            let (least, most) = facts.copies(digit);
            if least > 0 || most == 0 {
                self.set_presence(
                    digit,
                    if most == 0 { Presence::Out } else { Presence::In },
                    rules,
                );
            }
            let (old, most) = (self.amount(digit), NonZeroU8::new(most as u8 % 10));
            self.set_amount(
                digit,
                Amount { least: old.least.max(least as u8), most: most.or(old.most) },
            );
        }
        for (spots, mark) in [(facts.not_at, Mark::RuledOut), (facts.at, Mark::Sure)] {
            spots
                .iter()
                .filter(is_on_grid)
                .for_each(|(digit, place)| self.set(Spot { digit, place }, mark));
        }
    }

    /// Whether a sure mark in the spot's row or column leaves it no room.
    pub fn is_crowded_out(&self, spot: Spot, rules: Rules) -> bool {
        let is_sure = |spot| self.get(spot) == Mark::Sure;
        let most =
            if rules.repeats() { self.amount(spot.digit).most } else { Some(NonZeroU8::MIN) };
        let placed = (0..rules.length()).filter(|&place| is_sure(Spot { place, ..spot })).count();
        most.is_some_and(|most| placed >= most.get().into())
            || rules.digits().any(|digit| is_sure(Spot { digit, ..spot }))
    }

    /// Whether the digit is ruled out everywhere.
    pub fn rules_out(&self, digit: Digit, rules: Rules) -> bool {
        self.by_digit[digit.value()][..rules.length()].iter().all(|mark| *mark == Mark::RuledOut)
    }
}
