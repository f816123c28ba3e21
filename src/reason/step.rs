//! Arguments laid out to be told: each with what was known before it, and what it adds.

use super::count::Conclusion;
use super::one_row::Misplaced;
use super::{Argument, Facts, Knowledge, Sheet, Spots, Technique};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub argument: Argument,
    pub technique: Technique,
    pub before: Knowledge,
    /// None, if the argument itself is a contradiction.
    pub facts: Facts,
    /// Whether the chain ends here, in a contradiction.
    pub is_impossible: bool,
    /// Those of a supposition.
    pub inner: Vec<Step>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Explanation {
    pub sheet: Sheet,
    pub steps: Vec<Step>,
}

impl Step {
    pub fn lay_out(sheet: &Sheet, start: Knowledge, chain: &[Argument]) -> Vec<Self> {
        let plan = Vec::from_iter(chain.iter().map(|argument| (argument, Facts::NONE)));
        Self::lay_out_without(sheet, start, &plan)
    }

    /// Each argument comes with the facts to leave out of what it gives.
    fn lay_out_without(sheet: &Sheet, start: Knowledge, plan: &[(&Argument, Facts)]) -> Vec<Self> {
        let (mut known, mut steps) = (Some(start), Vec::new());
        for &(argument, unsaid) in plan {
            let Some(before) = known else { break };
            let facts = match argument.conclusion(sheet, &before) {
                Conclusion::Nothing => continue,
                Conclusion::Contradiction => None,
                Conclusion::Gives(facts) => Some(before.news(facts - unsaid)),
            };
            known = facts.and_then(|facts| before.with(facts));
            let inner = match argument {
                Argument::Suppose(supposed, chain) => {
                    before.with(*supposed).map(|start| Self::refutation(sheet, start, chain))
                }
                _ => None,
            };
            let facts = facts.unwrap_or_default();
            steps.push(Self {
                argument: argument.clone(),
                technique: argument.technique(sheet, facts),
                before,
                facts,
                is_impossible: known.is_none(),
                inner: inner.unwrap_or_default(),
            });
        }
        steps.retain(|step| step.is_impossible || !step.facts.is_empty());
        steps
    }

    /// Inside a supposition, a step gives only the facts that the contradiction needs.
    fn refutation(sheet: &Sheet, start: Knowledge, chain: &[Argument]) -> Vec<Self> {
        let mut plan = Vec::from_iter(chain.iter().map(|argument| (argument, Facts::NONE)));
        let follow = |plan: &[(&Argument, Facts)]| {
            plan.iter().try_fold(start, |known, (argument, unsaid)| {
                match argument.conclusion(sheet, &known) {
                    Conclusion::Nothing => Some(known),
                    Conclusion::Gives(facts) => known.with(facts - *unsaid),
                    Conclusion::Contradiction => None,
                }
            })
        };
        for index in 0..plan.len() {
            let conclusion =
                follow(&plan[..index]).map(|known| plan[index].0.conclusion(sheet, &known));
            let Some(Conclusion::Gives(facts)) = conclusion else { continue };
            // From the back, so that "it is out" is kept rather than "it is not in twice".
            for fact in Vec::from_iter(facts.singles()).into_iter().rev() {
                plan[index].1 = plan[index].1 | fact;
                if follow(&plan).is_some() {
                    plan[index].1 = plan[index].1 - fact;
                }
            }
        }
        Self::lay_out_without(sheet, start, &plan)
    }

    /// For a row's misplaced count: the digits that surely are, and those that can be.
    pub fn misplaced(&self, sheet: &Sheet, row: usize) -> [Vec<bulls_and_cows::Digit>; 2] {
        [|one: &Misplaced| one.least, |one: &Misplaced| one.most].map(|copies| {
            let bounds = Misplaced::of_row(sheet, row, &self.before);
            bounds.flat_map(|one| std::iter::repeat_n(one.digit, copies(&one) as usize)).collect()
        })
    }

    /// The digits of the board that the reason turns on, by row.
    pub fn lit(&self, sheet: &Sheet) -> Vec<(usize, Spots)> {
        if !self.inner.is_empty() {
            return self.inner.iter().flat_map(|step| step.lit(sheet)).collect();
        }
        let alive = Spots::ALL - (self.before.lacks & super::Copies::of_column(0)).whole_rows();
        let used = match self.argument {
            Argument::Exact(_) | Argument::CountExacts(..) => Spots::ALL - self.before.not_at,
            Argument::CompareExacts(a, b) => {
                Spots::ALL - (sheet.rows[a].spots & sheet.rows[b].spots)
            }
            Argument::Subtract(a, b) => {
                let (a, b) = (sheet.rows[a].copies, sheet.rows[b].copies);
                ((a | b) - (a & b)).whole_rows()
            }
            Argument::Search(..) => self.facts.subjects(),
            _ => alive,
        };
        self.argument.rows().into_iter().map(|row| (row, sheet.rows[row].spots & used)).collect()
    }
}

impl Explanation {
    pub fn facts(&self) -> Facts {
        self.steps.iter().fold(Facts::NONE, |all, step| all | step.facts)
    }

    pub fn lit(&self) -> Vec<(usize, Spots)> {
        self.steps.iter().flat_map(|step| step.lit(&self.sheet)).collect()
    }
}
