//! `bulls learn 0`, line by line.

use std::io;

use bulls_and_cows::Code;

use super::console::Console;
use super::desk::{self, DeskLine};
use super::driver::Driver;
use super::failure::Failure;
use crate::modes::lesson::first_round::answer;
use crate::modes::lesson::first_round::{FirstRound, FirstRoundMove, FirstRoundStage, Quiz};
use crate::modes::lesson::{Example, Lesson};
use crate::parse::guess;
use crate::text::notes::listing;
use crate::text::{first_round, lessons, phrases, t};

pub fn run(mut round: FirstRound, driver: &mut Driver) -> Result<(), Failure> {
    introduce(&driver.console)?;
    driver.play(&mut round, FirstRoundMove::Next)?;
    driver.console.say(first_round::invitation(&round))?;
    loop {
        if let FirstRoundStage::Won(secret) = *round.stage() {
            return Ok(congratulate(&round, secret, &driver.console)?);
        }
        let Some(line) = driver.console.read_or_blank(&t!("plain-first-help"))? else {
            return Ok(());
        };
        let Some(chosen) = read_move(&line, &round, &driver.console)? else { continue };
        let is_asked = matches!(round.stage(), FirstRoundStage::Asking(_));
        if is_asked && matches!(chosen, FirstRoundMove::Guess(_) | FirstRoundMove::Help) {
            listen(FirstRoundMove::Next, &mut round, driver)?;
        }
        if let FirstRoundMove::Guess(guess) = chosen {
            play_guess(guess, &mut round, driver)?;
        } else {
            listen(chosen, &mut round, driver)?;
            driver.console.say(first_round::invitation(&round))?;
        }
    }
}

fn introduce(console: &Console) -> io::Result<()> {
    let Example { position, secret, .. } = Example::first_round();
    console.say(lessons::heading(Lesson::FirstRound))?;
    console.say(t!("first-goal"))?;
    for clue in position.clues {
        let guess = clue.guess().to_string();
        console.say(t!("plain-first-example", secret = secret.to_string(), guess = guess))?;
    }
    console.say(lessons::idea(Lesson::FirstRound, 0))?;
    console.guide(t!("plain-first-help"))?;
    console.say("")
}

/// `None` for a line that is no move, and has been answered.
fn read_move(
    line: &str,
    round: &FirstRound,
    console: &Console,
) -> io::Result<Option<FirstRoundMove>> {
    let board = round.board();
    match desk::read(line, board.rules(), board.clues(), &round.notes(), console)? {
        DeskLine::Answered => return Ok(None),
        DeskLine::Other => {}
        DeskLine::Note(_) => {
            console.refuse(t!("first-notes-are-mine"))?;
            return Ok(None);
        }
    }
    if line == "fit" {
        return Ok(Some(FirstRoundMove::Help));
    }
    if let FirstRoundStage::Asking(quiz) = round.stage() {
        return read_reply(line, quiz, round, console);
    }
    if matches!(line, "hint" | "why" | "best") {
        return Ok(Some(FirstRoundMove::Help));
    }
    if line.is_empty() {
        return Ok(None);
    }
    match guess::code(line, board.rules()) {
        Ok(guess) => return Ok(Some(FirstRoundMove::Guess(guess))),
        Err(error) => console.refuse_code(error, board.rules())?,
    }
    Ok(None)
}

/// A question takes an answer. A blank line passes it, and so does a guess.
fn read_reply(
    line: &str,
    quiz: &Quiz,
    round: &FirstRound,
    console: &Console,
) -> io::Result<Option<FirstRoundMove>> {
    if matches!(line, "" | "hint" | "why") {
        return Ok(Some(FirstRoundMove::Next));
    }
    if let Some(given) = answer::read(line, quiz) {
        return Ok(Some(FirstRoundMove::Answer(given)));
    }
    let rules = round.board().rules();
    let is_meant_as_guess = guess::digits(line).is_ok_and(|digits| digits.len() > 1);
    match guess::code(line, rules) {
        Ok(guess) => return Ok(Some(FirstRoundMove::Guess(guess))),
        Err(error) if is_meant_as_guess => console.refuse_code(error, rules)?,
        Err(_) => console.refuse(t!("plain-first-choose", choices = first_round::choices(quiz)))?,
    }
    Ok(None)
}

/// Makes a move, and prints all that the coach then has to say.
fn listen(
    chosen: FirstRoundMove,
    round: &mut FirstRound,
    driver: &mut Driver,
) -> Result<(), Failure> {
    let notes_before = round.notes();
    driver.play(round, chosen)?;
    while let FirstRoundStage::Telling(comment) = round.stage() {
        driver.console.say(first_round::comment(comment))?;
        driver.play(round, FirstRoundMove::Next)?;
    }
    let notes = round.notes();
    if notes != notes_before {
        driver.console.say(listing(&notes, round.board().rules()))?;
    }
    Ok(())
}

fn play_guess(guess: Code, round: &mut FirstRound, driver: &mut Driver) -> Result<(), Failure> {
    if !driver.play(round, FirstRoundMove::Guess(guess))? {
        return Ok(());
    }
    let console = &driver.console;
    if let Some(clue) = round.board().clues().last() {
        console.say(format!("{} {}", clue.guess(), clue.score()))?;
    }
    if let FirstRoundStage::Asking(quiz) = round.stage() {
        console.say(first_round::question(quiz))?;
        console.say(first_round::choices(quiz))?;
    }
    Ok(())
}

fn congratulate(round: &FirstRound, secret: Code, console: &Console) -> io::Result<()> {
    console.say(phrases::verdict(round.board()))?;
    console.say(t!("plain-secret", secret = secret.to_string()))?;
    console.say(t!("plain-first-done"))?;
    console.say(t!("plain-lesson-next", number = Lesson::Scores.number()))
}
