//! What every screen can see, and what it can ask for.

use std::collections::VecDeque;
use std::time::Duration;

use bulls_and_cows::Rules;

use super::action::Question;
use super::overlay::Overlay;
use crate::play::{Game, Setup};
use crate::settings::Settings;
use crate::stats::DailyStreak;

/// Something that `update` can't do itself, because it touches the world.
#[derive(Debug, PartialEq)]
pub enum Effect {
    NewRound(Setup),
    NewPuzzle(Rules),
    Save(Box<Game>),
    Resume,
    OpenDaily,
    OpenStats,
    OpenPastRounds,
    /// By its number.
    OpenPastRound(i64),
    Terminal(TerminalEffect),
}

#[derive(Debug, PartialEq)]
pub enum TerminalEffect {
    Quit,
    Suspend,
    Copy(String),
}

#[derive(Default)]
pub struct Context {
    pub settings: Settings,
    /// Whether `NO_COLOR` is set.
    pub bans_colour: bool,
    /// Time since launch, as of the latest event.
    pub now: Duration,
    /// What is shown over the screen, and takes its keys.
    pub overlay: Option<Overlay>,
    /// How far the screen could scroll when it was last drawn.
    pub scroll_limit: usize,
    pub effects: VecDeque<Effect>,
    /// The round that Continue would bring back.
    pub unfinished: Option<Game>,
    pub daily: DailyStreak,
    /// Why the last use of the saved data failed.
    pub trouble: Option<String>,
    pub trouble_since: Duration,
}

impl Context {
    pub fn request(&mut self, effect: Effect) {
        self.effects.push_back(effect);
    }

    pub fn ask(&mut self, question: Question) {
        self.overlay = Some(Overlay::Question(question));
    }

    pub fn quit(&mut self) {
        self.request(Effect::Terminal(TerminalEffect::Quit));
    }
}
