//! The keys that a screen answers to. Its footer and its help are both drawn from them.

use super::action::Action;
use crate::modes::round::{Game, Kind};
use crate::text::{self, t};

/// A key, or a group of them such as the arrows, and what it does.
#[derive(Clone, PartialEq, Eq)]
pub struct Key {
    pub label: String,
    /// A word or two, for the footer.
    pub meaning: String,
    /// What the help says, where a word or two is too little.
    pub explanation: Option<String>,
    /// Other keys that do the same, with spaces between them.
    pub aliases: &'static str,
    pub is_in_footer: bool,
}

impl Key {
    pub fn new(label: &str, meaning: String) -> Self {
        Self { label: label.into(), meaning, explanation: None, aliases: "", is_in_footer: true }
    }

    /// A key that only the help names.
    pub fn extra(label: &str, meaning: String) -> Self {
        Self::new(label, meaning).off_footer()
    }

    pub fn off_footer(self) -> Self {
        Self { is_in_footer: false, ..self }
    }

    pub fn in_footer_if(self, is_in_footer: bool) -> Self {
        Self { is_in_footer, ..self }
    }

    pub fn also(self, aliases: &'static str) -> Self {
        Self { aliases, ..self }
    }

    pub fn explained(self, explanation: String) -> Self {
        Self { explanation: Some(explanation), ..self }
    }

    /// The same key with no other for it, as Esc is where `q` types a letter.
    pub fn alone(self) -> Self {
        self.also("")
    }

    pub fn help() -> Self {
        Self::new("?", t!("key-help")).also("F1")
    }

    /// The keys of [`Action::move_in_list`].
    pub fn rows(meaning: String) -> Self {
        Self::new("↑↓", meaning).also("k j PgUp PgDn Home End")
    }

    pub fn tab(meaning: String) -> Self {
        Self::new("Tab", meaning).also("Shift-Tab")
    }

    pub fn scroll() -> Self {
        Self::rows(t!("key-scroll"))
    }

    pub fn back() -> Self {
        Self::new("Esc", t!("key-back")).also("q")
    }

    /// Practice leads back to the review that it came from, and a daily may lead to the calendar.
    pub fn leave(game: &Game) -> Self {
        match game.kind {
            Kind::Practice | Kind::Daily { .. } => Self::back(),
            Kind::Ordinary { .. } | Kind::Lesson(_) | Kind::Duel { .. } => Self::menu(),
        }
    }

    pub fn menu() -> Self {
        Self::new("Esc", t!("key-menu")).also("q")
    }

    /// The way out of a screen while Esc only steps back within it.
    pub fn by_letter(self) -> Self {
        Self::extra("q", self.meaning)
    }

    /// Turns the pages of a message that is too long for its panel.
    pub fn read_on() -> Self {
        Self::extra("Space", t!("help-key-read-on"))
    }

    /// The keys of any input: those that are `typed` into it, and those that erase.
    pub fn typing(typed: &str, meaning: String) -> Vec<Self> {
        vec![
            Self::extra(typed, meaning),
            Self::extra("Backspace", t!("help-key-erase")).also("Delete"),
            Self::extra("Ctrl-U", t!("help-key-clear")),
        ]
    }

    /// The keys of an input that has a cell for each digit, and is no place to work.
    pub fn typing_code() -> Vec<Self> {
        let mut keys = Self::typing("0-9", t!("help-key-digits"));
        keys.push(Self::extra("←→", t!("help-key-cells")).also("Home End"));
        keys
    }

    pub fn has_letter(&self, letter: char) -> bool {
        let mut names = self.label.split(' ').chain(self.aliases.split(' '));
        names.any(|name| name.chars().eq([letter]))
    }

    /// What a click on it does. A group of arrows stands for no one key.
    pub fn action(&self) -> Option<Action> {
        match self.label.as_str() {
            "Enter" => Some(Action::Enter),
            "Esc" => Some(Action::Escape),
            "Tab" => Some(Action::Tab),
            "Backspace" => Some(Action::Backspace),
            "Delete" => Some(Action::Delete),
            "↑" => Some(Action::Up),
            letter => letter.parse().ok().map(Action::Char),
        }
    }

    /// The columns that it takes in the footer.
    pub fn width(&self) -> usize {
        text::width(&self.label) + 1 + text::width(&self.meaning)
    }
}
