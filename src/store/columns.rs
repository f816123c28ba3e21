//! The columns that tables share, and how rules, clues and notes are written as text.

use std::time::Duration;

use bulls_and_cows::{Clue, Code, Digit, Rules, Seed};
use itertools::{Itertools, iproduct};
use rusqlite::{Connection, Row};

use super::rows::sound;
use crate::coach::{Amount, Mark, Notes, Spot};
use crate::codes::any_digits;
use crate::setup::{RuleChoice, Setup, parse_limit, parse_range, range_text};

const MARKS: [(Mark, char); 2] = [(Mark::RuledOut, 'x'), (Mark::Sure, 's')];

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
    choice.rules().ok().filter(|_| words.next().is_none())
}

pub fn clues_text(clues: &[Clue]) -> String {
    clues.iter().map(|clue| format!("{}={}", clue.guess(), clue.score())).join(" ")
}

/// The rules bind the secret. A guess needs only the right length.
pub fn parse_clues(text: &str, rules: Rules) -> Option<Vec<Clue>> {
    let any_digits = any_digits(rules.length()).ok()?;
    let clue = |word: &str| {
        let (guess, score) = word.split_once('=')?;
        Some(Clue::new(any_digits.parse(guess).ok()?, score.parse().ok()?))
    };
    text.split_whitespace().map(clue).collect()
}

pub fn setup(row: &Row) -> rusqlite::Result<Setup> {
    let text = |name| row.get::<_, String>(name);
    let (rules, limit) = (parse_rules(&text("rules")?), parse_limit(&text("guess_limit")?));
    Ok(Setup { rules: sound(rules)?, limit: sound(limit)?, is_hard: row.get("hard")? })
}

pub fn seed(row: &Row) -> rusqlite::Result<Seed> {
    Ok(Seed::new(row.get::<_, i64>("seed")?.cast_unsigned()))
}

pub fn code(row: &Row, column: &str, rules: Rules) -> rusqlite::Result<Option<Code>> {
    row.get::<_, Option<String>>(column)?.map(|text| sound(rules.parse(&text).ok())).transpose()
}

pub fn elapsed(row: &Row) -> rusqlite::Result<Duration> {
    sound(row.get::<_, i64>("elapsed_ms")?.try_into().ok()).map(Duration::from_millis)
}

/// The `touched` of a game that is being saved, which is above that of every unfinished one.
pub fn next_touch(connection: &Connection) -> rusqlite::Result<i64> {
    let query = "SELECT 1 + ifnull(max(touched), 0) FROM (
        SELECT max(touched) AS touched FROM rounds WHERE status = 'playing'
        UNION ALL SELECT max(touched) FROM puzzles WHERE answer IS NULL
        UNION ALL SELECT max(touched) FROM duels WHERE result IS NULL)";
    connection.query_row(query, [], |row| row.get(0))
}

pub fn notes_text(notes: &Notes, rules: Rules) -> String {
    let marks = iproduct!(rules.digits(), 0..rules.length(), MARKS);
    let made = marks.filter(|&(digit, place, (mark, _))| notes.get(Spot { digit, place }) == mark);
    let amounts = rules.digits().flat_map(|digit| {
        let Amount { least, most } = notes.amount(digit);
        let least = (least > 0).then(|| format!("i{digit}>{}", least - 1));
        least.into_iter().chain(most.map(|most| format!("m{digit}={most}")))
    });
    made.map(|(digit, place, (_, letter))| format!("{letter}{digit}@{place}"))
        .chain(amounts)
        .join(" ")
}

pub fn parse_notes(text: &str) -> Option<Notes> {
    let mut notes = Notes::default();
    for word in text.split_whitespace() {
        let (letter, digit, sign, number) = word.chars().collect_tuple()?;
        let (digit, number) = (Digit::from_char(digit)?, Digit::from_char(number)?.value());
        let amount = notes.amount(digit);
        match (letter, sign) {
            ('i', '>') => notes.set_amount(digit, Amount { least: number as u8 + 1, ..amount }),
            ('m', '=') => notes.set_amount(
                digit,
                Amount { most: Some((number as u8).try_into().ok()?), ..amount },
            ),
            (_, '@') => notes.set(
                Spot { digit, place: number },
                MARKS.iter().find(|(_, known)| *known == letter)?.0,
            ),
            _ => return None,
        }
    }
    Some(notes.stored())
}
