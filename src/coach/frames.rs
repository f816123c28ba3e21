//! A hint as frames: what is said, and what the board and the notes show, at each key press.

use bulls_and_cows::Code;

use super::{Advice, Contradiction, Fit, FitMove, Quiz, Sharper};
use crate::parse::answer::QuizAnswer;
use crate::reason::{Argument, Explanation, Facts, Sheet, Spots, Step, Technique};

/// What a frame says. `text/hints.rs` puts it into words.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Caption {
    #[default]
    NothingProven,
    NothingNew,
    Step(Box<Sheet>, Box<Step>),
    Supposition(Facts),
    /// A step within a supposition.
    Consequence(Box<Sheet>, Box<Step>),
    /// What was supposed can't be, which shows these facts.
    Refutation {
        supposed: Facts,
        shown: Facts,
    },
    WrongNote {
        note: Facts,
        breaks_the_rules: bool,
    },
    Correction(Facts),
    /// These rows rule things out by themselves.
    Noting {
        nothing_right: Vec<usize>,
        nothing_exact: Vec<usize>,
    },
    Building(Box<Fit>, FitMove),
    Sharper(Sharper),
    Best(Advice),
    Question(Box<Quiz>),
    /// The answer to a question, with the player's own unless they passed.
    Marking(Box<Quiz>, Option<QuizAnswer>),
    /// The guess that was just played could not have been the secret.
    Slip(Code, Contradiction),
    /// Asks for the next guess of the first round.
    Invitation {
        rows: usize,
        is_spelled_out: bool,
    },
}

/// What is on show during one move of a reason.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Frame {
    pub caption: Caption,
    /// All the marks in pencil. They lie over the notes, and are never written into them.
    pub pencil: Facts,
    /// The marks to light, in pencil or not, because this move speaks of them.
    pub news: Facts,
    /// What goes into the notes when this move is reached.
    pub settled: Facts,
    /// The digits of the board that this move turns on, by row.
    pub lit: Vec<(usize, Spots)>,
    /// The rows that the pencil marks break.
    pub broken: Vec<usize>,
}

impl Frame {
    /// A frame that only says something.
    pub fn saying(caption: Caption) -> Self {
        Self { caption, ..Self::default() }
    }

    /// A supposition has a frame for "suppose", one for each consequence and one for its
    /// conclusion. Any other step has one.
    pub fn of_step(step: &Step, sheet: &Sheet) -> Vec<Self> {
        let conclusion = Self { news: step.facts, settled: step.facts, ..Self::default() };
        let Argument::Suppose(supposed, _) = step.argument else {
            let caption = Caption::Step(Box::new(sheet.clone()), Box::new(step.clone()));
            return vec![Self { caption, lit: step.lit(sheet), ..conclusion }];
        };
        let mut pencil = supposed;
        let opening = Self::saying(Caption::Supposition(supposed));
        let mut frames = vec![Self { pencil, news: supposed, ..opening }];
        for inner in &step.inner {
            pencil = pencil | inner.facts;
            frames.push(Self {
                caption: Caption::Consequence(Box::new(sheet.clone()), Box::new(inner.clone())),
                pencil,
                news: spoken_of(inner),
                settled: Facts::NONE,
                lit: inner.lit(sheet),
                broken: if inner.is_impossible { inner.argument.rows() } else { Vec::new() },
            });
        }
        let caption = Caption::Refutation { supposed, shown: step.facts };
        frames.push(Self { caption, ..conclusion });
        frames
    }

    /// The frames of steps whose facts go into the notes.
    pub fn of_steps(explanation: &Explanation) -> Vec<Self> {
        let steps = explanation.steps.iter();
        steps.flat_map(|step| Self::of_step(step, &explanation.sheet)).collect()
    }

    /// The frames of steps whose facts are only a means to an end, and so stay in pencil.
    pub(super) fn of_steps_in_pencil(explanation: &Explanation) -> Vec<Self> {
        let mut frames = Self::of_steps(explanation);
        let mut shown = Facts::NONE;
        for frame in &mut frames {
            shown = shown | frame.settled;
            frame.pencil = frame.pencil | shown;
            frame.settled = Facts::NONE;
        }
        frames
    }

    /// One frame for all the steps that rows with nothing right, or nothing exact, give. Any other
    /// step needs its reason told, and has a frame of its own.
    pub(super) fn of_noting(explanation: &Explanation) -> Vec<Self> {
        let Explanation { sheet, steps } = explanation;
        let mut nothing_right = Vec::new();
        let mut nothing_exact = Vec::new();
        let mut summary = Self::default();
        let mut frames = Vec::new();
        for step in steps {
            match step.technique {
                Technique::NothingMatches => nothing_right.extend(step.argument.rows()),
                Technique::NoneExact => nothing_exact.extend(step.argument.rows()),
                _ => {
                    frames.extend(Self::of_step(step, sheet));
                    continue;
                }
            }
            summary.settled = summary.settled | step.facts;
            summary.lit.extend(step.lit(sheet));
        }
        if !summary.settled.is_empty() {
            let caption = Caption::Noting { nothing_right, nothing_exact };
            frames.insert(0, Self { caption, news: summary.settled, ..summary });
        }
        frames
    }

    /// The note is named, then disproved, and then corrected.
    pub(super) fn of_wrong_note(note: Facts, explanation: &Explanation) -> Vec<Self> {
        let caption = Caption::WrongNote { note, breaks_the_rules: explanation.steps.is_empty() };
        let mut frames = vec![Self { news: note, ..Self::saying(caption) }];
        frames.extend(Self::of_steps_in_pencil(explanation));
        frames.push(Self {
            news: note.opposite(),
            settled: note.opposite(),
            ..Self::saying(Caption::Correction(note.opposite()))
        });
        frames
    }
}

/// The marks that a move of a supposition speaks of. A place or a digit that has run out breaks
/// no row, so its crosses are all there is to light.
fn spoken_of(step: &Step) -> Facts {
    if !step.is_impossible {
        return step.facts;
    }
    let line = match step.argument {
        Argument::Place(place) => Spots::of_column(place),
        Argument::Digit(digit) => Spots::of_digit(digit),
        _ => return step.facts,
    };
    step.facts | Facts::places(Spots::NONE, step.before.not_at & line)
}

/// Frames, and the one on show.
#[derive(Clone, Debug)]
pub struct HintSteps {
    frames: Vec<Frame>,
    at: usize,
}

impl HintSteps {
    /// Starts at the first frame, which is a blank one if there are none.
    pub fn new(mut frames: Vec<Frame>) -> Self {
        if frames.is_empty() {
            frames.push(Frame::default());
        }
        Self { frames, at: 0 }
    }

    pub fn frame(&self) -> &Frame {
        &self.frames[self.at]
    }

    /// The frames before the one on show.
    pub fn earlier(&self) -> &[Frame] {
        &self.frames[..self.at]
    }

    /// The index of the frame on show.
    pub fn at(&self) -> usize {
        self.at
    }

    pub fn count(&self) -> usize {
        self.frames.len()
    }

    pub fn has_more(&self) -> bool {
        self.at + 1 < self.count()
    }

    /// Shows the next frame, if there is one.
    pub fn advance(&mut self) {
        if self.has_more() {
            self.at += 1;
        }
    }
}
