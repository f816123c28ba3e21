//! The beam search: branch and bound over only the most promising guesses at each turn.

use std::collections::HashMap;
use std::hash::BuildHasherDefault;

use super::exact::Unmixed;
use super::kernel::{Measure, PackedCodes, Prices, Secrets};
use super::partition::{Leaders, Partition, Weighed};
use super::{SolveError, Solver, prices};
use crate::Code;

/// 128 bits that stand for a set of secrets.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Fingerprint(u128);

impl Fingerprint {
    fn of(codes: &[Code]) -> Self {
        Self(codes.iter().fold(0u128, |print, code| {
            let number =
                code.digits().iter().fold(1, |number, digit| number << 4 | u64::from(digit.0));
            let mixed = (print ^ u128::from(number))
                .wrapping_mul(0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835);
            mixed ^ mixed >> 67
        }))
    }
}

/// What is known of the total guesses that a set of secrets takes.
#[derive(Clone, Copy)]
struct Known {
    /// A lower bound, until solved.
    total: u32,
    /// The most promising guess, and the best one once solved.
    guess: Code,
    is_solved: bool,
}

pub struct Beam<'a> {
    solver: &'a Solver,
    width: usize,
    floor: &'static Prices,
    /// The transposition table, which is also the strategy found.
    plan: HashMap<Fingerprint, Known, BuildHasherDefault<Unmixed>>,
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
        *self.plan.entry(Fingerprint::of(codes)).or_insert_with(|| {
            let (secrets, measure) = (Secrets::new(codes), Measure::Sum(self.floor));
            let mut leaders =
                Leaders::among_secrets(1, &PackedCodes::new(codes.to_vec()), &secrets, measure);
            leaders.consider(self.solver.every_code(), &secrets, measure);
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
        let (packed, secrets) = (PackedCodes::new(codes.to_vec()), Secrets::new(codes));
        let (solver, width) = (self.solver, self.width);
        let (least, measure) = (known.total, Measure::Sum(&prices::GUESSES));
        // The glance's guess goes first. If it meets the floor, the leaders need not be found.
        let leaders = std::iter::once_with(|| {
            let mut leaders = Leaders::among_secrets(width, &packed, &secrets, measure);
            leaders.consider(solver.every_code(), &secrets, measure);
            Vec::from_iter(leaders.ranked().iter().map(|leader| leader.guess))
        });
        for guess in [known.guess].into_iter().chain(leaders.flatten()) {
            let total = self.try_guess(&packed, guess, bound)?;
            if total < bound {
                (bound, known) = (total, Known { total, guess, is_solved: true });
            }
            if bound <= least {
                break;
            }
        }
        known.total = bound;
        self.plan.insert(Fingerprint::of(codes), known);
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
        if parts[0].0.len() == size {
            return Ok(bound);
        }
        parts.retain(|(part, _)| part.len() > 2);
        parts.sort_unstable_by_key(|(part, _)| (std::cmp::Reverse(part.len()), part[0]));

        for (part, least) in &mut parts {
            if total >= bound {
                return Ok(total);
            }
            let better = self.glance(part).total;
            total += better - std::mem::replace(least, better);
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
