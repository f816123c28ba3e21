//! Typing or pasting a friend's challenge code.

use std::cmp::Ordering;

use ratatui::layout::Size;
use ratatui::text::{Line, Span};

use crate::lobby::Start;
use crate::setup::challenge;
use crate::text::typed::tidy;
use crate::text::{share, t};
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, middle};
use crate::tui::effect::Effect;
use crate::tui::page::{Key, Page};
use crate::tui::widgets::message::{Message, draw_prompt};

/// Room for the longest code and a slip or two.
const MOST_SHOWN: usize = 24;
/// Room for the words before a code, where a paste arrives as keys.
const MOST_KEPT: usize = 200;

pub struct ChallengeScreen {
    keys: Vec<char>,
    warning: Option<String>,
}

/// Starts the round of a code, or says what is wrong with it.
pub fn start(text: &str) -> Result<Effect, String> {
    share::read_challenge(text).map(|(setup, seed)| Effect::start(Start::Round(setup, Some(seed))))
}

impl ChallengeScreen {
    pub fn new(pasted: &str) -> Self {
        let keys = challenge::code_part(&tidy(pasted)).chars().take(MOST_KEPT).collect();
        Self { keys, warning: start(pasted).err().filter(|_| !pasted.is_empty()) }
    }

    pub fn update(&mut self, action: Action) -> Option<Effect> {
        self.warning = None;
        match action {
            Action::Escape => return Some(Effect::GoBack),
            Action::Digit(digit) => self.keys.extend(digit.to_string().chars()),
            Action::Char(character) => self.keys.push(character),
            Action::Paste(text) => self.keys = Self::new(&text).keys,
            Action::Backspace | Action::Delete => {
                self.keys = self.typed().chars().collect();
                self.keys.pop();
            }
            Action::Clear => self.keys.clear(),
            Action::Enter => {
                return start(&self.typed()).map_err(|cause| self.warning = Some(cause)).ok();
            }
            _ => {}
        }
        self.keys.drain(..self.keys.len().saturating_sub(MOST_KEPT));
        None
    }

    /// The code among the keys: capital letters and digits only.
    fn typed(&self) -> String {
        let keys = String::from_iter(&self.keys).to_ascii_uppercase().replace("--CODE", "--code");
        challenge::code_part(&keys)
            .chars()
            .filter(char::is_ascii_alphanumeric)
            .take(MOST_SHOWN)
            .collect()
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let theme = canvas.theme;
        let keys = vec![Key::new("Enter", t!("key-play")), Key::help(), Key::menu()];
        let area = Page { keys, body: Size::new(52, 8), ..Page::default() }.draw(canvas);
        let message = self
            .warning
            .clone()
            .map_or_else(|| Message::Quiet(t!("challenge-about")), Message::Warning);
        let (_, field) = draw_prompt(canvas, &t!("challenge-title"), 3, &message, area);

        let typed = self.typed();
        let slots = typed.len().next_multiple_of(4).max(16);
        let mut line = Line::default();
        for (index, character) in format!("{typed:_<slots$}").chars().enumerate() {
            if index > 0 && index % 4 == 0 {
                line.push_span(Span::styled("-", theme.dim));
            }
            let style = match index.cmp(&typed.len()) {
                Ordering::Less => theme.strong(),
                Ordering::Equal => theme.selected(),
                Ordering::Greater => theme.dim,
            };
            line.push_span(Span::styled(character.to_string(), style));
        }
        canvas.centred(line, middle(field, Size::new(field.width, 1)));
    }
}
