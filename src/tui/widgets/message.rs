//! A line or two for the player, under the input.

use ratatui::layout::{Constraint, Layout, Margin, Rect};

use crate::text::t;
use crate::tui::canvas::{Canvas, cells, take_rows};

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

/// Draws a panel at the foot of `area`, with room for an input above its message.
/// Returns the room above the panel, and that for the input.
pub fn draw_prompt(
    canvas: &mut Canvas,
    title: &str,
    focused: bool,
    input_height: u16,
    message: &Message,
    area: Rect,
) -> (Rect, Rect) {
    let height = input_height + message.height(area.width.saturating_sub(2)).max(2) + 2;
    let [above, panel] = area.layout(&Layout::vertical([Constraint::Fill(1), height.into()]));
    let mut inside = canvas.panel(title, focused, panel);
    let input = take_rows(&mut inside, input_height);
    message.draw(canvas, inside);
    (above, input)
}
