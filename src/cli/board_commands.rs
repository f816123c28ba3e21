//! The commands of every game in which a secret is worked out: `history`, `read`, `notes`, `note`
//! and `undo`.

use std::io;

use bulls_and_cows::{Clue, Digit, Rules};

use super::console::{Console, index_of};
use crate::coach::{Mark, NoteEdit, Notes, Presence, Spot};
use crate::text::notes::listing;
use crate::text::{puzzles, t};

/// What a typed line is to these commands.
pub enum BoardCommand {
    /// All that the line calls for has been said.
    Answered,
    /// The line changes a note, which takes a move of the game.
    Note(NoteEdit),
    /// The line is the game's own to read.
    Other,
}

pub fn read(
    line: &str,
    rules: Rules,
    clues: &[Clue],
    notes: &Notes,
    console: &Console,
) -> io::Result<BoardCommand> {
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
