//! The game-state machine.

use std::fmt;
use std::num::NonZeroU16;

use super::{Clue, Code, CodeError, Rules, Score, Seed};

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

/// One secret and the guesses at it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    rules: Rules,
    seed: Seed,
    limit: Limit,
    is_hard: bool,
    secret: Code,
    clues: Vec<Clue>,
    given_up: bool,
}

impl Round {
    /// Draws the secret, with the standard guess limit.
    pub fn new(rules: Rules, seed: Seed) -> Self {
        let secret = seed.secret(rules);
        let (limit, clues) = (Limit::Standard, Vec::new());
        Self { rules, seed, limit, is_hard: false, secret, clues, given_up: false }
    }

    /// Sets the guess limit of a new round.
    #[must_use]
    pub fn with_limit(self, limit: Limit) -> Self {
        Self { limit, ..self }
    }

    /// In hard mode, only a guess that fits every clue so far is taken.
    #[must_use]
    pub fn with_hard_mode(self, is_hard: bool) -> Self {
        Self { is_hard, ..self }
    }

    /// Plays a guess.
    ///
    /// # Errors
    /// Why the guess is refused. A refused guess costs no turn.
    pub fn play(&mut self, guess: Code) -> Result<Score, GuessError> {
        self.check(guess)?;
        let score = self.secret.score(&guess);
        self.clues.push(Clue::new(guess, score));
        Ok(score)
    }

    /// Whether [`play`](Self::play) would take this guess. Tells nothing about the secret.
    ///
    /// # Errors
    /// Why it would not.
    pub fn check(&self, guess: Code) -> Result<(), GuessError> {
        if self.status() != Status::Playing {
            return Err(GuessError::RoundOver);
        }
        self.rules.code(guess.digits()).map_err(GuessError::Illegal)?;
        if let Some(clue) = self.clues.iter().position(|clue| clue.guess() == guess) {
            return Err(GuessError::AlreadyPlayed(clue));
        }
        match self.clues.iter().position(|clue| self.is_hard && !clue.fits(&guess)) {
            Some(clue) => Err(GuessError::Contradicts(clue)),
            None => Ok(()),
        }
    }

    /// Ends the round, unless it is over already.
    pub fn give_up(&mut self) {
        self.given_up |= self.status() == Status::Playing;
    }

    /// Where the round stands.
    pub fn status(&self) -> Status {
        if self.clues.last().is_some_and(Clue::is_win) {
            Status::Won
        } else if self.given_up {
            Status::GivenUp
        } else if self
            .limit
            .guesses(self.rules.length())
            .is_some_and(|most| self.clues.len() >= most)
        {
            Status::Lost
        } else {
            Status::Playing
        }
    }

    /// The secret, once the round is over.
    pub fn secret(&self) -> Option<Code> {
        (self.status() != Status::Playing).then_some(self.secret)
    }

    /// The guesses so far with their scores, oldest first.
    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// The rules of the secret and the guesses.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The seed that the secret came from.
    pub fn seed(&self) -> Seed {
        self.seed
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
}

impl fmt::Display for GuessError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::RoundOver => f.write_str("the round is over"),
            Self::Illegal(error) => error.fmt(f),
            Self::AlreadyPlayed(clue) => write!(f, "already played as guess {}", clue + 1),
            Self::Contradicts(clue) => write!(f, "contradicts clue {}", clue + 1),
        }
    }
}

impl std::error::Error for GuessError {}
