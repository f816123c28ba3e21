//! Typing a secret that nobody else may see.

use bulls_and_cows::{Code, Rules};
use ratatui::layout::{Margin, Size};

use super::guess_input::{GuessInput, GuessInputWidget};
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::page::Page;
use crate::tui::widgets::message::{Message, draw_prompt};
use crate::tui::widgets::tiles::BOXED_HEIGHT;

pub struct SecretEntry {
    pub input: GuessInput,
    warning: Option<Message>,
}

impl SecretEntry {
    pub fn new(rules: Rules) -> Self {
        Self { input: GuessInput::hidden(rules), warning: None }
    }

    /// The secret once it is entered, or `Some(None)` if one is to be drawn.
    pub fn update(&mut self, action: &Action, may_draw: bool) -> Option<Option<Code>> {
        let refusal = match (action, self.input.code()) {
            (Action::Enter, Ok(code)) => return Some(Some(code)),
            (Action::Enter, _) if self.input.is_empty() => return may_draw.then_some(None),
            // Unseen digits can't be mended, so they are typed again.
            (Action::Enter, Err(error)) => {
                self.input.clear();
                Some(self.input.describe(error))
            }
            _ => self.input.edit(action).err(),
        };
        self.warning = refusal.map(Message::Warning);
        None
    }

    pub fn draw(&self, canvas: &mut Canvas, page: Page, title: &str, idle: &Message) {
        let area = Page { body: Size::new(64, BOXED_HEIGHT + 7), ..page }.draw(canvas);
        let message = self.warning.as_ref().unwrap_or(idle);
        let (_, cells) =
            draw_prompt(canvas, title, BOXED_HEIGHT, message, area.inner(Margin::new(0, 1)));
        canvas.render(
            GuessInputWidget { input: &self.input, focused: true, theme: canvas.theme },
            cells,
        );
    }
}
