//! The player's own grid of what each digit can and can't be.

use bulls_and_cows::{Digit, Rules};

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

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    /// `None` where nothing was ever written, as against written and erased.
    by_digit: [[Option<Mark>; 10]; 10],
}

impl Notes {
    pub fn get(&self, spot: Spot) -> Mark {
        self.by_digit[spot.digit.value()][spot.place].unwrap_or_default()
    }

    /// A place holds one digit, so a sure mark takes over from any other there.
    pub fn set(&mut self, spot: Spot, mark: Mark) {
        for row in &mut self.by_digit {
            if mark == Mark::Sure && row[spot.place] == Some(Mark::Sure) {
                row[spot.place] = Some(Mark::Open);
            }
        }
        self.by_digit[spot.digit.value()][spot.place] = Some(mark);
    }

    /// Writes all that `other` has written over these notes.
    pub fn absorb(&mut self, other: &Self) {
        for (own, theirs) in self.by_digit.iter_mut().flatten().zip(other.by_digit.as_flattened()) {
            *own = theirs.or(*own);
        }
    }

    pub fn toggle(&mut self, spot: Spot, mark: Mark) {
        self.set(spot, if self.get(spot) == mark { Mark::Open } else { mark });
    }

    pub fn cycle(&mut self, spot: Spot) {
        let next = match self.get(spot) {
            Mark::Open => Mark::RuledOut,
            Mark::RuledOut => Mark::Sure,
            Mark::Sure => Mark::Open,
        };
        self.set(spot, next);
    }

    /// Rules a digit out at every place, or takes that back.
    pub fn toggle_digit(&mut self, digit: Digit, rules: Rules) {
        let mark = if self.rules_out(digit, rules) { Mark::Open } else { Mark::RuledOut };
        self.by_digit[digit.value()][..rules.length()].fill(Some(mark));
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
        self.by_digit[digit.value()][..rules.length()]
            .iter()
            .all(|mark| *mark == Some(Mark::RuledOut))
    }
}
