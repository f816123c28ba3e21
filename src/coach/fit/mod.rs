//! Building a guess that fits every row, as a person does: digits first, then places, then a check.
//!
//! The solver picks the strongest code that fits, and each free choice is made to lead there, so
//! nothing is searched for. `sketch` reads the rows against a code that is half built, and
//! `builder` chooses the moves.

mod builder;
mod moves;
mod sketch;

use bulls_and_cows::{Cancel, Code, SolveError};

use self::builder::Builder;
pub use self::moves::{Act, Choice, FitMove, Flaw, Pick, Stage};
pub(super) use self::sketch::given_by;
use super::Position;
use crate::reason::{Copies, Facts, Knowledge};

/// A code that fits every row, with the moves that build it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fit {
    pub code: Code,
    /// How many codes fit.
    pub codes: u64,
    pub position: Position,
    /// What was certain before the first move.
    pub start: Knowledge,
    /// The last one offers the code.
    pub moves: Vec<FitMove>,
}

impl Fit {
    /// Builds on `certain`, which the rows must prove. Returns `None` if the rows clash.
    pub fn build(
        position: &Position,
        certain: Facts,
        cancel: &Cancel,
    ) -> Result<Option<Self>, SolveError> {
        let solver = position.solver(cancel);
        let analysis = solver.analyse(&position.clues)?;
        if analysis.count() == 0 {
            return Ok(None);
        }
        Ok(Some(Self::towards(analysis.strongest_fit()?, analysis.count(), position, certain)))
    }

    /// The way to `code`, which is one of `codes` that fit.
    pub(super) fn towards(code: Code, codes: u64, position: &Position, certain: Facts) -> Self {
        let given = given_by(position.rules);
        let start = given.with(certain).unwrap_or(given);
        let moves = if position.clues.is_empty() {
            vec![FitMove { act: Act::Open, sketch: start }]
        } else {
            Builder::new(position, start, code).build()
        };
        Self { code, codes, position: position.clone(), start, moves }
    }

    /// The digits of the range that were known to be out before the first move.
    pub fn ruled_out(&self) -> Copies {
        (*self.start - *given_by(self.position.rules)).without_limits().lacks
    }
}
