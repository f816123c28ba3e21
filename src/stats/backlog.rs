//! The stored rounds that lack their figures, and the order in which they are judged.

use super::{FEWEST_ROUNDS, RoundSummary, Stats};
use crate::modes::round::{Assessment, is_quick_to_grade};

/// A batch takes about as long as this many classic rounds, which are enough for a first trend.
const BATCH_EFFORT: usize = FEWEST_ROUNDS;

/// Which rounds a batch may hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Workload {
    /// The player is waiting, so rounds that take seconds are left out.
    Quick,
    Any,
}

impl RoundSummary {
    fn is_pending(&self) -> bool {
        let lacks_grade = self.is_played_out() && self.grade.is_none();
        lacks_grade || (self.is_plotted() && self.shortfall.is_none())
    }

    fn is_quick(&self) -> bool {
        is_quick_to_grade(self.setup.rules, self.guesses)
    }

    /// Roughly how long it takes to judge, where a classic round takes 1.
    fn effort(&self) -> usize {
        if !self.is_quick() {
            return BATCH_EFFORT;
        }
        match self.setup.rules.length() {
            ..=4 => 1,
            5 => 2,
            _ => BATCH_EFFORT,
        }
    }
}

impl Stats {
    /// How many rounds are yet to be judged, under all rules.
    pub fn pending(&self) -> usize {
        self.rounds.iter().filter(|round| round.is_pending()).count()
    }

    /// The numbers of the rounds to judge next, newest first.
    pub fn next_batch(&self, workload: Workload) -> Vec<i64> {
        let mut numbers = Vec::new();
        let mut effort = 0;
        for round in self.rounds.iter().rev().filter(|round| round.is_pending()) {
            if workload == Workload::Quick && !round.is_quick() {
                continue;
            }
            effort += round.effort();
            if effort > BATCH_EFFORT {
                break;
            }
            numbers.push(round.number);
        }
        numbers
    }

    /// Takes in what came of a batch.
    pub fn finish_batch(&mut self, assessments: &[Assessment]) {
        if assessments.is_empty() {
            return;
        }
        for found in assessments {
            let place = self.rounds.binary_search_by_key(&found.number, |round| round.number);
            if let Ok(index) = place {
                self.rounds[index].shortfall = Some(found.shortfall);
                self.rounds[index].grade = Some(found.grade);
            }
        }
        self.rule_sets = super::rule_sets(&self.rounds);
    }
}
