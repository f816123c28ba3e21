//! Rounds in and out of their table. A round is its rules, its seed and its guesses; the status
//! and the count beside them are there to keep statistics quick.

use bulls_and_cows::Status;
use itertools::Itertools;
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::Offset;
use rusqlite::{Row, named_params};

use super::columns::{
    code, elapsed, next_touch, notes_text, parse_notes, parse_rules, rules_text, seed, setup,
};
use super::rows::{Shape, sound, stored_copy};
use super::{BadRow, Store, Trouble};
use crate::modes::round::{Game, Kind};
use crate::setup::{Secret, limit_text};
use crate::stats::{DailyResult, DailyStreak, Outcome, Stats, Summary};

const STATUSES: [(Status, &str); 4] = [
    (Status::Playing, "playing"),
    (Status::Won, "won"),
    (Status::Lost, "lost"),
    (Status::GivenUp, "given up"),
];
/// Read by position, since looking up names is slow over many rows. Even reading a column is, so
/// four values share the last: the guesses, then a bit each for assisted and chosen, then a byte for the grade.
const OUTCOME_COLUMNS: &str = "number, rules, status, daily, notes,
    (guess_count << 10) | ((assisted <> 0) << 9) | ((secret IS NOT NULL) << 8) | (ifnull(grade, 255) & 255)";
pub(super) const GAME: Shape<Game> = shape(game);

const fn shape<T>(read: fn(&Row) -> rusqlite::Result<T>) -> Shape<T> {
    Shape { read, name: BadRow::Round }
}

pub(super) fn select(condition: &'static str) -> String {
    format!("SELECT {OUTCOME_COLUMNS}, * FROM rounds WHERE {condition}")
}

impl Store {
    pub(super) fn save_round(&mut self, game: &Game) -> Result<Game, Trouble> {
        let (ticket, daily, is_on_the_day) = match game.kind {
            Kind::Practice | Kind::Duel => return Ok(game.clone()),
            Kind::Ordinary { ticket } => (Some(ticket), None, false),
            Kind::Daily { date, is_on_the_day } => (None, Some(date.to_string()), is_on_the_day),
        };
        let (now, rules) = (self.clock.now(), game.board.rules());
        let (seed, chosen) = match game.secret {
            Secret::Drawn(seed) => (seed.value(), None),
            Secret::Chosen(code) => (0, Some(code.to_string())),
        };
        let is_same = select("ticket = ? OR daily = ?");
        self.write(|connection| {
            // The copy in the file may have gone on in another window.
            let mut merged =
                stored_copy(connection, &is_same, (ticket, &daily), GAME)?.unwrap_or_else(|| game.clone());
            merged.absorb(game);
            let board = &merged.board;
            let status = STATUSES.iter().find(|(status, _)| *status == board.status());
            connection.execute(
                "INSERT INTO rounds VALUES (
                     NULL, :ticket, :daily, :on_the_day, :rules, :status, :guess_count, :assisted,
                     :started, :utc_offset, :guess_limit, :hard, :seed, :guesses, :notes, :elapsed_ms,
                     :touched,
                     :grade, :secret)
                 ON CONFLICT DO UPDATE SET
                     status = :status, guess_count = :guess_count, assisted = :assisted,
                     guesses = :guesses, notes = :notes, elapsed_ms = :elapsed_ms,
                     touched = :touched, grade = :grade",
                named_params! {
                    ":ticket": ticket,
                    ":daily": daily,
                    ":on_the_day": is_on_the_day,
                    ":rules": rules_text(rules),
                    ":status": status.map(|(_, name)| name),
                    ":guess_count": board.clues().len() as i64,
                    ":assisted": merged.is_assisted,
                    ":started": now.timestamp().as_second(),
                    ":utc_offset": now.offset().seconds(),
                    ":guess_limit": limit_text(board.limit()),
                    ":hard": board.is_hard(),
                    ":seed": seed.cast_signed(),
                    ":secret": chosen,
                    ":guesses": board.clues().iter().map(|clue| clue.guess()).join(" "),
                    ":notes": notes_text(&merged.notes, rules),
                    ":grade": merged.grade,
                    ":touched": next_touch(connection)?,
                    ":elapsed_ms": merged.elapsed.as_millis() as i64,
                },
            )?;
            Ok(Game { notes: merged.notes.stored(), ..merged })
        })
    }

    pub fn has_won(&mut self) -> Result<bool, Trouble> {
        self.read(|file| {
            file.connection.prepare("SELECT 1 FROM rounds WHERE status = 'won'")?.exists([])
        })
    }

    pub fn round(&mut self, number: i64) -> Result<Option<Game>, Trouble> {
        self.read(|file| file.first(&select("number = ?"), [number], GAME))
    }

    /// The attempt at a date's daily, if there has been one.
    pub fn daily(&mut self, date: Date) -> Result<Option<Game>, Trouble> {
        self.read(|file| file.first(&select("daily = ?"), [date.to_string()], GAME))
    }

    pub fn daily_streak(&mut self) -> Result<DailyStreak, Trouble> {
        let query = "SELECT number, daily, status FROM rounds WHERE daily > '' AND on_the_day ORDER BY daily";
        let result =
            |row: &Row| Ok(DailyResult { date: sound(date(row, 1)?)?, status: status(row, 2)? });
        let results = self.read(|file| file.all(query, shape(result)))?;
        // Finding the time zone is work that a player of no dailies is spared.
        Ok(if results.is_empty() {
            DailyStreak::default()
        } else {
            DailyStreak::new(&results, self.clock.today())
        })
    }

    /// Oldest first. Very many are read in two halves at once.
    fn outcomes(&mut self) -> Result<Vec<Outcome>, Trouble> {
        const MANY: i64 = 4000;
        let query = format!(
            "SELECT {OUTCOME_COLUMNS} FROM rounds WHERE number BETWEEN ? AND ? ORDER BY number"
        );
        let between = |store: &mut Self, first: i64, last: i64| {
            store.read(|file| file.up_to(usize::MAX, &query, [first, last], outcome, BadRow::Round))
        };
        let last: Option<i64> = self.read(|file| {
            file.connection.query_row("SELECT max(number) FROM rounds", [], |row| row.get(0))
        })?;
        let Some(half) = last.filter(|last| *last > MANY).map(|last| last / 2) else {
            return between(self, i64::MIN, i64::MAX);
        };
        let mut twin = Self { file: self.file.clone(), bad_rows: Vec::new(), ..*self };
        let (earlier, later) = rayon::join(
            || between(self, i64::MIN, half),
            || between(&mut twin, half + 1, i64::MAX),
        );
        self.bad_rows.append(&mut twin.bad_rows);
        Ok([earlier?, later?].concat())
    }

    pub fn stats(&mut self) -> Result<Stats, Trouble> {
        let rounds = self.outcomes()?;
        let (puzzles, course, duels) =
            (self.puzzle_results()?, self.course()?, self.duel_results()?);
        Ok(Stats { puzzles, course, duels, ..Stats::new(&rounds, self.daily_streak()?) })
    }

    /// Oldest first.
    pub fn past_rounds(&mut self) -> Result<Vec<Summary>, Trouble> {
        let query =
            format!("SELECT {OUTCOME_COLUMNS}, started, utc_offset FROM rounds ORDER BY number");
        self.read(|file| file.all(&query, shape(summary)))
    }
}

fn date(row: &Row, column: usize) -> rusqlite::Result<Option<Date>> {
    row.get_ref(column)?.as_str_or_null()?.map(|text| sound(text.parse().ok())).transpose()
}

fn status(row: &Row, column: usize) -> rusqlite::Result<Status> {
    let text = row.get_ref(column)?.as_str()?;
    sound(STATUSES.into_iter().find_map(|(status, name)| (name == text).then_some(status)))
}

fn outcome(row: &Row) -> rusqlite::Result<Outcome> {
    let (status, packed) = (status(row, 2)?, row.get::<_, u32>(5)?);
    // A round that can't be resumed must not be counted as one that can.
    date(row, 3)?;
    sound(
        (status != Status::Playing || parse_notes(row.get_ref(4)?.as_str()?).is_some())
            .then_some(()),
    )?;
    Ok(Outcome {
        rules: sound(parse_rules(row.get_ref(1)?.as_str()?))?,
        status,
        guesses: (packed >> 10) as usize,
        is_assisted: packed >> 9 & 1 == 1,
        is_chosen: packed >> 8 & 1 == 1,
        grade: Some(packed as u8).filter(|grade| *grade <= 100),
    })
}

fn summary(row: &Row) -> rusqlite::Result<Summary> {
    let (second, offset) = (Timestamp::from_second(row.get(6)?), Offset::from_seconds(row.get(7)?));
    let started = sound(offset.ok())?.to_datetime(sound(second.ok())?);
    Ok(Summary { outcome: outcome(row)?, daily: date(row, 3)?, number: row.get(0)?, started })
}

fn game(row: &Row) -> rusqlite::Result<Game> {
    let text = |name| row.get::<_, String>(name);
    let Outcome { rules, status, is_assisted, grade, .. } = outcome(row)?;
    let secret = match code(row, "secret", rules)? {
        Some(code) => Secret::Chosen(code),
        None => Secret::Drawn(seed(row)?),
    };
    let mut game = Game::new(setup(row)?, secret);
    for guess in text("guesses")?.split_whitespace() {
        sound(rules.parse(guess).ok().and_then(|guess| game.play(guess).ok()))?;
    }
    if status == Status::GivenUp {
        game.board.give_up();
    }
    let kind = match date(row, 3)? {
        Some(date) => Kind::Daily { date, is_on_the_day: row.get("on_the_day")? },
        None => Kind::Ordinary { ticket: row.get("ticket")? },
    };
    sound((game.board.status() == status).then_some(()))?;
    Ok(Game {
        kind,
        is_assisted,
        notes: sound(parse_notes(&text("notes")?))?,
        elapsed: elapsed(row)?,
        grade,
        ..game
    })
}
