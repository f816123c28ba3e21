//! Carries out the effects that need no terminal.

use super::app::App;
use super::context::Context;
use super::effect::{Effect, Place, TerminalEffect};
use super::screens::Screen;
use crate::lobby::{Lobby, NotOpened, Start};
use crate::modes::duel::Side;
use crate::modes::lesson::Reset;
use crate::modes::round::{Assessment, Game, Medium};
use crate::settings::{Language, Overrides, Settings};
use crate::stats::Workload;
use crate::store::Store;
use crate::text::{self, notices, phrases};

/// What stands between the screens and the lobby: it opens screens and keeps what they save.
pub struct Services<'a> {
    pub lobby: &'a mut Lobby,
    pub system_language: fn() -> Language,
}

impl Services<'_> {
    /// Starts an app at `place`, with the stored settings and the overrides on top of them.
    pub fn launch(&mut self, place: Place, overrides: Overrides) -> Result<App, NotOpened> {
        let mut context =
            Context { settings: self.lobby.or_tell(Store::settings), ..Context::default() };
        context.settings.apply(overrides);
        context.is_regular = self.lobby.is_regular();
        self.speak(&context.settings);
        let screen = match self.open(place, &context)? {
            Some(screen) => screen,
            None => self.menu(),
        };
        let mut app = App::new(screen, context);
        app.follow_wait();
        self.report(&mut app);
        Ok(app)
    }

    /// Returns the effects that are left for the terminal.
    pub fn carry_out(&mut self, effects: Vec<Effect>, app: &mut App) -> Vec<TerminalEffect> {
        let mut left = Vec::new();
        for effect in effects {
            match effect {
                Effect::GoTo(place) => self.go(place, app, App::open),
                Effect::GoOver(place) => self.go(place, app, App::open_over),
                Effect::GoBack => self.go_back(app),
                Effect::GoBackOr(place) => self.go_back_or(place, app),
                Effect::Show(overlay) => app.show(overlay),
                Effect::Save(saved) => {
                    if let Some(receipt) = self.lobby.keep(saved) {
                        app.adopt(receipt);
                    }
                }
                Effect::CatchUp(assessments) => self.catch_up(&assessments, app),
                Effect::ResetLessons(reset) => self.reset_lessons(reset, app),
                Effect::Configure(settings) => self.configure(settings, app),
                Effect::Terminal(effect) => left.push(effect),
            }
        }
        app.close_stale_question();
        app.follow_wait();
        self.report(app);
        left
    }

    fn speak(&self, settings: &Settings) {
        text::speak(settings.language.unwrap_or_else(self.system_language));
    }

    fn configure(&mut self, settings: Settings, app: &mut App) {
        self.speak(&settings);
        let before = std::mem::replace(&mut app.context.settings, settings);
        self.lobby.or_tell(|store| store.save_settings(&app.context.settings, &before));
    }

    fn reset_lessons(&mut self, reset: Reset, app: &mut App) {
        match self.lobby.reset_lessons(reset) {
            Ok(()) => app.open(Screen::lessons_after(reset, self.lobby.or_tell(Store::course))),
            Err(trouble) => app.notify(notices::trouble(&trouble)),
        }
    }

    /// Tells the app how saving goes, and shows whatever the lobby has to say.
    fn report(&mut self, app: &mut App) {
        app.context.is_unsaved = self.lobby.is_in_trouble();
        let news = self.lobby.take_notices();
        if !news.is_empty() {
            app.notify(phrases::sentences(news.iter().map(notices::notice)));
        }
    }

    /// Play may have outdated the screen that comes back, which is then opened afresh.
    fn go_back(&mut self, app: &mut App) {
        app.go_back(|| self.menu());
        if let Some(place) = app.place_to_refresh() {
            self.go(place, app, App::replace);
        }
    }

    fn go_back_or(&mut self, place: Place, app: &mut App) {
        if app.has_screen_beneath() {
            self.go_back(app);
        } else {
            self.go(place, app, App::open);
        }
    }

    fn go(&mut self, place: Place, app: &mut App, put: fn(&mut App, Screen)) {
        app.context.is_regular = self.lobby.is_regular();
        match self.open(place, &app.context) {
            Ok(Some(screen)) => put(app, screen),
            Ok(None) => {}
            // Another window may have finished it since the menu looked.
            Err(NotOpened::NothingToResume) => app.open(self.menu()),
            Err(NotOpened::Trouble(trouble)) => self.lobby.fail(trouble),
            Err(other) => app.notify(notices::not_opened(&other)),
        }
    }

    fn menu(&mut self) -> Screen {
        let unfinished = match self.lobby.unfinished() {
            Ok(unfinished) => unfinished,
            Err(trouble) => {
                self.lobby.fail(trouble);
                None
            }
        };
        let is_newcomer = unfinished.is_none() && !self.lobby.has_history();
        Screen::menu(unfinished, self.lobby.or_tell(Store::daily_streak), is_newcomer)
    }

    fn stats(&mut self) -> Screen {
        let mut stats = self.lobby.or_tell(Store::stats);
        let batch = self.lobby.next_batch(&mut stats, Workload::Any);
        Screen::stats(stats, batch)
    }

    fn catch_up(&mut self, assessments: &[Assessment], app: &mut App) {
        self.lobby.keep_assessments(assessments);
        if let Screen::Stats(screen) = app.screen_mut() {
            screen.refill(|stats| self.lobby.next_batch(stats, Workload::Any));
        }
    }

    /// Returns `None` where there is nothing to show.
    fn open(&mut self, place: Place, context: &Context) -> Result<Option<Screen>, NotOpened> {
        let screen = match place {
            Place::Menu => Some(self.menu()),
            Place::Options => Some(Screen::options()),
            Place::EnterCode(pasted) => Some(Screen::challenge(&pasted)),
            Place::SetSecret(setup) => Some(Screen::set_secret(setup)),
            Place::Address(role, setup) => Some(Screen::address(role, setup)),
            Place::EnterClues => Some(Screen::clues(context)),
            Place::Lessons => Some(Screen::lessons(self.lobby.or_tell(Store::course))),
            Place::Calendar(date) => Some(Screen::calendar(self.lobby.calendar(date)?)),
            Place::Game(start) => {
                let opened =
                    self.lobby.open(start, context.settings.aids(Medium::Screen), context.now)?;
                Some(Screen::game(opened, context))
            }
            Place::Review(game) => self.review_or_play(*game, context)?,
            Place::DuelReview(duel, side) => Some(Screen::duel_review(duel, side)),
            Place::Stats => Some(self.stats()),
            Place::PastGames => Screen::past(self.lobby.or_tell(Store::past_games)),
            Place::PastDuel(number) => {
                let duel = self.lobby.or_tell(|store| store.duel(number));
                duel.map(|duel| Screen::duel_review(Box::new(duel), Side::Own))
            }
            Place::PastPuzzle(number) => {
                let attempt = Box::new(self.lobby.past_puzzle(number)?);
                self.open(Place::Game(Start::PuzzleAtHand(attempt)), context)?
            }
            Place::PastRound(number) => match self.lobby.or_tell(|store| store.round(number)) {
                Some(game) => self.review_or_play(game, context)?,
                None => None,
            },
        };
        Ok(screen)
    }

    /// A round that can't be reviewed yet is opened to play on.
    fn review_or_play(
        &mut self,
        game: Game,
        context: &Context,
    ) -> Result<Option<Screen>, NotOpened> {
        if let Some(review) = Screen::review(&game) {
            return Ok(Some(review));
        }
        self.open(Place::Game(Start::game(game)), context)
    }
}
