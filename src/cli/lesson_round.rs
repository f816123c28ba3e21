//! A lesson that is a whole round: what is said before and after it, line by line.

use std::io;

use bulls_and_cows::Status;

use super::console::Console;
use super::driver::Driver;
use super::failure::Failure;
use super::{lesson, round};
use crate::modes::lesson::{Example, Lesson};
use crate::modes::round::RoundPlay;
use crate::text::{lessons, phrases, t};

pub fn run(mut play: RoundPlay, taken: Lesson, driver: &mut Driver) -> Result<(), Failure> {
    let console = &driver.console;
    let help = if play.is_first_round() { t!("plain-first-help") } else { t!("plain-help") };
    console.say(lessons::heading(taken))?;
    if play.is_first_round() {
        explain_scores(console)?;
    } else {
        console.say(phrases::rules_line(play.game().board.rules()))?;
        console.say(lessons::idea(taken, 0))?;
        console.say(t!("plain-lesson-check"))?;
    }
    console.guide(&help)?;

    round::take_guesses(&mut play, &help, driver)?;
    let Some(secret) = play.game().revealed() else { return Ok(()) };
    let board = &play.game().board;
    let console = &driver.console;
    console.say(phrases::verdict(board))?;
    console.say(t!("plain-secret", secret = secret.to_string()))?;
    if board.status() != Status::Won {
        return Ok(lesson::point_to(Some(taken), console)?);
    }
    console.say(lessons::farewell(taken))?;
    Ok(lesson::point_to(taken.next(), console)?)
}

fn explain_scores(console: &Console) -> io::Result<()> {
    let Example { position, secret, .. } = Example::first_round();
    console.say(t!("first-goal"))?;
    for clue in position.clues {
        let guess = clue.guess().to_string();
        console.say(t!("plain-first-example", secret = secret.to_string(), guess = guess))?;
    }
    console.say(lessons::idea(Lesson::FirstRound, 0))?;
    console.say(format!("\n{}", t!("first-begin")))
}
