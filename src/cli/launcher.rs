//! The commands that are the player's own: each finds its game, and starts it full-screen or on lines.

use std::io::{IsTerminal, stdout};
use std::time::Duration;

use bulls_and_cows::Rules;
use jiff::civil::Date;

use super::args::{CoachFlags, PuzzleArgs, RoundFlags};
use super::console::Console;
use super::failure::Failure;
use super::{puzzle, reverse, review, round, stats};
use crate::play::{Clock, Game, fresh_seed};
use crate::settings::{Language, Overrides};
use crate::store::Store;
use crate::text::t;
use crate::tui::{self, Start};

pub struct Launcher {
    console: Console,
    store: Store,
    is_full_screen: bool,
    language: Option<Language>,
}

impl Launcher {
    pub fn new(console: Console, language: Option<Language>) -> Result<Self, Failure> {
        let is_plain =
            console.is_plain() || std::env::var_os("TERM").is_some_and(|name| name == "dumb");
        let is_full_screen = !is_plain && console.has_person() && stdout().is_terminal();
        let fixed = std::env::var("BULLS_NOW").ok().filter(|time| !time.is_empty());
        let fixed = fixed.map(|time| time.parse()).transpose();
        let clock = Clock { fixed: fixed.map_err(|_| Failure::BadInput(t!("cli-bad-clock")))? };
        // A script can wait its turn among many. A screen must not freeze.
        let patience = Duration::from_secs(if console.has_person() { 2 } else { 20 });
        Ok(Self { console, store: Store::of_player(clock, patience), is_full_screen, language })
    }

    fn full_screen(self, start: Start, overrides: Overrides) -> Result<(), Failure> {
        let overrides =
            Overrides { language: self.language, is_ascii: self.console.is_ascii(), ..overrides };
        if let Some(last_words) = tui::run(start, overrides, self.store)? {
            self.console.refuse(last_words)?;
        }
        Ok(())
    }

    pub fn menu(self, flags: &RoundFlags) -> Result<(), Failure> {
        if !self.is_full_screen || flags.has_secret() {
            return self.play(flags.game()?, &flags.coach);
        }
        let setup = flags.has_setup().then(|| flags.setup()).transpose()?;
        self.full_screen(Start::Menu, Overrides { setup, ..flags.coach.overrides() })
    }

    pub fn play(mut self, game: Game, coach: &CoachFlags) -> Result<(), Failure> {
        if self.is_full_screen {
            return self.full_screen(Start::Round(Box::new(game)), coach.overrides());
        }
        round::run(game, coach, &mut self.console, &mut self.store)
    }

    pub fn resume(mut self, coach: &CoachFlags) -> Result<(), Failure> {
        let game = self.store.unfinished()?;
        self.play(game.ok_or_else(|| Failure::NoAnswer(t!("plain-nothing-to-resume")))?, coach)
    }

    pub fn daily(mut self, date: Option<Date>, coach: &CoachFlags) -> Result<(), Failure> {
        let today = self.store.clock.today();
        let date = date.unwrap_or(today);
        if date > today {
            let (date, today) = (date.to_string(), today.to_string());
            return Err(Failure::BadInput(t!("cli-future-daily", date = date, today = today)));
        }
        // Trouble comes up again, and is told, once the game is under way.
        let mut game =
            self.store.daily(date).ok().flatten().unwrap_or_else(|| Game::daily(date, today));
        if game.round.secret().is_some() && !self.is_full_screen {
            self.console.refuse(t!("plain-daily-done"))?;
            game = game.practice(0);
        }
        self.play(game, coach)
    }

    pub fn puzzle(mut self, args: &PuzzleArgs) -> Result<(), Failure> {
        let (rules, seed) = (args.rules.rules()?, args.seed.unwrap_or_else(fresh_seed));
        match (args.json, self.is_full_screen) {
            (true, _) => puzzle::print_json(rules, seed, &self.console),
            (_, true) => self.full_screen(Start::Puzzle(rules, seed), Overrides::default()),
            _ => puzzle::run(rules, seed, &mut self.console),
        }
    }

    pub fn reverse(mut self, rules: Rules) -> Result<(), Failure> {
        if self.is_full_screen {
            return self.full_screen(Start::Reverse(rules), Overrides::default());
        }
        reverse::run(rules, &mut self.console)
    }

    pub fn stats(mut self, json: bool) -> Result<(), Failure> {
        let stats = self.store.stats()?;
        Ok(if json {
            self.console.say(stats::json(&stats))
        } else {
            stats::print(&stats, &self.console)
        }?)
    }

    pub fn review(mut self, number: Option<i64>) -> Result<(), Failure> {
        let Some(number) = number else {
            return Ok(stats::list(&self.store.past_rounds()?, &self.console)?);
        };
        let (game, number) = (self.store.round(number)?, number.to_string());
        match game {
            None => Err(Failure::NoAnswer(t!("plain-no-such-round", number = number))),
            Some(game) if game.round.secret().is_none() => {
                Err(Failure::NoAnswer(t!("plain-round-unfinished", number = number)))
            }
            Some(game) if self.is_full_screen => {
                self.full_screen(Start::Review(Box::new(game)), Overrides::default())
            }
            Some(game) => review::print(&game.round, &self.console),
        }
    }
}
