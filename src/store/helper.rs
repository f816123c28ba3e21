//! The latest game that is being played elsewhere, in and out of its table.

use rusqlite::{Connection, Row};

use super::BadRow;
use super::columns::{clues, clues_text, next_touch, rules_text, setup};
use super::rows::{Shape, require};
use crate::modes::rows::HelperGame;
use crate::parse::pasted::MOST_CLUES;
use crate::setup::codes::right_digits;
use crate::setup::{Setup, limit_text};

pub(super) const GAME: Shape<HelperGame> = Shape { read: game, name: |_| BadRow::Helper };

/// An unfinished game takes the place of any other. One that is over leaves nothing to go on with.
pub(super) fn write(connection: &Connection, game: &HelperGame) -> rusqlite::Result<()> {
    if !game.is_unfinished() {
        connection.execute("DELETE FROM helper WHERE ticket = ?", [game.ticket])?;
        return Ok(());
    }
    let Setup { rules, limit, is_hard } = game.setup;
    let clues = clues_text(&game.clues);
    let touched = next_touch(connection)?;
    connection.execute(
        "REPLACE INTO helper VALUES (1, ?, ?, ?, ?, ?, ?)",
        (game.ticket, rules_text(rules), limit_text(limit), is_hard, clues, touched),
    )?;
    Ok(())
}

fn game(row: &Row) -> rusqlite::Result<HelperGame> {
    let setup = setup(row)?;
    let clues = clues(row, "clues", setup.rules)?;
    require((1..=MOST_CLUES).contains(&clues.len()))?;
    require(clues.iter().all(|clue| right_digits(clue.score()) <= setup.rules.length()))?;
    Ok(HelperGame { ticket: row.get("ticket")?, setup, clues, is_solved: false })
}
