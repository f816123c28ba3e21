//! `bulls review --json`: past games and their reviews as data.

use serde_json::{Value, json};

use super::driver::Driver;
use super::failure::Failure;
use super::{clue_input, stats};
use crate::modes::duel::{Duel, Side};
use crate::modes::puzzle::Attempt;
use crate::modes::review::Turn;
use crate::modes::round::{Game, ReviewPlay};
use crate::setup::named::{Named, status_name};
use crate::stats::PastGame;

pub fn list(games: &[PastGame]) -> Value {
    json!({ "games": Vec::from_iter(games.iter().map(listed)) })
}

fn listed(game: &PastGame) -> Value {
    let mut object = match game {
        PastGame::Round(round) => json!({
            "kind": "round",
            "result": status_name(round.outcome.status),
            "guesses": round.outcome.guesses,
            "grade": round.outcome.grade,
            "assisted": round.outcome.is_assisted,
            "daily": round.daily.map(|date| date.to_string()),
        }),
        PastGame::Duel(duel) => json!({
            "kind": "duel",
            "result": duel.result.verdict.name(),
            "opponent": duel.result.opponent.name(),
        }),
        PastGame::Puzzle(puzzle) => json!({
            "kind": "puzzle",
            "result": if puzzle.result.is_solved { "solved" } else { "given up" },
            "assisted": puzzle.result.is_assisted,
        }),
    };
    object["label"] = game.label().to_string().into();
    object["started"] = game.started().instant.to_string().into();
    object["rules"] = stats::rules_json(game.rules());
    object
}

/// Judges a round that is over.
pub fn round(game: &Game, driver: &mut Driver) -> Result<Value, Failure> {
    let Some(mut play) = ReviewPlay::new(game) else { return Ok(Value::Null) };
    driver.settle(&mut play)?;
    Ok(json!({
        "grade": play.review.grade(),
        "turns": Vec::from_iter(play.review.turns.iter().map(turn)),
    }))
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
