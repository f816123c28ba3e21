//! The library's values and errors, in the player's words.

use std::time::Duration;

use bulls_and_cows::{CodeError, GuessError, Round, Rules, RulesError, Status};

use super::t;
use super::typed::printable;

/// `5040` as `5,040`.
pub fn count(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", count(number / 1000), number % 1000),
    }
}

/// `1:05`, or `1:02:03` from an hour on.
pub fn duration(time: Duration) -> String {
    let (minutes, seconds) = (time.as_secs() / 60, time.as_secs() % 60);
    match minutes {
        0..60 => format!("{minutes}:{seconds:02}"),
        _ => format!("{}:{:02}:{seconds:02}", minutes / 60, minutes % 60),
    }
}

pub fn range(rules: Rules) -> String {
    format!("{}-{}", rules.range().start(), rules.range().end())
}

/// The rules in a few words each, the most telling first.
pub fn rule_parts(rules: Rules) -> Vec<String> {
    let repeats = if rules.repeats() { t!("rules-repeats") } else { t!("rules-no-repeats") };
    let mut parts = vec![t!("rules-length", length = rules.length()), range(rules), repeats];
    parts.extend((!rules.leading_zero()).then(|| t!("rules-no-leading-zero")));
    parts
}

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
            t!("code-wrong-length", expected = expected, found = found)
        }
        CodeError::OutOfRange(digit) => {
            t!("code-out-of-range", digit = digit.value(), range = range(rules))
        }
        CodeError::Repeated(digit) => t!("code-repeated", digit = digit.value()),
        CodeError::LeadingZero => t!("code-leading-zero"),
        other => other.to_string(),
    }
}

pub fn guess_error(error: GuessError, rules: Rules) -> String {
    match error {
        GuessError::RoundOver => t!("guess-round-over"),
        GuessError::Illegal(error) => code_error(error, rules),
        GuessError::AlreadyPlayed(clue) => t!("guess-already-played", row = row_number(clue)),
        other => other.to_string(),
    }
}

/// Players count rows and places from 1.
pub fn row_number(index: usize) -> usize {
    index + 1
}

/// Which guess the player is on.
pub fn turn(round: &Round) -> String {
    let number = round.clues().len() + 1;
    match round.limit().guesses(round.rules().length()) {
        Some(limit) => t!("turn-of", number = number, limit = limit),
        None => t!("turn", number = number),
    }
}

/// How a round ended, in a sentence.
pub fn verdict(round: &Round) -> String {
    let guesses = round.clues().len();
    match round.status() {
        Status::Won => t!("verdict-won", guesses = guesses),
        Status::Lost => t!("verdict-lost", guesses = guesses),
        Status::GivenUp | Status::Playing => t!("verdict-given-up", guesses = guesses),
    }
}
