//! A finished round, judged turn by turn.

use bulls_and_cows::{Board, Cancel, Clue, Code, SolveError};

use crate::coach::{Candidates, Contradiction, Cost, Position, first_contradiction};
use crate::reason::{Copies, Facts, Knowledge, Spots};

/// From this skill on, a guess that could not win is a probe and no mistake.
const GOOD: u8 = 85;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Turn {
    pub clue: Clue,
    pub before: u64,
    pub after: u64,
    pub best: Code,
    /// Both run from 0 to 100.
    pub skill: u8,
    pub luck: u8,
    /// Where it is proven. Skill then follows from it.
    pub cost: Option<Cost>,
    /// Whether skill and luck come from a sample. The counts are always exact.
    pub is_estimate: bool,
    pub mistake: Option<Mistake>,
}

/// The guesses that stand out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merit {
    Best,
    Costly,
}

impl Turn {
    pub fn merit(&self) -> Option<Merit> {
        match self.skill {
            100 => Some(Merit::Best),
            ..=75 => Some(Merit::Costly),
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

/// Filled in step by step, so that it can be read while it grows.
pub struct Review {
    board: Board,
    secret: Code,
    pub turns: Vec<Turn>,
    pub solver_guesses: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReviewStep {
    Judge(Position, Clue),
    Solve(Position, Code),
}

#[derive(Debug)]
pub enum Reviewed {
    Turn(Box<Turn>),
    SolverGuesses(usize),
}

/// When only one code was left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Certainty {
    FromTheStart,
    AfterRow(usize),
    /// With how many were still possible when the round ended.
    Never(u64),
}

impl Review {
    pub fn new(board: &Board, secret: Code) -> Self {
        Self { board: board.clone(), secret, turns: Vec::new(), solver_guesses: None }
    }

    pub fn next_step(&self) -> Option<ReviewStep> {
        let Some(clue) = self.board.clues().get(self.turns.len()) else {
            let start = Position::after(&self.board, 0);
            return self.solver_guesses.is_none().then_some(ReviewStep::Solve(start, self.secret));
        };
        // Clues past certainty add nothing but work.
        let known = self.turns.iter().take_while(|turn| turn.before > 1).count();
        Some(ReviewStep::Judge(Position::after(&self.board, known), *clue))
    }

    pub fn record(&mut self, reviewed: Reviewed) {
        match reviewed {
            Reviewed::Turn(turn) => self.turns.push(*turn),
            Reviewed::SolverGuesses(guesses) => self.solver_guesses = Some(guesses),
        }
    }

    /// The average skill, rounded down, once every guess is judged.
    pub fn grade(&self) -> Option<u8> {
        let sum = self.turns.iter().map(|turn| usize::from(turn.skill)).sum::<usize>();
        let is_complete = self.turns.len() == self.board.clues().len();
        sum.checked_div(self.turns.len()).filter(|_| is_complete).map(|grade| grade as u8)
    }

    /// Going by the turns judged so far.
    pub fn certainty(&self) -> Certainty {
        let codes = self.board.rules().count();
        let before_a_win = self.turns.iter().filter(|turn| !turn.clue.is_win());
        match before_a_win.clone().position(|turn| turn.after == 1) {
            _ if codes == 1 => Certainty::FromTheStart,
            Some(row) => Certainty::AfterRow(row),
            None => Certainty::Never(before_a_win.map(|turn| turn.after).min().unwrap_or(codes)),
        }
    }

    /// The share of a chart's full width for this many codes. Each halving takes off as much.
    pub fn bar(&self, codes: u64) -> f64 {
        (2.0 * codes as f64).log2() / (2.0 * self.board.rules().count() as f64).log2()
    }
}

impl ReviewStep {
    pub fn run(&self, cancel: &Cancel) -> Result<Reviewed, SolveError> {
        match self {
            Self::Judge(position, clue) => {
                judge(position, *clue, cancel).map(|turn| Reviewed::Turn(Box::new(turn)))
            }
            Self::Solve(start, secret) => {
                solve(start, *secret, cancel).map(Reviewed::SolverGuesses)
            }
        }
    }
}

fn judge(position: &Position, clue: Clue, cancel: &Cancel) -> Result<Turn, SolveError> {
    let solver = position.solver(cancel);
    let analysis = solver.analyse(&position.clues)?;
    let (best, candidates) = (position.best_guess(&analysis)?, Candidates::new(&analysis));
    let cost = Cost::of(clue.guess(), position, &analysis)?;
    let skill = cost.map_or_else(|| candidates.skill(clue.guess(), best), Cost::skill);
    Ok(Turn {
        clue,
        before: analysis.count(),
        after: solver.analyse(&[&position.clues[..], &[clue]].concat())?.count(),
        best,
        skill,
        cost,
        mistake: if skill < GOOD { Mistake::find(position, clue.guess(), cancel)? } else { None },
        luck: candidates.luck(clue.guess(), clue.score()),
        is_estimate: candidates.is_sample(),
    })
}

/// How many guesses following the hints takes.
fn solve(start: &Position, secret: Code, cancel: &Cancel) -> Result<usize, SolveError> {
    let (solver, mut clues) = (start.solver(cancel), Vec::new());
    while !clues.last().is_some_and(Clue::is_win) {
        let guess = start.best_guess(&solver.analyse(&clues)?)?;
        clues.push(Clue::new(guess, secret.score(&guess)));
    }
    Ok(clues.len())
}
