//! Which game, of any kind, was played last.

use super::rows::Shape;
use super::{Reader, Store, Trouble, duels, puzzles, rounds};
use crate::modes::Saved;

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
