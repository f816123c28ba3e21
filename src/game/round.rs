//! A board together with the secret that scores its guesses.

use std::fmt;

use super::{Board, Clue, Code, CodeError, GuessError, Limit, Rules, Score, Seed, Status};

/// One secret and the guesses at it. `Origin` is what the secret came from: a [`Seed`], or a
/// [`Code`] that was given.
#[derive(Clone, PartialEq, Eq)]
pub struct Round<Origin = Seed> {
    board: Board,
    origin: Origin,
    secret: Code,
}

impl Round {
    /// Draws the secret, with the standard guess limit.
    pub fn new(rules: Rules, seed: Seed) -> Self {
        Self { board: Board::new(rules), origin: seed, secret: seed.secret(rules) }
    }

    /// The seed that the secret came from.
    pub fn seed(&self) -> Seed {
        self.origin
    }
}

impl Round<Code> {
    /// Hides this secret, with the standard guess limit.
    ///
    /// # Errors
    /// If the secret breaks the rules.
    pub fn hiding(rules: Rules, secret: Code) -> Result<Self, CodeError> {
        rules.code(secret.digits())?;
        Ok(Self { board: Board::new(rules), origin: secret, secret })
    }
}

impl<Origin> Round<Origin> {
    /// Sets the guess limit of a new round.
    #[must_use]
    pub fn with_limit(self, limit: Limit) -> Self {
        Self { board: self.board.with_limit(limit), ..self }
    }

    /// In hard mode, only a guess that fits every clue so far is taken.
    #[must_use]
    pub fn with_hard_mode(self, is_hard: bool) -> Self {
        Self { board: self.board.with_hard_mode(is_hard), ..self }
    }

    /// Plays a guess.
    ///
    /// # Errors
    /// Why the guess is refused. A refused guess costs no turn.
    pub fn play(&mut self, guess: Code) -> Result<Score, GuessError> {
        let score = self.secret.score(&guess);
        self.board.record(Clue::new(guess, score))?;
        Ok(score)
    }

    /// Whether [`play`](Self::play) would take this guess. Tells nothing about the secret.
    ///
    /// # Errors
    /// Why it would not.
    pub fn check(&self, guess: Code) -> Result<(), GuessError> {
        self.board.check(guess)
    }

    /// Ends the round, unless it is over already.
    pub fn give_up(&mut self) {
        self.board.give_up();
    }

    /// Where the round stands.
    pub fn status(&self) -> Status {
        self.board.status()
    }

    /// The secret, once the round is over.
    pub fn secret(&self) -> Option<Code> {
        if self.status() == Status::Playing {
            return None;
        }
        Some(self.secret)
    }

    /// The round without its secret or its seed.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The guesses so far with their scores, oldest first.
    pub fn clues(&self) -> &[Clue] {
        self.board.clues()
    }

    /// The rules of the secret and the guesses.
    pub fn rules(&self) -> Rules {
        self.board.rules()
    }

    /// The guess limit.
    pub fn limit(&self) -> Limit {
        self.board.limit()
    }

    /// Whether the round is in hard mode.
    pub fn is_hard(&self) -> bool {
        self.board.is_hard()
    }
}

/// A bot may log its round. So the secret shows only once the round is over, and its seed never.
impl<Origin> fmt::Debug for Round<Origin> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Round")
            .field("board", &self.board)
            .field("secret", &self.secret())
            .finish_non_exhaustive()
    }
}
