//! All that a player may know of a round.

use std::fmt;
use std::num::NonZeroU16;

use super::{Clue, Code, CodeError, Rules, Score};

/// How many guesses a round allows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Limit {
    /// Twice the length, plus two.
    #[default]
    Standard,
    /// This many.
    Guesses(NonZeroU16),
    /// As many as it takes.
    Unlimited,
}

impl Limit {
    /// The number of guesses for codes of this length, if there is a limit.
    pub fn guesses(self, length: usize) -> Option<usize> {
        match self {
            Self::Standard => Some(2 * length + 2),
            Self::Guesses(guesses) => Some(guesses.get().into()),
            Self::Unlimited => None,
        }
    }
}

/// Where a round stands. Only `Playing` leads anywhere else.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// The secret is hidden and guesses are taken.
    Playing,
    /// The last guess was the secret.
    Won,
    /// The guesses ran out.
    Lost,
    /// The player gave up.
    GivenUp,
}

/// The guesses at a secret that is kept elsewhere: by a [`Round`](crate::Round), a person or
/// another machine. Handing one to a bot shows it nothing that a player could not see.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    rules: Rules,
    limit: Limit,
    is_hard: bool,
    clues: Vec<Clue>,
    given_up: bool,
}

impl Board {
    /// An empty board, with the standard guess limit.
    pub fn new(rules: Rules) -> Self {
        Self { rules, limit: Limit::Standard, is_hard: false, clues: Vec::new(), given_up: false }
    }

    /// Sets the guess limit of a new board.
    #[must_use]
    pub fn with_limit(self, limit: Limit) -> Self {
        Self { limit, ..self }
    }

    /// In hard mode, only a guess that fits every clue so far is taken.
    #[must_use]
    pub fn with_hard_mode(self, is_hard: bool) -> Self {
        Self { is_hard, ..self }
    }

    /// Whether this guess may be played next.
    ///
    /// # Errors
    /// Why it may not.
    pub fn check(&self, guess: Code) -> Result<(), GuessError> {
        if self.status() != Status::Playing {
            return Err(GuessError::RoundOver);
        }
        self.rules.code(guess.digits()).map_err(GuessError::Illegal)?;
        if let Some(clue) = self.clues.iter().position(|clue| clue.guess() == guess) {
            return Err(GuessError::AlreadyPlayed(clue));
        }
        if self.is_hard
            && let Some(clue) = self.clues.iter().position(|clue| !clue.fits(&guess))
        {
            return Err(GuessError::Contradicts(clue));
        }
        Ok(())
    }

    /// Adds a guess with the score that the secret's keeper gave it. The score is taken on trust:
    /// [`Solver::clash`](crate::Solver::clash) tells whether all the scores can be true.
    ///
    /// # Errors
    /// As [`check`](Self::check), or if the score is one that no guess can get.
    pub fn record(&mut self, clue: Clue) -> Result<(), GuessError> {
        self.check(clue.guess())?;
        let score = clue.score();
        let length = self.rules.length();
        let is_too_large = score.exact().saturating_add(score.misplaced()) > length;
        // With all but one digit exact, the last has no other place to be in.
        if is_too_large || score == Score::new(length - 1, 1) {
            return Err(GuessError::ImpossibleScore(score));
        }
        self.clues.push(clue);
        Ok(())
    }

    /// Ends the round, unless it is over already.
    pub fn give_up(&mut self) {
        if self.status() == Status::Playing {
            self.given_up = true;
        }
    }

    /// Where the round stands.
    pub fn status(&self) -> Status {
        if self.clues.last().is_some_and(Clue::is_win) {
            Status::Won
        } else if self.given_up {
            Status::GivenUp
        } else if self.is_out_of_guesses() {
            Status::Lost
        } else {
            Status::Playing
        }
    }

    fn is_out_of_guesses(&self) -> bool {
        let allowed = self.limit.guesses(self.rules.length());
        allowed.is_some_and(|most| self.clues.len() >= most)
    }

    /// The guesses so far with their scores, oldest first.
    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// The rules of the secret and the guesses.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The guess limit.
    pub fn limit(&self) -> Limit {
        self.limit
    }

    /// Whether the round is in hard mode.
    pub fn is_hard(&self) -> bool {
        self.is_hard
    }
}

/// Why a round refuses a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GuessError {
    /// The round has ended.
    RoundOver,
    /// The guess breaks the rules.
    Illegal(CodeError),
    /// The guess is that of the clue with this index.
    AlreadyPlayed(usize),
    /// In hard mode: the guess can't be the secret, going by the clue with this index.
    Contradicts(usize),
    /// No guess of this length can get the score that was to be recorded.
    ImpossibleScore(Score),
}

impl fmt::Display for GuessError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::RoundOver => f.write_str("the round is over"),
            Self::Illegal(error) => error.fmt(f),
            Self::AlreadyPlayed(clue) => write!(f, "already played as guess {}", clue + 1),
            Self::Contradicts(clue) => write!(f, "contradicts clue {}", clue + 1),
            Self::ImpossibleScore(score) => write!(f, "no guess can score {score}"),
        }
    }
}

impl std::error::Error for GuessError {}
