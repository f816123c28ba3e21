//! How far the techniques up to some rung get, with no thought for the telling.

use std::cell::Cell;
use std::ops::ControlFlow;

use super::count::Conclusion;
use super::scan::{MOST_COMPARED, scan};
use super::{Argument, Facts, Knowledge, Sheet, Technique};

/// Finds the arguments that apply on a sheet, and counts the work that this takes.
pub struct Reach<'a> {
    pub sheet: &'a Sheet,
    /// Every argument from one row or none.
    easy: Vec<Argument>,
    work: Cell<u64>,
}

impl<'a> Reach<'a> {
    pub fn new(sheet: &'a Sheet) -> Self {
        let rows = || sheet.in_use.iter().copied();
        let mut easy = Vec::new();
        easy.extend(rows().map(Argument::Right));
        easy.push(Argument::Size);
        easy.extend(rows().map(Argument::Exact));
        easy.extend(sheet.rules.digits().map(Argument::Digit));
        easy.extend((0..sheet.rules.length()).map(Argument::Place));
        easy.extend(rows().map(Argument::Misplaced));
        easy.extend(rows().map(Argument::Outside));
        Self { sheet, easy, work: Cell::new(0) }
    }

    /// How many arguments have been tried. Budgets count these rather than time, so that every
    /// machine gives the same steps.
    pub fn work(&self) -> u64 {
        self.work.get()
    }

    pub fn spend(&self, work: usize) {
        self.work.set(self.work.get() + work as u64);
    }

    /// Whether an argument comes to something, by a technique no harder than the ceiling.
    fn is_usable(&self, argument: &Argument, conclusion: Conclusion, ceiling: Technique) -> bool {
        if conclusion == Conclusion::Nothing {
            return false;
        }
        // No argument here is harder than this, so its technique need not be worked out.
        if ceiling >= Technique::CountExacts {
            return true;
        }
        argument.technique(self.sheet, conclusion.facts()) <= ceiling
    }

    /// Visits each usable comparison, and returns the value with which `visit` broke off.
    fn comparisons<B>(
        &self,
        known: &Knowledge,
        ceiling: Technique,
        mut visit: impl FnMut(Argument, Conclusion) -> ControlFlow<B>,
    ) -> Option<B> {
        if ceiling < Technique::AddRows {
            return None;
        }
        let rows = self.sheet.in_use.len().min(MOST_COMPARED);
        self.spend(rows * rows / 2);
        let visit_usable = |argument, conclusion| {
            if !self.is_usable(&argument, conclusion, ceiling) {
                return ControlFlow::Continue(());
            }
            visit(argument, conclusion)
        };
        scan(self.sheet, known, visit_usable).break_value()
    }

    fn first_comparison(&self, known: &Knowledge, ceiling: Technique) -> Option<Conclusion> {
        self.comparisons(known, ceiling, |_, conclusion| ControlFlow::Break(conclusion))
    }

    /// Every argument short of a supposition that comes to something now, the easy ones first.
    pub fn options(&self, known: &Knowledge, ceiling: Technique) -> Vec<(Argument, Conclusion)> {
        self.spend(self.easy.len());
        let mut options = Vec::new();
        for argument in &self.easy {
            let conclusion = argument.conclusion(self.sheet, known);
            if self.is_usable(argument, conclusion, ceiling) {
                options.push((argument.clone(), conclusion));
            }
        }
        self.comparisons::<()>(known, ceiling, |argument, conclusion| {
            options.push((argument, conclusion));
            ControlFlow::Continue(())
        });
        options
    }

    /// All that follows without a supposition, or `None` in a contradiction.
    pub fn follow(&self, mut known: Knowledge, ceiling: Technique) -> Option<Knowledge> {
        // Comparing rows is slow, so it waits until a whole lap of easy arguments gives nothing.
        let mut tried_in_vain = 0;
        for argument in self.easy.iter().cycle() {
            self.spend(1);
            let mut conclusion = argument.conclusion(self.sheet, &known);
            if !self.is_usable(argument, conclusion, ceiling) {
                tried_in_vain += 1;
                if tried_in_vain < self.easy.len() {
                    continue;
                }
                let Some(compared) = self.first_comparison(&known, ceiling) else { break };
                conclusion = compared;
            }
            known = conclusion.added_to(known)?;
            tried_in_vain = 0;
        }
        Some(known)
    }

    /// The same with suppositions, never one inside another, if the ceiling allows them. Only the
    /// opposites of `hoped` are supposed: nothing true can be refuted, so leaving it out loses nothing.
    pub fn follow_supposing(
        &self,
        known: Knowledge,
        ceiling: Technique,
        hoped: Facts,
    ) -> Option<Knowledge> {
        let mut known = self.follow(known, ceiling)?;
        if ceiling < Technique::Suppose {
            return Some(known);
        }
        loop {
            let after = self.suppose_each(known, ceiling, hoped)?;
            if after == known {
                return Some(known);
            }
            known = after;
        }
    }

    /// Supposes the opposite of each hoped fact once, and learns from those that are refuted.
    fn suppose_each(
        &self,
        mut known: Knowledge,
        ceiling: Technique,
        hoped: Facts,
    ) -> Option<Knowledge> {
        // A supposition that leads nowhere clears all that it implies, for the rest of this pass.
        let mut harmless = Facts::NONE;
        for fact in (hoped & known.open()).singles() {
            let supposed = fact.opposite();
            if !known.open().overlaps(fact) || harmless.overlaps(supposed) {
                continue;
            }
            match known.with(supposed).and_then(|start| self.follow(start, ceiling)) {
                Some(reached) => harmless = harmless | *reached,
                None => known = self.follow(known.with(fact)?, ceiling)?,
            }
        }
        Some(known)
    }
}
