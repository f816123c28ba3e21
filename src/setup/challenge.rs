//! Challenge codes: a round's rules and secret in a form that people can pass on.
//!
//! Codes are promised to work forever, so nothing here may change. docs/stored-data.md has the layout.

use std::num::NonZeroU16;

use bulls_and_cows::{Limit, Rules, Seed};
use itertools::{Itertools, iproduct};

use super::{MOST_TRIES, Secret, Setup};

/// Crockford's base 32, which has no I, L, O or U.
pub const ALPHABET: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const SHORT: usize = 16;
const LONG: usize = 20;
/// Keeps a small seed from showing as a run of zeros.
const VEIL: u64 = 0xb7e1_5162_8aed_2a6b;
const NO_LIMIT: u16 = 0x3fff;
/// In place of the rules: they are in the seed's bits, with a secret that a person chose.
const CHOSEN: u64 = 0x3ff;
const ROUNDS: [u64; 4] = [1, 2, 3, 4];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChallengeError {
    Character(char),
    Length(usize),
    Mistyped,
}

fn every_rule_set() -> impl Iterator<Item = Rules> {
    let choices = iproduct!(3..=10, 0..=9, 0..=9, [false, true], [false, true]);
    choices.filter_map(|(length, lowest, highest, repeats, bans_zero)| {
        let rules = Rules::new(length, lowest..=highest, repeats).ok()?;
        if bans_zero {
            rules.without_leading_zero().ok().filter(|_| lowest == 0)
        } else {
            Some(rules)
        }
    })
}

/// The symbols as a polynomial over GF(32), taken at x. Any one wrong symbol changes it, and so
/// does any swap of two.
fn checksum(symbols: &[u8]) -> u8 {
    let times_x = |value: u8| (value << 1) ^ if value >= 16 { 0b10_0101 } else { 0 };
    symbols.iter().fold(0, |sum, symbol| times_x(sum ^ symbol))
}

/// Keeps a chosen secret from showing in its code. The same rounds in reverse undo it.
fn shuffle(bits: u64, rounds: impl Iterator<Item = u64>) -> u64 {
    let stir = |bits: u64, round: u64| {
        let noise = (u64::from(bits as u32) + round).wrapping_mul(VEIL) >> 32;
        (bits ^ (noise << 32)).rotate_left(32)
    };
    rounds.fold(bits, stir).rotate_left(32)
}

fn unpack(bits: u64, rules: u64) -> Option<(Rules, Secret)> {
    if rules != CHOSEN {
        return Some((
            every_rule_set().nth(rules as usize)?,
            Secret::Drawn(Seed::new(bits ^ VEIL)),
        ));
    }
    let plain = shuffle(bits, ROUNDS.into_iter().rev());
    let rules = every_rule_set().nth(plain as usize & 0x3ff)?;
    let code = rules.parse(&format!("{:01$}", plain >> 10, rules.length())).ok()?;
    Some((rules, Secret::Chosen(code)))
}

pub fn code(setup: Setup, secret: Secret) -> String {
    let limit = match setup.limit {
        Limit::Standard => 0,
        Limit::Guesses(guesses) => guesses.get(),
        Limit::Unlimited => NO_LIMIT,
    };
    let extras = u128::from(limit) << 1 | u128::from(setup.is_hard);
    let rules = every_rule_set().take_while(|rules| *rules != setup.rules).count() as u64;
    let (hidden, rules) = match secret {
        Secret::Drawn(seed) => (seed.value() ^ VEIL, rules),
        Secret::Chosen(code) => {
            let number =
                code.digits().iter().fold(0, |number, digit| 10 * number + digit.value() as u64);
            (shuffle(number << 10 | rules, ROUNDS.into_iter()), CHOSEN)
        }
    };
    let main = u128::from(hidden) << 11 | u128::from(rules) << 1 | u128::from(extras != 0);
    let (bits, length) = if extras == 0 { (main, SHORT) } else { (main << 20 | extras, LONG) };

    let mut symbols =
        (0..length - 1).rev().map(|index| (bits >> (5 * index)) as u8 & 31).collect_vec();
    symbols.push(checksum(&symbols));
    let letter = |symbol: &u8| char::from(ALPHABET.as_bytes()[usize::from(*symbol)]);
    symbols.chunks(4).map(|group| String::from_iter(group.iter().map(letter))).join("-")
}

/// The code alone, though a whole shared summary or printed line was copied.
pub fn code_part(text: &str) -> &str {
    text.rsplit_once("--code").or(text.rsplit_once(':')).map_or(text, |(_, code)| code)
}

/// Full-width forms must be folded already.
pub fn parse(text: &str) -> Result<(Setup, Secret), ChallengeError> {
    let symbol = |character: char| {
        let meant = match character.to_ascii_uppercase() {
            'O' => '0',
            'I' | 'L' => '1',
            other => other,
        };
        ALPHABET.find(meant).map(|value| value as u8).ok_or(ChallengeError::Character(character))
    };
    let characters =
        code_part(text).chars().filter(|c| !c.is_whitespace() && !matches!(c, '-' | '‐'..='―'));
    let symbols: Vec<u8> = characters.map(symbol).try_collect()?;
    let (SHORT | LONG, [payload @ .., check]) = (symbols.len(), &symbols[..]) else {
        return Err(ChallengeError::Length(symbols.len()));
    };
    let bits = payload.iter().fold(0, |bits, symbol| bits << 5 | u128::from(*symbol));
    let (main, extras) =
        if symbols.len() == SHORT { (bits, 0) } else { (bits >> 20, bits as u32 & 0xf_ffff) };
    let has_extras = [main & 1 == 1, extras != 0, symbols.len() == LONG];
    let is_whole = *check == checksum(payload) && has_extras.iter().all_equal();
    let found = unpack((main >> 11) as u64, (main as u64 >> 1) & 0x3ff).filter(|_| is_whole);
    let limit = match u16::try_from(extras >> 1).map(NonZeroU16::new) {
        Ok(None) => Some(Limit::Standard),
        Ok(Some(guesses)) if guesses.get() <= MOST_TRIES => Some(Limit::Guesses(guesses)),
        Ok(Some(guesses)) if guesses.get() == NO_LIMIT => Some(Limit::Unlimited),
        _ => None,
    };
    let ((rules, secret), limit) = found.zip(limit).ok_or(ChallengeError::Mistyped)?;
    Ok((Setup { rules, limit, is_hard: extras & 1 == 1 }, secret))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn samples() -> impl Iterator<Item = (Setup, Secret)> {
        let most = Limit::Guesses(NonZeroU16::new(MOST_TRIES).unwrap());
        let limits = [
            Limit::Standard,
            Limit::Standard,
            Limit::Unlimited,
            Limit::Guesses(NonZeroU16::MIN),
            most,
        ];
        every_rule_set().zip(limits.into_iter().cycle()).zip(0u64..).flat_map(
            |((rules, limit), index)| {
                let (setup, seed) = (
                    Setup { rules, limit, is_hard: index % 3 == 2 },
                    Seed::new(index.wrapping_mul(VEIL)),
                );
                [(setup, Secret::Drawn(seed)), (setup, Secret::Chosen(seed.secret(rules)))]
            },
        )
    }

    #[test]
    fn every_rule_set_comes_back_however_the_code_is_typed() {
        assert_eq!(every_rule_set().count(), 668);
        for (setup, secret) in samples() {
            let code = code(setup, secret);
            let sloppy = format!(
                " {} \r\n",
                code.to_lowercase().replace('-', " ").replace('0', "o").replace('1', "l")
            );
            for text in [
                format!("1:05\nbulls play --code {code}"),
                format!("Challenge code: {code}"),
                sloppy,
                code,
            ] {
                assert_eq!(parse(&text), Ok((setup, secret)), "{text}");
            }
        }
    }

    #[test]
    fn every_wrong_swapped_or_missing_character_is_caught() {
        for (setup, secret) in samples().step_by(23) {
            let right = code(setup, secret).replace('-', "").into_bytes();
            let is_refused =
                |bytes: &[u8]| bytes == right || parse(str::from_utf8(bytes).unwrap()).is_err();
            for at in 0..right.len() {
                assert!(is_refused(&right[..at]));
                for letter in ALPHABET.bytes() {
                    assert!(is_refused(&[&right[..at], &[letter], &right[at + 1..]].concat()));
                }
                for other in 0..at {
                    let mut swapped = right.clone();
                    swapped.swap(at, other);
                    assert!(is_refused(&swapped));
                }
            }
        }
    }
}
