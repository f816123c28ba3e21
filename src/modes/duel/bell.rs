//! When a duel calls back a player who may have looked away.

use std::time::Duration;

use super::{DuelPlay, DuelStage, Remote};

/// After a shorter wait, the player is still watching.
const LONG_WAIT: Duration = Duration::from_secs(5);

/// What the player was waiting for when the duel was last looked at.
#[derive(Clone, Copy, Default)]
enum BellWait {
    #[default]
    Nothing,
    Guest,
    Turn {
        since: Duration,
    },
}

/// Decides when the terminal's bell rings: when a guest joins, and when a long wait ends in a turn.
#[derive(Default)]
pub struct Bell {
    awaited: BellWait,
}

impl Bell {
    /// Looks at the duel, as it must after every change, and tells whether to ring now.
    pub fn rings_for(&mut self, play: &DuelPlay, now: Duration) -> bool {
        let before = self.awaited;
        self.awaited = self.awaited_in(play, now);
        match before {
            BellWait::Nothing => false,
            BellWait::Guest => play.stage() != DuelStage::Meeting,
            BellWait::Turn { since } => is_to_play(play) && now >= since + LONG_WAIT,
        }
    }

    fn awaited_in(&self, play: &DuelPlay, now: Duration) -> BellWait {
        if play.stage() == DuelStage::Meeting && play.remote().is_some_and(Remote::is_host) {
            return BellWait::Guest;
        }
        if play.awaits_move() {
            return BellWait::Nothing;
        }
        match self.awaited {
            BellWait::Turn { since } => BellWait::Turn { since },
            BellWait::Nothing | BellWait::Guest => BellWait::Turn { since: now },
        }
    }
}

/// Whether the player is to guess, or to choose a secret.
fn is_to_play(play: &DuelPlay) -> bool {
    play.awaits_move() && !play.is_decided()
}
