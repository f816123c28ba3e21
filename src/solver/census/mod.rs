//! Counts the codes that fit some clues, without listing them.
//!
//! A code is cut into a left and a right half, of at most 100,000 values each. A clue asks two
//! things of it, and both are sums. The exact count is the left half's plus the right half's. The
//! total of exact and misplaced depends only on the digit tallies: those of 0-4 plus those of 5-9.
//! [`pairing`] labels the two sides of such a sum so that equal labels meet every clue. What is
//! left is to multiply the sizes of the runs of halves whose labels agree.

mod halves;
mod pairing;
mod tallies;

use std::collections::BTreeSet;
use std::ops::Range;

use self::halves::{Half, Side, Tally};
use self::pairing::{Labelled, Pairing};
use self::tallies::TallyTest;
use super::{Cancel, SolveError};
use crate::game::{Dice, MAX_LENGTH};
use crate::{Clue, Code, Digit, Rules};

/// Halves with one label and one tally, which therefore have the same partners.
#[derive(Clone, Copy)]
struct Run {
    tally: Tally,
    start: u32,
    size: u32,
}

/// A left run that has partners.
struct Match {
    run: Run,
    /// The right runs with its label.
    rights: Range<usize>,
    /// The codes of this match and all before it.
    codes_so_far: u64,
}

pub struct Census {
    length: usize,
    left: Vec<Labelled<Half>>,
    right: Vec<Labelled<Half>>,
    right_runs: Vec<Run>,
    matches: Vec<Match>,
    test: TallyTest,
    /// For each place, a bit for each digit that some code has there.
    digits_at: [u16; MAX_LENGTH],
}

impl Census {
    pub fn take(rules: Rules, clues: &[Clue], cancel: &Cancel) -> Result<Self, SolveError> {
        let (length, middle) = (rules.length(), rules.length() / 2);
        let (left, right) = (Side::new(rules, 0..middle), Side::new(rules, middle..length));
        let test = TallyTest::new(rules, clues, &left, &right, cancel)?;

        let mut pairing = Pairing::new(left.halves, right.halves);
        for clue in clues {
            cancel.check()?;
            let guess = clue.guess();
            let (on_left, on_right) = guess.digits().split_at(middle);
            pairing.require(
                clue.score().exact(),
                halves::exact_counter(on_left),
                halves::exact_counter(on_right),
            );
        }
        let (mut left, mut right) = pairing.into_sides();
        for side in [&mut left, &mut right] {
            side.sort_unstable_by_key(|half| u64::from(half.label) << 36 | half.item.sort_key());
        }

        let (right_runs, matches, digits_at) = (Vec::new(), Vec::new(), [0; MAX_LENGTH]);
        let mut census = Self { length, left, right, right_runs, matches, test, digits_at };
        census.join(cancel)?;
        Ok(census)
    }

    fn join(&mut self, cancel: &Cancel) -> Result<(), SolveError> {
        self.right_runs = runs(&self.right).collect();
        let mut partnered = vec![false; self.right_runs.len()];
        let (mut rights, mut label) = (0..0, None);
        let mut codes_so_far = 0;
        for run in runs(&self.left) {
            let own = self.left[run.start as usize].label;
            if label.replace(own) != Some(own) {
                cancel.check()?;
                // Every label is on both sides, so the next right runs have this one.
                let later = self.right_runs[rights.end..].iter();
                let count =
                    later.take_while(|run| self.right[run.start as usize].label == own).count();
                rights = rights.end..rights.end + count;
            }
            let fits = self.test.partners_of(run.tally);
            let mut partners = 0;
            for (other, partnered) in
                self.right_runs[rights.clone()].iter().zip(&mut partnered[rights.clone()])
            {
                let is_partner = fits(other.tally);
                partners += other.size * u32::from(is_partner);
                *partnered |= is_partner;
            }
            if partners > 0 {
                codes_so_far += u64::from(run.size) * u64::from(partners);
                self.matches.push(Match { run, rights: rights.clone(), codes_so_far });
            }
        }

        let (on_left, on_right) = self.digits_at[..self.length].split_at_mut(self.length / 2);
        for found in &self.matches {
            note_digits(&self.left, found.run, on_left);
        }
        for (run, _) in self.right_runs.iter().zip(partnered).filter(|(_, partnered)| *partnered) {
            note_digits(&self.right, *run, on_right);
        }
        Ok(())
    }

    pub fn count(&self) -> u64 {
        self.matches.last().map_or(0, |last| last.codes_so_far)
    }

    pub fn allows(&self, place: usize, digit: Digit) -> bool {
        self.digits_at.get(place).is_some_and(|digits| digits & 1 << digit.0 != 0)
    }

    /// Up to `most` different codes, uniformly drawn, in rising order.
    pub fn sample(&self, most: usize, dice: &mut Dice) -> Vec<Code> {
        let count = self.count();
        let mut codes: Vec<_> = if count <= most as u64 {
            (0..count).filter_map(|index| self.nth(index)).collect()
        } else {
            // Floyd's algorithm.
            let mut chosen = BTreeSet::new();
            for last in count - most as u64..count {
                if !chosen.insert(dice.below(last + 1)) {
                    chosen.insert(last);
                }
            }
            chosen.into_iter().filter_map(|index| self.nth(index)).collect()
        };
        codes.sort_unstable();
        codes
    }

    /// The codes in an order of this module's own.
    pub fn nth(&self, index: u64) -> Option<Code> {
        let found =
            self.matches.get(self.matches.partition_point(|found| found.codes_so_far <= index))?;
        let (from_end, size) = (found.codes_so_far - 1 - index, u64::from(found.run.size));
        let left = self.left[found.run.start as usize + (from_end % size) as usize].item;

        let fits = self.test.partners_of(found.run.tally);
        let mut skip = (from_end / size) as u32;
        for run in &self.right_runs[found.rights.clone()] {
            let partners = run.size * u32::from(fits(run.tally));
            if skip < partners {
                let (right, middle) =
                    (self.right[(run.start + skip) as usize].item, self.length / 2);
                let digit = |place| {
                    if place < middle { left.digit(place) } else { right.digit(place - middle) }
                };
                return Some(Code::from_fn(self.length, digit));
            }
            skip -= partners;
        }
        None
    }
}

fn runs(halves: &[Labelled<Half>]) -> impl Iterator<Item = Run> {
    let mut start = 0;
    halves.chunk_by(|a, b| a.label == b.label && a.item.tally == b.item.tally).map(move |alike| {
        let run = Run { tally: alike[0].item.tally, start, size: alike.len() as u32 };
        start += run.size;
        run
    })
}

fn note_digits(halves: &[Labelled<Half>], run: Run, digits_at: &mut [u16]) {
    for half in &halves[run.start as usize..][..run.size as usize] {
        for (place, digits) in digits_at.iter_mut().enumerate() {
            *digits |= 1 << half.item.digit(place).0;
        }
    }
}
