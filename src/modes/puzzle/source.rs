//! Puzzles: where their clues come from, and what fits them.

use bulls_and_cows::{Cancel, Clue, Code, Rules, Seed, SolveError, Solver};

use super::Setter;
use crate::coach::Position;
use crate::modes::lesson::Task;
use crate::reason::Level;

/// 2^64 over the golden ratio: its multiples keep the guesses of nearby seeds apart.
const STRIDE: u64 = 0x9e37_79b9_7f4a_7c15;

/// Where a puzzle's clues are to come from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Source {
    Random(Rules, Seed),
    Level(Rules, Level, Seed),
    Task(Task, Seed),
    Given(Position),
}

/// Clues that at least one code fits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub position: Position,
    /// One of the codes that fit, and how many do.
    pub answer: Code,
    pub fitting: u64,
}

/// Why a source gives no puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NoPuzzle {
    /// The rules have too few codes for a puzzle of this level.
    TooSmall(Rules, Level),
    /// No code fits these rows together.
    Clash(Vec<usize>),
    /// These rows clash, but a code that repeats a digit would fit all the clues.
    NeedsRepeats(Vec<usize>),
}

impl Source {
    /// Without a level, the puzzle is a random one.
    pub fn drawn(rules: Rules, level: Option<Level>, seed: Seed) -> Self {
        match level {
            Some(level) => Self::Level(rules, level, seed),
            None => Self::Random(rules, seed),
        }
    }

    /// Makes the puzzle. The outer error is for work that was cut short.
    pub fn puzzle(&self, cancel: &Cancel) -> Result<Result<Puzzle, NoPuzzle>, SolveError> {
        let position = match *self {
            Self::Random(rules, seed) => Position::new(rules, random_clues(rules, seed, cancel)?),
            Self::Level(rules, level, seed) => {
                match Setter::new(seed).at_level(rules, level, cancel)? {
                    Some(clues) => Position::new(rules, clues),
                    None => return Ok(Err(NoPuzzle::TooSmall(rules, level))),
                }
            }
            Self::Task(task, seed) => Position::new(task.rules(), task.clues(seed, cancel)?),
            Self::Given(ref position) => position.clone(),
        };
        let solver = position.solver(cancel);
        let analysis = solver.analyse(&position.clues)?;
        let Some(answer) = analysis.codes().next() else {
            let rows = solver.clash(&position.clues)?.unwrap_or_default();
            if position.count_with_repeats(cancel)? > 0 {
                return Ok(Err(NoPuzzle::NeedsRepeats(rows)));
            }
            return Ok(Err(NoPuzzle::Clash(rows)));
        };
        Ok(Ok(Puzzle { position, answer, fitting: analysis.count() }))
    }
}

/// Clues that leave exactly one code, with none to spare.
///
/// The same rules and seed give the same puzzle forever, so no step here may change.
/// They rest only on pinned secrets and exact counts, never on the solver's choices.
fn random_clues(rules: Rules, seed: Seed, cancel: &Cancel) -> Result<Vec<Clue>, SolveError> {
    let solver = Solver::new(rules).with_cancel(cancel.clone());
    let is_unique = |clues: &[Clue]| solver.analyse(clues).map(|found| found.count() == 1);
    let draw =
        |index: u64| Seed::new(seed.value().wrapping_add(index.wrapping_mul(STRIDE))).secret(rules);
    let answer = draw(1);
    let guesses = (2..).map(draw).filter(|guess| *guess != answer);
    let mut supply = guesses.map(|guess| Clue::new(guess, answer.score(&guess)));

    let mut clues = Vec::new();
    while rules.count() > 1 && (clues.is_empty() || !is_unique(&clues)?) {
        clues.extend(supply.by_ref().take(rules.length()));
    }
    // A clue that is needed stays needed as others go, so one pass is enough.
    for index in (0..clues.len()).rev() {
        let clue = clues.remove(index);
        if !is_unique(&clues)? {
            clues.insert(index, clue);
        }
    }
    Ok(clues)
}
