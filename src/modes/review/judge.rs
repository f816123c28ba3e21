//! A finished round, judged turn by turn.

use bulls_and_cows::{Analysis, Board, Cancel, Clue, Code, SolveError};

use super::loss_and_luck::average_guesses;
use super::{LossAndLuck, MistakeKind, Takeaway};
use crate::coach::{
    Candidates, Contradiction, Cost, Position, RivalBoard, Split, first_contradiction,
};
use crate::reason::{Copies, Facts, Knowledge, Spots};

/// From this skill on, a guess that could not win is a probe and no mistake.
const GOOD: u8 = 85;

/// One guess of a round, judged.
#[derive(Clone, Debug, PartialEq)]
pub struct Turn {
    pub clue: Clue,
    /// How many codes were possible before the guess, and after it.
    pub before: u64,
    pub after: u64,
    /// Whether the guess could have been the secret.
    pub fits: bool,
    pub best: Code,
    pub does_best_fit: bool,
    /// Skill runs from 0 to 100.
    pub skill: u8,
    /// What the guess cost, where that is proven. Skill then follows from it.
    pub cost: Option<Cost>,
    pub loss_and_luck: LossAndLuck,
    pub mistake: Option<Mistake>,
    pub split: Split,
}

/// The guesses that stand out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merit {
    Best,
    Costly,
}

impl Turn {
    /// What the guess cost, if it is proven to have lowered the chance of winning.
    pub fn thrown_chance(&self) -> Option<Cost> {
        self.cost.filter(|cost| cost.lowers_the_chance())
    }

    /// A guess that fits is what the coach teaches, so it is no mistake unless it loses a chance.
    pub fn is_sound(&self) -> bool {
        self.fits && self.thrown_chance().is_none()
    }

    /// Whether the guess is worth advice: it was not sound, and lost enough to show.
    pub fn is_mistake(&self) -> bool {
        !self.is_sound() && self.loss_and_luck.has_real_loss()
    }

    pub fn merit(&self) -> Option<Merit> {
        match self.skill {
            100 => Some(Merit::Best),
            ..=75 if !self.is_sound() => Some(Merit::Costly),
            _ => None,
        }
    }
}

/// A weak guess that could not have been the secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    pub broken: Contradiction,
    /// Its digits that were provably out.
    pub dead: Copies,
    /// What else was provable that it went against.
    pub overlooked: Facts,
}

impl Mistake {
    fn find(position: &Position, guess: Code, cancel: &Cancel) -> Result<Option<Self>, SolveError> {
        let Position { rules, clues, .. } = position;
        let Some(broken) = first_contradiction(clues, guess) else { return Ok(None) };
        let proven = Facts::proven(&position.solver(cancel), *rules, clues)?.unwrap_or_default();
        let against = (proven & Facts::of_code(guess).opposite()).without_limits();
        let overlooked = Facts {
            not_at: against.not_at - against.lacks.whole_rows(),
            lacks: Copies::NONE,
            ..against
        };
        let mut overlooked = Knowledge::of_rules(*rules).news(overlooked);
        // The most telling kind of fact is enough.
        if !(overlooked.at.is_empty() && overlooked.has.is_empty()) {
            overlooked.not_at = Spots::NONE;
        }
        Ok(Some(Self { broken, dead: against.lacks, overlooked }))
    }
}

/// The judgement of a round. It is filled in step by step, and can be read while it grows.
pub struct Review {
    board: Board,
    secret: Code,
    rival_board: Option<RivalBoard>,
    is_given_up: bool,
    pub turns: Vec<Turn>,
    /// The solver's own game for this secret, under the round's limit and hard mode.
    pub solver_game: Option<Vec<Clue>>,
}

/// One piece of the slow work of a review.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReviewStep {
    /// Judges the guess that was made in this position and, in a duel, this state of the other board.
    Judge(Position, Option<RivalBoard>, Clue),
    /// Plays the solver's own game for this secret.
    Solve(Position, Code),
}

/// What a [`ReviewStep`] found.
#[derive(Debug)]
pub enum Reviewed {
    Turn(Box<Turn>),
    SolverGame(Vec<Clue>),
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
    /// The board must be finished.
    pub fn new(
        board: Board,
        secret: Code,
        rival_board: Option<RivalBoard>,
        is_given_up: bool,
    ) -> Self {
        Self { board, secret, rival_board, is_given_up, turns: Vec::new(), solver_game: None }
    }

    pub fn next_step(&self) -> Option<ReviewStep> {
        let Some(clue) = self.board.clues().get(self.turns.len()) else {
            if self.solver_game.is_some() {
                return None;
            }
            return Some(ReviewStep::Solve(Position::after(&self.board, 0), self.secret));
        };
        // Clues past certainty add nothing but work.
        let known = self.turns.iter().take_while(|turn| turn.before > 1).count();
        let row = self.turns.len();
        let position = Position::after(&self.board, known).later_by(row - known);
        let rival_board = self.rival_board.as_ref().map(|rival_board| rival_board.before(row));
        Some(ReviewStep::Judge(position, rival_board, *clue))
    }

    pub fn record(&mut self, reviewed: Reviewed) {
        match reviewed {
            Reviewed::Turn(turn) => self.turns.push(*turn),
            Reviewed::SolverGame(clues) => self.solver_game = Some(clues),
        }
    }

    /// Judges every guess at once. The solver's own game changes no figure, so it is left out.
    pub fn judge_guesses(&mut self, cancel: &Cancel) -> Result<(), SolveError> {
        while let Some(step @ ReviewStep::Judge(..)) = self.next_step() {
            self.record(step.run(cancel)?);
        }
        Ok(())
    }

    /// Whether the round has a guess, and every guess is judged.
    fn is_judged(&self) -> bool {
        !self.turns.is_empty() && self.turns.len() == self.board.clues().len()
    }

    /// The average skill, rounded down, once every guess is judged.
    /// A round that was given up has none: its hardest guesses were never made.
    pub fn grade(&self) -> Option<u8> {
        if self.is_given_up || !self.is_judged() {
            return None;
        }
        let sum: usize = self.turns.iter().map(|turn| usize::from(turn.skill)).sum();
        Some((sum / self.turns.len()) as u8)
    }

    /// The guesses lost and the luck of the whole round, once every guess is judged.
    pub fn loss_and_luck(&self) -> Option<LossAndLuck> {
        if !self.is_judged() {
            return None;
        }
        self.turns.iter().map(|turn| turn.loss_and_luck).reduce(LossAndLuck::followed_by)
    }

    /// The row that the advice is about, or else the one that cost most.
    pub fn main_row(&self) -> Option<usize> {
        self.takeaway().map(|takeaway| takeaway.row).or_else(|| self.costliest_of(|_| true))
    }

    /// The row of the wanted guess that cost most, once every guess is judged. The first wins a tie.
    fn costliest_of(&self, is_wanted: impl Fn(&Turn) -> bool) -> Option<usize> {
        if !self.is_judged() {
            return None;
        }
        let lost = |row: usize| self.turns[row].loss_and_luck.lost;
        let rows = (0..self.turns.len()).filter(|row| is_wanted(&self.turns[*row]));
        rows.reduce(|costliest, row| if lost(row) > lost(costliest) { row } else { costliest })
    }

    /// The mistake to learn from, once every guess is judged. A well played round has none.
    pub fn takeaway(&self) -> Option<Takeaway> {
        if let Some(row) = self.costliest_of(Turn::is_mistake) {
            let turn = &self.turns[row];
            let earlier = &self.board.clues()[..row];
            return Some(Takeaway::of_guess(earlier, turn.clue.guess(), turn.best));
        }
        if !self.is_given_up || !self.is_judged() {
            return None;
        }
        let last = self.turns.last()?;
        Some(Takeaway {
            kind: MistakeKind::GaveUp,
            row: self.turns.len() - 1,
            guess: last.clue.guess(),
            best: last.best,
            broken: None,
        })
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
                judge(position, *clue, cancel).map(|turn| Reviewed::Turn(Box::new(turn)))
            }
            Self::Solve(start, secret) => solve(start, *secret, cancel).map(Reviewed::SolverGame),
        }
    }
}

fn judge(position: &Position, clue: Clue, cancel: &Cancel) -> Result<Turn, SolveError> {
    let solver = position.solver(cancel);
    let analysis = solver.analyse(&position.clues)?;
    let guess = clue.guess();
    let best = analysis.best_guess()?;
    let candidates = Candidates::new(&analysis);
    let cost = Cost::of(guess, &analysis)?;
    let skill = match cost {
        Some(cost) => cost.skill(),
        None if position.guesses_left == Some(2) => candidates.last_but_one_skill(guess, best),
        // It may have lowered the chance of winning, so it is not called the best.
        None if guess != best && analysis.is_short_of_guesses() => {
            candidates.skill(guess, best).min(99)
        }
        None => candidates.skill(guess, best),
    };
    let mistake = if skill < GOOD { Mistake::find(position, guess, cancel)? } else { None };
    let mut clues_after = position.clues.clone();
    clues_after.push(clue);
    let after = solver.analyse(&clues_after)?;
    let loss_and_luck = if let Some(cost) = cost
        && let Some(needed) = still_needed(position, clue, &after)?
    {
        LossAndLuck::proven(cost, needed)
    } else {
        LossAndLuck::estimated(skill, candidates.luck(clue, after.count()))
    };
    let fits = |code| first_contradiction(&position.clues, code).is_none();
    Ok(Turn {
        split: candidates.split(guess, best),
        fits: fits(guess),
        does_best_fit: fits(best),
        clue,
        before: analysis.count(),
        after: after.count(),
        best,
        skill,
        cost,
        loss_and_luck,
        mistake,
    })
}

/// The guesses that perfect play needs after a clue, if that is proven.
fn still_needed(
    before: &Position,
    clue: Clue,
    after: &Analysis,
) -> Result<Option<f64>, SolveError> {
    if clue.is_win() {
        return Ok(Some(0.0));
    }
    // A lost game counts one guess more than it had.
    if before.guesses_left == Some(1) {
        return Ok(Some(1.0));
    }
    Ok(after.prospect()?.map(|prospect| average_guesses(prospect, after.count())))
}

/// The game that following the hints makes.
fn solve(start: &Position, secret: Code, cancel: &Cancel) -> Result<Vec<Clue>, SolveError> {
    let solver = start.solver(cancel);
    let mut clues = Vec::new();
    while !clues.last().is_some_and(Clue::is_win) && Some(clues.len()) != start.guesses_left {
        let guess = solver.analyse(&clues)?.best_guess()?;
        clues.push(Clue::new(guess, secret.score(&guess)));
    }
    Ok(clues)
}
