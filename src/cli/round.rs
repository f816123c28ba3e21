//! A round played line by line.

use bulls_and_cows::{GuessError, Round};

use super::console::Console;
use super::failure::Failure;
use crate::play::Game;
use crate::text::{phrases, t};

pub fn run(mut game: Game, console: &mut Console) -> Result<(), Failure> {
    let round = &mut game.round;
    console.guide(phrases::rule_parts(round.rules()).join(", "))?;
    console.guide(t!("plain-help"))?;
    loop {
        if let Some(secret) = round.secret() {
            console.say(phrases::verdict(round))?;
            return Ok(console.say(t!("plain-secret", secret = secret.to_string()))?);
        }
        console.guide(phrases::turn(round))?;
        let Some(line) = console.read()? else { return Ok(()) };
        match line.as_str() {
            "quit" | "exit" | "q" => return Ok(()),
            "help" | "?" => console.say(t!("plain-help"))?,
            "give up" | "giveup" => round.give_up(),
            _ => guess(round, &line, console)?,
        }
    }
}

fn guess(round: &mut Round, line: &str, console: &Console) -> std::io::Result<()> {
    let rules = round.rules();
    let parsed = rules.parse(line).map_err(GuessError::Illegal);
    match parsed.and_then(|guess| Ok((guess, round.play(guess)?))) {
        Ok((guess, score)) => console.say(format!("{guess} {score}")),
        Err(error) => console.refuse(phrases::guess_error(error, rules)),
    }
}
