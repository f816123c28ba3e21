//! Keeping the figures of rounds that are judged after they were stored.

use rusqlite::{Connection, named_params};

use super::{Store, Trouble, rounds};
use crate::modes::round::{Assessment, NumberedRound};
use crate::setup::named::Named;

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
            for assessment in assessments {
                write_assessment(connection, assessment)?;
            }
            Ok(())
        })
    }
}

fn write_assessment(connection: &Connection, assessment: &Assessment) -> rusqlite::Result<()> {
    let shortfall = assessment.shortfall;
    connection.execute(
        "UPDATE rounds SET
             grade = :grade, lost = :lost, estimated = :estimated, mistake = :mistake
         WHERE number = :number",
        named_params! {
            ":number": assessment.number,
            ":grade": assessment.grade,
            ":lost": shortfall.thousandths,
            ":estimated": shortfall.is_estimate,
            ":mistake": shortfall.mistake.map(Named::name),
        },
    )?;
    Ok(())
}
