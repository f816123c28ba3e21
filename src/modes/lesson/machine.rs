//! A lesson: one idea on a small board, and then tasks that need it.

use std::time::Duration;

use bulls_and_cows::{Code, Score, Seed};

use super::{Course, Lesson, Task};
use crate::modes::puzzle::{PuzzleMove, PuzzlePlay, Source};
use crate::modes::{Finding, Job, Machine, Refusal, Saved};

/// What a player can do in a lesson.
#[derive(Clone, Copy, Debug)]
pub enum LessonMove {
    /// Goes on from the idea, or from a task that is over.
    Next,
    Score(Score),
    Puzzle(PuzzleMove),
}

/// What a lesson has on show.
pub enum LessonStage {
    Idea,
    /// A guess to score, and the player's answer once there is one.
    Scoring {
        secret: Code,
        guess: Code,
        given: Option<Score>,
    },
    Solving(Box<PuzzlePlay>),
    Done,
}

/// A lesson being taken.
pub struct LessonPlay {
    pub lesson: Lesson,
    pub stage: LessonStage,
    /// The tasks that are solved. One that is missed is followed by another like it.
    pub solved: usize,
    seed: Seed,
}

impl LessonPlay {
    /// A lesson that is finished begins again.
    pub fn new(lesson: Lesson, course: Course, seed: Seed) -> Self {
        Self {
            lesson,
            stage: LessonStage::Idea,
            solved: course.solved(lesson) % lesson.tasks(),
            seed,
        }
    }

    /// Whether the task in hand was solved, once it is over.
    pub fn outcome(&self) -> Option<bool> {
        match &self.stage {
            LessonStage::Scoring { secret, guess, given } => {
                given.map(|given| given == secret.score(guess))
            }
            LessonStage::Solving(play) => play.attempt().ending.map(|ending| ending.is_solved),
            LessonStage::Idea | LessonStage::Done => None,
        }
    }

    /// The number of the task in hand, from 1.
    pub fn task_number(&self) -> usize {
        let is_counted = self.outcome() == Some(true);
        if is_counted { self.solved } else { self.solved + 1 }
    }

    /// A task can't be skipped: it has to be answered or given up.
    fn go_on(&mut self) {
        // To read this lesson is its one task.
        if self.lesson == Lesson::SharperGuesses {
            self.solved = 1;
        }
        if matches!(self.stage, LessonStage::Idea) || self.outcome().is_some() {
            self.seed = Seed::new(self.seed.value().wrapping_add(1));
            self.stage = self.next_stage();
        }
    }

    fn next_stage(&self) -> LessonStage {
        if self.solved == self.lesson.tasks() {
            return LessonStage::Done;
        }
        let task = Task { lesson: self.lesson, index: self.solved };
        if self.lesson == Lesson::Scores {
            let (secret, guess) = task.scoring(self.seed);
            return LessonStage::Scoring { secret, guess, given: None };
        }
        LessonStage::Solving(Box::new(PuzzlePlay::new(Source::Task(task, self.seed))))
    }

    /// Only the first answer counts.
    fn give_score(&mut self, score: Score) {
        if let LessonStage::Scoring { given, .. } = &mut self.stage
            && given.is_none()
        {
            *given = Some(score);
        }
    }

    fn play_puzzle(&mut self, chosen: PuzzleMove, now: Duration) -> Result<(), Refusal> {
        if let LessonStage::Solving(play) = &mut self.stage {
            play.play(chosen, now)?;
        }
        Ok(())
    }
}

impl Machine for LessonPlay {
    type Move = LessonMove;

    fn play(&mut self, chosen: LessonMove, now: Duration) -> Result<Option<Saved>, Refusal> {
        let was_over = self.outcome().is_some();
        let solved_before = self.solved;
        match chosen {
            LessonMove::Next => self.go_on(),
            LessonMove::Score(score) => self.give_score(score),
            LessonMove::Puzzle(chosen) => self.play_puzzle(chosen, now)?,
        }
        if !was_over && self.outcome() == Some(true) {
            self.solved += 1;
        }
        if self.solved == solved_before {
            return Ok(None);
        }
        Ok(Some(Saved::Lesson(self.lesson, self.solved)))
    }

    fn wanted_job(&self) -> Option<Job> {
        let LessonStage::Solving(play) = &self.stage else { return None };
        play.wanted_job()
    }

    fn receive(&mut self, finding: Finding, now: Duration) -> Option<Saved> {
        let LessonStage::Solving(play) = &mut self.stage else { return None };
        play.receive(finding, now)
    }
}
