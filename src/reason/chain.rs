//! Choosing the steps to tell, and their order.

use std::cmp::Reverse;

use bulls_and_cows::{Cancel, Clue, Code, Rules, SolveError, Solver};

use super::argument::replay;
use super::count::Conclusion;
use super::reach::Reach;
use super::suppose::{MOST_MOVES, Supposer};
use super::trim::trim;
use super::{Argument, Copies, Explanation, Facts, Goal, Knowledge, Level, Sheet, Step, Technique};
use crate::setup::named::Named;

/// With more codes than this, finding just the rows that clash would take longer than a hint may.
const MOST_CODES_CUT_DOWN: u64 = 100_000_000;
/// The reason for one fact may be as long as the longest supposition, with its opening and clash.
const MOST_MOVES_FOR_A_FACT: usize = MOST_MOVES + 2;
/// A clash of clues that takes more suppositions than this has no short reason.
const MOST_SUPPOSITIONS_FOR_A_CLASH: usize = 3;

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

    /// Ends the chain before the first supposition from which on nothing more is settled.
    fn drop_idle_suppositions(&mut self, sheet: &Sheet, start: Knowledge) {
        let Some(end) = self.end else { return };
        let mut known = start;
        for (index, argument) in self.arguments.iter().enumerate() {
            if argument.is_supposition() && known.includes(end.settled()) {
                self.arguments.truncate(index);
                self.end = Some(known);
                return;
            }
            let Some(after) = argument.apply(sheet, known) else { return };
            known = after;
        }
    }
}

/// Explains what some clues prove, in steps that a person can follow.
pub struct Reasoner<'a> {
    sheet: Sheet,
    cancel: &'a Cancel,
    /// All that the clues prove, or `None` if they clash.
    proven: Option<Facts>,
}

impl<'a> Reasoner<'a> {
    pub fn new(rules: Rules, clues: &[Clue], cancel: &'a Cancel) -> Result<Self, SolveError> {
        let mut sheet = Sheet::new(rules, clues);
        let solver = Solver::new(rules).with_cancel(cancel.clone());
        let proven = Facts::proven(&solver, rules, clues)?;
        if proven.is_none() && rules.count() <= MOST_CODES_CUT_DOWN {
            // Only the rows that clash are needed to show that they do.
            sheet.in_use = solver.clash(clues)?.unwrap_or_default();
        }
        Ok(Self { sheet, cancel, proven })
    }

    /// The same for clues that only `answer` is known to fit, which saves counting the codes.
    pub fn of_puzzle(rules: Rules, clues: &[Clue], answer: Code, cancel: &'a Cancel) -> Self {
        Self { sheet: Sheet::new(rules, clues), cancel, proven: Some(Facts::of_code(answer)) }
    }

    /// All that the clues prove, or `None` if they clash.
    pub fn proven(&self) -> Option<Facts> {
        self.proven
    }

    /// Finds out about those of these copies that are still open, as they are while many codes fit.
    pub fn settle_copies(&mut self, asked: Copies) -> Result<(), SolveError> {
        let Some(proven) = self.proven else { return Ok(()) };
        let rules = self.sheet.rules;
        let solver = Solver::new(rules).with_cancel(self.cancel.clone());
        let clues: Vec<Clue> = self.sheet.rows.iter().map(|row| row.clue).collect();
        let open = asked - proven.has - proven.lacks;
        self.proven = Some(proven | Facts::proven_copies(&solver, rules, &clues, open)?);
        Ok(())
    }

    /// The steps from `start`, which must be true, to the goal.
    pub fn explain(&self, start: Knowledge, goal: Goal) -> Result<Explanation, SolveError> {
        let mut chain = self.argue(start, goal)?;
        self.cut_detours(&mut chain, start, goal);
        let steps = match goal {
            Goal::NextStep => self.first_step(start, chain, goal),
            Goal::AnyOf(facts) => self.short_reason(start, chain, facts),
            Goal::Everything => self.whole_account(start, chain),
        };
        Ok(Explanation { sheet: self.sheet.clone(), steps })
    }

    /// How much there is to read in the steps that find the code. `None` if they need a search.
    pub fn solution_weight(&self) -> Result<Option<i32>, SolveError> {
        let rules = self.sheet.rules;
        let chain = self.argue(Knowledge::of_rules(rules), Goal::Everything)?;
        if chain.end.is_none_or(|known| known.code(rules).is_none()) {
            return Ok(None);
        }
        Ok(Some(chain.arguments.iter().map(Argument::weight).sum()))
    }

    fn first_step(&self, start: Knowledge, chain: Chain, goal: Goal) -> Vec<Step> {
        if chain.end.is_some_and(|known| !goal.is_met(start, known)) {
            return Vec::new();
        }
        let first = &chain.arguments[..chain.arguments.len().min(1)];
        let mut steps = Step::lay_out(&self.sheet, start, first);
        steps.truncate(1);
        steps
    }

    /// The chain if it shows one of the facts in a few moves, and otherwise a search for one.
    fn short_reason(&self, start: Knowledge, chain: Chain, facts: Facts) -> Vec<Step> {
        let is_shown = chain.end.is_none_or(|known| known.overlaps(facts));
        let moves: usize = chain.arguments.iter().map(Argument::moves).sum();
        if is_shown && moves <= MOST_MOVES_FOR_A_FACT {
            return Step::lay_out(&self.sheet, start, &chain.arguments);
        }
        let provable = facts & self.proven.unwrap_or_default();
        let searches = Vec::from_iter(provable.singles().take(1).map(|fact| self.search(fact)));
        Step::lay_out(&self.sheet, start, &searches)
    }

    /// The chain, closed by one search for all that it leaves unsaid.
    fn whole_account(&self, start: Knowledge, mut chain: Chain) -> Vec<Step> {
        let Some(proven) = self.proven else { return self.clash(start, chain) };
        if let Some(known) = chain.end
            && known.code(self.sheet.rules).is_none()
        {
            let missing = (proven - *known).without_limits();
            if !missing.is_empty() {
                chain.push(self.search(missing), &self.sheet);
            }
        }
        Step::lay_out(&self.sheet, start, &chain.arguments)
    }

    /// The chain if it is a short way to the contradiction, and otherwise a search that finds no code.
    fn clash(&self, start: Knowledge, chain: Chain) -> Vec<Step> {
        let suppositions = chain.arguments.iter().filter(|one| one.is_supposition()).count();
        if chain.end.is_none() && suppositions <= MOST_SUPPOSITIONS_FOR_A_CLASH {
            return Step::lay_out(&self.sheet, start, &chain.arguments);
        }
        Step::lay_out(&self.sheet, start, &[self.search(Facts::NONE)])
    }

    fn search(&self, facts: Facts) -> Argument {
        Argument::Search(facts, self.sheet.in_use.clone())
    }

    /// Argues until the goal is met, a contradiction is reached or no reason is left.
    /// The chain may hold detours.
    fn argue(&self, start: Knowledge, goal: Goal) -> Result<Chain, SolveError> {
        let reach = Reach::new(&self.sheet);
        let supposer = Supposer::new(&reach, self.cancel);
        let mut chain = Chain { arguments: Vec::new(), end: Some(start) };
        while let Some(known) = chain.end {
            if goal.is_met(start, known) {
                break;
            }
            let length_before = chain.arguments.len();
            take_direct_steps(&mut chain, &reach, lowest_ceiling(&reach, known));
            let is_stuck = chain.arguments.len() == length_before;
            if is_stuck {
                let hoped = self.worth_supposing(&reach, known, goal);
                let Some(argument) = supposer.find(known, hoped, goal.prized())? else { break };
                chain.push(argument, &self.sheet);
            }
        }
        Ok(chain)
    }

    /// The facts for which the goal would take a supposition.
    fn worth_supposing(&self, reach: &Reach, known: Knowledge, goal: Goal) -> Facts {
        // Where the clues clash, any supposition can be refuted.
        let Some(proven) = self.proven else { return known.open() };
        let missing = proven - *known;
        if missing.without_limits().is_empty() {
            return Facts::NONE;
        }
        // Ruling out one place is worth the trouble only on the way to a code that can be found.
        let has_one_answer = proven.at.len() as usize == self.sheet.rules.length();
        if goal != Goal::Everything || has_one_answer {
            return missing;
        }
        let settling = missing.singles().filter(|fact| settles(reach, known, *fact));
        settling.fold(Facts::NONE, |all, fact| all | fact)
    }

    /// Leaves only the arguments that the goal needs.
    fn cut_detours(&self, chain: &mut Chain, start: Knowledge, goal: Goal) {
        if goal == Goal::Everything {
            chain.drop_idle_suppositions(&self.sheet, start);
        }
        let end = chain.end;
        trim(&self.sheet, start, &mut chain.arguments, |shorter_end| {
            self.is_as_good(shorter_end, end, goal)
        });
        chain.end = replay(&self.sheet, start, &chain.arguments);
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
}

/// Whether a fact settles something, by itself or by the easy steps that follow from it.
fn settles(reach: &Reach, known: Knowledge, fact: Facts) -> bool {
    let end = known.with(fact).and_then(|next| reach.follow(next, Level::Easy.ceiling()));
    end.is_none_or(|end| end.settled() != known.settled())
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
