//! Where a secret is worked out: the history, the input and the notes, and which has the keys.

mod draw;

use bulls_and_cows::{Clue, Rules};

pub use self::draw::{Prompt, Scene};
use super::Request;
use super::guess_input::GuessInput;
use super::notes_cursor::NotesCursor;
use super::quiz_choices::QuizChoices;
use crate::coach::{NoteEdit, Notes};
use crate::text::t;
use crate::tui::action::{Action, Target};
use crate::tui::context::Context;
use crate::tui::page::Key;
use crate::tui::widgets::history::{Digits, Highlight, History, InputRow};
use crate::tui::widgets::message::Message;

/// The part of the guess panel that has the keys.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Focus {
    Input,
    /// The row with this index is picked.
    History(usize),
    Notes,
}

/// How far the rows answer what is typed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Checking {
    Off,
    /// They light the digits that it uses.
    Digits,
    /// They also say whether they are met, open or broken.
    Rows,
}

impl Checking {
    pub fn rows_if(checks: bool) -> Self {
        if checks { Self::Rows } else { Self::Off }
    }
}

/// What the player has typed and is pointing at, in any game with a secret to work out.
pub struct GuessPanel {
    rules: Rules,
    pub input: GuessInput,
    /// While the coach waits for an answer, these take the place of the input.
    pub choices: Option<QuizChoices>,
    /// The answer to the last key.
    message: Option<Message>,
    cursor: NotesCursor,
    focus: Focus,
    /// The page on show of a message that is too long for its panel. It wraps around.
    message_page: usize,
}

impl GuessPanel {
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            input: GuessInput::new(rules),
            choices: None,
            message: None,
            cursor: NotesCursor::new(rules),
            focus: Focus::Input,
            message_page: 0,
        }
    }

    pub fn update(&mut self, action: &Action, clues: &[Clue]) -> Option<Request> {
        if *action == Action::Char(' ') && self.focus != Focus::Notes {
            self.message_page += 1;
            return None;
        }
        self.message = None;
        let action = action.clone().or_enter(self.picked_row());
        if let Action::Click(target) = action {
            return self.take_click(target);
        }
        match self.focus {
            Focus::Input => self.take_key_in_input(&action, clues),
            Focus::Notes => self.take_key_in_notes(&action),
            Focus::History(row) => {
                self.take_key_in_history(&action, row, clues);
                None
            }
        }
    }

    fn picked_row(&self) -> Option<usize> {
        match self.focus {
            Focus::History(row) => Some(row),
            Focus::Input | Focus::Notes => None,
        }
    }

    fn take_click(&mut self, target: Target) -> Option<Request> {
        match target {
            Target::Row(row) => self.focus = Focus::History(row),
            Target::Cell(place) => {
                self.input.move_to(place);
                self.focus = Focus::Input;
            }
            // The focus stays where it is, so that typing can go on between clicks on the notes.
            _ => return self.cursor.update(&Action::Click(target)).map(Request::Note),
        }
        None
    }

    fn take_key_in_input(&mut self, action: &Action, clues: &[Clue]) -> Option<Request> {
        if action.is_up() {
            if let Some(last_row) = clues.len().checked_sub(1) {
                self.focus = Focus::History(last_row);
            }
            return None;
        }
        if action.is_down() {
            return None;
        }
        match action {
            Action::Escape => return Some(Request::Leave),
            Action::Enter => return self.submit(),
            Action::Tab => self.focus = Focus::Notes,
            // A click marks the notes from here, so it is taken back from here too.
            Action::Char('u') => return Some(Request::Note(NoteEdit::Undo)),
            Action::Char('x' | 'p') => self.message = Some(Message::Advice(t!("notes-need-focus"))),
            _ => self.edit(action),
        }
        None
    }

    fn take_key_in_notes(&mut self, action: &Action) -> Option<Request> {
        if matches!(action, Action::Escape | Action::Tab) {
            self.focus = Focus::Input;
            return None;
        }
        self.cursor.update(action).map(Request::Note)
    }

    fn take_key_in_history(&mut self, action: &Action, row: usize, clues: &[Clue]) {
        if let Some(next_row) = action.move_in_list(row, clues.len()) {
            let is_past_the_end = next_row == row && action.is_down();
            self.focus = if is_past_the_end { Focus::Input } else { Focus::History(next_row) };
            return;
        }
        match action {
            Action::Escape => self.focus = Focus::Input,
            Action::Tab => self.focus = Focus::Notes,
            Action::Enter => self.copy_row(row, clues),
            _ => self.edit(action),
        }
    }

    fn copy_row(&mut self, row: usize, clues: &[Clue]) {
        if let Some(clue) = clues.get(row) {
            self.input.fill(clue.guess());
            self.input.move_to(0);
            self.focus = Focus::Input;
        }
    }

    fn submit(&mut self) -> Option<Request> {
        if self.input.is_empty() {
            return None;
        }
        match self.input.code() {
            Ok(code) => {
                self.message_page = 0;
                Some(Request::Submit(code))
            }
            Err(error) => {
                self.warn(self.input.describe(error));
                None
            }
        }
    }

    fn edit(&mut self, action: &Action) {
        self.focus = Focus::Input;
        let refusal = self.input.edit(action).err();
        let fault = self.input.typed().fault().map(|fault| self.input.describe(fault));
        self.message = refusal.or(fault).map(Message::Warning);
    }

    /// Brings the input and its message into view.
    pub fn focus_input(&mut self) {
        self.focus = Focus::Input;
        self.message = None;
        self.message_page = 0;
    }

    pub fn is_typing(&self) -> bool {
        self.focus == Focus::Input
    }

    /// In the notes, `h` and `l` move the cursor, so a screen must leave them to the guess panel.
    pub fn is_in_notes(&self) -> bool {
        self.focus == Focus::Notes
    }

    /// Whether this key asks for the next move of a hint. If so, the guess panel makes room for it.
    /// Space and → do so only where they have no page to turn and no cursor to move.
    pub fn takes_as_onward(&mut self, action: &Action, context: &Context) -> bool {
        let is_onward = match action {
            Action::Char('h') => !self.is_in_notes(),
            Action::Char(' ') => !self.is_in_notes() && self.message_page >= context.scroll_limit,
            Action::Right => self.is_typing() && self.input.is_empty(),
            _ => false,
        };
        if is_onward {
            self.focus_input();
        }
        is_onward
    }

    /// Puts this in place of the answer to the last key, until the next key.
    pub fn replace_message(&mut self, message: Option<Message>) {
        self.message = message;
        self.message_page = 0;
    }

    pub fn warn(&mut self, text: String) {
        self.message = Some(Message::Warning(text));
    }

    /// The footer. `submit` names what Enter does, `rows` what ↑ reaches, `own` are the game's
    /// letters, and `leave` says where Esc leads.
    pub fn keys(
        &self,
        notes: &Notes,
        submit: String,
        rows: Option<String>,
        own: Vec<Key>,
        leave: Key,
    ) -> Vec<Key> {
        match self.focus {
            Focus::Notes => self.keys_in_notes(notes, own, leave),
            Focus::History(_) => keys_in_history(own, leave),
            Focus::Input => self.keys_in_input(submit, rows, own, leave),
        }
    }

    /// While a guess is worked on, the keys for that take the place of `↑` and all but two of `own`.
    fn keys_in_input(
        &self,
        submit: String,
        rows: Option<String>,
        own: Vec<Key>,
        leave: Key,
    ) -> Vec<Key> {
        let is_idle = self.input.is_empty();
        let mut keys = self.entry_keys(submit);
        keys.push(Key::tab(t!("key-notes")));
        if let Some(rows) = rows {
            keys.push(Key::new("↑", rows).also("k PgUp").in_footer_if(is_idle));
        }
        for (index, key) in own.into_iter().enumerate() {
            keys.push(if is_idle || index < 2 { key } else { key.off_footer() });
        }
        keys.extend([Key::extra("u", t!("help-key-undo")), Key::read_on(), Key::help(), leave]);
        keys
    }

    fn entry_keys(&self, submit: String) -> Vec<Key> {
        if let Some(choices) = &self.choices {
            return choices.keys();
        }
        let mut keys = vec![Key::new("Enter", submit).in_footer_if(!self.input.is_empty())];
        keys.extend(self.input.keys());
        keys
    }

    /// The key that walks on through a long hint, where [`Self::takes_as_onward`] takes one.
    pub fn onward_key(&self) -> Option<Key> {
        if self.is_in_notes() {
            return None;
        }
        let aliases = if self.is_typing() && self.input.is_empty() { "Space →" } else { "Space" };
        Some(Key::extra("h", t!("help-key-onward")).also(aliases))
    }

    fn keys_in_notes(&self, notes: &Notes, own: Vec<Key>, leave: Key) -> Vec<Key> {
        let mut keys = self.cursor.keys(notes.trial().is_some());
        // Here `h` moves the cursor.
        keys.extend(own.into_iter().filter(|key| key.label != "h").map(Key::off_footer));
        keys.push(leave.by_letter());
        keys
    }

    /// The board for these clues, with the input as its next row.
    pub fn history<'a>(
        &'a self,
        clues: &'a [Clue],
        rows: usize,
        notes: &Notes,
        checking: Checking,
    ) -> History<'a> {
        let typed = self.input.typed();
        let is_checked = checking != Checking::Off && !typed.is_empty();
        let highlight = match self.focus {
            Focus::Notes => Highlight::Digit(self.cursor.spot.digit),
            _ if is_checked => Highlight::UsedBy(typed),
            _ => Highlight::None,
        };
        let mut states = Vec::new();
        if is_checked && checking == Checking::Rows && typed.fault().is_none() {
            states.extend(clues.iter().map(|clue| typed.state(clue)));
        }
        History {
            rows,
            digits: Digits::Noted { marks: notes.with_trial(), highlight },
            selected: self.picked_row(),
            input_row: (rows > clues.len()).then_some(InputRow { typed, cursor: None }),
            states,
            ..History::new(self.rules, clues)
        }
    }
}

fn keys_in_history(own: Vec<Key>, leave: Key) -> Vec<Key> {
    let mut keys = vec![
        Key::rows(t!("key-pick-row")),
        Key::new("Enter", t!("key-copy-row")),
        Key::extra("0-9", t!("help-key-type-on")).also("← → Backspace Delete Ctrl-U"),
        Key::tab(t!("key-notes")).off_footer(),
    ];
    keys.extend(own.into_iter().map(Key::off_footer));
    keys.extend([Key::read_on(), Key::help(), Key::back().alone(), leave.by_letter()]);
    keys
}
