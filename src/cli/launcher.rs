//! The commands that are the player's own, each started full-screen or on lines.

use std::io::{IsTerminal, stdout};
use std::time::Duration;

use bulls_and_cows::Cancel;
use jiff::civil::Date;

use super::args::{CoachFlags, PuzzleArgs, RoundFlags, SetupFlags};
use super::console::Console;
use super::driver::Driver;
use super::failure::Failure;
use super::{
    calendar, duel, lesson, lesson_round, mistakes, progress, puzzle, reverse, review, review_json,
    round, stats,
};
use crate::modes::duel::Side;
use crate::modes::lesson::{Lesson, Reset};
use crate::modes::puzzle::{PuzzlePlay, Source};
use crate::modes::round::{Aids, Assessment, FrontEnd, ReviewPlay, RoundPlay};
use crate::modes::rows::ClueSheet;
use crate::session::{Opened, Session, Start};
use crate::settings::{Language, Overrides, Settings};
use crate::setup::clock::Clock;
use crate::setup::fresh_seed;
use crate::stats::{GameLabel, Stats};
use crate::store::{Cause, Store};
use crate::terminal::full_screen;
use crate::text::{lessons, notices, reading, t};
use crate::tui::{self, Route};

/// A screen must not freeze for long while another program holds the file's lock.
const PERSON_PATIENCE: Duration = Duration::from_secs(2);
/// A script can wait its turn among many.
const SCRIPT_PATIENCE: Duration = Duration::from_secs(20);
/// A longer wait gets a progress bar, as soon as a batch of rounds ends.
const UNANNOUNCED_WAIT: Duration = Duration::from_millis(500);

/// Opens the player's saved data, and hands a command to the front end that suits the terminal.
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
        let mut launcher = Self::new(console, language)?;
        let result = command(&mut launcher);
        let closed = launcher.close();
        result.and(closed)
    }

    fn new(console: Console, language: Option<Language>) -> Result<Self, Failure> {
        let has_screen = !console.is_plain() && console.has_person() && stdout().is_terminal();
        let patience = if console.has_person() { PERSON_PATIENCE } else { SCRIPT_PATIENCE };
        let store = Store::of_player(clock()?, patience);
        let driver = Driver::new(console, Session::new(store, fresh_seed));
        Ok(Self { driver, is_full_screen: has_screen && full_screen::is_possible(), language })
    }

    /// Tries once more to save what is unsaved, and tells the player if that fails.
    fn close(&mut self) -> Result<(), Failure> {
        let lost = self.driver.session.close();
        let told = self.driver.tell_notices();
        let Some(lost) = lost else { return told };
        let console = &self.driver.console;
        // A script has had its one line about the cause. Only that about a lock promised another try.
        if !console.has_person() && lost.cause != Cause::Busy {
            return told;
        }
        Ok(console.warn(notices::lost_at_exit(&lost))?)
    }

    fn full_screen(&mut self, route: Route, overrides: Overrides) -> Result<(), Failure> {
        let is_ascii = self.driver.console.is_ascii();
        let overrides = Overrides { language: self.language, is_ascii, ..overrides };
        // The terminal can fail, and so can the opening of the route.
        let opened = tui::run(route, overrides, &mut self.driver.session)?;
        Ok(opened?)
    }

    pub fn menu(&mut self, flags: &RoundFlags) -> Result<(), Failure> {
        if !self.is_full_screen || flags.has_secret() {
            return self.start(flags.start()?, &flags.coach);
        }
        let mut overrides = flags.coach.overrides();
        if flags.setup != SetupFlags::default() {
            overrides.setup = Some(flags.setup.setup(None)?);
        }
        self.full_screen(Route::Menu, overrides)
    }

    pub fn start(&mut self, start: Start, coach: &CoachFlags) -> Result<(), Failure> {
        self.start_with(start, coach.overrides())
    }

    pub fn start_with(&mut self, start: Start, overrides: Overrides) -> Result<(), Failure> {
        if self.is_full_screen {
            return self.full_screen(Route::Game(start), overrides);
        }
        // Line-by-line play heeds only its flags, so that a script is the same for every player.
        let mut settings = Settings { shows_left: false, ..Settings::default() };
        settings.apply(overrides);
        let aids = settings.aids(FrontEnd::Lines);
        let driver = &mut self.driver;
        let opened = driver.session.open(start, aids, driver.now())?;
        driver.tell_notices()?;
        match opened {
            Opened::Round(play) => self.play_round(*play, aids),
            Opened::Puzzle(play) => puzzle::run(*play, driver),
            Opened::Lesson(play) => lesson::run(play, driver),
            Opened::Mistakes(play) => mistakes::run(play, driver),
            Opened::Duel(play) => duel::run(*play, &settings, driver),
            Opened::Helper(editor) => reverse::run(*editor, driver),
        }
    }

    fn play_round(&mut self, play: RoundPlay, aids: Aids) -> Result<(), Failure> {
        if let Some(lesson) = play.game().lesson() {
            return lesson_round::run(play, lesson, &mut self.driver);
        }
        match round::run(play, aids, &mut self.driver)? {
            Some(lesson) => self.learn(Some(lesson)),
            None => Ok(()),
        }
    }

    pub fn calendar(&mut self, date: Option<Date>, coach: &CoachFlags) -> Result<(), Failure> {
        if self.is_full_screen {
            return self.full_screen(Route::Calendar(date), coach.overrides());
        }
        let month = self.driver.session.calendar(date)?;
        Ok(calendar::print(&month, &self.driver.console)?)
    }

    pub fn puzzle(&mut self, args: &PuzzleArgs, sheet: &ClueSheet) -> Result<(), Failure> {
        let start = args.start(sheet)?;
        let driver = &mut self.driver;
        for remark in [reading::assumptions(sheet), reading::unused(&sheet.doubts)].concat() {
            driver.console.warn(remark)?;
        }
        let mut play = match start {
            Start::Puzzle(rules, level, seed) => {
                PuzzlePlay::new(Source::drawn(rules, level, seed.unwrap_or_else(fresh_seed)))
            }
            Start::OwnPuzzle(position) => PuzzlePlay::new(Source::Given(position)),
            Start::PuzzleAgain(number) if args.json => {
                PuzzlePlay::resume(driver.session.second_try(number)?)
            }
            again => return self.start(again, &CoachFlags::default()),
        };
        // The puzzle is made here, so that a refusal stays on the terminal after the program ends.
        let made = puzzle::make(&mut play, driver);
        // A puzzle that is played shows its rows by itself.
        if args.json || made.is_err() {
            for line in reading::as_read(sheet) {
                driver.console.warn(line)?;
            }
        }
        made?;
        if args.json {
            return puzzle::print_json(&play, sheet, driver);
        }
        let made = Box::new(play.attempt().clone());
        self.start(Start::PuzzleMade(made), &CoachFlags::default())
    }

    pub fn learn(&mut self, chosen: Option<Lesson>) -> Result<(), Failure> {
        if let Some(chosen) = chosen {
            return self.start(Start::Lesson(chosen), &CoachFlags::default());
        }
        if self.is_full_screen {
            return self.full_screen(Route::Lessons(None), Overrides::default());
        }
        let course = self.driver.session.or_tell(Store::course);
        Ok(lesson::list(&course, &self.driver.console)?)
    }

    pub fn reset_lessons(&mut self, reset: Reset) -> Result<(), Failure> {
        self.driver.session.reset_lessons(reset)?;
        Ok(self.driver.console.say(lessons::reset_done(reset))?)
    }

    pub fn stats(&mut self, json: bool) -> Result<(), Failure> {
        let mut stats = self.driver.session.store.stats()?;
        self.catch_up(&mut stats)?;
        let console = &self.driver.console;
        if json {
            console.say(stats::json(&stats))?;
        } else {
            stats::print(&stats, console)?;
        }
        Ok(())
    }

    /// Practice needs the verdicts on the latest rounds. A screen has its own sign for the wait.
    pub fn practise_mistakes(&mut self) -> Result<(), Failure> {
        if !self.is_full_screen {
            let mut stats = self.driver.session.store.stats()?;
            if !stats.recent_pending().is_empty() {
                self.catch_up(&mut stats)?;
            }
        }
        self.start(Start::Mistakes, &CoachFlags::default())
    }

    /// Judges all the recent rounds that lack their figures or, if none does, a few older ones.
    fn catch_up(&mut self, stats: &mut Stats) -> Result<(), Failure> {
        let session = &mut self.driver.session;
        let bar = progress::hidden_bar(stats.recent_pending().len() as u64);
        loop {
            let batch = session.next_batch(stats);
            let assessments = Assessment::of_each(&batch, &Cancel::default())?;
            session.keep_assessments(&assessments);
            stats.finish_batch(&assessments);
            if assessments.is_empty() || stats.recent_pending().is_empty() {
                return Ok(());
            }
            bar.inc(assessments.len() as u64);
            if bar.elapsed() > UNANNOUNCED_WAIT {
                progress::show(&bar, &self.driver.console);
            }
        }
    }

    /// Reviews the game with that label, or lists the games if there is no label.
    pub fn review(&mut self, label: Option<GameLabel>, json: bool) -> Result<(), Failure> {
        match label {
            Some(GameLabel::Round(number)) => self.review_round(number, json),
            Some(GameLabel::Duel(number)) => self.review_duel(number, json),
            Some(GameLabel::Puzzle(number)) => self.review_puzzle(number, json),
            None => {
                let games = self.driver.session.store.past_games()?;
                if json {
                    return Ok(self.driver.console.say(review_json::list(&games))?);
                }
                Ok(stats::list(&games, &self.driver.console)?)
            }
        }
    }

    fn review_puzzle(&mut self, number: i64, json: bool) -> Result<(), Failure> {
        let attempt = self.driver.session.past_puzzle(number)?;
        if json {
            return Ok(self.driver.console.say(review_json::puzzle(&attempt))?);
        }
        if self.is_full_screen {
            return self.full_screen(Route::PastPuzzle(number), Overrides::default());
        }
        puzzle::review(PuzzlePlay::resume(attempt), &mut self.driver)
    }

    fn review_duel(&mut self, number: i64, json: bool) -> Result<(), Failure> {
        let label = GameLabel::Duel(number).to_string();
        let Some(duel) = self.driver.session.store.duel(number)? else {
            return Err(Failure::NoAnswer(t!("plain-no-such-duel", label = label)));
        };
        if !duel.is_over() {
            return Err(Failure::NoAnswer(t!("plain-duel-open", label = label)));
        }
        if json {
            let object = review_json::duel(&duel, &mut self.driver)?;
            return Ok(self.driver.console.say(object)?);
        }
        if self.is_full_screen {
            let route = Route::DuelReview(Box::new(duel), Side::Own);
            return self.full_screen(route, Overrides::default());
        }
        review::print_duel(&duel, &mut self.driver)
    }

    fn review_round(&mut self, number: i64, json: bool) -> Result<(), Failure> {
        let Some(game) = self.driver.session.store.round(number)? else {
            return Err(Failure::NoAnswer(t!("plain-no-such-round", number = number.to_string())));
        };
        let Some(mut play) = ReviewPlay::new(&game) else {
            let refusal = t!("plain-round-unfinished", number = number.to_string());
            return Err(Failure::NoAnswer(refusal));
        };
        if json {
            let object = review_json::round(&game, &mut self.driver)?;
            return Ok(self.driver.console.say(object)?);
        }
        if self.is_full_screen {
            return self.full_screen(Route::Review(Box::new(play)), Overrides::default());
        }
        review::print(&mut play, &mut self.driver)
    }
}

/// The system's clock, unless `BULLS_NOW` fixes the time.
fn clock() -> Result<Clock, Failure> {
    let time = std::env::var("BULLS_NOW").unwrap_or_default();
    if time.is_empty() {
        return Ok(Clock { fixed: None });
    }
    let fixed = time.parse().map_err(|_| Failure::BadInput(t!("cli-bad-clock")))?;
    Ok(Clock { fixed: Some(fixed) })
}
