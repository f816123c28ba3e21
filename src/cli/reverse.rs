//! `bulls reverse`, line by line. Only a guess's line ends in a code, so a script can find it.

use std::io;

use super::console::{Console, index_of};
use super::driver::Driver;
use super::failure::Failure;
use crate::modes::Refusal;
use crate::modes::reverse::{ReverseMove, ReversePlay, Standing};
use crate::parse::{guess, score};
use crate::text::{coaching, phrases, refusals, t};

/// A line, read as a move.
struct TypedMove {
    chosen: ReverseMove,
    /// How a doubtful score was read.
    remark: Option<String>,
}

pub fn run(mut play: ReversePlay, driver: &mut Driver) -> Result<(), Failure> {
    driver.console.guide(phrases::rules_line(play.rules()))?;
    driver.console.guide(t!("plain-reverse-help"))?;
    driver.settle(&mut play)?;
    tell_standing(&play, &driver.console)?;
    while !matches!(play.standing(), Some(Standing::Solved { .. })) {
        let Some(line) = driver.console.read(&t!("plain-reverse-help"))? else { break };
        match read_move(&play, &line) {
            Ok(typed) => make_move(typed, &mut play, driver)?,
            Err(refusal) => driver.console.refuse(refusal)?,
        }
    }
    Ok(())
}

/// Makes a move, and tells what comes of it.
fn make_move(typed: TypedMove, play: &mut ReversePlay, driver: &mut Driver) -> Result<(), Failure> {
    if let Some(remark) = typed.remark {
        driver.console.refuse(remark)?;
    }
    let is_accepted = driver.play(play, typed.chosen)?;
    if let ReverseMove::Tell(_) = typed.chosen {
        tell_wrong_rows(play, &driver.console)?;
    } else if is_accepted {
        tell_standing(play, &driver.console)?;
    }
    Ok(())
}

fn tell_standing(play: &ReversePlay, console: &Console) -> io::Result<()> {
    let clues = play.clues();
    match play.standing() {
        Some(Standing::Guessing(guess)) => {
            let number = phrases::row_number(clues.len());
            console.say(t!("plain-reverse-guess", number = number, guess = guess.to_string()))
        }
        Some(Standing::Clash(rows)) => {
            console.say(t!("reverse-clash", rows = phrases::row_numbers(rows)))?;
            for &row in rows {
                console.row(row, clues[row])?;
            }
            console.say(t!("plain-reverse-mend"))
        }
        Some(&Standing::Solved { guesses, .. }) => {
            console.say(t!("reverse-solved", guesses = guesses))
        }
        None => Ok(()),
    }
}

fn tell_wrong_rows(play: &ReversePlay, console: &Console) -> io::Result<()> {
    let wrong = play.wrong_rows();
    if wrong.is_empty() {
        return console.say(t!("plain-reverse-all-right"));
    }
    for row in wrong {
        console.say(coaching::wrong_score(row))?;
    }
    Ok(())
}

fn read_move(play: &ReversePlay, line: &str) -> Result<TypedMove, String> {
    if let Some(secret) = line.strip_prefix("secret") {
        return read_secret(play, secret);
    }
    if let Some(correction) = line.strip_prefix("fix") {
        return read_correction(play, correction);
    }
    // In a clash, a bare code is the player's secret.
    let is_code = guess::digits(line).is_ok_and(|digits| digits.len() == play.rules().length());
    if is_code && !play.suspects().is_empty() {
        return read_secret(play, line);
    }
    let reading = score::read(line, play.rules())?;
    Ok(TypedMove { chosen: ReverseMove::Score(reading.score), remark: reading.remark })
}

fn read_secret(play: &ReversePlay, text: &str) -> Result<TypedMove, String> {
    let rules = play.rules();
    let code = guess::code(text, rules).map_err(|error| refusals::code_error(error, rules))?;
    Ok(TypedMove { chosen: ReverseMove::Tell(code), remark: None })
}

/// Reads a row's number and its right score, as in `2 1a1b`.
fn read_correction(play: &ReversePlay, text: &str) -> Result<TypedMove, String> {
    let no_such_row = || refusals::refusal(Refusal::NoSuchRow(play.clues().len()));
    let (number, score) = text.trim().split_once([' ', '=', ':']).ok_or_else(no_such_row)?;
    let row = index_of(number).ok_or_else(no_such_row)?;
    let reading = score::read(score, play.rules())?;
    Ok(TypedMove { chosen: ReverseMove::Fix(row, reading.score), remark: reading.remark })
}
