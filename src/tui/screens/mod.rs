//! One file a screen. Each owns its state; its `update` may say where to go next.

mod challenge;
pub mod help;
mod menu;
mod options;
mod past;
mod puzzle;
mod result;
mod reverse;
mod review;
mod round;
mod stats;

use bulls_and_cows::{Rules, Seed};

use self::help::Topic;
use super::action::Action;
use super::canvas::Canvas;
use super::context::Context;
use super::jobs::{Answer, Job};
use crate::play::Game;
use crate::stats::{Stats, Summary};

pub enum Screen {
    Menu(menu::Menu),
    Options(options::Options),
    Round(round::RoundScreen),
    Result(result::ResultScreen),
    Review(review::ReviewScreen),
    Puzzle(puzzle::PuzzleScreen),
    Reverse(reverse::ReverseScreen),
    Challenge(challenge::ChallengeScreen),
    Stats(stats::StatsScreen),
    Past(past::PastScreen),
}

pub enum Go {
    /// In place of this screen.
    To(Screen),
    /// On top of this screen, which is kept for going back.
    Over(Screen),
    Back,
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

    /// Only for a round that is over and has a guess.
    pub fn review(game: &Game) -> Option<Self> {
        review::ReviewScreen::new(game).map(Self::Review)
    }

    pub fn stats(stats: Stats) -> Self {
        Self::Stats(stats::StatsScreen::new(stats))
    }

    pub fn past(rounds: Vec<Summary>) -> Option<Self> {
        past::PastScreen::new(rounds).map(Self::Past)
    }

    pub fn puzzle(rules: Rules, seed: Seed) -> Self {
        Self::Puzzle(puzzle::PuzzleScreen::new(rules, seed))
    }

    pub fn reverse(rules: Rules) -> Self {
        Self::Reverse(reverse::ReverseScreen::new(rules))
    }

    pub fn update(&mut self, action: Action, context: &mut Context) -> Option<Go> {
        match self {
            Self::Menu(screen) => screen.update(action, context),
            Self::Options(screen) => screen.update(action, context),
            Self::Round(screen) => screen.update(action, context),
            Self::Result(screen) => screen.update(action, context),
            Self::Review(screen) => screen.update(action, context),
            Self::Puzzle(screen) => screen.update(action, context),
            Self::Reverse(screen) => screen.update(action, context),
            Self::Challenge(screen) => screen.update(action, context),
            Self::Stats(screen) => screen.update(action, context),
            Self::Past(screen) => screen.update(action, context),
        }
    }

    pub fn wanted_job(&self, context: &Context) -> Option<Job> {
        match self {
            Self::Round(screen) => screen.wanted_job(context),
            Self::Result(screen) => screen.wanted_job(context),
            Self::Review(screen) => screen.wanted_job(),
            Self::Puzzle(screen) => screen.wanted_job(),
            Self::Reverse(screen) => screen.wanted_job(),
            _ => None,
        }
    }

    pub fn receive(&mut self, answer: Answer, context: &mut Context) {
        match self {
            Self::Round(screen) => screen.receive(answer, context),
            Self::Result(screen) => screen.receive(answer),
            Self::Review(screen) => screen.receive(answer),
            Self::Puzzle(screen) => screen.receive(answer, context),
            Self::Reverse(screen) => screen.receive(answer, context),
            _ => {}
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, context: &Context) {
        match self {
            Self::Menu(screen) => screen.draw(canvas, context),
            Self::Options(screen) => screen.draw(canvas, context),
            Self::Round(screen) => screen.draw(canvas, context),
            Self::Result(screen) => screen.draw(canvas, context),
            Self::Review(screen) => screen.draw(canvas),
            Self::Puzzle(screen) => screen.draw(canvas, context),
            Self::Reverse(screen) => screen.draw(canvas, context),
            Self::Challenge(screen) => screen.draw(canvas),
            Self::Stats(screen) => screen.draw(canvas),
            Self::Past(screen) => screen.draw(canvas),
        }
    }

    pub fn help(&self) -> Topic {
        match self {
            Self::Menu(_) | Self::Options(_) | Self::Challenge(_) => Topic::Menu,
            Self::Stats(_) | Self::Past(_) => Topic::Stats,
            Self::Round(_) => Topic::Round,
            Self::Result(_) => Topic::Result,
            Self::Review(_) => Topic::Review,
            Self::Puzzle(_) => Topic::Puzzle,
            Self::Reverse(_) => Topic::Reverse,
        }
    }

    pub fn is_moving(&self, context: &Context) -> bool {
        let finale = match self {
            Self::Result(screen) => Some(&screen.finale),
            Self::Puzzle(screen) => screen.finale(),
            Self::Reverse(screen) => screen.finale.as_ref(),
            _ => None,
        };
        finale.is_some_and(|finale| finale.is_moving(context))
    }
}
