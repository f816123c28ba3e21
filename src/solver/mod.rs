//! What follows from rules and clues. Nothing here ever sees a round's secret.

mod analysis;
mod beam;
mod best;
mod book;
mod census;
mod error;
mod exact;
mod floor;
mod hill_climb;
mod kernel;
mod openings;
mod partition;
mod prices;
#[cfg(test)]
mod scalar;
mod selfplay;
mod symmetry;
mod terms;
#[cfg(test)]
mod tests;

use std::fmt;
use std::sync::OnceLock;

pub use self::analysis::{Analysis, Prospect};
use self::census::{BothHalves, Census};
pub use self::error::{Cancel, SolveError};
use self::kernel::PackedCodes;
pub use self::selfplay::{Report, Selfplay, Strategy};
use self::terms::Terms;
use crate::{Board, Clue, Code, Limit, Rules};

/// The most codes that a guess is chosen from by weighing every one.
const MOST_LISTED: u64 = 160_000;

/// Answers questions about games under one set of rules. The answers are the same on every
/// machine and with any number of threads.
pub struct Solver {
    rules: Rules,
    limit: Limit,
    is_hard: bool,
    cancel: Cancel,
    halves: OnceLock<BothHalves>,
    /// The lists of [`distinct_guesses`](Self::distinct_guesses), by how many digits are absent.
    distinct_guesses: [OnceLock<PackedCodes>; 11],
}

impl Solver {
    /// A solver with no guess limit, and outside hard mode.
    /// It costs nothing: tables are built when first needed, and kept.
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            limit: Limit::Unlimited,
            is_hard: false,
            cancel: Cancel::default(),
            halves: OnceLock::new(),
            distinct_guesses: Default::default(),
        }
    }

    /// A solver that plays by the board's rules, guess limit and hard mode. It serves every board
    /// that has the same three, whatever its clues.
    pub fn for_board(board: &Board) -> Self {
        Self::new(board.rules()).with_limit(board.limit()).with_hard_mode(board.is_hard())
    }

    /// Plays to find the most codes within this limit. Each clue counts as a guess made.
    #[must_use]
    pub fn with_limit(self, limit: Limit) -> Self {
        Self { limit, ..self }
    }

    /// In hard mode, it plays only guesses that fit the clues, now and at every later turn.
    #[must_use]
    pub fn with_hard_mode(self, is_hard: bool) -> Self {
        Self { is_hard, ..self }
    }

    /// Makes every method give up soon after `cancel` is triggered.
    #[must_use]
    pub fn with_cancel(self, cancel: Cancel) -> Self {
        Self { cancel, ..self }
    }

    /// Works out which codes fit the clues. The rules bind only the secret: a clue's guess may
    /// repeat a digit, or use one out of range.
    ///
    /// # Errors
    /// If a clue's guess has the wrong length, or on cancellation.
    pub fn analyse(&self, clues: &[Clue]) -> Result<Analysis<'_>, SolveError> {
        let is_foreign = |clue: &Clue| clue.guess().digits().len() != self.rules.length();
        if let Some(index) = clues.iter().position(is_foreign) {
            return Err(SolveError::IllegalGuess(index));
        }
        let halves = self.halves.get_or_init(|| BothHalves::new(self.rules));
        let census = Census::take(halves, clues, &self.cancel)?;
        Ok(Analysis::new(self, clues.to_vec(), census))
    }

    /// The indices of some clues that no code fits together, with none to spare.
    /// `None` if a code fits all the clues.
    ///
    /// # Errors
    /// As [`analyse`](Self::analyse).
    pub fn clash(&self, clues: &[Clue]) -> Result<Option<Vec<usize>>, SolveError> {
        self.proof(clues, |analysis| analysis.count() == 0)
    }

    /// The indices of some clues that make `claim` true, with none to spare, favouring early ones.
    /// `None` if all the clues together don't. A true claim must stay true as clues are added.
    ///
    /// # Errors
    /// As [`analyse`](Self::analyse).
    pub fn proof(
        &self,
        clues: &[Clue],
        claim: impl Fn(&Analysis) -> bool,
    ) -> Result<Option<Vec<usize>>, SolveError> {
        if !claim(&self.analyse(clues)?) {
            return Ok(None);
        }
        // The clue that ends the shortest sufficient prefix is needed. Keep it, and look before it.
        let mut needed: Vec<usize> = Vec::new();
        let mut enough = clues.len();
        loop {
            // A binary search finds that prefix.
            let mut shortest = 0;
            while shortest < enough {
                let prefix = shortest.midpoint(enough);
                let mut tried: Vec<_> = needed.iter().map(|&index| clues[index]).collect();
                tried.extend_from_slice(&clues[..prefix]);
                if claim(&self.analyse(&tried)?) {
                    enough = prefix;
                } else {
                    shortest = prefix + 1;
                }
            }
            if enough == 0 {
                return Ok(Some(needed));
            }
            enough -= 1;
            needed.insert(0, enough);
        }
    }

    /// The terms that are left after this many guesses.
    fn terms_after(&self, guesses: usize) -> Terms {
        let limit = self.limit.guesses(self.rules.length());
        let guesses_left = limit.map(|limit| limit.saturating_sub(guesses));
        Terms { guesses_left, is_hard: self.is_hard }
    }

    /// Whether hard mode, if it is on, lets this guess follow the clues.
    fn allows(&self, guess: Code, clues: &[Clue]) -> bool {
        !self.is_hard || guess.fits(clues)
    }

    /// The guesses that may be played where `fitting` are the codes left, unless they are too
    /// many to list.
    fn playable<'a>(&'a self, fitting: &'a PackedCodes, terms: Terms) -> Option<&'a PackedCodes> {
        if terms.is_hard {
            return Some(fitting);
        }
        if self.can_list() { Some(self.every_code()) } else { None }
    }

    /// Whether the rules have few enough codes for a search to weigh them all.
    fn can_list(&self) -> bool {
        self.rules.count() <= MOST_LISTED
    }

    /// Every legal code, rising. The caller makes sure that they are few enough to hold.
    fn every_code(&self) -> &PackedCodes {
        self.distinct_guesses[0].get_or_init(|| PackedCodes::new(self.rules.codes().collect()))
    }

    /// The guesses worth weighing when no secret has any of the `absent` highest digits. Of
    /// guesses that differ only in which of those digits they use, the lowest stands for all.
    fn distinct_guesses(&self, absent: usize) -> &PackedCodes {
        if absent <= 1 {
            return self.every_code();
        }
        self.distinct_guesses[absent].get_or_init(|| {
            let first_absent = self.rules.range().end() + 1 - absent as u8;
            let codes = self.every_code().codes().iter().copied();
            let distinct = codes.filter(|code| self.has_lowest_fillers(code, first_absent));
            PackedCodes::new(distinct.collect())
        })
    }

    /// Whether the code's fillers, its digits from `first_absent` up, are as low as they can be.
    fn has_lowest_fillers(&self, code: &Code, first_absent: u8) -> bool {
        let mut lowest = first_absent;
        for filler in code.digits().iter().filter(|digit| digit.0 >= first_absent) {
            if filler.0 != lowest {
                return false;
            }
            if !self.rules.repeats() {
                lowest += 1;
            }
        }
        true
    }
}

/// Its tables are left out, since they list many thousands of codes.
impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("rules", &self.rules)
            .field("limit", &self.limit)
            .field("is_hard", &self.is_hard)
            .finish_non_exhaustive()
    }
}
