//! What the coach asks and says in the first round.

use bulls_and_cows::{Clue, Code, Digit};

use super::phrases::{list, sentences};
use super::{facts, reasons, t};
use crate::coach::{Contradiction, Quiz, QuizKind};
use crate::parse::answer::QuizAnswer;
use crate::setup::codes::right_digits;

/// Asks for the next guess.
pub fn invitation(rows: usize, is_spelled_out: bool) -> String {
    if is_spelled_out {
        return t!("first-spelled-out");
    }
    if rows == 1 {
        return t!("first-guess-second");
    }
    t!("first-guess-again")
}

/// Reads the score out, and asks about it on a line of its own.
pub fn question(quiz: &Quiz) -> String {
    let guess = quiz.clue.guess();
    let asked = match &quiz.kind {
        QuizKind::RightDigits => t!("first-ask-right", digits = list(guess.digits())),
        QuizKind::OtherDigits(others) => t!("first-ask-others", digits = list(others)),
        QuizKind::Digit { digit, .. } | QuizKind::OpenDigit { digit, .. } => {
            t!("first-ask-digit", digit = digit.to_string())
        }
        QuizKind::Place { spot, .. } => {
            let place = facts::any_place([spot.place]);
            t!("first-ask-place", digit = spot.digit.to_string(), place = place)
        }
        QuizKind::Candidate { code, .. } => t!("first-ask-code", code = code.to_string()),
    };
    format!("{}\n{asked}", reading(quiz.clue))
}

fn reading(clue: Clue) -> String {
    let score = clue.score();
    t!(
        "first-reading",
        guess = clue.guess().to_string(),
        score = score.to_string(),
        exact = score.exact(),
        misplaced = score.misplaced()
    )
}

fn how_many(count: usize) -> String {
    t!("first-count", number = count)
}

pub fn answer(answer: QuizAnswer) -> String {
    match answer {
        QuizAnswer::Count(count) => how_many(count),
        QuizAnswer::Yes => t!("first-yes"),
        QuizAnswer::No => t!("first-no"),
        QuizAnswer::CannotTell => t!("first-cannot-tell"),
    }
}

/// The answers on offer, each with its number.
pub fn choices(quiz: &Quiz) -> String {
    let numbered = |choice: QuizAnswer| format!("[{}] {}", choice.number(), answer(choice));
    Vec::from_iter(quiz.choices().into_iter().map(numbered)).join("  ")
}

pub fn marking(quiz: &Quiz, given: Option<QuizAnswer>) -> String {
    format!("{}\n{}", verdict(quiz.answer, given), grounds(quiz))
}

pub fn slip(guess: Code, broken: Contradiction) -> String {
    let opening = t!("first-slip", guess = guess.to_string());
    sentences([opening, clash(guess, broken), t!("first-slip-advice")])
}

fn clash(code: Code, broken: Contradiction) -> String {
    t!(
        "first-clash",
        code = code.to_string(),
        guess = broken.clue.guess().to_string(),
        would = broken.would_score.to_string(),
        did = broken.clue.score().to_string()
    )
}

fn verdict(right: QuizAnswer, given: Option<QuizAnswer>) -> String {
    match given {
        None => t!("first-passed", answer = answer(right)),
        Some(given) if given == right => t!("first-right", answer = answer(right)),
        Some(_) => t!("first-wrong", answer = answer(right)),
    }
}

fn grounds(quiz: &Quiz) -> String {
    let guess = quiz.clue.guess().to_string();
    let right = right_digits(quiz.clue.score());
    match &quiz.kind {
        QuizKind::RightDigits => t!("first-why-right"),
        QuizKind::OtherDigits(others) => {
            t!("first-why-others", guess = guess, right = how_many(right), digits = list(others))
        }
        QuizKind::Digit { step, .. } | QuizKind::Place { step, .. } => {
            sentences(step.steps.iter().map(|one| reasons::step(one, &step.sheet)))
        }
        QuizKind::OpenDigit { digit, with, without } => both_fit(*digit, *with, *without),
        QuizKind::Candidate { code, broken: Some(broken) } => clash(*code, *broken),
        QuizKind::Candidate { code, broken: None } => {
            let score = quiz.clue.score().to_string();
            t!("first-why-fits", code = code.to_string(), guess = guess, score = score)
        }
    }
}

fn both_fit(digit: Digit, with: Code, without: Code) -> String {
    t!(
        "first-why-open",
        digit = digit.to_string(),
        with = with.to_string(),
        without = without.to_string()
    )
}
