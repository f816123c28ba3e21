//! Why something was not taken.

use bulls_and_cows::{CodeError, GuessError, Rules, RulesError};

use super::phrases::{number, range, row_number, sentences};
use super::{printable, reading, t};
use crate::coach::Contradiction;
use crate::modes::Refusal;
use crate::modes::rows::SheetError;

pub fn rules_error(error: RulesError) -> String {
    match error {
        RulesError::Length => t!("rules-bad-length"),
        RulesError::Range => t!("rules-bad-range"),
        RulesError::TooFewDigits { length, available } => {
            t!("rules-too-few-digits", length = length, available = available)
        }
        RulesError::OnlyZero => t!("rules-only-zero"),
        other => other.to_string(),
    }
}

pub fn not_a_digit(character: char) -> String {
    t!("code-not-a-digit", character = printable(&character.to_string()))
}

pub fn code_error(error: CodeError, rules: Rules) -> String {
    match error {
        CodeError::NotADigit(character) => not_a_digit(character),
        CodeError::WrongLength { expected, found } => {
            t!("code-wrong-length", expected = number(expected), found = number(found))
        }
        CodeError::OutOfRange(digit) => {
            t!("code-out-of-range", digit = digit.value(), range = range(rules))
        }
        CodeError::Repeated(digit) => t!("code-repeated", digit = digit.value()),
        CodeError::LeadingZero => t!("code-leading-zero"),
        other => other.to_string(),
    }
}

/// As [`code_error`], but gives no digit away.
pub fn secret_error(error: CodeError, rules: Rules) -> String {
    match error {
        CodeError::Repeated(_) => t!("secret-repeated"),
        CodeError::OutOfRange(_) => t!("secret-out-of-range", range = range(rules)),
        other => code_error(other, rules),
    }
}

/// Why a code can't be the secret.
pub fn objection(broken: Contradiction) -> String {
    let would = broken.would_score.to_string();
    let did = broken.clue.score().to_string();
    t!("objection", row = row_number(broken.row), would = would, did = did)
}

pub fn refusal(refusal: Refusal) -> String {
    match refusal {
        Refusal::Guess(GuessError::RoundOver, _) => t!("guess-round-over"),
        Refusal::Guess(GuessError::Illegal(error), rules) => code_error(error, rules),
        Refusal::Guess(GuessError::AlreadyPlayed(row), _) => {
            t!("guess-already-played", row = row_number(row))
        }
        Refusal::Guess(other, _) => other.to_string(),
        Refusal::HardMode(broken) => t!("guess-hard", reason = objection(broken)),
        Refusal::HeldBack(broken) => sentences([objection(broken), t!("guess-held-back")]),
        Refusal::ImpossibleScore(clue) => {
            t!(
                "reverse-impossible",
                score = clue.score().to_string(),
                guess = clue.guess().to_string()
            )
        }
        Refusal::NoSuchRow(0) => t!("reverse-nothing-to-fix"),
        Refusal::NoSuchRow(rows) => t!("reverse-bad-fix", most = rows),
        Refusal::Text(SheetError::Paste(error)) => reading::paste_error(&error),
        Refusal::Text(SheetError::InDoubt(reason)) => reading::reason(&reason),
        Refusal::Text(SheetError::NoClue) => t!("own-none-read"),
        Refusal::Text(SheetError::Rules(error)) => rules_error(error),
    }
}
