//! Saving a game. One transaction merges it with its stored copy and decides whether it counts, so
//! that two windows agree.

use jiff::ZonedDateTime;
use rusqlite::Connection;

use super::rows::Reader;
use super::{Cause, Store, Trouble, duels, helper, puzzles, rounds, same_secret};
use crate::modes::Saved;
use crate::modes::duel::Side;

impl Store {
    /// Merges a game into its stored copy, and returns the result.
    pub fn save(&mut self, saved: &Saved) -> Result<Saved, Trouble> {
        if let Saved::Lesson(lesson, solved) = saved {
            self.save_lesson(*lesson, *solved)?;
            return Ok(saved.clone());
        }
        let now = self.clock.now();
        self.write(|connection| save_game(connection, saved, &now))
    }
}

fn save_game(connection: &Connection, game: &Saved, now: &ZonedDateTime) -> Result<Saved, Cause> {
    // The copy in the file may have gone on in another window.
    let stored = stored(connection, game)?;
    let is_new = stored.is_none();
    let is_settled = stored.as_ref().is_some_and(|stored| !stored.is_unfinished());
    let mut merged = stored.unwrap_or_else(|| game.clone());
    merged.absorb(game);

    // Another game's bad row is named by whatever lists it.
    let file = &mut Reader { connection, bad_rows: &mut Vec::new() };
    if !is_settled && same_secret::was_shown(file, &merged)? {
        merged.mark_secret_seen();
    }
    same_secret::mark_given_away(file, &merged)?;
    if !is_new || merged.earns_a_row() {
        write(connection, &merged, now)?;
    }
    Ok(with_stored_notes(merged))
}

fn stored(connection: &Connection, game: &Saved) -> Result<Option<Saved>, Cause> {
    Ok(match game {
        Saved::Round(game) => rounds::stored(connection, game)?.map(Box::new).map(Saved::Round),
        Saved::Puzzle(one) => puzzles::stored(connection, one)?.map(Box::new).map(Saved::Puzzle),
        Saved::Duel(duel) => duels::stored(connection, duel)?.map(Box::new).map(Saved::Duel),
        _ => None,
    })
}

fn write(connection: &Connection, game: &Saved, now: &ZonedDateTime) -> rusqlite::Result<()> {
    match game {
        Saved::Round(game) => rounds::write(connection, game, now),
        Saved::Puzzle(attempt) => puzzles::write(connection, attempt, now),
        Saved::Duel(duel) => duels::write(connection, duel, now),
        Saved::Helper(game) => helper::write(connection, game),
        Saved::Lesson(..) => Ok(()),
    }
}

fn with_stored_notes(mut game: Saved) -> Saved {
    match &mut game {
        Saved::Round(game) => game.notes = game.notes.clone().stored(),
        Saved::Puzzle(attempt) => attempt.notes = attempt.notes.clone().stored(),
        Saved::Duel(duel) => {
            for side in Side::BOTH {
                duel.notes[side] = duel.notes[side].clone().stored();
            }
        }
        _ => {}
    }
    game
}
