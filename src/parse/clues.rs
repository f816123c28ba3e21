//! Clues from a game played elsewhere: as arguments, or a line each.

use bulls_and_cows::{Clue, Rules};

use super::score;
use super::{excerpt, guess, tidy};
use crate::codes::any_digits;
use crate::text::{refusals, t};

pub const MOST_CLUES: usize = 1000;
/// What may stand between a guess and its score.
const EQUALS: [&str; 4] = ["=>", "->", "→", "="];

/// Clues, and how any doubtful score among them was read.
#[derive(Default)]
pub struct Clues {
    pub clues: Vec<Clue>,
    pub remarks: Vec<String>,
}

/// The guess and the score of a tidy text.
fn halves(text: &str) -> Option<(&str, &str)> {
    for mark in EQUALS {
        if let Some(halves) = text.split_once(mark) {
            return Some(halves);
        }
    }
    let leading_digits = text.find(|c: char| !c.is_ascii_digit())?;
    if leading_digits > 1 {
        let (guess, rest) = text.split_at(leading_digits);
        return Some((guess, rest.trim_start_matches([' ', '-'])));
    }
    // The digits stand apart, so the score is the last word.
    text.rsplit_once(' ').filter(|(guess, _)| guess::digits(guess).is_ok())
}

/// The digits and the score of `45 28=1A2B`, where the sign shows how far the guess goes.
pub fn equation(text: &str) -> Option<(String, &str)> {
    let (guess, score) = EQUALS.iter().find_map(|mark| text.split_once(mark))?;
    let digits = guess::digits(guess).ok()?;
    Some((digits.iter().map(ToString::to_string).collect(), score))
}

fn starts_with_a_guess(word: &str) -> bool {
    let guess = halves(word).map_or(word, |(guess, _)| guess);
    guess::digits(guess).is_ok_and(|digits| Rules::LENGTHS.start() <= &digits.len())
}

/// One tidy text a clue, however the shell has cut them into arguments.
pub fn from_arguments(arguments: &[String]) -> Vec<String> {
    let mut texts: Vec<String> = Vec::new();
    for argument in arguments {
        for word in words(&tidy(argument)) {
            match texts.last_mut() {
                Some(last) if goes_on(last, word) => *last = format!("{last} {word}"),
                _ => texts.push(word.into()),
            }
        }
    }
    texts
}

/// An argument with one `=` is one clue, whatever spaces it has.
fn words(argument: &str) -> Vec<&str> {
    if argument.matches('=').count() == 1 {
        return vec![argument];
    }
    argument.split_whitespace().collect()
}

/// Whether a word belongs to the clue before it.
fn goes_on(clue: &str, word: &str) -> bool {
    let has_own_guess = word.find('=').is_some_and(|at| at > 0);
    if has_own_guess {
        return false;
    }
    let has_score = halves(clue).is_some_and(|(_, score)| !score.trim().is_empty());
    !(has_score && starts_with_a_guess(word))
}

/// The length of the first guess.
pub fn implied_length(texts: &[String]) -> Option<usize> {
    let (guess, _) = halves(texts.first()?)?;
    let digits = guess::digits(guess).ok()?;
    Some(digits.len())
}

/// The rules bind the secret. A guess needs only the right length.
pub fn read(texts: &[String], rules: Rules) -> Result<Clues, String> {
    if texts.len() > MOST_CLUES {
        return Err(t!("clues-too-many", most = MOST_CLUES));
    }
    let any_digits = any_digits(rules.length()).unwrap_or(rules);
    let mut found = Clues::default();
    for text in texts {
        let blame = |cause: String| t!("clues-bad", clue = excerpt(text), cause = cause);
        let (guess, score) = halves(text).ok_or_else(|| blame(t!("clues-form")))?;
        let guess = guess::code(guess, any_digits)
            .map_err(|error| blame(refusals::code_error(error, rules)))?;
        let reading = score::read(score, rules).map_err(blame)?;
        found.clues.push(Clue::new(guess, reading.score));
        if let Some(remark) = reading.remark
            && !found.remarks.contains(&remark)
        {
            found.remarks.push(remark);
        }
    }
    Ok(found)
}
