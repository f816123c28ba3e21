//! The progress in each lesson, in and out of its table.

use rusqlite::{OptionalExtension, Row};

use super::columns::text;
use super::rows::{require, sound};
use super::{BadRow, Cause, Store, Trouble};
use crate::modes::lesson::{Course, Lesson, Reset};
use crate::setup::named::Named;

impl Store {
    /// Stores how many of a lesson's tasks are solved. Playing never lowers the number.
    pub(super) fn save_lesson(&mut self, lesson: Lesson, solved: usize) -> Result<(), Trouble> {
        let same_lesson = "SELECT solved FROM lessons WHERE name = ?";
        let raise = "INSERT INTO lessons VALUES (?1, ?2)
            ON CONFLICT DO UPDATE SET solved = max(solved, ?2)";
        let name = lesson.name();
        self.write(|connection| {
            let stored = connection.query_row(same_lesson, [name], |row| Ok(tasks_solved(row)));
            if let Some(Err(_)) = stored.optional()? {
                return Err(Cause::BadRow(BadRow::Lesson(name.into())));
            }
            connection.execute(raise, (name, solved as i64))?;
            Ok(())
        })
    }

    pub fn reset_lessons(&mut self, reset: Reset) -> Result<(), Trouble> {
        if !self.has_history()? {
            // A write would make a file, only to leave it empty.
            return Ok(());
        }
        self.write(|connection| {
            match reset {
                Reset::One(lesson) => {
                    connection.execute("DELETE FROM lessons WHERE name = ?", [lesson.name()])?
                }
                Reset::All => connection.execute("DELETE FROM lessons", [])?,
            };
            Ok(())
        })
    }

    /// The progress in every lesson. An unknown one is passed over: a later release may have added it.
    pub fn course(&mut self) -> Result<Course, Trouble> {
        let mut course = Course::default();
        let take = |row: &Row| {
            if let Some(lesson) = Lesson::from_name(text(row, "name")?) {
                course.raise(lesson, tasks_solved(row)?);
            }
            Ok(())
        };
        let query = "SELECT name, solved FROM lessons";
        self.read(|file| file.each_named(query, take, BadRow::Lesson))?;
        Ok(course)
    }
}

fn tasks_solved(row: &Row) -> rusqlite::Result<usize> {
    let stored: i64 = row.get("solved")?;
    let solved = sound(usize::try_from(stored).ok())?;
    require(solved <= Lesson::MOST_TASKS)?;
    Ok(solved)
}
