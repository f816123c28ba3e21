//! Hints in two steps: something proven, then the best guess.

use bulls_and_cows::{Cancel, Rules, SolveError};

use super::candidates::Candidates;
use super::{Deduction, Outlook, Position};
use crate::play::Notes;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HintStep {
    Deduce,
    Guess,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    Proven(Deduction),
    NothingProven,
    /// Things are proven, but the notes show them all.
    NothingNew,
    Best(Outlook),
}

impl Hint {
    pub fn find(
        position: &Position,
        notes: &Notes,
        step: HintStep,
        cancel: &Cancel,
    ) -> Result<Self, SolveError> {
        if step == HintStep::Guess {
            let solver = position.solver(cancel);
            let analysis = solver.analyse(&position.clues)?;
            let guess = position.best_guess(&analysis)?;
            return Ok(Self::Best(Candidates::new(&analysis).outlook(guess)));
        }
        Ok(match Deduction::find(position, notes, cancel)? {
            Some(deduction) => Self::Proven(deduction),
            None if position.clues.is_empty() || notes.is_blank() => Self::NothingProven,
            None => Self::NothingNew,
        })
    }

    /// Writes what is proven into the notes, so that the next hint moves on.
    pub fn note(&self, notes: &mut Notes, rules: Rules) {
        if let Self::Proven(deduction) = self {
            deduction.fact.note(notes, rules);
        }
    }

    pub fn next_step(&self) -> HintStep {
        if let Self::Best(_) = self { HintStep::Deduce } else { HintStep::Guess }
    }
}
