//! The lines of the game itself, and the seal that binds each side to its secret.

use std::fmt;

use bulls_and_cows::{Code, Limit, Rules, Score};

use crate::codes::any_digits;
use crate::setup::{RuleChoice, Setup, limit_text, parse_limit, parse_range, range_text};

pub const VERSION: u32 = 1;

/// Bytes, written in hexadecimal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hex<const N: usize>(pub [u8; N]);

/// Without it, hashing every code would find the secret.
pub type Salt = Hex<16>;
pub type Seal = Hex<32>;

impl Seal {
    pub fn of(secret: Code, salt: Salt) -> Self {
        Self(hmac_sha256::Hash::hash(format!("{secret} {salt}").as_bytes()))
    }
}

impl Salt {
    pub fn fresh() -> Self {
        Self(rand::random())
    }
}

impl<const N: usize> Hex<N> {
    fn parse(text: &str) -> Option<Self> {
        let nibbles: Vec<u32> =
            text.chars().map(|digit| digit.to_digit(16)).collect::<Option<_>>()?;
        (nibbles.len() == 2 * N).then(|| {
            Self(std::array::from_fn(|at| (nibbles[2 * at] << 4 | nibbles[2 * at + 1]) as u8))
        })
    }
}

impl<const N: usize> fmt::Display for Hex<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|byte| write!(f, "{byte:02x}"))
    }
}

/// It holds no text, so nothing that a peer writes can reach the terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Message {
    Rules(Setup),
    Seal(Seal),
    Guess(Code),
    Score(Score),
    Resign,
    Reveal(Code, Salt),
    Rematch,
}

impl Message {
    /// Only the form is checked here. The duel checks the rules and the turn.
    pub fn parse(line: &str) -> Option<Self> {
        let code = |text: &str| any_digits(text.len()).ok()?.parse(text).ok();
        let flag =
            |text| ["no", "yes"].iter().position(|word| *word == text).map(|index| index == 1);
        Some(match Vec::from_iter(line.split(' '))[..] {
            ["RULES", length, range, repeats, leading_zero, limit, hard] => {
                let choice = RuleChoice {
                    length: length.parse().ok()?,
                    range: parse_range(range)?,
                    repeats: flag(repeats)?,
                    leading_zero: flag(leading_zero)?,
                };
                let limit = parse_limit(limit).filter(|limit| *limit != Limit::Standard)?;
                Self::Rules(Setup { rules: choice.rules().ok()?, limit, is_hard: flag(hard)? })
            }
            ["SEAL", seal] => Self::Seal(Hex::parse(seal)?),
            ["GUESS", guess] => Self::Guess(code(guess)?),
            ["SCORE", score] => Self::Score(score.parse().ok()?),
            ["RESIGN"] => Self::Resign,
            ["REVEAL", secret, salt] => Self::Reveal(code(secret)?, Hex::parse(salt)?),
            ["REMATCH"] => Self::Rematch,
            _ => return None,
        })
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rules(Setup { rules, limit, is_hard }) => {
                let [repeats, zero, hard] = [rules.repeats(), rules.leading_zero(), *is_hard]
                    .map(|flag| if flag { "yes" } else { "no" });
                let (length, range, limit) =
                    (rules.length(), range_text(&rules.range()), limit_text(*limit));
                write!(f, "RULES {length} {range} {repeats} {zero} {limit} {hard}")
            }
            Self::Seal(seal) => write!(f, "SEAL {seal}"),
            Self::Guess(guess) => write!(f, "GUESS {guess}"),
            Self::Score(score) => write!(f, "SCORE {score}"),
            Self::Resign => f.write_str("RESIGN"),
            Self::Reveal(secret, salt) => write!(f, "REVEAL {secret} {salt}"),
            Self::Rematch => f.write_str("REMATCH"),
        }
    }
}
