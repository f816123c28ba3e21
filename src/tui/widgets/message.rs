//! A line or two for the player, under the input.

use ratatui::layout::{Margin, Rect};

use crate::tui::canvas::Canvas;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    /// Guidance that is there whenever nothing else is.
    Quiet(String),
    Warning(String),
}

impl Message {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let theme = canvas.theme;
        let (text, style) = match self {
            Self::Quiet(text) => (text, theme.dim),
            Self::Warning(text) => (text, theme.warning),
        };
        canvas.prose(text, style, area.inner(Margin::new(1, 0)));
    }
}
