//! The clues, rules and doubts that have been read from some texts.

use bulls_and_cows::{Clue, Rules, RulesError};

use crate::parse::pasted::{
    self, Assumption, Doubt, MOST_CLUES, Notation, PasteError, PastedText, Reason, StatedRules,
};
use crate::setup::RuleChoice;

/// A row of a sheet, by its index in its own list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Row {
    Clue(usize),
    Doubt(usize),
}

/// Why a text is not taken.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SheetError {
    Paste(PasteError),
    /// A typed line must be understood in full.
    InDoubt(Reason),
    NoClue,
    Rules(RulesError),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClueSheet {
    /// These rules hold where nothing else says otherwise.
    usual: RuleChoice,
    /// What the player has asked for outranks any text.
    pub asked: StatedRules,
    asked_length: Option<usize>,
    pub stated: StatedRules,
    notation: Notation,
    pub clues: Vec<Clue>,
    pub doubts: Vec<Doubt>,
    /// The assumptions that were made in reading the latest text.
    pub assumptions: Vec<Assumption>,
    /// Whether the player should check how the clues were read.
    pub is_interpreted: bool,
}

impl ClueSheet {
    /// The first clue gives the length, unless `asked_length` does.
    pub fn new(usual: RuleChoice, asked: StatedRules, asked_length: Option<usize>) -> Self {
        Self {
            usual,
            asked,
            asked_length,
            stated: StatedRules::default(),
            notation: Notation::default(),
            clues: Vec::new(),
            doubts: Vec::new(),
            assumptions: Vec::new(),
            is_interpreted: false,
        }
    }

    /// The length that a new clue must have, if that is settled.
    pub fn length(&self) -> Option<usize> {
        self.asked_length.or(self.clues.first().map(|clue| clue.guess().digits().len()))
    }

    pub fn rules(&self) -> Result<Rules, RulesError> {
        let rules = self.asked.or(&self.stated);
        let choice = RuleChoice {
            length: self.length().unwrap_or(self.usual.length),
            range: rules.range.unwrap_or(self.usual.range.clone()),
            repeats: rules.repeats.unwrap_or(self.usual.repeats),
            leading_zero: rules.leading_zero.unwrap_or(self.usual.leading_zero),
        };
        choice.rules()
    }

    pub fn remove(&mut self, row: Row) {
        match row {
            Row::Clue(index) => {
                self.clues.remove(index);
            }
            Row::Doubt(index) => {
                self.doubts.remove(index);
            }
        }
    }

    /// Adds a text, with the lines of it that are in doubt.
    pub fn paste(&mut self, text: &str) -> Result<(), SheetError> {
        let pasted = self.read(text)?;
        self.insert(self.clues.len(), pasted)
    }

    /// Adds a text that must be understood in full, perhaps in place of a row.
    pub fn enter(&mut self, replaced: Option<Row>, text: &str) -> Result<(), SheetError> {
        if let Some(row) = replaced {
            self.remove(row);
        }
        let pasted = self.read(text)?;
        if let Some(doubt) = pasted.doubts.first() {
            return Err(SheetError::InDoubt(doubt.reason.clone()));
        }
        match replaced {
            Some(Row::Clue(index)) => self.insert(index, pasted),
            _ => self.insert(self.clues.len(), pasted),
        }
    }

    fn read(&self, text: &str) -> Result<PastedText, SheetError> {
        let pasted = pasted::read(text, self.length(), self.notation).map_err(SheetError::Paste)?;
        if pasted == (PastedText { notation: self.notation, ..PastedText::default() }) {
            return Err(SheetError::NoClue);
        }
        Ok(pasted)
    }

    fn insert(&mut self, index: usize, pasted: PastedText) -> Result<(), SheetError> {
        if self.clues.len() + pasted.clues.len() > MOST_CLUES {
            return Err(SheetError::Paste(PasteError::TooManyClues));
        }
        self.clues.splice(index..index, pasted.clues);
        self.doubts.extend(pasted.doubts);
        self.stated = pasted.rules.or(&self.stated);
        self.notation = pasted.notation;
        self.assumptions = pasted.assumptions;
        self.is_interpreted |= pasted.is_interpreted;
        Ok(())
    }
}
