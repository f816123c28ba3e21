//! A secret counts only once. Asked for again, a game that was left goes on, and one that is over
//! opens as practice. Practice beside an unfinished game would give its secret away.

use std::time::Duration;

use super::{DuelStart, Notice, Opened, Session, resume_puzzle};
use crate::modes::Saved;
use crate::modes::duel::{Duel, DuelPlay, Opponent};
use crate::modes::puzzle::Attempt;
use crate::modes::round::{Aids, Game};
use crate::setup::Secret;

impl Session {
    /// Opens a fresh round whose secret the player has named, by a seed, a code or a date.
    pub(super) fn open_once(&mut self, game: Game, aids: Aids, now: Duration) -> Opened {
        match self.store.game_with(game.board.rules(), game.secret).unwrap_or_default() {
            None => self.open_round(game, aids, now),
            Some(Saved::Round(earlier)) if !earlier.is_over() => {
                self.notices.repeat(Notice::GoesOn);
                self.open_round(*earlier, aids, now)
            }
            Some(_) => self.open_as_practice(&game, aids, now),
        }
    }

    pub(super) fn open_as_practice(&mut self, game: &Game, aids: Aids, now: Duration) -> Opened {
        self.notices.repeat(Notice::Practice);
        self.open_round(game.practice(0), aids, now)
    }

    /// Opens a fresh attempt at clues that the player has named, by a seed or by typing them.
    pub(super) fn open_puzzle_once(&mut self, attempt: Attempt) -> Opened {
        match self.store.puzzle_like(&attempt).unwrap_or_default() {
            None => resume_puzzle(attempt),
            Some(earlier) if earlier.ending.is_none() => {
                self.notices.repeat(Notice::GoesOn);
                resume_puzzle(earlier)
            }
            Some(_) => {
                self.notices.repeat(Notice::SecondTry);
                resume_puzzle(attempt.second_try())
            }
        }
    }

    /// Only against the computer does a seed give the secret that the player is to find.
    pub(super) fn open_duel(&mut self, start: DuelStart) -> Opened {
        let mut earlier = None;
        if let Some(seed) = start.seed
            && matches!(start.opponent, Opponent::Computer(_))
        {
            earlier =
                self.store.game_with(start.setup.rules, Secret::Drawn(seed)).unwrap_or_default();
        }
        let seed = start.seed.unwrap_or_else(self.fresh_seed);
        let duel = Duel::new(start.setup, start.opponent, seed);
        let play = match earlier {
            None => DuelPlay::new(duel, start.plan, start.secret),
            Some(Saved::Duel(earlier)) if !earlier.is_over() => {
                self.notices.repeat(Notice::GoesOn);
                DuelPlay::new(*earlier, None, None)
            }
            Some(_) => {
                self.notices.repeat(Notice::Practice);
                DuelPlay::practice(duel, start.secret)
            }
        };
        Opened::Duel(Box::new(play))
    }
}
