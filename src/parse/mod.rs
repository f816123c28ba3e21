//! Text that came from the player: reading it kindly, and showing it safely.

pub mod clues;
pub mod guess;
mod pegs;
pub mod post;
pub mod score;
pub mod script;
#[cfg(test)]
mod tests;
pub mod worded;

use crate::text::t;

/// Full-width forms become ASCII and letters lower case; space and a byte-order mark around it go.
pub fn tidy(text: &str) -> String {
    text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}').chars().map(fold).collect()
}

/// Not NFKC, which would also turn `①` and `²` into digits.
pub fn fold(character: char) -> char {
    let narrow = match character {
        '！'..='～' => char::from((character as u32 - '！' as u32) as u8 + b'!'),
        other => other,
    };
    narrow.to_ascii_lowercase()
}

/// Spells out control and invisible characters, so that the terminal shows them and obeys none.
pub fn printable(text: &str) -> String {
    let spell = |character: char| match character {
        '\\' | '\'' | '"' => character.to_string(),
        _ => character.escape_debug().to_string(),
    };
    text.chars().map(spell).collect()
}

/// The start of `text`, safe to show.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => printable(&text[..end]) + "...",
        None => printable(text),
    }
}

/// Names the cause if a line holds what nobody types.
pub fn check_line(line: &str) -> Result<(), String> {
    if line.contains('\0') {
        Err(t!("line-utf-16"))
    } else if line.contains('\x1b') {
        Err(t!("line-escape"))
    } else if line.contains('\r') {
        Err(t!("line-bare-return"))
    } else {
        Ok(())
    }
}
