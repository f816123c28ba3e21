//! Each way to play, as one state machine with no I/O. The front ends turn keys or lines into
//! moves, run the jobs that a machine wants, save what it hands them, and show its state.

pub mod duel;
mod hinter;
mod job;
pub mod lesson;
pub mod puzzle;
pub mod reverse;
pub mod round;
mod saved;
#[cfg(test)]
pub mod tests;

use std::time::Duration;

use bulls_and_cows::{Board, Clue, Code, GuessError, Rules};

pub use self::hinter::Hinter;
pub use self::job::{Finding, Job};
pub use self::saved::Saved;
use crate::coach::{Contradiction, first_contradiction};

/// `now` is the time since any fixed moment. A `Saved` that comes out means "save me".
pub trait Machine {
    type Move;

    /// A refused move changes nothing.
    fn play(&mut self, chosen: Self::Move, now: Duration) -> Result<Option<Saved>, Refusal>;

    /// The slow work that is wanted now. Any other is no longer of use.
    fn wanted_job(&self) -> Option<Job>;

    fn receive(&mut self, finding: Finding, now: Duration) -> Option<Saved>;

    /// Takes over what a save left in the file, where another window's moves come first.
    /// Nothing is shown between a move and this.
    fn adopt(&mut self, receipt: Receipt);
}

/// What the file holds after a save.
#[derive(Clone, Debug)]
pub struct Receipt {
    pub saved: Saved,
    /// With a finished daily that counts for it.
    pub daily_streak: Option<u64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Guess(GuessError, Rules),
    HardMode(Contradiction),
    /// The guess can't be the secret. It is played if the player insists.
    HeldBack(Contradiction),
    /// No code gives this score against this guess.
    ImpossibleScore(Clue),
    /// With how many rows there are.
    NoSuchRow(usize),
}

/// Whether the board takes this guess. In hard mode, a refusal names the row that it breaks.
fn check_guess(board: &Board, guess: Code) -> Result<(), Refusal> {
    board.check(guess).map_err(|error| match (error, first_contradiction(board.clues(), guess)) {
        (GuessError::Contradicts(_), Some(broken)) => Refusal::HardMode(broken),
        _ => Refusal::Guess(error, board.rules()),
    })
}

/// Counts the time that a game is open.
#[derive(Clone, Copy, Debug)]
struct Stopwatch(Duration);

impl Stopwatch {
    /// The time since it was last read.
    fn lap(&mut self, now: Duration) -> Duration {
        now.saturating_sub(std::mem::replace(&mut self.0, now))
    }
}
