//! A game that is played elsewhere, as it is saved. It counts nowhere.

use bulls_and_cows::Clue;

use crate::setup::Setup;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HelperGame {
    /// A random number that tells it from every other, in every process.
    pub ticket: i64,
    pub setup: Setup,
    pub clues: Vec<Clue>,
    pub is_solved: bool,
}

impl HelperGame {
    pub fn new(setup: Setup) -> Self {
        Self { ticket: rand::random(), setup, clues: Vec::new(), is_solved: false }
    }

    pub fn is_unfinished(&self) -> bool {
        !self.is_solved && !self.clues.is_empty()
    }
}
