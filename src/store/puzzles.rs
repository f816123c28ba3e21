//! Puzzles in and out of their table. A puzzle is kept by its clues.

use jiff::ZonedDateTime;
use rusqlite::{Connection, Row, named_params};

use super::columns::{
    clues, clues_text, code, elapsed, flag, next_number, next_touch, notes, notes_text, rules,
    rules_text, start_time, text,
};
use super::rows::{Shape, require, sound, stored_copy};
use super::{BadRow, Cause, Store, Trouble};
use crate::modes::puzzle::{Attempt, Ending, Origin};
use crate::setup::codes::right_digits;
use crate::stats::PuzzleSummary;

pub(super) const ATTEMPT: Shape<Attempt> = Shape { read: attempt, name: BadRow::Puzzle };
const SUMMARY: Shape<PuzzleSummary> = Shape { read: summary, name: BadRow::Puzzle };

impl Store {
    pub fn puzzle(&mut self, number: i64) -> Result<Option<Attempt>, Trouble> {
        self.read(|file| file.first("SELECT * FROM puzzles WHERE number = ?", [number], ATTEMPT))
    }

    /// A summary of every puzzle, oldest first.
    pub(super) fn past_puzzles(&mut self) -> Result<Vec<PuzzleSummary>, Trouble> {
        self.read(|file| file.all("SELECT * FROM puzzles ORDER BY number", SUMMARY))
    }
}

pub(super) fn stored(connection: &Connection, attempt: &Attempt) -> Result<Option<Attempt>, Cause> {
    stored_copy(connection, "SELECT * FROM puzzles WHERE ticket = ?", [attempt.ticket], ATTEMPT)
}

/// Adds a puzzle's row, or updates the columns that play can change.
pub(super) fn write(
    connection: &Connection,
    attempt: &Attempt,
    now: &ZonedDateTime,
) -> rusqlite::Result<()> {
    connection.execute(
        "INSERT INTO puzzles VALUES (
            :number, :ticket, :origin, :rules, :clues, :answer, :solved, :assisted, :notes,
            :elapsed_ms, :started, :touched, :second_try, :utc_offset)
         ON CONFLICT DO UPDATE SET
            answer = :answer, solved = :solved, assisted = :assisted, notes = :notes,
            elapsed_ms = :elapsed_ms, touched = :touched, second_try = :second_try",
        named_params! {
            ":number": next_number(connection, "puzzles")?,
            ":ticket": attempt.ticket,
            ":origin": attempt.origin.name(),
            ":rules": rules_text(attempt.rules),
            ":clues": clues_text(&attempt.clues),
            ":answer": attempt.ending.map(|ending| ending.answer.to_string()),
            ":solved": attempt.ending.is_some_and(|ending| ending.is_solved),
            ":assisted": attempt.is_assisted,
            ":notes": notes_text(&attempt.notes, attempt.rules),
            ":elapsed_ms": attempt.elapsed.as_millis() as i64,
            ":started": now.timestamp().as_second(),
            ":utc_offset": now.offset().seconds(),
            ":second_try": attempt.is_second_try,
            ":touched": next_touch(connection)?,
        },
    )?;
    Ok(())
}

fn origin(row: &Row) -> rusqlite::Result<Origin> {
    let name = text(row, "origin")?;
    sound(Origin::SAVED.into_iter().find(|origin| origin.name() == name))
}

fn summary(row: &Row) -> rusqlite::Result<PuzzleSummary> {
    Ok(PuzzleSummary {
        attempt: Box::new(attempt(row)?),
        number: row.get("number")?,
        started: start_time(row, "started", "utc_offset")?,
    })
}

fn attempt(row: &Row) -> rusqlite::Result<Attempt> {
    let rules = rules(row)?;
    let clues = clues(row, "clues", rules)?;
    let is_solved = flag(row, "solved")?;
    let answer = code(row, "answer", rules)?;
    require(answer.is_some() || !is_solved)?;
    for clue in &clues {
        require(right_digits(clue.score()) <= rules.length())?;
        require(answer.is_none_or(|answer| clue.fits(&answer)))?;
    }
    start_time(row, "started", "utc_offset")?;
    Ok(Attempt {
        ticket: row.get("ticket")?,
        origin: origin(row)?,
        rules,
        clues,
        ending: answer.map(|answer| Ending { answer, is_solved }),
        is_assisted: flag(row, "assisted")?,
        is_second_try: flag(row, "second_try")?,
        notes: notes(row, "notes")?,
        elapsed: elapsed(row)?,
    })
}
