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
const BIG_WIDTH: u16 = 10;

pub struct Tile {
    pub text: String,
    pub style: Style,
    pub focused: bool,
}

pub struct Tiles {
    pub tiles: Vec<Tile>,
    pub theme: Theme,
}

/// Where each of `count` tiles goes in `area`.
pub fn layout(count: usize, area: Rect) -> impl Iterator<Item = Rect> {
    let count = cells(count);
    let span = |(width, gap): (u16, u16)| count * (width + gap) - gap;
    let big =
        [(BIG_WIDTH, 1), (BIG_WIDTH - 2, 0)].into_iter().filter(|_| area.height >= BIG_HEIGHT);
    let roomy = big.chain([(5, 1), (5, 0), (3, 1)]).find(|&fit| span(fit) <= area.width);
    let (width, gap) = roomy.unwrap_or((3, 0));
    let row = middle(area, Size::new(span((width, gap)), area.height));
    (0..count).map(move |index| {
        Rect { x: row.x + index * (width + gap), width, ..row }.intersection(area)
    })
}

impl Widget for Tiles {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let theme = self.theme;
        for (spot, tile) in layout(self.tiles.len(), area).zip(self.tiles) {
            if area.height >= BOXED_HEIGHT {
                let (border, style) = match tile.focused {
                    true => (BorderType::Thick, theme.accent),
                    false => (BorderType::Rounded, theme.dim),
                };
                let block = Block::bordered().border_type(border).border_style(style);
                let inside = block.inner(spot);
                if inside.width >= 6 {
                    big_text::big(&[(&tile.text, big_text::ink(tile.style))])
                        .render(inside, buffer);
                } else {
                    Line::from(Span::styled(tile.text, tile.style))
                        .centered()
                        .render(middle(inside, Size::new(inside.width, 1)), buffer);
                }
                block.render(spot, buffer);
            } else {
                let text = if tile.text.is_empty() { "_" } else { &tile.text };
                let style = if tile.focused { theme.selected() } else { tile.style };
                Line::from(Span::styled(format!(" {text} "), style))
                    .centered()
                    .render(spot, buffer);
            }
        }
    }
}
