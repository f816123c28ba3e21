//! Guesses that the clues so far can't tell apart, of which only the lowest need be weighed.

use crate::game::MAX_LENGTH;
use crate::{Code, Digit, Rules};

/// Any subset of the symmetries is safe to use, and all of them can be millions.
const MOST_RELABELLINGS: usize = 720;

/// A shuffle of the places together with a renaming of the digits. Scores survive it.
#[derive(Clone, Copy)]
pub struct Relabelling {
    /// Which place each place takes its digit from.
    pub sources: [usize; MAX_LENGTH],
    pub names: [Digit; 10],
}

impl Relabelling {
    pub fn identity() -> Self {
        Self {
            sources: std::array::from_fn(|place| place),
            names: std::array::from_fn(|digit| Digit(digit as u8)),
        }
    }

    pub fn inverse(&self) -> Self {
        let mut inverse = Self::identity();
        (0..MAX_LENGTH).for_each(|place| inverse.sources[self.sources[place]] = place);
        (0..10).for_each(|digit| inverse.names[self.names[digit].value()] = Digit(digit as u8));
        inverse
    }

    pub fn apply(&self, code: &Code) -> Code {
        let digits = code.digits();
        Code::from_fn(digits.len(), |place| self.names[digits[self.sources[place]].value()])
    }
}

/// A set of digits, a bit each.
fn digit_set(digits: impl IntoIterator<Item = Digit>) -> u16 {
    digits.into_iter().fold(0, |set, digit| set | 1 << digit.0)
}

fn digits_in(codes: &[Code]) -> u16 {
    digit_set(codes.iter().flat_map(|code| code.digits().iter().copied()))
}

pub struct Symmetry {
    /// Those that leave every earlier guess as it is.
    relabellings: Vec<Relabelling>,
    /// Digits that no guess has used: interchangeable.
    unplayed: u16,
    /// Digits that no secret has: interchangeable too.
    absent: u16,
    repeats: bool,
}

impl Symmetry {
    pub fn new(rules: Rules, guesses: &[Code], secrets: &[Code]) -> Self {
        // A banned leading zero makes both the digit 0 and the first place unlike the others.
        let movable = digit_set(rules.digits()) & !u16::from(!rules.leading_zero());
        let absent = movable & !digits_in(secrets);
        let unplayed = movable & !absent & !digits_in(guesses);
        let mut finder = Finder { rules, guesses, found: Vec::new() };
        finder.extend(0, Relabelling::identity(), u16::from(!rules.leading_zero()));
        Self { relabellings: finder.found, unplayed, absent, repeats: rules.repeats() }
    }

    /// False only if a lower guess splits the secrets the same way.
    pub fn is_lowest(&self, guess: &Code) -> bool {
        !self.relabellings.iter().any(|relabelling| self.lowers(relabelling, guess.digits()))
    }

    /// Whether the guess gets lower if it is relabelled, and its interchangeable digits then take
    /// the lowest names in order of appearance.
    ///
    /// After 0123, say, the relabelling may swap the first two places and the names 0 and 1. That
    /// turns 8052 into 1852. The unplayed 8 and 5 then become 4 and 5, giving 1452, which is lower.
    /// Digits are made from the left, so the first that differs from the guess's decides.
    fn lowers(&self, relabelling: &Relabelling, guess: &[Digit]) -> bool {
        let (mut unplayed, mut absent) = (self.unplayed, self.absent);
        let mut names = [None; 10];
        for (source, was) in relabelling.sources.iter().zip(guess) {
            let digit = relabelling.names[guess[*source].value()];
            let mut rename = |spare: &mut u16, is_spent: bool| {
                *names[digit.value()].get_or_insert_with(|| {
                    let lowest = spare.trailing_zeros() as u8;
                    *spare &= !(u16::from(is_spent) << lowest);
                    Digit(lowest)
                })
            };
            let now = match 1 << digit.0 {
                bit if bit & self.unplayed != 0 => rename(&mut unplayed, true),
                bit if bit & self.absent != 0 => rename(&mut absent, !self.repeats),
                _ => digit,
            };
            if now != *was {
                return now < *was;
            }
        }
        false
    }
}

/// Backtracks over the places. The first relabelling that it finds is the identity.
struct Finder<'a> {
    rules: Rules,
    guesses: &'a [Code],
    found: Vec<Relabelling>,
}

impl Finder<'_> {
    /// `so_far` is settled before `place`, and for the digits in `named`.
    fn extend(&mut self, place: usize, so_far: Relabelling, named: u16) {
        if place == self.rules.length() {
            return self.found.push(so_far);
        }
        let sources =
            if place == 0 && !self.rules.leading_zero() { 1 } else { self.rules.length() };
        for source in (0..sources).filter(|source| !so_far.sources[..place].contains(source)) {
            let (mut next, mut named) = (so_far, named);
            next.sources[place] = source;
            // Every digit played ends up as the name of one played, so names can't collide.
            let keeps_guesses = self.guesses.iter().all(|guess| {
                let (old, new) = (guess.digits()[source], guess.digits()[place]);
                let was = std::mem::replace(&mut next.names[old.value()], new);
                let is_fresh = named & 1 << old.0 == 0;
                named |= 1 << old.0;
                is_fresh || was == new
            });
            if keeps_guesses && self.found.len() < MOST_RELABELLINGS {
                self.extend(place + 1, next, named);
            }
        }
    }
}
