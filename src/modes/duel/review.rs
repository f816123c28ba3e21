//! The boards of a duel that is over, as a review takes them.

use super::{Duel, Side};
use crate::modes::round::{Game, Kind};
use crate::setup::Secret;

/// Why a board of a duel can be shown, but not judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unjudged {
    NoGuess,
    /// The other side never showed its secret, so the scores are unproven.
    SecretUnseen,
    /// The secret that the other side showed does not give the scores.
    FalseScores,
}

impl Duel {
    /// Whether the duel is over, and has a guess to look back on.
    pub fn has_review(&self) -> bool {
        self.is_over() && self.is_begun()
    }

    /// A side's board as a finished round. The duel must be over.
    pub fn as_round(&self, side: Side) -> Result<Game, Unjudged> {
        if self.guesses(side) == 0 {
            return Err(Unjudged::NoGuess);
        }
        let secret = self.secrets[side.other()].ok_or(Unjudged::SecretUnseen)?;
        if !self.is_honest(side.other()) {
            return Err(Unjudged::FalseScores);
        }
        let mut game = Game {
            board: self.boards[side].clone(),
            kind: Kind::Duel { is_cut_short: self.forfeit != Some(side) },
            rival_board: Some(self.rival_board(side)),
            ..Game::new(self.setup(), Secret::Chosen(secret))
        };
        game.board.give_up();
        Ok(game)
    }
}
