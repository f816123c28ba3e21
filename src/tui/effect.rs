//! What a screen can ask for.

use super::action::Question;
use super::context::Context;
use super::overlay::{Leaflet, Overlay};
use crate::lobby::Start;
use crate::modes::Saved;
use crate::modes::round::Game;
use crate::settings::Settings;
use crate::setup::Setup;

pub enum Effect {
    /// In place of this screen.
    GoTo(Place),
    /// On top of this screen, which is kept for going back.
    GoOver(Place),
    GoBack,
    Show(Overlay),
    Save(Saved),
    Configure(Settings),
    Terminal(TerminalEffect),
}

/// A screen that is yet to be opened.
pub enum Place {
    Menu,
    Options,
    /// With what was pasted, if anything.
    EnterCode(String),
    EnterClues,
    SetSecret(Setup),
    Address(Role, Setup),
    Lessons,
    Game(Start),
    Review(Box<Game>),
    Stats,
    PastRounds,
    /// By its number: in review if it is over, and otherwise to play on.
    PastRound(i64),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Host,
    Guest,
}

#[derive(Debug, PartialEq)]
pub enum TerminalEffect {
    Quit,
    Suspend,
    Copy(String),
}

impl Effect {
    pub const QUIT: Self = Self::Terminal(TerminalEffect::Quit);

    pub fn start(start: Start) -> Self {
        Self::GoTo(Place::Game(start))
    }

    pub fn ask(question: Question) -> Self {
        Self::Show(Overlay::Question(question))
    }

    pub fn read(leaflet: Leaflet) -> Self {
        Self::Show(Overlay::leaflet(leaflet))
    }

    /// Goes back after the last `save`, but asks first if that is likely to fail.
    pub fn leaving(mut save: Vec<Self>, context: &Context) -> Vec<Self> {
        let is_at_risk = context.is_unsaved && !save.is_empty();
        save.push(if is_at_risk { Self::ask(Question::Leave) } else { Self::GoBack });
        save
    }

    pub fn saving(saved: Option<Saved>) -> Vec<Self> {
        Vec::from_iter(saved.map(Self::Save))
    }
}
