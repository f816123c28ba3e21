//! A puzzle's solution, a step at a time.

use bulls_and_cows::Rules;

use super::Wanted;
use crate::coach::Notes;
use crate::reason::{Explanation, Step};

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

    /// `None` if the clues prove nothing.
    pub fn step(&self) -> Option<&Step> {
        self.explanation.steps.get(self.at)
    }

    pub fn is_at_end(&self) -> bool {
        self.at + 1 >= self.explanation.steps.len()
    }

    /// All that the steps so far have shown.
    pub fn notes(&self, rules: Rules) -> Notes {
        let mut notes = Notes::default();
        self.explanation
            .steps
            .iter()
            .take(self.at + 1)
            .for_each(|step| notes.write(step.facts, rules));
        notes
    }
}
