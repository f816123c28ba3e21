//! `bulls review --json`: past games and their reviews as data.

use bulls_and_cows::Status;
use serde_json::{Value, json};

use super::driver::Driver;
use super::failure::Failure;
use super::{clue_input, stats};
use crate::modes::duel::{Duel, Side};
use crate::modes::lesson::Lesson;
use crate::modes::puzzle::Attempt;
use crate::modes::review::{Review, Turn};
use crate::modes::round::{Game, ReviewPlay};
use crate::setup::named::{Named, status_name};
use crate::stats::PastGame;
use crate::text::{phrases, verdict};

pub fn list(games: &[PastGame]) -> Value {
    json!({ "games": Vec::from_iter(games.iter().map(listed)) })
}

fn listed(game: &PastGame) -> Value {
    let mut object = match game {
        PastGame::Round(round) => json!({
            "kind": "round",
            "result": status_name(round.status),
            "guesses": round.guesses,
            "grade": round.grade,
            "assisted": round.is_assisted,
            "daily": round.daily.map(|date| date.to_string()),
            "hard": round.setup.is_hard,
            "tries": round.setup.limit.guesses(round.setup.rules.length()),
        }),
        PastGame::Duel(duel) => json!({
            "kind": "duel",
            "result": duel.verdict.map_or(status_name(Status::Playing), Named::name),
            "opponent": duel.opponent.name(),
        }),
        PastGame::Puzzle(puzzle) => json!({
            "kind": "puzzle",
            "result": puzzle_result(&puzzle.attempt),
            "assisted": puzzle.attempt.is_assisted,
        }),
    };
    object["label"] = game.label().to_string().into();
    object["started"] = game.started().instant.to_string().into();
    object["rules"] = stats::rules_json(game.rules());
    object
}

fn puzzle_result(attempt: &Attempt) -> &'static str {
    match attempt.ending {
        None => status_name(Status::Playing),
        Some(ending) if ending.is_solved => "solved",
        Some(_) => status_name(Status::GivenUp),
    }
}

/// Judges a round that is over.
pub fn round(game: &Game, driver: &mut Driver) -> Result<Value, Failure> {
    let Some(mut play) = ReviewPlay::new(game) else { return Ok(Value::Null) };
    driver.judge(&mut play)?;
    Ok(json!({
        "grade": play.review.grade(),
        "advice": advice(&play.review),
        "turns": Vec::from_iter(play.review.turns.iter().map(turn)),
    }))
}

fn advice(review: &Review) -> Value {
    let Some(takeaway) = review.takeaway() else { return Value::Null };
    json!({
        "kind": takeaway.kind.name(),
        "row": phrases::row_number(takeaway.row),
        "lost": takeaway.lost,
        "lesson": Lesson::advised_by(review).map(Lesson::number),
        "text": verdict::sentence(review),
    })
}

fn turn(turn: &Turn) -> Value {
    let mut object = clue_input::clue_json(&turn.clue);
    object["left"] = turn.after.into();
    object["best"] = turn.best.to_string().into();
    object["lost"] = turn.loss_and_luck.lost.into();
    object["luck"] = turn.loss_and_luck.luck.into();
    object["estimated"] = turn.loss_and_luck.is_estimate.into();
    object
}

/// Judges both boards of a duel that is over. One that can't be judged is null.
pub fn duel(duel: &Duel, driver: &mut Driver) -> Result<Value, Failure> {
    let mut object = json!({ "result": duel.verdict().map(Named::name) });
    for (key, side) in [("own", Side::Own), ("opponent", Side::Rival)] {
        object[key] = match duel.as_round(side) {
            Ok(game) => round(&game, driver)?,
            Err(_) => Value::Null,
        };
    }
    Ok(object)
}

pub fn puzzle(attempt: &Attempt) -> Value {
    json!({
        "clues": clue_input::to_json(&attempt.clues),
        "answer": attempt.ending.map(|ending| ending.answer.to_string()),
    })
}
