//! What screens draw on.

use ratatui::buffer::Buffer;
use ratatui::layout::{Constraint, Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span, Text};
use ratatui::widgets::{Block, BorderType, Widget};

use super::theme::Theme;

/// Facts that only layout can know, which the next `update` needs.
#[derive(Default)]
pub struct Drawn {
    pub too_small: bool,
    pub scroll_limit: usize,
}

pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub area: Rect,
    pub theme: Theme,
    pub drawn: Drawn,
}

impl<'a> Canvas<'a> {
    pub fn new(buffer: &'a mut Buffer, theme: Theme) -> Self {
        Self { area: buffer.area, buffer, theme, drawn: Drawn::default() }
    }

    pub fn render(&mut self, widget: impl Widget, area: Rect) {
        widget.render(area.intersection(self.area), self.buffer);
    }

    /// Draws a titled box, and returns the room inside.
    pub fn panel(&mut self, title: &str, focused: bool, area: Rect) -> Rect {
        let theme = self.theme;
        let (border, heading) = if focused {
            (theme.accent, theme.accent.bold())
        } else {
            (theme.dim, theme.plain.not_dim())
        };
        let mut block = Block::bordered().border_type(BorderType::Rounded).border_style(border);
        if !title.is_empty() {
            block = block.title(Span::styled(format!(" {title} "), heading));
        }
        let inside = block.inner(area);
        self.render(block, area);
        inside
    }

    /// Draws as many lines as fit, from `scroll` on if there are enough. Returns the first one drawn.
    pub fn scrolled(&mut self, lines: Vec<Line>, scroll: usize, area: Rect) -> usize {
        self.drawn.scroll_limit = lines.len().saturating_sub(area.height.into());
        let first = scroll.min(self.drawn.scroll_limit);
        self.render(Text::from_iter(lines.into_iter().skip(first)), area);
        first
    }

    /// Writes on the lower border of `panel`, at the right.
    pub fn footnote(&mut self, line: Line, panel: Rect) {
        let width = cells(line.width());
        let (x, y) = (panel.right().saturating_sub(width + 2), panel.bottom().saturating_sub(1));
        self.render(line, Rect::new(x, y, width, 1).intersection(panel));
    }

    pub fn centred<'t>(&mut self, line: impl Into<Line<'t>>, area: Rect) {
        self.render(line.into().centered(), area);
    }

    /// Wrapped and centred, from the top of `area`.
    pub fn prose(&mut self, text: &str, style: Style, area: Rect) {
        self.render(Text::from(wrap(text, style, area.width)).centered(), area);
    }

    pub fn prose_in_middle(&mut self, text: &str, style: Style, area: Rect) {
        let height = wrap(text, style, area.width).len();
        self.prose(text, style, middle(area, Size::new(area.width, cells(height))));
    }
}

pub fn wrap(text: &str, style: Style, width: u16) -> Vec<Line<'static>> {
    let lines = textwrap::wrap(text, usize::from(width));
    lines.into_iter().map(|line| Line::styled(line.into_owned(), style)).collect()
}

/// As much of `size` as fits, in the middle of `area`.
pub fn middle(area: Rect, size: Size) -> Rect {
    area.centered(Constraint::Length(size.width), Constraint::Length(size.height))
}

/// Cuts `height` rows off the top of `area`, or as many as it has.
pub fn take_rows(area: &mut Rect, height: u16) -> Rect {
    let taken = Rect { height: height.min(area.height), ..*area };
    area.y += taken.height;
    area.height -= taken.height;
    taken
}

/// A count of rows or columns as ratatui takes it, with room to add to it.
pub fn cells(count: usize) -> u16 {
    count.min(10_000) as u16
}

/// The first row to show, so that `selected` is in view.
pub fn first_visible(selected: usize, rows: usize, visible: usize) -> usize {
    selected.saturating_sub(visible / 2).min(rows.saturating_sub(visible))
}
