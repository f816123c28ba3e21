//! The lessons, and how far the player is with each.

use strum::{IntoStaticStr, VariantArray};

use crate::setup::named::Named;

/// One idea of the course. They stand in the course's order, and progress is stored by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum Lesson {
    /// Lesson 0 is a whole round with the coach, and has no tasks.
    #[strum(serialize = "first-round")]
    FirstRound,
    #[strum(serialize = "scores")]
    Scores,
    #[strum(serialize = "nothing-right")]
    NothingRight,
    #[strum(serialize = "what-is-left")]
    WhatIsLeft,
    #[strum(serialize = "not-there")]
    NotThere,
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
    #[strum(serialize = "guess-what-fits")]
    GuessWhatFits,
    #[strum(serialize = "repeats")]
    Repeats,
}

impl Lesson {
    pub const COUNT: usize = Self::Repeats as usize + 1;
    /// How many tasks finish a lesson.
    pub const TASKS: usize = 3;

    pub fn all() -> &'static [Self] {
        Self::ALL
    }

    pub fn number(self) -> usize {
        self as usize
    }

    pub fn next(self) -> Option<Self> {
        Self::all().get(self.number() + 1).copied()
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
        self.0[lesson as usize] = solved.clamp(self.solved(lesson), Lesson::TASKS);
    }

    pub fn is_done(&self, lesson: Lesson) -> bool {
        self.solved(lesson) == Lesson::TASKS
    }

    pub fn lessons_done(&self) -> usize {
        Lesson::all().iter().filter(|lesson| self.is_done(**lesson)).count()
    }

    /// The lesson to take next. Whoever has begun another is past the first round.
    pub fn first_open(&self) -> Option<Lesson> {
        if *self == Self::default() {
            return Some(Lesson::FirstRound);
        }
        let mut with_tasks = Lesson::all().iter().copied().skip(1);
        with_tasks.find(|lesson| !self.is_done(*lesson))
    }
}
