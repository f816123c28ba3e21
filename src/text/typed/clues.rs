//! Clues from a game played elsewhere: as arguments, or a line each.

use bulls_and_cows::{Clue, Rules};

use super::score::{self, Partial};
use super::{excerpt, guess, tidy};
use crate::codes::any_digits;
use crate::text::{refusals, t};

pub const MOST_CLUES: usize = 1000;

/// Clues, and how any doubtful score among them was read.
#[derive(Default)]
pub struct Clues {
    pub clues: Vec<Clue>,
    pub remarks: Vec<String>,
}

/// The guess and the score of a tidy text.
fn halves(text: &str) -> Option<(&str, &str)> {
    let marks = ["=>", "->", "→", "="];
    marks.into_iter().find_map(|mark| text.split_once(mark)).or_else(|| {
        let run = text.find(|c: char| !c.is_ascii_digit())?;
        if run > 1 {
            return Some((&text[..run], text[run..].trim_start_matches([' ', '-'])));
        }
        // The digits stand apart, so the score is the last word.
        text.rsplit_once(' ').filter(|(guess, _)| guess::digits(guess).is_ok())
    })
}

fn starts_with_a_guess(word: &str) -> bool {
    let guess = halves(word).map_or(word, |(guess, _)| guess);
    guess::digits(guess).is_ok_and(|digits| Rules::LENGTHS.start() <= &digits.len())
}

/// One tidy text a clue, however the shell has cut them into arguments.
pub fn from_arguments(arguments: &[String]) -> Vec<String> {
    let mut texts: Vec<String> = Vec::new();
    for argument in arguments.iter().map(|argument| tidy(argument)) {
        let is_one_clue = argument.matches('=').count() == 1;
        let words =
            if is_one_clue { vec![&*argument] } else { argument.split_whitespace().collect() };
        for word in words {
            let has_score =
                |text: &str| halves(text).is_some_and(|(_, score)| !score.trim().is_empty());
            let has_own_guess = word.find('=').is_some_and(|at| at > 0);
            match texts.last_mut() {
                Some(last)
                    if !(has_own_guess || (has_score(last) && starts_with_a_guess(word))) =>
                {
                    *last = format!("{last} {word}");
                }
                _ => texts.push(word.into()),
            }
        }
    }
    texts
}

/// The clue on a tidy line. `None` for the sentences that a transcript has between its clues.
pub fn from_line(line: &str) -> Option<&str> {
    let is_clue = |text: &&str| {
        starts_with_a_guess(text)
            && halves(text).is_some_and(|(_, score)| Partial::read(score).is_some())
    };
    // Such as `Row 1: 0123 1A2B` or `1. 0123 1A2B`.
    let labelled = line.split_once([':', '.', ')']).map(|(_, rest)| rest.trim());
    let has_words = line.split(|c: char| !c.is_alphabetic()).any(|word| word.len() > 2);
    // A line that opens as a clue is refused rather than passed over. A count is no clue.
    let is_meant =
        line.split(' ').next().is_some_and(starts_with_a_guess) && !line.ends_with(['.', '。']);
    let is_opponents = line.starts_with("> ");
    Some(line)
        .filter(is_clue)
        .or(labelled.filter(is_clue))
        .or((is_meant || !has_words).then_some(line))
        .filter(|_| !is_opponents)
}

/// The length of the first guess.
pub fn implied_length(texts: &[String]) -> Option<usize> {
    Some(guess::digits(halves(texts.first()?)?.0).ok()?.len())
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
        found.remarks.extend(reading.remark.filter(|remark| !found.remarks.contains(remark)));
    }
    Ok(found)
}
