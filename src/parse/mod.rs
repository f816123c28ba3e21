//! Text in: guesses, scores and pasted texts, read as people write them. What can't be read comes
//! back as an error enum, which `text/` puts into words.

pub mod answer;
pub mod guess;
mod lexicon;
pub mod pasted;
mod pegs;
pub mod score;
pub mod script;
#[cfg(test)]
mod tests;
mod worded;

pub use self::worded::Unclear;

/// What nobody types into a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineError {
    ZeroByte,
    Escape,
    BareReturn,
}

/// Full-width forms become ASCII and letters lower case; space and a byte-order mark around it go.
pub fn tidy(text: &str) -> String {
    text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}').chars().map(fold).collect()
}

/// This is not NFKC, which would also turn `①` and `²` into digits.
pub fn fold(character: char) -> char {
    let narrow = match character {
        '！'..='～' => char::from((character as u32 - '！' as u32) as u8 + b'!'),
        other => other,
    };
    narrow.to_ascii_lowercase()
}

pub fn check_line(line: &str) -> Result<(), LineError> {
    if line.contains('\0') {
        Err(LineError::ZeroByte)
    } else if line.contains('\x1b') {
        Err(LineError::Escape)
    } else if line.contains('\r') {
        Err(LineError::BareReturn)
    } else {
        Ok(())
    }
}
