//! Where a secret is worked out: the history, the input and the notes, and which has the keys.

use bulls_and_cows::{Clue, Rules};
use ratatui::layout::{Constraint, Layout, Rect, Size};

use super::Request;
use super::guess_input::{GuessInput, GuessInputWidget};
use super::notes_cursor::NotesCursor;
use crate::play::Notes;
use crate::reason::Facts;
use crate::text::{refusals, t};
use crate::tui::action::{Action, Target};
use crate::tui::canvas::{self, Canvas};
use crate::tui::page::{Key, STANDARD_WIDTH};
use crate::tui::widgets::history::{Digits, History};
use crate::tui::widgets::message::{Message, PromptPanel};
use crate::tui::widgets::notes_grid::{self, NotesGrid};
use crate::tui::widgets::tiles::{self, BOXED_HEIGHT};

/// The height from which the input's cells have room for their boxes.
const BOXED_FROM: u16 = 17;
/// With few rows, a long reason gets the room.
const LEAST_HEIGHT: u16 = 21;
/// Beyond the least that shows every column of the history.
const ELBOW_ROOM: u16 = 6;
const PROMPT_HEIGHT: u16 = BOXED_HEIGHT + 4;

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
                Err(error) => self.warn(refusals::code_error(error, self.rules)),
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
        let fault = self.input.fault().map(|fault| refusals::code_error(fault, self.rules));
        self.message = refusal.or(fault).map(Message::Warning);
    }

    /// Brings the input and its message into view.
    pub fn focus_input(&mut self) {
        (self.focus, self.message, self.page) = (Focus::Input, None, 0);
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

    fn grid(&self) -> NotesGrid {
        NotesGrid { rules: self.rules, cursor: self.cursor.spot, lit: Facts::NONE }
    }

    /// The room in which nothing has to shrink.
    pub fn size(&self, history: &History) -> Size {
        let width = history.full_width() + ELBOW_ROOM + self.grid().width(notes_grid::PITCHES[0]);
        let height = history.full_height() + PROMPT_HEIGHT;
        Size::new(width.max(STANDARD_WIDTH), height.max(self.grid().height()).max(LEAST_HEIGHT))
    }

    pub fn draw(
        &self,
        canvas: &mut Canvas,
        history: &History,
        prompt: &Prompt,
        notes: &Notes,
        area: Rect,
    ) {
        let grid = NotesGrid { lit: prompt.lit, ..self.grid() };
        let in_notes = self.focus == Focus::Notes;
        let widths = notes_grid::PITCHES.map(|pitch| self.grid().width(pitch));
        let leaving =
            |needed: u16| widths.into_iter().find(|width| width + needed.max(44) <= area.width);
        let main = match leaving(history.full_width()).or_else(|| leaving(history.fair_width())) {
            Some(width) => {
                let [main, side] =
                    area.layout(&Layout::horizontal([Constraint::Fill(1), width.into()]));
                grid.draw(canvas, notes, in_notes, side);
                main
            }
            None if in_notes => return grid.draw(canvas, notes, true, area),
            None => area,
        };

        let (focused, theme) = (self.focus == Focus::Input, canvas.theme);
        let message = self.message.as_ref().unwrap_or(&prompt.idle);
        let tiles_height = if main.height >= BOXED_FROM { BOXED_HEIGHT } else { 1 };
        let (above, cells) = PromptPanel {
            title: &prompt.title,
            is_focused: focused,
            input_height: tiles_height,
            message,
            page: self.page,
            kept_above: 3 + canvas::cells(history.clues.len().clamp(1, 8)),
        }
        .draw(canvas, main);
        history.draw(canvas, above);
        canvas.render(GuessInputWidget { input: &self.input, focused, theme }, cells);
        for (place, cell) in tiles::layout(self.rules.length(), cells).enumerate() {
            canvas.on_click(cell, Action::Click(Target::Cell(place)));
        }
    }
}

/// The words around the input.
pub struct Prompt {
    pub title: String,
    /// The message for when the last key left none.
    pub idle: Message,
    /// What it has written into the notes.
    pub lit: Facts,
}
