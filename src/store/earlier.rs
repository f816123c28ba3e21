//! Finding the earlier game that had the same secret, or the same clues.

use bulls_and_cows::Rules;

use super::columns::{clues_text, rules_text};
use super::{Store, Trouble, duels, puzzles, rounds};
use crate::modes::Saved;
use crate::modes::puzzle::Attempt;
use crate::setup::Secret;

impl Store {
    /// A round, or a duel with the computer, whose secret came from the same seed or was the same
    /// chosen one. A round that is over goes before one that is not.
    pub fn game_with(&mut self, rules: Rules, secret: Secret) -> Result<Option<Saved>, Trouble> {
        let (seed, chosen) = match secret {
            Secret::Drawn(seed) => (seed.value().cast_signed(), None),
            Secret::Chosen(code) => (0, Some(code.to_string())),
        };
        let values = (seed, chosen, rules_text(rules));
        let round =
            rounds::select("seed = ? AND secret IS ? AND rules = ? ORDER BY status = 'playing'");
        let duel = "SELECT * FROM duels WHERE seed = ? AND ? IS NULL AND rules = ?
            AND opponent NOT IN ('friend', 'network') ORDER BY result IS NULL";
        self.read(|file| {
            if let Some(game) = file.first(&round, values.clone(), rounds::GAME)? {
                return Ok(Some(Saved::Round(Box::new(game))));
            }
            Ok(file.first(duel, values, duels::DUEL)?.map(Box::new).map(Saved::Duel))
        })
    }

    /// Another attempt at the same clues. One that is over goes before one that is not.
    pub fn puzzle_like(&mut self, attempt: &Attempt) -> Result<Option<Attempt>, Trouble> {
        let query = "SELECT * FROM puzzles WHERE clues = ? AND rules = ? ORDER BY answer IS NULL";
        let values = (clues_text(&attempt.clues), rules_text(attempt.rules));
        self.read(|file| file.first(query, values, puzzles::ATTEMPT))
    }
}
