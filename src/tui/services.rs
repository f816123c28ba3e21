//! Carries out the effects that need no terminal.

use bulls_and_cows::Seed;

use super::app::App;
use super::context::{Context, Effect, TerminalEffect};
use super::screens::Screen;
use crate::play::{Game, Kind};
use crate::settings::{Language, Overrides, Settings};
use crate::store::{Store, Trouble};
use crate::text::{self, phrases};

pub struct Services {
    store: Store,
    fresh_seed: fn() -> Seed,
    system_language: fn() -> Language,
    /// The settings as they were when last saved or loaded.
    settled: Settings,
    was_at_menu: bool,
}

impl Services {
    /// With an app that has the stored settings.
    pub fn start(
        mut store: Store,
        overrides: Overrides,
        fresh_seed: fn() -> Seed,
        system_language: fn() -> Language,
    ) -> (Self, App) {
        let mut context = Context::default();
        context.settings = or_tell(store.settings(), &mut context);
        context.settings.apply(overrides);
        text::speak(context.settings.language.unwrap_or_else(system_language));
        look_around(&mut store, &mut context);
        let settled = context.settings.clone();
        (Self { store, fresh_seed, system_language, settled, was_at_menu: true }, App::new(context))
    }

    /// Works through what the app asked for, and returns the effects left for the terminal.
    pub fn settle(&mut self, app: &mut App) -> Vec<TerminalEffect> {
        let mut left = Vec::new();
        while let Some(effect) = app.context.effects.pop_front() {
            left.extend(self.carry_out(effect, app));
        }
        let is_at_menu = app.is_at_menu();
        let context = &mut app.context;
        if context.settings != self.settled {
            text::speak(context.settings.language.unwrap_or_else(self.system_language));
            or_tell(self.store.save_settings(&context.settings, &self.settled), context);
            self.settled = context.settings.clone();
        }
        if is_at_menu && !self.was_at_menu {
            look_around(&mut self.store, context);
        }
        self.was_at_menu = is_at_menu;
        left
    }

    fn carry_out(&mut self, effect: Effect, app: &mut App) -> Option<TerminalEffect> {
        let (store, context) = (&mut self.store, &mut app.context);
        match effect {
            Effect::NewRound(setup) => app.open_game(Game::new(setup.round((self.fresh_seed)()))),
            Effect::NewPuzzle(rules) => app.open(Screen::puzzle(rules, (self.fresh_seed)())),
            Effect::Save(game) => {
                if or_tell(store.save(&game).map(|()| true), context) {
                    context.trouble = None;
                }
                if matches!(game.kind, Kind::Daily { .. }) && game.round.secret().is_some() {
                    context.daily = or_tell(store.daily_streak(), context);
                }
            }
            Effect::Resume => {
                // Another window may have played on since the menu looked.
                context.unfinished = or_tell(store.unfinished(), context);
                let game = context.unfinished.take()?;
                app.open_game(game);
            }
            Effect::OpenDaily => {
                let today = store.clock.today();
                let attempt = or_tell(store.daily(today), context);
                app.open_game(attempt.unwrap_or_else(|| Game::daily(today, today)));
            }
            Effect::OpenStats => {
                let stats = or_tell(store.stats(), context);
                app.open(Screen::stats(stats));
            }
            Effect::OpenPastRounds => {
                let list = Screen::past(or_tell(store.past_rounds(), context))?;
                app.open_over(list);
            }
            Effect::OpenPastRound(number) => {
                let game = or_tell(store.round(number), context)?;
                app.open_past(game);
            }
            Effect::Terminal(effect) => return Some(effect),
        }
        None
    }
}

/// Reads what the menu shows of the saved rounds.
fn look_around(store: &mut Store, context: &mut Context) {
    context.unfinished = or_tell(store.unfinished(), context);
    context.daily = or_tell(store.daily_streak(), context);
}

/// The value, or else nothing, with the trouble put on show unless the player has seen it.
fn or_tell<T: Default>(result: Result<T, Trouble>, context: &mut Context) -> T {
    result.unwrap_or_else(|trouble| {
        let words = Some(phrases::unsaved(&trouble));
        if context.trouble != words {
            (context.trouble, context.trouble_since) = (words, context.now);
        }
        T::default()
    })
}
