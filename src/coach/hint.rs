//! Hints: the next step of reasoning, help to build a code that fits, or the best guess.

use bulls_and_cows::{Board, Cancel, Code, Rules, SolveError};
use itertools::Itertools;

use super::fit::given_by;
use super::fit_frames::building_frames;
use super::quiz_frames::answer_frames;
use super::single_rows::SingleRows;
use super::{Advice, Caption, Fit, Frame, Notes, Position, Quiz, Sharper, Suggestion};
use crate::parse::answer::QuizAnswer;
use crate::reason::{
    Argument, Copies, Explanation, Facts, Goal, Knowledge, Reasoner, Sheet, Step, Technique,
};
use crate::setup::codes::right_digits;

/// The kind of hint that a player asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ask {
    /// The next short step of reasoning, and nothing else.
    Why,
    /// That step or, failing that, help to build a code.
    Next,
    /// The whole method: corrects a note, notes what is easy, and builds a code that fits.
    Fit,
    /// The same, but where every code that fits is a poor guess, it offers a sharper one.
    Guess,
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
    /// Help to build a code. The preface is about the notes.
    Fit {
        fit: Box<Fit>,
        preface: Vec<Frame>,
    },
    /// A guess to play in place of a code that fits, with the same preface.
    Sharper {
        sharper: Sharper,
        preface: Vec<Frame>,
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
            return Self::building(position, Facts::NONE, Vec::new(), ask, cancel);
        }
        let claims = notes.ink().claims(*rules);
        let blank = given_by(*rules);
        let builds = matches!(ask, Ask::Fit | Ask::Guess);
        let single_rows = SingleRows::read(*rules, clues);
        // Notes that single rows prove need no check, which saves counting the codes again.
        if builds && blank.with(single_rows.facts).is_some_and(|easy| easy.includes(claims)) {
            let noted = blank.with(claims).unwrap_or(blank);
            return Self::whole_method(position, noted, single_rows, None, ask, cancel);
        }
        let mut reasoner = Reasoner::new(*rules, clues, cancel)?;
        reasoner.settle_copies(claims.has - Copies::of_column(0))?;
        let Some(proven) = reasoner.proven() else {
            let clash = reasoner.explain(blank, Goal::Everything)?;
            return Ok(Self::Step { explanation: clash });
        };

        let noted = blank.with(trusted(claims, proven)).unwrap_or(blank);
        let mut correction = None;
        if let Some(note) = (claims & proven.opposite()).singles().next() {
            // If the other notes already show the mistake, starting from them would explain nothing.
            let start = if noted.includes(note.opposite()) { blank } else { noted };
            let explanation = reasoner.explain(start, Goal::AnyOf(note.opposite()))?;
            correction = Some(Self::WrongNote { note, explanation });
        }
        if builds {
            return Self::whole_method(position, noted, single_rows, correction, ask, cancel);
        }
        if let Some(correction) = correction {
            return Ok(correction);
        }

        let obvious = steps_from(position, noted, rows_with_nothing_right(position).collect());
        if !obvious.steps.is_empty() {
            return Ok(Self::Step { explanation: obvious });
        }
        let next = reasoner.explain(noted, Goal::NextStep)?;
        if !next.steps.is_empty() {
            return Ok(Self::Step { explanation: next });
        }
        if ask == Ask::Next {
            return Self::building(position, *noted, Vec::new(), ask, cancel);
        }
        let is_nothing_proven = blank.includes(proven.without_limits());
        Ok(if is_nothing_proven { Self::NothingProven } else { Self::NothingNew })
    }

    fn whole_method(
        position: &Position,
        mut known: Knowledge,
        single_rows: SingleRows,
        correction: Option<Self>,
        ask: Ask,
        cancel: &Cancel,
    ) -> Result<Self, SolveError> {
        let mut preface = Vec::new();
        if let Some(correction) = correction {
            preface = correction.frames();
            known = known.with(correction.facts()).unwrap_or(known);
        }
        let easy = noting_steps(position, known, single_rows);
        preface.extend(Frame::of_noting(&easy));
        Self::building(position, *known | easy.facts(), preface, ask, cancel)
    }

    /// Help to build a code, for clues that don't clash.
    fn building(
        position: &Position,
        certain: Facts,
        preface: Vec<Frame>,
        ask: Ask,
        cancel: &Cancel,
    ) -> Result<Self, SolveError> {
        let solver = position.solver(cancel);
        let analysis = solver.analyse(&position.clues)?;
        let suggestion = Suggestion::of(position, &analysis)?;
        if ask == Ask::Guess
            && let Some(sharper) = suggestion.sharper
        {
            return Ok(Self::Sharper { sharper, preface });
        }
        let fit = Fit::towards(suggestion.fitting, analysis.count(), position, certain);
        Ok(Self::Fit { fit: Box::new(fit), preface })
    }

    /// The hint, one key press a frame. There is always at least one.
    pub fn frames(&self) -> Vec<Frame> {
        match self {
            Self::Step { explanation } if explanation.shows_a_clash() => {
                Frame::of_steps_in_pencil(explanation)
            }
            Self::Step { explanation } => Frame::of_steps(explanation),
            Self::WrongNote { note, explanation } => Frame::of_wrong_note(*note, explanation),
            Self::Fit { fit, preface } => [preface.clone(), building_frames(fit)].concat(),
            Self::Sharper { sharper, preface } => {
                [preface.clone(), vec![Frame::saying(Caption::Sharper(*sharper))]].concat()
            }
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
            Self::Step { .. } | Self::WrongNote { .. } | Self::Sharper { .. } | Self::Best(_) => {
                true
            }
            Self::Fit { fit, .. } => !fit.position.clues.is_empty(),
            _ => false,
        }
    }

    /// The code that it ends by offering as a guess.
    pub fn offer(&self) -> Option<Code> {
        match self {
            Self::Best(advice) => Some(advice.outlook.guess),
            Self::Fit { fit, .. } => Some(fit.code),
            Self::Sharper { sharper, .. } => Some(sharper.guess),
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

fn rows_with_nothing_right(position: &Position) -> impl Iterator<Item = Argument> {
    position.clues.iter().positions(|clue| right_digits(clue.score()) == 0).map(Argument::Right)
}

/// What single rows add to the notes. Those with nothing right, or nothing exact, come first.
fn noting_steps(position: &Position, noted: Knowledge, single_rows: SingleRows) -> Explanation {
    let sheet = Sheet::new(position.rules, &position.clues);
    let SingleRows { mut arguments, facts } = single_rows;
    // With the notes to go on, the same arguments would say more than one row does.
    if noted.includes(facts) {
        arguments.clear();
    }
    arguments.sort_by_key(|argument| match argument.technique(&sheet, Facts::NONE) {
        Technique::NothingMatches => 0,
        Technique::NoneExact => 1,
        _ => 2,
    });
    steps_from(position, noted, arguments)
}

/// What these arguments add to the notes.
fn steps_from(position: &Position, noted: Knowledge, arguments: Vec<Argument>) -> Explanation {
    let sheet = Sheet::new(position.rules, &position.clues);
    let steps = Step::lay_out(&sheet, noted, &arguments);
    Explanation { sheet, steps }
}
