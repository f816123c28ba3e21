//! `bulls reverse`, line by line. Only a guess's line ends in a code, so a script can find it.

use super::driver::Driver;
use super::failure::Failure;
use crate::modes::reverse::{ReverseMove, ReversePlay, Standing};
use crate::text::typed::{guess, score};
use crate::text::{coaching, phrases, refusals, t};

pub fn run(mut play: ReversePlay, driver: &mut Driver) -> Result<(), Failure> {
    driver.console.guide(phrases::rules_line(play.rules()))?;
    driver.console.guide(t!("plain-reverse-help"))?;
    driver.settle(&mut play)?;
    loop {
        let (clues, console) = (play.clues(), &driver.console);
        match play.standing() {
            Some(Standing::Guessing(guess)) => {
                let number = phrases::row_number(clues.len());
                console.say(t!(
                    "plain-reverse-guess",
                    number = number,
                    guess = guess.to_string()
                ))?;
            }
            Some(Standing::Clash(rows)) => {
                console.say(t!("reverse-clash", rows = phrases::row_numbers(rows)))?;
                rows.iter().try_for_each(|row| console.row(*row, clues[*row]))?;
                console.say(t!("plain-reverse-mend"))?;
            }
            Some(&Standing::Solved { guesses, .. }) => {
                return Ok(console.say(t!("reverse-solved", guesses = guesses))?);
            }
            None => {}
        }
        if !listen(&mut play, driver)? {
            return Ok(());
        }
    }
}

/// Reads until a score moves the game on. False if the player leaves first.
fn listen(play: &mut ReversePlay, driver: &mut Driver) -> Result<bool, Failure> {
    while let Some(line) = driver.console.read(&t!("plain-reverse-help"))? {
        match read_move(play, &line) {
            Err(refusal) => driver.console.refuse(refusal)?,
            Ok((chosen @ ReverseMove::Tell(_), _)) => {
                driver.play(play, chosen)?;
                let wrong = play.wrong_rows();
                if wrong.is_empty() {
                    driver.console.say(t!("plain-reverse-all-right"))?;
                }
                wrong
                    .into_iter()
                    .try_for_each(|row| driver.console.say(coaching::wrong_score(row)))?;
            }
            Ok((chosen, remark)) => {
                remark.map(|remark| driver.console.refuse(remark)).transpose()?;
                if driver.play(play, chosen)? {
                    return Ok(true);
                }
            }
        }
    }
    Ok(false)
}

/// With how a doubtful score was read. In a clash, a bare code is the player's own.
fn read_move(play: &ReversePlay, line: &str) -> Result<(ReverseMove, Option<String>), String> {
    let rules = play.rules();
    let is_code = guess::digits(line).is_ok_and(|digits| digits.len() == rules.length());
    let bare_secret = (is_code && !play.suspects().is_empty()).then_some(line);
    if let Some(secret) = line.strip_prefix("secret").or(bare_secret) {
        let code =
            guess::code(secret, rules).map_err(|error| refusals::code_error(error, rules))?;
        return Ok((ReverseMove::Tell(code), None));
    }
    let Some(correction) = line.strip_prefix("fix") else {
        return score::read(line, rules)
            .map(|reading| (ReverseMove::Score(reading.score), reading.remark));
    };
    let no_such_row = || refusals::refusal(crate::modes::Refusal::NoSuchRow(play.clues().len()));
    let (number, text) = correction.trim().split_once([' ', '=', ':']).ok_or_else(no_such_row)?;
    let row = number
        .parse::<usize>()
        .ok()
        .and_then(|number| number.checked_sub(1))
        .ok_or_else(no_such_row)?;
    score::read(text, rules).map(|reading| (ReverseMove::Fix(row, reading.score), reading.remark))
}
