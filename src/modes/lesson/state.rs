//! The lessons, and how far the player is with each.

use strum::{IntoStaticStr, VariantArray};

use crate::setup::named::Named;

/// One idea of the course. They stand in the course's order, and progress is stored by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum Lesson {
    #[strum(serialize = "first-round")]
    FirstRound,
    #[strum(serialize = "scores")]
    Scores,
    #[strum(serialize = "nothing-right")]
    NothingRight,
    #[strum(serialize = "not-there")]
    NotThere,
    #[strum(serialize = "guess-what-fits")]
    GuessWhatFits,
    /// The core of the course ends here.
    #[strum(serialize = "own-round")]
    OwnRound,
    #[strum(serialize = "sharper-guesses")]
    SharperGuesses,
    #[strum(serialize = "what-is-left")]
    WhatIsLeft,
    #[strum(serialize = "exact")]
    Exact,
    #[strum(serialize = "misplaced")]
    Misplaced,
    #[strum(serialize = "outside")]
    Outside,
    #[strum(serialize = "add-rows")]
    AddRows,
    #[strum(serialize = "one-change")]
    OneChange,
    #[strum(serialize = "compare-exacts")]
    CompareExacts,
    #[strum(serialize = "suppose")]
    Suppose,
    #[strum(serialize = "repeats")]
    Repeats,
    #[strum(serialize = "long-codes")]
    LongCodes,
}

impl Lesson {
    pub const COUNT: usize = Self::VARIANTS.len();
    /// So many lessons, from the first on, teach all that a player needs to win.
    pub const CORE_COUNT: usize = Self::OwnRound as usize + 1;
    pub const MOST_TASKS: usize = 3;

    pub fn all() -> &'static [Self] {
        Self::ALL
    }

    pub fn number(self) -> usize {
        self as usize
    }

    pub fn next(self) -> Option<Self> {
        Self::all().get(self.number() + 1).copied()
    }

    pub fn is_core(self) -> bool {
        self.number() < Self::CORE_COUNT
    }

    /// How many tasks finish the lesson. One that is a whole round, or only read, counts as one.
    pub fn tasks(self) -> usize {
        match self {
            Self::FirstRound | Self::OwnRound | Self::SharperGuesses => 1,
            Self::NothingRight | Self::NotThere | Self::LongCodes => 2,
            _ => Self::MOST_TASKS,
        }
    }
}

/// Which lessons are to lose their progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reset {
    One(Lesson),
    All,
}

impl Reset {
    pub fn covers(self, lesson: Lesson) -> bool {
        self == Self::All || self == Self::One(lesson)
    }
}

/// The tasks solved in each lesson.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Course([usize; Lesson::COUNT]);

impl Course {
    pub fn solved(&self, lesson: Lesson) -> usize {
        self.0[lesson as usize]
    }

    /// Progress is never taken back.
    pub fn raise(&mut self, lesson: Lesson, solved: usize) {
        self.0[lesson as usize] = solved.clamp(self.solved(lesson), lesson.tasks());
    }

    pub fn is_done(&self, lesson: Lesson) -> bool {
        self.solved(lesson) == lesson.tasks()
    }

    pub fn lessons_done(&self) -> usize {
        Lesson::all().iter().filter(|lesson| self.is_done(**lesson)).count()
    }

    /// The lesson to take next. Whoever has begun another is past the first round.
    pub fn first_open(&self) -> Option<Lesson> {
        if *self == Self::default() {
            return Some(Lesson::FirstRound);
        }
        let mut later = Lesson::all().iter().copied().skip(1);
        later.find(|lesson| !self.is_done(*lesson))
    }
}
