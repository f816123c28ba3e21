//! Choosing the steps to tell, and their order.

use bulls_and_cows::{Analysis, Cancel, Clue, Rules, SolveError, Solver};

use super::count::Conclusion;
use super::reach::Reach;
use super::suppose::Supposer;
use super::trim::trim;
use super::{Argument, Explanation, Facts, Knowledge, Level, Sheet, Spots, Step, Technique};
use crate::named::Named;

/// Beyond this length, finding the rows that a count needs would take longer than a hint may.
const LONGEST_CUT_DOWN: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    NextStep,
    /// Any one of these facts, which must be provable.
    AnyOf(Facts),
    /// All that is provable or, if the clues clash, the contradiction.
    Everything,
}

pub struct Reasoner<'a> {
    sheet: Sheet,
    clues: &'a [Clue],
    solver: Solver,
    cancel: &'a Cancel,
    /// `None` if the clues clash.
    proven: Option<Facts>,
}

impl<'a> Reasoner<'a> {
    pub fn new(rules: Rules, clues: &'a [Clue], cancel: &'a Cancel) -> Result<Self, SolveError> {
        let (mut sheet, solver) =
            (Sheet::new(rules, clues), Solver::new(rules).with_cancel(cancel.clone()));
        let proven = Facts::proven(&solver, rules, clues)?;
        if proven.is_none() {
            sheet.in_use = solver.clash(clues)?.unwrap_or_default();
        }
        Ok(Self { sheet, clues, solver, cancel, proven })
    }

    pub fn proven(&self) -> Option<Facts> {
        self.proven
    }

    /// The steps from `start`, which must be true, to the goal.
    pub fn explain(&self, start: Knowledge, goal: Goal) -> Result<Explanation, SolveError> {
        let reach = Reach::new(&self.sheet);
        let prized = if let Goal::AnyOf(facts) = goal { facts } else { Facts::NONE };
        let is_won = |known: Knowledge| !(prized & *known).is_empty();
        let (mut known, mut chain) = (Some(start), Vec::new());
        while let Some(now) = known.filter(|known| !is_won(*known)) {
            let ceiling = lowest_ceiling(&reach, now);
            let length = chain.len();
            while let Some(now) = known
                && let Some(argument) = easiest(&reach, now, ceiling)
            {
                known = argument.apply(&self.sheet, now);
                chain.push(argument);
            }
            let has_news = known.is_none_or(|known| !(*known - *start).without_limits().is_empty());
            if goal == Goal::NextStep && has_news {
                break;
            }
            if chain.len() == length {
                let Some(argument) = self.hard_step(&reach, now, prized)? else { break };
                known = argument.apply(&self.sheet, now);
                chain.push(argument);
                if goal == Goal::NextStep
                    && known.is_none_or(|known| !(*known - *start).without_limits().is_empty())
                {
                    break;
                }
            }
        }
        // A step is useful if the end can't be reached without it.
        trim(&self.sheet, start, &mut chain, |end| match (end, known) {
            (Some(end), Some(_)) if matches!(goal, Goal::AnyOf(_)) => is_won(end),
            (Some(end), Some(known)) if known.code(self.sheet.rules).is_some() => {
                end.at == known.at
            }
            (Some(end), Some(known)) => end.includes(known.without_limits()),
            (end, _) => end.is_none(),
        });
        chain.truncate(if goal == Goal::NextStep { 1 } else { usize::MAX });
        Ok(Explanation {
            steps: Step::lay_out(&self.sheet, start, &chain),
            sheet: self.sheet.clone(),
        })
    }

    /// A supposition or, failing that, a count. `None` once all that is provable is known.
    fn hard_step(
        &self,
        reach: &Reach,
        known: Knowledge,
        prized: Facts,
    ) -> Result<Option<Argument>, SolveError> {
        let hoped = self.proven.unwrap_or(known.open());
        let missing = (hoped - *known).without_limits();
        if self.proven.is_some() && missing.is_empty() {
            return Ok(None);
        }
        if let Some(argument) = Supposer::new(reach, self.cancel).find(known, hoped, prized)? {
            return Ok(Some(argument));
        }
        if self.proven.is_none() {
            return Ok(Some(Argument::Search(Facts::NONE, self.sheet.in_use.clone())));
        }
        let first =
            (missing & prized).singles().chain(missing.singles()).next().unwrap_or_default();
        let facts = match first.not_at.is_empty() {
            true => first,
            false => Facts::places(Spots::NONE, missing.not_at & first.subjects()),
        };
        Ok(Some(Argument::Search(facts, self.rows_that_prove(facts)?)))
    }

    fn rows_that_prove(&self, facts: Facts) -> Result<Vec<usize>, SolveError> {
        let excluded =
            facts.not_at | (facts.at.whole_columns() - facts.at) | facts.lacks.whole_rows();
        let holds = |analysis: &Analysis| {
            !excluded.iter().any(|(digit, place)| analysis.allows(place, digit))
        };
        let can_cut_down = facts.has.is_empty() && self.sheet.rules.length() <= LONGEST_CUT_DOWN;
        let rows = if can_cut_down { self.solver.proof(self.clues, holds)? } else { None };
        Ok(rows.unwrap_or_else(|| self.sheet.in_use.clone()))
    }
}

/// No harder technique is used where easier ones get as far. A puzzle is thus told at its level,
/// and a lesson with what it has taught.
fn lowest_ceiling(reach: &Reach, known: Knowledge) -> Technique {
    let end = |ceiling| reach.follow(known, ceiling).map(|end| end.without_limits());
    let (top, ladder) = (Level::Medium.ceiling(), Technique::ALL);
    let furthest = end(top);
    let below = ladder.partition_point(|rung| *rung < top && end(*rung) != furthest);
    ladder[below]
}

/// Digits come before places, and then the easier technique first.
fn easiest(reach: &Reach, known: Knowledge, ceiling: Technique) -> Option<Argument> {
    let rank = |(argument, conclusion): &(Argument, Conclusion)| {
        let Conclusion::Gives(facts) = *conclusion else {
            return (0, argument.technique(reach.sheet, Facts::NONE), 0);
        };
        let technique = argument.technique(reach.sheet, facts);
        let class = match (facts.has | facts.lacks).is_empty() {
            false => 1,
            true if technique > Level::Easy.ceiling() => 4,
            true if facts.at.is_empty() => 3,
            true => 2,
        };
        (class, technique, -facts.without_limits().len())
    };
    reach.options(&known, ceiling).into_iter().min_by_key(rank).map(|(argument, _)| argument)
}
