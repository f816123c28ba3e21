//! A round played line by line.

use std::time::Instant;

use bulls_and_cows::{Cancel, Code, Solver};

use super::args::CoachFlags;
use super::console::Console;
use super::failure::Failure;
use super::review;
use crate::coach::{Hint, HintStep, Position};
use crate::play::{Game, Kind, challenge};
use crate::store::Store;
use crate::text::{coaching, phrases, t};

pub fn run(
    mut game: Game,
    flags: &CoachFlags,
    console: &mut Console,
    store: &mut Store,
) -> Result<(), Failure> {
    console.guide(phrases::game_line(&game))?;
    console.guide(t!("plain-help"))?;
    if console.has_person()
        && store.unfinished().is_ok_and(|open| open.is_some_and(|open| open.kind != game.kind))
    {
        console.guide(t!("plain-kept"))?;
    }
    loop {
        let (step, clocked) = (HintStep::Deduce, Instant::now());
        let sitting = Sitting {
            game: &mut game,
            flags,
            console,
            store,
            step,
            warned: None,
            clocked,
            is_unsaved: false,
        };
        let Some(secret) = sitting.play()? else { return Ok(()) };
        console.say(phrases::verdict(&game.round))?;
        if game.is_assisted {
            console.say(t!("plain-assisted"))?;
        }
        console.say(t!("plain-secret", secret = secret.to_string()))?;
        if let Kind::Daily { is_on_the_day: true, .. } = game.kind
            && let Ok(streak) = store.daily_streak()
        {
            console.say(t!("plain-daily-streak", days = streak.current))?;
        }
        // Scripts look for these words, so they are the same in every language.
        console.say(format!("Challenge code: {}", challenge::code(&game.round)))?;
        let Some(practice) = review::after_round(&game, console)? else { return Ok(()) };
        game = practice;
    }
}

struct Sitting<'a> {
    game: &'a mut Game,
    flags: &'a CoachFlags,
    console: &'a mut Console,
    store: &'a mut Store,
    step: HintStep,
    /// The guess that was held back with a note, and is played if it comes again.
    warned: Option<Code>,
    /// When the game's elapsed time was last brought up to date.
    clocked: Instant,
    is_unsaved: bool,
}

impl Sitting<'_> {
    /// Returns the secret, unless the player leaves first.
    fn play(mut self) -> Result<Option<Code>, Failure> {
        for clue in self.game.round.clues() {
            self.console.say(format!("{} {}", clue.guess(), clue.score()))?;
        }
        while self.game.round.secret().is_none() {
            self.console.guide(phrases::turn(&self.game.round))?;
            let Some(line) = self.console.read(&t!("plain-help"))? else { break };
            match line.as_str() {
                "give up" => {
                    self.game.round.give_up();
                    self.save()?;
                }
                "hint" => self.hint()?,
                "left" => self.tell_left()?,
                _ if review::is_command(&line) => self.console.refuse(t!("plain-not-over"))?,
                _ => self.guess(&line)?,
            }
        }
        Ok(self.game.round.secret())
    }

    /// Comes before the reply, so that whatever the player has seen is in the file.
    fn save(&mut self) -> std::io::Result<()> {
        self.game.elapsed += std::mem::replace(&mut self.clocked, Instant::now()).elapsed();
        let saved = self.store.save(self.game);
        match (std::mem::replace(&mut self.is_unsaved, saved.is_err()), saved) {
            (false, Err(trouble)) => self.console.refuse(phrases::unsaved(&trouble)),
            _ => Ok(()),
        }
    }

    fn guess(&mut self, line: &str) -> Result<(), Failure> {
        let round = &mut self.game.round;
        let guess = match round.rules().parse(line) {
            Ok(guess) => guess,
            Err(error) => {
                return Ok(self.console.refuse_code(error, round.rules())?);
            }
        };
        if let Some(refusal) = phrases::refusal(round, guess) {
            return Ok(self.console.refuse(refusal)?);
        }
        if self.flags.warn
            && self.warned.replace(guess) != Some(guess)
            && let Some(note) = coaching::objection(round.clues(), guess)
        {
            return Ok(self.console.refuse(phrases::sentences([note, t!("plain-warned")]))?);
        }
        if let Ok(score) = round.play(guess) {
            self.step = HintStep::Deduce;
            self.save()?;
            self.console.say(format!("{guess} {score}"))?;
        }
        if self.flags.left && self.game.round.secret().is_none() {
            self.tell_left()?;
        }
        Ok(())
    }

    fn tell_left(&self) -> Result<(), Failure> {
        let round = &self.game.round;
        let left = Solver::new(round.rules()).analyse(round.clues())?.count();
        Ok(self.console.say(coaching::codes_left(left))?)
    }

    fn hint(&mut self) -> Result<(), Failure> {
        let position = Position::of(&self.game.round);
        let hint = Hint::find(&position, &self.game.notes, self.step, &Cancel::default())?;
        hint.note(&mut self.game.notes, position.rules);
        (self.game.is_assisted, self.step) = (true, hint.next_step());
        self.save()?;
        self.console.say(coaching::hint(&hint))?;
        if self.step == HintStep::Guess {
            self.console.guide(t!("plain-hint-again"))?;
        }
        Ok(())
    }
}
