//! The rounds that the calendar shows.

use super::rounds::{GAME, select};
use super::{Store, Trouble};
use crate::modes::round::Game;

impl Store {
    /// Every attempt at a daily that counts, in order of date.
    pub fn dailies(&mut self) -> Result<Vec<Game>, Trouble> {
        self.read(|file| {
            file.all(&select("daily > '' AND secret_seen IS NOT 1 ORDER BY daily"), GAME)
        })
    }
}
