//! The stored rounds that lack their figures, and the order in which they are judged.

use std::collections::BTreeMap;

use super::{RoundSummary, Stats};
use crate::modes::mistakes::RECENT_ROUNDS;
use crate::modes::round::Assessment;

/// A batch holds this many short rounds, which are enough for a first trend, or two long ones.
const BATCH_EFFORT: usize = 10;

impl RoundSummary {
    fn is_pending(&self) -> bool {
        self.is_played_out() && (self.grade.is_none() || self.shortfall.is_none())
    }

    /// Roughly how long it takes to judge.
    fn effort(&self) -> usize {
        if self.setup.rules.length() <= 4 { BATCH_EFFORT / 5 } else { BATCH_EFFORT / 2 }
    }
}

impl Stats {
    /// How many rounds are yet to be judged, under all rules.
    pub fn pending(&self) -> usize {
        self.rounds.iter().filter(|round| round.is_pending()).count()
    }

    /// Those of them that the usual mistake or the practice may rest on, newest first.
    pub fn recent_pending(&self) -> Vec<&RoundSummary> {
        let mut newer = BTreeMap::new();
        let mut recent = Vec::new();
        for round in self.rounds.iter().rev().filter(|round| round.is_played_out()) {
            let newer = newer.entry((round.setup.rules, round.is_plotted())).or_insert(0);
            if *newer < RECENT_ROUNDS && round.is_pending() {
                recent.push(round);
            }
            *newer += 1;
        }
        recent
    }

    /// The numbers of the rounds to judge next. The recent ones of all rules go first.
    pub fn next_batch(&self) -> Vec<i64> {
        let mut queue = self.recent_pending();
        if queue.is_empty() {
            let pending = self.rounds.iter().rev().filter(|round| round.is_pending());
            queue.extend(pending.take(BATCH_EFFORT));
        }
        let mut numbers = Vec::new();
        let mut effort = 0;
        for round in queue {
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
                self.rounds[index].shortfall = Some(found.shortfall.clone());
                self.rounds[index].grade = found.grade;
            }
        }
        self.rule_sets = super::rule_sets(&self.rounds);
    }
}
