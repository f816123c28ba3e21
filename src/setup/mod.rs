//! What a game starts from: its rules, its limit, its secret and the date.

pub mod challenge;
mod choice;
pub mod clock;
pub mod codes;
pub mod named;
pub mod shuffle;

use bulls_and_cows::{Board, Code, Limit, Rules, Seed};

pub use self::choice::{MENU_RANGES, RuleChoice, limit_text, parse_limit, parse_range, range_text};

/// The highest guess limit that can be set.
pub const MOST_TRIES: u16 = 9999;

/// Everything about a round but its secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub rules: Rules,
    pub limit: Limit,
    pub is_hard: bool,
}

impl Setup {
    pub fn of(board: &Board) -> Self {
        Self { rules: board.rules(), limit: board.limit(), is_hard: board.is_hard() }
    }

    pub fn board(self) -> Board {
        Board::new(self.rules).with_limit(self.limit).with_hard_mode(self.is_hard)
    }
}

/// Where the secret of a round comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Secret {
    /// The seed draws it under the round's rules.
    Drawn(Seed),
    /// A person chose it. Such a round is counted apart.
    Chosen(Code),
}

impl Secret {
    pub fn code(self, rules: Rules) -> Code {
        match self {
            Self::Drawn(seed) => seed.secret(rules),
            Self::Chosen(code) => code,
        }
    }
}

pub fn fresh_seed() -> Seed {
    Seed::new(rand::random())
}
