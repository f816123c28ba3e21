//! A player's own text, made safe to show.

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
