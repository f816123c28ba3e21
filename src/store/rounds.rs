//! Rounds in and out of their table. A round is its rules, its secret and its guesses; the status
//! and the count beside them are there to keep statistics quick.

use std::collections::BTreeMap;
use std::time::Duration;

use bulls_and_cows::{Rules, Status};
use itertools::Itertools;
use jiff::civil::Date;
use jiff::tz::Offset;
use jiff::{Timestamp, ZonedDateTime};
use rusqlite::{Connection, Row, named_params};

use super::columns::{
    code, elapsed, next_number, next_touch, notes, notes_text, parse_rules, rules_text, seed,
    setup, text, text_or_null,
};
use super::figures;
use super::rows::{Shape, require, sound, stored_copy};
use super::{BadRow, Store, Trouble};
use crate::modes::round::{Game, Kind};
use crate::setup::named::{Named, status_name};
use crate::setup::{Secret, limit_text};
use crate::stats::{
    DailyResult, DailyStreak, Outcome, PastGame, RoundEntry, RoundSummary, StartTime, Stats,
};

/// The columns with which a query for whole rounds starts. They are read by position, since looking
/// up names is slow over many rows. Even reading a column is, so four values share the last.
/// A count that the guesses can't hold makes that one negative, which reading refuses.
const OUTCOME_COLUMNS: &str = "number, rules, status, daily, notes,
    (iif(guess_count BETWEEN (status = 'won') AND octet_length(guesses), guess_count, -1) << 10)
    | ((assisted <> 0) << 9)
    | ((secret IS NOT NULL) << 8)
    | iif(grade BETWEEN 0 AND 100, grade, 255)";
const NUMBER: usize = 0;
const RULES: usize = 1;
const STATUS: usize = 2;
const DAILY: usize = 3;
const NOTES: usize = 4;
const PACKED: usize = 5;
// A query for summaries adds these two.
const STARTED: usize = 6;
const UTC_OFFSET: usize = 7;
// A query for statistics adds these instead. A shortfall takes three columns.
const LOCAL_START: usize = 6;
const ELAPSED: usize = 7;
const SHORTFALL: usize = 8;

// These take the packed column apart. Its lowest byte is the grade, or 255 for none.
const GUESSES_SHIFT: u32 = 10;
const ASSISTED_BIT: u32 = 1 << 9;
const CHOSEN_BIT: u32 = 1 << 8;
const BEST_GRADE: u8 = 100;

pub(super) const GAME: Shape<Game> = Shape { read: game, name: BadRow::Round };
const SUMMARY: Shape<RoundSummary> = Shape { read: summary, name: BadRow::Round };
const DAILY_RESULT: Shape<DailyResult> = Shape { read: daily_result, name: BadRow::Round };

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
    format!("SELECT {OUTCOME_COLUMNS}, * FROM rounds WHERE {condition}")
}

impl Store {
    pub(super) fn save_round(&mut self, game: &Game) -> Result<Game, Trouble> {
        let Some(key) = RoundKey::of(game) else { return Ok(game.clone()) };
        let now = self.clock.now();
        let same_round = select("ticket = ? OR daily = ?");
        self.write(|connection| {
            // The copy in the file may have gone on in another window.
            let stored = stored_copy(connection, &same_round, (key.ticket, &key.daily), GAME)?;
            let mut merged = stored.unwrap_or_else(|| game.clone());
            merged.absorb(game);
            write_round(connection, &key, &merged, &now)?;
            Ok(Game { notes: merged.notes.stored(), ..merged })
        })
    }

    /// Whether the player has won at least this many rounds unaided.
    pub fn has_won(&mut self, rounds: u32) -> Result<bool, Trouble> {
        self.read(|file| {
            let last_of_them =
                "SELECT 1 FROM rounds WHERE status = 'won' AND NOT assisted LIMIT 1 OFFSET ? - 1";
            file.connection.prepare(last_of_them)?.exists([rounds])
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
        let query = "SELECT number, daily, status FROM rounds
            WHERE daily > '' AND on_the_day ORDER BY daily";
        let results = self.read(|file| file.all(query, DAILY_RESULT))?;
        if results.is_empty() {
            // Finding the time zone is work that a player of no dailies is spared.
            return Ok(DailyStreak::default());
        }
        Ok(DailyStreak::new(&results, self.clock.today()))
    }

    /// What statistics need of every round, oldest first.
    fn entries(&mut self) -> Result<Vec<RoundEntry>, Trouble> {
        let query = format!(
            "SELECT {OUTCOME_COLUMNS}, started + utc_offset, elapsed_ms, lost, estimated, mistake
             FROM rounds ORDER BY number"
        );
        let mut known_rules = KnownRules::default();
        let read = |row: &Row| entry(row, known_rules.read(row)?);
        self.read(|file| file.up_to(usize::MAX, &query, [], read, BadRow::Round))
    }

    pub fn stats(&mut self) -> Result<Stats, Trouble> {
        let rounds = self.entries()?;
        let puzzles = self.puzzle_results()?;
        let course = self.course()?;
        let duels = self.duel_results()?;
        let daily = self.daily_streak()?;
        Ok(Stats { puzzles, course, duels, ..Stats::new(rounds, daily) })
    }

    /// Every round, and every duel and puzzle that is over, oldest first.
    pub fn past_games(&mut self) -> Result<Vec<PastGame>, Trouble> {
        let rounds = self.past_rounds()?;
        let duels = self.past_duels()?;
        let puzzles = self.past_puzzles()?;
        Ok(PastGame::in_order(rounds, duels, puzzles))
    }

    fn past_rounds(&mut self) -> Result<Vec<RoundSummary>, Trouble> {
        let query =
            format!("SELECT {OUTCOME_COLUMNS}, started, utc_offset FROM rounds ORDER BY number");
        self.read(|file| file.all(&query, SUMMARY))
    }
}

/// Adds a round's row, or updates the columns that play can change.
fn write_round(
    connection: &Connection,
    key: &RoundKey,
    game: &Game,
    now: &ZonedDateTime,
) -> rusqlite::Result<()> {
    let board = &game.board;
    let rules = board.rules();
    let (seed, chosen) = match game.secret {
        Secret::Drawn(seed) => (seed.value(), None),
        Secret::Chosen(code) => (0, Some(code.to_string())),
    };
    connection.execute(
        "INSERT INTO rounds VALUES (
             :number, :ticket, :daily, :on_the_day, :rules, :status, :guess_count, :assisted,
             :started, :utc_offset, :guess_limit, :hard, :seed, :guesses, :notes, :elapsed_ms,
             :touched, :grade, :secret, :lost, :estimated, :mistake)
         ON CONFLICT DO UPDATE SET
             status = :status, guess_count = :guess_count, assisted = :assisted,
             guesses = :guesses, notes = :notes, elapsed_ms = :elapsed_ms,
             touched = :touched, grade = ifnull(:grade, grade),
             lost = :lost, estimated = :estimated, mistake = :mistake",
        named_params! {
            ":number": next_number(connection, "rounds")?,
            ":ticket": key.ticket,
            ":daily": key.daily,
            ":on_the_day": key.is_on_the_day,
            ":rules": rules_text(rules),
            ":status": status_name(board.status()),
            ":guess_count": board.clues().len() as i64,
            ":assisted": game.is_assisted,
            ":started": now.timestamp().as_second(),
            ":utc_offset": now.offset().seconds(),
            ":guess_limit": limit_text(board.limit()),
            ":hard": board.is_hard(),
            ":seed": seed.cast_signed(),
            ":secret": chosen,
            ":guesses": board.clues().iter().map(|clue| clue.guess()).join(" "),
            ":notes": notes_text(&game.notes, rules),
            ":grade": game.grade,
            ":lost": game.shortfall.map(|shortfall| shortfall.thousandths),
            ":estimated": game.shortfall.map(|shortfall| shortfall.is_estimate),
            ":mistake": game.shortfall.and_then(|shortfall| shortfall.mistake).map(Named::name),
            ":touched": next_touch(connection)?,
            ":elapsed_ms": game.elapsed.as_millis() as i64,
        },
    )?;
    Ok(())
}

/// The rules that have been read so far, by their text. Many rounds share a few sets of rules, and
/// finding one again is quicker than parsing it.
#[derive(Default)]
struct KnownRules(BTreeMap<String, Rules>);

impl KnownRules {
    fn read(&mut self, row: &Row) -> rusqlite::Result<Rules> {
        let written = text(row, RULES)?;
        if let Some(rules) = self.0.get(written) {
            return Ok(*rules);
        }
        let rules = sound(parse_rules(written))?;
        self.0.insert(written.to_owned(), rules);
        Ok(rules)
    }
}

fn date(row: &Row, column: usize) -> rusqlite::Result<Option<Date>> {
    let Some(written) = text_or_null(row, column)? else { return Ok(None) };
    let date = sound(written.parse().ok())?;
    Ok(Some(date))
}

fn status(row: &Row, column: usize) -> rusqlite::Result<Status> {
    let name = text(row, column)?;
    let all = [Status::Playing, Status::Won, Status::Lost, Status::GivenUp];
    sound(all.into_iter().find(|status| status_name(*status) == name))
}

/// Reads a row of `number, daily, status`.
fn daily_result(row: &Row) -> rusqlite::Result<DailyResult> {
    Ok(DailyResult { date: sound(date(row, 1)?)?, status: status(row, 2)? })
}

fn outcome(row: &Row, rules: Rules) -> rusqlite::Result<Outcome> {
    let status = status(row, STATUS)?;
    // These are read only to be checked: a round that can't be opened must not count as one that can.
    date(row, DAILY)?;
    if status == Status::Playing {
        notes(row, NOTES)?;
    }
    let packed: u32 = row.get(PACKED)?;
    let grade = packed as u8;
    // Earlier releases graded rounds that were given up. Such a grade stays in the file, unread.
    let is_graded = grade <= BEST_GRADE && status != Status::GivenUp;
    Ok(Outcome {
        rules,
        status,
        guesses: (packed >> GUESSES_SHIFT) as usize,
        is_assisted: packed & ASSISTED_BIT != 0,
        is_chosen: packed & CHOSEN_BIT != 0,
        grade: if is_graded { Some(grade) } else { None },
    })
}

fn entry(row: &Row, rules: Rules) -> rusqlite::Result<RoundEntry> {
    let milliseconds = row.get::<_, u32>(ELAPSED).ok();
    let seconds = row.get(LOCAL_START).ok();
    Ok(RoundEntry {
        outcome: outcome(row, rules)?,
        number: row.get(NUMBER)?,
        local_start: seconds.and_then(|seconds| Timestamp::from_second(seconds).ok()),
        time: milliseconds.map(|milliseconds| Duration::from_millis(milliseconds.into())),
        shortfall: figures::shortfall(row, SHORTFALL),
        is_unreadable: false,
    })
}

fn summary(row: &Row) -> rusqlite::Result<RoundSummary> {
    let rules = sound(parse_rules(text(row, RULES)?))?;
    let instant = sound(Timestamp::from_second(row.get(STARTED)?).ok())?;
    let offset = sound(Offset::from_seconds(row.get(UTC_OFFSET)?).ok())?;
    Ok(RoundSummary {
        outcome: outcome(row, rules)?,
        number: row.get(NUMBER)?,
        daily: date(row, DAILY)?,
        started: StartTime { instant, local: offset.to_datetime(instant) },
    })
}

/// Plays the stored guesses again, which must lead to the stored status.
fn game(row: &Row) -> rusqlite::Result<Game> {
    let setup = setup(row)?;
    let Outcome { rules, status, is_assisted, grade, .. } = outcome(row, setup.rules)?;
    let secret = match code(row, "secret", rules)? {
        Some(code) => Secret::Chosen(code),
        None => Secret::Drawn(seed(row)?),
    };
    let mut game = Game::new(setup, secret);
    for digits in text(row, "guesses")?.split_whitespace() {
        let guess = sound(rules.parse(digits).ok())?;
        sound(game.play(guess).ok())?;
    }
    if status == Status::GivenUp {
        game.board.give_up();
    }
    require(game.board.status() == status)?;
    let kind = match date(row, DAILY)? {
        Some(date) => Kind::Daily { date, is_on_the_day: row.get("on_the_day")? },
        None => Kind::Ordinary { ticket: row.get("ticket")? },
    };
    game.shortfall = figures::shortfall(row, row.as_ref().column_index("lost")?);
    Ok(Game { kind, is_assisted, notes: notes(row, NOTES)?, elapsed: elapsed(row)?, grade, ..game })
}
