//! The frame that every screen shares: centred, with a heading above and its keys below.

use bulls_and_cows::Rules;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::text::{Line, Span};

use super::action::Action;
use super::canvas::{Canvas, cells, middle, take_rows};
use crate::modes::round::{Game, Kind};
use crate::text::{self, phrases, t};

pub const STANDARD_WIDTH: u16 = 80;
const KEY_GAP: usize = 3;

/// An entry of the footer.
pub struct Key {
    label: &'static str,
    meaning: String,
}

impl Key {
    pub fn new(label: &'static str, meaning: String) -> Self {
        Self { label, meaning }
    }

    pub fn help() -> Self {
        Self::new("?", t!("key-help"))
    }

    pub fn scroll() -> Self {
        Self::new("↑↓", t!("key-scroll"))
    }

    pub fn back() -> Self {
        Self::new("Esc", t!("key-back"))
    }

    /// Practice leads back to the review that it came from.
    pub fn leave(game: &Game) -> Self {
        if game.kind == Kind::Practice { Self::back() } else { Self::menu() }
    }

    pub fn menu() -> Self {
        Self::new("Esc", t!("key-menu"))
    }

    /// What a click on it does. A group of arrows stands for no one key.
    fn action(&self) -> Option<Action> {
        match self.label {
            "Enter" => Some(Action::Enter),
            "Esc" => Some(Action::Escape),
            "Tab" => Some(Action::Tab),
            "↑" => Some(Action::Up),
            letter => letter.parse().ok().map(Action::Char),
        }
    }

    fn width(&self) -> usize {
        text::width(self.label) + 1 + text::width(&self.meaning)
    }
}

#[derive(Default)]
pub struct Page {
    pub title: String,
    /// Beside the title. When room runs out the title goes, then the usual range, then the last ones.
    pub details: Vec<String>,
    pub status: String,
    pub keys: Vec<Key>,
    /// The room that the body would like.
    pub body: Size,
}

impl Page {
    /// The frame of a game under these rules. `tags` go before them.
    pub fn game(title: String, tags: Vec<String>, rules: Rules) -> Self {
        Self { title, details: [tags, phrases::rule_parts(rules)].concat(), ..Self::default() }
    }

    /// Draws the heading and footer, and returns the room for the body.
    pub fn draw(self, canvas: &mut Canvas) -> Rect {
        let width = self.body.width.max(STANDARD_WIDTH).min(canvas.area.width);
        let heading_height = u16::from(!self.title.is_empty());
        // Set by the width alone, so that the body holds still when the keys change.
        let footer_height = if width < STANDARD_WIDTH { 2 } else { 1 };
        let height = heading_height + self.body.height + footer_height;
        let mut footer = middle(canvas.area, Size::new(width, height));
        let heading = take_rows(&mut footer, heading_height);
        let body_height = footer.height.saturating_sub(footer_height);
        let body = take_rows(&mut footer, body_height);
        self.draw_heading(canvas, heading.inner(Margin::new(1, 0)));
        draw_keys(canvas, &self.keys, footer);
        middle(body, self.body)
    }

    fn draw_heading(&self, canvas: &mut Canvas, area: Rect) {
        let theme = canvas.theme;
        let room = usize::from(area.width).saturating_sub(text::width(&self.status) + 2);
        let line = |with_title: bool, details: &[String]| {
            let title = if with_title { format!("{}   ", self.title) } else { String::new() };
            Span::styled(title, theme.accent.bold())
                + Span::styled(details.join(" · "), theme.quiet)
        };
        let mut telling = self.details.clone();
        telling.retain(|detail| *detail != phrases::range(Rules::CLASSIC));
        let shortened = (1..=telling.len()).rev().map(|kept| line(false, &telling[..kept]));
        let mut choices =
            [line(true, &self.details), line(false, &self.details)].into_iter().chain(shortened);
        canvas.render(choices.find(|line| line.width() <= room), area);
        canvas.render(Line::from(Span::styled(&self.status, theme.strong())).right_aligned(), area);
    }
}

/// Centres the keys on the rows of `area`, closing the gaps up if they need it.
pub fn draw_keys(canvas: &mut Canvas, keys: &[Key], area: Rect) {
    let theme = canvas.theme;
    let gap = if flow(keys, KEY_GAP, area.width).len() > area.height.into() { 2 } else { KEY_GAP };
    for (keys, row) in flow(keys, gap, area.width).into_iter().zip(area.rows()) {
        let mut x = row.x + row.width.saturating_sub(cells(row_width(keys, gap))) / 2;
        for key in keys {
            let spot = Rect { x, width: cells(key.width()), ..row };
            let label = Span::styled(key.label, theme.accent.bold());
            canvas.render(label + Span::styled(format!(" {}", key.meaning), theme.quiet), spot);
            if let Some(action) = key.action() {
                canvas.on_click(spot, action);
            }
            x += cells(key.width() + gap);
        }
    }
}

fn flow(mut keys: &[Key], gap: usize, width: u16) -> Vec<&[Key]> {
    let mut rows = Vec::new();
    while !keys.is_empty() {
        let fitting = (2..=keys.len()).rfind(|&n| row_width(&keys[..n], gap) <= width.into());
        let (row, rest) = keys.split_at(fitting.unwrap_or(1));
        rows.push(row);
        keys = rest;
    }
    rows
}

fn row_width(keys: &[Key], gap: usize) -> usize {
    keys.iter().map(|key| key.width() + gap).sum::<usize>() - gap
}
