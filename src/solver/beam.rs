//! The beam search: branch and bound over only the most promising guesses at each turn.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::hash::BuildHasherDefault;

use super::exact::Unmixed;
use super::kernel::{Measure, PackedCodes, Prices, Secrets};
use super::partition::{Leaders, Partition, Weighed};
use super::{SolveError, Solver, prices};
use crate::Code;

/// 128 bits that stand for a set of secrets.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct SetHash(u128);

impl SetHash {
    fn of(codes: &[Code]) -> Self {
        const MIXER: u128 = 0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835;
        let mut hash = 0u128;
        for code in codes {
            let number =
                code.digits().iter().fold(1, |number, digit| number << 4 | u64::from(digit.0));
            hash = (hash ^ u128::from(number)).wrapping_mul(MIXER);
            hash ^= hash >> 67;
        }
        Self(hash)
    }
}

/// What is known of the total guesses that a set of secrets takes.
#[derive(Clone, Copy)]
struct Known {
    /// This is only a lower bound until the set is solved.
    total: u32,
    /// The most promising guess, and the best one once solved.
    guess: Code,
    is_solved: bool,
}

/// A search that tries a few guesses at each turn, and remembers the sets that it has met.
pub struct Beam<'a> {
    solver: &'a Solver,
    /// How many of the most promising guesses are tried at each turn.
    width: usize,
    floor: &'static Prices,
    /// The transposition table, which is also the strategy found.
    plan: HashMap<SetHash, Known, BuildHasherDefault<Unmixed>>,
}

impl<'a> Beam<'a> {
    pub fn new(solver: &'a Solver, width: usize) -> Self {
        Self {
            solver,
            width,
            floor: prices::floor(solver.rules.length()),
            plan: HashMap::default(),
        }
    }

    /// The best guess found, with the total that it leads to. Asking about a set that the
    /// strategy reaches costs nothing more.
    pub fn best(&mut self, secrets: &[Code]) -> Result<Weighed, SolveError> {
        let cost = self.solve(secrets, u32::MAX)?;
        Ok(Weighed { cost, guess: self.glance(secrets).guess })
    }

    /// Bounds a set by looking one guess ahead, which settles most small sets outright.
    fn glance(&mut self, codes: &[Code]) -> Known {
        let size = codes.len() as u32;
        if size <= 2 {
            return Known { total: 2 * size - 1, guess: codes[0], is_solved: true };
        }
        *self.plan.entry(SetHash::of(codes)).or_insert_with(|| {
            let leaders = Leaders::among_all(1, self.solver, codes, Measure::Sum(self.floor));
            let Weighed { cost, guess } = leaders.best();
            // Under this cost no part can have three secrets, and smaller parts cost their floor.
            let is_solved = cost <= size;
            Known { total: size + cost, guess, is_solved }
        })
    }

    /// The total guesses for `codes` if that is under `bound`; otherwise at least `bound`.
    fn solve(&mut self, codes: &[Code], mut bound: u32) -> Result<u32, SolveError> {
        let mut known = self.glance(codes);
        if known.is_solved || known.total >= bound {
            return Ok(known.total);
        }
        self.solver.cancel.check()?;
        let packed = PackedCodes::new(codes.to_vec());
        let least = known.total;
        // The glance's guess goes first. If it meets the floor, the leaders need not be found.
        let total = self.try_guess(&packed, known.guess, bound)?;
        if total < bound {
            bound = total;
            known.is_solved = true;
        }
        if bound > least {
            let measure = Measure::Sum(&prices::GUESSES);
            let secrets = Secrets::new(codes);
            let mut leaders = Leaders::among_secrets(self.width, &packed, &secrets, measure);
            leaders.consider(self.solver.every_code(), &secrets, measure);
            for leader in leaders.ranked() {
                let total = self.try_guess(&packed, leader.guess, bound)?;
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
        self.plan.insert(SetHash::of(codes), known);
        Ok(bound)
    }

    /// Swaps each part's bound for a better one, and then for its true total, while the sum
    /// stays under `bound`.
    fn try_guess(
        &mut self,
        secrets: &PackedCodes,
        guess: Code,
        bound: u32,
    ) -> Result<u32, SolveError> {
        let partition = Partition::new(secrets, guess);
        let size = secrets.codes().len();
        let mut parts: Vec<_> =
            partition.parts().map(|part| (part, self.floor.of(part.len() as u32))).collect();
        let mut total = size as u32 + parts.iter().map(|(_, floor)| floor).sum::<u32>();
        // A guess that leaves every secret in one part makes no progress.
        if parts[0].0.len() == size {
            return Ok(bound);
        }
        // The floor of one or two secrets is their true total.
        parts.retain(|(part, _)| part.len() > 2);
        parts.sort_unstable_by_key(|(part, _)| (Reverse(part.len()), part[0]));

        for (part, least) in &mut parts {
            if total >= bound {
                return Ok(total);
            }
            let better = self.glance(part).total;
            total += better - *least;
            *least = better;
        }
        for (part, least) in parts {
            if total < bound {
                let others = total - least;
                total = others + self.solve(part, bound - others)?;
            }
        }
        Ok(total)
    }
}
