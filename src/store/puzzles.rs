//! Puzzles and lessons in and out of their tables. A puzzle is kept by its clues.

use rusqlite::{Connection, Row, named_params};

use super::columns::{
    clues, clues_text, code, elapsed, next_touch, notes, notes_text, rules, rules_text, text,
};
use super::rows::{Shape, sound, stored_copy};
use super::{BadRow, Store, Trouble};
use crate::modes::lesson::{Course, Lesson};
use crate::modes::puzzle::{Attempt, Ending, Origin};
use crate::named::Named;
use crate::stats::PuzzleResult;

pub(super) const ATTEMPT: Shape<Attempt> = Shape { read: attempt, name: BadRow::Puzzle };
const RESULT: Shape<PuzzleResult> = Shape { read: result, name: BadRow::Puzzle };

impl Store {
    pub(super) fn save_puzzle(&mut self, attempt: &Attempt) -> Result<Attempt, Trouble> {
        let now = self.clock.now().timestamp().as_second();
        let same_puzzle = "SELECT * FROM puzzles WHERE ticket = ?";
        self.write(|connection| {
            // The copy in the file may have gone on in another window.
            let stored = stored_copy(connection, same_puzzle, [attempt.ticket], ATTEMPT)?;
            let mut merged = stored.unwrap_or_else(|| attempt.clone());
            merged.absorb(attempt);
            write_attempt(connection, &merged, now)?;
            Ok(Attempt { notes: merged.notes.stored(), ..merged })
        })
    }

    pub(super) fn puzzle_results(&mut self) -> Result<Vec<PuzzleResult>, Trouble> {
        let query = "SELECT number, origin, solved, assisted, elapsed_ms FROM puzzles
            WHERE answer IS NOT NULL";
        self.read(|file| file.all(query, RESULT))
    }

    /// Stores how many of a lesson's tasks are solved. The number never falls.
    pub(super) fn save_lesson(&mut self, lesson: Lesson, solved: usize) -> Result<(), Trouble> {
        let raise = "INSERT INTO lessons VALUES (?1, ?2)
            ON CONFLICT DO UPDATE SET solved = max(solved, ?2)";
        self.write(|connection| {
            connection.execute(raise, (lesson.name(), solved as i64))?;
            Ok(())
        })
    }

    /// The progress in every lesson. An unknown one is passed over: a later release may have added it.
    pub fn course(&mut self) -> Result<Course, Trouble> {
        self.read(|file| {
            let mut course = Course::default();
            let mut query = file.connection.prepare("SELECT name, solved FROM lessons")?;
            let mut rows = query.query([])?;
            while let Some(row) = rows.next()? {
                let solved: i64 = row.get("solved")?;
                if let Some(lesson) = Lesson::from_name(text(row, "name")?) {
                    course.raise(lesson, solved.try_into().unwrap_or(0));
                }
            }
            Ok(course)
        })
    }
}

/// Adds a puzzle's row, or updates the columns that play can change.
fn write_attempt(connection: &Connection, attempt: &Attempt, now: i64) -> rusqlite::Result<()> {
    connection.execute(
        "INSERT INTO puzzles VALUES (
            NULL, :ticket, :origin, :rules, :clues, :answer, :solved, :assisted, :notes,
            :elapsed_ms, :started, :touched)
         ON CONFLICT DO UPDATE SET
            answer = :answer, solved = :solved, assisted = :assisted, notes = :notes,
            elapsed_ms = :elapsed_ms, touched = :touched",
        named_params! {
            ":ticket": attempt.ticket,
            ":origin": attempt.origin.name(),
            ":rules": rules_text(attempt.rules),
            ":clues": clues_text(&attempt.clues),
            ":answer": attempt.ending.map(|ending| ending.answer.to_string()),
            ":solved": attempt.ending.is_some_and(|ending| ending.is_solved),
            ":assisted": attempt.is_assisted,
            ":notes": notes_text(&attempt.notes, attempt.rules),
            ":elapsed_ms": attempt.elapsed.as_millis() as i64,
            ":started": now,
            ":touched": next_touch(connection)?,
        },
    )?;
    Ok(())
}

fn origin(row: &Row) -> rusqlite::Result<Origin> {
    let name = text(row, "origin")?;
    sound(Origin::SAVED.into_iter().find(|origin| origin.name() == name))
}

fn result(row: &Row) -> rusqlite::Result<PuzzleResult> {
    Ok(PuzzleResult {
        origin: origin(row)?,
        is_solved: row.get("solved")?,
        is_assisted: row.get("assisted")?,
        time: elapsed(row)?,
    })
}

fn attempt(row: &Row) -> rusqlite::Result<Attempt> {
    let rules = rules(row)?;
    let is_solved = row.get("solved")?;
    Ok(Attempt {
        ticket: row.get("ticket")?,
        origin: origin(row)?,
        rules,
        clues: clues(row, "clues", rules)?,
        ending: code(row, "answer", rules)?.map(|answer| Ending { answer, is_solved }),
        is_assisted: row.get("assisted")?,
        notes: notes(row, "notes")?,
        elapsed: elapsed(row)?,
    })
}
