//! Every column of every table is damaged in turn. They are taken from the file, so none is missed.

use std::path::Path;
use std::time::Duration;

use bulls_and_cows::{Board, Clue, Code, Rules, Seed};
use jiff::civil::{Date, date};
use rusqlite::Connection;
use tempfile::TempDir;

use super::{BadRow, FILE_NAME, Store};
use crate::modes::Saved;
use crate::modes::duel::{Duel, Opponent, Side};
use crate::modes::lesson::Lesson;
use crate::modes::puzzle::{Attempt, Ending, Origin};
use crate::modes::round::Game;
use crate::modes::rows::HelperGame;
use crate::settings::Settings;
use crate::setup::clock::Clock;
use crate::setup::{Secret, Setup};

const TODAY: Date = date(2026, 1, 31);
/// The past list has every round of the sample, and its finished puzzles and duels.
const LISTED_GAMES: usize = 12;
/// These are SQL. Each goes into every column, whatever its type.
const BAD_VALUES: [&str; 7] = [
    "9223372036854775807",
    "-9223372036854775808",
    "4000000",
    "1.5",
    "NULL",
    "'oops'",
    "CAST(x'ff00fe' AS TEXT)",
];

fn store_in(folder: &Path) -> Store {
    let clock = Clock { fixed: Some("2026-01-31T12:00:00Z".parse().unwrap()) };
    Store::new(Some(folder.into()), clock, Duration::ZERO)
}

fn code(digits: &str) -> Code {
    Rules::CLASSIC.parse(digits).unwrap()
}

fn setup() -> Setup {
    Setup::of(&Board::new(Rules::CLASSIC))
}

fn open_round() -> Saved {
    let mut game = Game::new(setup(), Secret::Chosen(code("4528")));
    game.play(code("0123")).unwrap();
    Saved::Round(Box::new(game))
}

fn won_daily(day: Date) -> Saved {
    let mut game = Game::daily(day, day);
    let Secret::Drawn(seed) = game.secret else { panic!("a daily's secret is drawn") };
    game.play(seed.secret(Rules::CLASSIC)).unwrap();
    Saved::Round(Box::new(game))
}

/// `guess` tells it from other puzzles.
fn puzzle(guess: Code, ending: Option<Ending>) -> Saved {
    let clue = Clue::new(guess, code("4528").score(&guess));
    let attempt = Attempt::new(Origin::Own, Rules::CLASSIC, vec![clue]);
    Saved::Puzzle(Box::new(Attempt { ending, ..attempt }))
}

fn duel(forfeit: Option<Side>) -> Saved {
    let mut duel = Duel::new(setup(), Opponent::Friend, Seed::new(7));
    duel.secrets[Side::Own] = Some(code("1234"));
    duel.secrets[Side::Rival] = Some(code("5678"));
    let guess = code("0123");
    duel.boards.own.record(Clue::new(guess, code("5678").score(&guess))).unwrap();
    duel.forfeit = forfeit;
    Saved::Duel(Box::new(duel))
}

/// Saves a finished and then an unfinished game of each kind.
fn save_games(store: &mut Store, day: Date) -> [Saved; 6] {
    let solved = Ending { answer: code("4528"), is_solved: true };
    let games = [
        won_daily(day),
        puzzle(code(&format!("98{:02}", day.day())), Some(solved)),
        duel(Some(Side::Own)),
        open_round(),
        puzzle(code("0123"), None),
        duel(None),
    ];
    games.map(|game| store.save(&game).unwrap())
}

/// A file in which games 1 and 2 of each kind are there to be damaged, and 3 and 4 to survive.
struct Sample {
    bytes: Vec<u8>,
    survivors: [Saved; 6],
    folder: TempDir,
}

impl Sample {
    fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let mut store = store_in(folder.path());
        let clues = vec![Clue::new(code("0123"), code("4528").score(&code("0123")))];
        let helped = HelperGame { clues, ..HelperGame::new(setup()) };
        store.save(&Saved::Helper(Box::new(helped))).unwrap();
        save_games(&mut store, date(2026, 1, 20));
        let survivors = save_games(&mut store, TODAY);
        store.save(&Saved::Lesson(Lesson::Exact, 1)).unwrap();
        store.save(&Saved::Lesson(Lesson::Scores, 2)).unwrap();
        let before = Settings::default();
        let changed =
            Settings { is_ascii: !before.is_ascii, checks: !before.checks, ..before.clone() };
        store.save_settings(&changed, &before).unwrap();
        let bytes = std::fs::read(folder.path().join(FILE_NAME)).unwrap();
        Self { bytes, survivors, folder }
    }

    /// Opens the file as it was before any damage.
    fn restore(&self) -> Connection {
        let path = self.folder.path().join(FILE_NAME);
        std::fs::write(&path, &self.bytes).unwrap();
        let file = Connection::open(path).unwrap();
        file.pragma_update(None, "synchronous", "off").unwrap();
        file
    }
}

fn texts(file: &Connection, query: &str) -> Vec<String> {
    let mut statement = file.prepare(query).unwrap();
    statement.query_map([], |row| row.get(0)).unwrap().map(Result::unwrap).collect()
}

/// Runs a change while the tables' types and checks are lifted. It may still clash with a key.
fn force(file: &Connection, change: &str) -> rusqlite::Result<()> {
    file.execute_batch(
        "PRAGMA writable_schema = ON;
         PRAGMA ignore_check_constraints = ON;
         CREATE TEMP TABLE strict AS SELECT name, sql FROM main.sqlite_schema;
         UPDATE main.sqlite_schema SET sql = replace(replace(replace(sql,
             'STRICT,', ''), 'STRICT', ''), ' NOT NULL', '') WHERE type = 'table';
         PRAGMA writable_schema = RESET;",
    )
    .unwrap();
    let result = file.execute_batch(change);
    file.execute_batch(
        "PRAGMA writable_schema = ON;
         UPDATE main.sqlite_schema AS lifted
             SET sql = (SELECT sql FROM strict WHERE name = lifted.name);
         PRAGMA writable_schema = RESET;",
    )
    .unwrap();
    result
}

/// Every row of a table, with its values quoted.
fn dump(file: &Connection, table: &str, columns: &[String]) -> Vec<String> {
    let values = Vec::from_iter(columns.iter().map(|name| format!("typeof({name}), hex({name})")));
    texts(file, &format!("SELECT concat_ws(' ', {}) FROM {table}", values.join(", ")))
}

fn check_reading(store: &mut Store, survivors: &[Saved; 6]) {
    assert_eq!(store.settings().unwrap().checks, !Settings::default().checks);
    assert_eq!(store.course().unwrap().solved(Lesson::Scores), 2);
    assert!(store.has_history().unwrap() && store.has_won(1).unwrap());
    assert_eq!(Saved::Round(Box::new(store.daily(TODAY).unwrap().unwrap())), survivors[0]);
    assert_eq!(Saved::Round(Box::new(store.round(4).unwrap().unwrap())), survivors[3]);
    assert_eq!(Saved::Duel(Box::new(store.duel(3).unwrap().unwrap())), survivors[2]);
    assert_eq!(Saved::Puzzle(Box::new(store.puzzle(3).unwrap().unwrap())), survivors[1]);
    let mut dailies = store.dailies().unwrap().into_iter();
    assert!(dailies.any(|game| Saved::Round(Box::new(game)) == survivors[0]));
    assert!(store.unfinished().unwrap().is_some());

    let stats = store.stats().unwrap();
    assert_eq!(stats.daily.current, 1);
    assert!(!stats.puzzles.is_empty() && !stats.duels.is_empty());
    let mut wins = stats.rule_sets.iter().flat_map(|set| &set.unassisted.wins);
    assert!(stats.won() > 0 && wins.all(|guesses| *guesses == 1));

    let listed = labels(store);
    for label in ["3", "4", "d3", "p3"] {
        assert!(listed.iter().any(|listed| listed == label), "{listed:?}");
    }
}

fn labels(store: &mut Store) -> Vec<String> {
    store.past_games().unwrap().iter().map(|game| game.label().to_string()).collect()
}

/// A new game is saved, and Continue takes it.
fn check_saving(store: &mut Store, table: &str) {
    let new_game = match table {
        "puzzles" => puzzle(code("0123"), None),
        "duels" => duel(None),
        _ => open_round(),
    };
    let stored = store.save(&new_game).unwrap();
    assert_eq!(store.unfinished().unwrap(), Some(stored));
}

#[test]
fn a_bad_value_in_any_column_costs_only_its_row() {
    check_damages(BAD_VALUES.len());
}

#[test]
#[ignore = "exhaustive"]
fn every_bad_value_in_every_column_exhaustively() {
    check_damages(1);
}

/// Tries every `step`th damage to each column, starting one further on from column to column.
fn check_damages(step: usize) {
    let sample = Sample::new();
    let tables = texts(&sample.restore(), "SELECT name FROM sqlite_schema WHERE type = 'table'");
    assert!(tables.len() >= 5);
    for table in &tables {
        let columns =
            texts(&sample.restore(), &format!("SELECT name FROM pragma_table_info('{table}')"));
        for (index, column) in columns.iter().enumerate() {
            let mut survived = 0;
            let changes = damages(&sample.restore(), table, &columns[0], column);
            for change in changes.into_iter().skip(index % step).step_by(step) {
                // The last line of a failed test's output then names the case.
                println!("{change}");
                let file = sample.restore();
                if force(&file, &change).is_err() {
                    continue;
                }
                let before = dump(&file, table, &columns);
                let mut store = store_in(sample.folder.path());
                check_reading(&mut store, &sample.survivors);
                // A NULL may only turn a game that is over into one that is not.
                if !change.contains("NULL") && labels(&mut store).len() < LISTED_GAMES {
                    assert!(!store.bad_rows.is_empty());
                }
                check_saving(&mut store, table);
                let after = dump(&file, table, &columns);
                assert!(before.iter().all(|row| after.contains(row)));
                survived += 1;
            }
            assert!(survived >= 3 / step, "{table}.{column} took too few of the bad values");
        }
    }
}

/// The statements that damage a column: in the first row, or in the first two of a table of games.
fn damages(file: &Connection, table: &str, key: &str, column: &str) -> Vec<String> {
    let unique_columns = format!(
        "SELECT info.name FROM pragma_index_list('{table}') AS list,
            pragma_index_info(list.name) AS info WHERE list.\"unique\""
    );
    let is_unique = column == key || texts(file, &unique_columns).iter().any(|name| name == column);
    let choices_of_rows = if key != "number" {
        vec![format!("{key} = (SELECT min({key}) FROM {table})")]
    } else if is_unique {
        vec!["number = 1".into(), "number = 2".into()]
    } else {
        vec!["number <= 2".into()]
    };
    let mut statements = Vec::new();
    for rows in choices_of_rows {
        for value in BAD_VALUES {
            statements.push(format!("UPDATE {table} SET {column} = {value} WHERE {rows}"));
        }
    }
    statements
}

#[test]
fn games_are_numbered_in_order_after_a_number_that_is_out_of_range() {
    for number in [i64::MAX, i64::MAX - 1, i64::MIN, 0] {
        let sample = Sample::new();
        let change = "UPDATE rounds SET number = ? WHERE number = 2";
        sample.restore().execute(change, [number]).unwrap();
        let mut store = store_in(sample.folder.path());
        for expected in [5, 6] {
            let stored = store.save(&open_round()).unwrap();
            assert_eq!(Saved::Round(Box::new(store.round(expected).unwrap().unwrap())), stored);
        }
        assert!(!labels(&mut store).contains(&number.to_string()));
        assert_eq!(store.bad_rows, [BadRow::Round(number)]);
    }
}
