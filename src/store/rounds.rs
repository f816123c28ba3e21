//! Rounds in and out of their table. A round is its rules, its secret and its guesses. Every query
//! reads it whole, so a row that can't be opened counts nowhere.

use std::collections::BTreeMap;
use std::time::Duration;

use bulls_and_cows::{Clue, Rules, Seed, Status};
use itertools::Itertools;
use jiff::ZonedDateTime;
use jiff::civil::Date;
use rusqlite::{Connection, Row, named_params};

use super::columns::{
    code, counted, flag, flag_or_null, next_number, next_touch, notes, notes_text, parse_rules,
    rules_text, start_time, text, text_or_null,
};
use super::figures;
use super::rows::{Shape, require, sound, stored_copy};
use super::{BadRow, Cause, Store, Trouble};
use crate::modes::round::{Game, Kind};
use crate::setup::named::status_name;
use crate::setup::{Secret, Setup, limit_text, parse_limit};
use crate::stats::{DailyResult, DailyStreak, PastGame, RoundSummary, Stats};

// The columns are read by position, since looking up names is slow over many rows.
const NUMBER: usize = 0;
const TICKET: usize = 1;
const DAILY: usize = 2;
const ON_THE_DAY: usize = 3;
const RULES: usize = 4;
const STATUS: usize = 5;
const ASSISTED: usize = 7;
const STARTED: usize = 8;
const UTC_OFFSET: usize = 9;
const GUESS_LIMIT: usize = 10;
const HARD: usize = 11;
const SEED: usize = 12;
const GUESSES: usize = 13;
const NOTES: usize = 14;
const ELAPSED: usize = 15;
const TOUCHED: usize = 16;
const GRADE: usize = 17;
const SECRET: usize = 18;
/// A shortfall takes this column and the next three.
const SHORTFALL: usize = 19;
const SECRET_SEEN: usize = 23;

const BEST_GRADE: u8 = 100;

pub(super) const GAME: Shape<Game> = Shape { read: game, name: BadRow::Round };
const SUMMARY: Shape<RoundSummary> = Shape { read: summary, name: BadRow::Round };

/// What tells a round from the others in the file: its ticket, or the date of its daily.
struct RoundKey {
    ticket: Option<i64>,
    daily: Option<String>,
    is_on_the_day: bool,
}

impl RoundKey {
    /// `None` for a kind of round that is not stored.
    fn of(game: &Game) -> Option<Self> {
        match game.kind {
            Kind::Practice | Kind::Lesson(_) | Kind::Duel { .. } => None,
            Kind::Ordinary { ticket } => {
                Some(Self { ticket: Some(ticket), daily: None, is_on_the_day: false })
            }
            Kind::Daily { date, is_on_the_day } => {
                Some(Self { ticket: None, daily: Some(date.to_string()), is_on_the_day })
            }
        }
    }
}

/// A query whose rows [`GAME`] can read.
pub(super) fn select(condition: &'static str) -> String {
    format!("SELECT * FROM rounds WHERE {condition}")
}

impl Store {
    /// Whether the player has won at least this many rounds unaided.
    pub fn has_won(&mut self, rounds: usize) -> Result<bool, Trouble> {
        let query = select("status = 'won' AND NOT assisted");
        let wins = self.read(|file| file.up_to(rounds, &query, [], GAME.read, GAME.name))?;
        Ok(wins.len() == rounds)
    }

    /// The guesses that an unaided win has taken on average, under each set of rules that has one.
    pub fn averages(&mut self) -> Result<BTreeMap<Rules, f64>, Trouble> {
        let query = "SELECT rules, avg(length(guesses)) FROM rounds
            WHERE status = 'won' AND NOT assisted AND secret IS NULL AND secret_seen IS NOT 1
            GROUP BY rules";
        let average = |row: &Row| -> rusqlite::Result<_> {
            let rules = sound(parse_rules(text(row, 0)?))?;
            // Each guess but the last has a space after it.
            let characters = row.get::<_, f64>(1)? + 1.0;
            Ok((rules, characters / (rules.length() + 1) as f64))
        };
        self.read(|file| {
            let mut statement = file.connection.prepare(query)?;
            // A bad row is named by whatever reads it as a round.
            Ok(statement.query_map([], average)?.flatten().collect())
        })
    }

    pub fn round(&mut self, number: i64) -> Result<Option<Game>, Trouble> {
        self.read(|file| file.first(&select("number = ?"), [number], GAME))
    }

    /// The latest rounds that are over, newest first.
    pub fn finished_rounds(&mut self, most: usize) -> Result<Vec<Game>, Trouble> {
        let query = select("status <> 'playing' ORDER BY number DESC");
        self.read(|file| file.up_to(most, &query, [], GAME.read, GAME.name))
    }

    /// The attempt at a date's daily, if there has been one.
    pub fn daily(&mut self, date: Date) -> Result<Option<Game>, Trouble> {
        self.read(|file| file.first(&select("daily = ?"), [date.to_string()], GAME))
    }

    pub fn daily_streak(&mut self) -> Result<DailyStreak, Trouble> {
        let mut results = Vec::new();
        for game in self.dailies()? {
            if let Kind::Daily { date, is_on_the_day: true } = game.kind {
                results.push(DailyResult { date, status: game.board.status() });
            }
        }
        if results.is_empty() {
            // Finding the time zone is work that a player of no dailies is spared.
            return Ok(DailyStreak::default());
        }
        Ok(DailyStreak::new(&results, self.clock.today()))
    }

    pub fn stats(&mut self) -> Result<Stats, Trouble> {
        let rounds = self.past_rounds()?;
        let puzzles = self.past_puzzles()?;
        let course = self.course()?;
        let duels = self.past_duels()?;
        let daily = self.daily_streak()?;
        Ok(Stats { puzzles, course, duels, ..Stats::new(rounds, daily) })
    }

    /// Every round, duel and puzzle, oldest first.
    pub fn past_games(&mut self) -> Result<Vec<PastGame>, Trouble> {
        let rounds = self.past_rounds()?;
        let duels = self.past_duels()?;
        let puzzles = self.past_puzzles()?;
        Ok(PastGame::in_order(rounds, duels, puzzles))
    }

    fn past_rounds(&mut self) -> Result<Vec<RoundSummary>, Trouble> {
        self.read(|file| file.all("SELECT * FROM rounds ORDER BY number", SUMMARY))
    }
}

pub(super) fn stored(connection: &Connection, game: &Game) -> Result<Option<Game>, Cause> {
    let Some(key) = RoundKey::of(game) else { return Ok(None) };
    stored_copy(connection, &select("ticket = ? OR daily = ?"), (key.ticket, key.daily), GAME)
}

/// Adds a round's row, or updates the columns that play can change.
pub(super) fn write(
    connection: &Connection,
    game: &Game,
    now: &ZonedDateTime,
) -> rusqlite::Result<()> {
    let Some(key) = RoundKey::of(game) else { return Ok(()) };
    let board = &game.board;
    let rules = board.rules();
    let (seed, chosen) = match game.secret {
        Secret::Drawn(seed) => (seed.value(), None),
        Secret::Chosen(code) => (0, Some(code.to_string())),
    };
    let number = connection.query_row(
        "INSERT INTO rounds VALUES (
             :number, :ticket, :daily, :on_the_day, :rules, :status, :guess_count, :assisted,
             :started, :utc_offset, :guess_limit, :hard, :seed, :guesses, :notes, :elapsed_ms,
             :touched, NULL, :secret, NULL, NULL, NULL, NULL, :secret_seen)
         ON CONFLICT DO UPDATE SET
             status = :status, guess_count = :guess_count, assisted = :assisted,
             guesses = :guesses, notes = :notes, elapsed_ms = :elapsed_ms, touched = :touched,
             secret_seen = :secret_seen
         RETURNING number",
        named_params! {
            ":number": next_number(connection, "rounds")?,
            ":ticket": key.ticket,
            ":daily": key.daily,
            ":on_the_day": key.is_on_the_day,
            ":rules": rules_text(rules),
            ":status": status_name(board.status()),
            ":guess_count": board.clues().len() as i64,
            ":assisted": game.is_assisted,
            ":secret_seen": game.is_secret_seen,
            ":started": now.timestamp().as_second(),
            ":utc_offset": now.offset().seconds(),
            ":guess_limit": limit_text(board.limit()),
            ":hard": board.is_hard(),
            ":seed": seed.cast_signed(),
            ":secret": chosen,
            ":guesses": board.clues().iter().map(|clue| clue.guess()).join(" "),
            ":notes": notes_text(&game.notes, rules),
            ":touched": next_touch(connection)?,
            ":elapsed_ms": game.elapsed.as_millis() as i64,
        },
        |row| row.get(0),
    )?;
    let Some(shortfall) = &game.shortfall else { return Ok(()) };
    figures::write(connection, number, game.grade, shortfall)
}

fn summary(row: &Row) -> rusqlite::Result<RoundSummary> {
    Ok(RoundSummary::of(&game(row)?, row.get(NUMBER)?, start_time(row, STARTED, UTC_OFFSET)?))
}

/// A daily must have the rules and the secret of its date.
fn kind(row: &Row, game: &Game) -> rusqlite::Result<Kind> {
    let is_on_the_day = flag(row, ON_THE_DAY)?;
    let Some(date) = text_or_null(row, DAILY)? else {
        return Ok(Kind::Ordinary { ticket: row.get(TICKET)? });
    };
    let date = sound(date.parse().ok())?;
    require(game.matching_daily() == Some(date))?;
    Ok(Kind::Daily { date, is_on_the_day })
}

/// Plays the stored guesses again, which must lead to the stored status.
fn game(row: &Row) -> rusqlite::Result<Game> {
    let rules = sound(parse_rules(text(row, RULES)?))?;
    let limit = sound(parse_limit(text(row, GUESS_LIMIT)?))?;
    let secret = match code(row, SECRET, rules)? {
        Some(code) => Secret::Chosen(code),
        None => Secret::Drawn(Seed::new(row.get::<_, i64>(SEED)?.cast_unsigned())),
    };
    let mut game = Game::new(Setup { rules, limit, is_hard: flag(row, HARD)? }, secret);
    let hidden = secret.code(rules);
    for digits in text(row, GUESSES)?.split_whitespace() {
        let guess = sound(rules.parse(digits).ok())?;
        sound(game.board.record(Clue::new(guess, hidden.score(&guess))).ok())?;
    }
    let status = text(row, STATUS)?;
    if status == status_name(Status::GivenUp) {
        game.board.give_up();
    }
    require(status == status_name(game.board.status()))?;
    // These are no part of a game, but a row must be sound for every reader or for none.
    start_time(row, STARTED, UTC_OFFSET)?;
    counted(row, TOUCHED)?;

    // Earlier releases graded rounds that were given up. Such a grade stays in the file, unread.
    let grade = row.get(GRADE).ok().filter(|grade| *grade <= BEST_GRADE && !game.is_given_up());
    Ok(Game {
        kind: kind(row, &game)?,
        is_assisted: flag(row, ASSISTED)?,
        is_secret_seen: flag_or_null(row, SECRET_SEEN)?.unwrap_or(false),
        notes: notes(row, NOTES)?,
        elapsed: Duration::from_millis(counted(row, ELAPSED)?),
        grade,
        shortfall: figures::shortfall(row, SHORTFALL, game.board.clues().len()),
        ..game
    })
}
