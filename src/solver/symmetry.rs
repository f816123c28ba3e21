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
    /// The new name of each digit.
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
        for (place, &source) in self.sources.iter().enumerate() {
            inverse.sources[source] = place;
        }
        for (digit, name) in self.names.iter().enumerate() {
            inverse.names[name.value()] = Digit(digit as u8);
        }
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

/// The ways in which a guess can change and still split the secrets alike.
pub struct Symmetry {
    /// The relabellings that leave every earlier guess as it is.
    relabellings: Vec<Relabelling>,
    /// The digits that no guess has used are interchangeable.
    unplayed: u16,
    /// So are the digits that no secret has.
    absent: u16,
    repeats: bool,
}

impl Symmetry {
    pub fn new(rules: Rules, guesses: &[Code], secrets: &[Code]) -> Self {
        // A banned leading zero makes both the digit 0 and the first place unlike the others.
        let fixed = if rules.leading_zero() { 0 } else { digit_set([Digit(0)]) };
        let movable = digit_set(rules.digits()) & !fixed;
        let absent = movable & !digits_in(secrets);
        let unplayed = movable & !absent & !digits_in(guesses);
        let mut finder = Finder { rules, guesses, found: Vec::new() };
        finder.extend(0, Relabelling::identity(), fixed);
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
        let mut unplayed = self.unplayed;
        let mut absent = self.absent;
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
            let bit = 1 << digit.0;
            let now = if bit & self.unplayed != 0 {
                rename(&mut unplayed, true)
            } else if bit & self.absent != 0 {
                // Where digits may repeat, one absent digit can stand for them all.
                rename(&mut absent, !self.repeats)
            } else {
                digit
            };
            if now != *was {
                return now < *was;
            }
        }
        false
    }
}

/// Finds the relabellings that keep every guess, a place at a time. The first is the identity.
struct Finder<'a> {
    rules: Rules,
    guesses: &'a [Code],
    found: Vec<Relabelling>,
}

impl Finder<'_> {
    /// `so_far` is settled before `place`, and for the digits in `named`.
    fn extend(&mut self, place: usize, so_far: Relabelling, named: u16) {
        if place == self.rules.length() {
            self.found.push(so_far);
            return;
        }
        let is_fixed = place == 0 && !self.rules.leading_zero();
        let sources = if is_fixed { 1 } else { self.rules.length() };
        for source in 0..sources {
            if so_far.sources[..place].contains(&source) {
                continue;
            }
            let mut next = so_far;
            next.sources[place] = source;
            if let Some(named) = self.name_digits(place, &mut next, named)
                && self.found.len() < MOST_RELABELLINGS
            {
                self.extend(place + 1, next, named);
            }
        }
    }

    /// Names digits so that every guess keeps its digit at `place`, and returns all those that
    /// are named by then. `None` if a digit would need two names.
    fn name_digits(&self, place: usize, next: &mut Relabelling, mut named: u16) -> Option<u16> {
        // Every digit played ends up as the name of one played, so names can't collide.
        for guess in self.guesses {
            let old = guess.digits()[next.sources[place]];
            let new = guess.digits()[place];
            let is_named = named & (1 << old.0) != 0;
            if is_named && next.names[old.value()] != new {
                return None;
            }
            next.names[old.value()] = new;
            named |= 1 << old.0;
        }
        Some(named)
    }
}
