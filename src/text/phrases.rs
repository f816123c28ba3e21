//! The library's values, in the player's words.

use std::time::Duration;

use bulls_and_cows::{Board, Rules, Status};

use super::t;
use crate::modes::round::{Game, Kind};
use crate::setup::{Secret, range_text};

/// `5040` as `5,040`.
pub fn count(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", count(number / 1000), number % 1000),
    }
}

/// A count in at most seven columns: `1.3 bn`.
pub fn short_count(number: u64) -> String {
    // Languages group large numbers differently, so the catalogue gives the units.
    let [large, huge] =
        [t!("count-large-unit"), t!("count-huge-unit")].map(|unit| unit.parse().unwrap_or(1.0));
    let scaled = |unit: f64| match number as f64 / unit {
        small @ ..9.95 => format!("{small:.1}"),
        other => format!("{other:.0}"),
    };
    match number {
        ..1_000_000 => count(number),
        _ if (number as f64) < huge - large / 2.0 => t!("count-large", number = scaled(large)),
        _ => t!("count-huge", number = scaled(huge)),
    }
}

/// `1, 2 and 3`.
pub fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match &items[..] {
        [first @ .., last] if !first.is_empty() => {
            t!("list-and", first = first.join(&t!("list-comma")), last = last.as_str())
        }
        _ => items.concat(),
    }
}

/// Rising indices as players count them, with long runs closed up: `1-4, 6 and 7`.
pub fn row_numbers(indices: &[usize]) -> String {
    list(indices.chunk_by(|a, b| a + 1 == *b).flat_map(|run| match run {
        [first, _, _, .., last] => vec![format!("{}-{}", row_number(*first), row_number(*last))],
        _ => run.iter().map(|index| row_number(*index).to_string()).collect(),
    }))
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
    range_text(&rules.range())
}

/// The rules in a few words each, the most telling first.
pub fn rule_parts(rules: Rules) -> Vec<String> {
    let repeats = if rules.repeats() { t!("rules-repeats") } else { t!("rules-no-repeats") };
    let mut parts = vec![t!("rules-length", length = rules.length()), range(rules), repeats];
    parts.extend((!rules.leading_zero()).then(|| t!("rules-no-leading-zero")));
    parts
}

/// What sets a game apart from an ordinary one, a word each.
pub fn tags(game: &Game) -> Vec<String> {
    let kind = match game.kind {
        Kind::Ordinary { .. } => matches!(game.secret, Secret::Chosen(_)).then(|| t!("tag-chosen")),
        Kind::Daily { date, .. } => Some(t!("tag-daily", date = date.to_string())),
        Kind::Practice => Some(t!("tag-practice")),
        Kind::Duel => Some(t!("tag-duel")),
    };
    let hard = game.board.is_hard().then(|| t!("tag-hard"));
    [kind, hard, game.is_assisted.then(|| t!("tag-assisted"))].into_iter().flatten().collect()
}

pub fn rules_line(rules: Rules) -> String {
    rule_parts(rules).join(&t!("list-comma"))
}

/// The tags and the rules on one line.
pub fn game_line(game: &Game) -> String {
    [tags(game), rule_parts(game.board.rules())].concat().join(&t!("list-comma"))
}

pub fn sentences(sentences: impl IntoIterator<Item = String>) -> String {
    Vec::from_iter(sentences).join(&t!("sentence-gap"))
}

/// Players count rows and places from 1.
pub fn row_number(index: usize) -> usize {
    index + 1
}

/// Which guess the player is on.
pub fn turn(board: &Board) -> String {
    let number = board.clues().len() + 1;
    match board.limit().guesses(board.rules().length()) {
        Some(limit) => t!("turn-of", number = number, limit = limit),
        None => t!("turn", number = number),
    }
}

/// What the last score means or, before any, what to type.
pub fn reading(board: &Board) -> String {
    let length = board.rules().length();
    match board.clues().last().map(|clue| (clue.score().exact(), clue.score().misplaced())) {
        None if board.rules().repeats() => t!("round-begin-repeats", length = length),
        None => t!("round-begin", length = length),
        Some((0, 0)) => t!("round-none-match"),
        Some((exact, misplaced)) => t!("round-reading", exact = exact, misplaced = misplaced),
    }
}

/// How a round ended, in a sentence.
pub fn verdict(board: &Board) -> String {
    let guesses = board.clues().len();
    match board.status() {
        Status::Won => t!("verdict-won", guesses = guesses),
        Status::Lost => t!("verdict-lost", guesses = guesses),
        Status::GivenUp | Status::Playing => t!("verdict-given-up", guesses = guesses),
    }
}
