//! The small questions that the coach asks about a score. None of them looks at the secret.

use bulls_and_cows::{Board, Clue, Code, Digit};

use super::easy_steps::{easy_facts, easy_steps};
use super::{Contradiction, Spot, first_contradiction};
use crate::parse::answer::QuizAnswer;
use crate::reason::Explanation;
use crate::setup::codes::right_digits;

/// What a question asks, with the grounds for its answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum QuizKind {
    /// How many digits of the row are in the secret?
    RightDigits,
    /// How many of these digits, which the row leaves out, are in the secret?
    OtherDigits(Vec<Digit>),
    /// Is this digit in the secret? The step settles it.
    Digit { digit: Digit, step: Explanation },
    /// Does this digit stand at this place? The step settles it.
    Place { spot: Spot, step: Explanation },
    /// Is this digit in the secret? One code that fits has it, and another hasn't.
    OpenDigit { digit: Digit, with: Code, without: Code },
    /// Could this code be the secret?
    Candidate { code: Code, broken: Option<Contradiction> },
}

/// A question about the newest row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quiz {
    pub clue: Clue,
    pub kind: QuizKind,
    pub answer: QuizAnswer,
}

impl Quiz {
    /// Takes the kinds of question in turn, and passes over any that the row has no matter for.
    /// `lot` is any number, which picks among equally good questions.
    pub fn on_newest_row(board: &Board, lot: usize) -> Option<Self> {
        let (&clue, earlier) = board.clues().split_last()?;
        let steps = easy_steps(board.rules(), board.clues(), easy_facts(board.rules(), earlier));
        let matter = QuizMatter { board, clue, step: steps.first(), lot };
        // Reading a score comes first, and every row has matter for that.
        let kinds = [right_digits_quiz, step_quiz, candidate_quiz, open_quiz, other_digits_quiz];
        kinds.iter().cycle().skip(earlier.len()).find_map(|draw| draw(&matter))
    }

    pub fn choices(&self) -> Vec<QuizAnswer> {
        match self.kind {
            QuizKind::RightDigits | QuizKind::OtherDigits(_) => {
                (0..=self.clue.guess().digits().len()).map(QuizAnswer::Count).collect()
            }
            QuizKind::Candidate { .. } => vec![QuizAnswer::Yes, QuizAnswer::No],
            QuizKind::Digit { .. } | QuizKind::Place { .. } | QuizKind::OpenDigit { .. } => {
                vec![QuizAnswer::Yes, QuizAnswer::No, QuizAnswer::CannotTell]
            }
        }
    }

    /// The step that gives the answer, if one does.
    pub fn step(&self) -> Option<&Explanation> {
        match &self.kind {
            QuizKind::Digit { step, .. } | QuizKind::Place { step, .. } => Some(step),
            _ => None,
        }
    }
}

/// What a question is drawn from.
struct QuizMatter<'a> {
    board: &'a Board,
    /// The newest row.
    clue: Clue,
    /// The first easy step that the row allows.
    step: Option<&'a Explanation>,
    lot: usize,
}

fn right_digits_quiz(&QuizMatter { clue, .. }: &QuizMatter) -> Option<Quiz> {
    let answer = QuizAnswer::Count(right_digits(clue.score()));
    Some(Quiz { clue, kind: QuizKind::RightDigits, answer })
}

fn other_digits_quiz(&QuizMatter { board, clue, .. }: &QuizMatter) -> Option<Quiz> {
    let rules = board.rules();
    let others = rules.digits().filter(|digit| !clue.guess().digits().contains(digit));
    let answer = QuizAnswer::Count(rules.length() - right_digits(clue.score()));
    Some(Quiz { clue, kind: QuizKind::OtherDigits(others.collect()), answer })
}

/// Asks for one of the facts that the step gives.
fn step_quiz(&QuizMatter { clue, step, .. }: &QuizMatter) -> Option<Quiz> {
    let step = step?.clone();
    let facts = step.facts().without_limits();
    if let Some(digit) = (facts.has | facts.lacks).digits().next() {
        let answer = yes_or_no(facts.has.contains(digit, 0));
        return Some(Quiz { clue, kind: QuizKind::Digit { digit, step }, answer });
    }
    let (digit, place) = facts.at.iter().chain(facts.not_at.iter()).next()?;
    let answer = yes_or_no(facts.at.contains(digit, place));
    Some(Quiz { clue, kind: QuizKind::Place { spot: Spot { digit, place }, step }, answer })
}

/// Offers a code that fits the earlier rows, so that the newest row decides.
fn candidate_quiz(&QuizMatter { board, clue, lot, .. }: &QuizMatter) -> Option<Quiz> {
    let clues = board.clues();
    let should_fit = lot.is_multiple_of(2);
    let mut codes = fitting(board, &clues[..clues.len() - 1]);
    codes.retain(|code| *code != clue.guess() && clue.fits(code) == should_fit);
    let code = codes[(lot / 2).checked_rem(codes.len())?];
    let kind = QuizKind::Candidate { code, broken: first_contradiction(clues, code) };
    Some(Quiz { clue, kind, answer: yes_or_no(should_fit) })
}

/// Asks about a digit of the row that nothing settles yet.
fn open_quiz(&QuizMatter { board, clue, .. }: &QuizMatter) -> Option<Quiz> {
    let codes = fitting(board, board.clues());
    for &digit in clue.guess().digits() {
        let has_digit = |code: &&Code| code.digits().contains(&digit);
        if let Some(&with) = codes.iter().find(has_digit)
            && let Some(&without) = codes.iter().find(|code| !has_digit(code))
        {
            let kind = QuizKind::OpenDigit { digit, with, without };
            return Some(Quiz { clue, kind, answer: QuizAnswer::CannotTell });
        }
    }
    None
}

fn fitting(board: &Board, clues: &[Clue]) -> Vec<Code> {
    board.rules().codes().filter(|code| code.fits(clues)).collect()
}

fn yes_or_no(is_true: bool) -> QuizAnswer {
    if is_true { QuizAnswer::Yes } else { QuizAnswer::No }
}
