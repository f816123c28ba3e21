//! A score being typed: `12`, `1A2B`, `1,2` or `10A`.

use bulls_and_cows::Score;
use ratatui::layout::{Constraint, Flex, Layout, Rect, Size};
use ratatui::text::Span;

use super::tiles::{Tile, Tiles};
use crate::text::typed::tidy;
use crate::text::{phrases, t};
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, cells, middle};

#[derive(Default)]
pub struct ScoreInput {
    /// Digits, with `a` after the exact count and `b` after the misplaced, as far as typed.
    typed: String,
}

/// The two counts as text, either of which may still be empty. `None` if it can become no score.
fn counts(typed: &str) -> Option<[&str; 2]> {
    let (digits, is_closed) =
        typed.strip_suffix('b').map_or((typed, false), |digits| (digits, true));
    let (exact, misplaced) = match digits.split_once('a') {
        Some(halves) => halves,
        None if is_closed => ("0", digits),
        None => digits.split_at_checked(if digits == "100" { 2 } else { digits.len().min(1) })?,
    };
    let is_count = |text: &str| text == "10" || matches!(text.as_bytes(), [b'0'..=b'9']);
    let is_sound = (is_count(exact) || typed.is_empty())
        && (is_count(misplaced) || (misplaced.is_empty() && !is_closed));
    is_sound.then_some([exact, misplaced])
}

impl ScoreInput {
    pub fn clear(&mut self) {
        self.typed.clear();
    }

    pub fn is_empty(&self) -> bool {
        self.typed.is_empty()
    }

    /// Applies an editing key, or says why not.
    pub fn edit(&mut self, action: &Action) -> Result<(), String> {
        match action {
            Action::Digit(digit) => self.push(&digit.to_string())?,
            Action::Char(other @ ('a' | 'b' | ',' | ' ' | '、')) => {
                self.push(&other.to_string())?
            }
            Action::Char(other) => return Err(phrases::not_a_digit(*other)),
            Action::Paste(text) => self.push(&tidy(text))?,
            Action::Backspace | Action::Delete => {
                self.typed = self.typed.trim_end_matches(['a', 'b']).to_owned();
                self.typed.pop();
            }
            Action::Clear => self.clear(),
            _ => {}
        }
        Ok(())
    }

    fn push(&mut self, text: &str) -> Result<(), String> {
        let mut typed = self.typed.clone();
        for character in text.chars() {
            let is_separator = matches!(character, 'a' | ',' | ' ' | '、');
            if !is_separator {
                typed.push(character);
            } else if !typed.is_empty()
                && !typed.contains(['a', 'b'])
                && (character != ' ' || typed.len() == 1)
            {
                typed.push('a');
            }
            counts(&typed).ok_or_else(|| t!("hint-form"))?;
        }
        self.typed = typed;
        Ok(())
    }

    /// When all digits are exact, or `A` has closed the first count, the second may be left out.
    pub fn score(&self, length: usize) -> Option<Score> {
        let [exact, misplaced] = counts(&self.typed)?.map(|count| count.parse().ok());
        let implied = (exact == Some(length) || self.typed.ends_with('a')).then_some(0);
        Some(Score::new(exact?, misplaced.or(implied)?))
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        const TILE_WIDTH: u16 = 6;
        let theme = canvas.theme;
        let counts = counts(&self.typed).unwrap_or_default();
        let cursor = counts.iter().position(|count| count.is_empty());
        let labels = [
            Span::styled(t!("legend-exact"), theme.exact),
            Span::styled(t!("legend-misplaced"), theme.misplaced),
        ];
        let widths =
            labels.iter().map(|label| Constraint::Length(TILE_WIDTH + cells(label.width())));
        let halves: [Rect; 2] =
            area.layout(&Layout::horizontal(widths).flex(Flex::Center).spacing(3));
        for (index, (label, half)) in labels.into_iter().zip(halves).enumerate() {
            let [spot, beside] =
                half.layout(&Layout::horizontal([TILE_WIDTH.into(), Constraint::Fill(1)]));
            let tile = Tile {
                text: counts[index].into(),
                style: theme.strong(),
                focused: cursor == Some(index),
            };
            canvas
                .render(Tiles { tiles: vec![tile], theme }, Rect { width: TILE_WIDTH - 1, ..spot });
            canvas.render(label, middle(beside, Size::new(beside.width, 1)));
        }
    }
}
