//! Typing a secret that nobody else may see.

use bulls_and_cows::{Code, Rules};
use ratatui::layout::{Margin, Size};

use super::guess_input::{GuessInput, GuessInputWidget};
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::page::Page;
use crate::tui::widgets::message::{Message, draw_prompt};
use crate::tui::widgets::tiles::BOXED_HEIGHT;

const BODY_SIZE: Size = Size::new(64, BOXED_HEIGHT + 7);

/// A hidden input, with the message that the last key left.
pub struct SecretEntry {
    pub input: GuessInput,
    message: Option<Message>,
}

impl SecretEntry {
    pub fn new(rules: Rules) -> Self {
        Self { input: GuessInput::hidden(rules), message: None }
    }

    /// The secret once it is entered, or `Some(None)` if one is to be drawn.
    pub fn update(&mut self, action: &Action, may_draw: bool) -> Option<Option<Code>> {
        if *action != Action::Enter {
            self.message = self.input.edit(action).err().map(Message::Warning);
            return None;
        }
        if self.input.is_empty() {
            return if may_draw { Some(None) } else { None };
        }
        match self.input.code() {
            Ok(code) => Some(Some(code)),
            Err(error) => {
                // Unseen digits can't be mended, so they are typed again.
                self.input.clear();
                self.message = Some(Message::Warning(self.input.describe(error)));
                None
            }
        }
    }

    /// Puts this in place of the answer to the last key, until the next key.
    pub fn replace_message(&mut self, message: Option<Message>) {
        self.message = message;
    }

    pub fn draw(&self, canvas: &mut Canvas, page: Page, title: &str, idle: &Message) {
        let body = Page { body: BODY_SIZE, ..page }.draw(canvas);
        let area = body.inner(Margin::new(0, 1));
        let message = self.message.as_ref().unwrap_or(idle);
        let (_, input_area) = draw_prompt(canvas, title, BOXED_HEIGHT, message, area);
        let input = GuessInputWidget { input: &self.input, focused: true, theme: canvas.theme };
        canvas.render(input, input_area);
    }
}
