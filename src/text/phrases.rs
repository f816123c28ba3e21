//! The library's values, in the player's words.

use std::time::Duration;

use bulls_and_cows::{Board, Rules, Status};

use super::catalogue::MessageArgument;
use super::t;
use crate::modes::round::{Game, Kind};
use crate::setup::codes::right_digits;
use crate::setup::{Secret, range_text};

/// A count of digits as a word, so that it is never taken for a digit: `three`.
pub fn number(count: impl MessageArgument) -> String {
    t!("number", count = count)
}

/// `5040` as `5,040`.
pub fn count(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", count(number / 1000), number % 1000),
    }
}

/// A count in at most seven columns: `1.3 bn`.
pub fn short_count(number: u64) -> String {
    if number < 1_000_000 {
        return count(number);
    }
    // Languages group large numbers differently, so the catalogue gives the units.
    let large: f64 = t!("count-large-unit").parse().unwrap_or(1.0);
    let huge: f64 = t!("count-huge-unit").parse().unwrap_or(1.0);
    let number = number as f64;
    let rounds_to_huge = number >= huge - large / 2.0;
    if rounds_to_huge {
        return t!("count-huge", number = two_figures(number / huge));
    }
    t!("count-large", number = two_figures(number / large))
}

/// A number gets a decimal only if it would otherwise show a single digit.
fn two_figures(number: f64) -> String {
    if number < 9.95 {
        return format!("{number:.1}");
    }
    format!("{number:.0}")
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
    let mut parts = Vec::new();
    for run in indices.chunk_by(|one, next| one + 1 == *next) {
        if let [first, _, _, .., last] = run {
            parts.push(format!("{}-{}", row_number(*first), row_number(*last)));
        } else {
            parts.extend(run.iter().map(|index| row_number(*index).to_string()));
        }
    }
    list(parts)
}

/// `1:05`, or `1:02:03` from an hour on.
pub fn duration(time: Duration) -> String {
    let minutes = time.as_secs() / 60;
    let seconds = time.as_secs() % 60;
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
    if !rules.leading_zero() {
        parts.push(t!("rules-no-leading-zero"));
    }
    parts
}

/// What sets a game apart from an ordinary one, a word each.
pub fn tags(game: &Game) -> Vec<String> {
    let mut tags = Vec::new();
    match (game.kind, game.secret) {
        (Kind::Ordinary { .. }, Secret::Drawn(_)) => {}
        (Kind::Ordinary { .. }, Secret::Chosen(_)) => tags.push(t!("tag-chosen")),
        (Kind::Daily { date, .. }, _) => tags.push(t!("tag-daily", date = date.to_string())),
        (Kind::Practice, _) => tags.push(t!("tag-practice")),
        (Kind::Lesson(lesson), _) => return vec![t!("lesson-number", number = lesson.number())],
        (Kind::Duel { .. }, _) => tags.push(t!("tag-duel")),
    }
    if game.is_secret_seen {
        tags.push(t!("tag-practice"));
    }
    tags.extend(terms(&game.board));
    if game.is_assisted {
        tags.push(t!("tag-assisted"));
    }
    tags
}

/// What binds the guesses on a board, besides its rules.
pub fn terms(board: &Board) -> Vec<String> {
    if board.is_hard() { vec![t!("tag-hard")] } else { Vec::new() }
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
    let Some(clue) = board.clues().last() else { return invitation(board.rules()) };
    let score = clue.score();
    if right_digits(score) == 0 {
        return t!("round-none-match");
    }
    if score.misplaced() == board.rules().length() {
        return t!("round-all-misplaced", length = number(score.misplaced()));
    }
    if score.exact() == 0 {
        return t!("round-only-misplaced", misplaced = number(score.misplaced()));
    }
    if score.misplaced() == 0 {
        return t!("round-only-exact", exact = number(score.exact()));
    }
    t!("round-reading", exact = number(score.exact()), misplaced = number(score.misplaced()))
}

fn invitation(rules: Rules) -> String {
    if rules.repeats() {
        return t!("round-begin-repeats", length = number(rules.length()));
    }
    t!("round-begin", length = number(rules.length()))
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
