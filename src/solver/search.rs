//! Branch and bound for the strategy with the fewest guesses over all secrets.

use std::collections::HashMap;
use std::hash::{BuildHasherDefault, Hasher};

use rayon::prelude::*;

use super::kernel::{Measure, PackedCodes, Prices, Secrets};
use super::partition::{Leaders, Partition, Weighed};
use super::symmetry::Symmetry;
use super::{SolveError, Solver, prices};
use crate::Code;

/// Which guesses are tried at each turn.
#[derive(Clone, Copy)]
pub enum Width {
    /// All that a lower bound can't dismiss: the result is optimal.
    Full,
    /// This many of the most promising.
    Best(usize),
}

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

/// A fingerprint is well mixed already.
#[derive(Default)]
struct Unmixed(u64);

impl Hasher for Unmixed {
    fn write(&mut self, bytes: &[u8]) {
        self.0 = bytes.first_chunk().copied().map_or(0, u64::from_ne_bytes);
    }

    fn finish(&self) -> u64 {
        self.0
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

/// The transposition table, which is also the strategy found.
#[derive(Default)]
pub struct Plan(HashMap<Fingerprint, Known, BuildHasherDefault<Unmixed>>);

impl Plan {
    /// The guess for a set that following the plan leads to.
    pub fn guess(&self, secrets: &[Code]) -> Code {
        self.0.get(&Fingerprint::of(secrets)).map_or(secrets[0], |known| known.guess)
    }
}

pub struct Search<'a> {
    solver: &'a Solver,
    width: Width,
    floor: &'static Prices,
    plan: Plan,
    /// The guesses that led to the set in hand, for their symmetry.
    played: Vec<Code>,
}

impl<'a> Search<'a> {
    pub fn new(solver: &'a Solver, width: Width) -> Self {
        let floor = prices::floor(solver.rules.length());
        Self { solver, width, floor, plan: Plan::default(), played: Vec::new() }
    }

    /// Plans a whole game, with the parts of each distinct opening solved side by side.
    /// `progress` is told the share of the work that each step was.
    pub fn whole_game(
        solver: &'a Solver,
        width: Width,
        opening: Option<Code>,
        progress: &(dyn Fn(f64) + Sync),
    ) -> Result<Plan, SolveError> {
        let all = solver.every_code();
        let symmetry = Symmetry::new(solver.rules, &[], all.codes());
        let distinct = all.codes().iter().copied().filter(|code| symmetry.is_lowest(code));
        let openings = opening.map_or_else(|| distinct.collect(), |opening| vec![opening]);
        let mut best: Option<(Weighed, Vec<Plan>)> = None;
        for &guess in &openings {
            let partition = Partition::new(all, guess);
            let solve = |part: &[Code]| {
                let mut search = Self { played: vec![guess], ..Self::new(solver, width) };
                let total = search.solve(part, u32::MAX)?;
                search.plan.0.retain(|_, known| known.is_solved);
                progress(part.len() as f64 / (openings.len() * all.codes().len()) as f64);
                Ok((total, search.plan))
            };
            let parts: Vec<_> = partition.parts().collect();
            let (totals, plans): (Vec<u32>, _) =
                parts.into_par_iter().map(solve).collect::<Result<_, _>>()?;
            let cost = totals.iter().sum::<u32>() + all.codes().len() as u32;
            if best.as_ref().is_none_or(|(best, _)| cost < best.cost) {
                best = Some((Weighed { cost, guess }, plans));
            }
        }
        let (Weighed { cost, guess }, plans) = best.ok_or(SolveError::NoCodeFits)?;
        let opening = (Fingerprint::of(all.codes()), Known { total: cost, guess, is_solved: true });
        Ok(Plan(plans.into_iter().flat_map(|plan| plan.0).chain([opening]).collect()))
    }

    pub fn best_guess(mut self, secrets: &[Code]) -> Result<Code, SolveError> {
        self.solve(secrets, u32::MAX)?;
        Ok(self.plan.guess(secrets))
    }

    /// Bounds a set by looking one guess ahead, which settles most small sets outright.
    fn glance(&mut self, codes: &[Code]) -> Known {
        let size = codes.len() as u32;
        if size <= 2 {
            return Known { total: 2 * size - 1, guess: codes[0], is_solved: true };
        }
        *self.plan.0.entry(Fingerprint::of(codes)).or_insert_with(|| {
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
        let (size, least) = (codes.len() as u32, known.total);
        // The promising guess goes first, since a tight bound makes for a short list.
        let mut pending = vec![Weighed { cost: least - size, guess: known.guess }];
        let mut is_listed = false;
        while let Some(Weighed { cost, guess }) = pending.pop() {
            if size + cost < bound {
                let total = self.try_guess(&packed, guess, bound)?;
                if total < bound {
                    (bound, known) = (total, Known { total, guess, is_solved: true });
                }
            }
            if bound <= least {
                break;
            }
            if !std::mem::replace(&mut is_listed, true) {
                pending = self.shortlist(&packed, &secrets, bound - size);
            }
        }
        known.total = bound;
        self.plan.0.insert(Fingerprint::of(codes), known);
        Ok(bound)
    }

    /// The guesses worth trying, the most promising last, each with a floor for its parts.
    fn shortlist(&self, packed: &PackedCodes, secrets: &Secrets, bound: u32) -> Vec<Weighed> {
        let guesses = self.solver.every_code();
        match self.width {
            Width::Best(most) => {
                let measure = Measure::Sum(&prices::GUESSES);
                let mut leaders = Leaders::among_secrets(most, packed, secrets, measure);
                leaders.consider(guesses, secrets, measure);
                leaders.ranked().iter().rev().map(|leader| Weighed { cost: 0, ..*leader }).collect()
            }
            Width::Full => {
                let mut listed = Vec::new();
                guesses.sift(secrets, Measure::Sum(self.floor), bound, &mut |guess, cost| {
                    listed.push(Weighed { cost, guess });
                    bound
                });
                let symmetry = Symmetry::new(self.solver.rules, &self.played, packed.codes());
                listed.retain(|weighed| symmetry.is_lowest(&weighed.guess));
                listed.sort_unstable_by(|a, b| b.cmp(a));
                listed
            }
        }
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
        self.played.push(guess);
        for (part, least) in parts {
            if total < bound {
                let others = total - least;
                total = others + self.solve(part, bound - others)?;
            }
        }
        self.played.pop();
        Ok(total)
    }
}
