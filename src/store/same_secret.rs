//! The stored games that share a secret. A query only narrows them down, and the rule is in
//! [`Saved::gives_away`].

use bulls_and_cows::Clue;
use rusqlite::{Params, Row};

use super::columns::{clues_text, rules_text};
use super::rows::Shape;
use super::{Reader, Store, Trouble, duels, puzzles, rounds};
use crate::modes::duel::Opponent;
use crate::modes::{Saved, SecretKey};
use crate::setup::Secret;

/// A stored game, with the number of its row.
struct NumberedGame {
    number: i64,
    game: Saved,
}

impl Store {
    /// Whether a stored game has given away the secret of this one.
    pub fn was_shown(&mut self, game: &Saved) -> Result<bool, Trouble> {
        self.read(|file| was_shown(file, game))
    }

    /// The latest unfinished game that is of the same kind as this one, and has its secret.
    pub fn unfinished_like(&mut self, fresh: &Saved) -> Result<Option<Saved>, Trouble> {
        let Some(key) = fresh.sought() else { return Ok(None) };
        let mut games = self.read(|file| candidates(file, &key))?.into_iter().map(|one| one.game);
        Ok(games.rfind(|game| {
            game.is_unfinished()
                && is_same_kind(game, fresh)
                && game.sought().as_ref() == Some(&key)
        }))
    }
}

fn is_same_kind(one: &Saved, other: &Saved) -> bool {
    match (one, other) {
        (Saved::Duel(one), Saved::Duel(other)) => {
            (one.opponent == Opponent::Friend) == (other.opponent == Opponent::Friend)
        }
        _ => std::mem::discriminant(one) == std::mem::discriminant(other),
    }
}

pub(super) fn was_shown(file: &mut Reader, game: &Saved) -> rusqlite::Result<bool> {
    let Some(key) = game.sought() else { return Ok(false) };
    Ok(candidates(file, &key)?.iter().any(|other| other.game.gives_away(game)))
}

/// Marks the unfinished games whose secret this one has shown. Their order of saves stays as it is.
pub(super) fn mark_given_away(file: &mut Reader, shower: &Saved) -> rusqlite::Result<()> {
    for key in shower.shown() {
        for NumberedGame { number, game } in candidates(file, &key)? {
            if !game.is_unfinished() || !shower.gives_away(&game) {
                continue;
            }
            let change = match game {
                Saved::Round(_) => "UPDATE rounds SET secret_seen = 1 WHERE number = ?",
                Saved::Duel(_) => "UPDATE duels SET secret_seen = 1 WHERE number = ?",
                _ => "UPDATE puzzles SET second_try = 1 WHERE number = ?",
            };
            file.connection.execute(change, [number])?;
        }
    }
    Ok(())
}

/// Every game that may seek or show this secret. Those of each kind are oldest first.
fn candidates(file: &mut Reader, key: &SecretKey) -> rusqlite::Result<Vec<NumberedGame>> {
    match key {
        SecretKey::Named(_, Secret::Chosen(code)) => {
            let query = rounds::select("seed = 0 AND secret = ? ORDER BY number");
            numbered(file, &query, [code.to_string()], rounds::GAME, Saved::Round)
        }
        SecretKey::Named(_, Secret::Drawn(seed)) => {
            let seed = [seed.value().cast_signed()];
            let query = rounds::select("seed = ? ORDER BY number");
            let mut games = numbered(file, &query, seed, rounds::GAME, Saved::Round)?;
            let query = "SELECT * FROM duels WHERE seed IN (?1, ~?1) ORDER BY number";
            games.extend(numbered(file, query, seed, duels::DUEL, Saved::Duel)?);
            Ok(games)
        }
        SecretKey::Clues(rules, clues) => {
            let one = clues.first().map(|&(guess, score)| Clue::new(guess, score));
            let values = (rules_text(*rules), clues_text(one.as_slice()));
            let query = "SELECT * FROM puzzles WHERE rules = ? AND instr(clues, ?) ORDER BY number";
            numbered(file, query, values, puzzles::ATTEMPT, Saved::Puzzle)
        }
    }
}

fn numbered<T>(
    file: &mut Reader,
    query: &str,
    values: impl Params,
    shape: Shape<T>,
    to_saved: fn(Box<T>) -> Saved,
) -> rusqlite::Result<Vec<NumberedGame>> {
    let read = |row: &Row| {
        let game = to_saved(Box::new((shape.read)(row)?));
        Ok(NumberedGame { number: row.get(0)?, game })
    };
    file.up_to(usize::MAX, query, values, read, shape.name)
}
