//! Splitting secrets by a guess, and ranking guesses by how they split.

use super::Solver;
use super::kernel::{CLASSES, Measure, PackedCodes, Secrets};
use super::terms::Terms;
use crate::{Clue, Code};

/// Secrets sorted into parts by their score against one guess. The guess itself is in none.
pub struct Partition {
    guess: Code,
    codes: Vec<Code>,
    /// Where each class ends in `codes`.
    ends: [u32; CLASSES],
}

impl Partition {
    /// Each part keeps the order that `secrets` had.
    pub fn new(secrets: &PackedCodes, guess: Code) -> Self {
        let classes = secrets.classes(&guess);
        // This is a counting sort: `next` holds each class's size, then its next free place.
        let mut next = [0; CLASSES];
        for &class in &classes {
            next[usize::from(class)] += 1;
        }
        let mut start = 0;
        for slot in &mut next {
            let size = *slot;
            *slot = start;
            start += size;
        }
        let mut codes = secrets.codes().to_vec();
        for (code, class) in secrets.codes().iter().zip(classes) {
            codes[next[usize::from(class)] as usize] = *code;
            next[usize::from(class)] += 1;
        }
        Self { guess, codes, ends: next }
    }

    /// Whether the guess is one of the secrets.
    pub fn hits(&self) -> bool {
        self.ends[0] > 0
    }

    /// The parts that have a secret in them.
    pub fn parts(&self) -> impl Iterator<Item = &[Code]> {
        let filled = self.ends.windows(2).filter(|ends| ends[0] < ends[1]);
        filled.map(|ends| &self.codes[ends[0] as usize..ends[1] as usize])
    }

    /// The clue that leads to a part.
    pub fn clue(&self, part: &[Code]) -> Clue {
        Clue::new(self.guess, part[0].score(&self.guess))
    }
}

/// A guess with what it costs, by some measure. The cheapest sorts first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Weighed {
    pub cost: u32,
    pub guess: Code,
}

/// The cheapest guesses seen so far. Of guesses that cost the same, and so are nearly always the
/// same split in disguise, only the first is kept.
pub struct Leaders {
    most: usize,
    /// No guess can cost less, so one that costs this ends the looking.
    ideal: u32,
    ranked: Vec<Weighed>,
}

impl Leaders {
    /// Keeps at most `most` guesses.
    pub fn new(most: usize, ideal: u32) -> Self {
        Self { most, ideal, ranked: Vec::new() }
    }

    /// The cost that a guess must be under to become a leader.
    fn bound(&self) -> u32 {
        if self.ranked.first().is_some_and(|best| best.cost <= self.ideal) {
            return 0;
        }
        self.ranked.get(self.most - 1).map_or(u32::MAX, |last| last.cost)
    }

    /// Raises the ideal, once the guesses that could have met the old one have been seen.
    pub fn settle_for(&mut self, ideal: u32) {
        self.ideal = ideal;
    }

    /// Whether no guess could do better than the best so far.
    pub fn is_settled(&self) -> bool {
        self.bound() == 0
    }

    /// Weighs `guesses` against `secrets`, and keeps those that lead.
    pub fn consider(&mut self, guesses: &PackedCodes, secrets: &Secrets, measure: Measure) {
        if self.is_settled() {
            return;
        }
        guesses.sift(secrets, measure, self.bound(), &mut |guess, cost| {
            if let Err(rank) = self.ranked.binary_search_by_key(&cost, |leader| leader.cost) {
                self.ranked.insert(rank, Weighed { cost, guess });
                self.ranked.truncate(self.most);
            }
            self.bound()
        });
    }

    /// Weighs the secrets themselves first, so that ties go to a guess that can win.
    /// The other guesses are left to the caller, and needed only if this is not settled.
    pub fn among_secrets(
        most: usize,
        codes: &PackedCodes,
        secrets: &Secrets,
        measure: Measure,
    ) -> Self {
        let singletons = |count: usize| match measure {
            Measure::Sum(prices) => prices.of(1) * count as u32,
            Measure::Largest => 1,
        };
        let mut leaders = Self::new(most, singletons(codes.codes().len() - 1));
        leaders.consider(codes, secrets, measure);
        leaders.settle_for(singletons(codes.codes().len()));
        leaders
    }

    /// Weighs the secrets and then, outside hard mode, every other code.
    pub fn among_playable(solver: &Solver, codes: &[Code], terms: Terms, measure: Measure) -> Self {
        let secrets = Secrets::new(codes);
        let own = PackedCodes::new(codes.to_vec());
        let mut leaders = Self::among_secrets(1, &own, &secrets, measure);
        if !terms.is_hard {
            leaders.consider(solver.every_code(), &secrets, measure);
        }
        leaders
    }

    /// The leaders, cheapest first.
    pub fn ranked(&self) -> &[Weighed] {
        &self.ranked
    }

    /// The cheapest guess. Some must have been considered.
    pub fn best(&self) -> Weighed {
        self.ranked[0]
    }
}
