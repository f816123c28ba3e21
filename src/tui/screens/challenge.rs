//! Typing or pasting a friend's challenge code.

use std::cmp::Ordering;

use ratatui::layout::Size;
use ratatui::text::{Line, Span};

use super::{Go, Screen};
use crate::play::{Game, challenge};
use crate::text::typed::tidy;
use crate::text::{share, t};
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, middle};
use crate::tui::context::Context;
use crate::tui::page::{Key, Page};
use crate::tui::widgets::desk::draw_entry;
use crate::tui::widgets::message::Message;

/// Room for the longest code and a slip or two.
const MOST_CHARACTERS: usize = 24;

#[derive(Default)]
pub struct ChallengeScreen {
    /// Capital letters and digits only.
    typed: String,
    warning: Option<String>,
}

impl ChallengeScreen {
    pub fn update(&mut self, action: Action, context: &Context) -> Option<Go> {
        self.warning = None;
        match action {
            Action::Escape => return Some(Go::Back),
            Action::Digit(digit) => self.push(&digit.to_string()),
            Action::Char(character) => self.push(&character.to_string()),
            Action::Paste(text) => {
                self.typed.clear();
                self.push(challenge::code_part(&tidy(&text)));
            }
            Action::Backspace | Action::Delete => drop(self.typed.pop()),
            Action::Clear => self.typed.clear(),
            Action::Enter => match share::read_challenge(&self.typed) {
                Ok((setup, seed)) => {
                    return Some(Go::To(Screen::game(Game::new(setup.round(seed)), context)));
                }
                Err(cause) => self.warning = Some(cause),
            },
            _ => {}
        }
        None
    }

    fn push(&mut self, text: &str) {
        let kept = text.chars().filter(char::is_ascii_alphanumeric).map(|c| c.to_ascii_uppercase());
        self.typed.extend(kept.take(MOST_CHARACTERS - self.typed.len()));
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let theme = canvas.theme;
        let keys = vec![Key::new("Enter", t!("key-play")), Key::help(), Key::menu()];
        let area = Page { keys, body: Size::new(52, 8), ..Page::default() }.draw(canvas);
        let message = self
            .warning
            .clone()
            .map_or_else(|| Message::Quiet(t!("challenge-about")), Message::Warning);
        let (_, field) = draw_entry(canvas, &t!("challenge-title"), true, 3, &message, area);

        let slots = self.typed.len().next_multiple_of(4).max(16);
        let mut line = Line::default();
        for (index, character) in format!("{:_<slots$}", self.typed).chars().enumerate() {
            if index > 0 && index % 4 == 0 {
                line.push_span(Span::styled("-", theme.dim));
            }
            let style = match index.cmp(&self.typed.len()) {
                Ordering::Less => theme.strong(),
                Ordering::Equal => theme.selected(),
                Ordering::Greater => theme.dim,
            };
            line.push_span(Span::styled(character.to_string(), style));
        }
        canvas.centred(line, middle(field, Size::new(field.width, 1)));
    }
}
