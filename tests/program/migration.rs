//! Files of earlier formats.

use rusqlite::types::Value;
use serde_json::json;

use crate::deadline::wait_until;
use crate::home::{Home, Window, fresh_round};

const PRESENT: i64 = 5;

/// Every column of format 1, as one number.
const CONTENT: &str = "SELECT sum(length(concat_ws('|', number, ticket, daily, on_the_day, rules, status, guess_count,
    assisted, started, utc_offset, guess_limit, hard, seed, guesses, notes, elapsed_ms, touched))) FROM rounds WHERE number <= 5";

/// Every column of format 2, but for the grade, which is worked out from the others.
const FORMAT_2_ROWS: [&str; 5] = [
    "SELECT number, ticket, daily, on_the_day, rules, status, guess_count, assisted, started,
        utc_offset, guess_limit, hard, seed, guesses, notes, elapsed_ms, touched, secret
        FROM rounds WHERE number <= 4",
    "SELECT number, ticket, origin, rules, clues, answer, solved, assisted, notes, elapsed_ms,
        started, touched FROM puzzles",
    "SELECT number, ticket, opponent, result, rules, guess_limit, hard, seed, own_starts,
        own_secret, rival_secret, own_clues, rival_clues, own_notes, rival_notes, own_forfeit,
        earlier_won, earlier_drawn, earlier_lost, started, touched FROM duels",
    "SELECT name, solved FROM lessons",
    "SELECT name, value FROM settings",
];

fn with_file(bytes: &[u8]) -> Home {
    let home = Home::new();
    std::fs::create_dir(home.data()).unwrap();
    std::fs::write(home.file(), bytes).unwrap();
    home
}

pub fn with_format_1() -> Home {
    with_file(include_bytes!("format-1.db"))
}

pub fn with_format_2() -> Home {
    with_file(include_bytes!("format-2.db"))
}

/// Its first round was lost on a last guess that could not win, and its release graded that 100.
pub fn with_format_3() -> Home {
    with_file(include_bytes!("format-3.db"))
}

/// Its rounds open with 0000, try one candidate at a time, lose a little, lose nothing, are given
/// up at 8 digits, and are unfinished.
fn with_format_4() -> Home {
    with_file(include_bytes!("format-4.db"))
}

fn values(home: &Home, query: &str) -> Vec<Value> {
    let file = rusqlite::Connection::open(home.file()).unwrap();
    let mut statement = file.prepare(query).unwrap();
    let columns = statement.column_count();
    let mut rows = statement.query([]).unwrap();
    let mut values = Vec::new();
    while let Some(row) = rows.next().unwrap() {
        values.extend((0..columns).map(|column| row.get_unwrap::<_, Value>(column)));
    }
    assert!(!values.is_empty(), "{query}");
    values
}

#[track_caller]
fn has_all_of_format_2(home: &Home, format: i64) {
    assert_eq!(home.number("PRAGMA user_version"), format);
    let original = with_format_2();
    for query in FORMAT_2_ROWS {
        assert_eq!(values(home, query), values(&original, query));
    }
}

#[track_caller]
fn is_whole(home: &Home, format: i64) {
    assert_eq!(home.number("PRAGMA user_version"), format);
    assert_eq!(home.number(CONTENT), with_format_1().number(CONTENT));
}

#[test]
fn a_file_of_format_1_opens_whole() {
    let home = with_format_1();
    let stats = home.stats();
    assert_eq!(
        [&stats["played"], &stats["won"], &stats["unfinished"], &stats["daily"]["best_streak"]],
        [4, 2, 1, 1]
    );
    insta::assert_snapshot!(home.run("review", "").out);
    #[cfg(unix)]
    crate::pty::Pty::bulls(&home, "")
        .sees("100,000 possible")
        .send("c")
        .sees("assisted")
        .sees("x   x   x   x")
        .sees("✓   -");
    assert!(home.run("resume", "4528").out.starts_with("0139 0A0B\n4528 4A0B\nYou won in 2"));
}

#[test]
fn games_that_open_an_old_file_at_once_migrate_it_once() {
    let home = with_format_1();
    let mut windows = [(); 4].map(|()| Window::open(&home, &fresh_round()));
    for window in &mut windows {
        window.send("note 4 in").send("4528");
    }
    for window in windows {
        assert_eq!(window.close().err, "");
    }
    is_whole(&home, PRESENT);
    assert_eq!(home.stats()["played"], 8);
}

fn kill_while_migrating(home: &Home) {
    // A reader holds the migration up at its commit, with its journal written.
    let reader = rusqlite::Connection::open(home.file()).unwrap();
    reader.execute_batch("BEGIN; SELECT * FROM rounds").unwrap();
    let mut window = Window::open(home, &fresh_round());
    window.send("4528");
    let journal = home.file().with_extension("db-journal");
    wait_until("the journal", || journal.exists());
    drop(window);
    drop(reader);
}

#[test]
fn a_migration_that_is_killed_or_finds_the_disk_full_leaves_formats_3_and_4() {
    for (format, with_file) in [(3, with_format_3 as fn() -> Home), (4, with_format_4)] {
        let rounds = values(&with_file(), "SELECT * FROM rounds");
        let home = with_file();
        kill_while_migrating(&home);
        #[cfg(unix)]
        play_on_a_full_disk(&home, 12);
        assert_eq!(home.number("PRAGMA user_version"), format);
        assert_eq!(values(&home, "SELECT * FROM rounds"), rounds);
        assert_eq!(home.stats(), with_file().stats());
    }
}

#[test]
fn a_migration_that_is_killed_leaves_format_1() {
    let home = with_format_1();
    kill_while_migrating(&home);
    is_whole(&home, 1);
    home.play("4528");
    is_whole(&home, PRESENT);
}

/// `limit` is the size of the largest file, in blocks of 512 bytes.
#[cfg(unix)]
fn play_on_a_full_disk(home: &Home, limit: usize) {
    let mut command = std::process::Command::new("sh");
    command.args([
        "-c",
        &format!("ulimit -f {limit}; exec \"$0\" {}", fresh_round()),
        crate::home::BULLS,
    ]);
    command.envs(home.variables.iter().cloned());
    let output = crate::home::finish(command, "4528");
    assert!(output.out.contains("You won") && output.err.contains("disk"), "{output:?}");
}

#[cfg(unix)]
#[test]
fn a_migration_on_a_full_disk_leaves_format_1() {
    // There is no room for a journal, then for only a part of it, and then for the
    // journal but not for the new tables.
    for limit in [0, 12, include_bytes!("format-1.db").len() / 512] {
        let home = with_format_1();
        play_on_a_full_disk(&home, limit);
        is_whole(&home, 1);
    }
}

#[test]
fn a_file_of_format_2_opens_whole() {
    let home = with_format_2();
    let stats = home.stats();
    assert_eq!([&stats["played"], &stats["won"], &stats["unfinished"]], [2, 1, 1]);
    assert_eq!([&stats["chosen"]["won"], &stats["lessons"]["done"]], [1, 1]);
    assert_eq!(stats["puzzles"]["own"]["solved"], 1);
    assert_eq!(stats["rule_sets"][0]["unassisted"]["grade"], 92.0);
    assert_eq!([&stats["duels"]["perfect"]["won"], &stats["duels"]["friend"]["drawn"]], [1, 1]);
    let network = json!({ "won": 0, "drawn": 0, "lost": 1, "unfinished": 0 });
    assert_eq!(stats["duels"]["network"], network);
    let resumed = home.run("resume", "");
    assert_eq!(resumed.out, "0123 1A0B\n> 8471 1A1B\n");
    // Its seed is that of the file's first round, which is over.
    assert!(resumed.err.contains("practice"), "{resumed:?}");
    has_all_of_format_2(&home, PRESENT);
}

#[test]
fn format_3_opens_whole_and_its_outdated_figures_are_found_again() {
    let home = with_format_3();
    let stats = home.stats();
    assert_eq!([&stats["played"], &stats["won"], &stats["unfinished"]], [6, 3, 1]);
    assert_eq!(stats["pending"], 0);
    for query in FORMAT_2_ROWS[..3].iter().map(|query| query.replace("<= 4", "> 0")) {
        assert_eq!(values(&home, &query), values(&with_format_3(), &query));
    }
    for round in 1..=5 {
        let stored = home.number(&format!("SELECT grade FROM rounds WHERE number = {round}"));
        assert_eq!(home.run(&format!("review {round} --json"), "").json()["grade"], stored);
    }
    assert!(home.number("SELECT lost FROM rounds WHERE number = 1") >= 1000);
    assert_eq!(home.number("SELECT estimated FROM rounds WHERE hard"), 0);
}

#[test]
fn format_4_opens_whole_and_the_verdicts_that_changed_are_found_again() {
    let home = with_format_4();
    home.run("review", "");
    let pending = "SELECT group_concat(number, '') + 0 FROM rounds WHERE mistakes IS NULL";
    assert_eq!(home.number(pending), 12356);
    assert_eq!(home.stats()["pending"], 0);
    for query in FORMAT_2_ROWS.iter().map(|query| query.replace("<= 4", "> 0")) {
        assert_eq!(values(&home, &query), values(&with_format_4(), &query));
    }
    let habits = values(&home, "SELECT ifnull(mistake, '') FROM rounds WHERE number <= 4");
    assert_eq!(
        habits,
        ["too-few-digits", "one-at-a-time", "", ""].map(|name| Value::Text(name.into()))
    );
}

#[test]
fn a_stored_weak_choice_keeps_its_grade_and_is_judged_again() {
    let home = with_format_3();
    // Every guess of this round fits.
    home.sql("UPDATE rounds SET grade = 95, lost = 222, mistake = 'weak-choice' WHERE number = 2");
    home.run("review", "");
    assert_eq!(home.number("SELECT grade FROM rounds WHERE number = 2"), 95);
    home.stats();
    let is_judged = "SELECT lost IS NOT NULL AND mistake IS NULL FROM rounds WHERE number = 2";
    assert_eq!(home.number(is_judged), 1);
}

#[test]
fn a_value_of_the_wrong_type_does_not_stop_a_migration() {
    migrates_with_a_wrong_type(&with_format_3());
    migrates_with_a_wrong_type(&with_format_4());
}

fn migrates_with_a_wrong_type(home: &Home) {
    let rewrite = |old: &str, new: &str| {
        home.sql(&format!(
            "PRAGMA writable_schema = ON;
             UPDATE sqlite_schema SET sql = replace(sql, '{old}', '{new}') WHERE name = 'rounds'"
        ));
    };
    rewrite(") STRICT", " /* lifted */)");
    home.sql("UPDATE rounds SET seed = 'oops' WHERE number IN (1, 4)");
    rewrite(" /* lifted */)", ") STRICT");
    let complaints = home.play("4528").err;
    assert!(complaints.lines().all(|line| line.contains("It is skipped")), "{complaints}");
    assert_eq!(home.number("PRAGMA user_version"), PRESENT);
}

#[test]
fn the_open_duel_of_format_2_is_played_to_its_end() {
    let home = with_format_2();
    // Two games that are over have its seed, and would make it practice.
    home.sql("DELETE FROM rounds WHERE number = 1; UPDATE duels SET seed = 8 WHERE number = 1");
    let resumed = home.run("resume", "notes\n4528").out;
    assert!(resumed.contains("In: 4") && resumed.ends_with("Result: won\n"), "{resumed}");
    assert_eq!(home.number("SELECT count(*) FROM duels"), 4);
    assert_eq!(home.stats()["duels"]["easy"]["won"], 1);
}

#[test]
fn a_migration_that_is_killed_leaves_format_2() {
    let home = with_format_2();
    kill_while_migrating(&home);
    has_all_of_format_2(&home, 2);
    home.play("4528");
    has_all_of_format_2(&home, PRESENT);
}

#[test]
fn every_format_is_migrated_to_the_tables_of_a_new_file() {
    let schemas = [Home::new(), with_format_1(), with_format_2(), with_format_3(), with_format_4()]
        .map(|home| {
            home.play("4528");
            let columns = "SELECT entry.name, field.* FROM sqlite_schema AS entry
            LEFT JOIN pragma_table_info(entry.name) AS field ORDER BY entry.name, field.cid";
            values(&home, columns)
        });
    assert!(schemas.iter().all(|schema| *schema == schemas[0]));
}
