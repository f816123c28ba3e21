//! One file a screen. Each owns its state; its `update` may return the screen that follows.

pub mod help;
mod menu;
mod options;
mod result;
mod round;

use self::help::Topic;
use super::action::Action;
use super::canvas::Canvas;
use super::context::Context;
use crate::play::Game;

pub enum Screen {
    Menu(menu::Menu),
    Options(options::Options),
    Round(round::RoundScreen),
    Result(result::ResultScreen),
}

impl Screen {
    pub fn menu() -> Self {
        Self::Menu(menu::Menu::default())
    }

    /// The round, or its result if it is over.
    pub fn game(game: Game, context: &Context) -> Self {
        match game.round.secret() {
            Some(secret) => Self::Result(result::ResultScreen::new(game, secret, context)),
            None => Self::Round(round::RoundScreen::new(game, context)),
        }
    }

    pub fn update(&mut self, action: Action, context: &mut Context) -> Option<Self> {
        match self {
            Self::Menu(screen) => screen.update(action, context),
            Self::Options(screen) => screen.update(action, context),
            Self::Round(screen) => screen.update(action, context),
            Self::Result(screen) => screen.update(action, context),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, context: &Context) {
        match self {
            Self::Menu(screen) => screen.draw(canvas, context),
            Self::Options(screen) => screen.draw(canvas, context),
            Self::Round(screen) => screen.draw(canvas),
            Self::Result(screen) => screen.draw(canvas, context),
        }
    }

    pub fn help(&self) -> Topic {
        match self {
            Self::Menu(_) | Self::Options(_) => Topic::Menu,
            Self::Round(_) => Topic::Round,
            Self::Result(_) => Topic::Result,
        }
    }

    pub fn is_moving(&self, context: &Context) -> bool {
        matches!(self, Self::Result(screen) if screen.is_moving(context))
    }
}
