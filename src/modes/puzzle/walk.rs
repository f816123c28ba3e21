//! A puzzle's solution, a step at a time.

use bulls_and_cows::Rules;

use super::Wanted;
use crate::coach::Notes;
use crate::reason::{Explanation, Step};

/// The steps that solve a puzzle, and the one on show.
pub struct Walk {
    pub explanation: Explanation,
    pub at: usize,
}

impl Walk {
    pub(super) fn new(mut explanation: Explanation, wanted: Wanted) -> Self {
        let rules = explanation.sheet.rules;
        explanation.steps.retain(|step| !wanted.is_known(step.before, rules));
        Self { explanation, at: 0 }
    }

    /// Shows this step, or the last if there are fewer.
    pub(super) fn go_to(&mut self, step: usize) {
        let last = self.explanation.steps.len().saturating_sub(1);
        self.at = step.min(last);
    }

    /// The step on show, or `None` if the clues prove nothing.
    pub fn step(&self) -> Option<&Step> {
        self.explanation.steps.get(self.at)
    }

    pub fn is_at_end(&self) -> bool {
        self.at + 1 >= self.explanation.steps.len()
    }

    /// All that the steps so far have shown.
    pub fn notes(&self, rules: Rules) -> Notes {
        let mut notes = Notes::default();
        for step in self.explanation.steps.iter().take(self.at + 1) {
            notes.write(step.facts, rules);
        }
        notes
    }
}
