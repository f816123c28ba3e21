//! Passing a round on, without spoiling it.

use bulls_and_cows::{Board, Score, Status};

use super::{phrases, t};
use crate::modes::round::Game;
use crate::setup::challenge::{ChallengeError, DAILY_COMMAND};
use crate::setup::codes::right_digits;
use crate::text::printable;

/// The last guesses of a longer round stand for it.
const MOST_ROWS: usize = 30;

/// The exact pegs, the misplaced ones and the misses. Their order says nothing about places.
pub fn pegs(score: Score, length: usize) -> [String; 3] {
    let misses = length.saturating_sub(right_digits(score));
    ["●".repeat(score.exact()), "○".repeat(score.misplaced()), "·".repeat(misses)]
}

pub fn summary(game: &Game) -> String {
    let clues = game.board.clues();
    let mut outcome = outcome(&game.board);
    if game.is_assisted {
        outcome += &format!(" ({})", t!("tag-assisted"));
    }
    let mut lines = vec![t!("share-title", outcome = outcome), phrases::game_line(game)];
    if clues.len() > MOST_ROWS {
        lines.push("…".into());
    }
    for clue in &clues[clues.len().saturating_sub(MOST_ROWS)..] {
        lines.push(row(clue.score(), game.board.rules().length()));
    }
    lines.push(invitation(game));
    lines.join("\n")
}

/// How a friend plays the same round. A daily goes by its date, which can't be played ahead of time.
fn invitation(game: &Game) -> String {
    match game.daily_date() {
        Some(date) => format!("{DAILY_COMMAND} {date}"),
        None => command(&game.challenge()),
    }
}

/// The guesses out of the limit, as in `5/10`. A round that was not won has an X.
fn outcome(board: &Board) -> String {
    let guesses = match board.status() {
        Status::Won => board.clues().len().to_string(),
        _ => "X".into(),
    };
    match board.limit().guesses(board.rules().length()) {
        Some(limit) => format!("{guesses}/{limit}"),
        None => guesses,
    }
}

fn row(score: Score, length: usize) -> String {
    format!("{score} {}", pegs(score, length).concat())
}

pub fn command(challenge: &str) -> String {
    format!("bulls play --code {challenge}")
}

pub fn challenge_error(error: ChallengeError) -> String {
    match error {
        ChallengeError::Character(character) => {
            t!("challenge-bad-character", character = printable(&character.to_string()))
        }
        ChallengeError::Length(found) => t!("challenge-bad-length", found = found),
        ChallengeError::Mistyped => t!("challenge-mistyped"),
    }
}
