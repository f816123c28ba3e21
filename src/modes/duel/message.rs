//! The lines of the game itself, and the seal that binds each side to its secret.

use std::fmt;

use bulls_and_cows::{Code, Limit, Score};

use crate::codes::any_digits;
use crate::net::Wire;
use crate::setup::{RuleChoice, Setup, limit_text, parse_limit, parse_range, range_text};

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
pub enum DuelMessage {
    Rules(Setup),
    Seal(Seal),
    Guess(Code),
    Score(Score),
    Resign,
    Reveal(Code, Salt),
    Rematch,
}

impl Wire for DuelMessage {
    /// Only the form is checked here. The duel checks the rules and the turn.
    fn parse(line: &str) -> Option<Self> {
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

impl fmt::Display for DuelMessage {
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

#[cfg(test)]
mod tests {
    use bulls_and_cows::Rules;
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;

    #[test]
    fn a_seal_is_the_sha_256_of_the_secret_and_the_salt() {
        // From: printf '4528 000102030405060708090a0b0c0d0e0f' | sha256sum
        let seal = Seal::of(
            Rules::CLASSIC.parse("4528").unwrap(),
            Hex(std::array::from_fn(|at| at as u8)),
        );
        assert_eq!(
            seal.to_string(),
            "8c4337ebd97075c080d2fed018e6243fe9a4199210f3fb01cd3c046943f263fe"
        );
    }

    proptest! {
        #![proptest_config(ProptestConfig { cases: 3000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

        #[test]
        fn whatever_is_read_is_written_as_plain_text_that_reads_the_same(
            line in "(RULES [0-9]{1,2} [0-9]-[0-9] (yes|no) (yes|no) (none|[0-9]{1,5}) (yes|no)|SEAL [0-9a-fA-F]{63,65}|GUESS [0-9０\t]{2,11}|SCORE [0-9]{1,2}[Aa]\r?[0-9]B|REVEAL [0-9]{4} [0-9a-g]{32}|\\PC{0,9})"
        ) {
            if let Some(message) = DuelMessage::parse(&line) {
                let written = message.to_string();
                prop_assert!(written.bytes().all(|byte| (b' '..=b'~').contains(&byte)));
                prop_assert_eq!(DuelMessage::parse(&written), Some(message));
            }
        }
    }
}
