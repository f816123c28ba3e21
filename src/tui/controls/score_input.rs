//! A score being typed, with a box for each count that shows how it is being taken.

use bulls_and_cows::Rules;
use ratatui::layout::{Constraint, Flex, Layout, Rect, Size};
use ratatui::text::Span;

use crate::parse::score::{Partial, Reading};
use crate::text::{reading, t};
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, cells, middle};
use crate::tui::widgets::tiles::{Tile, Tiles};

/// Text of more bytes than this is refused.
const LONGEST: usize = 60;
/// A count's box takes this many columns, with the space before its label.
const TILE_WIDTH: u16 = 6;

/// The text of a score so far, which is shown as the two counts that it is read as.
#[derive(Default)]
pub struct ScoreInput {
    typed: String,
}

impl ScoreInput {
    pub fn is_empty(&self) -> bool {
        self.typed.is_empty()
    }

    /// What has been typed, if that is nothing but digits.
    pub fn bare_digits(&self) -> Option<&str> {
        Some(self.typed.as_str()).filter(|typed| typed.bytes().all(|byte| byte.is_ascii_digit()))
    }

    /// Applies an editing key, or says why not.
    pub fn edit(&mut self, action: &Action) -> Result<(), String> {
        match action {
            Action::Digit(digit) => self.push(&digit.to_string())?,
            Action::Char(other) => self.push(&other.to_string())?,
            Action::Paste(text) => self.push(text)?,
            Action::Backspace | Action::Delete => self.erase_last_digit(),
            Action::Clear => self.typed.clear(),
            _ => {}
        }
        Ok(())
    }

    /// Only digits are shown, so whatever was typed after the last one goes with it.
    fn erase_last_digit(&mut self) {
        self.typed = self.typed.trim_end_matches(|c: char| !c.is_numeric()).to_owned();
        self.typed.pop();
    }

    fn push(&mut self, text: &str) -> Result<(), String> {
        let typed = format!("{}{text}", self.typed).trim_start().to_owned();
        if typed.len() > LONGEST || Partial::read(&typed).is_none() {
            return Err(t!("score-form"));
        }
        self.typed = typed;
        Ok(())
    }

    /// Reads the score and empties the boxes, unless a count is still missing.
    pub fn take(&mut self, rules: Rules) -> Result<Reading, String> {
        let partial = Partial::read(&self.typed).unwrap_or_default();
        let reading = partial.counts(rules.length()).and_then(|it| it.checked(rules.length()));
        if reading.is_ok() || partial.misplaced.is_some() {
            self.typed.clear();
        }
        reading.map_err(reading::score_error)
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let theme = canvas.theme;
        let partial = Partial::read(&self.typed).unwrap_or_default();
        let counts = [partial.exact, partial.misplaced];
        let cursor = counts.iter().position(Option::is_none);
        let labels = [
            Span::styled(t!("legend-exact"), theme.exact),
            Span::styled(t!("legend-misplaced"), theme.misplaced),
        ];
        let widths =
            labels.iter().map(|label| Constraint::Length(TILE_WIDTH + cells(label.width())));
        let halves: [Rect; 2] =
            area.layout(&Layout::horizontal(widths).flex(Flex::Center).spacing(3));
        for (index, (label, half)) in labels.into_iter().zip(halves).enumerate() {
            draw_count(canvas, counts[index], label, cursor == Some(index), half);
        }
    }
}

fn draw_count(canvas: &mut Canvas, count: Option<usize>, label: Span, focused: bool, area: Rect) {
    let theme = canvas.theme;
    let [spot, beside] = area.layout(&Layout::horizontal([TILE_WIDTH.into(), Constraint::Fill(1)]));
    let text = count.map(|count| count.to_string()).unwrap_or_default();
    let tile = Tile { text, style: theme.strong(), focused };
    canvas.render(Tiles { tiles: vec![tile], theme }, Rect { width: TILE_WIDTH - 1, ..spot });
    canvas.render(label, middle(beside, Size::new(beside.width, 1)));
}
