//! What the other board of a duel means for the guesses left.

use bulls_and_cows::{Cancel, Clue, SolveError};

use super::Position;

/// The other side's board, as one side of a duel sees it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RivalBoard {
    pub rival_clues: Vec<Clue>,
    /// Whether the other side began, and so is a guess ahead at each of this side's turns.
    pub is_behind: bool,
}

impl RivalBoard {
    /// The rival board as it stood when this side was to make the guess in `row`.
    pub fn before(&self, row: usize) -> Self {
        let seen = self.rival_clues.iter().take(row + usize::from(self.is_behind));
        Self { rival_clues: seen.copied().collect(), ..*self }
    }

    /// The position with no more guesses than this side will get. Both get as many, and a rival
    /// with one code left is taken to play it next.
    pub fn limit(&self, position: &Position, cancel: &Cancel) -> Result<Position, SolveError> {
        let rival_needs = if self.rival_clues.last().is_some_and(Clue::is_win) {
            0
        } else if position.solver(cancel).analyse(&self.rival_clues)?.count() == 1 {
            1
        } else {
            return Ok(position.clone());
        };
        let left = rival_needs + usize::from(self.is_behind);
        let guesses_left = position.guesses_left.map_or(left, |allowed| allowed.min(left));
        Ok(Position { guesses_left: Some(guesses_left), ..position.clone() })
    }
}
