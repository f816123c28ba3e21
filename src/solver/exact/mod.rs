//! The exact search: branch and bound for the fewest guesses over a set of secrets.

pub mod atlas;
mod bounds;
mod fingerprint;
mod table;

use std::cmp::Reverse;
use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed};

use rayon::prelude::*;

use self::atlas::Atlas;
pub use self::fingerprint::Canonical;
pub use self::table::Unmixed;
use self::table::{Bound, BoundTable, Firmness};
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
/// The work of putting a guess on a shortlist, testing its symmetry and sorting it.
const WORK_A_LISTED_GUESS: usize = 30;

/// The work of weighing `guesses` against this many secrets.
fn sifting_work(guesses: &PackedCodes, secrets: usize) -> usize {
    guesses.codes().len() * secrets.div_ceil(8)
}

/// The search was cancelled, ran out of work, or needs a list of all codes that is too long to make.
#[derive(Debug)]
pub struct GaveUp;

/// A search that proves least totals, and remembers the sets that it has met.
pub struct Exact<'a> {
    solver: &'a Solver,
    floor: &'static Prices,
    table: BoundTable,
    atlas: Option<&'static Atlas>,
    /// The work that is left. Only a search without a budget uses threads, so that where a search
    /// gives up never depends on them.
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
        Self { solver, floor, table: BoundTable::default(), atlas: None, budget: None }
    }

    /// Trusts the atlas, and gives up after this much work.
    pub fn within(solver: &'a Solver, work: u64, atlas: Option<&'static Atlas>) -> Self {
        Self { atlas, budget: Some(AtomicU64::new(work)), ..Self::unlimited(solver) }
    }

    fn spend(&self, work: usize) -> Result<(), GaveUp> {
        let Some(budget) = &self.budget else { return Ok(()) };
        let left = budget.load(Relaxed).checked_sub(work as u64).ok_or(GaveUp)?;
        budget.store(left, Relaxed);
        Ok(())
    }

    /// Whether the work on a set of this size is shared among threads.
    fn is_shared(&self, size: usize) -> bool {
        self.budget.is_none() && size >= SHARED_FROM
    }

    /// What the atlas says of the set with this name.
    fn charted(&self, name: &Canonical) -> Option<Weighed> {
        self.atlas?.optimum(name, self.solver.rules)
    }

    /// The least total for `codes`, and a guess that reaches it: one that can win, if there is
    /// such. `played` led to the set, and is `None` if it gives no symmetry to go by.
    pub fn optimum(&self, codes: &[Code], played: Option<&[Code]>) -> Result<Weighed, GaveUp> {
        if codes.len() <= 2 {
            return Ok(Weighed { cost: 2 * codes.len() as u32 - 1, guess: codes[0] });
        }
        let mut set = self.look_up(codes)?;
        if let Some(known) = self.charted(&set.name) {
            return Ok(known);
        }
        self.scan(&mut set)?;
        let cost = self.solve(&set, played, u32::MAX)?;
        // The guess is found afresh, since which one the search met first depends on its threads.
        let guess = self.guess_reaching(cost, codes, played)?;
        Ok(Weighed { cost, guess })
    }

    /// The first guess that reaches `least`, the least total. The secrets themselves go first.
    fn guess_reaching(
        &self,
        least: u32,
        codes: &[Code],
        played: Option<&[Code]>,
    ) -> Result<Code, GaveUp> {
        let packed = PackedCodes::new(codes.to_vec());
        let secrets = Secrets::new(codes);
        let bound = least + 1;
        let first_reaching = |listed: Vec<Weighed>| {
            for Weighed { guess, .. } in listed {
                if self.total_after(&packed, guess, played, bound)? == least {
                    return Ok(Some(guess));
                }
            }
            Ok(None)
        };
        let inside = self.shortlist(&packed, codes, &secrets, played, bound)?;
        if let Some(guess) = first_reaching(inside)? {
            return Ok(guess);
        }
        let outside = if self.solver.can_list() {
            self.shortlist(self.solver.every_code(), codes, &secrets, played, bound)?
        } else {
            vec![Weighed { cost: least, guess: self.promising(&packed, &secrets)? }]
        };
        first_reaching(outside)?.ok_or(GaveUp)
    }

    /// The total for a set if that is under `bound`, and otherwise at least `bound`.
    fn solve(&self, set: &Set, played: Option<&[Code]>, bound: u32) -> Result<u32, GaveUp> {
        let codes = set.codes;
        let least = set.bound.total;
        if set.bound.firmness == Firmness::Exact || least >= bound {
            return Ok(least);
        }
        self.solver.cancel.check().map_err(|_| GaveUp)?;
        let packed = PackedCodes::new(codes.to_vec());
        let secrets = Secrets::new(codes);
        let best = AtomicU32::new(bound);
        let attempt = |&Weighed { cost, guess }: &Weighed| {
            let so_far = best.load(Relaxed);
            if cost.max(least) < so_far {
                let total = self.total_after(&packed, guess, played, so_far)?;
                best.fetch_min(total, Relaxed);
            }
            Ok(())
        };
        // The promising guess goes first, since a tight bound makes for a short list.
        attempt(&Weighed { cost: least, guess: self.promising(&packed, &secrets)? })?;
        if best.load(Relaxed) > least {
            if !self.solver.can_list() {
                return Err(GaveUp);
            }
            let guesses = self.solver.every_code();
            let listed = self.shortlist(guesses, codes, &secrets, played, best.load(Relaxed))?;
            if self.is_shared(codes.len()) {
                listed.iter().par_bridge().try_for_each(attempt)?;
            } else {
                listed.iter().try_for_each(attempt)?;
            }
        }
        let total = best.into_inner();
        let firmness = if total < bound { Firmness::Exact } else { Firmness::Scanned };
        self.table.raise(set.name.fingerprint, Bound { total, firmness });
        Ok(total)
    }

    /// The guess that looks best without a search.
    fn promising(&self, codes: &PackedCodes, secrets: &Secrets) -> Result<Code, GaveUp> {
        let size = codes.codes().len();
        let measure = Measure::Sum(&prices::GUESSES);
        if !self.solver.can_list() {
            self.spend(climb::TYPICAL_WORK * size)?;
            return climb::best_guess(self.solver, codes.codes()).map_err(|_| GaveUp);
        }
        let mut leaders = Leaders::among_secrets(1, codes, secrets, measure);
        self.spend(sifting_work(self.solver.every_code(), size))?;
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
        let size = codes.len() as u32;
        let mut listed = Vec::new();
        guesses.sift(secrets, Measure::Sum(self.floor), bound - size, &mut |guess, cost| {
            listed.push(Weighed { cost: size + cost, guess });
            bound - size
        });
        self.spend(sifting_work(guesses, codes.len()) + WORK_A_LISTED_GUESS * listed.len())?;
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
        let partition = Partition::new(secrets, guess);
        let size = secrets.codes().len();
        self.spend(WORK_A_SECRET * size)?;
        let mut parts: Vec<_> = partition.parts().collect();
        let splits_nothing = parts.first().is_some_and(|part| part.len() == size);
        if splits_nothing && bound < u32::MAX {
            return Ok(bound);
        }
        let floors: u32 = parts.iter().map(|part| self.floor.of(part.len() as u32)).sum();
        let mut total = size as u32 + floors;
        // The floor of one or two secrets is their true total.
        parts.retain(|part| part.len() > 2);
        parts.sort_unstable_by_key(|part| (Reverse(part.len()), part[0]));

        let mut sets = Vec::with_capacity(parts.len());
        for part in parts {
            if total >= bound {
                return Ok(total);
            }
            let set = self.look_up(part)?;
            total += set.bound.total - self.floor.of(part.len() as u32);
            sets.push(set);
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
        // Solving a part adds this much to `total`.
        let rise = |set: &Set, total: u32| {
            let others = total - set.bound.total;
            let solved = self.solve(set, played.as_deref(), bound - others)?;
            Ok(solved - set.bound.total)
        };
        // With no bound to stay under, the parts don't depend on each other.
        if bound == u32::MAX && self.is_shared(size) {
            let rises = sets.par_iter().map(|set| rise(set, set.bound.total));
            return Ok(total + rises.sum::<Result<u32, GaveUp>>()?);
        }
        for set in &sets {
            if total < bound {
                total += rise(set, total)?;
            }
        }
        Ok(total)
    }
}
