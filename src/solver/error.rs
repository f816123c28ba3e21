//! Why the solver has no answer, and the switch that stops it.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// Stops a [`Solver`](super::Solver) from another thread. Clones share one switch.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// Throws the switch, for good.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether the switch has been thrown.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    pub(super) fn check(&self) -> Result<(), SolveError> {
        if self.is_cancelled() { Err(SolveError::Cancelled) } else { Ok(()) }
    }
}

/// Why the solver has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SolveError {
    /// The work was cancelled.
    Cancelled,
    /// The guess of the clue with this index breaks the rules, or hard mode.
    IllegalGuess(usize),
    /// The clues clash.
    NoCodeFits,
    /// The clues have used up the guess limit.
    NoGuessLeft,
    /// The work would take too long.
    TooLarge {
        /// The largest sample that would be played, which may be 0.
        most_games: u64,
    },
}

impl fmt::Display for SolveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cancelled => f.write_str("cancelled"),
            Self::IllegalGuess(clue) => {
                write!(f, "the guess of clue {} breaks the rules", clue + 1)
            }
            Self::NoCodeFits => f.write_str("no code fits the clues"),
            Self::NoGuessLeft => f.write_str("no guess is left"),
            Self::TooLarge { .. } => f.write_str("the work would take too long"),
        }
    }
}

impl std::error::Error for SolveError {}
