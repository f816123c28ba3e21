//! Each way to play, as one state machine with no I/O. The front ends turn keys or lines into
//! moves, run the jobs that a machine wants, save what it hands them, and show its state.

mod counting;
pub mod duel;
mod hint_state;
mod job;
pub mod lesson;
pub mod mistakes;
pub mod puzzle;
pub mod review;
pub mod round;
pub mod rows;
mod saved;
#[cfg(test)]
pub mod tests;

use std::time::Duration;

use bulls_and_cows::{Board, Clue, Code, GuessError, Rules};

pub use self::counting::SecretKey;
pub use self::hint_state::HintState;
pub use self::job::{Finding, Job};
pub use self::saved::Saved;
use crate::coach::{Contradiction, first_contradiction};

/// The rules of one way to play, which both front ends drive in the same way.
///
/// `now` is the time since any fixed moment. A `Saved` that comes out means "save me".
pub trait Machine {
    /// What a player can do.
    type Move;

    /// A refused move leaves the game as it was, though the machine may remember having warned.
    fn play(&mut self, chosen: Self::Move, now: Duration) -> Result<Option<Saved>, Refusal>;

    /// The slow work that is wanted now. Any other is no longer of use.
    fn wanted_job(&self) -> Option<Job>;

    /// Takes the result of the job that is wanted.
    fn receive(&mut self, finding: Finding, now: Duration) -> Option<Saved>;

    /// Takes over what a save left in the file, where another window's moves come first.
    /// Nothing is shown between a move and this. A game that is never merged has nothing to take.
    fn adopt(&mut self, _receipt: Receipt) {}
}

/// What the file holds after a save.
#[derive(Clone, Debug)]
pub struct Receipt {
    pub saved: Saved,
    /// There is one if the save finished a daily.
    pub daily: Option<DailyStanding>,
}

/// Where a player stands once a daily is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyStanding {
    pub streak: u64,
    /// The time until the next daily, or `None` while today's is still to be played.
    pub wait: Option<Duration>,
}

/// Why a move was not played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    Guess(GuessError, Rules),
    HardMode(Contradiction),
    /// The guess can't be the secret. It is played if the player insists.
    HeldBack(Contradiction),
    /// No code gives this score against this guess.
    ImpossibleScore(Clue),
    /// The row that was named doesn't exist. It holds how many do.
    NoSuchRow(usize),
    Text(rows::SheetError),
}

/// Whether the board takes this guess. In hard mode, a refusal names the row that it breaks.
fn check_guess(board: &Board, guess: Code) -> Result<(), Refusal> {
    let Err(error) = board.check(guess) else { return Ok(()) };
    if let GuessError::Contradicts(_) = error
        && let Some(broken) = first_contradiction(board.clues(), guess)
    {
        return Err(Refusal::HardMode(broken));
    }
    Err(Refusal::Guess(error, board.rules()))
}

/// Counts the time that a game is open.
#[derive(Clone, Copy, Debug)]
struct Stopwatch(Duration);

impl Stopwatch {
    /// The time since it was last read.
    fn lap(&mut self, now: Duration) -> Duration {
        let lap = now.saturating_sub(self.0);
        self.0 = now;
        lap
    }
}
