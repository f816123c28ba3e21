//! Hints: the next step of reasoning, help to build a code that fits, or the best guess.

use bulls_and_cows::{Board, Cancel, Code, Rules, SolveError};

use super::fit::given_by;
use super::fit_frames::building_frames;
use super::quiz_frames::answer_frames;
use super::{Advice, Caption, Fit, Frame, Impasse, Notes, Position, Quiz};
use crate::parse::answer::QuizAnswer;
use crate::reason::{Argument, Copies, Explanation, Facts, Goal, Knowledge, Reasoner, Sheet, Step};
use crate::setup::codes::right_digits;

/// The kind of hint that a player asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ask {
    /// The next short step of reasoning, and nothing else.
    Why,
    /// A short step that settles a digit or a place or, failing that, help to build a code.
    Next,
    /// The same for a puzzle, where even a step that only rules out places is worth telling.
    NextInPuzzle,
    /// Help to build a code that fits.
    Fit,
    /// The best guess.
    Best,
}

/// The coach's answer to an [`Ask`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Hint {
    /// The next step or, if the clues clash, all the steps that show it.
    Step {
        explanation: Explanation,
    },
    /// The clues disprove one of the notes.
    WrongNote {
        note: Facts,
        explanation: Explanation,
    },
    /// The clues prove nothing yet.
    NothingProven,
    /// Things are proven, but no short step adds to the notes.
    NothingNew,
    /// Help to build a code. It has an impasse if it stands in for a step.
    Fit {
        fit: Box<Fit>,
        impasse: Option<Impasse>,
    },
    Best(Advice),
    /// The first round asks this, unasked, after each row.
    Question(Box<Quiz>),
    Answer {
        board: Board,
        quiz: Box<Quiz>,
        given: Option<QuizAnswer>,
    },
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
        if clues.is_empty() && ask == Ask::Why {
            return Ok(Self::NothingProven);
        }
        if clues.is_empty() {
            return Self::building(position, Facts::NONE, None, cancel);
        }
        let claims = notes.claims(*rules);
        let mut reasoner = Reasoner::new(*rules, clues, cancel)?;
        reasoner.settle_copies(claims.has - Copies::of_column(0))?;
        let blank = given_by(*rules);
        let Some(proven) = reasoner.proven() else {
            let clash = reasoner.explain(blank, Goal::Everything)?;
            return Ok(Self::Step { explanation: clash });
        };

        let noted = blank.with(trusted(claims, proven)).unwrap_or(blank);
        if ask == Ask::Fit {
            return Self::building(position, *noted, None, cancel);
        }
        let disproved = claims & proven.opposite();
        if let Some(note) = disproved.singles().next() {
            // If the other notes already show the mistake, starting from them would explain nothing.
            let start = if noted.includes(note.opposite()) { blank } else { noted };
            let explanation = reasoner.explain(start, Goal::AnyOf(note.opposite()))?;
            return Ok(Self::WrongNote { note, explanation });
        }

        let obvious = obvious_steps(position, noted);
        if !obvious.steps.is_empty() {
            return Ok(Self::Step { explanation: obvious });
        }
        let goal = if ask == Ask::Next { Goal::NextSettling } else { Goal::NextStep };
        let next = reasoner.explain(noted, goal)?;
        if !next.steps.is_empty() {
            return Ok(Self::Step { explanation: next });
        }
        if ask != Ask::Why {
            let impasse = Impasse::of(noted, proven, *rules);
            return Self::building(position, *noted, Some(impasse), cancel);
        }
        let is_nothing_proven = blank.includes(proven.without_limits());
        Ok(if is_nothing_proven { Self::NothingProven } else { Self::NothingNew })
    }

    /// Help to build a code, for clues that don't clash.
    fn building(
        position: &Position,
        certain: Facts,
        impasse: Option<Impasse>,
        cancel: &Cancel,
    ) -> Result<Self, SolveError> {
        let fit = Fit::build(position, certain, cancel)?.ok_or(SolveError::NoCodeFits)?;
        Ok(Self::Fit { fit: Box::new(fit), impasse })
    }

    /// The hint, one key press a frame. There is always at least one.
    pub fn frames(&self) -> Vec<Frame> {
        match self {
            Self::Step { explanation } if explanation.shows_a_clash() => {
                Frame::of_steps_in_pencil(explanation)
            }
            Self::Step { explanation } => Frame::of_steps(explanation),
            Self::WrongNote { note, explanation } => Frame::of_wrong_note(*note, explanation),
            Self::Fit { fit, impasse } => building_frames(fit, *impasse),
            Self::NothingProven => vec![Frame::saying(Caption::NothingProven)],
            Self::NothingNew => vec![Frame::saying(Caption::NothingNew)],
            Self::Best(advice) => vec![Frame::saying(Caption::Best(*advice))],
            Self::Question(quiz) => vec![Frame::saying(Caption::Question(quiz.clone()))],
            Self::Answer { board, quiz, given } => answer_frames(board, quiz, *given),
        }
    }

    /// Whether it is of any help. That every code fits an empty board is no news.
    pub fn tells_something(&self) -> bool {
        match self {
            Self::Step { .. } | Self::WrongNote { .. } | Self::Best(_) => true,
            Self::Fit { fit, .. } => !fit.position.clues.is_empty(),
            _ => false,
        }
    }

    /// The code that it ends by offering as a guess.
    pub fn offer(&self) -> Option<Code> {
        match self {
            Self::Best(advice) => Some(advice.outlook.guess),
            Self::Fit { fit, .. } => Some(fit.code),
            _ => None,
        }
    }

    /// What the hint proves.
    pub fn facts(&self) -> Facts {
        match self {
            Self::Step { explanation, .. } => explanation.facts(),
            Self::WrongNote { note, .. } => note.opposite(),
            _ => Facts::NONE,
        }
    }

    /// Writes what is proven into the notes, so that the next hint moves on. A correction changes
    /// only the note that it names.
    pub fn note(&self, notes: &mut Notes, rules: Rules) {
        if !matches!(self, Self::Step { explanation } if explanation.shows_a_clash()) {
            notes.write(self.facts(), rules);
        }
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
