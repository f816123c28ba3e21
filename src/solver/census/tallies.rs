//! Whether two halves have between them the digits that the clues ask for.

use super::halves::{Numbering, Side, Tally, tally_base};
use super::pairing::Pairing;
use crate::solver::{Cancel, SolveError};
use crate::{Clue, Rules};

/// A whole code's copies of five digits.
#[derive(Clone, Copy)]
struct Sum {
    number: usize,
    copies: [u8; 5],
}

pub struct TallyTest {
    /// For digits 0-4 and for 5-9: by left and right tally, the label of their sum.
    labels: [Vec<[u16; 256]>; 2],
}

impl TallyTest {
    pub fn new(
        rules: Rules,
        clues: &[Clue],
        left: &Side,
        right: &Side,
        cancel: &Cancel,
    ) -> Result<Self, SolveError> {
        let base = tally_base(rules);
        let mut numbering = Numbering::new(base);
        let mut numbers = vec![[0; 256]; left.tallies.values.len()];
        for (row, on_left) in numbers.iter_mut().zip(&left.tallies.values) {
            for (number, on_right) in row.iter_mut().zip(&right.tallies.values) {
                *number = numbering.number(on_left + on_right);
            }
        }
        let sums = numbering.values.iter().enumerate().map(|(number, sum)| Sum {
            number,
            copies: std::array::from_fn(|digit| (sum / base.pow(digit as u32) % base) as u8),
        });
        let legal: Vec<_> = sums
            .filter(|sum| rules.repeats() || sum.copies.iter().all(|&copies| copies < 2))
            .collect();

        let mut pairing = Pairing::new(legal.clone(), legal);
        for clue in clues {
            cancel.check()?;
            let mut guessed = [[0; 5]; 2];
            for digit in clue.guess().digits() {
                guessed[digit.value() / 5][digit.value() % 5] += 1;
            }
            let [low, high] = guessed.map(|guessed| {
                move |sum: &Sum| {
                    sum.copies.iter().zip(guessed).map(|(&a, b)| usize::from(a.min(b))).sum()
                }
            });
            pairing.require(
                clue.score().exact().saturating_add(clue.score().misplaced()),
                low,
                high,
            );
        }

        // Sums that were dropped get labels that match nothing.
        let (low, high) = pairing.into_sides();
        let labels = [(low, u16::MAX), (high, u16::MAX - 1)].map(|(kept, dropped)| {
            let mut by_number = vec![dropped; numbering.values.len()];
            for sum in kept {
                by_number[sum.item.number] = sum.label as u16;
            }
            numbers.iter().map(|row| row.map(|number| by_number[usize::from(number)])).collect()
        });
        Ok(Self { labels })
    }

    /// The test for right halves to go with this left one.
    pub fn partners_of(&self, left: Tally) -> impl Fn(Tally) -> bool {
        let (low, high) =
            (&self.labels[0][usize::from(left[0])], &self.labels[1][usize::from(left[1])]);
        move |right| low[usize::from(right[0])] == high[usize::from(right[1])]
    }
}
