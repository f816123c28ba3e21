//! Passing a round on, without spoiling it.

use bulls_and_cows::{Score, Status};

use super::typed::{printable, tidy};
use super::{phrases, reads_letters, t};
use crate::codes::right_digits;
use crate::modes::round::Game;
use crate::setup::challenge::{self, ChallengeError};
use crate::setup::{Secret, Setup};

/// The last guesses of a longer round stand for it.
const MOST_ROWS: usize = 30;

/// The exact pegs, the misplaced ones and the misses. Their order says nothing about places.
pub fn pegs(score: Score, length: usize) -> [String; 3] {
    let misses = length.saturating_sub(right_digits(score));
    ["●".repeat(score.exact()), "○".repeat(score.misplaced()), "·".repeat(misses)]
}

pub fn summary(game: &Game) -> String {
    let board = &game.board;
    let (clues, length) = (board.clues(), board.rules().length());
    let guesses = if board.status() == Status::Won { clues.len().to_string() } else { "X".into() };
    let outcome =
        board.limit().guesses(length).map_or(guesses.clone(), |limit| format!("{guesses}/{limit}"));

    let mut lines = vec![t!("share-title", outcome = outcome), phrases::game_line(game)];
    lines.extend((clues.len() > MOST_ROWS).then(|| "…".into()));
    let shown = &clues[clues.len().saturating_sub(MOST_ROWS)..];
    let row = |score: Score| {
        let letters = if reads_letters() { format!("{score} ") } else { String::new() };
        letters + &pegs(score, length).concat()
    };
    lines.extend(shown.iter().map(|clue| row(clue.score())));
    lines.push(command(&game.challenge()));
    lines.join("\n")
}

pub fn command(challenge: &str) -> String {
    format!("bulls play --code {challenge}")
}

pub fn read_challenge(text: &str) -> Result<(Setup, Secret), String> {
    challenge::parse(&tidy(text)).map_err(|error| match error {
        ChallengeError::Character(character) => {
            t!("challenge-bad-character", character = printable(&character.to_string()))
        }
        ChallengeError::Length(found) => t!("challenge-bad-length", found = found),
        ChallengeError::Mistyped => t!("challenge-mistyped"),
    })
}
