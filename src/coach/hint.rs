//! Hints: the next step of reasoning, or the best guess.

use bulls_and_cows::{Cancel, Rules, SolveError};

use super::{Advice, Position};
use crate::coach::Notes;
use crate::reason::{
    Argument, Copies, Explanation, Facts, Goal, Knowledge, Reasoner, Sheet, Spots, Step,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ask {
    Why,
    /// The same for a learner, who is told even what a row of 0A0B says.
    Slowly,
    Best,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    Step {
        explanation: Explanation,
        /// What rows of 0A0B say outright. It goes into the notes without a word.
        obvious: Facts,
    },
    WrongNote {
        note: Facts,
        explanation: Explanation,
    },
    NothingProven,
    /// Things are proven, but the notes show them all.
    NothingNew,
    Best(Advice),
}

impl Hint {
    pub fn find(
        position: &Position,
        notes: &Notes,
        ask: Ask,
        cancel: &Cancel,
    ) -> Result<Self, SolveError> {
        if ask == Ask::Best {
            return Advice::find(position, cancel).map(Self::Best);
        }
        let Position { rules, clues, .. } = position;
        if clues.is_empty() {
            return Ok(Self::NothingProven);
        }
        let reasoner = Reasoner::new(*rules, clues, cancel)?;
        let (blank, claims) = (Knowledge::of_rules(*rules), notes.claims(*rules));
        let Some(proven) = reasoner.proven() else {
            return Ok(Self::Step {
                explanation: reasoner.explain(blank, Goal::Everything)?,
                obvious: Facts::NONE,
            });
        };
        // Only hints write numbers of copies. Any other note counts once it is known to be right.
        let counted = Copies::ALL - Copies::of_column(0);
        let noted =
            blank.with(claims & (proven | Facts::digits(counted, counted))).unwrap_or(blank);
        if let Some(note) = (claims & proven.opposite()).singles().next() {
            let start = if noted.includes(note.opposite()) { blank } else { noted };
            let explanation = reasoner.explain(start, Goal::AnyOf(note.opposite()))?;
            return Ok(Self::WrongNote { note, explanation });
        }

        let sheet = Sheet::new(*rules, clues);
        let is_miss = |row: &usize| sheet.right(*row, &blank).total() == 0;
        let misses = Vec::from_iter((0..clues.len()).filter(is_miss).map(Argument::Right));
        let obvious = Explanation { steps: Step::lay_out(&sheet, noted, &misses), sheet };
        let explanation =
            reasoner.explain(noted.with(obvious.facts()).unwrap_or(noted), Goal::NextStep)?;
        Ok(match (&explanation.steps[..], &obvious.steps[..]) {
            ([], []) if noted == blank => Self::NothingProven,
            ([], []) => Self::NothingNew,
            ([], _) => Self::Step { explanation: obvious, obvious: Facts::NONE },
            (_, [_, ..]) if ask == Ask::Slowly => {
                Self::Step { explanation: obvious, obvious: Facts::NONE }
            }
            _ => Self::Step { explanation, obvious: obvious.facts() },
        })
    }

    /// What the hint proves.
    pub fn facts(&self) -> Facts {
        match self {
            Self::Step { explanation, .. } => explanation.facts(),
            Self::WrongNote { note, .. } => note.opposite(),
            Self::NothingProven | Self::NothingNew | Self::Best(_) => Facts::NONE,
        }
    }

    /// Writes what is proven into the notes, so that the next hint moves on. A correction changes
    /// only the note that it names.
    pub fn note(&self, notes: &mut Notes, rules: Rules) {
        match self {
            Self::Step { explanation, .. }
                if explanation.steps.iter().any(|step| step.is_impossible) => {}
            Self::Step { obvious, .. } => notes.write(*obvious | self.facts(), rules),
            _ => notes.write(self.facts(), rules),
        }
    }

    /// The digits of the board that the reason turns on, by row.
    pub fn lit(&self) -> Vec<(usize, Spots)> {
        match self {
            Self::Step { explanation, .. } | Self::WrongNote { explanation, .. } => {
                explanation.lit()
            }
            Self::NothingProven | Self::NothingNew | Self::Best(_) => Vec::new(),
        }
    }
}
