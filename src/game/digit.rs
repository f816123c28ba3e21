//! One decimal digit.

use std::fmt;

/// A decimal digit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digit(pub(crate) u8);

impl Digit {
    /// The digit with this value, if it is 9 or less.
    pub const fn new(value: u8) -> Option<Self> {
        if value < 10 { Some(Self(value)) } else { None }
    }

    /// Reads `0`-`9` and the full-width `０`-`９` that input methods type.
    pub fn from_char(character: char) -> Option<Self> {
        match character {
            '0'..='9' => Some(Self(character as u8 - b'0')),
            '０'..='９' => Some(Self((character as u32 - '０' as u32) as u8)),
            _ => None,
        }
    }

    /// The value, 0 to 9.
    pub const fn value(self) -> usize {
        self.0 as usize
    }
}

impl fmt::Display for Digit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
