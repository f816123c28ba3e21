//! A round, judged turn by turn.

use bulls_and_cows::{Board, Cancel, Clue, Code, SolveError, Status};

use super::{Circumstances, RoundVerdict, Takeaway, Turn};
use crate::coach::{Position, RivalBoard};

/// The judgement of a round. It is filled in step by step, from the first guess on, and can be
/// read while it grows.
#[derive(Clone, Debug)]
pub struct Review {
    board: Board,
    secret: Code,
    rival_board: Option<RivalBoard>,
    circumstances: Circumstances,
    pub turns: Vec<Turn>,
    solver_clues: Vec<Clue>,
    verdict: Option<RoundVerdict>,
}

/// One piece of the slow work of a review.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReviewStep {
    /// Judges the guess that was made in this position and, in a duel, this state of the other board.
    Judge(Position, Option<RivalBoard>, Clue),
    /// Makes the next guess of the solver's own game for this secret.
    Solve(Position, Code),
}

/// What a [`ReviewStep`] found.
#[derive(Clone, Debug)]
pub enum Reviewed {
    Turn(Box<Turn>),
    SolverClue(Clue),
}

/// When only one code was left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Certainty {
    FromTheStart,
    AfterRow(usize),
    /// This many codes were still possible when the round ended.
    Never(u64),
}

impl Review {
    pub fn new(
        board: Board,
        secret: Code,
        rival_board: Option<RivalBoard>,
        circumstances: Circumstances,
    ) -> Self {
        Self {
            board,
            secret,
            rival_board,
            circumstances,
            turns: Vec::new(),
            solver_clues: Vec::new(),
            verdict: None,
        }
    }

    /// Follows the round as it goes on. What was found for the rows that still stand is kept.
    pub fn follow(&mut self, board: &Board, circumstances: Circumstances) {
        let rows = self.turns.iter().zip(board.clues());
        let standing = rows.take_while(|(turn, clue)| turn.clue == **clue).count();
        self.turns.truncate(standing);
        self.board = board.clone();
        self.circumstances = circumstances;
        self.reach_verdict();
    }

    /// The guesses go first, since the verdict waits for them.
    pub fn next_step(&self) -> Option<ReviewStep> {
        self.next_to_judge().or_else(|| self.next_to_solve())
    }

    fn next_to_judge(&self) -> Option<ReviewStep> {
        let row = self.turns.len();
        let clue = self.board.clues().get(row)?;
        // Clues past certainty add nothing but work.
        let known = self.turns.iter().take_while(|turn| turn.before > 1).count();
        let position = Position::after(&self.board, known).later_by(row - known);
        let rival_board = self.rival_board.as_ref().map(|rival_board| rival_board.before(row));
        Some(ReviewStep::Judge(position, rival_board, *clue))
    }

    /// A round that was only looked at causes no work.
    fn next_to_solve(&self) -> Option<ReviewStep> {
        let is_untouched = self.board.clues().is_empty() && self.board.status() == Status::Playing;
        if is_untouched || self.solver_game().is_some() {
            return None;
        }
        Some(ReviewStep::Solve(self.solver_position(), self.secret))
    }

    fn solver_position(&self) -> Position {
        let position = Position::new(self.board.rules(), self.solver_clues.clone());
        position.under(self.board.limit(), self.board.is_hard())
    }

    /// The solver's own game for this secret, under the round's limit and hard mode, once it is over.
    pub fn solver_game(&self) -> Option<&[Clue]> {
        let is_won = self.solver_clues.last().is_some_and(Clue::is_win);
        if is_won || self.solver_position().guesses_left == Some(0) {
            return Some(&self.solver_clues);
        }
        None
    }

    pub fn record(&mut self, reviewed: Reviewed) {
        match reviewed {
            Reviewed::Turn(turn) => {
                self.turns.push(*turn);
                self.reach_verdict();
            }
            Reviewed::SolverClue(clue) => self.solver_clues.push(clue),
        }
    }

    /// Judges every guess at once. The solver's own game changes no figure, so it is left out.
    pub fn judge_guesses(&mut self, cancel: &Cancel) -> Result<(), SolveError> {
        while let Some(step) = self.next_to_judge() {
            self.record(step.run(cancel)?);
        }
        Ok(())
    }

    pub fn has_guesses_to_judge(&self) -> bool {
        self.turns.len() < self.board.clues().len()
    }

    fn reach_verdict(&mut self) {
        self.verdict = None;
        if self.board.status() != Status::Playing && !self.has_guesses_to_judge() {
            self.verdict = RoundVerdict::of(&self.turns, self.circumstances);
        }
    }

    /// There is one once the round is over and every guess is judged, if it has a guess.
    pub fn verdict(&self) -> Option<&RoundVerdict> {
        self.verdict.as_ref()
    }

    pub fn grade(&self) -> Option<u8> {
        self.verdict()?.grade
    }

    pub fn takeaway(&self) -> Option<Takeaway> {
        self.verdict()?.takeaway()
    }

    pub fn is_mistake(&self, row: usize) -> bool {
        self.verdict().is_some_and(|verdict| verdict.mistakes.binary_search(&row).is_ok())
    }

    /// The row that the advice is about, or else the first of those that cost most.
    pub fn main_row(&self) -> Option<usize> {
        if let Some(takeaway) = self.verdict()?.takeaway() {
            return Some(takeaway.row);
        }
        let lost = |row: &usize| self.turns[*row].loss_and_luck.lost;
        (0..self.turns.len()).rev().max_by(|one, other| lost(one).total_cmp(&lost(other)))
    }

    /// When the secret became certain, going by the turns judged so far.
    pub fn certainty(&self) -> Certainty {
        let codes = self.board.rules().count();
        if codes == 1 {
            return Certainty::FromTheStart;
        }
        let mut left = codes;
        for (row, turn) in self.turns.iter().enumerate() {
            if turn.clue.is_win() {
                break;
            }
            if turn.after == 1 {
                return Certainty::AfterRow(row);
            }
            left = turn.after;
        }
        Certainty::Never(left)
    }

    /// The share of a chart's full width for this many codes. Each halving takes off as much.
    pub fn bar(&self, codes: u64) -> f64 {
        (2.0 * codes as f64).log2() / (2.0 * self.board.rules().count() as f64).log2()
    }
}

impl ReviewStep {
    pub fn run(&self, cancel: &Cancel) -> Result<Reviewed, SolveError> {
        match self {
            Self::Judge(position, rival_board, clue) => {
                let position = match rival_board {
                    Some(rival_board) => &rival_board.limit(position, cancel)?,
                    None => position,
                };
                Ok(Reviewed::Turn(Box::new(Turn::judge(position, *clue, cancel)?)))
            }
            Self::Solve(position, secret) => {
                let guess = position.solver(cancel).analyse(&position.clues)?.best_guess()?;
                Ok(Reviewed::SolverClue(Clue::new(guess, secret.score(&guess))))
            }
        }
    }
}
