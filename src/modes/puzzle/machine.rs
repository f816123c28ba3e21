//! Crack the code: the clues are given, and the player finds what fits them.

use std::time::Duration;

use bulls_and_cows::{Clue, Code, GuessError, Rules};

use super::{Attempt, Ending, NoPuzzle, Origin, Puzzle, Source, Walk, Wanted};
use crate::coach::{Ask, Contradiction, NoteEdit, Position, contradictions};
use crate::codes::right_digits;
use crate::modes::{Finding, Hinter, Job, Machine, Receipt, Refusal, Saved, Stopwatch};

#[derive(Clone, Copy, Debug)]
pub enum PuzzleMove {
    Answer(Code),
    Hint,
    Note(NoteEdit),
    GiveUp,
    Leave,
    /// Once it is over: shows this step of the solution or, with none, puts that away.
    Walk(Option<usize>),
}

pub struct PuzzlePlay {
    source: Source,
    /// None while it is being made.
    puzzle: Option<Result<Puzzle, NoPuzzle>>,
    attempt: Attempt,
    /// A puzzle that was only looked at is not saved.
    is_begun: bool,
    stopwatch: Stopwatch,
    pub hinter: Hinter,
    /// The clue that the last move broke, if that was a wrong answer.
    pub broken: Option<Contradiction>,
    is_walking: bool,
    walk: Option<Walk>,
}

impl PuzzlePlay {
    pub fn new(source: Source) -> Self {
        let attempt = match source {
            Source::Random(rules, _) => Attempt::new(Origin::Random, rules, Vec::new()),
            Source::Level(rules, level, _) => Attempt::new(Origin::Level(level), rules, Vec::new()),
            Source::Task(task, _) => Attempt::new(Origin::Lesson, task.rules(), Vec::new()),
            Source::Given(ref given) => Attempt::new(Origin::Own, given.rules, given.clues.clone()),
        };
        let (stopwatch, hinter) = (Stopwatch(Duration::ZERO), Hinter::Idle);
        Self {
            source,
            puzzle: None,
            attempt,
            is_begun: false,
            stopwatch,
            hinter,
            broken: None,
            is_walking: false,
            walk: None,
        }
    }

    pub fn resume(attempt: Attempt) -> Self {
        let source = Source::Given(Position::new(attempt.rules, attempt.clues.clone()));
        Self { is_begun: !attempt.elapsed.is_zero(), attempt, ..Self::new(source) }
    }

    pub fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    pub fn rules(&self) -> Rules {
        self.attempt.rules
    }

    pub fn clues(&self) -> &[Clue] {
        &self.attempt.clues
    }

    pub fn wanted(&self) -> Wanted {
        if let Source::Task(task, _) = self.source { task.wanted() } else { Wanted::Code }
    }

    /// `None` while it is being made.
    pub fn puzzle(&self) -> Option<Result<&Puzzle, &NoPuzzle>> {
        self.puzzle.as_ref().map(Result::as_ref)
    }

    pub fn walk(&self) -> Option<&Walk> {
        self.walk.as_ref().filter(|_| self.is_walking)
    }

    fn position(&self) -> Position {
        Position::new(self.rules(), self.clues().to_vec())
    }

    fn answer(&mut self, code: Code, known: Code) {
        let (is_whole, mut broken) =
            (self.wanted() == Wanted::Code, contradictions(&self.attempt.clues, code));
        self.broken = broken.find(|one| {
            is_whole || right_digits(one.would_score) != right_digits(one.clue.score())
        });
        drop(broken);
        let ending = Ending { answer: if is_whole { code } else { known }, is_solved: true };
        self.attempt.ending = self.broken.is_none().then_some(ending);
    }

    fn save(&mut self, now: Duration) -> Option<Saved> {
        self.attempt.elapsed += self.stopwatch.lap(now);
        let is_kept = self.is_begun && self.attempt.origin != Origin::Lesson;
        is_kept.then(|| Saved::Puzzle(Box::new(self.attempt.clone())))
    }
}

impl Machine for PuzzlePlay {
    type Move = PuzzleMove;

    fn play(&mut self, chosen: PuzzleMove, now: Duration) -> Result<Option<Saved>, Refusal> {
        let Some(Ok(Puzzle { answer, .. })) = self.puzzle else { return Ok(None) };
        self.broken = None;
        match (chosen, self.attempt.ending) {
            (PuzzleMove::Walk(step), Some(_)) => {
                self.is_walking = step.is_some();
                if let Some(walk) = &mut self.walk {
                    walk.at = step.unwrap_or(0).min(walk.explanation.steps.len().saturating_sub(1));
                }
                return Ok(None);
            }
            (PuzzleMove::Walk(_), None) | (PuzzleMove::Leave, Some(_)) => return Ok(None),
            (_, Some(_)) => return Err(Refusal::Guess(GuessError::RoundOver, self.rules())),
            (PuzzleMove::Leave, None) => return Ok(self.save(now)),
            (PuzzleMove::Hint, None) => {
                let is_learner = self.attempt.origin == Origin::Lesson;
                self.hinter = Hinter::Thinking(if is_learner { Ask::Slowly } else { Ask::Why });
                return Ok(None);
            }
            (PuzzleMove::Note(edit), None) => self.attempt.notes.edit(edit, self.attempt.rules),
            (PuzzleMove::Answer(code), None) => self.answer(code, answer),
            (PuzzleMove::GiveUp, None) => {
                self.attempt.ending = Some(Ending { answer, is_solved: false })
            }
        }
        if !matches!(chosen, PuzzleMove::Note(_)) {
            self.hinter = Hinter::Idle;
        }
        self.is_begun = true;
        Ok(self.save(now))
    }

    fn wanted_job(&self) -> Option<Job> {
        match self.puzzle {
            None => Some(Job::Puzzle(self.source.clone())),
            _ if self.is_walking && self.walk.is_none() => Some(Job::Solution(self.position())),
            _ => self.hinter.wanted_job(|| self.position(), &self.attempt.notes),
        }
    }

    fn receive(&mut self, finding: Finding, now: Duration) -> Option<Saved> {
        match finding {
            Finding::Puzzle(made) => {
                if let Ok(puzzle) = &made {
                    self.attempt.clues = puzzle.position.clues.clone();
                }
                (self.puzzle, self.stopwatch) = (Some(made), Stopwatch(now));
            }
            Finding::Solution(explanation) => {
                self.walk = Some(Walk::new(explanation, self.wanted()))
            }
            Finding::Hint(hint) => {
                hint.note(&mut self.attempt.notes, self.attempt.rules);
                (self.hinter, self.attempt.is_assisted, self.is_begun) =
                    (Hinter::Showing(hint), true, true);
                return self.save(now);
            }
            _ => {}
        }
        None
    }

    fn adopt(&mut self, receipt: Receipt) {
        if let Saved::Puzzle(stored) = receipt.saved {
            self.attempt = *stored;
        }
    }
}
