//! Slow work. A machine never starts or stops it, but says which job it wants now, so a finding
//! always belongs to the state that receives it.

use bulls_and_cows::{Cancel, Clue, Code, Rules, Seed, SolveError};

use crate::coach::{Ask, Hint, Notes, Position};
use crate::modes::duel::ComputerTurn;
use crate::modes::mistakes::PastMistake;
use crate::modes::puzzle::{NoPuzzle, Puzzle, Source};
use crate::modes::review::{ReviewStep, Reviewed};
use crate::modes::round::{Assessment, Game, NumberedRound};
use crate::modes::rows::Standing;
use crate::reason::Explanation;

/// Work that a front end runs for a machine. It carries all that it needs, and can be cancelled.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Job {
    CodesLeft { position: Position, known: Vec<u64> },
    Hint { position: Position, notes: Box<Notes>, ask: Ask },
    Review(ReviewStep),
    Assess(Vec<NumberedRound>),
    Mistakes(Vec<Game>, Seed),
    Puzzle(Source),
    Solution(Position),
    Standing(Position),
    RivalGuess(ComputerTurn),
}

/// The result of the [`Job`] of the same name.
#[derive(Debug)]
pub enum Finding {
    CodesLeft(Vec<u64>),
    Hint(Box<Hint>),
    Review(Reviewed),
    Assess(Vec<Assessment>),
    Mistakes(Vec<PastMistake>),
    Puzzle(Result<Puzzle, NoPuzzle>),
    Solution(Explanation),
    Standing(Standing),
    RivalGuess(Code),
}

impl Job {
    /// The next few counts that a history lacks, if any. A long one fills as they come.
    pub fn codes_left(rules: Rules, clues: &[Clue], known: &[u64]) -> Option<Self> {
        const AT_A_TIME: usize = 8;
        if known.len() >= clues.len() {
            return None;
        }
        // With one code left at most, the other rows take no time.
        let is_settled = known.last().is_some_and(|left| *left <= 1);
        let rows = if is_settled { clues.len() } else { clues.len().min(known.len() + AT_A_TIME) };
        let position = Position::new(rules, clues[..rows].to_vec());
        Some(Self::CodesLeft { position, known: known.to_vec() })
    }

    /// Whether the reply to a move need not wait for it.
    pub fn can_wait(&self) -> bool {
        matches!(self, Self::Review(_))
    }

    /// Whether what the next key does depends on it. The others only fill in figures.
    pub fn holds_keys(&self) -> bool {
        !matches!(self, Self::CodesLeft { .. } | Self::Assess(_))
    }

    pub fn run(&self, cancel: &Cancel) -> Result<Finding, SolveError> {
        Ok(match self {
            Self::CodesLeft { position, known } => {
                Finding::CodesLeft(position.codes_left(known, cancel)?)
            }
            Self::Hint { position, notes, ask } => {
                Finding::Hint(Box::new(Hint::find(position, notes, *ask, cancel)?))
            }
            Self::Review(step) => Finding::Review(step.run(cancel)?),
            Self::Assess(rounds) => Finding::Assess(Assessment::of_each(rounds, cancel)?),
            Self::Mistakes(rounds, seed) => {
                Finding::Mistakes(PastMistake::costliest(rounds, *seed, cancel)?)
            }
            Self::Puzzle(source) => Finding::Puzzle(source.puzzle(cancel)?),
            Self::Solution(position) => Finding::Solution(position.explain(cancel)?),
            Self::RivalGuess(turn) => Finding::RivalGuess(turn.guess(cancel)?),
            Self::Standing(position) => Finding::Standing(Standing::find(position, cancel)?),
        })
    }
}
