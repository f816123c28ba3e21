//! The hint that was asked for, and the one on show.

use bulls_and_cows::{Code, Rules};

use super::Job;
use crate::coach::{Ask, Hint, HintSteps, Notes, Position};

/// Where a player's request for a hint stands.
pub enum HintState {
    Idle,
    Thinking(Ask),
    Showing(Box<Hint>, HintSteps),
}

impl HintState {
    pub fn shown(&self) -> Option<&Hint> {
        match self {
            Self::Showing(hint, _) => Some(hint),
            Self::Idle | Self::Thinking(_) => None,
        }
    }

    /// The frames of the hint on show.
    pub fn hint_steps(&self) -> Option<&HintSteps> {
        match self {
            Self::Showing(_, hint_steps) => Some(hint_steps),
            Self::Idle | Self::Thinking(_) => None,
        }
    }

    /// Whether the hint on show has moves that are still to be told.
    pub fn has_more(&self) -> bool {
        self.hint_steps().is_some_and(HintSteps::has_more)
    }

    /// The guess that the hint on show offers, once its last move is reached.
    pub fn offer(&self) -> Option<Code> {
        if self.has_more() {
            return None;
        }
        self.shown()?.offer()
    }

    /// Shows the first move of a hint.
    pub(super) fn show(&mut self, hint: Box<Hint>, notes: &mut Notes, rules: Rules) {
        let hint_steps = HintSteps::new(hint.frames());
        *self = Self::Showing(hint, hint_steps);
        self.write(notes, rules);
    }

    /// Shows the next move. Returns whether that has changed the notes.
    pub(super) fn advance(&mut self, notes: &mut Notes, rules: Rules) -> bool {
        let Self::Showing(_, hint_steps) = self else { return false };
        if !hint_steps.has_more() {
            return false;
        }
        hint_steps.advance();
        let before = notes.clone();
        self.write(notes, rules);
        *notes != before
    }

    /// The notes get nothing before the move that proves it.
    fn write(&self, notes: &mut Notes, rules: Rules) {
        let Self::Showing(hint, hint_steps) = self else { return };
        notes.write(hint_steps.frame().settled, rules);
        if !hint_steps.has_more() {
            hint.note(notes, rules);
        }
    }

    fn last_ask(&self) -> Option<Ask> {
        match self {
            Self::Idle => None,
            Self::Thinking(ask) => Some(*ask),
            Self::Showing(hint, _) => match **hint {
                Hint::Best(_) => Some(Ask::Best),
                Hint::Fit { .. } | Hint::Sharper { .. } => Some(Ask::Guess),
                _ => Some(Ask::Why),
            },
        }
    }

    /// The same question, for a position that has moved on.
    pub(super) fn asked_again(&self) -> Self {
        self.last_ask().map_or(Self::Idle, Self::Thinking)
    }

    pub(super) fn wanted_job(
        &self,
        position: impl FnOnce() -> Position,
        notes: impl FnOnce() -> Notes,
    ) -> Option<Job> {
        let &Self::Thinking(ask) = self else { return None };
        Some(Job::Hint { position: position(), notes: Box::new(notes()), ask })
    }
}
