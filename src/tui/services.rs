//! Carries out the effects that need no terminal.

use bulls_and_cows::Seed;

use super::app::App;
use super::context::{Effect, TerminalEffect};
use super::screens::Screen;
use crate::play::Game;

pub struct Services {
    pub fresh_seed: fn() -> Seed,
}

impl Services {
    /// Works through what the app asked for, and returns the effects left for the terminal.
    pub fn settle(&mut self, app: &mut App) -> Vec<TerminalEffect> {
        let mut left = Vec::new();
        while let Some(effect) = app.context.effects.pop_front() {
            match effect {
                Effect::NewRound(setup) => {
                    app.open_game(Game::new(setup.round((self.fresh_seed)())))
                }
                Effect::NewPuzzle(rules) => app.open(Screen::puzzle(rules, (self.fresh_seed)())),
                Effect::Terminal(effect) => left.push(effect),
            }
        }
        left
    }
}
