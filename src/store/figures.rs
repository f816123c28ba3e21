//! The figures that statistics take from rounds, and keeping those that are worked out later.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;
use rusqlite::{Connection, Row, named_params};

use super::{Store, Trouble};
use crate::modes::round::{Assessment, MistakeKind, NumberedRound, Shortfall};
use crate::named::Named;

/// No round can lose more thousandths than this: a whole guess for each of its rows, and to spare.
const MOST_LOST: u32 = 100_000_000;

impl Store {
    /// The rounds with these numbers, less any that can't be read.
    pub fn numbered_rounds(&mut self, numbers: &[i64]) -> Result<Vec<NumberedRound>, Trouble> {
        let query = super::rounds::select("number = ?");
        self.read(|file| {
            let mut rounds = Vec::new();
            for &number in numbers {
                if let Some(game) = file.first(&query, [number], super::rounds::GAME)? {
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

/// Reads `lost, estimated, mistake` from the column `first` on. A figure that makes no sense counts
/// as missing, since it can be worked out again.
pub(super) fn shortfall(row: &Row, first: usize) -> Option<Shortfall> {
    let thousandths: u32 = row.get::<_, Option<u32>>(first).ok()??;
    if thousandths > MOST_LOST {
        return None;
    }
    let is_estimate = row.get(first + 1).ok()?;
    let mistake = match row.get_ref(first + 2).ok()?.as_str_or_null().ok()? {
        Some(name) => Some(MistakeKind::from_name(name)?),
        None => None,
    };
    Some(Shortfall { thousandths, is_estimate, mistake })
}

/// Reads `started, utc_offset` from the column `first` on, as the player's date then.
pub(super) fn day(row: &Row, first: usize) -> Option<Date> {
    let instant = Timestamp::from_second(row.get(first).ok()?).ok()?;
    let offset = Offset::from_seconds(row.get(first + 1).ok()?).ok()?;
    Some(offset.to_datetime(instant).date())
}
