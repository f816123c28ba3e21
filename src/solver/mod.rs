//! What follows from rules and clues. Nothing here ever sees a round's secret.

mod analysis;
mod beam;
mod best;
mod book;
mod census;
mod climb;
mod exact;
mod kernel;
mod partition;
mod prices;
#[cfg(test)]
mod scalar;
mod selfplay;
mod symmetry;
#[cfg(test)]
mod tests;

use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

pub use self::analysis::Analysis;
use self::census::Census;
use self::kernel::PackedCodes;
pub use self::selfplay::{Report, Selfplay, Strategy};
use crate::{Clue, Code, Rules};

/// Answers questions about games under one set of rules. The answers are the same on every
/// machine and with any number of threads.
pub struct Solver {
    rules: Rules,
    cancel: Cancel,
    /// By how many digits are absent.
    distinct_guesses: [OnceLock<PackedCodes>; 11],
}

impl Solver {
    /// Costs nothing: tables are built when first needed, and kept.
    pub fn new(rules: Rules) -> Self {
        Self { rules, cancel: Cancel::default(), distinct_guesses: Default::default() }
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
        let census = Census::take(self.rules, clues, &self.cancel)?;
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
            let mut too_few = 0;
            while too_few < enough {
                let prefix = too_few.midpoint(enough);
                let tried: Vec<_> =
                    needed.iter().copied().chain(0..prefix).map(|index| clues[index]).collect();
                if claim(&self.analyse(&tried)?) {
                    enough = prefix;
                } else {
                    too_few = prefix + 1;
                }
            }
            let Some(last) = enough.checked_sub(1) else { return Ok(Some(needed)) };
            needed.insert(0, last);
            enough = last;
        }
    }

    /// Whether the rules have few enough codes for [`every_code`](Self::every_code).
    fn can_list(&self) -> bool {
        self.rules.count() <= 160_000
    }

    /// Only for rules with few enough codes.
    fn every_code(&self) -> &PackedCodes {
        self.distinct_guesses(1)
    }

    /// For secrets that have none of this many highest digits: the codes, less those that differ
    /// from a lower one only in which of those digits they use.
    fn distinct_guesses(&self, absent: usize) -> &PackedCodes {
        let first_absent = self.rules.range().end() + 1 - absent.max(1) as u8;
        let is_lowest = |code: &Code| {
            let fillers = code.digits().iter().filter(|digit| digit.0 >= first_absent);
            fillers.zip(0..).all(|(digit, earlier)| {
                digit.0 == first_absent + if self.rules.repeats() { 0 } else { earlier }
            })
        };
        self.distinct_guesses[absent.max(1)].get_or_init(|| match absent {
            0 | 1 => PackedCodes::new(self.rules.codes().collect()),
            _ => PackedCodes::new(
                self.every_code().codes().iter().copied().filter(is_lowest).collect(),
            ),
        })
    }
}

/// Stops a [`Solver`] from another thread. Clones share one switch.
#[derive(Clone, Debug, Default)]
pub struct Cancel(Arc<AtomicBool>);

impl Cancel {
    /// Throws the switch, for good.
    pub fn cancel(&self) {
        self.0.store(true, Ordering::Relaxed);
    }

    /// Whether the switch has been thrown.
    pub fn is_cancelled(&self) -> bool {
        self.0.load(Ordering::Relaxed)
    }

    fn check(&self) -> Result<(), SolveError> {
        if self.is_cancelled() { Err(SolveError::Cancelled) } else { Ok(()) }
    }
}

/// Why the solver has no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SolveError {
    /// The work was cancelled.
    Cancelled,
    /// The guess of the clue with this index breaks the rules.
    IllegalGuess(usize),
    /// The clues clash.
    NoCodeFits,
    /// The work would take too long.
    TooLarge {
        /// The largest sample that would be played, which may be 0.
        most_games: u64,
    },
}

impl fmt::Display for SolveError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Cancelled => f.write_str("cancelled"),
            Self::IllegalGuess(clue) => {
                write!(f, "the guess of clue {} breaks the rules", clue + 1)
            }
            Self::NoCodeFits => f.write_str("no code fits the clues"),
            Self::TooLarge { .. } => f.write_str("the work would take too long"),
        }
    }
}

impl std::error::Error for SolveError {}
