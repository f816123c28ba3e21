//! Challenge codes: a round's rules and secret in a form that people can pass on.
//!
//! Codes are promised to work forever, so their layout may never change. From the highest bit:
//!
//! | Bits | Field |
//! |---|---|
//! | 64 | The veiled seed, or a chosen secret shuffled with its rules |
//! | 10 | The number of the rule set, or [`CHOSEN`] |
//! | 1 | Whether extras follow |
//! | 20 | The extras, in a long code only: the guess limit, then one bit for hard mode |
//! | 5 | The checksum |

use bulls_and_cows::{Code, Limit, Rules, Seed};
use itertools::{Itertools, iproduct};
use jiff::civil::Date;

use super::choice::guess_limit;
use super::{Secret, Setup};
use crate::parse::tidy;

/// With a date after it, this plays a daily.
pub const DAILY_COMMAND: &str = "bulls daily --date";

/// Crockford's base 32, which has no I, L, O or U.
pub const ALPHABET: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// A code without extras has this many symbols.
const SHORT: usize = 16;
/// A code with extras has this many symbols.
const LONG: usize = 20;
const SYMBOLS_A_GROUP: usize = 4;

const SYMBOL_BITS: u32 = 5;
const RULES_BITS: u32 = 10;
const EXTRAS_BITS: u32 = 20;

/// This keeps a small seed from showing as a run of zeros.
const VEIL: u64 = 0xb7e1_5162_8aed_2a6b;
const STANDARD_LIMIT: u16 = 0;
const NO_LIMIT: u16 = 0x3fff;
/// In place of the rules, this says that they are in the seed's bits, with a chosen secret.
const CHOSEN: u64 = 0x3ff;
const SHUFFLE_ROUNDS: [u64; 4] = [1, 2, 3, 4];

/// Why some text is no challenge code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ChallengeError {
    /// No code has this character.
    Character(char),
    /// No code has this many symbols.
    Length(usize),
    Mistyped,
}

/// Writes the code of a round.
pub fn code(setup: Setup, secret: Secret) -> String {
    let mut symbols = CodeFields::of(setup, secret).to_symbols();
    symbols.push(checksum(&symbols));
    symbols.chunks(SYMBOLS_A_GROUP).map(spell).join("-")
}

/// The date in the shared summary of a daily, if `text` is one.
pub fn read_daily(text: &str) -> Option<Date> {
    let text = tidy(text);
    let (_, rest) = text.rsplit_once(DAILY_COMMAND)?;
    let date = Date::strptime("%Y-%m-%d", rest.split_whitespace().next()?).ok()?;
    if date.year() > 0 { Some(date) } else { None }
}

/// Reads a code as people type it. Full-width forms must be folded already.
pub fn parse(text: &str) -> Result<(Setup, Secret), ChallengeError> {
    let symbols = read_symbols(code_part(&tidy(text)))?;
    if symbols.len() != SHORT && symbols.len() != LONG {
        return Err(ChallengeError::Length(symbols.len()));
    }
    let (payload, check) = symbols.split_at(symbols.len() - 1);
    if check != [checksum(payload)] {
        return Err(ChallengeError::Mistyped);
    }
    let fields = CodeFields::from_symbols(payload).ok_or(ChallengeError::Mistyped)?;
    fields.round().ok_or(ChallengeError::Mistyped)
}

/// Finds the code alone, though a whole shared summary or printed line was copied.
pub fn code_part(text: &str) -> &str {
    if let Some((_, code)) = text.rsplit_once("--code") {
        return code;
    }
    if let Some((_, code)) = text.rsplit_once(':') {
        return code;
    }
    text
}

/// Reads a letter in either case, and takes one that looks like a digit for that digit.
pub fn meant_letter(typed: char) -> char {
    match typed.to_ascii_uppercase() {
        'O' => '0',
        'I' | 'L' => '1',
        other => other,
    }
}

fn spell(symbols: &[u8]) -> String {
    symbols.iter().map(|symbol| char::from(ALPHABET.as_bytes()[usize::from(*symbol)])).collect()
}

fn read_symbols(text: &str) -> Result<Vec<u8>, ChallengeError> {
    let mut symbols = Vec::new();
    for typed in text.chars() {
        let is_dash = matches!(typed, '-' | '‐'..='―');
        if is_dash || typed.is_whitespace() {
            continue;
        }
        let symbol = ALPHABET.find(meant_letter(typed)).ok_or(ChallengeError::Character(typed))?;
        symbols.push(symbol as u8);
    }
    Ok(symbols)
}

/// Takes the symbols as a polynomial over GF(32), and evaluates it at x. Any one wrong symbol
/// changes the result, and so does any swap of two.
fn checksum(symbols: &[u8]) -> u8 {
    /// The field is reduced by x⁵ + x² + 1.
    const MODULUS: u8 = 0b10_0101;
    let mut sum = 0;
    for symbol in symbols {
        sum = (sum ^ symbol) << 1;
        if sum >= 1 << SYMBOL_BITS {
            sum ^= MODULUS;
        }
    }
    sum
}

/// A row of bits that grows and shrinks at its low end, a field at a time.
#[derive(Default)]
struct BitStack(u128);

impl BitStack {
    fn push(&mut self, field: u64, width: u32) {
        self.0 = (self.0 << width) | u128::from(field);
    }

    fn pop(&mut self, width: u32) -> u64 {
        let field = self.0 & ((1 << width) - 1);
        self.0 >>= width;
        field as u64
    }
}

/// The numbers that a code holds, as the table at the top of this file lists them.
struct CodeFields {
    secret: u64,
    rules: u64,
    /// These are zero for the standard limit without hard mode, and are then left out.
    extras: u64,
}

impl CodeFields {
    fn of(setup: Setup, secret: Secret) -> Self {
        let extras = pack_extras(setup);
        match secret {
            Secret::Drawn(seed) => {
                Self { secret: seed.value() ^ VEIL, rules: rule_set_number(setup.rules), extras }
            }
            Secret::Chosen(code) => {
                Self { secret: hide_chosen(setup.rules, code), rules: CHOSEN, extras }
            }
        }
    }

    /// Returns `None` if the numbers stand for no round.
    fn round(&self) -> Option<(Setup, Secret)> {
        if self.rules == CHOSEN {
            let (rules, code) = uncover_chosen(self.secret)?;
            return Some((unpack_extras(rules, self.extras)?, Secret::Chosen(code)));
        }
        let rules = rule_set(self.rules)?;
        let seed = Seed::new(self.secret ^ VEIL);
        Some((unpack_extras(rules, self.extras)?, Secret::Drawn(seed)))
    }

    /// Returns every symbol but the checksum.
    fn to_symbols(&self) -> Vec<u8> {
        let has_extras = self.extras != 0;
        let mut bits = BitStack::default();
        bits.push(self.secret, u64::BITS);
        bits.push(self.rules, RULES_BITS);
        bits.push(u64::from(has_extras), 1);
        if has_extras {
            bits.push(self.extras, EXTRAS_BITS);
        }

        let length = if has_extras { LONG } else { SHORT };
        let mut symbols = vec![0; length - 1];
        for symbol in symbols.iter_mut().rev() {
            *symbol = bits.pop(SYMBOL_BITS) as u8;
        }
        symbols
    }

    /// Undoes [`Self::to_symbols`]. Returns `None` for symbols that it would never write.
    fn from_symbols(symbols: &[u8]) -> Option<Self> {
        let mut bits = BitStack::default();
        for symbol in symbols {
            bits.push(u64::from(*symbol), SYMBOL_BITS);
        }

        let is_long = symbols.len() == LONG - 1;
        let extras = if is_long { bits.pop(EXTRAS_BITS) } else { 0 };
        let announces_extras = bits.pop(1) == 1;
        let rules = bits.pop(RULES_BITS);
        let secret = bits.pop(u64::BITS);

        let has_extras = extras != 0;
        if has_extras != is_long || has_extras != announces_extras {
            return None;
        }
        Some(Self { secret, rules, extras })
    }
}

fn pack_extras(setup: Setup) -> u64 {
    let limit = match setup.limit {
        Limit::Standard => STANDARD_LIMIT,
        Limit::Guesses(guesses) => guesses.get(),
        Limit::Unlimited => NO_LIMIT,
    };
    (u64::from(limit) << 1) | u64::from(setup.is_hard)
}

fn unpack_extras(rules: Rules, extras: u64) -> Option<Setup> {
    let is_hard = extras & 1 == 1;
    let limit = match u16::try_from(extras >> 1).ok()? {
        STANDARD_LIMIT => Limit::Standard,
        NO_LIMIT => Limit::Unlimited,
        guesses => guess_limit(guesses)?,
    };
    Some(Setup { rules, limit, is_hard })
}

/// Lists the rule sets in the order that gives each its number.
fn every_rule_set() -> impl Iterator<Item = Rules> {
    let choices = iproduct!(3..=10, 0..=9, 0..=9, [false, true], [false, true]);
    choices.filter_map(|(length, lowest, highest, repeats, bans_leading_zero)| {
        let rules = Rules::new(length, lowest..=highest, repeats).ok()?;
        if !bans_leading_zero {
            return Some(rules);
        }
        // In a range without zero the ban changes nothing, so it makes no new rule set.
        if lowest > 0 {
            return None;
        }
        rules.without_leading_zero().ok()
    })
}

fn rule_set_number(rules: Rules) -> u64 {
    every_rule_set().take_while(|earlier| *earlier != rules).count() as u64
}

fn rule_set(number: u64) -> Option<Rules> {
    every_rule_set().nth(number as usize)
}

/// Packs a chosen secret with its rules, and shuffles them so that the code doesn't show it.
fn hide_chosen(rules: Rules, secret: Code) -> u64 {
    let mut decimal = 0;
    for digit in secret.digits() {
        decimal = 10 * decimal + digit.value() as u64;
    }
    let packed = (decimal << RULES_BITS) | rule_set_number(rules);
    shuffle(packed, SHUFFLE_ROUNDS.into_iter())
}

fn uncover_chosen(hidden: u64) -> Option<(Rules, Code)> {
    let packed = shuffle(hidden, SHUFFLE_ROUNDS.into_iter().rev());
    let rules = rule_set(packed & ((1 << RULES_BITS) - 1))?;
    let decimal = packed >> RULES_BITS;
    let digits = format!("{decimal:0length$}", length = rules.length());
    Some((rules, rules.parse(&digits).ok()?))
}

/// Mixes the bits in a Feistel network, so the same rounds in reverse undo it.
fn shuffle(mut bits: u64, rounds: impl Iterator<Item = u64>) -> u64 {
    let swap_halves = |bits: u64| bits.rotate_left(32);
    for round in rounds {
        let low_half = u64::from(bits as u32);
        let noise = (low_half + round).wrapping_mul(VEIL) >> 32;
        bits = swap_halves(bits ^ (noise << 32));
    }
    swap_halves(bits)
}

#[cfg(test)]
mod tests {
    use std::num::NonZeroU16;

    use super::*;
    use crate::setup::MOST_TRIES;

    /// Lists a drawn and a chosen secret for each rule set, under changing limits.
    fn samples() -> Vec<(Setup, Secret)> {
        let most = Limit::Guesses(NonZeroU16::new(MOST_TRIES).unwrap());
        let limits = [
            Limit::Standard,
            Limit::Standard,
            Limit::Unlimited,
            Limit::Guesses(NonZeroU16::MIN),
            most,
        ];
        let mut samples = Vec::new();
        for (index, rules) in every_rule_set().enumerate() {
            let setup =
                Setup { rules, limit: limits[index % limits.len()], is_hard: index % 3 == 2 };
            let seed = Seed::new((index as u64).wrapping_mul(VEIL));
            samples.push((setup, Secret::Drawn(seed)));
            samples.push((setup, Secret::Chosen(seed.secret(rules))));
        }
        samples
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
        for (setup, secret) in samples().into_iter().step_by(23) {
            let right = code(setup, secret).replace('-', "").into_bytes();
            let is_refused =
                |bytes: &[u8]| bytes == right || parse(str::from_utf8(bytes).unwrap()).is_err();
            for at in 0..right.len() {
                assert!(is_refused(&right[..at]));
                for letter in ALPHABET.bytes() {
                    let mut changed = right.clone();
                    changed[at] = letter;
                    assert!(is_refused(&changed));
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
