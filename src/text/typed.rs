//! Text that came from the player: reading it kindly, and showing it safely.

use bulls_and_cows::{Rules, Score};

use super::t;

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

/// Reads `1A2B`, `1,2` or `1 2`, and the shorthands `4A` and `2B`.
pub fn score(text: &str, rules: Rules) -> Result<Score, String> {
    let spaced = tidy(text).replace('a', " a ").replace('b', " b ").replace([',', '、'], " , ");
    let (exact, misplaced) = match spaced.split_whitespace().collect::<Vec<_>>()[..] {
        [exact, "a"] => (exact, "0"),
        [misplaced, "b"] => ("0", misplaced),
        [exact, "a", misplaced, "b"] | [exact, ",", misplaced] | [exact, misplaced] => {
            (exact, misplaced)
        }
        _ => return Err(t!("hint-form")),
    };
    let count = |text: &str| match text.parse::<u16>() {
        Ok(count) if !text.starts_with('+') => Ok(usize::from(count)),
        _ => Err(t!("hint-form")),
    };
    let score = Score::new(count(exact)?, count(misplaced)?);
    if score.exact() + score.misplaced() > rules.length() {
        return Err(t!("hint-too-large", hint = score.to_string(), length = rules.length()));
    }
    Ok(score)
}

/// One tidy text a clue, though the shell has cut `1234 = 1A2B` into three arguments.
pub fn clue_texts(arguments: &[String]) -> Vec<String> {
    let mut texts: Vec<String> = Vec::new();
    for argument in arguments.iter().map(|argument| tidy(argument)).filter(|text| !text.is_empty())
    {
        match texts.last_mut() {
            Some(last) if last.ends_with('=') || argument.starts_with('=') => {
                last.push_str(&argument)
            }
            _ => texts.push(argument),
        }
    }
    texts
}
