//! Crack the code: the clues are given, and one code fits.

use std::time::Duration;

use bulls_and_cows::{Clue, Code, Rules, Seed};

use super::{Finding, Hinter, Job, Machine, Receipt, Refusal, Stopwatch};
use crate::coach::{Ask, Contradiction, Puzzle, first_contradiction};
use crate::play::{NoteEdit, Notes, Saved};

#[derive(Clone, Copy, Debug)]
pub enum Move {
    Answer(Code),
    Hint,
    Note(NoteEdit),
    GiveUp,
}

/// How a puzzle ended.
#[derive(Clone, Copy, Debug)]
pub struct Ending {
    pub answer: Code,
    pub is_solved: bool,
    pub time: Duration,
}

pub struct PuzzlePlay {
    pub rules: Rules,
    seed: Seed,
    /// None while it is being made.
    puzzle: Option<Puzzle>,
    stopwatch: Stopwatch,
    pub notes: Notes,
    pub hinter: Hinter,
    pub is_assisted: bool,
    /// The clue that the last move broke, if that was a wrong answer.
    pub broken: Option<Contradiction>,
    pub ending: Option<Ending>,
}

impl PuzzlePlay {
    pub fn new(rules: Rules, seed: Seed) -> Self {
        let (stopwatch, notes, hinter) =
            (Stopwatch(Duration::ZERO), Notes::default(), Hinter::Idle);
        Self {
            rules,
            seed,
            puzzle: None,
            stopwatch,
            notes,
            hinter,
            is_assisted: false,
            broken: None,
            ending: None,
        }
    }

    pub fn clues(&self) -> &[Clue] {
        self.puzzle.as_ref().map_or(&[], |puzzle| &puzzle.position.clues)
    }

    pub fn is_ready(&self) -> bool {
        self.puzzle.is_some()
    }
}

impl Machine for PuzzlePlay {
    type Move = Move;

    fn play(&mut self, chosen: Move, now: Duration) -> Result<Option<Saved>, Refusal> {
        self.broken = None;
        match chosen {
            Move::Hint => self.hinter = Hinter::Thinking(Ask::Why),
            Move::Note(edit) => self.notes.edit(edit, self.rules),
            Move::Answer(code) => self.broken = first_contradiction(self.clues(), code),
            Move::GiveUp => {}
        }
        if let (Move::Answer(_) | Move::GiveUp, None, Some(puzzle)) =
            (chosen, self.broken, &self.puzzle)
        {
            let (is_solved, time) = (matches!(chosen, Move::Answer(_)), self.stopwatch.lap(now));
            self.ending = self.ending.or(Some(Ending { answer: puzzle.answer, is_solved, time }));
            self.hinter = Hinter::Idle;
        }
        Ok(None)
    }

    fn wanted_job(&self) -> Option<Job> {
        match &self.puzzle {
            None => Some(Job::Puzzle(self.rules, self.seed)),
            Some(puzzle) => self.hinter.wanted_job(|| puzzle.position.clone(), &self.notes),
        }
    }

    fn receive(&mut self, finding: Finding, now: Duration) -> Option<Saved> {
        match finding {
            Finding::Puzzle(puzzle) => {
                (self.puzzle, self.stopwatch) = (Some(puzzle), Stopwatch(now))
            }
            Finding::Hint(hint) => {
                hint.note(&mut self.notes, self.rules);
                (self.hinter, self.is_assisted) = (Hinter::Showing(hint), true);
            }
            _ => {}
        }
        None
    }

    fn adopt(&mut self, _: Receipt) {}
}
