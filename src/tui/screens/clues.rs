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

pub struct CluesScreen {
    /// The first clue gives the length.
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

    fn position(&self) -> Option<Position> {
        Some(Position::new(
            self.choice.rules().ok().filter(|_| !self.clues.is_empty())?,
            self.clues.clone(),
        ))
    }

    pub fn update(&mut self, action: Action) -> Option<Effect> {
        let (before, is_blank) = (self.position(), self.input.text.is_empty());
        self.message = None;
        match action {
            Action::Escape => return Some(Effect::GoBack),
            Action::Enter if is_blank => {
                let position = before.filter(|_| !matches!(self.fitting, Some(Err(_))))?;
                return Some(Effect::start(Start::OwnPuzzle(position)));
            }
            Action::Enter => {
                self.add(clues::from_arguments(std::slice::from_ref(&self.input.text)))
            }
            Action::Paste(text) if text.trim().contains(['\n', '\r']) => {
                self.add(
                    text.split(['\n', '\r'])
                        .map(tidy)
                        .filter(|line| !line.is_empty())
                        .filter_map(|line| clues::from_line(&line).map(String::from))
                        .collect(),
                );
            }
            Action::Backspace | Action::Up if is_blank => {
                let clue = self.clues.pop()?;
                self.input.text = format!("{} {}", clue.guess(), clue.score()).to_lowercase();
            }
            Action::Tab => {
                let choice = RuleChoice { repeats: !self.choice.repeats, ..self.choice.clone() };
                match choice.rules() {
                    Ok(_) => self.choice = choice,
                    Err(error) => {
                        self.message = Some(Message::Warning(refusals::rules_error(error)))
                    }
                }
            }
            _ => self.input.edit(&action),
        }
        self.fitting.take_if(|_| {
            before.is_none_or(|before| {
                before.clues != self.clues || before.rules.repeats() != self.choice.repeats
            })
        });
        None
    }

    fn add(&mut self, texts: Vec<String>) {
        let length = clues::implied_length(&texts).filter(|_| self.clues.is_empty());
        let choice =
            RuleChoice { length: length.unwrap_or(self.choice.length), ..self.choice.clone() };
        let read = match choice.rules() {
            _ if self.clues.len() + texts.len() > clues::MOST_CLUES => {
                Err(t!("clues-too-many", most = clues::MOST_CLUES))
            }
            Ok(rules) => clues::read(&texts, rules),
            Err(error) => Err(refusals::rules_error(error)),
        };
        self.message = match read {
            Err(cause) => Some(Message::Warning(cause)),
            Ok(read) => {
                (self.choice, self.input) = (choice, LineInput::default());
                self.clues.extend(read.clues);
                read.remarks.into_iter().next().map(Message::Advice)
            }
        };
    }

    pub fn wanted_job(&self) -> Option<Job> {
        Some(Job::Puzzle(Source::Given(self.position().filter(|_| self.fitting.is_none())?)))
    }

    pub fn receive(&mut self, finding: Finding) {
        if let Finding::Puzzle(made) = finding {
            self.fitting = Some(made.map(|puzzle| puzzle.fitting));
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let rules = self.choice.rules().unwrap_or(Rules::CLASSIC);
        let is_ready = self.input.text.is_empty() && !self.clues.is_empty();
        let mut keys =
            vec![Key::new("Enter", if is_ready { t!("key-solve") } else { t!("key-add") })];
        keys.extend(is_ready.then(|| Key::new("↑", t!("key-change-last"))));
        keys.extend([Key::new("Tab", t!("rules-repeats")), Key::help(), Key::menu()]);
        let mut history = History {
            title: t!("puzzle-clues"),
            rows: 8.max(self.clues.len() + 1),
            ..History::new(rules, &self.clues)
        };
        let idle = match &self.fitting {
            None if self.clues.is_empty() => Message::Quiet(t!("own-begin")),
            None => Message::thinking(),
            Some(Ok(1)) => Message::Advice(t!("own-one")),
            Some(Ok(fitting)) => {
                Message::Quiet(t!("own-several", codes = phrases::count(*fitting)))
            }
            Some(Err(reason)) => {
                if let NoPuzzle::Clash(rows) = reason {
                    history.flagged = rows.iter().map(|row| (*row, Spots::NONE)).collect();
                }
                Message::Warning(puzzles::no_puzzle(reason))
            }
        };
        let mut page = Page {
            keys,
            body: Size::new(60, history.full_height() + 7),
            ..Page::game(puzzles::origin(Origin::Own), Vec::new(), rules)
        };
        // Any length may come.
        page.details.drain(..usize::from(self.clues.is_empty()));
        let area = page.draw(canvas);
        let input_height = if area.height >= 17 { 3 } else { 1 };
        let (above, field) = draw_prompt(
            canvas,
            &t!("own-entry"),
            input_height,
            self.message.as_ref().unwrap_or(&idle),
            area,
        );
        history.draw(canvas, above);
        self.input.draw(canvas, field);
    }
}
