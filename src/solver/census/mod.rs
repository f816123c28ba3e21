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

use self::halves::{Half, Halves, SORT_KEY_BITS, TallyIds};
use self::pairing::{Labelled, Pairing};
use self::tallies::TallyTest;
use super::{Cancel, SolveError};
use crate::game::{Dice, MAX_LENGTH};
use crate::{Clue, Code, Digit, Rules};

/// Every left and every right half. Listing them takes half the time of a census, and no clue
/// changes them, so a solver keeps them.
pub struct BothHalves {
    rules: Rules,
    left: Halves,
    right: Halves,
}

impl BothHalves {
    pub fn new(rules: Rules) -> Self {
        let length = rules.length();
        let middle = length / 2;
        Self {
            rules,
            left: Halves::new(rules, 0..middle),
            right: Halves::new(rules, middle..length),
        }
    }
}

/// Halves with one label and one tally, which therefore have the same partners.
#[derive(Clone, Copy)]
struct Run {
    tally: TallyIds,
    start: u32,
    size: u32,
}

/// A left run that has partners.
struct PairedRun {
    run: Run,
    /// The right runs with its label.
    rights: Range<usize>,
    /// How many codes this run and all before it make.
    codes_so_far: u64,
}

/// The codes that fit some clues, held as runs of halves so that they can be counted and indexed.
pub struct Census {
    length: usize,
    left: Vec<Labelled<Half>>,
    right: Vec<Labelled<Half>>,
    right_runs: Vec<Run>,
    paired: Vec<PairedRun>,
    test: TallyTest,
    /// For each place, a bit for each digit that some code has there.
    digits_at: [u16; MAX_LENGTH],
}

impl Census {
    pub fn take(halves: &BothHalves, clues: &[Clue], cancel: &Cancel) -> Result<Self, SolveError> {
        let BothHalves { rules, left, right } = halves;
        let length = rules.length();
        let middle = length / 2;
        let test = TallyTest::new(*rules, clues, left, right, cancel)?;

        let mut pairing = Pairing::new(&left.all, &right.all);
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
            side.sort_unstable_by_key(|half| {
                u64::from(half.label) << SORT_KEY_BITS | half.item.sort_key()
            });
        }

        let right_runs = runs(&right).collect();
        let mut census = Self {
            length,
            left,
            right,
            right_runs,
            paired: Vec::new(),
            test,
            digits_at: [0; MAX_LENGTH],
        };
        let partnered = census.pair_runs(cancel)?;
        census.note_digits(&partnered);
        Ok(census)
    }

    /// Counts the partners of each left run. Returns, for each right run, whether it has any.
    fn pair_runs(&mut self, cancel: &Cancel) -> Result<Vec<bool>, SolveError> {
        let mut partnered = vec![false; self.right_runs.len()];
        let mut last_label = None;
        let mut rights = 0..0;
        let mut codes_so_far = 0;
        for run in runs(&self.left) {
            let label = self.left[run.start as usize].label;
            if last_label != Some(label) {
                cancel.check()?;
                last_label = Some(label);
                // Every label is on both sides, so the next right runs have this one.
                rights = self.right_runs_from(rights.end, label);
            }
            let fits = self.test.partners_of(run.tally);
            let others = &self.right_runs[rights.clone()];
            let mut partners = 0;
            // This is the census's busiest loop, so it has no branch.
            for (other, partnered) in others.iter().zip(&mut partnered[rights.clone()]) {
                let is_partner = fits(other.tally);
                partners += other.size * u32::from(is_partner);
                *partnered |= is_partner;
            }
            if partners > 0 {
                codes_so_far += u64::from(run.size) * u64::from(partners);
                self.paired.push(PairedRun { run, rights: rights.clone(), codes_so_far });
            }
        }
        Ok(partnered)
    }

    /// The right runs from `first` on that have this label.
    fn right_runs_from(&self, first: usize, label: u32) -> Range<usize> {
        let has_label = |run: &&Run| self.right[run.start as usize].label == label;
        let count = self.right_runs[first..].iter().take_while(has_label).count();
        first..first + count
    }

    /// Notes the digits of every half that is part of some code.
    fn note_digits(&mut self, partnered: &[bool]) {
        let (on_left, on_right) = self.digits_at[..self.length].split_at_mut(self.length / 2);
        for paired in &self.paired {
            note_run(&self.left, paired.run, on_left);
        }
        for (run, &is_partnered) in self.right_runs.iter().zip(partnered) {
            if is_partnered {
                note_run(&self.right, *run, on_right);
            }
        }
    }

    pub fn count(&self) -> u64 {
        self.paired.last().map_or(0, |last| last.codes_so_far)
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
            // Floyd's algorithm draws different indices with one throw each.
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

    /// The code at `index`, in an order of this module's own.
    pub fn nth(&self, index: u64) -> Option<Code> {
        let position = self.paired.partition_point(|paired| paired.codes_so_far <= index);
        let found = self.paired.get(position)?;
        // Within a run's codes, the remainder picks the left half and the quotient the right one.
        let from_end = found.codes_so_far - 1 - index;
        let size = u64::from(found.run.size);
        let left = self.left[found.run.start as usize + (from_end % size) as usize].item;

        let fits = self.test.partners_of(found.run.tally);
        let mut skip = (from_end / size) as u32;
        for run in &self.right_runs[found.rights.clone()] {
            let partners = run.size * u32::from(fits(run.tally));
            if skip < partners {
                let right = self.right[(run.start + skip) as usize].item;
                let middle = self.length / 2;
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

/// Cuts sorted halves into runs.
fn runs(halves: &[Labelled<Half>]) -> impl Iterator<Item = Run> {
    let mut start = 0;
    halves.chunk_by(|a, b| a.label == b.label && a.item.tally == b.item.tally).map(move |alike| {
        let run = Run { tally: alike[0].item.tally, start, size: alike.len() as u32 };
        start += run.size;
        run
    })
}

fn note_run(halves: &[Labelled<Half>], run: Run, digits_at: &mut [u16]) {
    for half in &halves[run.start as usize..][..run.size as usize] {
        for (place, digits) in digits_at.iter_mut().enumerate() {
            *digits |= 1 << half.item.digit(place).0;
        }
    }
}
