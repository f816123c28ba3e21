//! Carries out the effects that need no terminal.

use super::app::App;
use super::context::Context;
use super::effect::{Effect, Route, TerminalEffect};
use super::screen::Screen;
use super::screens::*;
use crate::modes::duel::Side;
use crate::modes::lesson::Reset;
use crate::modes::round::{Assessment, FrontEnd};
use crate::session::{NotOpened, Opened, Session, Start};
use crate::settings::{Language, Overrides, Settings};
use crate::store::Store;
use crate::text::{self, notices, phrases};

/// What stands between the screens and the session: it opens screens and keeps what they save.
pub struct Services<'a> {
    pub session: &'a mut Session,
    pub system_language: fn() -> Language,
}

impl Services<'_> {
    /// Starts an app at `route`, with the stored settings and the overrides on top of them.
    pub fn launch(&mut self, route: Route, overrides: Overrides) -> Result<App, NotOpened> {
        let mut context =
            Context { settings: self.session.or_tell(Store::settings), ..Context::default() };
        context.settings.apply(overrides);
        context.is_regular = self.session.is_regular();
        self.speak(&context.settings);
        let screen = match self.open(route, &context)? {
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
                Effect::GoTo(route) => self.go(route, app, App::open),
                Effect::GoOver(route) => self.go(route, app, App::open_over),
                Effect::GoBack => self.go_back(app),
                Effect::GoBackOr(route) => self.go_back_or(route, app),
                Effect::Show(overlay) => app.show(overlay),
                Effect::Save(saved) => {
                    if let Some(receipt) = self.session.keep(saved) {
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
        self.session.or_tell(|store| store.save_settings(&app.context.settings, &before));
    }

    fn reset_lessons(&mut self, reset: Reset, app: &mut App) {
        match self.session.reset_lessons(reset) {
            Ok(()) => {
                app.open(Box::new(LessonsScreen::after(reset, self.session.or_tell(Store::course))))
            }
            Err(trouble) => app.notify(notices::trouble(&trouble)),
        }
    }

    /// Tells the app how saving goes, and shows whatever the session has to say.
    fn report(&mut self, app: &mut App) {
        app.context.is_unsaved = self.session.is_in_trouble();
        let news = self.session.take_notices();
        if !news.is_empty() {
            app.notify(phrases::sentences(news.iter().map(notices::notice)));
        }
    }

    /// Play may have outdated the screen that comes back, which is then opened afresh.
    fn go_back(&mut self, app: &mut App) {
        app.go_back(|| self.menu());
        if let Some(route) = app.route_to_refresh() {
            self.go(route, app, App::replace);
        }
    }

    fn go_back_or(&mut self, route: Route, app: &mut App) {
        if app.has_screen_beneath() {
            self.go_back(app);
        } else {
            self.go(route, app, App::open);
        }
    }

    fn go(&mut self, route: Route, app: &mut App, put: fn(&mut App, Box<dyn Screen>)) {
        app.context.is_regular = self.session.is_regular();
        match self.open(route, &app.context) {
            Ok(Some(screen)) => put(app, screen),
            Ok(None) => {}
            // Another window may have finished it since the menu looked.
            Err(NotOpened::NothingToResume(_)) => app.open(self.menu()),
            Err(NotOpened::Trouble(trouble)) => self.session.fail(trouble),
            Err(other) => app.notify(notices::not_opened(&other)),
        }
    }

    fn menu(&mut self) -> Box<dyn Screen> {
        let unfinished = match self.session.unfinished() {
            Ok(unfinished) => unfinished,
            Err(trouble) => {
                self.session.fail(trouble);
                None
            }
        };
        let daily = self.session.or_tell(Store::daily_streak);
        let averages = self.session.or_tell(Store::averages);
        Box::new(Menu::new(unfinished, daily, self.session.core_lesson(), averages))
    }

    fn catch_up(&mut self, assessments: &[Assessment], app: &mut App) {
        self.session.keep_assessments(assessments);
        if let Some(screen) = app.find::<StatsScreen>() {
            screen.refill(|stats| self.session.next_batch(stats));
        }
    }

    /// Returns `None` where there is nothing to show.
    fn open(
        &mut self,
        route: Route,
        context: &Context,
    ) -> Result<Option<Box<dyn Screen>>, NotOpened> {
        let session = &mut *self.session;
        let screen: Box<dyn Screen> = match route {
            Route::Menu => self.menu(),
            Route::Options => Box::new(Options::default()),
            Route::EnterCode(pasted) => Box::new(ChallengeScreen::new(&pasted)),
            Route::SetSecret(setup) => Box::new(SetSecretScreen::new(setup)),
            Route::Address(role, setup) => Box::new(AddressScreen::new(role, setup)),
            Route::EnterClues(pasted) => Box::new(CluesScreen::new(pasted, context)),
            Route::Lessons(finished) => {
                Box::new(LessonsScreen::new(session.or_tell(Store::course), finished))
            }
            Route::Calendar(date) => Box::new(CalendarScreen::new(session.calendar(date)?)),
            Route::Game(start) => {
                let aids = context.settings.aids(FrontEnd::Screen);
                game_screen(session.open(start, aids, context.now)?, context)
            }
            // A round without a guess has no review, and shows its result.
            Route::Review(play) if play.game.board.clues().is_empty() => {
                return self.open(Route::Game(Start::game(play.game)), context);
            }
            Route::Review(play) => Box::new(ReviewScreen::new(play)),
            Route::DuelReview(duel, side) => Box::new(DuelReviewScreen::new(duel, side)),
            Route::Stats => {
                let stats = session.or_tell(Store::stats);
                let batch = session.next_batch(&stats);
                Box::new(StatsScreen::new(stats, batch))
            }
            Route::PastGames => match PastScreen::new(session.or_tell(Store::past_games)) {
                Some(list) => Box::new(list),
                None => return Ok(None),
            },
            Route::PastDuel(number) => match session.or_tell(|store| store.duel(number)) {
                Some(duel) => Box::new(DuelReviewScreen::new(Box::new(duel), Side::Own)),
                None => return Ok(None),
            },
            Route::PastPuzzle(number) => {
                let attempt = Box::new(session.past_puzzle(number)?);
                return self.open(Route::Game(Start::PuzzleAtHand(attempt)), context);
            }
            Route::PastRound(number) => match session.or_tell(|store| store.round(number)) {
                Some(game) => return self.open(Route::review_of(game), context),
                None => return Ok(None),
            },
        };
        Ok(Some(screen))
    }
}

fn game_screen(opened: Opened, context: &Context) -> Box<dyn Screen> {
    match opened {
        Opened::Round(play) => Box::new(RoundScreen::new(play, context)),
        Opened::Puzzle(play) => Box::new(PuzzleScreen::new(play)),
        Opened::Lesson(play) => Box::new(LessonScreen::new(play)),
        Opened::Mistakes(play) => Box::new(MistakesScreen::new(play)),
        Opened::Duel(play) => Box::new(DuelScreen::new(play)),
        Opened::Helper(editor) => Box::new(HelperScreen::new(*editor)),
    }
}
