//! The guess being typed: one cell a digit.

use bulls_and_cows::{Code, CodeError, Digit, Rules};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use crate::reason::Spots;
use crate::text::typed::{guess, tidy};
use crate::text::{refusals, t};
use crate::tui::action::Action;
use crate::tui::theme::Theme;
use crate::tui::widgets::tiles::{Tile, Tiles};

/// A digit that breaks a rule is taken and flagged, since swapping two digits passes through that.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GuessInput {
    rules: Rules,
    cells: Vec<Option<Digit>>,
    /// Past the last cell once that is typed, so that a digit too many overwrites nothing.
    cursor: usize,
    /// For a secret: nothing that is shown may give a digit away.
    is_hidden: bool,
}

impl GuessInput {
    pub fn new(rules: Rules) -> Self {
        Self { rules, cells: vec![None; rules.length()], cursor: 0, is_hidden: false }
    }

    pub fn hidden(rules: Rules) -> Self {
        Self { is_hidden: true, ..Self::new(rules) }
    }

    pub fn describe(&self, error: CodeError) -> String {
        (if self.is_hidden { refusals::secret_error } else { refusals::code_error })(
            error, self.rules,
        )
    }

    pub fn clear(&mut self) {
        *self = Self { is_hidden: self.is_hidden, ..Self::new(self.rules) };
    }

    pub fn is_empty(&self) -> bool {
        self.cells.iter().all(Option::is_none)
    }

    pub fn fill(&mut self, code: Code) {
        self.cells = code.digits().iter().copied().map(Some).collect();
        self.cursor = self.cells.len();
    }

    /// Shows the digits whose places are known, with no cursor.
    pub fn show(&mut self, known: Spots) {
        self.clear();
        known.iter().for_each(|(digit, place)| self.cells[place] = Some(digit));
        self.cursor = self.cells.len();
    }

    pub fn move_to(&mut self, place: usize) {
        self.cursor = place.min(self.cells.len() - 1);
    }

    /// Applies an editing key, or says why not.
    pub fn edit(&mut self, action: &Action) -> Result<(), String> {
        match action {
            Action::Digit(digit) => self.insert(&[Some(*digit)])?,
            Action::Char(gap) if guess::GAPS.contains(gap) => self.insert(&[None])?,
            Action::Paste(text) => self.paste(&tidy(text))?,
            Action::Char(other) if !guess::is_separator(*other) => {
                return Err(refusals::not_a_digit(*other));
            }
            Action::Left => self.cursor = self.cursor.saturating_sub(1),
            Action::Right => self.cursor = self.cells.len().min(self.cursor + 1),
            Action::Home => self.cursor = 0,
            Action::End => {
                self.cursor =
                    self.cells.iter().rposition(Option::is_some).map_or(0, |last| last + 1)
            }
            Action::Backspace => {
                self.cursor = self.cursor.saturating_sub(1);
                self.cells[self.cursor] = None;
            }
            Action::Delete => {
                self.move_to(self.cursor);
                self.cells[self.cursor] = None;
            }
            Action::Clear => self.clear(),
            _ => {}
        }
        Ok(())
    }

    fn paste(&mut self, text: &str) -> Result<(), String> {
        if text.contains(['\n', '\r']) {
            return Err(t!("input-several-lines"));
        }
        let describe = |error| self.describe(error);
        let digits = guess::cells(text).map_err(describe)?;
        let (expected, found) = (self.cells.len(), digits.len());
        if found > expected {
            return Err(describe(CodeError::WrongLength { expected, found }));
        }
        if found == expected {
            self.cursor = 0;
        }
        self.insert(&digits)
    }

    fn insert(&mut self, digits: &[Option<Digit>]) -> Result<(), String> {
        let room = self.cells.get_mut(self.cursor..self.cursor + digits.len());
        let room = room.ok_or_else(|| t!("input-full", length = self.rules.length()))?;
        room.copy_from_slice(digits);
        self.cursor += digits.len();
        Ok(())
    }

    pub fn code(&self) -> Result<Code, CodeError> {
        let digits: Vec<_> = self.cells.iter().flatten().copied().collect();
        self.fault().map_or_else(|| self.rules.code(&digits), Err)
    }

    /// The first rule that the digits typed so far break.
    pub fn fault(&self) -> Option<CodeError> {
        (0..self.cells.len()).find_map(|place| self.fault_at(place))
    }

    fn fault_at(&self, place: usize) -> Option<CodeError> {
        let digit = self.cells[place]?;
        let copies = self.cells.iter().filter(|cell| **cell == Some(digit)).count();
        let repeated = (copies > 1 && !self.rules.repeats()).then_some(CodeError::Repeated(digit));
        self.rules.check_digit(place, digit).err().or(repeated)
    }

    /// The digit under the cursor or, on an empty cell, the one just typed.
    pub fn digit_at_cursor(&self) -> Option<Digit> {
        let at = |place: usize| self.cells.get(place).copied().flatten();
        at(self.cursor).or_else(|| at(self.cursor.checked_sub(1)?)).filter(|_| !self.is_hidden)
    }
}

pub struct GuessInputWidget<'a> {
    pub input: &'a GuessInput,
    pub focused: bool,
    pub theme: Theme,
}

impl Widget for GuessInputWidget<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { input, focused, theme } = self;
        let tile = |(place, cell): (usize, &Option<Digit>)| Tile {
            text: cell
                .map(|digit| if input.is_hidden { "•".into() } else { digit.to_string() })
                .unwrap_or_default(),
            style: match input.fault_at(place).filter(|_| !input.is_hidden) {
                Some(_) => theme.warning.underlined(),
                None => theme.strong(),
            },
            focused: focused && place == input.cursor,
        };
        Tiles { tiles: input.cells.iter().enumerate().map(tile).collect(), theme }
            .render(area, buffer);
    }
}
