//! Finding the supposition that is easiest to follow, and gains most.

use std::cmp::Reverse;

use bulls_and_cows::{Cancel, SolveError};

use super::argument::replay;
use super::count::Conclusion;
use super::reach::Reach;
use super::trim::trim;
use super::{Argument, Facts, Knowledge, Level, Technique};

/// A supposition has at most this many moves before its clash. More can't be held in the head.
pub const MOST_MOVES: usize = 4;

/// The work for one explanation: about a third of a second.
const BUDGET: u64 = 8_000_000;
/// More than any supposition can gain short of a contradiction.
const DECISIVE: i32 = 1000;
/// Every supposition is credited with this many facts more, which favours the short ones.
const BASE_GAIN: i32 = 2;
/// Worths are whole numbers, so they are scaled up before dividing.
const WORTH_SCALE: i32 = 100_000;

/// Looks for the suppositions of one explanation, within a budget of work.
pub struct Supposer<'a> {
    reach: &'a Reach<'a>,
    cancel: &'a Cancel,
}

impl<'a> Supposer<'a> {
    pub fn new(reach: &'a Reach<'a>, cancel: &'a Cancel) -> Self {
        Self { reach, cancel }
    }

    fn is_spent(&self) -> bool {
        self.reach.work() > BUDGET || self.cancel.is_cancelled()
    }

    /// The best supposition that proves one of `hoped`. Any of `prized` is as good as finishing.
    pub fn find(
        &self,
        known: Knowledge,
        hoped: Facts,
        prized: Facts,
    ) -> Result<Option<Argument>, SolveError> {
        let mut found = Vec::new();
        for fact in (hoped & known.open()).singles() {
            if self.is_spent() {
                break;
            }
            let supposed = fact.opposite();
            let Some(start) = known.with(supposed) else { continue };
            if self.reach.follow(start, Level::Medium.ceiling()).is_some() {
                continue;
            }
            // Either level may give the chain that is easier to follow.
            for level in [Level::Easy, Level::Medium] {
                if let Some(chain) = self.refute(start, level.ceiling()) {
                    found.push(Argument::Suppose(supposed, chain));
                }
            }
        }
        if self.cancel.is_cancelled() {
            return Err(SolveError::Cancelled);
        }
        Ok(self.choose(known, found, prized))
    }

    /// The supposition that is worth most or, of several, the first.
    fn choose(&self, known: Knowledge, found: Vec<Argument>, prized: Facts) -> Option<Argument> {
        found.into_iter().min_by_key(|argument| Reverse(self.worth(argument, known, prized)))
    }

    /// What a supposition gains for the reading, where its length counts against it twice over.
    fn worth(&self, argument: &Argument, known: Knowledge, prized: Facts) -> i32 {
        let after = argument.apply(self.reach.sheet, known);
        let end = after.and_then(|after| self.reach.follow(after, Level::Medium.ceiling()));
        let gain = match end {
            Some(end) if !end.overlaps(prized) => (*end - *known).without_limits().len(),
            _ => DECISIVE,
        };
        WORTH_SCALE * (gain + BASE_GAIN) / argument.weight().pow(2)
    }

    /// Only the arguments that lead from `start` to a contradiction, if they are few enough.
    fn refute(&self, start: Knowledge, ceiling: Technique) -> Option<Vec<Argument>> {
        let sheet = self.reach.sheet;
        let mut chain = Vec::new();
        let mut end = Some(start);
        while let Some(known) = end {
            let wave = self.next_wave(known, ceiling)?;
            end = replay(sheet, known, &wave);
            chain.extend(wave);
        }
        // Trimming replays the rest of the chain for each argument.
        self.reach.spend(chain.len().pow(2) / 2);
        trim(sheet, start, &mut chain, |end| end.is_none());
        // The last argument is the clash.
        if chain.len() > MOST_MOVES + 1 {
            return None;
        }
        Some(chain)
    }

    /// Every argument that applies now, since taking them all at once keeps the chain shallow.
    /// Returns `None` if there is no way on.
    fn next_wave(&self, known: Knowledge, ceiling: Technique) -> Option<Vec<Argument>> {
        let mut wave = Vec::new();
        for (argument, conclusion) in self.reach.options(&known, ceiling) {
            if conclusion == Conclusion::Contradiction {
                return Some(vec![argument]);
            }
            wave.push(argument);
        }
        if wave.is_empty() { None } else { Some(wave) }
    }
}
