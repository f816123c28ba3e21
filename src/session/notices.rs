//! What the player must be told about the file, the clock and the game that opens.

use crate::modes::Saved;
use crate::store::{BadRow, Trouble};

/// Something that the player must be told.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Notice {
    Unsaved(Trouble),
    Skipped(BadRow),
    UnknownZone,
    /// The game's secret has been seen, so it is not counted.
    Practice,
    SecondTry,
    /// The game that was asked for had been begun already.
    GoesOn,
}

/// Remembers what was told, so that a trouble which lasts is not repeated at every move.
#[derive(Default)]
pub(super) struct Notices {
    told: Vec<Notice>,
    untold: Vec<Notice>,
}

impl Notices {
    pub fn add(&mut self, notice: Notice) {
        if !self.told.contains(&notice) && !self.untold.contains(&notice) {
            self.untold.push(notice);
        }
    }

    /// Adds a notice that is news each time.
    pub fn repeat(&mut self, notice: Notice) {
        self.untold.push(notice);
    }

    pub fn tell_if_seen(&mut self, game: &Saved) {
        if game.is_secret_seen() {
            let is_puzzle = matches!(game, Saved::Puzzle(_));
            self.repeat(if is_puzzle { Notice::SecondTry } else { Notice::Practice });
        }
    }

    /// Returns the untold notices, which count as told from now on.
    pub fn take(&mut self) -> &[Notice] {
        let first_new = self.told.len();
        self.told.append(&mut self.untold);
        &self.told[first_new..]
    }

    /// Once saving works again, the same trouble is news if it comes back.
    pub fn forget_told_troubles(&mut self) {
        self.told.retain(|notice| !matches!(notice, Notice::Unsaved(_)));
    }
}
