//! The player's own grid of what each digit can and can't be.

use bulls_and_cows::{Digit, Rules};
use itertools::iproduct;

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
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    by_digit: [[Mark; 10]; 10],
    /// The marks made or erased since the notes were last stored. Only these go over another
    /// window's.
    is_fresh: [[bool; 10]; 10],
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

    /// The same marks, with none of them fresh.
    pub fn stored(self) -> Self {
        Self { is_fresh: Default::default(), ..self }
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
            NoteEdit::ToggleDigit(digit) => {
                let mark = if self.rules_out(digit, rules) { Mark::Open } else { Mark::RuledOut };
                (0..rules.length()).for_each(|place| self.set(Spot { digit, place }, mark));
            }
        }
    }

    /// Whether the spot is ruled out, by its own mark or by a sure one that leaves it no room.
    pub fn excludes(&self, spot: Spot, rules: Rules) -> bool {
        let same_place = rules.digits().map(|digit| Spot { digit, ..spot });
        let same_digit = (0..rules.length()).map(|place| Spot { place, ..spot });
        let mut rivals = same_place.chain(same_digit.filter(|_| !rules.repeats()));
        match self.get(spot) {
            Mark::Open => rivals.any(|rival| self.get(rival) == Mark::Sure),
            mark => mark == Mark::RuledOut,
        }
    }

    /// Whether the digit is ruled out everywhere.
    pub fn rules_out(&self, digit: Digit, rules: Rules) -> bool {
        self.by_digit[digit.value()][..rules.length()].iter().all(|mark| *mark == Mark::RuledOut)
    }
}
