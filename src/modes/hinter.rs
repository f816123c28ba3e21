//! The hint that was asked for, and the one on show.

use super::Job;
use crate::coach::{Hint, HintStep, Position};
use crate::play::Notes;

pub enum Hinter {
    Idle,
    Thinking(HintStep),
    Showing(Hint),
}

impl Hinter {
    /// Asks for the step after the one on show.
    pub(super) fn ask_next(&mut self) {
        *self = Self::Thinking(match self {
            Self::Idle => HintStep::Deduce,
            Self::Thinking(_) => HintStep::Guess,
            Self::Showing(hint) => hint.next_step(),
        });
    }

    /// The same question, for a position that has moved on.
    pub(super) fn asked_again(&self) -> Self {
        match self {
            Self::Idle => Self::Idle,
            Self::Thinking(step) => Self::Thinking(*step),
            Self::Showing(Hint::Best(_)) => Self::Thinking(HintStep::Guess),
            Self::Showing(_) => Self::Thinking(HintStep::Deduce),
        }
    }

    pub(super) fn wanted_job(
        &self,
        position: impl FnOnce() -> Position,
        notes: &Notes,
    ) -> Option<Job> {
        let &Self::Thinking(step) = self else { return None };
        Some(Job::Hint { position: position(), notes: Box::new(notes.clone()), step })
    }

    /// The rows that prove the hint on show.
    pub fn rows(&self) -> &[usize] {
        match self {
            Self::Showing(Hint::Proven(deduction)) => &deduction.rows,
            _ => &[],
        }
    }
}
