//! Codes, and reading their digits.

use std::fmt;

use super::{Clue, Digit, Score};

/// The most digits that a code can have.
pub(crate) const MAX_LENGTH: usize = 10;

/// A secret or a guess. [`Rules`](crate::Rules) makes them; codes of one length sort as numbers.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code {
    digits: [Digit; MAX_LENGTH],
    length: u8,
}

impl Code {
    /// Asks for the digits from left to right. No rule is checked.
    #[inline]
    pub(crate) fn from_fn(length: usize, mut digit_at: impl FnMut(usize) -> Digit) -> Self {
        let mut digits = [Digit(0); MAX_LENGTH];
        for (place, digit) in digits[..length].iter_mut().enumerate() {
            *digit = digit_at(place);
        }
        Self { digits, length: length as u8 }
    }

    /// The digits, from left to right.
    pub fn digits(&self) -> &[Digit] {
        &self.digits[..usize::from(self.length)]
    }

    /// What `guess` scores if this code is the secret. Both should follow the same rules:
    /// digits past the end of the shorter code are ignored.
    pub fn score(&self, guess: &Self) -> Score {
        Score::count(self.digits(), guess.digits())
    }

    /// Whether this code could be the secret, going by all these clues.
    pub fn fits(&self, clues: &[Clue]) -> bool {
        clues.iter().all(|clue| clue.fits(self))
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.digits().iter().map(Digit::to_string).collect::<String>())
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Why some text or digits are no legal code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CodeError {
    /// A character that is neither a digit nor white space.
    NotADigit(char),
    /// Too few or too many digits.
    WrongLength {
        /// How many the rules ask for.
        expected: usize,
        /// How many there were.
        found: usize,
    },
    /// A digit outside the range.
    OutOfRange(Digit),
    /// A digit used twice where repeats are off.
    Repeated(Digit),
    /// A leading zero where the rules ban it.
    LeadingZero,
}

impl fmt::Display for CodeError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NotADigit(character) => write!(f, "{character:?} is not a digit"),
            Self::WrongLength { expected, found } => {
                write!(f, "expected {expected} digits, found {found}")
            }
            Self::OutOfRange(digit) => write!(f, "{digit} is outside the digit range"),
            Self::Repeated(digit) => write!(f, "{digit} is repeated"),
            Self::LeadingZero => f.write_str("a code may not start with 0"),
        }
    }
}

impl std::error::Error for CodeError {}

impl Digit {
    /// Reads any number of digits, passing over white space.
    ///
    /// # Errors
    /// [`CodeError::NotADigit`] with the first character that is neither.
    pub fn parse_all(text: &str) -> Result<Vec<Self>, CodeError> {
        text.chars()
            .filter(|character| !character.is_whitespace())
            .map(|character| Self::from_char(character).ok_or(CodeError::NotADigit(character)))
            .collect()
    }
}
