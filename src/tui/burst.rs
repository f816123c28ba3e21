//! Keys that arrive together. Windows, and tmux without `-p`, send a paste as if it were typed.
//! A script or a slow link sends real keys the same way, so only what they spell tells the two apart.

use bulls_and_cows::Digit;
use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::action::Action;

/// A score such as `1A2B` is shorter than this, and a challenge code is longer.
const SHORTEST_CODE: usize = 8;

/// The character that a key puts into a text, if it puts any.
pub fn character(key: KeyEvent) -> Option<char> {
    let held = key.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT);
    // Ctrl and Alt together are AltGr, which types.
    let is_typed = held != KeyModifiers::CONTROL && held != KeyModifiers::ALT;
    match key.code {
        KeyCode::Char(typed) if is_typed => Some(typed),
        KeyCode::Char('j') if held == KeyModifiers::CONTROL => Some('\n'),
        KeyCode::Enter => Some('\r'),
        KeyCode::Tab => Some('\t'),
        _ => None,
    }
}

/// One paste, or else the keys one by one. Where letters are typed as text, one line can do no harm.
pub fn actions(text: String, takes_text: bool) -> Vec<Action> {
    let lines = Vec::from_iter(text.trim_end().split(['\r', '\n']));
    let is_harmless = takes_text && lines.len() == 1;
    if !is_harmless && lines.into_iter().any(is_prose) {
        return vec![Action::Paste(text)];
    }
    let key = |character| match character {
        '\r' | '\n' => KeyCode::Enter,
        '\t' => KeyCode::Tab,
        other => KeyCode::Char(other),
    };
    text.chars().filter_map(|character| Action::from_key(key(character).into())).collect()
}

/// Whether a line has words, or else is a long run that is not all the game's keys.
fn is_prose(line: &str) -> bool {
    let is_key = |character: char| {
        Digit::from_char(character).is_some()
            || matches!(character, 'a'..='z' | ' ' | '\t' | '?' | '.' | '_' | '<' | '>')
    };
    let words = line.split(' ').filter(|word| word.chars().count() > 1).count();
    // Chinese has no spaces between its words.
    let has_other_script = line.chars().any(|one| one.is_alphabetic() && !one.is_ascii());
    let is_code = line.chars().count() >= SHORTEST_CODE && !line.chars().all(is_key);
    words > 1 || has_other_script || is_code
}

#[cfg(test)]
mod tests {
    use super::*;

    fn is_paste(text: &str, takes_text: bool) -> bool {
        actions(text.into(), takes_text) == [Action::Paste(text.into())]
    }

    #[test]
    fn text_is_a_paste_and_the_keys_of_a_script_are_keys() {
        for text in ["682 10\r\r614 01", "good game", "PZGN-2RMA-XMN6-R8JF\n", "Lock\r全都不对"]
        {
            assert!(is_paste(text, false), "{text}");
        }
        for keys in
            ["n0123\r4567\r", "1A2B\r0,1\r", "vjj\r\r", "4 5 2 8\r", "４５２８\r", "\t3a\thh h"]
        {
            assert_eq!(actions(keys.into(), false).len(), keys.chars().count(), "{keys}");
        }
        assert!(!is_paste("682 1A0B\r", true) && is_paste("682 1A0B\r614 0A1B\r", true));
    }
}
