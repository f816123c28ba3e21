//! Finding the supposition that is easiest to follow, and gains most.

use bulls_and_cows::{Cancel, SolveError};

use super::count::Conclusion;
use super::reach::Reach;
use super::trim::{replay, trim};
use super::{Argument, Facts, Knowledge, Level, Technique};

/// The work for one step: about a tenth of a second.
const BUDGET: u64 = 2_500_000;
/// Of the suppositions that need another inside them, this many are worked out and compared.
const NESTED_TRIES: usize = 3;
/// More than any supposition can gain short of a contradiction.
const DECISIVE: i32 = 1000;

pub struct Supposer<'a> {
    reach: &'a Reach<'a>,
    cancel: &'a Cancel,
    deadline: u64,
}

impl<'a> Supposer<'a> {
    pub fn new(reach: &'a Reach<'a>, cancel: &'a Cancel) -> Self {
        Self { reach, cancel, deadline: reach.work.get() + BUDGET }
    }

    fn is_spent(&self) -> bool {
        self.reach.work.get() > self.deadline || self.cancel.is_cancelled()
    }

    /// A supposition that proves one of `hoped`. Any of `prized` is as good as finishing.
    pub fn find(
        &self,
        known: Knowledge,
        hoped: Facts,
        prized: Facts,
    ) -> Result<Option<Argument>, SolveError> {
        let found = self.plain(known, hoped, prized).or_else(|| self.nested(known, hoped, prized));
        if self.cancel.is_cancelled() { Err(SolveError::Cancelled) } else { Ok(found) }
    }

    fn plain(&self, known: Knowledge, hoped: Facts, prized: Facts) -> Option<Argument> {
        let mut found = Vec::new();
        for fact in (hoped & known.open()).singles().take_while(|_| !self.is_spent()) {
            let Some(start) = known.with(fact.opposite()) else { continue };
            if self.reach.follow(start, Technique::CountExacts).is_none() {
                let chains =
                    [Level::Easy, Level::Medium].map(|level| self.refute(start, level.ceiling()));
                found.extend(
                    chains
                        .into_iter()
                        .flatten()
                        .map(|chain| Argument::Suppose(fact.opposite(), chain)),
                );
            }
        }
        self.choose(known, found, prized)
    }

    fn nested(&self, known: Knowledge, hoped: Facts, prized: Facts) -> Option<Argument> {
        let attempt = |fact: Facts| {
            let start = known.with(fact.opposite())?;
            let is_refuted =
                self.reach.follow_supposing(start, Technique::Suppose, start.open()).is_none();
            let chain = is_refuted.then(|| self.refute(start, Technique::Suppose))??;
            Some(Argument::Suppose(fact.opposite(), chain))
        };
        let facts = (hoped & known.open()).singles().take_while(|_| !self.is_spent());
        self.choose(known, facts.filter_map(attempt).take(NESTED_TRIES).collect(), prized)
    }

    /// The best gain for the reading, where length counts against it twice over.
    fn choose(&self, known: Knowledge, found: Vec<Argument>, prized: Facts) -> Option<Argument> {
        let rated = found.into_iter().map(|argument| {
            let after = argument.apply(self.reach.sheet, known);
            let gain =
                match after.and_then(|after| self.reach.follow(after, Technique::CountExacts)) {
                    Some(after) if (prized & *after).is_empty() => {
                        (*after - *known).without_limits().len()
                    }
                    _ => DECISIVE,
                };
            (100_000 * (gain + 2) / argument.weight().pow(2), argument)
        });
        rated.min_by_key(|(worth, _)| -worth).map(|(_, argument)| argument)
    }

    /// Only the arguments that lead from `start` to a contradiction.
    fn refute(&self, start: Knowledge, ceiling: Technique) -> Option<Vec<Argument>> {
        let (sheet, mut known, mut chain) = (self.reach.sheet, Some(start), Vec::new());
        // Taking all that can be seen at once, wave by wave, keeps the chain shallow.
        while let Some(now) = known {
            let options = self.reach.options(&now, ceiling);
            let wave = match options
                .iter()
                .find(|(_, conclusion)| *conclusion == Conclusion::Contradiction)
            {
                Some((last, _)) => vec![last.clone()],
                None if !options.is_empty() => {
                    options.into_iter().map(|(argument, _)| argument).collect()
                }
                None if ceiling < Technique::Suppose => return None,
                None => vec![self.plain(now, now.open(), Facts::NONE)?],
            };
            known = replay(sheet, now, &wave);
            chain.extend(wave);
        }
        self.reach.work.set(self.reach.work.get() + chain.len().pow(2) as u64 / 2);
        trim(sheet, start, &mut chain, |end| end.is_none());
        Some(chain)
    }
}
