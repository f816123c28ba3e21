//! `bulls duel` line by line, and `bulls challenge`.

mod inbox;
mod narrator;

use std::time::{Duration, Instant};

use self::inbox::{Arrival, Inbox, Reading};
use self::narrator::Narrator;
use super::args::{self, ChallengeArgs};
use super::console::Console;
use super::desk::{self, DeskLine};
use super::driver::Driver;
use super::failure::Failure;
use super::{hidden, review};
use crate::modes::duel::message::DuelMessage;
use crate::modes::duel::{Connection, DuelMove, DuelPlay, DuelStage, Opponent, Remote, Side};
use crate::net::Link;
use crate::setup;
use crate::setup::Secret;
use crate::text::typed::guess;
use crate::text::{coaching, duels, phrases, refusals, t};

/// How long a script waits for a dropped link. A person waits as long as they like.
const SCRIPT_PATIENCE: Duration = Duration::from_secs(120);

pub fn challenge(args: &ChallengeArgs, console: &mut Console) -> Result<(), Failure> {
    let text = match &args.secret[..] {
        [] => hidden::read(console, &t!("plain-chosen-prompt"))?.unwrap_or_default(),
        words => words.join(" "),
    };
    if text.is_empty() {
        return Err(Failure::BadInput(t!("cli-no-secret")));
    }
    let (setup, secret) = args::with_secret(&text, &args.setup)?;
    Ok(console.challenge(&setup::challenge::code(setup, Secret::Chosen(secret)))?)
}

pub fn run(play: DuelPlay, driver: &mut Driver) -> Result<(), Failure> {
    let inbox = Inbox::new(driver.console.clone())?;
    let link = play
        .remote()
        .and_then(Remote::wanted_link)
        .map(|plan| inbox.open_link(plan.clone()))
        .transpose()?;
    let mut table = Table {
        play,
        driver,
        inbox,
        link,
        narrator: Narrator::default(),
        held: None,
        stray_lines: 0,
    };
    let result = table.run();
    // The rival is told in any case.
    let left = table.make(DuelMove::Leave).and_then(|()| table.catch_up());
    result.and(left)
}

struct Table<'a> {
    play: DuelPlay,
    driver: &'a mut Driver,
    inbox: Inbox,
    link: Option<Link<DuelMessage>>,
    narrator: Narrator,
    /// A line, or the end of them, that waits for its turn.
    held: Option<Option<String>>,
    stray_lines: usize,
}

impl Table<'_> {
    fn make(&mut self, chosen: DuelMove) -> Result<(), Failure> {
        self.driver.play(&mut self.play, chosen).map(drop)
    }

    /// Sends and tells what the last move led to.
    fn catch_up(&mut self) -> Result<(), Failure> {
        if let (Some(remote), Some(link)) = (self.play.remote_mut(), &self.link) {
            remote.take_outgoing().into_iter().for_each(|message| link.send(message));
            self.link.take_if(|_| remote.is_closed());
        }
        Ok(self.narrator.tell(&self.play, &self.driver.console)?)
    }

    fn run(&mut self) -> Result<(), Failure> {
        self.driver.settle(&mut self.play)?;
        let mut last_up = Instant::now();
        while self.stray_lines < review::MOST_STRAY_LINES {
            self.catch_up()?;
            let (play, has_person) = (&self.play, self.driver.console.has_person());
            let (stage, remote) = (play.stage(), play.remote());
            let lost = || Failure::NoAnswer(duels::waiting(play).unwrap_or_default());
            let is_dropped = remote.is_some_and(|remote| remote.connection == Connection::Dropped);
            match stage {
                DuelStage::Meeting if remote.is_some_and(Remote::is_closed) => return Err(lost()),
                DuelStage::Choosing(Side::Own) if play.duel().opponent != Opponent::Friend => {
                    self.draw_own_secret()?;
                    continue;
                }
                _ => {}
            }
            let is_asked = match stage {
                DuelStage::Choosing(side) | DuelStage::Turn(side) => {
                    play.is_here(side) && !is_dropped
                }
                DuelStage::Over(_) => !remote
                    .is_some_and(|remote| remote.wants_rematch(Side::Own) && !remote.is_closed()),
                DuelStage::Meeting | DuelStage::Checking => false,
            };
            // A person's commands work at any time, but rules must be known before a guess is read.
            let is_free = has_person && play.early().is_none() && stage != DuelStage::Meeting;
            match self.held.take_if(|line| is_asked || is_free || (has_person && line.is_none())) {
                Some(None) => return Ok(()),
                Some(Some(line)) => self.take(&line)?,
                None => {
                    if self.held.is_none() && !self.inbox.is_reading() {
                        self.inbox.ask(match stage {
                            DuelStage::Choosing(_) if is_asked => {
                                Reading::Hidden(t!("plain-duel-secret", whose = duels::turn(play)))
                            }
                            _ => Reading::Open(t!("plain-duel-help")),
                        });
                    }
                    // With no guess left to play, a script could not carry on.
                    let is_spent = self.held == Some(None) && stage == DuelStage::Turn(Side::Own);
                    if is_dropped
                        && !has_person
                        && (is_spent || last_up.elapsed() > SCRIPT_PATIENCE)
                    {
                        return Err(Failure::NoAnswer(t!("link-given-up")));
                    }
                    match self.inbox.next() {
                        Some(Arrival::Line(line)) => self.held = Some(line?),
                        Some(Arrival::Link(event)) => self.make(DuelMove::Link(event))?,
                        None => break,
                    }
                    if !is_dropped {
                        last_up = Instant::now();
                    }
                }
            }
        }
        Ok(())
    }

    /// Here a secret is chosen with `--secret`, so that the first line is a guess.
    fn draw_own_secret(&mut self) -> Result<(), Failure> {
        if let Some(error) = self.play.unfit_secret() {
            let (cause, rules) = (
                refusals::code_error(error, self.play.rules()),
                phrases::rules_line(self.play.rules()),
            );
            return Err(Failure::BadInput(t!("cli-unfit-secret", rules = rules, cause = cause)));
        }
        let secret = self.play.duel().drawn_secret(Side::Own);
        self.driver.console.guide(t!("plain-duel-drawn", secret = secret.to_string()))?;
        self.make(DuelMove::Secret(None))
    }

    fn take(&mut self, line: &str) -> Result<(), Failure> {
        let (play, console) = (&self.play, &self.driver.console);
        let (duel, rules, seat) = (play.duel(), play.rules(), play.seat());
        let chosen = match (play.stage(), line) {
            (DuelStage::Over(_), _) => return self.take_afterwards(line),
            (DuelStage::Choosing(side), "random") if play.is_here(side) => DuelMove::Secret(None),
            (DuelStage::Choosing(side), _) if play.is_here(side) => {
                match guess::code(line, rules) {
                    Ok(code) => DuelMove::Secret(Some(code)),
                    Err(error) => return Ok(console.refuse(refusals::secret_error(error, rules))?),
                }
            }
            (_, "give up") => DuelMove::GiveUp,
            (_, "hint" | "why" | "best") => return Ok(console.refuse(t!("duel-no-hints"))?),
            (_, "review" | "rematch") => return Ok(console.refuse(t!("plain-not-over"))?),
            (_, "left") => {
                let line = |side| {
                    Some(t!(
                        "duel-label",
                        name = duels::name(duel, side),
                        text = coaching::codes_left(play.codes_left(side)?)
                    ))
                };
                return Ok(Side::BOTH
                    .into_iter()
                    .filter_map(line)
                    .try_for_each(|line| console.say(line))?);
            }
            _ => match (
                desk::read(line, rules, duel.boards[seat].clues(), &duel.notes[seat], console)?,
                guess::code(line, rules),
            ) {
                (DeskLine::Answered, _) => return Ok(()),
                (DeskLine::Note(edit), _) => {
                    self.make(DuelMove::Note(edit))?;
                    return Ok(self
                        .driver
                        .console
                        .say(desk::describe(&self.play.duel().notes[seat], rules))?);
                }
                (DeskLine::Other, Ok(guess)) => DuelMove::Guess(guess),
                (DeskLine::Other, Err(error)) => return Ok(console.refuse_code(error, rules)?),
            },
        };
        self.make(chosen)
    }

    fn take_afterwards(&mut self, line: &str) -> Result<(), Failure> {
        let side = match line {
            "rematch" if self.play.remote().is_some_and(Remote::is_closed) => {
                return Ok(self.driver.console.refuse(t!("duel-left"))?);
            }
            "rematch" => return self.make(DuelMove::Rematch),
            "review" | "review 1" => Side::Own,
            "review opponent" | "review 2" => Side::Rival,
            _ => {
                self.stray_lines += 1;
                let is_told = self.stray_lines == 1 || self.driver.console.has_person();
                return Ok(if is_told {
                    self.driver.console.refuse(t!("plain-duel-over"))
                } else {
                    Ok(())
                }?);
            }
        };
        match self.play.duel().as_round(side) {
            Some(game) => review::print(&game, self.driver),
            None => Ok(self.driver.console.refuse(t!("duel-no-review"))?),
        }
    }
}
