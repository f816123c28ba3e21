//! The player's own grid of what each digit can and can't be.

use std::num::NonZeroU8;

use bulls_and_cows::{Board, Digit, Rules};

use crate::reason::{Copies, CopyRange, Facts, Spots};

/// The grid has room for every digit, and for the longest code.
const DIGITS: usize = 10;
const PLACES: usize = 10;
/// This many of the latest edits can be undone.
const MOST_UNDONE: usize = 200;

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

/// What a player does to their notes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoteEdit {
    Set(Spot, Mark),
    /// Sets a mark, or erases it if it is there already.
    Toggle(Spot, Mark),
    /// Takes a spot from open to ruled out, to sure, and back.
    Cycle(Spot),
    /// Rules a digit out at every place, or takes that back.
    ToggleDigit(Digit),
    /// Marks a digit as in the code, place unknown, or takes that back.
    TogglePresent(Digit),
    /// Takes a digit from unmarked to out, to in, and back.
    CycleDigit(Digit),
    SetDigit(Digit, Presence),
    /// Marks a digit as in the code at least twice.
    SetTwice(Digit),
    /// The same, or takes it back to at least once.
    ToggleTwice(Digit),
    /// Takes back the latest edit, or what a hint wrote.
    Undo,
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

/// One mark or amount that an edit has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum NoteChange {
    Mark { spot: Spot, before: Mark, after: Mark },
    Amount { digit: Digit, before: Amount, after: Amount },
}

/// A mark for each spot and an amount for each digit. They may be wrong.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    by_digit: [[Mark; PLACES]; DIGITS],
    amounts: [Amount; DIGITS],
    /// The marks made or erased since the notes were last stored. Only these go over another
    /// window's.
    is_fresh: [[bool; PLACES]; DIGITS],
    is_amount_fresh: [bool; DIGITS],
    /// What each of this window's edits changed, oldest first. It outlasts a save, but is not
    /// in the file.
    edits: Vec<Vec<NoteChange>>,
}

impl Notes {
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
        self.is_fresh[spot.digit.value()][spot.place] = true;
    }

    pub fn amount(&self, digit: Digit) -> Amount {
        self.amounts[digit.value()]
    }

    pub fn set_amount(&mut self, digit: Digit, amount: Amount) {
        if self.amount(digit) != amount {
            self.amounts[digit.value()] = amount;
            self.is_amount_fresh[digit.value()] = true;
        }
    }

    /// The notes as they are shown. With bookkeeping, open cells are crossed out where a row with
    /// nothing right, or nothing exact, rules them out. Those marks are never stored.
    pub fn shown(&self, board: &Board, has_bookkeeping: bool) -> Self {
        let mut shown = self.clone();
        if !has_bookkeeping {
            return shown;
        }
        for clue in board.clues().iter().filter(|clue| clue.score().exact() == 0) {
            let is_nothing_right = clue.score().misplaced() == 0;
            for (place, digit) in clue.guess().digits().iter().enumerate() {
                let places =
                    if is_nothing_right { 0..board.rules().length() } else { place..place + 1 };
                for mark in &mut shown.by_digit[digit.value()][places] {
                    if *mark == Mark::Open {
                        *mark = Mark::RuledOut;
                    }
                }
            }
        }
        shown
    }

    /// The same marks, with none of them fresh.
    pub fn stored(self) -> Self {
        Self {
            by_digit: self.by_digit,
            amounts: self.amounts,
            edits: self.edits,
            ..Self::default()
        }
    }

    /// Whether nothing is written, and nothing waits to be stored.
    pub fn is_blank(&self) -> bool {
        *self == Self::default()
    }

    /// Writes the fresh marks of `other` over these notes, and takes over its edits to undo.
    pub fn absorb(&mut self, other: &Self) {
        self.edits.clone_from(&other.edits);
        for digit in Rules::CLASSIC.digits() {
            for place in 0..PLACES {
                if other.is_fresh[digit.value()][place] {
                    let spot = Spot { digit, place };
                    self.set(spot, other.get(spot));
                }
            }
            if other.is_amount_fresh[digit.value()] {
                self.set_amount(digit, other.amount(digit));
            }
        }
    }

    pub fn edit(&mut self, edit: NoteEdit, rules: Rules) {
        let before = self.without_edits();
        match edit {
            NoteEdit::Undo => return self.undo(),
            NoteEdit::Set(spot, mark) => self.set(spot, mark),
            NoteEdit::Toggle(spot, mark) => self.toggle(spot, mark),
            NoteEdit::Cycle(spot) => self.cycle(spot),
            NoteEdit::SetDigit(digit, presence) => self.set_presence(digit, presence, rules),
            NoteEdit::ToggleDigit(digit) => self.toggle_presence(digit, Presence::Out, rules),
            NoteEdit::TogglePresent(digit) => self.toggle_presence(digit, Presence::In, rules),
            NoteEdit::CycleDigit(digit) => self.cycle_presence(digit, rules),
            NoteEdit::SetTwice(digit) => self.set_twice(digit, rules),
            NoteEdit::ToggleTwice(digit) => self.toggle_twice(digit, rules),
        }
        self.remember_edit(&before);
    }

    fn without_edits(&self) -> Self {
        Self { edits: Vec::new(), ..*self }
    }

    /// Keeps all that differs from `earlier` as one edit to undo.
    fn remember_edit(&mut self, earlier: &Self) {
        let mut changes = Vec::new();
        for digit in Rules::CLASSIC.digits() {
            for place in 0..PLACES {
                let spot = Spot { digit, place };
                let before = earlier.get(spot);
                let after = self.get(spot);
                if before != after {
                    changes.push(NoteChange::Mark { spot, before, after });
                }
            }
            let before = earlier.amount(digit);
            let after = self.amount(digit);
            if before != after {
                changes.push(NoteChange::Amount { digit, before, after });
            }
        }
        if changes.is_empty() {
            return;
        }
        if self.edits.len() == MOST_UNDONE {
            self.edits.remove(0);
        }
        self.edits.push(changes);
    }

    pub fn can_undo(&self) -> bool {
        !self.edits.is_empty()
    }

    /// What another window has changed since the edit stays as it is.
    fn undo(&mut self) {
        let mut changes = self.edits.pop().unwrap_or_default();
        changes.retain(|change| self.still_shows(*change));
        for change in changes {
            match change {
                NoteChange::Mark { spot, before, .. } => self.set(spot, before),
                NoteChange::Amount { digit, before, .. } => self.set_amount(digit, before),
            }
        }
    }

    fn still_shows(&self, change: NoteChange) -> bool {
        match change {
            NoteChange::Mark { spot, after, .. } => self.get(spot) == after,
            NoteChange::Amount { digit, after, .. } => self.amount(digit) == after,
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
        let before = self.without_edits();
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
        self.remember_edit(&before);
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

    /// Whether the digit is ruled out everywhere.
    pub fn rules_out(&self, digit: Digit, rules: Rules) -> bool {
        self.by_digit[digit.value()][..rules.length()].iter().all(|mark| *mark == Mark::RuledOut)
    }
}
