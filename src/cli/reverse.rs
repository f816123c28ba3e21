//! `bulls reverse`, line by line. Only a guess's line ends in a code, so a script can find it.

use bulls_and_cows::{Cancel, Digit, Rules, Score};

use super::console::Console;
use super::failure::Failure;
use crate::coach::{Reverse, Standing, contradictions};
use crate::text::{coaching, phrases, t, typed};

pub fn run(rules: Rules, console: &mut Console) -> Result<(), Failure> {
    console.guide(phrases::rules_line(rules))?;
    console.guide(t!("plain-reverse-help"))?;
    let mut game = Reverse::new(rules, &Cancel::default())?;
    loop {
        let clues = &game.position.clues;
        match &game.standing {
            Standing::Guessing(guess) => {
                let number = phrases::row_number(clues.len());
                console.say(t!(
                    "plain-reverse-guess",
                    number = number,
                    guess = guess.to_string()
                ))?;
            }
            Standing::Clash(rows) => {
                console.say(t!("reverse-clash", rows = phrases::row_numbers(rows)))?;
                rows.iter().try_for_each(|row| console.row(*row, clues[*row]))?;
                console.say(t!("plain-reverse-mend"))?;
            }
            &Standing::Solved { guesses, .. } => {
                return Ok(console.say(t!("reverse-solved", guesses = guesses))?);
            }
        }
        let Some(next) = listen(&game, console)? else { return Ok(()) };
        game = next;
    }
}

/// Reads until an answer moves the game on.
fn listen(game: &Reverse, console: &mut Console) -> Result<Option<Reverse>, Failure> {
    let has_clash = matches!(game.standing, Standing::Clash(_));
    while let Some(line) = console.read(&t!("plain-reverse-help"))? {
        let is_code = |digits: Vec<Digit>| digits.len() == game.position.rules.length();
        let bare_secret =
            (has_clash && Digit::parse_all(&line).is_ok_and(is_code)).then_some(&*line);
        if let Some(secret) = line.strip_prefix("secret").or(bare_secret) {
            check_answers(game, secret, console)?;
            continue;
        }
        match read_answer(game, &line) {
            Ok((row, score)) => {
                match (game.answered(row, score, &Cancel::default())?, game.guess(row)) {
                    (None, Some(guess)) => {
                        console.refuse(coaching::impossible_answer(guess, score))?
                    }
                    (next, _) => return Ok(next),
                }
            }
            Err(refusal) => console.refuse(refusal)?,
        }
    }
    Ok(None)
}

/// A bare hint answers the newest guess, and `fix 2 1A2B` an earlier one.
fn read_answer(game: &Reverse, line: &str) -> Result<(usize, Score), String> {
    let (rules, answered) = (game.position.rules, game.position.clues.len());
    let Some(correction) = line.strip_prefix("fix") else {
        let newest = answered - usize::from(game.guess(answered).is_none());
        // As on the screen, `12` is 1A2B. With ten digits, `10` could also be a win.
        let hint = match Digit::parse_all(line).as_deref() {
            Ok([exact, misplaced]) if line != "10" || rules.length() < 10 => {
                format!("{exact},{misplaced}")
            }
            _ => line.into(),
        };
        return Ok((newest, typed::score(&hint, rules)?));
    };
    let parts = correction.trim().split_once([' ', '=', ':']);
    match parts.map(|(number, hint)| (number.parse::<usize>(), hint)) {
        Some((Ok(number), hint)) if (1..=answered).contains(&number) => {
            Ok((number - 1, typed::score(hint, rules)?))
        }
        _ if answered == 0 => Err(t!("plain-reverse-nothing-to-fix")),
        _ => Err(t!("plain-reverse-bad-fix", most = answered)),
    }
}

fn check_answers(game: &Reverse, secret: &str, console: &Console) -> std::io::Result<()> {
    let rules = game.position.rules;
    let wrong: Vec<_> = match rules.parse(secret) {
        Ok(secret) => contradictions(&game.position.clues, secret).collect(),
        Err(error) => return console.refuse(phrases::code_error(error, rules)),
    };
    if wrong.is_empty() {
        console.say(t!("plain-reverse-all-right"))?;
    }
    wrong.into_iter().try_for_each(|wrong| console.say(coaching::wrong_answer(wrong)))
}
