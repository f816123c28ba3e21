//! The moves of practice on past mistakes. Nothing here is ever saved.

use std::time::Duration;

use bulls_and_cows::{Clue, Code, Seed};

use super::PastMistake;
use crate::coach::{NoteEdit, Notes, Position};
use crate::modes::review::{ReviewStep, Reviewed, Turn};
use crate::modes::round::Game;
use crate::modes::{Finding, Job, Machine, Refusal, Saved, check_guess};

/// What a player can do with a past mistake.
#[derive(Clone, Copy, Debug)]
pub enum MistakeMove {
    Guess(Code),
    Note(NoteEdit),
    /// Takes the guess back, to try another in the same position.
    Retry,
    Next,
}

enum MistakeStage {
    /// These rounds are being searched for mistakes.
    Searching(Vec<Game>, Seed),
    Asking,
    Judging(Clue),
    Judged(Box<Turn>),
}

/// The player's costliest recent positions, taken one after another.
pub struct MistakePlay {
    stage: MistakeStage,
    mistakes: Vec<PastMistake>,
    at: usize,
    has_bookkeeping: bool,
}

impl MistakePlay {
    pub fn new(rounds: Vec<Game>, seed: Seed, has_bookkeeping: bool) -> Self {
        Self {
            stage: MistakeStage::Searching(rounds, seed),
            mistakes: Vec::new(),
            at: 0,
            has_bookkeeping,
        }
    }

    pub fn is_searching(&self) -> bool {
        matches!(self.stage, MistakeStage::Searching(..))
    }

    /// `None` until the mistakes are found, and after the last one.
    pub fn in_hand(&self) -> Option<&PastMistake> {
        self.mistakes.get(self.at)
    }

    /// The index of the mistake in hand.
    pub fn at(&self) -> usize {
        self.at
    }

    pub fn count(&self) -> usize {
        self.mistakes.len()
    }

    pub fn notes(&self) -> Notes {
        let Some(PastMistake { game, .. }) = self.in_hand() else { return Notes::default() };
        game.notes.shown(&game.board, self.has_bookkeeping)
    }

    /// The player's new guess, once it is judged.
    pub fn turn(&self) -> Option<&Turn> {
        let MistakeStage::Judged(turn) = &self.stage else { return None };
        Some(turn)
    }
}

impl Machine for MistakePlay {
    type Move = MistakeMove;

    fn play(&mut self, chosen: MistakeMove, _: Duration) -> Result<Option<Saved>, Refusal> {
        let Some(PastMistake { game, .. }) = self.mistakes.get_mut(self.at) else {
            return Ok(None);
        };
        match chosen {
            MistakeMove::Guess(guess) => {
                check_guess(&game.board, guess)?;
                self.stage = MistakeStage::Judging(game.scored(guess));
            }
            MistakeMove::Note(edit) => game.notes.edit(edit, game.board.rules()),
            MistakeMove::Retry => self.stage = MistakeStage::Asking,
            MistakeMove::Next => {
                self.at += 1;
                self.stage = MistakeStage::Asking;
            }
        }
        Ok(None)
    }

    fn wanted_job(&self) -> Option<Job> {
        match &self.stage {
            MistakeStage::Searching(rounds, seed) => Some(Job::Mistakes(rounds.clone(), *seed)),
            MistakeStage::Judging(clue) => {
                let position = Position::of(&self.in_hand()?.game.board);
                Some(Job::Review(ReviewStep::Judge(position, None, *clue)))
            }
            MistakeStage::Asking | MistakeStage::Judged(_) => None,
        }
    }

    fn receive(&mut self, finding: Finding, _: Duration) -> Option<Saved> {
        match finding {
            Finding::Mistakes(mistakes) => {
                self.mistakes = mistakes;
                self.stage = MistakeStage::Asking;
            }
            Finding::Review(Reviewed::Turn(turn)) => self.stage = MistakeStage::Judged(turn),
            _ => {}
        }
        None
    }
}
