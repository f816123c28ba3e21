//! A puzzle as the player has it.

use std::time::Duration;

use bulls_and_cows::{Clue, Code, Rules};

use crate::coach::Notes;
use crate::reason::Level;

/// Where a puzzle's clues came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Level(Level),
    /// From a seed, at whatever level it falls.
    Random,
    /// Typed in by the player.
    Own,
    /// A lesson's task, which is never saved.
    Lesson,
}

impl Origin {
    pub const SAVED: [Self; 5] = [
        Self::Level(Level::Easy),
        Self::Level(Level::Medium),
        Self::Level(Level::Hard),
        Self::Random,
        Self::Own,
    ];

    /// The name that is stored, and that JSON gives.
    pub fn name(self) -> &'static str {
        match self {
            Self::Level(Level::Easy) => "easy",
            Self::Level(Level::Medium) => "medium",
            Self::Level(Level::Hard) => "hard",
            Self::Random => "random",
            Self::Own => "own",
            Self::Lesson => "lesson",
        }
    }
}

/// How a puzzle ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    pub answer: Code,
    pub is_solved: bool,
}

/// A puzzle's clues and the player's work on them, as they are saved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    /// A random number that tells it from every other, in every process.
    pub ticket: i64,
    pub origin: Origin,
    pub rules: Rules,
    pub clues: Vec<Clue>,
    pub ending: Option<Ending>,
    pub is_assisted: bool,
    /// Whether the player has seen its answer, in an earlier attempt.
    pub is_second_try: bool,
    pub notes: Notes,
    pub elapsed: Duration,
}

impl Attempt {
    pub fn new(origin: Origin, rules: Rules, clues: Vec<Clue>) -> Self {
        Self {
            ticket: rand::random(),
            origin,
            rules,
            clues,
            ending: None,
            is_assisted: false,
            is_second_try: false,
            notes: Notes::default(),
            elapsed: Duration::ZERO,
        }
    }

    /// Whether it was given up, or solved with hints.
    pub fn can_be_retried(&self) -> bool {
        self.ending.is_some_and(|ending| !ending.is_solved || self.is_assisted)
    }

    /// A new attempt at the same clues, with blank notes. It is saved apart from this one.
    pub fn second_try(&self) -> Self {
        Self { is_second_try: true, ..Self::new(self.origin, self.rules, self.clues.clone()) }
    }

    /// Takes in the work of another copy, unless this one is over.
    pub fn absorb(&mut self, other: &Self) {
        if self.ending.is_none() {
            self.ending = other.ending;
            self.notes.absorb(&other.notes);
            self.is_assisted |= other.is_assisted;
            self.elapsed = self.elapsed.max(other.elapsed);
        }
    }
}
