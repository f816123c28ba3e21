//! Tells pasted text from keys. Windows, and tmux without `-p`, send a paste as if it were typed.
//! A script or a slow link sends real keys the same way, so only what they spell tells the two apart.

use crate::parse::score::Partial;
use crate::parse::{fold, pasted};
use crate::setup::challenge;

pub const LINE_ENDS: [char; 2] = ['\r', '\n'];
/// The white peg, whose partner may be an emoji that Windows drops.
pub const WHITE_PEG: char = '⚪';

/// What a screen does with characters.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TextUse {
    /// Letters are commands.
    Keys,
    /// The same, and a pasted code or lock opens.
    Menu,
    /// They are typed into one line.
    Line,
    /// They are typed as clues, a line each.
    Clues,
    /// They are typed as scores, and whole clues may be pasted.
    Scores,
}

/// No game has `e` or `o` as a key, and each of them leaves the menu, so no script has two such
/// words. Chinese has no spaces between its words.
pub fn is_prose(text: &str) -> bool {
    let folded = String::from_iter(text.chars().map(fold));
    let words = folded.split(|one: char| !one.is_ascii_alphabetic() && one != '\r');
    let other_script = folded.chars().filter(|one| one.is_alphabetic() && !one.is_ascii());
    words.filter(|word| is_word(word)).count() > 1 || other_script.count() > 2
}

/// Whether a text is a challenge code or a lock. A script may type clues too, but it starts with
/// the keys that lead to their screen.
pub fn is_for_the_menu(text: &str) -> bool {
    let first_line = text.split(LINE_ENDS).next().unwrap_or_default();
    if first_line.chars().nth(4) == Some('-') || challenge::parse(first_line).is_ok() {
        return true;
    }
    let is_script = matches!(first_line.as_bytes(), [b'a'..=b'z', b'0'..=b'9', ..]);
    let is_line = first_line.contains([' ', '\t', '=', ',']) || is_word(first_line);
    let has_clues =
        || pasted::read(text, None, Default::default()).is_ok_and(|it| !it.clues.is_empty());
    is_line && !is_script && has_clues()
}

fn is_word(text: &str) -> bool {
    text.len() > 2 && text.contains(['e', 'o'])
}

pub fn is_a_score(line: &str) -> bool {
    Partial::read(line).is_some_and(|score| score.exact.or(score.misplaced).is_some())
}

/// Where the keys after a paste of lines begin: past its last line end come only a key or two.
/// `None` if there is only one line.
pub fn end_of_lines(text: &str) -> Option<usize> {
    let (lines, last) = text.rsplit_once(LINE_ENDS)?;
    let lines = if last.chars().count() > 3 { text } else { lines.trim_end() };
    if !lines.trim_start().contains(LINE_ENDS) {
        return None;
    }
    let after = &text[lines.len()..];
    let rest = after.strip_prefix("\r\n").or(after.strip_prefix(LINE_ENDS)).unwrap_or(after);
    Some(text.len() - rest.len())
}

/// Marks the rows whose red pegs may have been dropped, so that no score is read from them.
pub fn without_trust_in_pegs(text: String) -> String {
    if text.contains('⚫') {
        return text;
    }
    text.replace(WHITE_PEG, &format!("{WHITE_PEG}{}", char::REPLACEMENT_CHARACTER))
}
