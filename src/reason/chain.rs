//! Choosing the steps to tell, and their order.

use std::cmp::Reverse;

use bulls_and_cows::{Analysis, Cancel, Clue, Rules, SolveError, Solver};

use super::count::Conclusion;
use super::reach::Reach;
use super::suppose::Supposer;
use super::trim::trim;
use super::{Argument, Explanation, Facts, Knowledge, Level, Sheet, Spots, Step, Technique};
use crate::named::Named;

/// Beyond this length, finding the rows that a count needs would take longer than a hint may.
const LONGEST_CUT_DOWN: usize = 6;

/// How far an explanation should go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// The first step on the way to something new.
    NextStep,
    /// Any one of these facts, which must be provable.
    AnyOf(Facts),
    /// All that is provable or, if the clues clash, the contradiction.
    Everything,
}

impl Goal {
    /// The facts of which any one would meet the goal.
    fn prized(self) -> Facts {
        match self {
            Self::AnyOf(facts) => facts,
            Self::NextStep | Self::Everything => Facts::NONE,
        }
    }

    /// Whether reasoning that has come from `start` to `known` can stop.
    fn is_met(self, start: Knowledge, known: Knowledge) -> bool {
        match self {
            Self::NextStep => !(*known - *start).without_limits().is_empty(),
            Self::AnyOf(facts) => known.overlaps(facts),
            // This one goes on until no step is left.
            Self::Everything => false,
        }
    }
}

/// Arguments in order, with where they lead.
struct Chain {
    arguments: Vec<Argument>,
    /// What is known after the last argument, or `None` if that ended in a contradiction.
    end: Option<Knowledge>,
}

impl Chain {
    fn push(&mut self, argument: Argument, sheet: &Sheet) {
        self.end = self.end.and_then(|known| argument.apply(sheet, known));
        self.arguments.push(argument);
    }
}

/// Explains what some clues prove, in steps that a person can follow.
pub struct Reasoner<'a> {
    sheet: Sheet,
    clues: &'a [Clue],
    solver: Solver,
    cancel: &'a Cancel,
    /// All that the clues prove, or `None` if they clash.
    proven: Option<Facts>,
}

impl<'a> Reasoner<'a> {
    pub fn new(rules: Rules, clues: &'a [Clue], cancel: &'a Cancel) -> Result<Self, SolveError> {
        let mut sheet = Sheet::new(rules, clues);
        let solver = Solver::new(rules).with_cancel(cancel.clone());
        let proven = Facts::proven(&solver, rules, clues)?;
        if proven.is_none() {
            // Only the rows that clash are needed to show that they do.
            sheet.in_use = solver.clash(clues)?.unwrap_or_default();
        }
        Ok(Self { sheet, clues, solver, cancel, proven })
    }

    /// All that the clues prove, or `None` if they clash.
    pub fn proven(&self) -> Option<Facts> {
        self.proven
    }

    /// The steps from `start`, which must be true, to the goal.
    pub fn explain(&self, start: Knowledge, goal: Goal) -> Result<Explanation, SolveError> {
        let Chain { mut arguments, end } = self.argue(start, goal)?;
        trim(&self.sheet, start, &mut arguments, |shorter_end| {
            self.is_as_good(shorter_end, end, goal)
        });
        if goal == Goal::NextStep {
            arguments.truncate(1);
        }
        let steps = Step::lay_out(&self.sheet, start, &arguments);
        Ok(Explanation { sheet: self.sheet.clone(), steps })
    }

    /// Argues until the goal is met, a contradiction is reached or nothing is left to prove.
    /// The chain may hold detours.
    fn argue(&self, start: Knowledge, goal: Goal) -> Result<Chain, SolveError> {
        let reach = Reach::new(&self.sheet);
        let mut chain = Chain { arguments: Vec::new(), end: Some(start) };
        while let Some(known) = chain.end {
            if goal.is_met(start, known) {
                break;
            }
            let length_before = chain.arguments.len();
            take_direct_steps(&mut chain, &reach, lowest_ceiling(&reach, known));
            let is_stuck = chain.arguments.len() == length_before;
            if is_stuck {
                let Some(argument) = self.hard_step(&reach, known, goal.prized())? else { break };
                chain.push(argument, &self.sheet);
            }
        }
        Ok(chain)
    }

    /// Whether the end of a shorter chain serves the goal as well as the end of the full one.
    fn is_as_good(&self, shorter: Option<Knowledge>, full: Option<Knowledge>, goal: Goal) -> bool {
        // A contradiction settles everything, and nothing less can stand in for one.
        let Some(shorter) = shorter else { return true };
        let Some(full) = full else { return false };
        if let Goal::AnyOf(facts) = goal {
            return shorter.overlaps(facts);
        }
        // Once the code is found, nothing else is worth a step.
        if full.code(self.sheet.rules).is_some() {
            return shorter.at == full.at;
        }
        shorter.includes(full.without_limits())
    }

    /// A supposition or, failing that, a count. Returns `None` once all that is provable is known.
    fn hard_step(
        &self,
        reach: &Reach,
        known: Knowledge,
        prized: Facts,
    ) -> Result<Option<Argument>, SolveError> {
        let supposer = Supposer::new(reach, self.cancel);
        let Some(proven) = self.proven else {
            // The clues clash, so any supposition can be refuted.
            let supposition = supposer.find(known, known.open(), prized)?;
            let no_code_fits = Argument::Search(Facts::NONE, self.sheet.in_use.clone());
            return Ok(Some(supposition.unwrap_or(no_code_fits)));
        };
        let missing = (proven - *known).without_limits();
        if missing.is_empty() {
            return Ok(None);
        }
        if let Some(supposition) = supposer.find(known, proven, prized)? {
            return Ok(Some(supposition));
        }
        let facts = facts_to_count(missing, prized);
        Ok(Some(Argument::Search(facts, self.rows_that_prove(facts)?)))
    }

    /// The rows that these facts need or, where that can't be worked out in time, all of them.
    fn rows_that_prove(&self, facts: Facts) -> Result<Vec<usize>, SolveError> {
        // An analysis tells only which spots are possible, which can't show that a digit is in.
        if !facts.has.is_empty() || self.sheet.rules.length() > LONGEST_CUT_DOWN {
            return Ok(self.sheet.in_use.clone());
        }
        // The facts are restated as spots that are ruled out, which is what an analysis can tell.
        let displaced = facts.at.whole_columns() - facts.at;
        let excluded = facts.not_at | displaced | facts.lacks.whole_rows();
        let holds = |analysis: &Analysis| {
            !excluded.iter().any(|(digit, place)| analysis.allows(place, digit))
        };
        let rows = self.solver.proof(self.clues, holds)?;
        Ok(rows.unwrap_or_else(|| self.sheet.in_use.clone()))
    }
}

/// What one count should show: the first missing fact, a prized one if possible. The places that
/// are ruled out for one digit go together.
fn facts_to_count(missing: Facts, prized: Facts) -> Facts {
    let wanted = if missing.overlaps(prized) { missing & prized } else { missing };
    let first = wanted.singles().next().unwrap_or_default();
    if first.not_at.is_empty() {
        return first;
    }
    Facts::places(Spots::NONE, missing.not_at & first.subjects())
}

/// No harder technique is used where easier ones get as far. A puzzle is thus told at its level,
/// and a lesson with what it has taught.
fn lowest_ceiling(reach: &Reach, known: Knowledge) -> Technique {
    let end_with = |ceiling| reach.follow(known, ceiling).map(|end| end.without_limits());
    let top = Level::Medium.ceiling();
    let furthest = end_with(top);
    let falls_short = |rung: &Technique| *rung < top && end_with(*rung) != furthest;
    // The rungs run from easy to hard, so this is the first that gets as far as the top one.
    Technique::ALL[Technique::ALL.partition_point(falls_short)]
}

/// Adds every step that needs no supposition, always taking the easiest next.
fn take_direct_steps(chain: &mut Chain, reach: &Reach, ceiling: Technique) {
    while let Some(known) = chain.end {
        let Some(argument) = easiest(reach, known, ceiling) else { return };
        chain.push(argument, reach.sheet);
    }
}

/// The argument to tell next: by its topic, then the easier technique, then the one that gives more.
fn easiest(reach: &Reach, known: Knowledge, ceiling: Technique) -> Option<Argument> {
    let options = reach.options(&known, ceiling);
    let (argument, _) = options.into_iter().min_by_key(|(argument, conclusion)| {
        let facts = conclusion.facts();
        let technique = argument.technique(reach.sheet, facts);
        let gain = facts.without_limits().len();
        (StepTopic::of(*conclusion, technique), technique, Reverse(gain))
    })?;
    Some(argument)
}

/// What a step is about, in the order in which people look for it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum StepTopic {
    Contradiction,
    Digits,
    PlaceFound,
    PlaceRuledOut,
    PlacesByComparing,
}

impl StepTopic {
    fn of(conclusion: Conclusion, technique: Technique) -> Self {
        let facts = conclusion.facts();
        if conclusion == Conclusion::Contradiction {
            Self::Contradiction
        } else if !(facts.has | facts.lacks).is_empty() {
            Self::Digits
        } else if technique > Level::Easy.ceiling() {
            Self::PlacesByComparing
        } else if facts.at.is_empty() {
            Self::PlaceRuledOut
        } else {
            Self::PlaceFound
        }
    }
}
