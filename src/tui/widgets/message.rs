//! A line or two for the player, beside the input.

use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span, Text};

use crate::text::phrases::row_number;
use crate::text::t;
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, cells, take_rows, wrap};
use crate::tui::theme::Theme;

/// A panel's border takes this many rows, and as many columns.
const BORDER: u16 = 2;
/// A message always has this many lines, so that the board seldom changes height.
const LEAST_LINES: u16 = 2;
/// A message may have this many lines, however little that leaves above the panel.
const GRANTED_LINES: u16 = 3;
/// The height of an input that is drawn elsewhere, so that only its message is left here.
pub const NO_PANEL: u16 = 0;

/// Words for the player, in a tone that sets their style.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Message {
    /// Guidance that is there whenever nothing else is.
    Quiet(String),
    /// An answer to the player, mostly from the coach.
    Advice(String),
    Warning(String),
    /// What the player is waiting for. It shows only once the wait is long enough to notice.
    Waiting(String),
}

impl Message {
    pub fn silence() -> Self {
        Self::Quiet(String::new())
    }

    pub fn thinking() -> Self {
        Self::Waiting(t!("thinking"))
    }

    /// Its lines in a room of this width, which keeps a margin on each side.
    pub fn lines(&self, theme: &Theme, width: u16) -> Vec<Line<'static>> {
        let (text, style) = match self {
            Self::Quiet(text) => (text, theme.quiet),
            Self::Advice(text) => (text, theme.strong()),
            Self::Warning(text) => (text, theme.warning),
            Self::Waiting(text) => (text, theme.accent),
        };
        wrap(text, style, width.saturating_sub(2))
    }

    /// The rows that it takes at this width.
    pub fn height(&self, canvas: &Canvas, width: u16) -> u16 {
        cells(self.lines(&canvas.theme, width).len())
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        self.draw_page(canvas, 0, area);
    }

    /// Draws one page of a message, which has as many as it needs. If there are several, returns
    /// the words that say so.
    pub fn draw_page(&self, canvas: &mut Canvas, page: usize, area: Rect) -> Option<Line<'static>> {
        let theme = canvas.theme;
        let lines = match self {
            Self::Waiting(words) => {
                Self::Waiting(canvas.name_wait(words)).lines(&theme, area.width)
            }
            _ => self.lines(&theme, area.width),
        };
        let pages = Vec::from_iter(lines.chunks(usize::from(area.height.max(1))));
        canvas.drawn.scroll_limit = pages.len().saturating_sub(1);
        let page = page % pages.len().max(1);
        let mut text = Text::from(pages.get(page)?.to_vec());
        // A long text is easier to follow from a straight edge.
        if lines.len() <= 2 {
            text = text.centered();
        }
        canvas.render(text, area.inner(Margin::new(1, 0)));
        if pages.len() == 1 {
            return None;
        }
        let key = Span::styled(" Space", theme.accent.bold().not_dim());
        let words = t!("key-more", page = row_number(page), pages = pages.len());
        Some(key + Span::styled(format!(" {words} "), theme.plain.not_dim()))
    }

    /// Draws one page, with the words about further pages on the lower border of `panel`.
    pub fn draw_in(&self, canvas: &mut Canvas, page: usize, area: Rect, panel: Rect) {
        if let Some(more) = self.draw_page(canvas, page, area) {
            canvas.footnote(more, panel);
            canvas.on_click(area, Action::Char(' '));
        }
    }
}

/// A panel with an input, under a message. A long message grows upwards, so the input holds still.
pub struct PromptPanel<'a> {
    pub title: &'a str,
    pub is_focused: bool,
    pub input_height: u16,
    pub message: Message,
    pub page: usize,
    /// The rows that a long message must leave above the panel.
    pub kept_above: u16,
}

impl PromptPanel<'_> {
    fn panel_height(&self) -> u16 {
        if self.input_height == NO_PANEL { 0 } else { self.input_height + BORDER }
    }

    /// The lines that the panel, and the rows that are kept above it, leave for the message.
    fn spare_lines(&self, area: Rect) -> u16 {
        area.height.saturating_sub(self.kept_above + self.panel_height())
    }

    /// Without a panel, the rows may have the blank lines of a short message too.
    fn wanted_lines(&self, canvas: &Canvas, area: Rect) -> u16 {
        let mut least = LEAST_LINES;
        if self.input_height == NO_PANEL {
            least = least.min(self.spare_lines(area));
        }
        if self.message == Message::silence() {
            return least;
        }
        self.message.height(canvas, area.width.saturating_sub(BORDER)).max(least)
    }

    fn lines(&self, canvas: &Canvas, area: Rect) -> u16 {
        self.wanted_lines(canvas, area).min(self.spare_lines(area).max(GRANTED_LINES))
    }

    /// Whether all of the message shows, and takes nothing of what is kept above.
    pub fn fits_whole(&self, canvas: &Canvas, area: Rect) -> bool {
        self.wanted_lines(canvas, area) <= self.spare_lines(area)
    }

    pub fn needs_second_page(&self, canvas: &Canvas, area: Rect) -> bool {
        self.wanted_lines(canvas, area) > self.lines(canvas, area)
    }

    pub fn room_above(&self, canvas: &Canvas, area: Rect) -> Rect {
        let height = area.height.saturating_sub(self.lines(canvas, area) + self.panel_height());
        Rect { height, ..area }
    }

    /// Draws it at the foot of `area`. Returns the room above the message, and that for the input.
    pub fn draw(&self, canvas: &mut Canvas, area: Rect) -> (Rect, Rect) {
        let above = self.room_above(canvas, area);
        let mut panel = area;
        take_rows(&mut panel, above.height);
        let words = take_rows(&mut panel, self.lines(canvas, area));
        let input = canvas.panel(self.title, self.is_focused, panel);
        let bordered = if panel.is_empty() { above } else { panel };
        self.message.draw_in(canvas, self.page, words.inner(Margin::new(1, 0)), bordered);
        (above, input)
    }
}

/// Draws a focused [`PromptPanel`] whose message is short enough for one page.
pub fn draw_prompt(
    canvas: &mut Canvas,
    title: &str,
    input_height: u16,
    message: &Message,
    area: Rect,
) -> (Rect, Rect) {
    let message = message.clone();
    PromptPanel { title, is_focused: true, input_height, message, page: 0, kept_above: 0 }
        .draw(canvas, area)
}
