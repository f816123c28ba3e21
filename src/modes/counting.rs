//! The rule for whether a game counts: it does, unless another game showed its secret before it ended.

use std::collections::BTreeSet;

use bulls_and_cows::{Clue, Code, Rules, Score};

use super::Saved;
use super::duel::{Duel, Opponent, Side};
use crate::setup::Secret;

/// What a secret is known by. Two seeds that happen to draw one code are two secrets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SecretKey {
    Named(Rules, Secret),
    /// A puzzle's clues, in no order.
    Clues(Rules, BTreeSet<(Code, Score)>),
}

impl Saved {
    /// The secret that the player is to find, if another game could have it too.
    pub fn sought(&self) -> Option<SecretKey> {
        match self {
            Self::Round(game) => Some(SecretKey::Named(game.board.rules(), game.secret)),
            Self::Puzzle(attempt) => {
                let pair = |clue: &Clue| (clue.guess(), clue.score());
                Some(SecretKey::Clues(attempt.rules, attempt.clues.iter().map(pair).collect()))
            }
            // The rival's secret came from the other machine.
            Self::Duel(duel) if duel.opponent == Opponent::Network => None,
            Self::Duel(duel) => drawn_key(duel, Side::Rival),
            _ => None,
        }
    }

    /// The secrets that this game has shown so far.
    pub fn shown(&self) -> Vec<SecretKey> {
        let mut shown = Vec::new();
        if !self.is_unfinished() {
            shown.extend(self.sought());
        }
        // A lone player sees their own secret from the start, and friends see theirs at the end.
        if let Self::Duel(duel) = self
            && (duel.opponent != Opponent::Friend || duel.is_over())
        {
            shown.extend(drawn_key(duel, Side::Own));
        }
        shown
    }

    /// Whether this game has given away the secret of `other`.
    pub fn gives_away(&self, other: &Self) -> bool {
        !self.is_same(other) && other.sought().is_some_and(|key| self.shown().contains(&key))
    }

    /// Whether another game showed its secret before it ended, so that it does not count.
    pub fn is_secret_seen(&self) -> bool {
        match self {
            Self::Round(game) => game.is_secret_seen,
            Self::Puzzle(attempt) => attempt.is_second_try,
            Self::Duel(duel) => duel.is_secret_seen,
            _ => false,
        }
    }

    pub fn mark_secret_seen(&mut self) {
        match self {
            Self::Round(game) => game.is_secret_seen = true,
            Self::Puzzle(attempt) => attempt.is_second_try = true,
            Self::Duel(duel) => duel.is_secret_seen = true,
            _ => {}
        }
    }
}

/// `None` unless the side's secret is the one that the seed draws.
fn drawn_key(duel: &Duel, side: Side) -> Option<SecretKey> {
    if duel.secrets[side]? != duel.drawn_secret(side) {
        return None;
    }
    Some(SecretKey::Named(duel.setup().rules, Secret::Drawn(duel.seed_of(side))))
}
