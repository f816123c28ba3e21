//! The exact search: branch and bound for the least total of a set of secrets, under any terms.

pub mod atlas;
mod bounds;
mod fingerprint;
mod table;

use std::cmp::Reverse;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};

use rayon::prelude::*;

use self::atlas::Atlas;
pub use self::fingerprint::Canonical;
pub use self::table::IdentityHasher;
use self::table::{Bound, BoundTable, Firmness};
use super::floor::Floor;
use super::kernel::{Measure, PackedCodes, Secrets};
use super::partition::{Leaders, Partition};
use super::symmetry::Symmetry;
use super::terms::{Terms, Total, Totalled};
use super::{Solver, hill_climb, prices};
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
    table: BoundTable,
    atlas: Option<&'static Atlas>,
    /// The work that is left. Only a search without a budget uses threads, so that where a search
    /// gives up never depends on them.
    budget: Option<AtomicU64>,
}

/// A set of secrets, with what is known of its total.
struct Set<'a> {
    codes: &'a [Code],
    terms: Terms,
    name: Canonical,
    bound: Bound,
}

/// The least total so far, which threads may share.
struct LeastTotal(Mutex<Total>);

impl LeastTotal {
    fn get(&self) -> Total {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn lower_to(&self, total: Total) {
        let mut least = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        *least = total.min(*least);
    }
}

impl<'a> Exact<'a> {
    /// Trusts the atlas, and takes as long as it needs.
    pub fn unlimited(solver: &'a Solver, atlas: Option<&'static Atlas>) -> Self {
        Self { solver, table: BoundTable::default(), atlas, budget: None }
    }

    /// Trusts the atlas, and gives up after this much work.
    pub fn within(solver: &'a Solver, work: u64, atlas: Option<&'static Atlas>) -> Self {
        Self { budget: Some(AtomicU64::new(work)), ..Self::unlimited(solver, atlas) }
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

    fn floor(&self, terms: Terms) -> Floor {
        Floor::new(self.solver.rules.length(), terms)
    }

    /// What the atlas says of the set with this name.
    fn charted(&self, name: &Canonical, terms: Terms) -> Option<Totalled> {
        self.atlas?.optimum(name, terms, self.solver.rules)
    }

    /// The least total for `codes`, and a guess that reaches it: one that can win, if there is
    /// such. `played` led to the set, and is `None` if it gives no symmetry to go by.
    pub fn optimum(
        &self,
        codes: &[Code],
        terms: Terms,
        played: Option<&[Code]>,
    ) -> Result<Totalled, GaveUp> {
        if terms.needs_no_search(codes.len()) {
            return Ok(Totalled { total: self.floor(terms).of(codes.len()), guess: codes[0] });
        }
        let mut set = self.look_up(codes, terms)?;
        if let Some(known) = self.charted(&set.name, set.terms) {
            return Ok(known);
        }
        self.scan(&mut set)?;
        let total = self.solve(&set, played, Total::UNBOUNDED)?;
        // The guess is found afresh, since which one the search met first depends on its threads.
        let guess = self.guess_reaching(total, &set, played)?;
        Ok(Totalled { total, guess })
    }

    /// The one of `codes` that leads to the least total, where later guesses need not fit.
    pub fn best_secret(
        &self,
        codes: &[Code],
        terms: Terms,
        played: Option<&[Code]>,
    ) -> Result<Code, GaveUp> {
        let set = self.look_up(codes, terms)?;
        let packed = PackedCodes::new(codes.to_vec());
        let secrets = Secrets::new(codes);
        let guess = self.promising(&packed, Terms { is_hard: true, ..set.terms }, &secrets)?;
        let total = self.total_after(&packed, set.terms, guess, played, Total::UNBOUNDED)?;
        let mut best = Totalled { total, guess };
        for listed in self.shortlist(&packed, &set, &secrets, played, best.total)? {
            if listed.total >= best.total {
                break;
            }
            let total = self.total_after(&packed, set.terms, listed.guess, played, best.total)?;
            if total < best.total {
                best = Totalled { total, guess: listed.guess };
            }
        }
        Ok(best.guess)
    }

    /// The first guess that reaches `least`, the least total. The secrets themselves go first.
    fn guess_reaching(
        &self,
        least: Total,
        set: &Set,
        played: Option<&[Code]>,
    ) -> Result<Code, GaveUp> {
        let packed = PackedCodes::new(set.codes.to_vec());
        let secrets = Secrets::new(set.codes);
        let bound = least + Total::of_guesses(1);
        let first_reaching = |listed: Vec<Totalled>| {
            for Totalled { guess, .. } in listed {
                if self.total_after(&packed, set.terms, guess, played, bound)? == least {
                    return Ok(Some(guess));
                }
            }
            Ok(None)
        };
        let inside = self.shortlist(&packed, set, &secrets, played, bound)?;
        if let Some(guess) = first_reaching(inside)? {
            return Ok(guess);
        }
        let outside = if self.solver.can_list() {
            self.shortlist(self.solver.every_code(), set, &secrets, played, bound)?
        } else {
            vec![Totalled { total: least, guess: self.promising(&packed, set.terms, &secrets)? }]
        };
        first_reaching(outside)?.ok_or(GaveUp)
    }

    /// The total for a set if that is under `bound`, and otherwise at least `bound`.
    fn solve(&self, set: &Set, played: Option<&[Code]>, bound: Total) -> Result<Total, GaveUp> {
        let least = set.bound.total;
        if set.bound.firmness == Firmness::Exact || least >= bound {
            return Ok(least);
        }
        self.solver.cancel.check().map_err(|_| GaveUp)?;
        let packed = PackedCodes::new(set.codes.to_vec());
        let secrets = Secrets::new(set.codes);
        let best = LeastTotal(Mutex::new(bound));
        let attempt = |&Totalled { total, guess }: &Totalled| {
            let so_far = best.get();
            if total.max(least) < so_far {
                best.lower_to(self.total_after(&packed, set.terms, guess, played, so_far)?);
            }
            Ok(())
        };
        // The promising guess goes first, since a tight bound makes for a short list.
        attempt(&Totalled { total: least, guess: self.promising(&packed, set.terms, &secrets)? })?;
        if best.get() > least {
            let guesses = self.solver.playable(&packed, set.terms).ok_or(GaveUp)?;
            let listed = self.shortlist(guesses, set, &secrets, played, best.get())?;
            if self.is_shared(set.codes.len()) {
                listed.iter().par_bridge().try_for_each(attempt)?;
            } else {
                listed.iter().try_for_each(attempt)?;
            }
        }
        let total = best.get();
        let firmness = if total < bound { Firmness::Exact } else { Firmness::Scanned };
        self.table.raise(set.name.fingerprint, set.terms, Bound { total, firmness });
        Ok(total)
    }

    /// The guess that looks best without a search.
    fn promising(
        &self,
        codes: &PackedCodes,
        terms: Terms,
        secrets: &Secrets,
    ) -> Result<Code, GaveUp> {
        let size = codes.codes().len();
        let prices = prices::estimate(self.solver.rules.length(), terms, size as u64);
        let Some(guesses) = self.solver.playable(codes, terms) else {
            self.spend(hill_climb::TYPICAL_WORK * size)?;
            return hill_climb::best_guess(self.solver, codes.codes(), prices).map_err(|_| GaveUp);
        };
        self.spend(sifting_work(guesses, size))?;
        let mut leaders = Leaders::among_secrets(1, codes, secrets, Measure::Sum(prices));
        if !terms.is_hard {
            leaders.consider(guesses, secrets, Measure::Sum(prices));
        }
        Ok(leaders.best().guess)
    }

    /// The distinct ones of `guesses` that might stay under `bound`, each with its floor, lowest first.
    fn shortlist(
        &self,
        guesses: &PackedCodes,
        set: &Set,
        secrets: &Secrets,
        played: Option<&[Code]>,
        bound: Total,
    ) -> Result<Vec<Totalled>, GaveUp> {
        let size = set.codes.len();
        let this_turn = Total::of_guesses(size);
        let floor = self.floor(set.terms.next());
        let too_heavy = floor.weight_bound(bound - this_turn, size);
        let mut listed = Vec::new();
        guesses.sift(secrets, floor.measure(), too_heavy, &mut |guess, weight| {
            listed.push(Totalled { total: this_turn + floor.least_total(weight, size), guess });
            too_heavy
        });
        self.spend(sifting_work(guesses, size) + WORK_A_LISTED_GUESS * listed.len())?;
        if let Some(played) = played {
            let symmetry = Symmetry::new(self.solver.rules, played, set.codes);
            listed.retain(|listed| symmetry.is_lowest(&listed.guess));
        }
        listed.sort_unstable();
        Ok(listed)
    }

    /// The total if `guess` comes first and that is under `bound`, and otherwise at least `bound`.
    /// Each part's bound is raised in stages, the cheap ones first, while the sum stays under.
    pub fn total_after(
        &self,
        secrets: &PackedCodes,
        terms: Terms,
        guess: Code,
        played: Option<&[Code]>,
        bound: Total,
    ) -> Result<Total, GaveUp> {
        let partition = Partition::new(secrets, guess);
        let size = secrets.codes().len();
        self.spend(WORK_A_SECRET * size)?;
        let mut parts: Vec<_> = partition.parts().collect();
        let splits_nothing = parts.first().is_some_and(|part| part.len() == size);
        if splits_nothing && bound < Total::UNBOUNDED {
            return Ok(bound);
        }
        let later = terms.next();
        let floor = self.floor(later);
        let floors: Total = parts.iter().map(|part| floor.of(part.len())).sum();
        let mut total = Total::of_guesses(size) + floors;
        parts.retain(|part| !later.needs_no_search(part.len()));
        parts.sort_unstable_by_key(|part| (Reverse(part.len()), part[0]));

        let mut sets = Vec::with_capacity(parts.len());
        for part in parts {
            if total >= bound {
                return Ok(total);
            }
            let set = self.look_up(part, later)?;
            total += set.bound.total - floor.of(part.len());
            sets.push(set);
        }
        // From here on the small parts go first: they cost little, and leave the large ones less slack.
        sets.reverse();
        for set in &mut sets {
            if total >= bound {
                return Ok(total);
            }
            let before = set.bound.total;
            self.scan(set)?;
            total += set.bound.total - before;
        }
        let played = played.map(|played| [played, &[guess]].concat());
        // Solving a part adds this much to `total`.
        let rise = |set: &Set, total: Total| {
            let others = total - set.bound.total;
            let solved = self.solve(set, played.as_deref(), bound - others)?;
            Ok(solved - set.bound.total)
        };
        // With no bound to stay under, the parts don't depend on each other.
        if bound == Total::UNBOUNDED && self.is_shared(size) {
            let rises = sets.par_iter().map(|set| rise(set, set.bound.total));
            return Ok(total + rises.sum::<Result<Total, GaveUp>>()?);
        }
        for set in &sets {
            if total < bound {
                total += rise(set, total)?;
            }
        }
        Ok(total)
    }
}
