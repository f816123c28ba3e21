//! The hint that was asked for, and the one on show.

use super::Job;
use crate::coach::{Ask, Hint, Notes, Position};

/// Where a player's request for a hint stands.
pub enum Hinter {
    Idle,
    Thinking(Ask),
    Showing(Box<Hint>),
}

impl Hinter {
    pub fn shown(&self) -> Option<&Hint> {
        match self {
            Self::Showing(hint) => Some(hint),
            Self::Idle | Self::Thinking(_) => None,
        }
    }

    fn last_ask(&self) -> Option<Ask> {
        match self {
            Self::Idle => None,
            Self::Thinking(ask) => Some(*ask),
            Self::Showing(hint) => match **hint {
                Hint::Best(_) => Some(Ask::Best),
                _ => Some(Ask::Why),
            },
        }
    }

    /// A step and the best guess, by turns.
    pub(super) fn other_ask(&self) -> Ask {
        if self.last_ask() == Some(Ask::Why) { Ask::Best } else { Ask::Why }
    }

    /// The same question, for a position that has moved on.
    pub(super) fn asked_again(&self) -> Self {
        self.last_ask().map_or(Self::Idle, Self::Thinking)
    }

    pub(super) fn wanted_job(
        &self,
        position: impl FnOnce() -> Position,
        notes: &Notes,
    ) -> Option<Job> {
        let &Self::Thinking(ask) = self else { return None };
        Some(Job::Hint { position: position(), notes: Box::new(notes.clone()), ask })
    }
}
