//! Hints: the next step of reasoning, or the best guess.

use bulls_and_cows::{Cancel, Rules, SolveError};

use super::{Advice, Notes, Position};
use crate::codes::right_digits;
use crate::reason::{Argument, Copies, Explanation, Facts, Goal, Knowledge, Reasoner, Sheet, Step};

/// The kind of hint that a player asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ask {
    /// The next step of reasoning.
    Why,
    /// The same for a learner, who is told even what a row of 0A0B says.
    Slowly,
    /// The best guess.
    Best,
}

/// The coach's answer to an [`Ask`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    /// The next step or, if the clues clash, all the steps that show it.
    Step {
        explanation: Explanation,
        /// What rows of 0A0B say outright. It goes into the notes without a word.
        obvious: Facts,
    },
    /// The clues disprove one of the notes.
    WrongNote {
        note: Facts,
        explanation: Explanation,
    },
    /// The clues prove nothing yet.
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
        let claims = notes.claims(*rules);
        let mut reasoner = Reasoner::new(*rules, clues, cancel)?;
        reasoner.settle_copies(claims.has - Copies::of_column(0))?;
        let blank = Knowledge::of_rules(*rules);
        let Some(proven) = reasoner.proven() else {
            let clash = reasoner.explain(blank, Goal::Everything)?;
            return Ok(Self::telling(clash));
        };

        let noted = blank.with(trusted(claims, proven)).unwrap_or(blank);
        let disproved = claims & proven.opposite();
        if let Some(note) = disproved.singles().next() {
            // If the other notes already show the mistake, starting from them would explain nothing.
            let start = if noted.includes(note.opposite()) { blank } else { noted };
            let explanation = reasoner.explain(start, Goal::AnyOf(note.opposite()))?;
            return Ok(Self::WrongNote { note, explanation });
        }

        let obvious = obvious_steps(position, noted);
        let start = noted.with(obvious.facts()).unwrap_or(noted);
        let next = reasoner.explain(start, Goal::NextStep)?;
        if !obvious.steps.is_empty() && (ask == Ask::Slowly || next.steps.is_empty()) {
            Ok(Self::telling(obvious))
        } else if !next.steps.is_empty() {
            Ok(Self::Step { explanation: next, obvious: obvious.facts() })
        } else if noted == blank {
            Ok(Self::NothingProven)
        } else {
            Ok(Self::NothingNew)
        }
    }

    /// A hint that tells these steps, and leaves nothing unsaid.
    fn telling(explanation: Explanation) -> Self {
        Self::Step { explanation, obvious: Facts::NONE }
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
        let mut facts = self.facts();
        if let Self::Step { explanation, obvious } = self {
            let do_clues_clash = explanation.steps.iter().any(|step| step.is_impossible);
            if do_clues_clash {
                return;
            }
            facts = facts | *obvious;
        }
        notes.write(facts, rules);
    }
}

/// The claims that a hint may build on. Only hints write an upper limit on copies, so that always
/// counts. Any other note counts once it is known to be right.
fn trusted(claims: Facts, proven: Facts) -> Facts {
    let later_copies = Copies::ALL - Copies::of_column(0);
    claims & (proven | Facts::digits(Copies::NONE, later_copies))
}

/// What the rows of 0A0B add to the notes.
fn obvious_steps(position: &Position, noted: Knowledge) -> Explanation {
    let mut misses = Vec::new();
    for (row, clue) in position.clues.iter().enumerate() {
        if right_digits(clue.score()) == 0 {
            misses.push(Argument::Right(row));
        }
    }
    let sheet = Sheet::new(position.rules, &position.clues);
    let steps = Step::lay_out(&sheet, noted, &misses);
    Explanation { sheet, steps }
}
