//! Text that came from the player: reading it kindly, and showing it safely.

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
