//! The guess being typed: one cell a digit.

use bulls_and_cows::{Code, CodeError, Digit, Rules};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::widgets::Widget;

use crate::coach::PartialCode;
use crate::parse::{guess, tidy};
use crate::reason::Spots;
use crate::text::phrases::number;
use crate::text::{refusals, t};
use crate::tui::action::Action;
use crate::tui::key::Key;
use crate::tui::theme::Theme;
use crate::tui::widgets::tiles::{Tile, Tiles};

/// The cells of a code that is being typed, and the cursor among them.
///
/// A digit that breaks a rule is taken and flagged, so that the player sees what they typed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GuessInput {
    typed: PartialCode,
    /// It moves past the last cell once that is typed, so that a digit too many overwrites nothing.
    cursor: usize,
    /// Whether this is a secret, of which nothing shown may give a digit away.
    is_hidden: bool,
}

impl GuessInput {
    pub fn new(rules: Rules) -> Self {
        Self { typed: PartialCode::empty(rules), cursor: 0, is_hidden: false }
    }

    pub fn hidden(rules: Rules) -> Self {
        Self { is_hidden: true, ..Self::new(rules) }
    }

    pub fn describe(&self, error: CodeError) -> String {
        if self.is_hidden {
            refusals::secret_error(error, self.typed.rules())
        } else {
            refusals::code_error(error, self.typed.rules())
        }
    }

    pub fn clear(&mut self) {
        self.typed.cells.fill(None);
        self.cursor = 0;
    }

    pub fn is_empty(&self) -> bool {
        self.typed.is_empty()
    }

    pub fn fill(&mut self, code: Code) {
        self.typed.cells = code.digits().iter().copied().map(Some).collect();
        self.cursor = self.typed.cells.len();
    }

    /// Shows the digits whose places are known, with no cursor.
    pub fn show(&mut self, known: Spots) {
        self.clear();
        for (digit, place) in known.iter() {
            self.typed.cells[place] = Some(digit);
        }
        self.cursor = self.typed.cells.len();
    }

    pub fn move_to(&mut self, place: usize) {
        self.cursor = place.min(self.typed.cells.len() - 1);
    }

    /// Applies an editing key, or says why not.
    pub fn edit(&mut self, action: &Action) -> Result<(), String> {
        match action {
            Action::Digit(digit) => self.type_digit(*digit)?,
            Action::Swap(digit) => self.swap_in(*digit),
            Action::Char('<' | '《') => self.carry(-1),
            Action::Char('>' | '》') => self.carry(1),
            Action::Char(character) => self.type_character(*character)?,
            Action::Paste(text) => self.paste(&tidy(text))?,
            Action::Left => self.cursor = self.cursor.saturating_sub(1),
            Action::Right => self.cursor = self.typed.cells.len().min(self.cursor + 1),
            Action::Home => self.cursor = 0,
            Action::End => {
                let last_typed = self.typed.cells.iter().rposition(Option::is_some);
                self.cursor = last_typed.map_or(0, |place| place + 1);
            }
            Action::Backspace => {
                self.cursor = self.cursor.saturating_sub(1);
                self.typed.cells[self.cursor] = None;
            }
            Action::Delete => {
                self.move_to(self.cursor);
                self.typed.cells[self.cursor] = None;
            }
            Action::Clear => self.clear(),
            _ => {}
        }
        Ok(())
    }

    /// Where digits can't repeat, typing one that stands elsewhere swaps it in. At the end of an
    /// unbroken run it is more likely a slip, and in a secret the swap would go unseen.
    fn type_digit(&mut self, digit: Digit) -> Result<(), String> {
        let (before, after) = self.typed.cells.split_at(self.cursor);
        let is_appending = before.iter().all(Option::is_some) && after.iter().all(Option::is_none);
        let may_swap = !self.typed.rules().repeats() && !self.is_hidden && !is_appending;
        if may_swap && self.cursor < self.typed.cells.len() {
            self.swap_in(digit);
        }
        self.insert(&[Some(digit)])
    }

    /// Swaps the cell at the cursor with the next one that holds `digit`, going round the end.
    fn swap_in(&mut self, digit: Digit) {
        let length = self.typed.cells.len();
        let here = self.cursor.min(length - 1);
        let mut places = (here..length).chain(0..here);
        if let Some(there) = places.find(|place| self.typed.cells[*place] == Some(digit)) {
            self.typed.cells.swap(here, there);
        }
    }

    /// Swaps the cell at the cursor with its neighbour, and goes along with it.
    fn carry(&mut self, step: isize) {
        self.move_to(self.cursor);
        let from = self.cursor;
        self.move_to(from.saturating_add_signed(step));
        self.typed.cells.swap(from, self.cursor);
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
        let expected = self.typed.cells.len();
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
        if end > self.typed.cells.len() {
            return Err(t!("input-full", length = number(self.typed.rules().length())));
        }
        self.typed.cells[self.cursor..end].copy_from_slice(digits);
        self.cursor = end;
        Ok(())
    }

    pub fn code(&self) -> Result<Code, CodeError> {
        self.typed.code()
    }

    pub fn typed(&self) -> &PartialCode {
        &self.typed
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    /// Its keys. Once a digit is typed, the footer names the way to a gap, and the way to a swap.
    pub fn keys(&self) -> Vec<Key> {
        let is_on_digit = matches!(self.typed.cells.get(self.cursor), Some(Some(_)));
        let repeats = self.typed.rules().repeats();
        let mut keys = Key::typing("0-9", t!("help-key-digits"));
        let gap = Key::new(".", t!("key-gap")).explained(t!("help-key-gap")).also("_");
        let cells = Key::new("←→", t!("key-move")).explained(t!("help-key-cells")).also("Home End");
        let carry = Key::new("<>", t!("key-swap")).explained(t!("help-key-carry"));
        let swap = Key::new(if repeats { "Alt-0-9" } else { "0-9" }, t!("key-swap"));
        keys.extend([
            gap.in_footer_if(!self.is_empty()),
            cells.in_footer_if(!self.is_empty() && !is_on_digit),
            swap.explained(t!("help-key-swap")).in_footer_if(is_on_digit && !repeats),
            carry.in_footer_if(is_on_digit && repeats),
        ]);
        keys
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
        let text = match input.typed.cells[place] {
            None => String::new(),
            Some(_) if input.is_hidden => "•".to_owned(),
            Some(digit) => digit.to_string(),
        };
        let is_flagged = !input.is_hidden && input.typed.fault_at(place).is_some();
        let style = if is_flagged { self.theme.warning.underlined() } else { self.theme.strong() };
        Tile { text, style, focused: self.focused && place == input.cursor }
    }
}

impl Widget for GuessInputWidget<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let tiles = (0..self.input.typed.cells.len()).map(|place| self.tile(place)).collect();
        Tiles { tiles, theme: self.theme }.render(area, buffer);
    }
}
