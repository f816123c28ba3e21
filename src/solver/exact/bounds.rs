//! Lower bounds for a set, from looking one guess ahead. They settle most small sets outright.

use super::table::{Bound, Firmness};
use super::{Canonical, Exact, GaveUp, Set, WORK_A_SECRET, sifting_work};
use crate::Code;
use crate::solver::kernel::{Measure, PackedCodes, Secrets};
use crate::solver::partition::Leaders;

impl Exact<'_> {
    /// What is known of a set already, or else what its own secrets show as guesses.
    pub(super) fn look_up<'a>(&self, codes: &'a [Code]) -> Result<Set<'a>, GaveUp> {
        let name = Canonical::of(codes, self.solver.rules);
        if let Some(optimum) = self.charted(&name) {
            let bound = Bound { total: optimum.cost, firmness: Firmness::Exact };
            return Ok(Set { codes, name, bound });
        }
        if let Some(bound) = self.table.get(name.fingerprint) {
            return Ok(Set { codes, name, bound });
        }
        self.spend(codes.len() * (WORK_A_SECRET + codes.len() / 8))?;
        let size = codes.len() as u32;
        let secrets = Secrets::new(codes);
        let own = PackedCodes::new(codes.to_vec());
        let leaders = Leaders::among_secrets(1, &own, &secrets, Measure::Sum(self.floor));
        let inside = leaders.best().cost;
        let outside = self.best_outside(size);
        let bound = if outside < inside {
            Bound { total: size + outside, firmness: Firmness::Rough }
        } else {
            // No other guess can beat the best of the set's own, so a scan would add nothing.
            scanned(size, inside)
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
        if set.bound.firmness > Firmness::Rough || !self.solver.can_list() {
            return Ok(());
        }
        // Renamed, all sets that lack as many digits can share one shorter list of guesses.
        let renamed: Vec<_> =
            set.codes.iter().map(|code| set.name.relabelling.apply(code)).collect();
        let guesses = self.solver.distinct_guesses(set.name.absent);
        let size = renamed.len();
        self.spend(sifting_work(guesses, size))?;
        let mut leaders = Leaders::new(1, self.best_outside(size as u32));
        leaders.consider(guesses, &Secrets::new(&renamed), Measure::Sum(self.floor));
        set.bound = scanned(size as u32, leaders.best().cost);
        self.table.raise(set.name.fingerprint, set.bound);
        Ok(())
    }
}

/// The bound for a set of this size, where `cost` is the least floor of the parts over all guesses.
fn scanned(size: u32, cost: u32) -> Bound {
    // Under this cost no part can have three secrets, and smaller parts cost their floor.
    let firmness = if cost <= size { Firmness::Exact } else { Firmness::Scanned };
    Bound { total: size + cost, firmness }
}
