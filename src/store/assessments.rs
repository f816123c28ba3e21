//! Keeping the figures of rounds that are judged after they were stored.

use super::{Store, Trouble, figures, rounds};
use crate::modes::round::{Assessment, NumberedRound};

impl Store {
    /// The rounds with these numbers, less any that can't be read.
    pub fn numbered_rounds(&mut self, numbers: &[i64]) -> Result<Vec<NumberedRound>, Trouble> {
        let query = rounds::select("number = ?");
        self.read(|file| {
            let mut rounds = Vec::new();
            for &number in numbers {
                if let Some(game) = file.first(&query, [number], rounds::GAME)? {
                    rounds.push(NumberedRound { number, game });
                }
            }
            Ok(rounds)
        })
    }

    /// Writes figures alone, so the order of saves, which Continue goes by, stays as it is.
    pub fn save_assessments(&mut self, assessments: &[Assessment]) -> Result<(), Trouble> {
        if assessments.is_empty() {
            return Ok(());
        }
        self.write(|connection| {
            for Assessment { number, grade, shortfall } in assessments {
                figures::write(connection, *number, *grade, shortfall)?;
            }
            Ok(())
        })
    }
}
