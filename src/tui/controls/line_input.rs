//! A short line of text being typed.

use ratatui::layout::{Rect, Size};
use ratatui::text::Span;

use crate::parse::tidy;
use crate::text::printable;
use crate::text::width;
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, middle};

/// Characters past this many are dropped.
const LONGEST: usize = 300;
/// The cursor takes a column, and one stays free on each side.
const SPARE_COLUMNS: usize = 3;

/// Text that is typed and erased at its end only, such as a challenge code or an address.
#[derive(Default)]
pub struct LineInput {
    pub text: String,
}

impl LineInput {
    pub fn edit(&mut self, action: &Action) {
        match action {
            Action::Digit(digit) => self.text += &digit.to_string(),
            Action::Char(character) => self.text.push(*character),
            Action::Paste(text) => self.text += &tidy(text),
            Action::Backspace | Action::Delete => {
                self.text.pop();
            }
            Action::Clear => self.text.clear(),
            _ => {}
        }
        self.text = self.text.trim_start().chars().take(LONGEST).collect();
    }

    /// Draws as much of the end of the text as fits.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let theme = canvas.theme;
        let mut shown = printable(&self.text).to_ascii_uppercase();
        while width(&shown) + SPARE_COLUMNS > area.width.into() && !shown.is_empty() {
            shown.remove(0);
        }
        let line = Span::styled(shown, theme.strong()) + Span::styled("_", theme.selected());
        canvas.centred(line, middle(area, Size::new(area.width, 1)));
    }
}
