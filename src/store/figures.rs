//! The figures of a round's verdict, in and out of their columns.

use itertools::Itertools;
use rusqlite::{Connection, Row, named_params};

use super::columns::flag;
use crate::modes::review::{Mistake, MistakeKind, Shortfall};
use crate::setup::named::Named;

/// A guess that tells nothing loses one guess, and a trap in hard mode a few. This is in thousandths.
const MOST_LOST_IN_A_ROW: u32 = 5000;

/// Reads `lost, estimated, mistake, mistakes` from the column `first` on, for a round of this many
/// rows. A figure that makes no sense counts as missing, since it can be worked out again.
pub(super) fn shortfall(row: &Row, first: usize, rows: usize) -> Option<Shortfall> {
    let thousandths: u32 = row.get::<_, Option<u32>>(first).ok()??;
    if thousandths as usize > rows * MOST_LOST_IN_A_ROW as usize {
        return None;
    }
    let is_estimate = flag(row, first + 1).ok()?;
    let habit = match row.get_ref(first + 2).ok()?.as_str_or_null().ok()? {
        Some(name) => Some(MistakeKind::from_name(name)?),
        None => None,
    };
    let words = row.get_ref(first + 3).ok()?.as_str().ok()?.split_whitespace();
    let mistakes = words.map(|word| mistake(word, rows)).collect::<Option<_>>()?;
    Some(Shortfall { thousandths, is_estimate, habit, mistakes })
}

fn mistake(word: &str, rows: usize) -> Option<Mistake> {
    let (row, kind, thousandths) = word.split(':').collect_tuple()?;
    let mistake = Mistake {
        row: row.parse().ok()?,
        kind: MistakeKind::from_name(kind)?,
        thousandths: thousandths.parse().ok()?,
    };
    let is_possible = mistake.row < rows && mistake.thousandths <= MOST_LOST_IN_A_ROW;
    if is_possible { Some(mistake) } else { None }
}

/// Writes the figures of the round with this number.
pub(super) fn write(
    connection: &Connection,
    number: i64,
    grade: Option<u8>,
    shortfall: &Shortfall,
) -> rusqlite::Result<()> {
    let word = |one: &Mistake| format!("{}:{}:{}", one.row, one.kind.name(), one.thousandths);
    connection.execute(
        "UPDATE rounds SET grade = ifnull(:grade, grade), lost = :lost, estimated = :estimated,
             mistake = :mistake, mistakes = :mistakes
         WHERE number = :number",
        named_params! {
            ":number": number,
            ":grade": grade,
            ":lost": shortfall.thousandths,
            ":estimated": shortfall.is_estimate,
            ":mistake": shortfall.habit.map(Named::name),
            ":mistakes": shortfall.mistakes.iter().map(word).join(" "),
        },
    )?;
    Ok(())
}
