//! Whatever can be saved and taken up again.

use bulls_and_cows::Status;

use super::duel::Duel;
use super::lesson::Lesson;
use super::puzzle::Attempt;
use super::round::Game;
use super::rows::HelperGame;

/// A game, or progress in a lesson, as it goes to the file and comes back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Saved {
    Round(Box<Game>),
    Puzzle(Box<Attempt>),
    Duel(Box<Duel>),
    Helper(Box<HelperGame>),
    /// A lesson, and how many of its tasks are solved.
    Lesson(Lesson, usize),
}

impl Saved {
    /// A copy of the round, if it is worth keeping.
    pub(super) fn of_round(game: &Game) -> Option<Self> {
        if let Some(lesson) = game.lesson()
            && game.board.status() == Status::Won
        {
            return Some(Self::Lesson(lesson, lesson.tasks()));
        }
        if !game.is_worth_keeping() {
            return None;
        }
        Some(Self::Round(Box::new(game.clone())))
    }

    /// Whether Continue could bring it back.
    pub fn is_unfinished(&self) -> bool {
        match self {
            Self::Round(game) => !game.is_over(),
            Self::Puzzle(attempt) => attempt.ending.is_none(),
            Self::Duel(duel) => duel.verdict().is_none(),
            Self::Helper(game) => game.is_unfinished(),
            Self::Lesson(..) => false,
        }
    }

    /// Whether it is to be stored, if it is not yet. Of what does not count, only a second try is.
    pub fn earns_a_row(&self) -> bool {
        match self {
            Self::Round(game) => game.is_worth_keeping() && !game.is_secret_seen,
            Self::Duel(duel) => duel.is_worth_keeping() && !duel.is_secret_seen,
            _ => true,
        }
    }

    /// Takes in the moves of another copy of this game.
    pub fn absorb(&mut self, other: &Self) {
        match (self, other) {
            (Self::Round(own), Self::Round(other)) => own.absorb(other),
            (Self::Puzzle(own), Self::Puzzle(other)) => own.absorb(other),
            (Self::Duel(own), Self::Duel(other)) => own.absorb(other),
            _ => {}
        }
    }

    /// Whether the two are copies of one game.
    pub fn is_same(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Round(own), Self::Round(other)) => own.is_same(other),
            (Self::Puzzle(own), Self::Puzzle(other)) => own.ticket == other.ticket,
            (Self::Duel(own), Self::Duel(other)) => own.ticket == other.ticket,
            (Self::Helper(own), Self::Helper(other)) => own.ticket == other.ticket,
            _ => self == other,
        }
    }
}
