//! The moves of a player who enters rows, and may have to correct them.

use std::time::Duration;

use bulls_and_cows::{Clue, Code, Limit, Rules, Solver};

use super::{ClueSheet, HelperGame, Next, Row, SheetError, Standing};
use crate::coach::{Contradiction, Position, contradictions};
use crate::modes::{Finding, Job, Machine, Refusal, Saved};
use crate::parse::pasted::{MOST_CLUES, PasteError, StatedRules};
use crate::setup::Setup;

/// This many changes can be taken back.
const MOST_UNDONE: usize = 200;

#[derive(Clone, Debug)]
pub enum RowMove {
    /// Puts a clue in this row. The row after the last is a new one.
    Set(usize, Clue),
    /// Adds a text, whose lines in doubt wait below the clues.
    Paste(String),
    /// Adds a text that must be understood in full, perhaps in place of a row.
    Enter(Option<Row>, String),
    /// The same for a line at a prompt, which may go on from the line before it.
    Type(String),
    Remove(Row),
    /// Goes on without the lines that are in doubt.
    DropDoubts,
    AllowRepeats(bool),
    Undo,
    /// The player's code, which shows the rows that were scored wrongly.
    Tell(Code),
}

/// Rows as they are being entered.
pub struct RowEditor {
    /// Only rows that are saved have the ticket of a game.
    ticket: Option<i64>,
    sheet: ClueSheet,
    earlier: Vec<ClueSheet>,
    limit: Limit,
    is_hard: bool,
    /// The codes left after each row, or `None` if they are not shown.
    left: Option<Vec<u64>>,
    /// This is `None` while the computer thinks.
    standing: Option<Standing>,
    told: Option<Code>,
    /// The line that was typed last, and the sheet as it was before that.
    last_line: Option<(String, ClueSheet)>,
}

impl RowEditor {
    /// Rows with no limit to their number.
    pub fn new(sheet: ClueSheet) -> Self {
        let limit = Limit::Unlimited;
        Self {
            ticket: None,
            sheet,
            earlier: Vec::new(),
            limit,
            is_hard: false,
            left: None,
            standing: None,
            told: None,
            last_line: None,
        }
    }

    /// The rows of a game with this setup.
    pub fn of_game(setup: Setup, shows_left: bool) -> Self {
        let Setup { rules, limit, is_hard } = setup;
        let sheet = ClueSheet::new(rules.into(), StatedRules::default(), Some(rules.length()));
        let left = if shows_left { Some(Vec::new()) } else { None };
        Self { limit, is_hard, left, ..Self::new(sheet) }
    }

    /// The rows of a game that is saved at each move.
    pub fn saving(game: HelperGame, shows_left: bool) -> Self {
        let mut editor = Self::of_game(game.setup, shows_left);
        editor.ticket = Some(game.ticket);
        editor.sheet.clues = game.clues;
        editor
    }

    /// The game as it stands, if it is one that is saved.
    pub fn saved(&self) -> Option<Saved> {
        Some(Saved::Helper(Box::new(HelperGame {
            ticket: self.ticket?,
            setup: self.setup(),
            clues: self.clues().to_vec(),
            is_solved: self.is_solved(),
        })))
    }

    fn is_solved(&self) -> bool {
        matches!(self.next(), Some(Next::Solved { .. }))
    }

    pub fn sheet(&self) -> &ClueSheet {
        &self.sheet
    }

    pub fn clues(&self) -> &[Clue] {
        &self.sheet.clues
    }

    /// A sheet's rules can allow no code only until it has a clue.
    pub fn rules(&self) -> Rules {
        self.sheet.rules().unwrap_or(Rules::CLASSIC)
    }

    pub fn setup(&self) -> Setup {
        Setup { rules: self.rules(), limit: self.limit, is_hard: self.is_hard }
    }

    pub fn position(&self) -> Position {
        Position::new(self.rules(), self.clues().to_vec()).under(self.limit, self.is_hard)
    }

    pub fn left(&self) -> Option<&[u64]> {
        self.left.as_deref()
    }

    pub fn standing(&self) -> Option<&Standing> {
        self.standing.as_ref()
    }

    pub fn next(&self) -> Option<&Next> {
        Some(&self.standing.as_ref()?.next)
    }

    pub fn told(&self) -> Option<Code> {
        self.told
    }

    /// The guess of a row. The row after the last holds the one that the computer offers.
    pub fn guess(&self, row: usize) -> Option<Code> {
        match self.next() {
            Some(Next::Guess(guess)) if row == self.clues().len() => Some(*guess),
            _ => self.clues().get(row).map(Clue::guess),
        }
    }

    /// The rows that don't fit the code that was told.
    pub fn wrong_rows(&self) -> Vec<Contradiction> {
        let Some(told) = self.told else { return Vec::new() };
        contradictions(self.clues(), told).collect()
    }

    /// In a clash, the rows that can't all be right: the wrong ones, once the code is told.
    pub fn suspects(&self) -> Vec<usize> {
        let Some(Next::Clash { rows, .. }) = self.next() else { return Vec::new() };
        if self.told.is_none() {
            return rows.clone();
        }
        self.wrong_rows().iter().map(|wrong| wrong.row).collect()
    }

    /// The sheet as a move would leave it.
    fn edited(&self, chosen: RowMove) -> Result<ClueSheet, Refusal> {
        let mut sheet = self.sheet.clone();
        sheet.assumptions.clear();
        let rows = sheet.clues.len();
        match chosen {
            RowMove::Set(row, _) if row > rows => return Err(Refusal::NoSuchRow(rows)),
            RowMove::Remove(Row::Clue(row)) if row >= rows => return Err(Refusal::NoSuchRow(rows)),
            RowMove::Set(_, clue) if !self.is_possible(clue) => {
                return Err(Refusal::ImpossibleScore(clue));
            }
            RowMove::Set(MOST_CLUES, _) => {
                return Err(Refusal::Text(SheetError::Paste(PasteError::TooManyClues)));
            }
            RowMove::Set(row, clue) if row == rows => sheet.clues.push(clue),
            RowMove::Set(row, clue) => sheet.clues[row] = clue,
            RowMove::Paste(text) => sheet.paste(&text).map_err(Refusal::Text)?,
            RowMove::Enter(row, text) => sheet.enter(row, &text).map_err(Refusal::Text)?,
            RowMove::Type(line) => sheet = self.with_line(sheet, &line).map_err(Refusal::Text)?,
            RowMove::Remove(row) => sheet.remove(row),
            RowMove::DropDoubts => sheet.doubts.clear(),
            RowMove::AllowRepeats(is_allowed) => sheet.asked.repeats = Some(is_allowed),
            RowMove::Undo | RowMove::Tell(_) => {}
        }
        match sheet.rules() {
            Err(error) if sheet.length().is_some() => Err(Refusal::Text(SheetError::Rules(error))),
            _ => Ok(sheet),
        }
    }

    /// A line that is no clue by itself is read again, together with the line before it.
    fn with_line(&self, mut sheet: ClueSheet, line: &str) -> Result<ClueSheet, SheetError> {
        let error = match sheet.enter(None, line) {
            Ok(()) => return Ok(sheet),
            Err(error) => error,
        };
        if error == SheetError::NoClue {
            return Err(error);
        }
        let Some((last, mut before)) = self.last_line.clone() else { return Err(error) };
        before.enter(None, &format!("{last}\n{line}")).or(Err(error))?;
        Ok(before)
    }

    fn is_possible(&self, clue: Clue) -> bool {
        Solver::new(self.rules()).analyse(&[clue]).is_ok_and(|fitting| fitting.count() > 0)
    }

    /// Takes another sheet, and forgets what no longer holds.
    fn replace_sheet(&mut self, sheet: ClueSheet) -> ClueSheet {
        let has_same_rules = sheet.rules() == self.sheet.rules();
        let rows = sheet.clues.iter().zip(self.clues());
        let same_rows = rows.take_while(|(new, old)| has_same_rules && new == old).count();
        if let Some(left) = &mut self.left {
            left.truncate(same_rows);
        }
        self.standing = None;
        std::mem::replace(&mut self.sheet, sheet)
    }
}

impl Machine for RowEditor {
    type Move = RowMove;

    fn play(&mut self, chosen: RowMove, _: Duration) -> Result<Option<Saved>, Refusal> {
        match chosen {
            RowMove::Tell(code) => self.told = Some(code),
            RowMove::Undo => {
                self.last_line = None;
                let sheet = self.earlier.pop().ok_or(Refusal::NoSuchRow(0))?;
                self.replace_sheet(sheet);
            }
            edit => {
                let edited = self.edited(edit.clone());
                self.last_line = match edit {
                    RowMove::Type(line) => Some((line, self.sheet.clone())),
                    _ => None,
                };
                let before = self.replace_sheet(edited?);
                if self.earlier.len() == MOST_UNDONE {
                    self.earlier.remove(0);
                }
                self.earlier.push(before);
            }
        }
        Ok(self.saved())
    }

    fn wanted_job(&self) -> Option<Job> {
        match self.standing {
            None => Some(Job::Standing(self.position())),
            Some(_) => Job::codes_left(self.rules(), self.clues(), self.left()?),
        }
    }

    fn receive(&mut self, finding: Finding, _: Duration) -> Option<Saved> {
        match finding {
            Finding::Standing(standing) => {
                self.standing = Some(standing);
                if self.is_solved() {
                    return self.saved();
                }
            }
            Finding::CodesLeft(left) => self.left = Some(left),
            _ => {}
        }
        None
    }
}
