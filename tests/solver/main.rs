//! The solver's public face, against brute force and published totals.
#![allow(clippy::unwrap_used)]

mod counting;
mod exact;
mod strength;

use bulls_and_cows::{Clue, Code, Rules};

fn rules(length: usize, repeats: bool) -> Rules {
    Rules::new(length, 0..=9, repeats).unwrap()
}

fn clue(secret: Code, guess: Code) -> Clue {
    Clue::new(guess, secret.score(&guess))
}
