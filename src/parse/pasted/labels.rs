//! What numbers or marks a clue: `Hint 2:`, `4)`, `#3`, `Clue A`, `提示一：`, `第1次`, bullets.

use super::cues::{self, Cue::*};

const CLOSERS: [char; 11] = [':', '.', ')', ']', '】', '、', '-', '–', '—', '|', '*'];
/// No label has more characters than this, with the marks around it.
const LONGEST: usize = 24;
/// Marks that set a clue's text off, and say nothing.
const MARKS: &str = ":=->→➡➜⇒—–,;.。!、|│()[]【】{}「」“”\"'_•&";

pub fn is_mark(character: char) -> bool {
    character.is_whitespace() || MARKS.contains(character)
}

/// The text behind any bullet and label. `text` ends where its line does, or where a guess starts.
pub fn strip(text: &str) -> &str {
    skip_marks(after_label(text).unwrap_or(text))
}

pub fn opens(text: &str) -> bool {
    after_label(text).is_some()
}

/// The text before the label at its end, which is that of the next clue on the line.
pub fn before_last(text: &str) -> Option<&str> {
    let starts = text.char_indices().rev().take(LONGEST).map(|(start, _)| start);
    let is_start = |start: &usize| text[..*start].ends_with([' ', ',']) || *start == 0;
    let is_label = |start: &usize| opens(&text[*start..]) && strip(&text[*start..]).is_empty();
    Some(&text[..starts.filter(is_start).filter(is_label).last()?])
}

pub fn skip_marks(text: &str) -> &str {
    text.trim_start_matches(|c: char| !c.is_alphanumeric())
}

fn after_label(text: &str) -> Option<&str> {
    let text = skip_marks(text);
    let end = text.chars().take(LONGEST).take_while(|c| !CLOSERS.contains(c)).map(char::len_utf8);
    let (label, rest) = text.split_at(end.sum());
    match cues::of(label.trim_end_matches(['·', ' ']))[..] {
        [Other] if label.len() == 1 => Some(rest),
        [Number(_) | LetterA | LetterB | LetterC | Heading | Plays] => Some(rest),
        [Heading | Plays, Number(_) | Count | LetterA | LetterB | LetterC | Unit] => Some(rest),
        [Heading, Other] if label.ends_with('一') => Some(rest),
        [First | Second | Other | Heading, Heading | Plays | Unit] => Some(rest),
        _ => None,
    }
}
