//! Typing in the clues of a puzzle that was met elsewhere.

use bulls_and_cows::{Clue, Rules};
use ratatui::layout::Size;

use crate::coach::Position;
use crate::lobby::Start;
use crate::modes::puzzle::{NoPuzzle, Origin, Source};
use crate::modes::{Finding, Job};
use crate::reason::Spots;
use crate::setup::RuleChoice;
use crate::text::typed::{clues, tidy};
use crate::text::{phrases, puzzles, refusals, t};
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::controls::line_input::LineInput;
use crate::tui::effect::Effect;
use crate::tui::page::{Key, Page};
use crate::tui::widgets::history::History;
use crate::tui::widgets::message::{Message, draw_prompt};

const LINE_ENDS: [char; 2] = ['\n', '\r'];
/// The list of clues has this many rows even while it is empty.
const FEWEST_ROWS: usize = 8;
const PROMPT_HEIGHT: u16 = 7;
/// A body that is lower than this leaves the input a single row.
const ROOMY_HEIGHT: u16 = 17;

/// The list of clues so far, and the prompt for the next one.
pub struct CluesScreen {
    /// These are the menu's rules, but the first clue gives the length.
    choice: RuleChoice,
    clues: Vec<Clue>,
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
        let is_blank = self.input.text.is_empty();
        self.message = None;
        match action {
            Action::Escape => return Some(Effect::GoBack),
            Action::Enter if is_blank => return self.start_puzzle(),
            Action::Enter => self.add_typed(),
            Action::Paste(text) if text.trim().contains(LINE_ENDS) => self.add_lines(&text),
            Action::Backspace | Action::Up if is_blank => self.take_back_last(),
            Action::Tab => self.toggle_repeats(),
            _ => self.input.edit(&action),
        }
        if self.position() != before {
            self.fitting = None;
        }
        None
    }

    fn start_puzzle(&self) -> Option<Effect> {
        if matches!(self.fitting, Some(Err(_))) {
            return None;
        }
        let position = self.position()?;
        Some(Effect::start(Start::OwnPuzzle(position)))
    }

    /// Moves the last clue into the input, to be changed.
    fn take_back_last(&mut self) {
        if let Some(clue) = self.clues.pop() {
            self.input.text = format!("{} {}", clue.guess(), clue.score()).to_lowercase();
        }
    }

    fn toggle_repeats(&mut self) {
        let choice = RuleChoice { repeats: !self.choice.repeats, ..self.choice.clone() };
        match choice.rules() {
            Ok(_) => self.choice = choice,
            Err(error) => self.message = Some(Message::Warning(refusals::rules_error(error))),
        }
    }

    fn add_typed(&mut self) {
        let texts = clues::from_arguments(std::slice::from_ref(&self.input.text));
        self.add(&texts);
    }

    fn add_lines(&mut self, pasted: &str) {
        let mut texts = Vec::new();
        for line in pasted.split(LINE_ENDS).map(tidy) {
            if line.is_empty() {
                continue;
            }
            if let Some(text) = clues::from_line(&line) {
                texts.push(text.to_owned());
            }
        }
        self.add(&texts);
    }

    /// Adds all of the clues, or else none of them and says why.
    fn add(&mut self, texts: &[String]) {
        if let Err(cause) = self.try_to_add(texts) {
            self.message = Some(Message::Warning(cause));
        }
    }

    fn try_to_add(&mut self, texts: &[String]) -> Result<(), String> {
        if self.clues.len() + texts.len() > clues::MOST_CLUES {
            return Err(t!("clues-too-many", most = clues::MOST_CLUES));
        }
        let mut choice = self.choice.clone();
        if self.clues.is_empty() {
            choice.length = clues::implied_length(texts).unwrap_or(choice.length);
        }
        let rules = choice.rules().map_err(refusals::rules_error)?;
        let read = clues::read(texts, rules)?;

        self.choice = choice;
        self.clues.extend(read.clues);
        self.input = LineInput::default();
        self.message = read.remarks.into_iter().next().map(Message::Advice);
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
        let mut history = History {
            title: t!("puzzle-clues"),
            rows: FEWEST_ROWS.max(self.clues.len() + 1),
            ..History::new(rules, &self.clues)
        };
        if let Some(Err(NoPuzzle::Clash(rows))) = &self.fitting {
            history.flagged = rows.iter().map(|row| (*row, Spots::NONE)).collect();
        }

        let mut page = Page {
            keys: self.keys(),
            body: Size::new(60, history.full_height() + PROMPT_HEIGHT),
            ..Page::game(puzzles::origin(Origin::Own), Vec::new(), rules)
        };
        if self.clues.is_empty() {
            // The first detail is the length, which only the first clue will settle.
            page.details.remove(0);
        }
        let area = page.draw(canvas);

        let input_height = if area.height >= ROOMY_HEIGHT { 3 } else { 1 };
        let message = self.message.clone().unwrap_or_else(|| self.idle_message());
        let (above, field) = draw_prompt(canvas, &t!("own-entry"), input_height, &message, area);
        history.draw(canvas, above);
        self.input.draw(canvas, field);
    }

    fn keys(&self) -> Vec<Key> {
        let is_ready = self.input.text.is_empty() && !self.clues.is_empty();
        let mut keys = if is_ready {
            vec![
                Key::new("Enter", t!("key-solve")),
                Key::new("↑", t!("key-change-last")).also("Backspace"),
            ]
        } else {
            vec![Key::new("Enter", t!("key-add"))]
        };
        keys.extend(Key::typing("0-9 a-z", t!("help-key-clue")));
        keys.push(Key::tab(t!("rules-repeats")).explained(t!("help-key-repeats")));
        keys.extend([Key::help(), Key::menu().alone()]);
        keys
    }

    /// Says what the clues so far amount to.
    fn idle_message(&self) -> Message {
        if self.clues.is_empty() {
            return Message::Quiet(t!("own-begin"));
        }
        match &self.fitting {
            None => Message::thinking(),
            Some(Ok(1)) => Message::Advice(t!("own-one")),
            Some(Ok(fitting)) => {
                Message::Quiet(t!("own-several", codes = phrases::count(*fitting)))
            }
            Some(Err(reason)) => Message::Warning(puzzles::no_puzzle(reason)),
        }
    }
}
