//! `bulls puzzle`, line by line or as JSON.

use bulls_and_cows::Clue;
use serde_json::json;

use super::desk::{self, Line};
use super::driver::Driver;
use super::failure::Failure;
use crate::modes::puzzle::{Move, PuzzlePlay};
use crate::text::typed::guess;
use crate::text::{coaching, phrases, refusals, t};

pub fn print_json(mut play: PuzzlePlay, driver: &mut Driver) -> Result<(), Failure> {
    let object = |clue: &Clue| {
        let (guess, score) = (clue.guess().to_string(), clue.score());
        json!({ "guess": guess, "exact": score.exact(), "misplaced": score.misplaced() })
    };
    driver.settle(&mut play)?;
    Ok(driver.console.say(json!({ "clues": Vec::from_iter(play.clues().iter().map(object)) }))?)
}

pub fn run(mut play: PuzzlePlay, driver: &mut Driver) -> Result<(), Failure> {
    driver.settle(&mut play)?;
    driver.console.guide(phrases::rules_line(play.rules))?;
    driver.console.guide(t!("plain-puzzle-help"))?;
    driver.console.rows(play.clues())?;
    loop {
        if let Some(ending) = play.ending {
            driver.console.say(if ending.is_solved {
                t!("puzzle-solved")
            } else {
                t!("puzzle-given-up")
            })?;
            return Ok(driver
                .console
                .say(t!("plain-secret", secret = ending.answer.to_string()))?);
        }
        let Some(line) = driver.console.read(&t!("plain-puzzle-help"))? else { return Ok(()) };
        let at_desk = desk::read(&line, play.rules, play.clues(), &play.notes, &driver.console)?;
        let chosen = match (at_desk, line.as_str(), guess::code(&line, play.rules)) {
            (Line::Answered, ..) => continue,
            (Line::Note(edit), ..) => Move::Note(edit),
            (_, "give up", _) => Move::GiveUp,
            (_, "hint" | "why", _) => Move::Hint,
            (.., Ok(code)) => Move::Answer(code),
            (.., Err(error)) => {
                driver.console.refuse_code(error, play.rules)?;
                continue;
            }
        };
        driver.play(&mut play, chosen)?;
        match (chosen, play.hinter.shown(), play.broken) {
            (Move::Note(_), ..) => driver.console.say(desk::describe(&play.notes, play.rules))?,
            (Move::Hint, Some(hint), _) => driver.console.say(coaching::hint(hint))?,
            (_, _, Some(broken)) => driver.console.say(refusals::objection(broken))?,
            _ => {}
        }
    }
}
