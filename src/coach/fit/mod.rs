//! Building a guess that fits every row, as a person does: digits first, then places, then a check.
//!
//! The solver draws one of the codes that fit, and each free choice is made to lead there, so
//! nothing is searched for. `sketch` reads the rows against a code that is half built, and
//! `builder` chooses the moves.

mod builder;
mod moves;
mod sketch;

use bulls_and_cows::{Cancel, Code, Digit, Rules, Seed, SolveError};

use self::builder::Builder;
pub use self::moves::{Act, Choice, FitMove, Flaw, Pick, Stage};
pub(super) use self::sketch::given_by;
use super::Position;
use crate::reason::{Copies, Facts, Knowledge};

/// Draws the code. It is no seed that a player would type, lest the draw echo a round's secret.
const DRAW: Seed = Seed::new(0x6669_7473_2061_6c6c);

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
        let Position { rules, clues, .. } = position;
        let given = given_by(*rules);
        let start = given.with(certain).unwrap_or(given);
        if clues.is_empty() {
            return Ok(Some(Self {
                code: opening(*rules),
                codes: rules.count(),
                position: position.clone(),
                start,
                moves: vec![FitMove { act: Act::Open, sketch: start }],
            }));
        }
        let solver = position.solver(cancel);
        let analysis = solver.analyse(clues)?;
        let Some(code) = analysis.sample(1, DRAW).pop() else { return Ok(None) };
        let moves = Builder::new(position, start, code).build();
        Ok(Some(Self { code, codes: analysis.count(), position: position.clone(), start, moves }))
    }

    /// The digits of the range that were known to be out before the first move.
    pub fn ruled_out(&self) -> Copies {
        (*self.start - *given_by(self.position.rules)).without_limits().lacks
    }
}

/// A first guess with as many different digits as the rules allow.
fn opening(rules: Rules) -> Code {
    let skipped = if rules.leading_zero() { 0 } else { 1 };
    let digits: Vec<Digit> = rules.digits().cycle().skip(skipped).take(rules.length()).collect();
    rules.code(&digits).unwrap_or_else(|_| DRAW.secret(rules))
}
