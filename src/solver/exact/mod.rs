//! The exact search: branch and bound for the fewest guesses over a set of secrets.

pub mod atlas;
mod bounds;
mod fingerprint;
mod table;

use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed};

use rayon::prelude::*;

use self::atlas::Atlas;
pub use self::fingerprint::Canonical;
pub use self::table::Unmixed;
use self::table::{Bound, Stage, Table};
use super::kernel::{Measure, PackedCodes, Prices, Secrets};
use super::partition::{Leaders, Partition, Weighed};
use super::symmetry::Symmetry;
use super::{Solver, climb, prices};
use crate::Code;

/// The guesses of a smaller set are not worth handing to another thread.
const SHARED_FROM: usize = 64;
/// The work of parting a secret off and naming its set, where the kernel's for a guess and eight
/// secrets is 1.
const WORK_A_SECRET: usize = 60;

/// The search was cancelled, ran out of work, or needs a list of all codes that is too long to make.
#[derive(Debug)]
pub struct GaveUp;

pub struct Exact<'a> {
    solver: &'a Solver,
    floor: &'static Prices,
    table: Table,
    atlas: Option<&'static Atlas>,
    /// Only a search without one uses threads, so that where it gives up never depends on them.
    budget: Option<AtomicU64>,
}

/// A set of secrets, with what is known of its total.
struct Set<'a> {
    codes: &'a [Code],
    name: Canonical,
    bound: Bound,
}

impl<'a> Exact<'a> {
    /// Takes nothing on trust, and as long as it needs.
    pub fn unlimited(solver: &'a Solver) -> Self {
        let floor = prices::floor(solver.rules.length());
        Self { solver, floor, table: Table::default(), atlas: None, budget: None }
    }

    pub fn within(solver: &'a Solver, work: u64, atlas: Option<&'static Atlas>) -> Self {
        Self { atlas, budget: Some(AtomicU64::new(work)), ..Self::unlimited(solver) }
    }

    fn spend(&self, work: usize) -> Result<(), GaveUp> {
        let Some(left) = &self.budget else { return Ok(()) };
        left.store(left.load(Relaxed).checked_sub(work as u64).ok_or(GaveUp)?, Relaxed);
        Ok(())
    }

    /// The least total for `codes`, and a guess that reaches it: one that can win, if there is
    /// such. `played` led to the set, and is `None` if it gives no symmetry to go by.
    pub fn optimum(&self, codes: &[Code], played: Option<&[Code]>) -> Result<Weighed, GaveUp> {
        if codes.len() <= 2 {
            return Ok(Weighed { cost: 2 * codes.len() as u32 - 1, guess: codes[0] });
        }
        let mut set = self.look_up(codes)?;
        if let Some(known) =
            self.atlas.and_then(|atlas| atlas.optimum(&set.name, self.solver.rules))
        {
            return Ok(known);
        }
        self.scan(&mut set)?;
        let cost = self.solve(&set, played, u32::MAX)?;
        // Found afresh, since which guess the search met first depends on its threads.
        let (packed, secrets) = (PackedCodes::new(codes.to_vec()), Secrets::new(codes));
        let reaches = |guesses: Vec<Weighed>| {
            for Weighed { guess, .. } in guesses {
                if self.total_after(&packed, guess, played, cost + 1)? == cost {
                    return Ok(Some(Weighed { cost, guess }));
                }
            }
            Ok(None)
        };
        let shortlist = |guesses| self.shortlist(guesses, codes, &secrets, played, cost + 1);
        if let Some(inside) = reaches(shortlist(&packed)?)? {
            return Ok(inside);
        }
        let outside = match self.solver.can_list() {
            true => shortlist(self.solver.every_code())?,
            false => vec![Weighed { cost, guess: self.promising(&packed, &secrets)? }],
        };
        reaches(outside)?.ok_or(GaveUp)
    }

    /// The total for a set if that is under `bound`, and otherwise at least `bound`.
    fn solve(&self, set: &Set, played: Option<&[Code]>, bound: u32) -> Result<u32, GaveUp> {
        let (codes, least) = (set.codes, set.bound.total);
        if set.bound.stage == Stage::Exact || least >= bound {
            return Ok(least);
        }
        self.solver.cancel.check().map_err(|_| GaveUp)?;
        let (packed, secrets) = (PackedCodes::new(codes.to_vec()), Secrets::new(codes));
        let best = AtomicU32::new(bound);
        let attempt = |&Weighed { cost, guess }: &Weighed| {
            let so_far = best.load(Relaxed);
            if cost.max(least) < so_far {
                best.fetch_min(self.total_after(&packed, guess, played, so_far)?, Relaxed);
            }
            Ok(())
        };
        // The promising guess goes first, since a tight bound makes for a short list.
        attempt(&Weighed { cost: least, guess: self.promising(&packed, &secrets)? })?;
        if best.load(Relaxed) > least {
            let guesses = self.solver.can_list().then(|| self.solver.every_code()).ok_or(GaveUp)?;
            let listed = self.shortlist(guesses, codes, &secrets, played, best.load(Relaxed))?;
            match self.budget.is_none() && codes.len() >= SHARED_FROM {
                true => listed.iter().par_bridge().try_for_each(attempt)?,
                false => listed.iter().try_for_each(attempt)?,
            }
        }
        let total = best.into_inner();
        let stage = if total < bound { Stage::Exact } else { Stage::Scanned };
        self.table.raise(set.name.fingerprint, Bound { total, stage });
        Ok(total)
    }

    fn promising(&self, codes: &PackedCodes, secrets: &Secrets) -> Result<Code, GaveUp> {
        let (size, measure) = (codes.codes().len(), Measure::Sum(&prices::GUESSES));
        if !self.solver.can_list() {
            self.spend(climb::TYPICAL_WORK * size)?;
            return climb::best_guess(self.solver, codes.codes()).map_err(|_| GaveUp);
        }
        let mut leaders = Leaders::among_secrets(1, codes, secrets, measure);
        self.spend(self.solver.every_code().codes().len() * size.div_ceil(8))?;
        leaders.consider(self.solver.every_code(), secrets, measure);
        Ok(leaders.best().guess)
    }

    /// The distinct ones of `guesses` that might stay under `bound`, each with its floor, lowest first.
    fn shortlist(
        &self,
        guesses: &PackedCodes,
        codes: &[Code],
        secrets: &Secrets,
        played: Option<&[Code]>,
        bound: u32,
    ) -> Result<Vec<Weighed>, GaveUp> {
        let (size, mut listed) = (codes.len() as u32, Vec::new());
        guesses.sift(secrets, Measure::Sum(self.floor), bound - size, &mut |guess, cost| {
            listed.push(Weighed { cost: size + cost, guess });
            bound - size
        });
        self.spend(guesses.codes().len() * codes.len().div_ceil(8) + 30 * listed.len())?;
        if let Some(played) = played {
            let symmetry = Symmetry::new(self.solver.rules, played, codes);
            listed.retain(|weighed| symmetry.is_lowest(&weighed.guess));
        }
        listed.sort_unstable();
        Ok(listed)
    }

    /// The total if `guess` comes first and that is under `bound`, and otherwise at least `bound`.
    /// Each part's bound is raised in stages, the cheap ones first, while the sum stays under.
    pub fn total_after(
        &self,
        secrets: &PackedCodes,
        guess: Code,
        played: Option<&[Code]>,
        bound: u32,
    ) -> Result<u32, GaveUp> {
        let (partition, size) = (Partition::new(secrets, guess), secrets.codes().len());
        self.spend(WORK_A_SECRET * size)?;
        let mut parts = Vec::from_iter(partition.parts());
        if parts.first().is_some_and(|part| part.len() == size) && bound < u32::MAX {
            return Ok(bound);
        }
        let mut total =
            size as u32 + parts.iter().map(|part| self.floor.of(part.len() as u32)).sum::<u32>();
        parts.retain(|part| part.len() > 2);
        parts.sort_unstable_by_key(|part| (std::cmp::Reverse(part.len()), part[0]));

        let mut sets = Vec::with_capacity(parts.len());
        for part in parts {
            if total >= bound {
                return Ok(total);
            }
            sets.push(self.look_up(part)?);
            total += sets[sets.len() - 1].bound.total - self.floor.of(part.len() as u32);
        }
        // From here on the small parts go first: they cost little, and leave the large ones less slack.
        sets.reverse();
        for set in &mut sets {
            if total >= bound {
                return Ok(total);
            }
            total -= set.bound.total;
            self.scan(set)?;
            total += set.bound.total;
        }
        let played = played.map(|played| [played, &[guess]].concat());
        let rise = |set: &Set, total: u32| {
            let others = total - set.bound.total;
            Ok(self.solve(set, played.as_deref(), bound - others)? - set.bound.total)
        };
        if bound == u32::MAX && self.budget.is_none() && size >= SHARED_FROM {
            return Ok(total
                + sets
                    .par_iter()
                    .map(|set| rise(set, set.bound.total))
                    .sum::<Result<u32, _>>()?);
        }
        for set in &sets {
            if total < bound {
                total += rise(set, total)?;
            }
        }
        Ok(total)
    }
}
