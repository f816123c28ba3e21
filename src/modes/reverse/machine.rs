//! The moves of a player who scores the computer's guesses, and may have to correct a score.

use std::time::Duration;

use bulls_and_cows::{Clue, Code, Rules, Score, Solver};

use super::Standing;
use crate::coach::{Contradiction, Position, contradictions};
use crate::modes::{Finding, Job, Machine, Receipt, Refusal, Saved};

/// What a player can tell the computer.
#[derive(Clone, Copy, Debug)]
pub enum ReverseMove {
    /// Scores the newest guess.
    Score(Score),
    /// Corrects a row that has a score already.
    Fix(usize, Score),
    /// The player's code, which shows the rows that were scored wrongly.
    Tell(Code),
}

/// A game in which the computer guesses. It is never saved.
pub struct ReversePlay {
    position: Position,
    /// The codes left after each row, or `None` if they are not shown.
    left: Option<Vec<u64>>,
    /// This is `None` while the computer thinks.
    standing: Option<Standing>,
    told: Option<Code>,
}

impl ReversePlay {
    pub fn new(rules: Rules, shows_left: bool) -> Self {
        let left = if shows_left { Some(Vec::new()) } else { None };
        Self { position: Position::new(rules, Vec::new()), left, standing: None, told: None }
    }

    pub fn rules(&self) -> Rules {
        self.position.rules
    }

    pub fn clues(&self) -> &[Clue] {
        &self.position.clues
    }

    pub fn left(&self) -> Option<&[u64]> {
        self.left.as_deref()
    }

    pub fn standing(&self) -> Option<&Standing> {
        self.standing.as_ref()
    }

    pub fn told(&self) -> Option<Code> {
        self.told
    }

    /// The guess of a row. The row after the last holds the one that awaits its score.
    pub fn guess(&self, row: usize) -> Option<Code> {
        match self.standing {
            Some(Standing::Guessing(guess)) if row == self.clues().len() => Some(guess),
            _ => self.clues().get(row).map(Clue::guess),
        }
    }

    /// The rows that don't fit the code that was told.
    pub fn wrong_rows(&self) -> Vec<Contradiction> {
        let Some(told) = self.told else { return Vec::new() };
        contradictions(self.clues(), told).collect()
    }

    /// In a clash, the rows that can't all be right: the wrong ones, once the code is told.
    pub fn suspects(&self) -> Vec<usize> {
        let Some(Standing::Clash(rows)) = &self.standing else { return Vec::new() };
        if self.told.is_none() {
            return rows.clone();
        }
        self.wrong_rows().iter().map(|wrong| wrong.row).collect()
    }

    fn score_newest(&mut self, score: Score) -> Result<(), Refusal> {
        let rows = self.clues().len();
        match self.standing {
            Some(Standing::Guessing(_)) => self.score(rows, score),
            // A clash brings no new guess, so the score replaces the last one.
            Some(Standing::Clash(_)) => self.score(rows - 1, score),
            // A score counts only for a guess that the player has seen.
            Some(Standing::Solved { .. }) | None => Ok(()),
        }
    }

    fn fix(&mut self, row: usize, score: Score) -> Result<(), Refusal> {
        let rows = self.clues().len();
        if row >= rows {
            return Err(Refusal::NoSuchRow(rows));
        }
        self.score(row, score)
    }

    fn score(&mut self, row: usize, score: Score) -> Result<(), Refusal> {
        let guess = self.guess(row).ok_or(Refusal::NoSuchRow(self.clues().len()))?;
        let clue = Clue::new(guess, score);
        let is_possible =
            Solver::new(self.rules()).analyse(&[clue]).is_ok_and(|fitting| fitting.count() > 0);
        if !is_possible {
            return Err(Refusal::ImpossibleScore(clue));
        }
        match self.position.clues.get_mut(row) {
            Some(old) => *old = clue,
            None => self.position.clues.push(clue),
        }
        if let Some(left) = &mut self.left {
            left.truncate(row);
        }
        self.standing = None;
        Ok(())
    }
}

impl Machine for ReversePlay {
    type Move = ReverseMove;

    fn play(&mut self, chosen: ReverseMove, _: Duration) -> Result<Option<Saved>, Refusal> {
        match chosen {
            ReverseMove::Score(score) => self.score_newest(score)?,
            ReverseMove::Fix(row, score) => self.fix(row, score)?,
            ReverseMove::Tell(code) => self.told = Some(code),
        }
        Ok(None)
    }

    fn wanted_job(&self) -> Option<Job> {
        match self.standing {
            None => Some(Job::Standing(self.position.clone())),
            Some(_) => Job::codes_left(self.rules(), self.clues(), self.left()?),
        }
    }

    fn receive(&mut self, finding: Finding, _: Duration) -> Option<Saved> {
        match finding {
            Finding::Standing(standing) => self.standing = Some(standing),
            Finding::CodesLeft(left) => self.left = Some(left),
            _ => {}
        }
        None
    }

    fn adopt(&mut self, _: Receipt) {}
}
