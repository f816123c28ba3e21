//! The commands of every game in which a secret is worked out: `history`, `read`, `notes` and `note`.

use std::io;

use bulls_and_cows::{Clue, Digit, Rules};

use super::console::Console;
use crate::coach::{Mark, NoteEdit, Notes, Presence, Spot};
use crate::reason::Knowledge;
use crate::text::{facts, puzzles, t};

pub enum DeskLine {
    Answered,
    Note(NoteEdit),
    /// The game's own to read.
    Other,
}

pub fn read(
    line: &str,
    rules: Rules,
    clues: &[Clue],
    notes: &Notes,
    console: &Console,
) -> io::Result<DeskLine> {
    match Vec::from_iter(line.split(' '))[..] {
        ["history" | "read"] if clues.is_empty() => console.say(t!("plain-no-rows"))?,
        ["history"] => console.rows(clues)?,
        ["read"] => clues.iter().try_for_each(|clue| console.say(puzzles::sentence(*clue)))?,
        ["notes"] => console.say(describe(notes, rules))?,
        ["note", ref words @ ..] => match edit(words, rules) {
            Some(edit) => return Ok(DeskLine::Note(edit)),
            None => console.refuse(t!("plain-note-form"))?,
        },
        _ => return Ok(DeskLine::Other),
    }
    Ok(DeskLine::Answered)
}

fn edit(words: &[&str], rules: Rules) -> Option<NoteEdit> {
    let digit = Digit::new(words.first()?.parse().ok()?)
        .filter(|digit| rules.digits().any(|own| own == *digit))?;
    let spot = |place: &str| {
        let place =
            place.parse::<usize>().ok()?.checked_sub(1).filter(|place| *place < rules.length())?;
        Some(Spot { digit, place })
    };
    Some(match words[1..] {
        ["in"] => NoteEdit::SetDigit(digit, Presence::In),
        ["out"] => NoteEdit::SetDigit(digit, Presence::Out),
        ["clear"] => NoteEdit::SetDigit(digit, Presence::Unknown),
        ["at", place] => NoteEdit::Set(spot(place)?, Mark::Sure),
        ["not", place] => NoteEdit::Set(spot(place)?, Mark::RuledOut),
        ["clear", place] => NoteEdit::Set(spot(place)?, Mark::Open),
        _ => return None,
    })
}

pub fn describe(notes: &Notes, rules: Rules) -> String {
    match Knowledge::of_rules(rules).news(notes.claims(rules)) {
        claims if claims.is_empty() => t!("plain-no-notes"),
        claims => t!("plain-notes", facts = facts::plainly(claims)),
    }
}
