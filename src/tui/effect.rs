//! What a screen can ask for.

use jiff::civil::Date;

use super::action::Question;
use super::context::Context;
use super::overlay::{Overlay, TextPopup};
use crate::modes::Saved;
use crate::modes::duel::{Duel, Side};
use crate::modes::lesson::{Lesson, Reset};
use crate::modes::round::{Assessment, Game, ReviewPlay};
use crate::session::Start;
use crate::settings::Settings;
use crate::setup::Setup;

/// Something that a screen wants done, and cannot do itself.
pub enum Effect {
    /// Opens a screen in place of this one.
    GoTo(Route),
    /// Opens a screen on top of this one, which is kept for going back.
    GoOver(Route),
    GoBack,
    /// Goes back if this screen lies on top of another, and otherwise opens one in its place.
    GoBackOr(Route),
    Show(Overlay),
    Save(Saved),
    /// Keeps what the statistics have worked out, and gives them the next rounds to judge.
    CatchUp(Vec<Assessment>),
    /// Forgets progress, and shows the list of lessons as it then is.
    ResetLessons(Reset),
    Configure(Settings),
    Terminal(TerminalEffect),
}

/// A screen that is yet to be opened.
pub enum Route {
    Menu,
    Options,
    /// The input for a challenge code starts with this text, which may have been pasted.
    EnterCode(String),
    /// The same for the player's own clues.
    EnterClues(String),
    SetSecret(Setup),
    Address(Role, Setup),
    /// The list of lessons, after this one if it has just been finished.
    Lessons(Option<Lesson>),
    /// The calendar of dailies opens at this date, or else at today.
    Calendar(Option<Date>),
    Game(Start),
    Review(Box<ReviewPlay>),
    /// The review of a duel that is over opens on this side's board.
    DuelReview(Box<Duel>, Side),
    Stats,
    PastGames,
    PastRound(i64),
    PastDuel(i64),
    /// The puzzle with this number opens as it ended, with its solution a key away.
    PastPuzzle(i64),
}

impl Route {
    /// The review of a round that is over. One that is not goes on.
    pub fn review_of(game: Game) -> Self {
        match ReviewPlay::new(&game) {
            Some(play) => Self::Review(Box::new(play)),
            None => Self::Game(Start::game(game)),
        }
    }
}

/// Whether a player waits for the rival in a network duel, or goes to them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Host,
    Guest,
}

/// An effect that only the runtime can carry out, since it holds the terminal.
#[derive(Debug, PartialEq)]
pub enum TerminalEffect {
    Quit,
    Suspend,
    Copy(String),
    Ring,
}

impl Effect {
    pub const QUIT: Self = Self::Terminal(TerminalEffect::Quit);

    pub fn start(start: Start) -> Self {
        Self::GoTo(Route::Game(start))
    }

    pub fn ask(question: Question) -> Self {
        Self::Show(Overlay::Question(question))
    }

    pub fn read(popup: TextPopup) -> Self {
        Self::Show(Overlay::popup(popup))
    }

    /// Goes back after the last `save`, but asks first if that is likely to fail.
    pub fn leaving(save: Vec<Self>, context: &Context) -> Vec<Self> {
        let is_at_risk = context.is_unsaved && !save.is_empty();
        let mut effects = save;
        if is_at_risk {
            effects.push(Self::ask(Question::Leave));
        } else {
            effects.push(Self::GoBack);
        }
        effects
    }

    pub fn saving(saved: Option<Saved>) -> Vec<Self> {
        Vec::from_iter(saved.map(Self::Save))
    }
}
