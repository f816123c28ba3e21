//! The computer guesses a code that the player has in mind.

use std::time::Duration;

use bulls_and_cows::{Clue, Code, Rules, Score, Solver};

use super::Standing;
use crate::coach::{Contradiction, Position, contradictions};
use crate::modes::{Finding, Job, Machine, Receipt, Refusal, Saved};

#[derive(Clone, Copy, Debug)]
pub enum ReverseMove {
    /// For the newest guess.
    Score(Score),
    /// For a row that has a score already.
    Fix(usize, Score),
    /// The player's code, which shows the rows that were scored wrongly.
    Tell(Code),
}

pub struct ReversePlay {
    position: Position,
    /// `None` if they are not shown.
    left: Option<Vec<u64>>,
    /// `None` while the computer thinks.
    standing: Option<Standing>,
    told: Option<Code>,
}

impl ReversePlay {
    pub fn new(rules: Rules, shows_left: bool) -> Self {
        let (position, left) = (Position::new(rules, Vec::new()), shows_left.then(Vec::new));
        Self { position, left, standing: None, told: None }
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
        self.told.into_iter().flat_map(|told| contradictions(self.clues(), told)).collect()
    }

    /// In a clash, the rows that can't all be right: the wrong ones, once the code is told.
    pub fn suspects(&self) -> Vec<usize> {
        match (&self.standing, self.told) {
            (Some(Standing::Clash(rows)), None) => rows.clone(),
            (Some(Standing::Clash(_)), _) => {
                self.wrong_rows().iter().map(|wrong| wrong.row).collect()
            }
            _ => Vec::new(),
        }
    }

    fn score(&mut self, row: usize, score: Score) -> Result<(), Refusal> {
        let guess = self.guess(row).ok_or(Refusal::NoSuchRow(self.clues().len()))?;
        let clue = Clue::new(guess, score);
        if !Solver::new(self.rules()).analyse(&[clue]).is_ok_and(|fitting| fitting.count() > 0) {
            return Err(Refusal::ImpossibleScore(clue));
        }
        match self.position.clues.get_mut(row) {
            Some(old) => *old = clue,
            None => self.position.clues.push(clue),
        }
        self.left.iter_mut().for_each(|left| left.truncate(row));
        self.standing = None;
        Ok(())
    }
}

impl Machine for ReversePlay {
    type Move = ReverseMove;

    fn play(&mut self, chosen: ReverseMove, _: Duration) -> Result<Option<Saved>, Refusal> {
        let rows = self.clues().len();
        match (chosen, &self.standing) {
            (ReverseMove::Tell(code), _) => self.told = Some(code),
            (ReverseMove::Score(score), Some(Standing::Guessing(_))) => self.score(rows, score)?,
            (ReverseMove::Score(score), Some(Standing::Clash(_))) => self.score(rows - 1, score)?,
            // A score counts only for a guess that the player has seen.
            (ReverseMove::Score(_), None | Some(Standing::Solved { .. })) => {}
            (ReverseMove::Fix(row, score), _) if row < rows => self.score(row, score)?,
            (ReverseMove::Fix(..), _) => return Err(Refusal::NoSuchRow(rows)),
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
