//! The rounds that the calendar shows.

use super::rounds::{GAME, select};
use super::{Store, Trouble};
use crate::modes::round::Game;

impl Store {
    /// Every attempt at a daily. They are read whole, so a day that is shown can also be opened.
    pub fn dailies(&mut self) -> Result<Vec<Game>, Trouble> {
        self.read(|file| file.all(&select("daily > ''"), GAME))
    }
}
