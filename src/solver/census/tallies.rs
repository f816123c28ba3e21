//! Whether two halves have between them the digits that the clues ask for.

use super::halves::{Halves, Numbering, TallyIds, tally_base};
use super::pairing::{Labelled, Pairing};
use crate::solver::{Cancel, SolveError};
use crate::{Clue, Rules};

/// A whole code's copies of five digits.
#[derive(Clone, Copy)]
struct Sum {
    number: usize,
    copies: [u8; 5],
}

impl Sum {
    fn unpack(number: usize, tally: u32, base: u32) -> Self {
        let copies = std::array::from_fn(|digit| (tally / base.pow(digit as u32) % base) as u8);
        Self { number, copies }
    }

    fn has_repeat(&self) -> bool {
        self.copies.iter().any(|&copies| copies > 1)
    }

    /// How many digits it shares with a guess that has these copies of the same five.
    fn shared_with(&self, guessed: [u8; 5]) -> usize {
        self.copies.iter().zip(guessed).map(|(&own, other)| usize::from(own.min(other))).sum()
    }
}

/// Tells whether a left and a right half together meet every clue's total of exact and misplaced.
pub struct TallyTest {
    /// For digits 0-4 and for 5-9: by left and right tally, the label of their sum.
    labels: [Vec<[u16; 256]>; 2],
}

impl TallyTest {
    pub fn new(
        rules: Rules,
        clues: &[Clue],
        left: &Halves,
        right: &Halves,
        cancel: &Cancel,
    ) -> Result<Self, SolveError> {
        let base = tally_base(rules);
        let mut numbering = Numbering::new(base);
        // For each left and each right tally, this is the number of their sum.
        let mut numbers = vec![[0; 256]; left.tallies.values.len()];
        for (row, on_left) in numbers.iter_mut().zip(&left.tallies.values) {
            for (number, on_right) in row.iter_mut().zip(&right.tallies.values) {
                *number = numbering.number(on_left + on_right);
            }
        }
        let mut legal = Vec::with_capacity(numbering.values.len());
        for (number, &tally) in numbering.values.iter().enumerate() {
            let sum = Sum::unpack(number, tally, base);
            if rules.repeats() || !sum.has_repeat() {
                legal.push(sum);
            }
        }

        // The two sides of this pairing are the digits 0-4 and 5-9, not the halves.
        let mut pairing = Pairing::new(&legal, &legal);
        for clue in clues {
            cancel.check()?;
            let mut guessed = [[0; 5]; 2];
            for digit in clue.guess().digits() {
                guessed[digit.value() / 5][digit.value() % 5] += 1;
            }
            let [low, high] = guessed;
            let total = clue.score().exact().saturating_add(clue.score().misplaced());
            pairing.require(total, |sum| sum.shared_with(low), |sum| sum.shared_with(high));
        }

        // Sums that were dropped get labels that match nothing.
        let (low, high) = pairing.into_sides();
        let label_table = |kept: Vec<Labelled<Sum>>, dropped: u16| {
            let mut by_number = vec![dropped; numbering.values.len()];
            for sum in kept {
                by_number[sum.item.number] = sum.label as u16;
            }
            numbers.iter().map(|row| row.map(|number| by_number[usize::from(number)])).collect()
        };
        Ok(Self { labels: [label_table(low, u16::MAX), label_table(high, u16::MAX - 1)] })
    }

    /// The test for right halves to go with this left one.
    pub fn partners_of(&self, left: TallyIds) -> impl Fn(TallyIds) -> bool {
        let low = &self.labels[0][usize::from(left[0])];
        let high = &self.labels[1][usize::from(left[1])];
        move |right| low[usize::from(right[0])] == high[usize::from(right[1])]
    }
}
