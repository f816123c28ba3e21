//! Which codes are legal.

use std::fmt;
use std::ops::RangeInclusive;

use super::{Code, CodeError, Digit, MAX_LENGTH};

/// Which codes may be secrets and guesses. Every value allows at least one code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rules {
    length: u8,
    lowest: u8,
    highest: u8,
    repeats: bool,
    leading_zero: bool,
}

impl Rules {
    /// The lengths that a code may have.
    pub const LENGTHS: RangeInclusive<usize> = 3..=MAX_LENGTH;

    /// Four different digits from 0 to 9.
    pub const CLASSIC: Self =
        Self { length: 4, lowest: 0, highest: 9, repeats: false, leading_zero: true };

    /// Codes of `length` digits from `range`, which may or may not repeat.
    ///
    /// # Errors
    /// When the length or range is out of bounds, or no code would be legal.
    pub fn new(
        length: usize,
        range: RangeInclusive<u8>,
        repeats: bool,
    ) -> Result<Self, RulesError> {
        let (lowest, highest) = range.into_inner();
        if !Self::LENGTHS.contains(&length) {
            return Err(RulesError::Length);
        }
        if lowest > highest || highest > 9 {
            return Err(RulesError::Range);
        }
        let available = usize::from(highest - lowest) + 1;
        if !repeats && available < length {
            return Err(RulesError::TooFewDigits { length, available });
        }
        Ok(Self { length: length as u8, lowest, highest, repeats, leading_zero: true })
    }

    /// The same rules, less the codes that start with 0. A range without 0 is left as it is.
    ///
    /// # Errors
    /// When 0 is the only digit.
    pub fn without_leading_zero(self) -> Result<Self, RulesError> {
        if self.highest == 0 {
            return Err(RulesError::OnlyZero);
        }
        Ok(Self { leading_zero: self.lowest > 0, ..self })
    }

    /// How many digits a code has.
    pub const fn length(self) -> usize {
        self.length as usize
    }

    /// The lowest and highest digit.
    pub const fn range(self) -> RangeInclusive<u8> {
        self.lowest..=self.highest
    }

    /// The digits in range, rising.
    pub fn digits(self) -> impl Iterator<Item = Digit> + Clone {
        self.range().map(Digit)
    }

    /// Whether a code may use a digit twice.
    pub const fn repeats(self) -> bool {
        self.repeats
    }

    /// False if 0 is in range but may not come first.
    pub const fn leading_zero(self) -> bool {
        self.leading_zero
    }

    /// How many codes are legal.
    pub fn count(self) -> u64 {
        (0..self.length()).map(|place| self.choices_at(place)).product()
    }

    /// Every legal code, rising.
    pub fn codes(self) -> impl Iterator<Item = Code> {
        (0..self.count()).map(move |index| self.nth(index))
    }

    /// Reads a code as people type it: spaces and full-width digits are fine.
    ///
    /// # Errors
    /// The first thing wrong with the text.
    pub fn parse(self, text: &str) -> Result<Code, CodeError> {
        self.code(&Digit::parse_all(text)?)
    }

    /// The code with these digits.
    ///
    /// # Errors
    /// The first rule that they break.
    pub fn code(self, digits: &[Digit]) -> Result<Code, CodeError> {
        if digits.len() != self.length() {
            return Err(CodeError::WrongLength { expected: self.length(), found: digits.len() });
        }
        for (place, &digit) in digits.iter().enumerate() {
            self.check_digit(place, digit)?;
            if !self.repeats && digits[..place].contains(&digit) {
                return Err(CodeError::Repeated(digit));
            }
        }
        Ok(Code::from_fn(digits.len(), |place| digits[place]))
    }

    /// Whether `digit` may stand at `place` (from 0), whatever the other digits are.
    ///
    /// # Errors
    /// The rule that it breaks.
    pub fn check_digit(self, place: usize, digit: Digit) -> Result<(), CodeError> {
        if !self.range().contains(&digit.0) {
            Err(CodeError::OutOfRange(digit))
        } else if place == 0 && digit.0 == 0 && !self.leading_zero {
            Err(CodeError::LeadingZero)
        } else {
            Ok(())
        }
    }

    /// How many digits can stand at `place`, once the places before it are filled.
    fn choices_at(self, place: usize) -> u64 {
        let in_range = u64::from(self.highest - self.lowest) + 1;
        if place == 0 && !self.leading_zero {
            return in_range - 1;
        }
        if self.repeats { in_range } else { in_range - place as u64 }
    }

    /// The code at `index` in rising order. Seeds rely on this order, so it can never change.
    pub(crate) fn nth(self, mut index: u64) -> Code {
        // Each place picks one of its choices, so the index is a number with a base for each place.
        let mut picks = [0; MAX_LENGTH];
        for place in (0..self.length()).rev() {
            picks[place] = index % self.choices_at(place);
            index /= self.choices_at(place);
        }
        // Sets of digits have a bit for each. This one starts as the whole range.
        let mut unused: u16 = (2 << self.highest) - (1 << self.lowest);
        Code::from_fn(self.length(), |place| {
            let mut choices = if place == 0 && !self.leading_zero { unused & !1 } else { unused };
            for _ in 0..picks[place] {
                // This drops the lowest choice.
                choices &= choices - 1;
            }
            let digit = choices.trailing_zeros() as u8;
            if !self.repeats {
                unused &= !(1 << digit);
            }
            Digit(digit)
        })
    }
}

/// Why rules can't be built.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RulesError {
    /// The length is outside [`Rules::LENGTHS`].
    Length,
    /// The range is empty or goes past 9.
    Range,
    /// Without repeats, the range can't fill the length.
    TooFewDigits {
        /// The length asked for.
        length: usize,
        /// How many digits the range has.
        available: usize,
    },
    /// The only digit is 0, and it may not come first.
    OnlyZero,
}

impl fmt::Display for RulesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Length => f.write_str("the length must be 3 to 10"),
            Self::Range => f.write_str("the range must run upwards within 0-9"),
            Self::TooFewDigits { length, available } => {
                write!(f, "{available} digits can't fill {length} places without repeats")
            }
            Self::OnlyZero => f.write_str("the only digit is 0, and it may not come first"),
        }
    }
}

impl std::error::Error for RulesError {}
