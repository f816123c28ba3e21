//! A score worked out step by step, as `score --explain` and the result screen show it.

use bulls_and_cows::{Digit, Rules};

use super::phrases::{list, row_number, sentences};
use super::t;
use crate::coach::{Match, matches};

/// How often each digit stands where the other sequence has another.
#[derive(Default)]
struct Unmatched([usize; 10]);

/// A line of the working.
pub enum Remark {
    Heading(String),
    Detail(String),
}

/// Which digits make the score.
pub fn in_short(secret: &[Digit], guess: &[Digit]) -> String {
    let mut exact = Vec::new();
    let mut misplaced = Vec::new();
    for (digit, kind) in guess.iter().zip(matches(secret, guess)) {
        match kind {
            Match::Exact => exact.push(digit),
            Match::Misplaced => misplaced.push(digit),
            Match::Miss => {}
        }
    }
    let mut parts = Vec::new();
    if !exact.is_empty() {
        parts.push(t!("working-are-exact", count = exact.len(), digits = list(&exact)));
    }
    if !misplaced.is_empty() {
        parts.push(t!("working-are-misplaced", count = misplaced.len(), digits = list(&misplaced)));
    }
    if parts.is_empty() {
        return t!("working-nothing");
    }
    sentences(parts)
}

/// The two sequences have the same length.
pub fn remarks(secret: &[Digit], guess: &[Digit]) -> Vec<Remark> {
    let mut working = ScoreSteps::default();
    // Past the length of a code, the sentence would be no shorter than the working.
    if secret.len() <= *Rules::LENGTHS.end() {
        working.remarks.push(Remark::Heading(in_short(secret, guess)));
    }
    working.compare_places(secret, guess);
    if working.exact < secret.len() {
        working.pair_the_rest();
    }
    let total = t!("working-total", exact = working.exact, misplaced = working.misplaced);
    working.remarks.push(Remark::Heading(total));
    working.remarks
}

/// A score as far as it is worked out, with what has been said of it.
#[derive(Default)]
struct ScoreSteps {
    exact: usize,
    misplaced: usize,
    in_secret: Unmatched,
    in_guess: Unmatched,
    remarks: Vec<Remark>,
}

impl ScoreSteps {
    fn compare_places(&mut self, secret: &[Digit], guess: &[Digit]) {
        self.remarks.push(Remark::Heading(t!("working-places")));
        for (place, (hidden, guessed)) in secret.iter().zip(guess).enumerate() {
            let detail = self.compare(row_number(place), hidden.value(), guessed.value());
            self.remarks.push(Remark::Detail(detail));
        }
    }

    fn compare(&mut self, place: usize, hidden: usize, guessed: usize) -> String {
        if hidden == guessed {
            self.exact += 1;
            return t!("working-exact", place = place, digit = hidden, exact = self.exact);
        }
        self.in_secret.0[hidden] += 1;
        self.in_guess.0[guessed] += 1;
        t!("working-differs", place = place, hidden = hidden, guessed = guessed)
    }

    fn pair_the_rest(&mut self) {
        self.remarks.push(Remark::Heading(t!("working-digits")));
        for digit in 0..10 {
            let secret = self.in_secret.0[digit];
            let guess = self.in_guess.0[digit];
            if secret + guess == 0 {
                continue;
            }
            let least = secret.min(guess);
            self.misplaced += least;
            let detail =
                t!("working-minimum", digit = digit, secret = secret, guess = guess, least = least);
            self.remarks.push(Remark::Detail(detail));
        }
    }
}
