//! Finding a game of any kind: by its label, or the one that was played last.

use rusqlite::Row;

use super::columns::counted;
use super::rows::Shape;
use super::{Reader, Store, Trouble, duels, helper, puzzles, rounds};
use crate::modes::Saved;
use crate::stats::GameLabel;

/// An unfinished game, with its place in the order of saves.
struct OrderedSave {
    touched: u64,
    game: Saved,
}

impl Store {
    pub fn has_history(&mut self) -> Result<bool, Trouble> {
        let any_row = "SELECT 1 FROM rounds UNION ALL SELECT 1 FROM puzzles
            UNION ALL SELECT 1 FROM duels UNION ALL SELECT 1 FROM lessons";
        self.read(|file| file.connection.prepare(any_row)?.exists([]))
    }

    pub fn game(&mut self, label: GameLabel) -> Result<Option<Saved>, Trouble> {
        Ok(match label {
            GameLabel::Round(number) => self.round(number)?.map(Box::new).map(Saved::Round),
            GameLabel::Duel(number) => self.duel(number)?.map(Box::new).map(Saved::Duel),
            GameLabel::Puzzle(number) => self.puzzle(number)?.map(Box::new).map(Saved::Puzzle),
        })
    }

    /// The unfinished game that was saved last.
    pub fn unfinished(&mut self) -> Result<Option<Saved>, Trouble> {
        let open_rounds = rounds::select("status = 'playing'");
        let open_puzzles = "SELECT * FROM puzzles WHERE answer IS NULL";
        let open_duels = "SELECT * FROM duels WHERE result IS NULL";
        self.read(|file| {
            let round = latest(file, &open_rounds, rounds::GAME, Saved::Round)?;
            let puzzle = latest(file, open_puzzles, puzzles::ATTEMPT, Saved::Puzzle)?;
            let duel = latest(file, open_duels, duels::DUEL, Saved::Duel)?;
            let helped = latest(file, "SELECT * FROM helper", helper::GAME, Saved::Helper)?;
            let found = [round, puzzle, duel, helped].into_iter().flatten();
            let last = found.max_by_key(|found| found.touched);
            Ok(last.map(|last| last.game))
        })
    }
}

/// The game that was saved last, of those that a query finds in one table.
fn latest<T>(
    file: &mut Reader,
    query: &str,
    shape: Shape<T>,
    to_saved: fn(Box<T>) -> Saved,
) -> rusqlite::Result<Option<OrderedSave>> {
    let read = |row: &Row| {
        let game = (shape.read)(row)?;
        Ok(OrderedSave { touched: counted(row, "touched")?, game: to_saved(Box::new(game)) })
    };
    let latest_first = format!("{query} ORDER BY touched DESC");
    let mut found = file.up_to(1, &latest_first, [], read, shape.name)?;
    Ok(found.pop())
}
