//! Puzzles and lessons in and out of their tables. A puzzle is kept by its clues.

use rusqlite::{Row, named_params};

use super::columns::{
    clues_text, code, elapsed, next_touch, notes_text, parse_clues, parse_notes, parse_rules,
    rules_text,
};
use super::rows::{Shape, sound, stored_copy};
use super::{BadRow, Store, Trouble};
use crate::modes::lesson::{Course, Lesson};
use crate::modes::puzzle::{Attempt, Ending, Origin};
use crate::named::Named;
use crate::stats::PuzzleResult;

pub(super) const ATTEMPT: Shape<Attempt> = Shape { read: attempt, name: BadRow::Puzzle };

impl Store {
    pub(super) fn save_puzzle(&mut self, attempt: &Attempt) -> Result<Attempt, Trouble> {
        let now = self.clock.now().timestamp().as_second();
        self.write(|connection| {
            let stored = stored_copy(
                connection,
                "SELECT * FROM puzzles WHERE ticket = ?",
                [attempt.ticket],
                ATTEMPT,
            )?;
            let mut merged = stored.unwrap_or_else(|| attempt.clone());
            merged.absorb(attempt);
            connection.execute(
                "INSERT INTO puzzles VALUES (
                    NULL, :ticket, :origin, :rules, :clues, :answer, :solved, :assisted, :notes,
                    :elapsed_ms, :started, :touched)
                 ON CONFLICT DO UPDATE SET
                    answer = :answer, solved = :solved, assisted = :assisted, notes = :notes,
                    elapsed_ms = :elapsed_ms, touched = :touched",
                named_params! {
                    ":ticket": merged.ticket,
                    ":origin": merged.origin.name(),
                    ":rules": rules_text(merged.rules),
                    ":clues": clues_text(&merged.clues),
                    ":answer": merged.ending.map(|ending| ending.answer.to_string()),
                    ":solved": merged.ending.is_some_and(|ending| ending.is_solved),
                    ":assisted": merged.is_assisted,
                    ":notes": notes_text(&merged.notes, merged.rules),
                    ":elapsed_ms": merged.elapsed.as_millis() as i64,
                    ":started": now,
                    ":touched": next_touch(connection)?,
                },
            )?;
            Ok(Attempt { notes: merged.notes.stored(), ..merged })
        })
    }

    pub(super) fn puzzle_results(&mut self) -> Result<Vec<PuzzleResult>, Trouble> {
        let read = |row: &Row| {
            let (is_solved, is_assisted) = (row.get(2)?, row.get(3)?);
            Ok(PuzzleResult { origin: origin(row)?, is_solved, is_assisted, time: elapsed(row)? })
        };
        let query = "SELECT number, origin, solved, assisted, elapsed_ms FROM puzzles WHERE answer IS NOT NULL";
        self.read(|file| file.all(query, Shape { read, name: BadRow::Puzzle }))
    }

    pub(super) fn save_lesson(&mut self, lesson: Lesson, solved: usize) -> Result<(), Trouble> {
        let raise = "INSERT INTO lessons VALUES (?1, ?2) ON CONFLICT DO UPDATE SET solved = max(solved, ?2)";
        self.write(|connection| {
            Ok(connection.execute(raise, (lesson.name(), solved as i64)).map(drop)?)
        })
    }

    /// Passes over a lesson that it doesn't know, which a later release may have added.
    pub fn course(&mut self) -> Result<Course, Trouble> {
        self.read(|file| {
            let (mut course, mut query) =
                (Course::default(), file.connection.prepare("SELECT name, solved FROM lessons")?);
            for row in
                query.query_map([], |row| Ok((row.get::<_, String>(0)?, row.get::<_, i64>(1)?)))?
            {
                let (name, solved) = row?;
                if let Some(lesson) = Lesson::from_name(&name) {
                    course.raise(lesson, solved.try_into().unwrap_or(0));
                }
            }
            Ok(course)
        })
    }
}

fn origin(row: &Row) -> rusqlite::Result<Origin> {
    let name = row.get_ref("origin")?.as_str()?;
    sound(Origin::SAVED.into_iter().find(|origin| origin.name() == name))
}

fn attempt(row: &Row) -> rusqlite::Result<Attempt> {
    let text = |name| row.get::<_, String>(name);
    let (rules, is_solved) = (sound(parse_rules(&text("rules")?))?, row.get("solved")?);
    Ok(Attempt {
        ticket: row.get("ticket")?,
        origin: origin(row)?,
        rules,
        clues: sound(parse_clues(&text("clues")?, rules))?,
        ending: code(row, "answer", rules)?.map(|answer| Ending { answer, is_solved }),
        is_assisted: row.get("assisted")?,
        notes: sound(parse_notes(&text("notes")?))?,
        elapsed: elapsed(row)?,
    })
}
