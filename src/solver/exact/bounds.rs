//! Lower bounds for a set, from looking one guess ahead. They settle most small sets outright.

use super::table::{Bound, Firmness};
use super::{Canonical, Exact, GaveUp, Set, WORK_A_SECRET, sifting_work};
use crate::Code;
use crate::solver::floor::weight;
use crate::solver::kernel::{PackedCodes, Secrets};
use crate::solver::partition::Leaders;
use crate::solver::terms::{Terms, Total};

impl Exact<'_> {
    /// What is known of a set already, or else what its own secrets show as guesses.
    pub(super) fn look_up<'a>(&self, codes: &'a [Code], terms: Terms) -> Result<Set<'a>, GaveUp> {
        let size = codes.len();
        let terms = terms.for_size(size);
        let name = Canonical::of(codes, self.solver.rules);
        if let Some(optimum) = self.charted(&name, terms) {
            let bound = Bound { total: optimum.total, firmness: Firmness::Exact };
            return Ok(Set { codes, terms, name, bound });
        }
        if let Some(bound) = self.table.get(name.fingerprint, terms) {
            return Ok(Set { codes, terms, name, bound });
        }
        self.spend(size * (WORK_A_SECRET + size / 8))?;
        let own = PackedCodes::new(codes.to_vec());
        let measure = self.floor(terms.next()).measure();
        let inside = Leaders::among_secrets(1, &own, &Secrets::new(codes), measure).best().cost;
        let outside = self.best_outside(size, terms);
        let bound = if outside < inside && !terms.is_hard {
            Bound { firmness: Firmness::Rough, ..self.scanned(size, terms, outside) }
        } else {
            // No other guess can beat the best of the set's own, so a scan would add nothing.
            self.scanned(size, terms, inside)
        };
        self.table.raise(name.fingerprint, terms, bound);
        Ok(Set { codes, terms, name, bound })
    }

    /// The least that the parts can weigh after a guess that hits no secret.
    fn best_outside(&self, size: usize, terms: Terms) -> u32 {
        // A set with one secret more can hit that one, and is left with the same parts.
        weight(self.floor(terms).of(size + 1) - Total::of_guesses(size + 1))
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
        let mut leaders = Leaders::new(1, self.best_outside(size, set.terms));
        let measure = self.floor(set.terms.next()).measure();
        leaders.consider(guesses, &Secrets::new(&renamed), measure);
        set.bound = self.scanned(size, set.terms, leaders.best().cost);
        self.table.raise(set.name.fingerprint, set.terms, set.bound);
        Ok(())
    }

    /// The bound for a set of this size, where `weight` is the least that any guess's parts have.
    fn scanned(&self, size: usize, terms: Terms, weight: u32) -> Bound {
        let glance = self.floor(terms.next()).glance(weight, size);
        let firmness = if glance.is_reached { Firmness::Exact } else { Firmness::Scanned };
        Bound { total: glance.total, firmness }
    }
}
