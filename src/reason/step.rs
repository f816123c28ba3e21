//! Arguments laid out to be told: each with what was known before it, and what it adds.

use bulls_and_cows::Digit;

use super::count::Conclusion;
use super::one_row::Misplaced;
use super::{Argument, Copies, Facts, Knowledge, Sheet, Spots, Technique};

/// More upper limits on copies than this are told in a step of their own.
const MOST_LIMITS_BESIDE_OTHER_FACTS: i32 = 2;

/// One argument as it is told: what was known before it, and what it adds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub argument: Argument,
    pub technique: Technique,
    pub before: Knowledge,
    /// What it adds, which is nothing if the argument itself is a contradiction.
    pub facts: Facts,
    /// Whether the chain ends here, in a contradiction.
    pub is_impossible: bool,
    /// The steps inside a supposition. Any other argument has none.
    pub inner: Vec<Step>,
}

/// A chain of steps, with the sheet whose rows they speak of.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    pub sheet: Sheet,
    pub steps: Vec<Step>,
}

/// The digits of a row that surely are misplaced, and those that can be, with one entry a copy.
pub struct MisplacedDigits {
    pub surely: Vec<Digit>,
    pub maybe: Vec<Digit>,
}

/// An argument that is about to be told, with the facts to leave out of what it gives.
struct Draft<'a> {
    argument: &'a Argument,
    unsaid: Facts,
}

fn drafts(chain: &[Argument]) -> Vec<Draft<'_>> {
    chain.iter().map(|argument| Draft { argument, unsaid: Facts::NONE }).collect()
}

/// What is known from only the facts that are said, or `None` in a contradiction.
fn follow(sheet: &Sheet, mut known: Knowledge, drafts: &[Draft]) -> Option<Knowledge> {
    for draft in drafts {
        match draft.argument.conclusion(sheet, &known) {
            Conclusion::Nothing => {}
            Conclusion::Gives(facts) => known = known.with(facts - draft.unsaid)?,
            Conclusion::Contradiction => return None,
        }
    }
    Some(known)
}

impl Step {
    /// The steps of a chain, up to any contradiction. An argument that adds nothing is left out.
    pub fn lay_out(sheet: &Sheet, start: Knowledge, chain: &[Argument]) -> Vec<Self> {
        let steps = Self::lay_out_drafts(sheet, start, &drafts(chain));
        steps.into_iter().flat_map(Self::split).collect()
    }

    /// One step for each idea in this one.
    fn split(self) -> Vec<Self> {
        if self.is_impossible {
            return vec![self];
        }
        let mut steps = Vec::new();
        let mut before = self.before;
        for idea in self.ideas() {
            let facts = before.news(idea);
            if !facts.is_empty() {
                steps.push(Self { before, facts, ..self.clone() });
            }
            before = before.with(facts).unwrap_or(before);
        }
        steps
    }

    /// The facts, in groups that each have a reason of their own.
    fn ideas(&self) -> Vec<Facts> {
        let facts = self.facts;
        let limits = facts - facts.without_limits();
        if limits.len() > MOST_LIMITS_BESIDE_OTHER_FACTS {
            return vec![facts - limits, limits];
        }
        let is_mixed = matches!(self.argument, Argument::Misplaced(_)) && facts.has.is_empty();
        if !is_mixed {
            return vec![facts];
        }
        // A digit that is not misplaced is out, or has one place left, or is sure of that place.
        // The sure ones come last, since they change what can be said of the others.
        vec![
            Facts::digits(Copies::NONE, facts.lacks),
            Facts::places(Spots::NONE, facts.not_at),
            Facts::places(facts.at, Spots::NONE),
        ]
    }

    fn lay_out_drafts(sheet: &Sheet, start: Knowledge, drafts: &[Draft]) -> Vec<Self> {
        let mut steps = Vec::new();
        let mut before = start;
        for &Draft { argument, unsaid } in drafts {
            let conclusion = argument.conclusion(sheet, &before);
            if conclusion == Conclusion::Nothing {
                continue;
            }
            let facts = before.news(conclusion.facts() - unsaid);
            let after =
                if conclusion == Conclusion::Contradiction { None } else { before.with(facts) };
            steps.push(Self {
                argument: argument.clone(),
                technique: argument.technique(sheet, facts),
                before,
                facts,
                is_impossible: after.is_none(),
                inner: Self::inner_steps(sheet, before, argument),
            });
            let Some(after) = after else { break };
            before = after;
        }
        steps.retain(|step| step.is_impossible || !step.facts.is_empty());
        steps
    }

    /// Inside a supposition, a step gives only the facts that the contradiction needs.
    fn inner_steps(sheet: &Sheet, before: Knowledge, argument: &Argument) -> Vec<Self> {
        let Argument::Suppose(supposed, chain) = argument else { return Vec::new() };
        let Some(start) = before.with(*supposed) else { return Vec::new() };
        let mut drafts = drafts(chain);
        for index in 0..drafts.len() {
            let Some(known) = follow(sheet, start, &drafts[..index]) else { break };
            let given = drafts[index].argument.conclusion(sheet, &known).facts();
            let given: Vec<Facts> = given.singles().collect();
            // The last go first, so that "it is out" is kept rather than "it is not in twice".
            for &fact in given.iter().rev() {
                let unsaid = drafts[index].unsaid;
                drafts[index].unsaid = unsaid | fact;
                let is_needed = follow(sheet, start, &drafts).is_some();
                if is_needed {
                    drafts[index].unsaid = unsaid;
                }
            }
        }
        Self::lay_out_drafts(sheet, start, &drafts)
    }

    /// What was known of a row's misplaced digits before this step.
    pub fn misplaced(&self, sheet: &Sheet, row: usize) -> MisplacedDigits {
        let mut surely = Vec::new();
        let mut maybe = Vec::new();
        for bounds in Misplaced::of_row(sheet, row, &self.before) {
            surely.extend(std::iter::repeat_n(bounds.digit, bounds.least as usize));
            maybe.extend(std::iter::repeat_n(bounds.digit, bounds.most as usize));
        }
        MisplacedDigits { surely, maybe }
    }

    /// The digits of the board that the reason turns on, by row.
    pub fn lit(&self, sheet: &Sheet) -> Vec<(usize, Spots)> {
        if !self.inner.is_empty() {
            return self.inner.iter().flat_map(|step| step.lit(sheet)).collect();
        }
        let used = match self.argument {
            Argument::Exact(_) | Argument::CountExacts(..) => Spots::ALL - self.before.not_at,
            Argument::CompareExacts(a, b) => {
                Spots::ALL - (sheet.rows[a].spots & sheet.rows[b].spots)
            }
            Argument::Subtract(a, b) => {
                let a = sheet.rows[a].copies;
                let b = sheet.rows[b].copies;
                ((a | b) - (a & b)).whole_rows()
            }
            Argument::Search(..) => self.facts.subjects(),
            _ => {
                let out = self.before.lacks & Copies::of_column(0);
                Spots::ALL - out.whole_rows()
            }
        };
        self.argument.rows().into_iter().map(|row| (row, sheet.rows[row].spots & used)).collect()
    }
}

impl Explanation {
    pub fn shows_a_clash(&self) -> bool {
        self.steps.iter().any(|step| step.is_impossible)
    }

    /// All that the steps add.
    pub fn facts(&self) -> Facts {
        self.steps.iter().fold(Facts::NONE, |all, step| all | step.facts)
    }
}
