//! Which game, of any kind, was played last.

use rusqlite::Connection;

use super::rows::Shape;
use super::{Reader, Store, Trouble, duels, puzzles, rounds};
use crate::modes::Saved;

/// The mark for a game that is being saved: above that of every unfinished one.
pub(super) fn next_touch(connection: &Connection) -> rusqlite::Result<i64> {
    let query = "SELECT 1 + ifnull(max(touched), 0) FROM (
        SELECT max(touched) AS touched FROM rounds WHERE status = 'playing'
        UNION ALL SELECT max(touched) FROM puzzles WHERE answer IS NULL
        UNION ALL SELECT max(touched) FROM duels WHERE result IS NULL)";
    connection.query_row(query, [], |row| row.get(0))
}

impl Store {
    pub fn unfinished(&mut self) -> Result<Option<Saved>, Trouble> {
        self.read(|file| {
            let found = [
                latest(file, &rounds::select("status = 'playing'"), rounds::GAME, Saved::Round)?,
                latest(
                    file,
                    "SELECT * FROM puzzles WHERE answer IS NULL",
                    puzzles::ATTEMPT,
                    Saved::Puzzle,
                )?,
                latest(file, "SELECT * FROM duels WHERE result IS NULL", duels::DUEL, Saved::Duel)?,
            ];
            Ok(found
                .into_iter()
                .flatten()
                .max_by_key(|(touched, _)| *touched)
                .map(|(_, saved)| saved))
        })
    }
}

fn latest<T>(
    file: &mut Reader,
    query: &str,
    shape: Shape<T>,
    saved: fn(Box<T>) -> Saved,
) -> rusqlite::Result<Option<(i64, Saved)>> {
    let read = |row: &rusqlite::Row| Ok((row.get("touched")?, saved(Box::new((shape.read)(row)?))));
    Ok(file.up_to(1, &format!("{query} ORDER BY touched DESC"), [], read, shape.name)?.pop())
}
