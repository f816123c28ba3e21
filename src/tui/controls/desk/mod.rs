//! Where a secret is worked out: the history, the input and the notes, and which has the keys.

mod draw;

use bulls_and_cows::{Clue, Rules};

pub use self::draw::{Prompt, Scene};
use super::Request;
use super::guess_input::GuessInput;
use super::notes_cursor::NotesCursor;
use crate::coach::Notes;
use crate::text::t;
use crate::tui::action::{Action, Target};
use crate::tui::page::Key;
use crate::tui::widgets::history::{Digits, History};
use crate::tui::widgets::message::Message;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Focus {
    Input,
    History(usize),
    Notes,
}

pub struct Desk {
    rules: Rules,
    pub input: GuessInput,
    /// The answer to the last key.
    message: Option<Message>,
    cursor: NotesCursor,
    focus: Focus,
    /// Of a message that is too long for its panel.
    page: usize,
}

impl Desk {
    pub fn new(rules: Rules) -> Self {
        let (input, cursor) = (GuessInput::new(rules), NotesCursor::new(rules));
        Self { rules, input, message: None, cursor, focus: Focus::Input, page: 0 }
    }

    pub fn update(&mut self, action: &Action, clues: &[Clue]) -> Option<Request> {
        if *action == Action::Char(' ') && self.focus != Focus::Notes {
            self.page += 1;
            return None;
        }
        self.message = None;
        let picked = if let Focus::History(row) = self.focus { Some(row) } else { None };
        let action = &action.clone().or_enter(picked);
        match (self.focus, action) {
            (_, Action::Click(Target::Row(row))) => self.focus = Focus::History(*row),
            (_, Action::Click(Target::Cell(place))) => {
                self.input.move_to(*place);
                self.focus = Focus::Input;
            }
            // The keys stay where they are, so that typing can go on between clicks.
            (_, Action::Click(_)) => return self.cursor.update(action).map(Request::Note),
            (Focus::Input, Action::Escape) => return Some(Request::Leave),
            (_, Action::Escape) | (Focus::Notes, Action::Tab) => self.focus = Focus::Input,
            (_, Action::Tab) => self.focus = Focus::Notes,
            (Focus::Notes, _) => return self.cursor.update(action).map(Request::Note),
            (Focus::History(row), Action::Enter) => {
                self.input.fill(clues.get(row)?.guess());
                self.input.move_to(0);
                self.focus = Focus::Input;
            }
            (Focus::History(row), _) => match action.move_in_list(row, clues.len()) {
                Some(same) if same == row && action.is_down() => self.focus = Focus::Input,
                Some(row) => self.focus = Focus::History(row),
                None => self.edit(action),
            },
            (Focus::Input, Action::Enter) => match self.input.code() {
                Ok(code) => {
                    self.page = 0;
                    return Some(Request::Submit(code));
                }
                Err(_) if self.input.is_empty() => {}
                Err(error) => self.warn(self.input.describe(error)),
            },
            (Focus::Input, _) if action.is_up() => {
                self.focus = Focus::History(clues.len().checked_sub(1)?)
            }
            (Focus::Input, _) if action.is_down() => {}
            (Focus::Input, Action::Char('x')) => {
                self.message = Some(Message::Advice(t!("notes-need-focus")))
            }
            (Focus::Input, _) => self.edit(action),
        }
        None
    }

    fn edit(&mut self, action: &Action) {
        self.focus = Focus::Input;
        let refusal = self.input.edit(action).err();
        let fault = self.input.fault().map(|fault| self.input.describe(fault));
        self.message = refusal.or(fault).map(Message::Warning);
    }

    /// Brings the input and its message into view.
    pub fn focus_input(&mut self) {
        (self.focus, self.message, self.page) = (Focus::Input, None, 0);
    }

    pub fn is_typing(&self) -> bool {
        self.focus == Focus::Input
    }

    pub fn warn(&mut self, text: String) {
        self.message = Some(Message::Warning(text));
    }

    /// The footer. `submit` names what Enter does, `rows` what ↑ reaches, `own` are the game's
    /// letters, and `leave` says where Esc leads.
    pub fn keys(
        &self,
        submit: String,
        rows: Option<String>,
        own: Vec<Key>,
        leave: Key,
    ) -> Vec<Key> {
        match self.focus {
            Focus::Notes => NotesCursor::keys(),
            Focus::History(_) => vec![
                Key::new("↑↓", t!("key-pick-row")),
                Key::new("Enter", t!("key-copy-row")),
                Key::help(),
                Key::back(),
            ],
            Focus::Input => {
                let mut keys = vec![Key::new("Enter", submit), Key::new("Tab", t!("key-notes"))];
                keys.extend(rows.map(|rows| Key::new("↑", rows)));
                keys.extend(own);
                keys.extend([Key::help(), leave]);
                keys
            }
        }
    }

    pub fn history<'a>(&self, clues: &'a [Clue], rows: usize, notes: &'a Notes) -> History<'a> {
        let (highlight, selected) = match self.focus {
            Focus::Input => (self.input.digit_at_cursor(), None),
            Focus::History(row) => (None, Some(row)),
            Focus::Notes => (Some(self.cursor.spot.digit), None),
        };
        let digits = Digits::Noted { notes, highlight };
        History { rows, digits, selected, ..History::new(self.rules, clues) }
    }
}
