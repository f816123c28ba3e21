//! The commands of every game in which a secret is worked out: `history`, `read`, `check`,
//! `notes`, `note`, `pencil` and `undo`.

use std::io;

use bulls_and_cows::{Board, Clue, Digit, Rules};

use super::console::{Console, index_of};
use crate::coach::{Mark, NoteEdit, Notes, PartialCode, Presence, Spot, TrialEdit};
use crate::parse::guess;
use crate::text::notes::listing;
use crate::text::{check, puzzles, refusals, t};

/// What a typed line is to these commands.
pub enum BoardCommand {
    /// All that the line calls for has been said.
    Answered,
    /// The line changes a note, which takes a move of the game.
    Note(NoteEdit),
    /// The line is the game's own to read.
    Other,
}

/// What the commands work on.
#[derive(Clone, Copy)]
pub struct Workspace<'a> {
    pub rules: Rules,
    pub clues: &'a [Clue],
    pub notes: &'a Notes,
    /// Whether `check` says how each row stands. In a puzzle that is the player's work.
    pub has_states: bool,
}

impl<'a> Workspace<'a> {
    pub fn of(board: &'a Board, notes: &'a Notes) -> Self {
        Self { rules: board.rules(), clues: board.clues(), notes, has_states: true }
    }
}

pub fn read(line: &str, workspace: Workspace, console: &Console) -> io::Result<BoardCommand> {
    let Workspace { rules, clues, notes, .. } = workspace;
    if let Some(typed) = line.strip_prefix("check") {
        check(typed, workspace, console)?;
        return Ok(BoardCommand::Answered);
    }
    let words: Vec<&str> = line.split(' ').collect();
    match words[..] {
        ["history" | "read"] if clues.is_empty() => console.say(t!("plain-no-rows"))?,
        ["history"] => console.rows(clues)?,
        ["read"] => {
            for clue in clues {
                console.say(puzzles::sentence(*clue))?;
            }
        }
        ["notes"] => console.say(listing(notes, rules))?,
        ["undo"] if notes.can_undo() => return Ok(BoardCommand::Note(NoteEdit::Undo)),
        ["undo"] => console.warn(t!("plain-nothing-to-undo"))?,
        ["pencil"] => return Ok(trial(TrialEdit::Begin)),
        ["pencil", "drop" | "keep"] if notes.trial().is_none() => {
            console.warn(t!("plain-no-trial"))?
        }
        ["pencil", "drop"] => return Ok(trial(TrialEdit::Drop)),
        ["pencil", "keep"] => return Ok(trial(TrialEdit::Keep)),
        ["pencil", ..] => console.warn(t!("plain-pencil-form"))?,
        ["note", _, "twice"] if !rules.repeats() => console.warn(t!("plain-never-twice"))?,
        ["note", ref words @ ..] => match edit(words, rules) {
            Some(edit) => return Ok(BoardCommand::Note(edit)),
            None if rules.repeats() => console.warn(t!("plain-note-form-repeats"))?,
            None => console.warn(t!("plain-note-form"))?,
        },
        _ => return Ok(BoardCommand::Other),
    }
    Ok(BoardCommand::Answered)
}

fn trial(edit: TrialEdit) -> BoardCommand {
    BoardCommand::Note(NoteEdit::Trial(edit))
}

fn check(text: &str, workspace: Workspace, console: &Console) -> io::Result<()> {
    let typed = match guess::cells(text).and_then(|cells| PartialCode::new(workspace.rules, cells))
    {
        Ok(typed) => typed,
        Err(error) => return console.warn(refusals::code_error(error, workspace.rules)),
    };
    if text.is_empty() {
        return console.warn(t!("plain-check-form"));
    }
    if workspace.clues.is_empty() {
        return console.say(t!("plain-no-rows"));
    }
    for (row, clue) in workspace.clues.iter().enumerate() {
        console.say(check::line(row, clue, &typed, workspace.has_states))?;
    }
    Ok(())
}

/// Reads the words after `note`, such as `7 out` or `7 at 2`.
fn edit(words: &[&str], rules: Rules) -> Option<NoteEdit> {
    let (digit, claim) = words.split_first()?;
    let digit = Digit::new(digit.parse().ok()?)?;
    if !rules.digits().any(|legal| legal == digit) {
        return None;
    }
    let edit = match *claim {
        ["in"] => NoteEdit::SetDigit(digit, Presence::In),
        ["twice"] => NoteEdit::SetTwice(digit),
        ["out"] => NoteEdit::SetDigit(digit, Presence::Out),
        ["clear"] => NoteEdit::SetDigit(digit, Presence::Unknown),
        ["at", place] => NoteEdit::Set(spot(digit, place, rules)?, Mark::Sure),
        ["not", place] => NoteEdit::Set(spot(digit, place, rules)?, Mark::RuledOut),
        ["clear", place] => NoteEdit::Set(spot(digit, place, rules)?, Mark::Open),
        _ => return None,
    };
    Some(edit)
}

fn spot(digit: Digit, place: &str, rules: Rules) -> Option<Spot> {
    let place = index_of(place)?;
    if place >= rules.length() {
        return None;
    }
    Some(Spot { digit, place })
}
