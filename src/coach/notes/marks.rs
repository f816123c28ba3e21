//! A mark for each spot and an amount for each digit, and the ways to change them.

use std::num::NonZeroU8;

use bulls_and_cows::{Digit, Rules};

use super::NoteEdit;
use crate::reason::{Copies, CopyRange, Facts, Spots};

/// The grid has room for every digit, and for the longest code.
const DIGITS: usize = 10;
const PLACES: usize = 10;

/// One digit at one place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    pub digit: Digit,
    pub place: usize,
}

/// What the notes say of one spot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mark {
    #[default]
    Open,
    RuledOut,
    Sure,
}

/// What the notes say of a digit, wherever it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    Unknown,
    Out,
    In,
}

/// How often a digit is in the code. A player notes "at least once" or "at least twice"; the rest
/// comes from hints.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Amount {
    pub least: u8,
    pub most: Option<NonZeroU8>,
}

/// One layer of notes. It may be wrong.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Marks {
    by_digit: [[Mark; PLACES]; DIGITS],
    amounts: [Amount; DIGITS],
}

/// Every spot that a layer has room for.
pub(super) fn every_spot() -> impl Iterator<Item = Spot> {
    Rules::CLASSIC.digits().flat_map(|digit| (0..PLACES).map(move |place| Spot { digit, place }))
}

impl Marks {
    pub fn get(&self, spot: Spot) -> Mark {
        self.by_digit[spot.digit.value()][spot.place]
    }

    /// A place holds one digit, so a sure mark takes over from any other there.
    pub fn set(&mut self, spot: Spot, mark: Mark) {
        if mark == Mark::Sure {
            for row in &mut self.by_digit {
                if row[spot.place] == Mark::Sure {
                    row[spot.place] = Mark::Open;
                }
            }
        }
        self.by_digit[spot.digit.value()][spot.place] = mark;
    }

    pub fn amount(&self, digit: Digit) -> Amount {
        self.amounts[digit.value()]
    }

    pub fn set_amount(&mut self, digit: Digit, amount: Amount) {
        self.amounts[digit.value()] = amount;
    }

    /// These marks with another layer over them. They show through wherever that says nothing.
    pub fn under(mut self, upper: &Self) -> Self {
        for spot in every_spot().filter(|spot| upper.get(*spot) != Mark::Open) {
            self.set(spot, upper.get(spot));
        }
        for (lower, upper) in self.amounts.iter_mut().zip(upper.amounts) {
            *lower =
                Amount { least: lower.least.max(upper.least), most: upper.most.or(lower.most) };
        }
        self
    }

    /// The layer that adds these marks to `lower`. No layer can erase what lies under it.
    pub(super) fn beyond(mut self, lower: &Self) -> Self {
        for spot in every_spot() {
            if self.get(spot) == lower.get(spot) {
                self.set(spot, Mark::Open);
            }
        }
        for (upper, lower) in self.amounts.iter_mut().zip(lower.amounts) {
            let least = if upper.least > lower.least { upper.least } else { 0 };
            *upper = Amount { least, most: None };
        }
        self
    }

    pub(super) fn edit(&mut self, edit: NoteEdit, rules: Rules) {
        match edit {
            NoteEdit::Set(spot, mark) => self.set(spot, mark),
            NoteEdit::Toggle(spot, mark) => self.toggle(spot, mark),
            NoteEdit::Cycle(spot) => self.cycle(spot),
            NoteEdit::SetDigit(digit, presence) => self.set_presence(digit, presence, rules),
            NoteEdit::ToggleDigit(digit) => self.toggle_presence(digit, Presence::Out, rules),
            NoteEdit::TogglePresent(digit) => self.toggle_presence(digit, Presence::In, rules),
            NoteEdit::CycleDigit(digit) => self.cycle_presence(digit, rules),
            NoteEdit::SetTwice(digit) => self.set_twice(digit, rules),
            NoteEdit::ToggleTwice(digit) => self.toggle_twice(digit, rules),
            // These are about the layers, and not about one of them.
            NoteEdit::Trial(_) | NoteEdit::Undo => {}
        }
    }

    /// Without repeats there is no such mark.
    fn set_twice(&mut self, digit: Digit, rules: Rules) {
        if !rules.repeats() {
            return;
        }
        self.set_presence(digit, Presence::In, rules);
        let amount = self.amount(digit);
        self.set_amount(digit, Amount { least: amount.least.max(2), ..amount });
    }

    fn toggle_twice(&mut self, digit: Digit, rules: Rules) {
        let amount = self.amount(digit);
        if amount.least < 2 {
            self.set_twice(digit, rules);
        } else {
            self.set_amount(digit, Amount { least: 1, ..amount });
        }
    }

    fn toggle(&mut self, spot: Spot, mark: Mark) {
        let next = if self.get(spot) == mark { Mark::Open } else { mark };
        self.set(spot, next);
    }

    fn cycle(&mut self, spot: Spot) {
        let next = match self.get(spot) {
            Mark::Open => Mark::RuledOut,
            Mark::RuledOut => Mark::Sure,
            Mark::Sure => Mark::Open,
        };
        self.set(spot, next);
    }

    fn toggle_presence(&mut self, digit: Digit, presence: Presence, rules: Rules) {
        let is_set = self.presence(digit, rules) == presence;
        let next = if is_set { Presence::Unknown } else { presence };
        self.set_presence(digit, next, rules);
    }

    fn cycle_presence(&mut self, digit: Digit, rules: Rules) {
        let next = match self.presence(digit, rules) {
            Presence::Unknown => Presence::Out,
            Presence::Out => Presence::In,
            Presence::In => Presence::Unknown,
        };
        self.set_presence(digit, next, rules);
    }

    /// A digit counts as in only by its own amount, and not by a sure mark at some place.
    fn presence(&self, digit: Digit, rules: Rules) -> Presence {
        if self.rules_out(digit, rules) {
            Presence::Out
        } else if self.amount(digit).least > 0 {
            Presence::In
        } else {
            Presence::Unknown
        }
    }

    fn set_presence(&mut self, digit: Digit, presence: Presence, rules: Rules) {
        if presence == Presence::Out {
            self.mark_every_place(digit, Mark::RuledOut, rules);
        } else if self.rules_out(digit, rules) {
            self.mark_every_place(digit, Mark::Open, rules);
        }
        let amount = self.amount(digit);
        let least = if presence == Presence::In { amount.least.max(1) } else { 0 };
        self.set_amount(digit, Amount { least, ..amount });
    }

    fn mark_every_place(&mut self, digit: Digit, mark: Mark, rules: Rules) {
        for place in 0..rules.length() {
            self.set(Spot { digit, place }, mark);
        }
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
            if let Some(most) = most {
                facts.lacks |= Copies::one(digit, most.get().into());
            }
            if self.rules_out(digit, rules) {
                facts.lacks |= Copies::one(digit, 0);
            }
        }
        facts
    }

    /// Writes facts in, over any mark that says otherwise.
    pub fn write(&mut self, facts: Facts, rules: Rules) {
        for digit in rules.digits() {
            self.write_copies(digit, facts.copies(digit), rules);
            for place in 0..rules.length() {
                if facts.at.contains(digit, place) {
                    self.set(Spot { digit, place }, Mark::Sure);
                } else if facts.not_at.contains(digit, place) {
                    self.set(Spot { digit, place }, Mark::RuledOut);
                }
            }
        }
    }

    fn write_copies(&mut self, digit: Digit, copies: CopyRange, rules: Rules) {
        if copies.most == 0 {
            self.set_presence(digit, Presence::Out, rules);
        } else if copies.least > 0 {
            self.set_presence(digit, Presence::In, rules);
        }
        let mut amount = self.amount(digit);
        amount.least = amount.least.max(copies.least as u8).min(copies.most as u8);
        // "No copy" is written as marks, and as many as there are places is no limit.
        if (1..PLACES as u32).contains(&copies.most) {
            amount.most = NonZeroU8::new(copies.most as u8);
        }
        self.set_amount(digit, amount);
    }

    /// Whether a sure mark in the spot's row or column leaves it no room.
    pub fn is_crowded_out(&self, spot: Spot, rules: Rules) -> bool {
        let is_sure = |spot| self.get(spot) == Mark::Sure;
        let is_place_taken = rules.digits().any(|digit| is_sure(Spot { digit, ..spot }));
        if is_place_taken {
            return true;
        }
        let placed = (0..rules.length()).filter(|&place| is_sure(Spot { place, ..spot })).count();
        if !rules.repeats() {
            return placed > 0;
        }
        self.amount(spot.digit).most.is_some_and(|most| placed >= most.get().into())
    }

    /// For each digit of a guess, whether it has nothing more to tell: it is out or, once all the
    /// digits are known and only their order is left, it can't be exact.
    pub fn spent(&self, guess: &[Digit], rules: Rules) -> Vec<bool> {
        let is_order_left = self.knows_the_digits(rules);
        let is_spent = |(place, &digit)| {
            let spot = Spot { digit, place };
            let is_inexact = match self.get(spot) {
                Mark::Open => self.is_crowded_out(spot, rules),
                mark => mark == Mark::RuledOut,
            };
            self.rules_out(digit, rules) || (is_order_left && is_inexact)
        };
        guess.iter().enumerate().map(is_spent).collect()
    }

    fn knows_the_digits(&self, rules: Rules) -> bool {
        let noted_in: usize = self.amounts.iter().map(|amount| usize::from(amount.least)).sum();
        let left = rules.digits().filter(|digit| !self.rules_out(*digit, rules)).count();
        noted_in == rules.length() || (left == rules.length() && !rules.repeats())
    }

    /// Whether the digit is ruled out everywhere.
    pub fn rules_out(&self, digit: Digit, rules: Rules) -> bool {
        self.by_digit[digit.value()][..rules.length()].iter().all(|mark| *mark == Mark::RuledOut)
    }
}
