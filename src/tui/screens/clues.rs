//! Typing or pasting the clues of a puzzle that was met elsewhere, and correcting them.

use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::text::Line;

use crate::coach::Position;
use crate::modes::puzzle::{NoPuzzle, Origin};
use crate::modes::rows::{ClueSheet, Next, Row, RowEditor, RowMove};
use crate::modes::{Finding, Job, Machine};
use crate::parse::guess;
use crate::parse::pasted::{Doubt, StatedRules};
use crate::reason::Spots;
use crate::session::Start;
use crate::text::{excerpt, phrases, puzzles, reading, refusals, t};
use crate::tui::action::{Action, Target};
use crate::tui::canvas::{Canvas, cells, first_visible};
use crate::tui::context::Context;
use crate::tui::controls::line_input::LineInput;
use crate::tui::effect::{Effect, Route};
use crate::tui::page::{Key, Page};
use crate::tui::screen::Screen;
use crate::tui::screens::help::Topic;
use crate::tui::unmarked_paste::TextUse;
use crate::tui::widgets::history::History;
use crate::tui::widgets::message::{Message, draw_prompt};

/// The list of clues has this many rows even while it is empty.
const FEWEST_ROWS: usize = 8;
/// More lines in doubt than this scroll.
const DOUBTS_IN_VIEW: usize = 3;
const BORDER: u16 = 2;
const PROMPT_HEIGHT: u16 = 7;
/// A body that is lower than this leaves the input a single row.
const ROOMY_HEIGHT: u16 = 17;

/// The list of clues so far, the lines in doubt below it, and the prompt for the next clue.
pub struct CluesScreen {
    editor: RowEditor,
    /// What is entered takes the place of this row.
    picked: Option<Row>,
    input: LineInput,
    /// The answer to the last key.
    message: Option<Message>,
}

impl CluesScreen {
    /// The menu's rules hold, but the first clue gives the length.
    pub fn new(pasted: String, context: &Context) -> Self {
        let sheet = ClueSheet::new(context.settings.choice.clone(), StatedRules::default(), None);
        let editor = RowEditor::new(sheet);
        let mut screen = Self { editor, picked: None, input: LineInput::default(), message: None };
        if !pasted.is_empty() {
            screen.make(RowMove::Paste(pasted), context);
        }
        screen
    }

    fn doubts(&self) -> &[Doubt] {
        &self.editor.sheet().doubts
    }

    fn clue_count(&self) -> usize {
        self.editor.clues().len()
    }

    fn take_action(&mut self, action: Action, context: &Context) -> Option<Effect> {
        self.message = None;
        let is_typing = !self.input.text.is_empty();
        let selected = self.picked.map(|picked| self.row_of(picked));
        match (action.or_enter(selected), self.picked) {
            (Action::Tab, _) => {
                self.make(RowMove::AllowRepeats(!self.editor.rules().repeats()), context);
            }
            (Action::Paste(text), _) => self.paste(text, context),
            (Action::Escape, None) => return Some(Effect::GoBack),
            (Action::Escape, _) if is_typing => self.input = LineInput::default(),
            (Action::Enter, picked) if is_typing => {
                if self.make(RowMove::Enter(picked, self.input.text.clone()), context) {
                    self.input = LineInput::default();
                    self.picked = None;
                }
            }
            (action, _) if is_typing => self.input.edit(&action),
            (Action::Char('g'), _) if self.can_go_on() => {
                self.make(RowMove::DropDoubts, context);
                self.picked = None;
            }
            (action, Some(picked)) => self.press_on_row(&action, picked, context),
            (action, None) => return self.press_at_rest(&action),
        }
        None
    }

    fn press_on_row(&mut self, action: &Action, picked: Row, context: &Context) {
        let row = self.row_of(picked);
        match action {
            Action::Escape => self.picked = None,
            Action::Enter | Action::Backspace => {
                self.input.edit(&Action::Paste(self.text_of(picked)))
            }
            Action::Delete | Action::Clear => {
                self.make(RowMove::Remove(picked), context);
                self.pick(row.max(self.clue_count()));
            }
            Action::Up => self.pick(row.saturating_sub(1)),
            Action::Down => self.pick(row + 1),
            Action::Click(Target::Row(row)) => self.pick(*row),
            _ => self.input.edit(action),
        }
    }

    fn press_at_rest(&mut self, action: &Action) -> Option<Effect> {
        let rows = self.clue_count() + self.doubts().len();
        match (action, self.ready()) {
            (Action::Enter, Some(position)) => {
                return Some(Effect::start(Start::OwnPuzzle(position)));
            }
            (Action::Char('w'), Some(position)) => {
                return Some(Effect::GoOver(Route::Game(Start::Walkthrough(position))));
            }
            (Action::Enter, None) => self.pick(self.clue_count()),
            (Action::Up | Action::Backspace, _) => self.pick(rows.saturating_sub(1)),
            (Action::Down, _) => self.pick(0),
            (Action::Click(Target::Row(row)), _) => self.pick(*row),
            _ => self.input.edit(action),
        }
        None
    }

    /// Whether a line in doubt could change the answer, as far as is known.
    fn has_open_doubts(&self) -> bool {
        !self.doubts().is_empty() && !self.editor.standing().is_some_and(|it| it.is_settled)
    }

    fn can_go_on(&self) -> bool {
        self.clue_count() > 0 && self.has_open_doubts()
    }

    /// The puzzle, unless a line in doubt could change it or its clues are known to clash.
    fn ready(&self) -> Option<Position> {
        if self.clue_count() == 0 || self.has_open_doubts() || !self.editor.suspects().is_empty() {
            return None;
        }
        Some(self.editor.position())
    }

    /// Rows count on from the clues into the lines in doubt.
    fn row_of(&self, picked: Row) -> usize {
        match picked {
            Row::Clue(index) => index,
            Row::Doubt(index) => self.clue_count() + index,
        }
    }

    /// A row past the last one leaves none picked.
    fn pick(&mut self, row: usize) {
        self.picked = match row.checked_sub(self.clue_count()) {
            None => Some(Row::Clue(row)),
            Some(index) if index < self.doubts().len() => Some(Row::Doubt(index)),
            Some(_) => None,
        };
    }

    fn text_of(&self, picked: Row) -> String {
        match picked {
            Row::Clue(index) => {
                let clue = self.editor.clues()[index];
                format!("{} {}", clue.guess(), clue.score())
            }
            Row::Doubt(index) => self.doubts()[index].quote.text.clone(),
        }
    }

    /// Makes a move, and tells whether it was taken.
    fn make(&mut self, chosen: RowMove, context: &Context) -> bool {
        if let Err(refusal) = self.editor.play(chosen, context.now) {
            self.message = Some(Message::Warning(refusals::refusal(refusal)));
            return false;
        }
        self.message = reading::assumptions(self.editor.sheet()).pop().map(Message::Advice);
        true
    }

    /// A paste becomes rows at once. One line goes into the input, if a row is being typed or changed.
    fn paste(&mut self, text: String, context: &Context) {
        let is_at_rest = self.picked.is_none() && self.input.text.is_empty();
        let is_bare_guess = guess::digits(&text).is_ok();
        if text.trim().contains(['\n', '\r']) || (is_at_rest && !is_bare_guess) {
            self.make(RowMove::Paste(text), context);
            self.picked = None;
        } else {
            self.input.edit(&Action::Paste(text));
        }
    }

    fn history(&self) -> History<'_> {
        let fewest = if self.doubts().is_empty() { FEWEST_ROWS } else { 1 };
        let mut history = History {
            title: t!("puzzle-clues"),
            is_growing: self.picked.is_none(),
            rows: fewest.max(self.clue_count() + 1),
            ..History::new(self.editor.rules(), self.editor.clues())
        };
        if let Some(Row::Clue(index)) = self.picked {
            history.selected = Some(index);
        }
        history.flagged =
            self.editor.suspects().into_iter().map(|row| (row, Spots::NONE)).collect();
        history
    }

    fn doubts_height(&self) -> u16 {
        if self.doubts().is_empty() {
            return 0;
        }
        cells(self.doubts().len().min(DOUBTS_IN_VIEW)) + BORDER
    }

    fn draw_doubts(&self, canvas: &mut Canvas, area: Rect) {
        if self.doubts().is_empty() {
            return;
        }
        let theme = canvas.theme;
        let picked = match self.picked {
            Some(Row::Doubt(index)) => Some(index),
            _ => None,
        };
        let title = t!("own-unread", count = self.doubts().len());
        let inside = canvas.panel(&title, picked.is_some(), area);
        let first = first_visible(picked.unwrap_or(0), self.doubts().len(), inside.height.into());
        for (index, spot) in (first..self.doubts().len()).zip(inside.rows()) {
            let excerpt = excerpt(&self.doubts()[index].quote.text);
            let line = if picked == Some(index) {
                Line::styled(format!(" › {excerpt}"), theme.selected())
            } else {
                Line::styled(format!("   {excerpt}"), theme.plain)
            };
            canvas.render(line, spot);
            let row = self.row_of(Row::Doubt(index));
            canvas.on_click(spot, Action::Click(Target::Row(row)));
        }
    }

    fn title(&self) -> String {
        match self.picked {
            None => t!("own-entry"),
            Some(Row::Clue(index)) => t!("own-correct-row", row = phrases::row_number(index)),
            Some(Row::Doubt(_)) => t!("own-correct-line"),
        }
    }

    fn keys(&self) -> Vec<Key> {
        let is_typing = !self.input.text.is_empty();
        let mut keys = match self.picked {
            Some(_) if is_typing => typing_keys(t!("key-replace")),
            Some(_) => row_keys(),
            None if is_typing => typing_keys(t!("key-add")),
            None => self.keys_at_rest(),
        };
        if self.can_go_on() && !is_typing {
            keys.insert(0, Key::new("g", t!("key-go-on")).explained(t!("help-key-go-on")));
        }
        let repeats = Key::tab(t!("rules-repeats")).explained(t!("help-key-repeats"));
        if self.picked.is_some() {
            keys.extend([repeats.off_footer(), Key::help(), Key::back().alone()]);
        } else {
            keys.extend([repeats, Key::help(), Key::menu().alone()]);
        }
        keys
    }

    fn keys_at_rest(&self) -> Vec<Key> {
        if self.clue_count() == 0 && self.doubts().is_empty() {
            return typing_keys(t!("key-add"));
        }
        let mut keys = Vec::new();
        if self.ready().is_some() {
            keys.push(Key::new("Enter", t!("key-solve")));
            keys.push(Key::new("w", t!("key-walk")).explained(t!("help-key-walk")));
        }
        let others = if !self.has_open_doubts() { "↓ Backspace" } else { "↓ Backspace Enter" };
        keys.push(Key::new("↑", t!("key-correct")).also(others).explained(t!("help-key-correct")));
        keys.push(Key::extra("0-9 a-z", t!("help-key-clue")));
        keys
    }

    /// Speaks of the picked row, or else of what the clues so far amount to.
    fn idle_message(&self) -> Message {
        match self.picked {
            Some(Row::Clue(index)) => {
                Message::Advice(puzzles::sentence(self.editor.clues()[index]))
            }
            Some(Row::Doubt(index)) => {
                Message::Warning(reading::reason(&self.doubts()[index].reason))
            }
            None => self.summary(),
        }
    }

    fn summary(&self) -> Message {
        if self.clue_count() == 0 && self.doubts().is_empty() {
            return Message::Quiet(t!("own-begin"));
        }
        let standing = match self.editor.standing() {
            None if self.clue_count() > 0 => return Message::thinking(),
            Some(standing) if !self.has_open_doubts() => standing,
            _ => return Message::Warning(t!("own-mend-first")),
        };
        match &standing.next {
            Next::Clash { needs_repeats: true, .. } => {
                let sentences = [t!("puzzle-needs-repeats"), t!("own-allow-repeats")];
                Message::Warning(phrases::sentences(sentences))
            }
            Next::Clash { rows, .. } => {
                Message::Warning(puzzles::no_puzzle(&NoPuzzle::Clash(rows.clone())))
            }
            _ if standing.count == 1 => Message::Advice(t!("own-one")),
            _ => Message::Quiet(t!("own-several", codes = phrases::count(standing.count))),
        }
    }
}

impl Screen for CluesScreen {
    fn update(&mut self, action: Action, context: &Context) -> Vec<Effect> {
        Vec::from_iter(self.take_action(action, context))
    }

    fn text_use(&self) -> TextUse {
        TextUse::Clues
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        let rules = self.editor.rules();
        let history = self.history();
        let doubts_height = self.doubts_height();
        let mut page = Page {
            keys: self.keys(),
            body: Size::new(60, history.full_height() + doubts_height + PROMPT_HEIGHT),
            ..Page::game(puzzles::origin(Origin::Own), Vec::new(), rules)
        };
        if self.clue_count() == 0 {
            // The first detail is the length, which only the first clue will settle.
            page.details.remove(0);
        }
        let area = page.draw(canvas);

        let input_height = if area.height >= ROOMY_HEIGHT + doubts_height { 3 } else { 1 };
        let message = self.message.clone().unwrap_or_else(|| self.idle_message());
        let (above, field) = draw_prompt(canvas, &self.title(), input_height, &message, area);
        let [clues, doubts] =
            above.layout(&Layout::vertical([Constraint::Fill(1), doubts_height.into()]));
        history.draw(canvas, clues);
        self.draw_doubts(canvas, doubts);
        self.input.draw(canvas, field);
    }

    fn wanted_job(&self) -> Option<Job> {
        if self.clue_count() == 0 { None } else { self.editor.wanted_job() }
    }

    fn receive(&mut self, finding: Finding, context: &Context) -> Vec<Effect> {
        self.editor.receive(finding, context.now);
        // A line that needs mending is picked, unless the player has gone on to something else.
        if self.has_open_doubts() && self.picked.is_none() && self.input.text.is_empty() {
            self.pick(self.clue_count());
        }
        Vec::new()
    }

    fn help(&self) -> Topic {
        Topic::Clues
    }
}

/// The keys of the input, where Enter does what `entering` says.
fn typing_keys(entering: String) -> Vec<Key> {
    let mut keys = vec![Key::new("Enter", entering)];
    keys.extend(Key::typing("0-9 a-z", t!("help-key-clue")));
    keys
}

fn row_keys() -> Vec<Key> {
    vec![
        Key::new("Enter", t!("key-change")).also("Backspace"),
        Key::new("Delete", t!("key-delete")).also("Ctrl-U"),
        Key::new("↑↓", t!("key-pick-row")),
        Key::extra("0-9 a-z", t!("help-key-type-over")),
    ]
}
