//! A lesson: one idea on a small board, and then tasks that need it.

use std::time::Duration;

use bulls_and_cows::{Code, Score, Seed};

use super::{Course, Lesson, Task};
use crate::modes::puzzle::{PuzzleMove, PuzzlePlay, Source};
use crate::modes::{Finding, Job, Machine, Receipt, Refusal, Saved};

#[derive(Clone, Copy, Debug)]
pub enum LessonMove {
    /// From the idea, or from a task that is over.
    Next,
    Score(Score),
    Puzzle(PuzzleMove),
}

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
            solved: course.solved(lesson) % Lesson::TASKS,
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
        self.solved + usize::from(self.outcome() != Some(true))
    }

    fn next_stage(&mut self) -> LessonStage {
        self.seed = Seed::new(self.seed.value().wrapping_add(1));
        let task = Task { lesson: self.lesson, index: self.solved };
        match self.lesson {
            _ if self.solved == Lesson::TASKS => LessonStage::Done,
            Lesson::Scores => {
                let (secret, guess) = task.scoring(self.seed);
                LessonStage::Scoring { secret, guess, given: None }
            }
            _ => LessonStage::Solving(Box::new(PuzzlePlay::new(Source::Task(task, self.seed)))),
        }
    }
}

impl Machine for LessonPlay {
    type Move = LessonMove;

    fn play(&mut self, chosen: LessonMove, now: Duration) -> Result<Option<Saved>, Refusal> {
        let was_over = self.outcome().is_some();
        match (chosen, &mut self.stage) {
            (LessonMove::Next, stage) if was_over || matches!(stage, LessonStage::Idea) => {
                self.stage = self.next_stage();
            }
            (LessonMove::Score(score), LessonStage::Scoring { given: given @ None, .. }) => {
                *given = Some(score)
            }
            (LessonMove::Puzzle(chosen), LessonStage::Solving(play)) => {
                drop(play.play(chosen, now)?)
            }
            _ => {}
        }
        let is_newly_solved = !was_over && self.outcome() == Some(true);
        self.solved += usize::from(is_newly_solved);
        Ok(is_newly_solved.then_some(Saved::Lesson(self.lesson, self.solved)))
    }

    fn wanted_job(&self) -> Option<Job> {
        if let LessonStage::Solving(play) = &self.stage { play.wanted_job() } else { None }
    }

    fn receive(&mut self, finding: Finding, now: Duration) -> Option<Saved> {
        if let LessonStage::Solving(play) = &mut self.stage {
            play.receive(finding, now)
        } else {
            None
        }
    }

    fn adopt(&mut self, _: Receipt) {}
}
