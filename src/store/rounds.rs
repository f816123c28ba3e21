//! Rounds in and out of their table. A round is its rules, its seed and its guesses; the status
//! and the count beside them are there to keep statistics quick.

use std::time::Duration;

use bulls_and_cows::{Seed, Status};
use itertools::Itertools;
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;
use rusqlite::types::FromSqlError;
use rusqlite::{Connection, OptionalExtension, Params, Row, named_params};

use super::columns::{notes_text, parse_notes, parse_rules, rules_text};
use super::{Store, Trouble};
use crate::play::{Game, Kind, Setup};
use crate::settings::{limit_text, parse_limit};
use crate::stats::{DailyResult, DailyStreak, Outcome, Stats, Summary};

const STATUSES: [(Status, &str); 4] = [
    (Status::Playing, "playing"),
    (Status::Won, "won"),
    (Status::Lost, "lost"),
    (Status::GivenUp, "given up"),
];
/// Read by position, since looking up names is slow over many rows.
const OUTCOME_COLUMNS: &str = "rules, status, guess_count, assisted";

impl Store {
    /// Practice is not kept.
    pub fn save(&mut self, game: &Game) -> Result<(), Trouble> {
        let (ticket, daily, is_on_the_day) = match game.kind {
            Kind::Practice => return Ok(()),
            Kind::Ordinary { ticket } => (Some(ticket), None, false),
            Kind::Daily { date, is_on_the_day } => (None, Some(date.to_string()), is_on_the_day),
        };
        let (now, rules) = (self.clock.now(), game.round.rules());
        let is_same = "ticket = ? OR daily = ?";
        self.write(|connection| {
            // The copy in the file may have gone on in another window.
            let mut merged =
                find(connection, is_same, (ticket, &daily))?.unwrap_or_else(|| game.clone());
            merged.absorb(game);
            let round = &merged.round;
            let status = STATUSES.iter().find(|(status, _)| *status == round.status());
            connection.execute(
                "INSERT INTO rounds VALUES (
                     NULL, :ticket, :daily, :on_the_day, :rules, :status, :guess_count, :assisted,
                     :started, :utc_offset, :guess_limit, :hard, :seed, :guesses, :notes, :elapsed_ms,
                     (SELECT ifnull(max(touched), 0) + 1 FROM rounds WHERE status = 'playing'))
                 ON CONFLICT DO UPDATE SET
                     status = :status, guess_count = :guess_count, assisted = :assisted,
                     guesses = :guesses, notes = :notes, elapsed_ms = :elapsed_ms,
                     touched = excluded.touched",
                named_params! {
                    ":ticket": ticket,
                    ":daily": daily,
                    ":on_the_day": is_on_the_day,
                    ":rules": rules_text(rules),
                    ":status": status.map(|(_, name)| name),
                    ":guess_count": round.clues().len() as i64,
                    ":assisted": merged.is_assisted,
                    ":started": now.timestamp().as_second(),
                    ":utc_offset": now.offset().seconds(),
                    ":guess_limit": limit_text(round.limit()),
                    ":hard": round.is_hard(),
                    ":seed": round.seed().value().cast_signed(),
                    ":guesses": round.clues().iter().map(|clue| clue.guess()).join(" "),
                    ":notes": notes_text(&merged.notes, rules),
                    ":elapsed_ms": merged.elapsed.as_millis() as i64,
                },
            )?;
            Ok(())
        })
    }

    /// The unfinished round that was played last.
    pub fn unfinished(&mut self) -> Result<Option<Game>, Trouble> {
        self.read(|connection| find(connection, "status = 'playing' ORDER BY touched DESC", []))
    }

    pub fn round(&mut self, number: i64) -> Result<Option<Game>, Trouble> {
        self.read(|connection| find(connection, "number = ?", [number]))
    }

    /// The attempt at a date's daily, if there has been one.
    pub fn daily(&mut self, date: Date) -> Result<Option<Game>, Trouble> {
        self.read(|connection| find(connection, "daily = ?", [date.to_string()]))
    }

    pub fn daily_streak(&mut self) -> Result<DailyStreak, Trouble> {
        let results: Vec<_> = self.read(|connection| {
            let query =
                "SELECT daily, status FROM rounds WHERE daily > '' AND on_the_day ORDER BY daily";
            let result = |row: &Row| {
                Ok(DailyResult { date: sound(date(row, 0)?)?, status: status(row, 1)? })
            };
            connection.prepare(query)?.query_map([], result)?.collect()
        })?;
        // Finding the time zone is work that a player of no dailies is spared.
        Ok(if results.is_empty() {
            DailyStreak::default()
        } else {
            DailyStreak::new(&results, self.clock.today())
        })
    }

    pub fn stats(&mut self) -> Result<Stats, Trouble> {
        let query = format!("SELECT {OUTCOME_COLUMNS} FROM rounds ORDER BY number");
        let rounds: Vec<_> =
            self.read(|connection| connection.prepare(&query)?.query_map([], outcome)?.collect())?;
        Ok(Stats::new(&rounds, self.daily_streak()?))
    }

    /// Oldest first.
    pub fn past_rounds(&mut self) -> Result<Vec<Summary>, Trouble> {
        let query = format!(
            "SELECT {OUTCOME_COLUMNS}, daily, number, started, utc_offset FROM rounds ORDER BY number"
        );
        self.read(|connection| connection.prepare(&query)?.query_map([], summary)?.collect())
    }
}

fn find(
    connection: &Connection,
    condition: &'static str,
    values: impl Params,
) -> rusqlite::Result<Option<Game>> {
    let query = format!("SELECT {OUTCOME_COLUMNS}, daily, * FROM rounds WHERE {condition} LIMIT 1");
    connection.query_row(&query, values, game).optional()
}

/// Turns a value that makes no sense into an error.
fn sound<T>(value: Option<T>) -> rusqlite::Result<T> {
    Ok(value.ok_or(FromSqlError::InvalidType)?)
}

fn date(row: &Row, column: usize) -> rusqlite::Result<Option<Date>> {
    row.get_ref(column)?.as_str_or_null()?.map(|text| sound(text.parse().ok())).transpose()
}

fn status(row: &Row, column: usize) -> rusqlite::Result<Status> {
    let text = row.get_ref(column)?.as_str()?;
    sound(STATUSES.into_iter().find_map(|(status, name)| (name == text).then_some(status)))
}

fn outcome(row: &Row) -> rusqlite::Result<Outcome> {
    Ok(Outcome {
        rules: sound(parse_rules(row.get_ref(0)?.as_str()?))?,
        status: status(row, 1)?,
        guesses: row.get::<_, u32>(2)? as usize,
        is_assisted: row.get(3)?,
    })
}

fn summary(row: &Row) -> rusqlite::Result<Summary> {
    let (second, offset) = (Timestamp::from_second(row.get(6)?), Offset::from_seconds(row.get(7)?));
    let started = sound(offset.ok())?.to_datetime(sound(second.ok())?);
    Ok(Summary { outcome: outcome(row)?, daily: date(row, 4)?, number: row.get(5)?, started })
}

fn game(row: &Row) -> rusqlite::Result<Game> {
    let text = |name| row.get::<_, String>(name);
    let Outcome { rules, status, is_assisted, .. } = outcome(row)?;
    let setup = Setup {
        rules,
        limit: sound(parse_limit(&text("guess_limit")?))?,
        is_hard: row.get("hard")?,
    };
    let mut round = setup.round(Seed::new(row.get::<_, i64>("seed")?.cast_unsigned()));
    for guess in text("guesses")?.split_whitespace() {
        sound(rules.parse(guess).ok().and_then(|guess| round.play(guess).ok()))?;
    }
    if status == Status::GivenUp {
        round.give_up();
    }
    let kind = match date(row, 4)? {
        Some(date) => Kind::Daily { date, is_on_the_day: row.get("on_the_day")? },
        None => Kind::Ordinary { ticket: row.get("ticket")? },
    };
    let elapsed = Duration::from_millis(sound(row.get::<_, i64>("elapsed_ms")?.try_into().ok())?);
    let round = sound((round.status() == status).then_some(round))?;
    Ok(Game { round, kind, is_assisted, notes: sound(parse_notes(&text("notes")?))?, elapsed })
}
