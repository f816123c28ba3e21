//! The columns that tables share, and how rules, clues and notes are written as text.

use std::num::NonZeroU8;
use std::time::Duration;

use bulls_and_cows::{Clue, Code, Digit, Rules, Seed};
use itertools::Itertools;
use jiff::Timestamp;
use jiff::tz::{Offset, TimeZone};
use rusqlite::{Connection, Row, RowIndex};

use super::rows::{HIGHEST_COUNT, require, sound};
use crate::coach::{Amount, Mark, Marks, Notes, Spot};
use crate::setup::codes::any_digits;
use crate::setup::{RuleChoice, Setup, parse_limit, parse_range, range_text};
use crate::stats::StartTime;

const TRIAL: &str = "trial";

/// Writes rules as in `4 0-9 repeats no-leading-zero`.
pub fn rules_text(rules: Rules) -> String {
    let repeats = if rules.repeats() { " repeats" } else { "" };
    let zero = if rules.leading_zero() { "" } else { " no-leading-zero" };
    format!("{} {}{repeats}{zero}", rules.length(), range_text(&rules.range()))
}

pub fn parse_rules(text: &str) -> Option<Rules> {
    let mut words = text.split_ascii_whitespace().peekable();
    let choice = RuleChoice {
        length: words.next()?.parse().ok()?,
        range: parse_range(words.next()?)?,
        repeats: words.next_if_eq(&"repeats").is_some(),
        leading_zero: words.next_if_eq(&"no-leading-zero").is_none(),
    };
    if words.next().is_some() {
        return None;
    }
    choice.rules().ok()
}

/// Writes clues as in `682=1A0B 614=0A1B`.
pub fn clues_text(clues: &[Clue]) -> String {
    clues.iter().map(|clue| format!("{}={}", clue.guess(), clue.score())).join(" ")
}

/// The rules bind only the secret, so a guess needs no more than the right length.
fn parse_clues(text: &str, rules: Rules) -> Option<Vec<Clue>> {
    let guess_rules = any_digits(rules.length()).ok()?;
    let mut clues = Vec::new();
    for word in text.split_whitespace() {
        let (guess, score) = word.split_once('=')?;
        clues.push(Clue::new(guess_rules.parse(guess).ok()?, score.parse().ok()?));
    }
    Some(clues)
}

pub fn text<'row>(row: &'row Row, column: impl RowIndex) -> rusqlite::Result<&'row str> {
    Ok(row.get_ref(column)?.as_str()?)
}

pub fn text_or_null<'row>(
    row: &'row Row,
    column: impl RowIndex,
) -> rusqlite::Result<Option<&'row str>> {
    Ok(row.get_ref(column)?.as_str_or_null()?)
}

/// Reads a 0 or a 1. The library would take any other number for true.
pub fn flag(row: &Row, column: impl RowIndex) -> rusqlite::Result<bool> {
    sound(flag_or_null(row, column)?)
}

pub fn flag_or_null(row: &Row, column: impl RowIndex) -> rusqlite::Result<Option<bool>> {
    let stored: Option<u8> = row.get(column)?;
    require(stored.is_none_or(|number| number <= 1))?;
    Ok(stored.map(|number| number == 1))
}

pub fn rules(row: &Row) -> rusqlite::Result<Rules> {
    sound(parse_rules(text(row, "rules")?))
}

pub fn setup(row: &Row) -> rusqlite::Result<Setup> {
    let limit = sound(parse_limit(text(row, "guess_limit")?))?;
    Ok(Setup { rules: rules(row)?, limit, is_hard: flag(row, "hard")? })
}

pub fn seed(row: &Row) -> rusqlite::Result<Seed> {
    Ok(Seed::new(row.get::<_, i64>("seed")?.cast_unsigned()))
}

pub fn code(row: &Row, column: impl RowIndex, rules: Rules) -> rusqlite::Result<Option<Code>> {
    let Some(digits) = text_or_null(row, column)? else { return Ok(None) };
    let code = sound(rules.parse(digits).ok())?;
    Ok(Some(code))
}

pub fn clues(row: &Row, column: &str, rules: Rules) -> rusqlite::Result<Vec<Clue>> {
    sound(parse_clues(text(row, column)?, rules))
}

pub fn notes(row: &Row, column: impl RowIndex) -> rusqlite::Result<Notes> {
    sound(parse_notes(text(row, column)?))
}

pub fn start_time<Column: RowIndex>(
    row: &Row,
    started: Column,
    utc_offset: Column,
) -> rusqlite::Result<StartTime> {
    let instant = sound(Timestamp::from_second(row.get(started)?).ok())?;
    let offset = match row.get(utc_offset)? {
        Some(seconds) => sound(Offset::from_seconds(seconds).ok())?,
        // Format 2 kept no offset, and the player is most likely still in the same zone.
        None => TimeZone::system().to_offset(instant),
    };
    Ok(StartTime { instant, offset })
}

/// Reads a number that play counts up from 0.
pub fn counted(row: &Row, column: impl RowIndex) -> rusqlite::Result<u64> {
    let stored: i64 = row.get(column)?;
    require((0..=HIGHEST_COUNT).contains(&stored))?;
    Ok(stored.cast_unsigned())
}

pub fn elapsed(row: &Row) -> rusqlite::Result<Duration> {
    Ok(Duration::from_millis(counted(row, "elapsed_ms")?))
}

/// The `touched` of a game that is being saved, which is above that of every sound, unfinished one.
pub fn next_touch(connection: &Connection) -> rusqlite::Result<i64> {
    let query = "SELECT 1 + CAST(ifnull(max(touched), 0) AS INTEGER) FROM (
        SELECT max(touched) AS touched FROM rounds
            WHERE status = 'playing' AND touched >= 0 AND touched < ?1
        UNION ALL SELECT max(touched) FROM puzzles
            WHERE answer IS NULL AND touched >= 0 AND touched < ?1
        UNION ALL SELECT max(touched) FROM duels
            WHERE result IS NULL AND touched >= 0 AND touched < ?1
        UNION ALL SELECT max(touched) FROM helper WHERE touched >= 0 AND touched < ?1)";
    connection.query_row(query, [HIGHEST_COUNT], |row| row.get(0))
}

/// The number for a new row, which is free and follows the highest sound one. SQLite would count
/// on from a damaged number, and after the highest of all it would pick at random.
pub fn next_number(connection: &Connection, table: &'static str) -> rusqlite::Result<i64> {
    let query = format!(
        "SELECT 1 + ifnull((
            SELECT number FROM {table} AS last WHERE number > 0 AND number < ?
                AND NOT EXISTS (SELECT 1 FROM {table} WHERE number = last.number + 1)
            ORDER BY number DESC), 0)"
    );
    connection.query_row(&query, [HIGHEST_COUNT], |row| row.get(0))
}

/// Writes a word for each note. Places count from 0.
///
/// - `x7@2`: 7 is ruled out at place 2.
/// - `s7@2`: 7 is sure to be at place 2.
/// - `i7>0`: there are more than 0 copies of 7, so it is in.
/// - `m7=1`: there is at most 1 copy of 7.
/// - `trial`: the words after this one are in pencil.
pub fn notes_text(notes: &Notes, rules: Rules) -> String {
    let mut words = mark_words(notes.ink(), rules);
    if let Some(trial) = notes.trial() {
        words.push(TRIAL.into());
        words.extend(mark_words(trial, rules));
    }
    words.join(" ")
}

fn mark_words(marks: &Marks, rules: Rules) -> Vec<String> {
    let mut words = Vec::new();
    for digit in rules.digits() {
        for place in 0..rules.length() {
            match marks.get(Spot { digit, place }) {
                Mark::RuledOut => words.push(format!("x{digit}@{place}")),
                Mark::Sure => words.push(format!("s{digit}@{place}")),
                Mark::Open => {}
            }
        }
    }
    for digit in rules.digits() {
        let Amount { least, most } = marks.amount(digit);
        if least > 0 {
            words.push(format!("i{digit}>{}", least - 1));
        }
        if let Some(most) = most {
            words.push(format!("m{digit}={most}"));
        }
    }
    words
}

fn parse_notes(text: &str) -> Option<Notes> {
    match text.split_once(TRIAL) {
        Some((ink, trial)) => Some(Notes::new(parse_marks(ink)?, Some(parse_marks(trial)?))),
        None => Some(Notes::new(parse_marks(text)?, None)),
    }
}

fn parse_marks(text: &str) -> Option<Marks> {
    let mut marks = Marks::default();
    for word in text.split_whitespace() {
        let (letter, digit, sign, number) = word.chars().collect_tuple()?;
        let digit = Digit::from_char(digit)?;
        let number = Digit::from_char(number)?.value();
        let amount = marks.amount(digit);
        match (letter, sign) {
            ('x', '@') => marks.set(Spot { digit, place: number }, Mark::RuledOut),
            ('s', '@') => marks.set(Spot { digit, place: number }, Mark::Sure),
            ('i', '>') => marks.set_amount(digit, Amount { least: number as u8 + 1, ..amount }),
            ('m', '=') => {
                let most = NonZeroU8::new(number as u8)?;
                marks.set_amount(digit, Amount { most: Some(most), ..amount });
            }
            _ => return None,
        }
    }
    Some(marks)
}
