//! The commands that are the player's own, each started full-screen or on lines.

use std::io::{IsTerminal, stdout};
use std::time::Duration;

use super::args::{CoachFlags, PuzzleArgs, RoundFlags, SetupFlags};
use super::console::Console;
use super::driver::Driver;
use super::failure::Failure;
use super::{duel, lesson, puzzle, reverse, review, round, stats};
use crate::clock::Clock;
use crate::lobby::{Lobby, Opened, Start};
use crate::modes::Saved;
use crate::modes::lesson::Lesson;
use crate::settings::{Language, Overrides, Settings};
use crate::setup::fresh_seed;
use crate::store::{Cause, Store};
use crate::text::{notices, t};
use crate::tui::{self, Place};

pub struct Launcher {
    driver: Driver,
    is_full_screen: bool,
    language: Option<Language>,
}

impl Launcher {
    /// Runs a command, and then tells whatever about the saved data is still to be told.
    pub fn run(
        console: Console,
        language: Option<Language>,
        command: impl FnOnce(&mut Self) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let has_screen = !console.is_plain() && console.has_person() && stdout().is_terminal();
        let fixed = std::env::var("BULLS_NOW").ok().filter(|time| !time.is_empty());
        let fixed = fixed.map(|time| time.parse()).transpose();
        let clock = Clock { fixed: fixed.map_err(|_| Failure::BadInput(t!("cli-bad-clock")))? };
        // A script can wait its turn among many. A screen must not freeze.
        let patience = Duration::from_secs(if console.has_person() { 2 } else { 20 });
        let driver =
            Driver::new(console, Lobby::new(Store::of_player(clock, patience), fresh_seed));
        let mut launcher =
            Self { driver, is_full_screen: has_screen && tui::is_possible(), language };
        let result = command(&mut launcher);

        let driver = &mut launcher.driver;
        let lost = driver.lobby.close();
        let told = driver.tell_notices();
        // A script has the one line about any other cause already. A lock promised another try.
        match lost.filter(|lost| driver.console.has_person() || lost.cause == Cause::Busy) {
            Some(lost) => result.and(Ok(driver.console.refuse(notices::lost_at_exit(&lost))?)),
            None => result.and(told),
        }
    }

    fn full_screen(&mut self, place: Place, overrides: Overrides) -> Result<(), Failure> {
        let is_ascii = self.driver.console.is_ascii();
        let overrides = Overrides { language: self.language, is_ascii, ..overrides };
        Ok(tui::run(place, overrides, &mut self.driver.lobby)??)
    }

    pub fn menu(&mut self, flags: &RoundFlags) -> Result<(), Failure> {
        if !self.is_full_screen || flags.has_secret() {
            return self.start(flags.start()?, &flags.coach);
        }
        let setup =
            (flags.setup != SetupFlags::default()).then(|| flags.setup.setup(None)).transpose()?;
        self.full_screen(Place::Menu, Overrides { setup, ..flags.coach.overrides() })
    }

    pub fn start(&mut self, start: Start, coach: &CoachFlags) -> Result<(), Failure> {
        if self.is_full_screen {
            return self.full_screen(Place::Game(start), coach.overrides());
        }
        let mut settings = Settings { shows_left: false, ..Settings::default() };
        settings.apply(coach.overrides());
        let (driver, aids) = (&mut self.driver, settings.aids());
        let opened = driver.lobby.open(start, aids, driver.now())?;
        driver.tell_notices()?;
        match opened {
            Opened::Round(play) => round::run(*play, aids, driver),
            Opened::Puzzle(play) => puzzle::run(*play, driver),
            Opened::Lesson(play) => lesson::run(play, driver),
            Opened::Duel(play) => duel::run(*play, driver),
            Opened::Reverse(play) => reverse::run(play, driver),
        }
    }

    pub fn puzzle(&mut self, args: &PuzzleArgs) -> Result<(), Failure> {
        let ((start, remarks), driver) = (args.start()?, &mut self.driver);
        remarks.into_iter().try_for_each(|remark| driver.console.refuse(remark))?;
        let Opened::Puzzle(mut play) =
            driver.lobby.open(start, Default::default(), driver.now())?
        else {
            return Ok(());
        };
        // Made here, so that a refusal is on the terminal after the program has ended.
        puzzle::make(&mut play, driver)?;
        if args.json {
            return puzzle::print_json(&play, driver);
        }
        self.start(
            Start::AtHand(Saved::Puzzle(Box::new(play.attempt().clone()))),
            &CoachFlags::default(),
        )
    }

    pub fn learn(&mut self, chosen: Option<Lesson>) -> Result<(), Failure> {
        match chosen {
            Some(chosen) => self.start(Start::Lesson(chosen), &CoachFlags::default()),
            None if self.is_full_screen => self.full_screen(Place::Lessons, Overrides::default()),
            None => {
                Ok(lesson::list(&self.driver.lobby.or_tell(Store::course), &self.driver.console)?)
            }
        }
    }

    pub fn stats(&mut self, json: bool) -> Result<(), Failure> {
        let (stats, console) = (self.driver.lobby.store.stats()?, &self.driver.console);
        Ok(if json { console.say(stats::json(&stats)) } else { stats::print(&stats, console) }?)
    }

    pub fn review(&mut self, number: Option<i64>) -> Result<(), Failure> {
        let Driver { console, lobby, .. } = &mut self.driver;
        let Some(number) = number else {
            return Ok(stats::list(&lobby.store.past_rounds()?, console)?);
        };
        let (game, number) = (lobby.store.round(number)?, number.to_string());
        let game = game.ok_or_else(|| {
            Failure::NoAnswer(t!("plain-no-such-round", number = number.as_str()))
        })?;
        match game.revealed() {
            None => Err(Failure::NoAnswer(t!("plain-round-unfinished", number = number))),
            Some(_) if self.is_full_screen => {
                self.full_screen(Place::Review(Box::new(game)), Overrides::default())
            }
            Some(_) => review::print(&game, &mut self.driver),
        }
    }
}
