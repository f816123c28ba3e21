//! Typing or pasting the clues of a puzzle that was met elsewhere, and correcting them.

use bulls_and_cows::{Clue, Rules};
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::text::Line;

use crate::coach::Position;
use crate::lobby::Start;
use crate::modes::puzzle::{NoPuzzle, Origin, Source};
use crate::modes::{Finding, Job};
use crate::parse::clues::MOST_CLUES;
use crate::parse::post::{self, MOST_BYTES, Post};
use crate::reason::Spots;
use crate::setup::RuleChoice;
use crate::text::{phrases, puzzles, refusals, t};
use crate::tui::action::{Action, Target};
use crate::tui::canvas::{Canvas, cells, first_visible};
use crate::tui::controls::line_input::LineInput;
use crate::tui::effect::{Effect, Place};
use crate::tui::page::{Key, Page};
use crate::tui::widgets::history::History;
use crate::tui::widgets::message::{Message, draw_prompt};

const LINE_ENDS: [char; 2] = ['\n', '\r'];
/// A pasted line of more characters than this is more than one clue to go on typing.
const LONGEST_CLUE: usize = 160;
/// The list of clues has this many rows even while it is empty.
const FEWEST_ROWS: usize = 8;
/// More unread lines than this scroll.
const UNREAD_IN_VIEW: usize = 3;
const BORDER: u16 = 2;
const PROMPT_HEIGHT: u16 = 7;
/// A body that is lower than this leaves the input a single row.
const ROOMY_HEIGHT: u16 = 17;

/// A pasted line that could not be read. It stays until the player corrects or deletes it.
struct Leftover {
    /// Its start, safe to show.
    excerpt: String,
    /// What the input gets, if the player chooses to edit it.
    text: String,
    reason: String,
}

/// The row that the player has picked, by its index in its own list.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Picked {
    Clue(usize),
    Leftover(usize),
}

/// The list of clues so far, and the prompt for the next one.
pub struct CluesScreen {
    /// These are the menu's rules, but the first clue gives the length.
    choice: RuleChoice,
    clues: Vec<Clue>,
    leftovers: Vec<Leftover>,
    /// What is entered takes the place of this row.
    picked: Option<Picked>,
    input: LineInput,
    /// How many codes fit, once that is known.
    fitting: Option<Result<u64, NoPuzzle>>,
    /// The answer to the last key.
    message: Option<Message>,
}

impl CluesScreen {
    pub fn new(choice: RuleChoice) -> Self {
        Self {
            choice,
            clues: Vec::new(),
            leftovers: Vec::new(),
            picked: None,
            input: LineInput::default(),
            fitting: None,
            message: None,
        }
    }

    /// There is no position until there is a clue.
    fn position(&self) -> Option<Position> {
        if self.clues.is_empty() {
            return None;
        }
        let rules = self.choice.rules().ok()?;
        Some(Position::new(rules, self.clues.clone()))
    }

    pub fn update(&mut self, action: Action) -> Option<Effect> {
        let before = self.position();
        self.message = None;
        let effect = match action {
            Action::Tab => {
                self.toggle_repeats();
                None
            }
            Action::Paste(text) => {
                self.paste(text);
                None
            }
            other => self.press(other),
        };
        if self.position() != before {
            self.fitting = None;
        }
        effect
    }

    fn press(&mut self, action: Action) -> Option<Effect> {
        if !self.input.text.is_empty() {
            return self.press_while_typing(&action);
        }
        match self.picked {
            Some(picked) => self.press_on_row(action.or_enter(Some(self.row_of(picked))), picked),
            None => return self.press_at_rest(&action),
        }
        None
    }

    fn press_while_typing(&mut self, action: &Action) -> Option<Effect> {
        match action {
            Action::Escape if self.picked.is_some() => self.input = LineInput::default(),
            Action::Escape => return Some(Effect::GoBack),
            Action::Enter => self.enter_typed(),
            _ => self.input.edit(action),
        }
        None
    }

    fn press_on_row(&mut self, action: Action, picked: Picked) {
        let row = self.row_of(picked);
        match action {
            Action::Escape => self.picked = None,
            Action::Enter | Action::Backspace => self.input.text = self.text_of(picked),
            Action::Delete | Action::Clear => self.delete(picked),
            Action::Up => self.pick(row.saturating_sub(1)),
            Action::Down => self.pick(row + 1),
            Action::Click(Target::Row(row)) => self.pick(row),
            _ => self.input.edit(&action),
        }
    }

    fn press_at_rest(&mut self, action: &Action) -> Option<Effect> {
        let rows = self.clues.len() + self.leftovers.len();
        match action {
            Action::Escape => return Some(Effect::GoBack),
            Action::Enter if !self.leftovers.is_empty() => self.pick_first_leftover(),
            Action::Enter => return Some(Effect::start(Start::OwnPuzzle(self.ready()?))),
            Action::Char('w') if self.ready().is_some() => {
                return Some(Effect::GoOver(Place::Game(Start::Walkthrough(self.ready()?))));
            }
            Action::Up | Action::Backspace => self.pick(rows.saturating_sub(1)),
            Action::Down => self.pick(0),
            Action::Click(Target::Row(row)) => self.pick(*row),
            _ => self.input.edit(action),
        }
        None
    }

    /// The puzzle, unless a line is still unread or the clues are known to clash.
    fn ready(&self) -> Option<Position> {
        if !self.leftovers.is_empty() || matches!(self.fitting, Some(Err(_))) {
            return None;
        }
        self.position()
    }

    /// Rows count on from the clues into the leftovers.
    fn row_of(&self, picked: Picked) -> usize {
        match picked {
            Picked::Clue(index) => index,
            Picked::Leftover(index) => self.clues.len() + index,
        }
    }

    /// A row past the last one leaves none picked.
    fn pick(&mut self, row: usize) {
        self.picked = if row < self.clues.len() {
            Some(Picked::Clue(row))
        } else if row < self.clues.len() + self.leftovers.len() {
            Some(Picked::Leftover(row - self.clues.len()))
        } else {
            None
        };
    }

    fn pick_first_leftover(&mut self) {
        self.pick(self.clues.len());
    }

    fn text_of(&self, picked: Picked) -> String {
        match picked {
            Picked::Clue(index) => {
                let clue = self.clues[index];
                format!("{} {}", clue.guess(), clue.score()).to_lowercase()
            }
            Picked::Leftover(index) => self.leftovers[index].text.clone(),
        }
    }

    fn delete(&mut self, picked: Picked) {
        match picked {
            Picked::Clue(index) => {
                self.clues.remove(index);
            }
            Picked::Leftover(index) => {
                self.leftovers.remove(index);
            }
        }
        self.pick_first_leftover();
    }

    fn toggle_repeats(&mut self) {
        let choice = RuleChoice { repeats: !self.choice.repeats, ..self.choice.clone() };
        match choice.rules() {
            Ok(_) => self.choice = choice,
            Err(error) => self.message = Some(Message::Warning(refusals::rules_error(error))),
        }
    }

    /// The length that a new clue must have, if the others have settled it.
    fn length(&self) -> Option<usize> {
        if self.clues.is_empty() { None } else { Some(self.choice.length) }
    }

    fn enter_typed(&mut self) {
        if let Err(cause) = self.try_to_enter() {
            self.message = Some(Message::Warning(cause));
        }
    }

    /// What is typed stays in the input until all of it can be read.
    fn try_to_enter(&mut self) -> Result<(), String> {
        let replaces_all = self.clues.len() == 1 && self.picked == Some(Picked::Clue(0));
        let length = if replaces_all { None } else { self.length() };
        let post = post::read(&self.input.text, length);
        if let Some(unread) = post.unread.first() {
            return Err(unread.reason.to_string());
        }
        self.admit(&post)?;
        match self.picked {
            Some(Picked::Clue(index)) => {
                self.clues.splice(index..=index, post.clues);
            }
            Some(Picked::Leftover(index)) => {
                self.leftovers.remove(index);
                self.clues.extend(post.clues);
            }
            None => self.clues.extend(post.clues),
        }
        self.input = LineInput::default();
        self.pick_first_leftover();
        Ok(())
    }

    /// A post becomes rows at once. A short line goes into the input, like typing.
    fn paste(&mut self, text: String) {
        if text.len() > MOST_BYTES {
            self.message = Some(Message::Warning(t!("post-too-long")));
            return;
        }
        // Terminals paste a line's end as CR.
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let post = post::read(&text, self.length());
        let is_long = text.trim().contains(LINE_ENDS) || text.chars().count() > LONGEST_CLUE;
        let is_at_rest = self.picked.is_none() && self.input.text.is_empty();
        let is_post = is_long || (is_at_rest && (post.is_worded || post.clues.len() > 1));
        if !is_post {
            self.input.edit(&Action::Paste(text));
            return;
        }
        if let Err(cause) = self.add_post(post, &text) {
            self.message = Some(Message::Warning(cause));
        }
    }

    fn add_post(&mut self, post: Post, text: &str) -> Result<(), String> {
        self.admit(&post)?;
        self.clues.extend(post.clues);
        let lines = Vec::from_iter(text.lines());
        for unread in post.unread {
            let line = lines.get(unread.line.saturating_sub(1));
            let text = match line {
                Some(line) if line.chars().count() <= LONGEST_CLUE => line.trim().to_owned(),
                _ => unread.excerpt.clone(),
            };
            let reason = unread.reason.to_string();
            self.leftovers.push(Leftover { excerpt: unread.excerpt, text, reason });
        }
        if self.input.text.is_empty() {
            self.pick_first_leftover();
        }
        Ok(())
    }

    /// Checks that there is room for a post, and takes over its length and its first remark.
    fn admit(&mut self, post: &Post) -> Result<(), String> {
        if post.clues.is_empty() && post.unread.is_empty() {
            return Err(t!("own-none-read"));
        }
        if self.clues.len() + post.clues.len() > MOST_CLUES {
            return Err(t!("clues-too-many", most = MOST_CLUES));
        }
        if let Some(first) = post.clues.first() {
            let choice = RuleChoice { length: first.guess().digits().len(), ..self.choice.clone() };
            choice.rules().map_err(refusals::rules_error)?;
            self.choice = choice;
        }
        self.message = post.remarks.first().cloned().map(Message::Advice);
        Ok(())
    }

    pub fn wanted_job(&self) -> Option<Job> {
        if self.fitting.is_some() {
            return None;
        }
        let position = self.position()?;
        Some(Job::Puzzle(Source::Given(position)))
    }

    pub fn receive(&mut self, finding: Finding) {
        if let Finding::Puzzle(made) = finding {
            self.fitting = Some(made.map(|puzzle| puzzle.fitting));
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let rules = self.choice.rules().unwrap_or(Rules::CLASSIC);
        let history = self.history(rules);
        let leftovers_height = self.leftovers_height();
        let mut page = Page {
            keys: self.keys(),
            body: Size::new(60, history.full_height() + leftovers_height + PROMPT_HEIGHT),
            ..Page::game(puzzles::origin(Origin::Own), Vec::new(), rules)
        };
        if self.clues.is_empty() {
            // The first detail is the length, which only the first clue will settle.
            page.details.remove(0);
        }
        let area = page.draw(canvas);

        let input_height = if area.height >= ROOMY_HEIGHT + leftovers_height { 3 } else { 1 };
        let message = self.message.clone().unwrap_or_else(|| self.idle_message());
        let (above, field) = draw_prompt(canvas, &self.title(), input_height, &message, area);
        let [clues, leftovers] =
            above.layout(&Layout::vertical([Constraint::Fill(1), leftovers_height.into()]));
        history.draw(canvas, clues);
        self.draw_leftovers(canvas, leftovers);
        self.input.draw(canvas, field);
    }

    fn history(&self, rules: Rules) -> History<'_> {
        let fewest = if self.leftovers.is_empty() { FEWEST_ROWS } else { 1 };
        let mut history = History {
            title: t!("puzzle-clues"),
            is_growing: self.picked.is_none(),
            rows: fewest.max(self.clues.len() + 1),
            ..History::new(rules, &self.clues)
        };
        if let Some(Picked::Clue(index)) = self.picked {
            history.selected = Some(index);
        }
        if let Some(Err(NoPuzzle::Clash(rows) | NoPuzzle::NeedsRepeats(rows))) = &self.fitting {
            history.flagged = rows.iter().map(|row| (*row, Spots::NONE)).collect();
        }
        history
    }

    fn leftovers_height(&self) -> u16 {
        if self.leftovers.is_empty() {
            return 0;
        }
        cells(self.leftovers.len().min(UNREAD_IN_VIEW)) + BORDER
    }

    fn draw_leftovers(&self, canvas: &mut Canvas, area: Rect) {
        if self.leftovers.is_empty() {
            return;
        }
        let theme = canvas.theme;
        let picked = match self.picked {
            Some(Picked::Leftover(index)) => Some(index),
            _ => None,
        };
        let title = t!("own-unread", count = self.leftovers.len());
        let inside = canvas.panel(&title, picked.is_some(), area);
        let first = first_visible(picked.unwrap_or(0), self.leftovers.len(), inside.height.into());
        for (index, spot) in (first..self.leftovers.len()).zip(inside.rows()) {
            let excerpt = &self.leftovers[index].excerpt;
            let line = if picked == Some(index) {
                Line::styled(format!(" › {excerpt}"), theme.selected())
            } else {
                Line::styled(format!("   {excerpt}"), theme.plain)
            };
            canvas.render(line, spot);
            let row = self.row_of(Picked::Leftover(index));
            canvas.on_click(spot, Action::Click(Target::Row(row)));
        }
    }

    fn title(&self) -> String {
        match self.picked {
            None => t!("own-entry"),
            Some(Picked::Clue(index)) => t!("own-correct-row", row = phrases::row_number(index)),
            Some(Picked::Leftover(_)) => t!("own-correct-line"),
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
        let repeats = Key::tab(t!("rules-repeats")).explained(t!("help-key-repeats"));
        if self.picked.is_some() {
            keys.extend([repeats.off_footer(), Key::help(), Key::back().alone()]);
        } else {
            keys.extend([repeats, Key::help(), Key::menu().alone()]);
        }
        keys
    }

    fn keys_at_rest(&self) -> Vec<Key> {
        if self.clues.is_empty() && self.leftovers.is_empty() {
            return typing_keys(t!("key-add"));
        }
        let mut keys = Vec::new();
        if self.ready().is_some() {
            keys.push(Key::new("Enter", t!("key-solve")));
            keys.push(Key::new("w", t!("key-walk")).explained(t!("help-key-walk")));
        }
        let others =
            if self.leftovers.is_empty() { "↓ Backspace" } else { "↓ Backspace Enter" };
        keys.push(Key::new("↑", t!("key-correct")).also(others).explained(t!("help-key-correct")));
        keys.push(Key::extra("0-9 a-z", t!("help-key-clue")));
        keys
    }

    /// Speaks of the picked row, or else of what the clues so far amount to.
    fn idle_message(&self) -> Message {
        match self.picked {
            Some(Picked::Clue(index)) => Message::Advice(puzzles::sentence(self.clues[index])),
            Some(Picked::Leftover(index)) => Message::Warning(self.leftovers[index].reason.clone()),
            None => self.summary(),
        }
    }

    fn summary(&self) -> Message {
        if !self.leftovers.is_empty() {
            return Message::Warning(t!("own-mend-first"));
        }
        if self.clues.is_empty() {
            return Message::Quiet(t!("own-begin"));
        }
        match &self.fitting {
            None => Message::thinking(),
            Some(Ok(1)) => Message::Advice(t!("own-one")),
            Some(Ok(fitting)) => {
                Message::Quiet(t!("own-several", codes = phrases::count(*fitting)))
            }
            Some(Err(reason @ NoPuzzle::NeedsRepeats(_))) => {
                let sentences = [puzzles::no_puzzle(reason), t!("own-allow-repeats")];
                Message::Warning(phrases::sentences(sentences))
            }
            Some(Err(reason)) => Message::Warning(puzzles::no_puzzle(reason)),
        }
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
