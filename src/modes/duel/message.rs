//! The lines of the game itself, and the seal that binds each side to its secret.

use std::fmt;

use bulls_and_cows::{Code, Limit, Score};

use crate::net::Wire;
use crate::setup::codes::any_digits;
use crate::setup::{RuleChoice, Setup, limit_text, parse_limit, parse_range, range_text};

/// A fixed number of bytes, which are written in hexadecimal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hex<const N: usize>(pub [u8; N]);

/// Random bytes that are hashed with a secret. Without them, hashing every code would find the secret.
pub type Salt = Hex<16>;
/// The hash of a secret and its salt, which binds a side to the secret without showing it.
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
        if text.len() != 2 * N {
            return None;
        }
        let mut digits = text.chars();
        let mut bytes = [0; N];
        for byte in &mut bytes {
            let high = digits.next()?.to_digit(16)?;
            let low = digits.next()?.to_digit(16)?;
            *byte = (16 * high + low) as u8;
        }
        Some(Self(bytes))
    }
}

impl<const N: usize> fmt::Display for Hex<N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for byte in self.0 {
            write!(f, "{byte:02x}")?;
        }
        Ok(())
    }
}

/// One thing that a side says in a duel. It holds no text, so nothing that a peer writes can reach
/// the terminal.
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
        let words: Vec<&str> = line.split(' ').collect();
        let message = match words[..] {
            ["RULES", ref fields @ ..] => Self::Rules(parse_setup(fields)?),
            ["SEAL", seal] => Self::Seal(Hex::parse(seal)?),
            ["GUESS", guess] => Self::Guess(parse_code(guess)?),
            ["SCORE", score] => Self::Score(score.parse().ok()?),
            ["RESIGN"] => Self::Resign,
            ["REVEAL", secret, salt] => Self::Reveal(parse_code(secret)?, Hex::parse(salt)?),
            ["REMATCH"] => Self::Rematch,
            _ => return None,
        };
        Some(message)
    }
}

impl fmt::Display for DuelMessage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rules(setup) => write!(f, "RULES {}", setup_text(*setup)),
            Self::Seal(seal) => write!(f, "SEAL {seal}"),
            Self::Guess(guess) => write!(f, "GUESS {guess}"),
            Self::Score(score) => write!(f, "SCORE {score}"),
            Self::Resign => f.write_str("RESIGN"),
            Self::Reveal(secret, salt) => write!(f, "REVEAL {secret} {salt}"),
            Self::Rematch => f.write_str("REMATCH"),
        }
    }
}

/// Reads any digits, whatever the duel's rules are.
fn parse_code(text: &str) -> Option<Code> {
    let rules = any_digits(text.len()).ok()?;
    rules.parse(text).ok()
}

fn parse_setup(fields: &[&str]) -> Option<Setup> {
    let [length, range, repeats, leading_zero, limit, hard] = fields else {
        return None;
    };
    let choice = RuleChoice {
        length: length.parse().ok()?,
        range: parse_range(range)?,
        repeats: parse_yes_no(repeats)?,
        leading_zero: parse_yes_no(leading_zero)?,
    };
    let limit = parse_limit(limit)?;
    // The protocol has only a number or `none`.
    if limit == Limit::Standard {
        return None;
    }
    Some(Setup { rules: choice.rules().ok()?, limit, is_hard: parse_yes_no(hard)? })
}

fn setup_text(setup: Setup) -> String {
    let length = setup.rules.length();
    let range = range_text(&setup.rules.range());
    let repeats = yes_no(setup.rules.repeats());
    let leading_zero = yes_no(setup.rules.leading_zero());
    let limit = limit_text(setup.limit);
    let hard = yes_no(setup.is_hard);
    format!("{length} {range} {repeats} {leading_zero} {limit} {hard}")
}

fn parse_yes_no(word: &str) -> Option<bool> {
    match word {
        "yes" => Some(true),
        "no" => Some(false),
        _ => None,
    }
}

fn yes_no(flag: bool) -> &'static str {
    if flag { "yes" } else { "no" }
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
        let secret = Rules::CLASSIC.parse("4528").unwrap();
        let salt = Hex(std::array::from_fn(|at| at as u8));
        let seal = Seal::of(secret, salt);
        assert_eq!(
            seal.to_string(),
            "8c4337ebd97075c080d2fed018e6243fe9a4199210f3fb01cd3c046943f263fe"
        );
    }

    /// These lines are messages, or come close.
    const LIKELY_LINES: &str = concat!(
        "(RULES [0-9]{1,2} [0-9]-[0-9] (yes|no) (yes|no) (none|[0-9]{1,5}) (yes|no)",
        "|SEAL [0-9a-fA-F]{63,65}",
        "|GUESS [0-9０\t]{2,11}",
        "|SCORE [0-9]{1,2}[Aa]\r?[0-9]B",
        "|REVEAL [0-9]{4} [0-9a-g]{32}",
        "|\\PC{0,9})",
    );

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 600,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn whatever_is_read_is_written_as_plain_text_that_reads_the_same(line in LIKELY_LINES) {
            if let Some(message) = DuelMessage::parse(&line) {
                let written = message.to_string();
                prop_assert!(written.bytes().all(|byte| (b' '..=b'~').contains(&byte)));
                prop_assert_eq!(DuelMessage::parse(&written), Some(message));
            }
        }
    }
}
