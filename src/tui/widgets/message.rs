//! A line or two for the player, under the input.

use ratatui::layout::{Margin, Rect};

use crate::text::t;
use crate::tui::canvas::{Canvas, cells};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    /// Guidance that is there whenever nothing else is.
    Quiet(String),
    /// From the coach.
    Advice(String),
    Warning(String),
}

impl Message {
    pub fn thinking() -> Self {
        Self::Advice(t!("thinking"))
    }

    /// The rows that it takes at this width.
    pub fn height(&self, width: u16) -> u16 {
        let (Self::Quiet(text) | Self::Advice(text) | Self::Warning(text)) = self;
        cells(textwrap::wrap(text, usize::from(width.saturating_sub(2))).len())
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let theme = canvas.theme;
        let (text, style) = match self {
            Self::Quiet(text) => (text, theme.dim),
            Self::Advice(text) => (text, theme.accent),
            Self::Warning(text) => (text, theme.warning),
        };
        canvas.prose(text, style, area.inner(Margin::new(1, 0)));
    }
}
