//! What every screen can see, and what it can ask for.

use std::collections::VecDeque;
use std::time::Duration;

use bulls_and_cows::Rules;

use super::action::Question;
use super::overlay::Overlay;
use crate::play::Setup;
use crate::settings::Settings;

/// Something that `update` can't do itself, because it touches the world.
#[derive(Debug, PartialEq)]
pub enum Effect {
    NewRound(Setup),
    NewPuzzle(Rules),
    Terminal(TerminalEffect),
}

#[derive(Debug, PartialEq)]
pub enum TerminalEffect {
    Quit,
    Suspend,
}

#[derive(Default)]
pub struct Context {
    pub settings: Settings,
    /// Time since launch, as of the latest event.
    pub now: Duration,
    /// What is shown over the screen, and takes its keys.
    pub overlay: Option<Overlay>,
    pub effects: VecDeque<Effect>,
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
