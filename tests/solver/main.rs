//! The solver's public face, against brute force and published totals.
#![allow(clippy::unwrap_used)]

mod counting;
mod exact;
mod strength;
mod terms;

use bulls_and_cows::{Clue, Code, Rules};

fn rules(length: usize, repeats: bool) -> Rules {
    Rules::new(length, 0..=9, repeats).unwrap()
}

/// Reads clues written as `0123=1A2B 4567=0A1B`.
fn parse_clues(rules: Rules, text: &str) -> Vec<Clue> {
    let parse = |clue: &str| {
        let (guess, score) = clue.split_once('=').unwrap();
        Clue::new(rules.parse(guess).unwrap(), score.parse().unwrap())
    };
    text.split(' ').map(parse).collect()
}

fn clue(secret: Code, guess: Code) -> Clue {
    Clue::new(guess, secret.score(&guess))
}
