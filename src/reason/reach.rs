//! How far the techniques up to some rung get, with no thought for the telling.

use std::cell::Cell;
use std::ops::ControlFlow;

use super::count::Conclusion;
use super::{Argument, Facts, Knowledge, Sheet, Technique, scan};

pub struct Reach<'a> {
    pub sheet: &'a Sheet,
    /// Every argument from one row or none.
    easy: Vec<Argument>,
    /// In arguments tried. Budgets count these, so that every machine gives the same steps.
    pub work: Cell<u64>,
}

impl<'a> Reach<'a> {
    pub fn new(sheet: &'a Sheet) -> Self {
        let rows = |argument: fn(usize) -> Argument| sheet.in_use.iter().copied().map(argument);
        let mut easy = Vec::from_iter(
            rows(Argument::Right).chain([Argument::Size]).chain(rows(Argument::Exact)),
        );
        easy.extend(sheet.rules.digits().map(Argument::Digit));
        easy.extend((0..sheet.rules.length()).map(Argument::Place));
        easy.extend(rows(Argument::Misplaced).chain(rows(Argument::Outside)));
        Self { sheet, easy, work: Cell::new(0) }
    }

    fn allows(&self, argument: &Argument, conclusion: Conclusion, ceiling: Technique) -> bool {
        let facts = if let Conclusion::Gives(facts) = conclusion { facts } else { Facts::NONE };
        conclusion != Conclusion::Nothing
            && (ceiling >= Technique::CountExacts
                || argument.technique(self.sheet, facts) <= ceiling)
    }

    fn spend(&self, work: usize) {
        self.work.set(self.work.get() + work as u64);
    }

    fn comparisons<B>(
        &self,
        known: &Knowledge,
        ceiling: Technique,
        mut visit: impl FnMut(Argument, Conclusion) -> ControlFlow<B>,
    ) -> Option<B> {
        if ceiling < Technique::AddRows {
            return None;
        }
        self.spend(self.sheet.in_use.len().min(scan::MOST_COMPARED).pow(2) / 2);
        let offer = |argument, conclusion| match self.allows(&argument, conclusion, ceiling) {
            true => visit(argument, conclusion),
            false => ControlFlow::Continue(()),
        };
        scan::scan(self.sheet, known, offer).break_value()
    }

    /// Every argument short of a supposition that comes to something now, the easy ones first.
    pub fn options(&self, known: &Knowledge, ceiling: Technique) -> Vec<(Argument, Conclusion)> {
        self.spend(self.easy.len());
        let conclusions = self
            .easy
            .iter()
            .map(|argument| (argument.clone(), argument.conclusion(self.sheet, known)));
        let mut options = Vec::from_iter(
            conclusions
                .filter(|(argument, conclusion)| self.allows(argument, *conclusion, ceiling)),
        );
        self.comparisons::<()>(known, ceiling, |argument, conclusion| {
            options.push((argument, conclusion));
            ControlFlow::Continue(())
        });
        options
    }

    /// All that follows without a supposition. `None` in a contradiction.
    pub fn follow(&self, mut known: Knowledge, ceiling: Technique) -> Option<Knowledge> {
        let learn = |known: Knowledge, conclusion| match conclusion {
            Conclusion::Gives(facts) => known.with(facts),
            _ => None,
        };
        let mut idle = 0;
        for argument in self.easy.iter().cycle() {
            self.spend(1);
            idle += 1;
            let conclusion = argument.conclusion(self.sheet, &known);
            if self.allows(argument, conclusion, ceiling) {
                (known, idle) = (learn(known, conclusion)?, 0);
            } else if idle >= self.easy.len() {
                let Some(conclusion) = self
                    .comparisons(&known, ceiling, |_, conclusion| ControlFlow::Break(conclusion))
                else {
                    break;
                };
                (known, idle) = (learn(known, conclusion)?, 0);
            }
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
        let mut is_moving = ceiling >= Technique::Suppose;
        while std::mem::take(&mut is_moving) {
            // A supposition that leads nowhere clears all that it implies, until more is known.
            let mut harmless = Facts::NONE;
            for fact in (hoped & known.open()).singles() {
                if (fact & known.open()).is_empty() || !(fact.opposite() & harmless).is_empty() {
                    continue;
                }
                match known.with(fact.opposite()).and_then(|start| self.follow(start, ceiling)) {
                    Some(reached) => harmless = harmless | *reached,
                    None => (known, is_moving) = (self.follow(known.with(fact)?, ceiling)?, true),
                }
            }
        }
        Some(known)
    }
}
