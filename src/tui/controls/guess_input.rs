//! The guess being typed: one cell a digit.

use bulls_and_cows::{Code, CodeError, Digit, Rules};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use crate::parse::{guess, tidy};
use crate::reason::Spots;
use crate::text::phrases::number;
use crate::text::{refusals, t};
use crate::tui::action::Action;
use crate::tui::theme::Theme;
use crate::tui::widgets::tiles::{Tile, Tiles};

/// The cells of a code that is being typed, and the cursor among them.
///
/// A digit that breaks a rule is taken and flagged, since swapping two digits passes through that.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GuessInput {
    rules: Rules,
    cells: Vec<Option<Digit>>,
    /// It moves past the last cell once that is typed, so that a digit too many overwrites nothing.
    cursor: usize,
    /// Whether this is a secret, of which nothing shown may give a digit away.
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
        if self.is_hidden {
            refusals::secret_error(error, self.rules)
        } else {
            refusals::code_error(error, self.rules)
        }
    }

    pub fn clear(&mut self) {
        self.cells.fill(None);
        self.cursor = 0;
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
        for (digit, place) in known.iter() {
            self.cells[place] = Some(digit);
        }
        self.cursor = self.cells.len();
    }

    pub fn move_to(&mut self, place: usize) {
        self.cursor = place.min(self.cells.len() - 1);
    }

    /// Applies an editing key, or says why not.
    pub fn edit(&mut self, action: &Action) -> Result<(), String> {
        match action {
            Action::Digit(digit) => self.insert(&[Some(*digit)])?,
            Action::Char(character) => self.type_character(*character)?,
            Action::Paste(text) => self.paste(&tidy(text))?,
            Action::Left => self.cursor = self.cursor.saturating_sub(1),
            Action::Right => self.cursor = self.cells.len().min(self.cursor + 1),
            Action::Home => self.cursor = 0,
            Action::End => {
                let last_typed = self.cells.iter().rposition(Option::is_some);
                self.cursor = last_typed.map_or(0, |place| place + 1);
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

    /// A gap leaves a cell empty, and a separator is passed over.
    fn type_character(&mut self, character: char) -> Result<(), String> {
        if guess::GAPS.contains(&character) {
            return self.insert(&[None]);
        }
        if guess::is_separator(character) {
            return Ok(());
        }
        Err(refusals::not_a_digit(character))
    }

    fn paste(&mut self, text: &str) -> Result<(), String> {
        if text.contains(['\n', '\r']) {
            return Err(t!("input-several-lines"));
        }
        let digits = guess::cells(text).map_err(|error| self.describe(error))?;
        let expected = self.cells.len();
        let found = digits.len();
        if found > expected {
            return Err(self.describe(CodeError::WrongLength { expected, found }));
        }
        // A whole code replaces whatever was typed.
        if found == expected {
            self.cursor = 0;
        }
        self.insert(&digits)
    }

    fn insert(&mut self, digits: &[Option<Digit>]) -> Result<(), String> {
        let end = self.cursor + digits.len();
        if end > self.cells.len() {
            return Err(t!("input-full", length = number(self.rules.length())));
        }
        self.cells[self.cursor..end].copy_from_slice(digits);
        self.cursor = end;
        Ok(())
    }

    pub fn code(&self) -> Result<Code, CodeError> {
        if let Some(fault) = self.fault() {
            return Err(fault);
        }
        let digits: Vec<_> = self.cells.iter().flatten().copied().collect();
        self.rules.code(&digits)
    }

    /// The first rule that the digits typed so far break.
    pub fn fault(&self) -> Option<CodeError> {
        (0..self.cells.len()).find_map(|place| self.fault_at(place))
    }

    fn fault_at(&self, place: usize) -> Option<CodeError> {
        let digit = self.cells[place]?;
        if let Err(error) = self.rules.check_digit(place, digit) {
            return Some(error);
        }
        let copies = self.cells.iter().filter(|cell| **cell == Some(digit)).count();
        if copies > 1 && !self.rules.repeats() {
            return Some(CodeError::Repeated(digit));
        }
        None
    }

    /// The digit under the cursor or, on an empty cell, the one just typed.
    pub fn digit_at_cursor(&self) -> Option<Digit> {
        if self.is_hidden {
            return None;
        }
        if let Some(&Some(digit)) = self.cells.get(self.cursor) {
            return Some(digit);
        }
        let previous = self.cursor.checked_sub(1)?;
        self.cells[previous]
    }
}

/// Draws a [`GuessInput`] as a row of tiles.
pub struct GuessInputWidget<'a> {
    pub input: &'a GuessInput,
    pub focused: bool,
    pub theme: Theme,
}

impl GuessInputWidget<'_> {
    fn tile(&self, place: usize) -> Tile {
        let input = self.input;
        let text = match input.cells[place] {
            None => String::new(),
            Some(_) if input.is_hidden => "•".to_owned(),
            Some(digit) => digit.to_string(),
        };
        let is_flagged = !input.is_hidden && input.fault_at(place).is_some();
        let style = if is_flagged { self.theme.warning.underlined() } else { self.theme.strong() };
        Tile { text, style, focused: self.focused && place == input.cursor }
    }
}

impl Widget for GuessInputWidget<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let tiles = (0..self.input.cells.len()).map(|place| self.tile(place)).collect();
        Tiles { tiles, theme: self.theme }.render(area, buffer);
    }
}
