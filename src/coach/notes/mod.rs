//! The player's own grid of what each digit can and can't be, in ink and in pencil.

mod marks;

use bulls_and_cows::{Board, Digit, Rules};

use self::marks::every_spot;
pub use self::marks::{Amount, Mark, Marks, Presence, Spot};
use super::single_rows::SingleRows;
use crate::reason::Facts;

/// This many of the latest edits can be undone.
const MOST_UNDONE: usize = 200;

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
    Trial(TrialEdit),
    /// Takes back the latest edit, or what a hint wrote.
    Undo,
}

/// What a player does with the pencil.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TrialEdit {
    /// The marks that are made from now on are in pencil.
    Begin,
    Drop,
    /// The marks in pencil become ink.
    Keep,
}

/// One thing that an edit has changed.
#[derive(Clone, Debug, PartialEq, Eq)]
enum NoteChange {
    Mark {
        spot: Spot,
        before: Mark,
        after: Mark,
    },
    Amount {
        digit: Digit,
        before: Amount,
        after: Amount,
    },
    /// A trial is one line of thought, so two windows' trials are never mixed.
    Trial {
        before: Option<Box<Marks>>,
        after: Option<Box<Marks>>,
    },
}

impl NoteChange {
    fn reversed(self) -> Self {
        match self {
            Self::Mark { spot, before, after } => Self::Mark { spot, before: after, after: before },
            Self::Amount { digit, before, after } => {
                Self::Amount { digit, before: after, after: before }
            }
            Self::Trial { before, after } => Self::Trial { before: after, after: before },
        }
    }
}

/// What a player has written. Hints read and write only the ink.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    ink: Marks,
    /// The marks in pencil, while a trial is under way.
    trial: Option<Box<Marks>>,
    /// What has changed since the notes were last stored. Only this goes over another window's.
    unsaved: Vec<NoteChange>,
    /// What each of this window's edits changed, oldest first. It outlasts a save, but is not
    /// in the file.
    edits: Vec<Vec<NoteChange>>,
}

impl Notes {
    pub fn new(ink: Marks, trial: Option<Marks>) -> Self {
        Self { ink, trial: trial.map(Box::new), ..Self::default() }
    }

    pub fn ink(&self) -> &Marks {
        &self.ink
    }

    pub fn trial(&self) -> Option<&Marks> {
        self.trial.as_deref()
    }

    /// The ink with the pencil over it.
    pub fn with_trial(&self) -> Marks {
        self.trial().map_or(self.ink, |trial| self.ink.under(trial))
    }

    /// The notes as they are shown. With bookkeeping, what each row shows by itself lies under the
    /// player's own marks. That is never stored.
    pub fn shown(&self, board: &Board, has_bookkeeping: bool) -> Self {
        if !has_bookkeeping {
            return self.clone();
        }
        let rules = board.rules();
        let mut automatic = Marks::default();
        automatic.write(SingleRows::read(rules, board.clues()).facts, rules);
        Self { ink: automatic.under(&self.ink), ..self.clone() }
    }

    /// The same notes, with nothing that waits to be stored.
    pub fn stored(self) -> Self {
        Self { unsaved: Vec::new(), ..self }
    }

    /// Whether nothing is written, and nothing waits to be stored.
    pub fn is_blank(&self) -> bool {
        *self == Self::default()
    }

    /// Makes the unsaved changes of `other` in these notes, and takes over its edits to undo.
    pub fn absorb(&mut self, other: &Self) {
        self.edits.clone_from(&other.edits);
        for change in &other.unsaved {
            self.apply(change.clone());
        }
    }

    pub fn edit(&mut self, edit: NoteEdit, rules: Rules) {
        let mut seen = self.with_trial();
        seen.edit(edit, rules);
        match edit {
            NoteEdit::Undo => self.undo(),
            NoteEdit::Trial(TrialEdit::Begin) => {
                self.change_to(self.ink, Some(self.trial().copied().unwrap_or_default()));
            }
            NoteEdit::Trial(TrialEdit::Drop) => self.change_to(self.ink, None),
            NoteEdit::Trial(TrialEdit::Keep) => self.change_to(seen, None),
            _ if self.trial.is_some() => self.change_to(self.ink, Some(seen.beyond(&self.ink))),
            _ => self.change_to(seen, None),
        }
    }

    /// Writes facts in ink, over any mark there that says otherwise.
    pub fn write(&mut self, facts: Facts, rules: Rules) {
        let mut ink = self.ink;
        ink.write(facts, rules);
        self.change_to(ink, self.trial().copied());
    }

    /// Makes all that differs one edit to undo.
    fn change_to(&mut self, ink: Marks, trial: Option<Marks>) {
        let mut changes = Vec::new();
        for spot in every_spot().filter(|spot| self.ink.get(*spot) != ink.get(*spot)) {
            changes.push(NoteChange::Mark {
                spot,
                before: self.ink.get(spot),
                after: ink.get(spot),
            });
        }
        for digit in Rules::CLASSIC.digits() {
            let before = self.ink.amount(digit);
            let after = ink.amount(digit);
            if before != after {
                changes.push(NoteChange::Amount { digit, before, after });
            }
        }
        if self.trial() != trial.as_ref() {
            changes
                .push(NoteChange::Trial { before: self.trial.clone(), after: trial.map(Box::new) });
        }
        if changes.is_empty() {
            return;
        }
        for change in &changes {
            self.apply(change.clone());
        }
        if self.edits.len() == MOST_UNDONE {
            self.edits.remove(0);
        }
        self.edits.push(changes);
    }

    fn apply(&mut self, change: NoteChange) {
        match &change {
            NoteChange::Mark { spot, after, .. } => self.ink.set(*spot, *after),
            NoteChange::Amount { digit, after, .. } => self.ink.set_amount(*digit, *after),
            NoteChange::Trial { after, .. } => self.trial.clone_from(after),
        }
        self.unsaved.push(change);
    }

    pub fn can_undo(&self) -> bool {
        !self.edits.is_empty()
    }

    /// What another window has changed since the edit stays as it is.
    fn undo(&mut self) {
        let mut changes = self.edits.pop().unwrap_or_default();
        changes.retain(|change| self.still_shows(change));
        for change in changes {
            self.apply(change.reversed());
        }
    }

    fn still_shows(&self, change: &NoteChange) -> bool {
        match change {
            NoteChange::Mark { spot, after, .. } => self.ink.get(*spot) == *after,
            NoteChange::Amount { digit, after, .. } => self.ink.amount(*digit) == *after,
            NoteChange::Trial { after, .. } => self.trial == *after,
        }
    }
}
