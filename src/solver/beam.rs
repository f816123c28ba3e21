//! The beam search: branch and bound over only the most promising guesses at each turn.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::hash::BuildHasherDefault;

use super::exact::IdentityHasher;
use super::floor::Floor;
use super::kernel::{Measure, PackedCodes, Secrets};
use super::partition::{Leaders, Partition, Weighed};
use super::terms::{Terms, Total, Totalled};
use super::{SolveError, Solver, prices};
use crate::Code;

/// 128 bits that stand for a set of secrets, with the guesses left for it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct SetHash(u128);

impl SetHash {
    fn of(codes: &[Code], terms: Terms) -> Self {
        const MIXER: u128 = 0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835;
        let guesses_left = terms.for_size(codes.len()).guesses_left;
        let mut hash = (guesses_left.unwrap_or(0) as u128) << 64;
        for code in codes {
            let number =
                code.digits().iter().fold(1, |number, digit| number << 4 | u64::from(digit.0));
            hash = (hash ^ u128::from(number)).wrapping_mul(MIXER);
            hash ^= hash >> 67;
        }
        Self(hash)
    }
}

/// What is known of the total of a set of secrets.
#[derive(Clone, Copy)]
struct Known {
    /// This is only a lower bound until the set is solved.
    total: Total,
    /// The most promising guess, and the best one once solved.
    guess: Code,
    is_solved: bool,
}

/// A search that tries a few guesses at each turn, and remembers the sets that it has met.
pub struct Beam<'a> {
    solver: &'a Solver,
    /// How many of the most promising guesses are tried at each turn.
    width: usize,
    /// The transposition table, which is also the strategy found.
    plan: HashMap<SetHash, Known, BuildHasherDefault<IdentityHasher>>,
}

impl<'a> Beam<'a> {
    pub fn new(solver: &'a Solver, width: usize) -> Self {
        Self { solver, width, plan: HashMap::default() }
    }

    /// The best guess found, with the total that it leads to. Asking about a set that the
    /// strategy reaches costs nothing more.
    pub fn best(&mut self, secrets: &[Code], terms: Terms) -> Result<Totalled, SolveError> {
        let total = self.solve(secrets, terms, Total::UNBOUNDED)?;
        Ok(Totalled { total, guess: self.glance(secrets, terms).guess })
    }

    fn floor(&self, terms: Terms) -> Floor {
        Floor::new(self.solver.rules.length(), terms)
    }

    /// Bounds a set by looking one guess ahead, which settles most small sets outright.
    fn glance(&mut self, codes: &[Code], terms: Terms) -> Known {
        let size = codes.len();
        if terms.needs_no_search(size) {
            return Known { total: self.floor(terms).of(size), guess: codes[0], is_solved: true };
        }
        let floor = self.floor(terms.next());
        *self.plan.entry(SetHash::of(codes, terms)).or_insert_with(|| {
            let lightest = Leaders::among_playable(self.solver, codes, terms, floor.measure());
            let Weighed { cost, guess } = lightest.best();
            let glance = floor.glance(cost, size);
            Known { total: glance.total, guess, is_solved: glance.is_reached }
        })
    }

    /// The total for `codes` if that is under `bound`; otherwise at least `bound`.
    fn solve(
        &mut self,
        codes: &[Code],
        terms: Terms,
        mut bound: Total,
    ) -> Result<Total, SolveError> {
        let mut known = self.glance(codes, terms);
        if known.is_solved || known.total >= bound {
            return Ok(known.total);
        }
        self.solver.cancel.check()?;
        let packed = PackedCodes::new(codes.to_vec());
        let least = known.total;
        // The glance's guess goes first. If it meets the floor, the leaders need not be found.
        let total = self.try_guess(&packed, terms, known.guess, bound)?;
        if total < bound {
            bound = total;
            known.is_solved = true;
        }
        if bound > least {
            for leader in self.leaders(&packed, terms).ranked() {
                let total = self.try_guess(&packed, terms, leader.guess, bound)?;
                if total < bound {
                    bound = total;
                    known = Known { total, guess: leader.guess, is_solved: true };
                }
                if bound <= least {
                    break;
                }
            }
        }
        known.total = bound;
        self.plan.insert(SetHash::of(codes, terms), known);
        Ok(bound)
    }

    /// The guesses that the beam has room for.
    fn leaders(&self, codes: &PackedCodes, terms: Terms) -> Leaders {
        let size = codes.codes().len() as u64;
        let measure = Measure::Sum(prices::estimate(self.solver.rules.length(), terms, size));
        let secrets = Secrets::new(codes.codes());
        let mut leaders = Leaders::among_secrets(self.width, codes, &secrets, measure);
        if !terms.is_hard {
            leaders.consider(self.solver.every_code(), &secrets, measure);
        }
        leaders
    }

    /// Swaps each part's bound for a better one, and then for its true total, while the sum
    /// stays under `bound`.
    fn try_guess(
        &mut self,
        secrets: &PackedCodes,
        terms: Terms,
        guess: Code,
        bound: Total,
    ) -> Result<Total, SolveError> {
        let partition = Partition::new(secrets, guess);
        let size = secrets.codes().len();
        let later = terms.next();
        let floor = self.floor(later);
        let mut parts: Vec<_> =
            partition.parts().map(|part| (part, floor.of(part.len()))).collect();
        let mut total = Total::of_guesses(size) + parts.iter().map(|(_, floor)| *floor).sum();
        // A guess that leaves every secret in one part makes no progress.
        if parts[0].0.len() == size {
            return Ok(bound);
        }
        parts.retain(|(part, _)| !later.needs_no_search(part.len()));
        parts.sort_unstable_by_key(|(part, _)| (Reverse(part.len()), part[0]));

        for (part, least) in &mut parts {
            if total >= bound {
                return Ok(total);
            }
            let better = self.glance(part, later).total;
            total += better - *least;
            *least = better;
        }
        for (part, least) in parts {
            if total < bound {
                let others = total - least;
                total = others + self.solve(part, later, bound - others)?;
            }
        }
        Ok(total)
    }
}
