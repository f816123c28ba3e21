//! The frame that every screen shares: centred, with a heading above and its keys below.

use bulls_and_cows::Rules;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::text::{Line, Span};

use super::canvas::{Canvas, cells, middle, take_rows};
pub use super::key::Key;
use super::theme::Theme;
use crate::text::{self, phrases};

pub const STANDARD_WIDTH: u16 = 80;
/// The footer has this many rows in a window of less than the standard width.
pub const TALLEST_FOOTER: u16 = 2;
const KEY_GAP: usize = 3;
const TIGHT_KEY_GAP: usize = 2;

/// What a screen wants in its heading and footer, and the room that it wants between them.
#[derive(Default)]
pub struct Page {
    pub title: String,
    /// These stand beside the title, and are shortened when room runs out.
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
        let heading_height = if self.title.is_empty() { 0 } else { 1 };
        // The width alone sets this, so that the body holds still when the keys change.
        let footer_height = if width < STANDARD_WIDTH { TALLEST_FOOTER } else { 1 };
        let height = heading_height + self.body.height + footer_height;
        let mut rest = middle(canvas.area, Size::new(width, height));
        let heading = take_rows(&mut rest, heading_height);
        let body_height = rest.height.saturating_sub(footer_height);
        let body = take_rows(&mut rest, body_height);
        self.draw_heading(canvas, heading.inner(Margin::new(1, 0)));
        draw_keys(canvas, &self.keys, rest);
        middle(body, self.body)
    }

    fn draw_heading(&self, canvas: &mut Canvas, area: Rect) {
        let theme = canvas.theme;
        let room = usize::from(area.width).saturating_sub(text::width(&self.status) + 2);
        if let Some(line) = self.fitting_heading(room, &theme) {
            canvas.render(line, area);
        }
        canvas.render(Line::from(Span::styled(&self.status, theme.strong())).right_aligned(), area);
        let x = area.right().saturating_sub(cells(text::width(&self.status)) + 2);
        canvas.spinner_spot = Rect { x, width: 1, ..area };
    }

    /// When room runs out the title goes first, then the usual range of digits, then the last details.
    fn fitting_heading(&self, room: usize, theme: &Theme) -> Option<Line<'static>> {
        let joined = |details: &[String]| Span::styled(details.join(" · "), theme.quiet);
        let title = Span::styled(format!("{}   ", self.title), theme.accent.bold());
        let mut choices = vec![title + joined(&self.details), joined(&self.details).into()];

        let usual_range = phrases::range(Rules::CLASSIC);
        let mut details = self.details.clone();
        details.retain(|detail| *detail != usual_range);
        while !details.is_empty() {
            choices.push(joined(&details).into());
            details.pop();
        }
        choices.into_iter().find(|line| line.width() <= room)
    }
}

/// Names all the keys for the help, and draws those that belong in the footer.
pub fn draw_keys(canvas: &mut Canvas, keys: &[Key], area: Rect) {
    canvas.name_keys(keys.to_vec());
    let shown: Vec<Key> = keys.iter().filter(|key| key.is_in_footer).cloned().collect();
    draw_footer(canvas, &shown, area);
}

/// Centres the keys on the rows of `area`, closing the gaps up if they need it.
fn draw_footer(canvas: &mut Canvas, keys: &[Key], area: Rect) {
    let theme = canvas.theme;
    let is_crowded = break_into_rows(keys, KEY_GAP, area.width).len() > area.height.into();
    let gap = if is_crowded { TIGHT_KEY_GAP } else { KEY_GAP };
    for (keys, row) in break_into_rows(keys, gap, area.width).into_iter().zip(area.rows()) {
        let mut x = row.x + row.width.saturating_sub(cells(row_width(keys, gap))) / 2;
        for key in keys {
            let spot = Rect { x, width: cells(key.width()), ..row };
            let label = Span::styled(&key.label, theme.accent.bold());
            canvas.render(label + Span::styled(format!(" {}", key.meaning), theme.quiet), spot);
            if let Some(action) = key.action() {
                canvas.on_click(spot, action);
            }
            x += cells(key.width() + gap);
        }
    }
}

/// Each row takes as many keys as fit, and at least one.
fn break_into_rows(mut keys: &[Key], gap: usize, width: u16) -> Vec<&[Key]> {
    let mut rows = Vec::new();
    while !keys.is_empty() {
        let mut count = keys.len();
        while count > 1 && row_width(&keys[..count], gap) > width.into() {
            count -= 1;
        }
        let (row, rest) = keys.split_at(count);
        rows.push(row);
        keys = rest;
    }
    rows
}

fn row_width(keys: &[Key], gap: usize) -> usize {
    keys.iter().map(|key| key.width() + gap).sum::<usize>() - gap
}
