//! Punctuation around a clue.

/// Marks that set a clue's text off, and say nothing.
const MARKS: &str = ":=->→➡➜⇒—–,;.。!、|│()[]【】{}「」“”\"'_•&";

pub fn is_mark(character: char) -> bool {
    character.is_whitespace() || MARKS.contains(character)
}

pub fn is_blank(text: &str) -> bool {
    text.chars().all(|character| is_mark(character) || character == '*')
}
