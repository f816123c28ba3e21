//! A row of boxed cells, which shrink to the room that there is.

use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Widget};

use super::big_text;
use crate::tui::canvas::{cells, middle};
use crate::tui::theme::Theme;

pub const BOXED_HEIGHT: u16 = 3;
pub const BIG_HEIGHT: u16 = big_text::HEIGHT + 2;
/// A box holds a big digit if it has this many columns inside.
const BIG_INSIDE_WIDTH: u16 = big_text::DIGIT_WIDTH + 2;

/// How wide each tile is, and how far it stands from the next.
#[derive(Clone, Copy)]
struct Spacing {
    width: u16,
    gap: u16,
}

impl Spacing {
    const BIG: [Self; 2] = [Self { width: 10, gap: 1 }, Self { width: 8, gap: 0 }];
    const SMALL: [Self; 3] =
        [Self { width: 5, gap: 1 }, Self { width: 5, gap: 0 }, Self { width: 3, gap: 1 }];
    const TIGHTEST: Self = Self { width: 3, gap: 0 };

    /// The roomiest spacing at which `count` tiles fit in `area`, or else the tightest.
    fn fitting(count: u16, area: Rect) -> Self {
        let mut choices = Vec::new();
        if area.height >= BIG_HEIGHT {
            choices.extend(Self::BIG);
        }
        choices.extend(Self::SMALL);
        let fitting = choices.into_iter().find(|spacing| spacing.row_width(count) <= area.width);
        fitting.unwrap_or(Self::TIGHTEST)
    }

    fn row_width(self, count: u16) -> u16 {
        count * (self.width + self.gap) - self.gap
    }
}

/// One cell of an input, which is empty or holds a digit or a count.
pub struct Tile {
    pub text: String,
    pub style: Style,
    pub focused: bool,
}

/// Draws tiles side by side: in boxes if there is the height for them, and otherwise on one line.
pub struct Tiles {
    pub tiles: Vec<Tile>,
    pub theme: Theme,
}

/// Where each of `count` tiles goes in `area`.
pub fn layout(count: usize, area: Rect) -> impl Iterator<Item = Rect> {
    let count = cells(count);
    let spacing = Spacing::fitting(count, area);
    let row = middle(area, Size::new(spacing.row_width(count), area.height));
    (0..count).map(move |index| {
        let x = row.x + index * (spacing.width + spacing.gap);
        Rect { x, width: spacing.width, ..row }.intersection(area)
    })
}

impl Widget for Tiles {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        for (spot, tile) in layout(self.tiles.len(), area).zip(self.tiles) {
            if area.height >= BOXED_HEIGHT {
                tile.render_boxed(&self.theme, spot, buffer);
            } else {
                tile.render_bare(&self.theme, spot, buffer);
            }
        }
    }
}

impl Tile {
    fn render_boxed(self, theme: &Theme, spot: Rect, buffer: &mut Buffer) {
        let block = if self.focused {
            Block::bordered().border_type(BorderType::Thick).border_style(theme.accent)
        } else {
            Block::bordered().border_type(BorderType::Rounded).border_style(theme.dim)
        };
        let inside = block.inner(spot);
        if inside.width >= BIG_INSIDE_WIDTH {
            big_text::big(&[(&self.text, big_text::ink(self.style))]).render(inside, buffer);
        } else {
            let line = Line::from(Span::styled(self.text, self.style)).centered();
            line.render(middle(inside, Size::new(inside.width, 1)), buffer);
        }
        block.render(spot, buffer);
    }

    fn render_bare(self, theme: &Theme, spot: Rect, buffer: &mut Buffer) {
        let text = if self.text.is_empty() { "_" } else { &self.text };
        let style = if self.focused { theme.selected() } else { self.style };
        Line::from(Span::styled(format!(" {text} "), style)).centered().render(spot, buffer);
    }
}
