//! Whatever can be saved and taken up again.

use super::duel::Duel;
use super::lesson::Lesson;
use super::puzzle::Attempt;
use super::round::Game;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Saved {
    Round(Box<Game>),
    Puzzle(Box<Attempt>),
    Duel(Box<Duel>),
    /// With the tasks that are solved.
    Lesson(Lesson, usize),
}

impl Saved {
    /// Whether Continue could bring it back.
    pub fn is_unfinished(&self) -> bool {
        match self {
            Self::Round(game) => !game.is_over(),
            Self::Puzzle(attempt) => attempt.ending.is_none(),
            Self::Duel(duel) => duel.verdict().is_none(),
            Self::Lesson(..) => false,
        }
    }

    /// Whether the two are copies of one game.
    pub fn is_same(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Round(own), Self::Round(other)) => own.is_same(other),
            (Self::Puzzle(own), Self::Puzzle(other)) => own.ticket == other.ticket,
            (Self::Duel(own), Self::Duel(other)) => own.ticket == other.ticket,
            _ => self == other,
        }
    }
}
