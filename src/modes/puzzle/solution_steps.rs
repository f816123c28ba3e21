//! A puzzle's solution, a move at a time.

use bulls_and_cows::Rules;

use super::Wanted;
use crate::coach::{Frame, HintSteps, Notes};
use crate::reason::{Explanation, Step};

/// The steps that solve a puzzle, and the one on show.
pub struct SolutionSteps {
    pub explanation: Explanation,
    pub at: usize,
    /// The moves of the step on show.
    pub hint_steps: HintSteps,
}

impl SolutionSteps {
    pub(super) fn new(mut explanation: Explanation, wanted: Wanted) -> Self {
        let rules = explanation.sheet.rules;
        explanation.steps.retain(|step| !wanted.is_known(step.before, rules));
        let mut walk = Self { explanation, at: 0, hint_steps: HintSteps::new(Vec::new()) };
        walk.go_to(0);
        walk
    }

    /// Shows the first move of this step, or of the last if there are fewer.
    pub(super) fn go_to(&mut self, step: usize) {
        let last = self.explanation.steps.len().saturating_sub(1);
        self.at = step.min(last);
        let frames = self.step().map(|step| Frame::of_step(step, &self.explanation.sheet));
        self.hint_steps = HintSteps::new(frames.unwrap_or_default());
    }

    /// Shows the next move, which may be the first of the next step.
    pub(super) fn advance(&mut self) {
        if self.hint_steps.has_more() {
            self.hint_steps.advance();
        } else if !self.is_at_end() {
            self.go_to(self.at + 1);
        }
    }

    /// The step on show, or `None` if the clues prove nothing.
    pub fn step(&self) -> Option<&Step> {
        self.explanation.steps.get(self.at)
    }

    /// Where going back leads: to the start of this step or, from there, to the step before.
    pub fn step_behind(&self) -> usize {
        if self.hint_steps.at() > 0 { self.at } else { self.at.saturating_sub(1) }
    }

    pub fn is_at_end(&self) -> bool {
        self.at + 1 >= self.explanation.steps.len() && !self.hint_steps.has_more()
    }

    /// All that the moves so far have shown.
    pub fn notes(&self, rules: Rules) -> Notes {
        let mut notes = Notes::default();
        for step in self.explanation.steps.iter().take(self.at) {
            notes.write(step.facts, rules);
        }
        notes.write(self.hint_steps.frame().settled, rules);
        notes
    }
}
