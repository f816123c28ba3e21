//! Lower bounds for a set, from looking one guess ahead. They settle most small sets outright.

use super::table::{Bound, Stage};
use super::{Canonical, Exact, GaveUp, Set, WORK_A_SECRET};
use crate::Code;
use crate::solver::kernel::{Measure, PackedCodes, Secrets};
use crate::solver::partition::Leaders;

impl Exact<'_> {
    /// What is known of a set already, or else what its own secrets show as guesses.
    pub(super) fn look_up<'a>(&self, codes: &'a [Code]) -> Result<Set<'a>, GaveUp> {
        let name = Canonical::of(codes, self.solver.rules);
        let charted = self.atlas.and_then(|atlas| atlas.optimum(&name, self.solver.rules));
        let known = charted.map(|optimum| Bound { total: optimum.cost, stage: Stage::Exact });
        if let Some(bound) = known.or_else(|| self.table.get(name.fingerprint)) {
            return Ok(Set { codes, name, bound });
        }
        self.spend(codes.len() * (WORK_A_SECRET + codes.len() / 8))?;
        let (secrets, size) = (Secrets::new(codes), codes.len() as u32);
        let own = PackedCodes::new(codes.to_vec());
        let inside =
            Leaders::among_secrets(1, &own, &secrets, Measure::Sum(self.floor)).best().cost;
        let bound = match self.best_outside(size) {
            outside if outside < inside => Bound { total: size + outside, stage: Stage::Rough },
            _ => scanned(size, inside),
        };
        self.table.raise(name.fingerprint, bound);
        Ok(Set { codes, name, bound })
    }

    /// The least that the parts can cost after a guess that hits no secret.
    fn best_outside(&self, size: u32) -> u32 {
        self.floor.of(size + 1) - (size + 1)
    }

    /// Raises a rough bound by a look at every guess.
    pub(super) fn scan(&self, set: &mut Set) -> Result<(), GaveUp> {
        if set.bound.stage > Stage::Rough || !self.solver.can_list() {
            return Ok(());
        }
        // Renamed, all sets that lack as many digits can share one shorter list of guesses.
        let renamed = Vec::from_iter(set.codes.iter().map(|code| set.name.relabelling.apply(code)));
        let (guesses, size) = (self.solver.distinct_guesses(set.name.absent), renamed.len());
        self.spend(guesses.codes().len() * size.div_ceil(8))?;
        let mut leaders = Leaders::new(1, self.best_outside(size as u32));
        leaders.consider(guesses, &Secrets::new(&renamed), Measure::Sum(self.floor));
        set.bound = scanned(size as u32, leaders.best().cost);
        self.table.raise(set.name.fingerprint, set.bound);
        Ok(())
    }
}

/// `cost` is the least floor of the parts, over all guesses.
fn scanned(size: u32, cost: u32) -> Bound {
    // Under this cost no part can have three secrets, and smaller parts cost their floor.
    Bound { total: size + cost, stage: if cost <= size { Stage::Exact } else { Stage::Scanned } }
}
