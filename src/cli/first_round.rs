//! `bulls learn 0`: what is said before and after the first round, line by line.

use super::driver::Driver;
use super::failure::Failure;
use super::round;
use crate::modes::lesson::{Example, Lesson};
use crate::modes::round::RoundPlay;
use crate::text::{lessons, phrases, t};

pub fn run(mut play: RoundPlay, driver: &mut Driver) -> Result<(), Failure> {
    let console = &driver.console;
    let Example { position, secret, .. } = Example::first_round();
    console.say(lessons::heading(Lesson::FirstRound))?;
    console.say(t!("first-goal"))?;
    for clue in position.clues {
        let guess = clue.guess().to_string();
        console.say(t!("plain-first-example", secret = secret.to_string(), guess = guess))?;
    }
    console.say(lessons::idea(Lesson::FirstRound, 0))?;
    console.guide(t!("plain-first-help"))?;
    console.say("")?;
    console.say(t!("first-begin"))?;

    round::take_guesses(&mut play, &t!("plain-first-help"), driver)?;
    let Some(secret) = play.game().revealed() else { return Ok(()) };
    let console = &driver.console;
    console.say(phrases::verdict(&play.game().board))?;
    console.say(t!("plain-secret", secret = secret.to_string()))?;
    console.say(t!("plain-first-done"))?;
    Ok(console.say(t!("plain-lesson-next", number = Lesson::Scores.number()))?)
}
