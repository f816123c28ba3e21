//! What the player did, with the differences between terminals ironed out.

use bulls_and_cows::Digit;
use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use crate::coach::Spot;
use crate::modes::duel::Verdict;
use crate::modes::lesson::Reset;
use crate::parse::fold;

/// One thing that the player did: a key, a paste, a click, or the answer to a question.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Action {
    Digit(Digit),
    /// Alt with a digit, which brings that digit to the cursor from where it stands.
    Swap(Digit),
    /// Any other character: narrow, and in lower case.
    Char(char),
    Paste(String),
    Click(Target),
    Enter,
    Escape,
    Tab,
    Left,
    Right,
    Up,
    Down,
    PageUp,
    PageDown,
    Home,
    End,
    Backspace,
    Delete,
    Clear,
    Quit,
    Suspend,
    /// The player said yes.
    Confirmed(Question),
}

/// What the mouse can point at, other than a key in the footer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    /// A row of the screen's list or table.
    Row(usize),
    /// A code length that the menu offers.
    Length(usize),
    /// A cell of the guess input.
    Cell(usize),
    Note(Spot),
    /// The digit at the head of a row of notes.
    NoteRow(Digit),
}

/// What is asked before work is thrown away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    GiveUp,
    Reveal,
    Leave,
    Resign,
    Reset(Reset),
    /// The player is about to leave a duel over the network, which would then have this verdict.
    WalkOut(Verdict),
}

impl Action {
    pub fn from_key(key: KeyEvent) -> Option<Self> {
        if key.is_release() {
            return None;
        }
        let action = match key.code {
            KeyCode::Char(typed) => return Self::from_character(typed, key.modifiers),
            KeyCode::Enter => Self::Enter,
            KeyCode::Esc => Self::Escape,
            KeyCode::Tab | KeyCode::BackTab => Self::Tab,
            KeyCode::Left => Self::Left,
            KeyCode::Right => Self::Right,
            KeyCode::Up => Self::Up,
            KeyCode::Down => Self::Down,
            KeyCode::PageUp => Self::PageUp,
            KeyCode::PageDown => Self::PageDown,
            KeyCode::Home => Self::Home,
            KeyCode::End => Self::End,
            KeyCode::Backspace => Self::Backspace,
            KeyCode::Delete => Self::Delete,
            KeyCode::F(1) => Self::Char('?'),
            _ => return None,
        };
        Some(action)
    }

    fn from_character(typed: char, modifiers: KeyModifiers) -> Option<Self> {
        let held = held(modifiers);
        if held == KeyModifiers::ALT {
            return Digit::from_char(typed).map(Self::Swap);
        }
        if held == KeyModifiers::CONTROL {
            return Self::from_control(fold(typed));
        }
        match Digit::from_char(typed) {
            Some(digit) => Some(Self::Digit(digit)),
            None => Some(Self::Char(fold(typed))),
        }
    }

    fn from_control(letter: char) -> Option<Self> {
        match letter {
            'c' => Some(Self::Quit),
            'z' => Some(Self::Suspend),
            'u' => Some(Self::Clear),
            'a' => Some(Self::Home),
            'e' => Some(Self::End),
            // Some terminals send these for Backspace and Enter.
            'h' => Some(Self::Backspace),
            'j' | 'm' => Some(Self::Enter),
            _ => None,
        }
    }

    /// Where this takes the selection in a list of `rows`, if it is a move at all.
    pub fn move_in_list(&self, selected: usize, rows: usize) -> Option<usize> {
        const PAGE: usize = 8;
        let wanted = match self {
            Self::Up | Self::Char('k') => selected.saturating_sub(1),
            Self::Down | Self::Char('j') => selected + 1,
            Self::PageUp => selected.saturating_sub(PAGE),
            Self::PageDown => selected + PAGE,
            Self::Home => 0,
            Self::End => rows,
            Self::Click(Target::Row(row)) => *row,
            _ => return None,
        };
        Some(wanted.min(rows.saturating_sub(1)))
    }

    /// Where this takes a text that is scrolled by `scroll` lines, of `limit` at most.
    pub fn scroll(&self, scroll: usize, limit: usize) -> usize {
        self.move_in_list(scroll.min(limit), limit + 1).unwrap_or(scroll)
    }

    /// A click on the row that is picked already does what Enter does.
    pub fn or_enter(self, selected: Option<usize>) -> Self {
        match self {
            Self::Click(Target::Row(row)) if selected == Some(row) => Self::Enter,
            other => other,
        }
    }

    pub fn is_up(&self) -> bool {
        matches!(self, Self::Up | Self::PageUp | Self::Char('k'))
    }

    pub fn is_down(&self) -> bool {
        matches!(self, Self::Down | Self::PageDown | Self::Char('j'))
    }
}

/// The character that a key puts into a text, if it puts any.
pub fn character(key: KeyEvent) -> Option<char> {
    match (key.code, held(key.modifiers)) {
        (KeyCode::Char(typed), KeyModifiers::NONE) => Some(typed),
        (KeyCode::Char('j'), KeyModifiers::CONTROL) => Some('\n'),
        (KeyCode::Enter, _) => Some('\r'),
        (KeyCode::Tab, _) => Some('\t'),
        _ => None,
    }
}

/// Ctrl, Alt or neither. Both together are AltGr, which types.
fn held(modifiers: KeyModifiers) -> KeyModifiers {
    let both = KeyModifiers::CONTROL | KeyModifiers::ALT;
    if modifiers.contains(both) { KeyModifiers::NONE } else { modifiers & both }
}
