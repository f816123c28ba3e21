//! Files of earlier formats.

use crate::deadline::wait_until;
use crate::home::{Home, Window};

/// Every column of format 1, as one number.
const CONTENT: &str = "SELECT sum(length(concat_ws('|', number, ticket, daily, on_the_day, rules, status, guess_count,
    assisted, started, utc_offset, guess_limit, hard, seed, guesses, notes, elapsed_ms, touched))) FROM rounds WHERE number <= 5";

fn with_format_1() -> Home {
    let home = Home::new();
    std::fs::create_dir(home.data()).unwrap();
    std::fs::write(home.file(), include_bytes!("format-1.db")).unwrap();
    home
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
    home.stats();
    is_whole(&home, 1);
    let mut windows = [(); 4].map(|()| Window::open(&home, "play --seed 7"));
    for window in &mut windows {
        window.send("note 4 in").send("4528");
    }
    for window in windows {
        assert_eq!(window.close().err, "");
    }
    is_whole(&home, 2);
    assert_eq!(home.stats()["played"], 8);
}

#[test]
fn a_migration_that_is_killed_leaves_format_1() {
    let home = with_format_1();
    // A reader holds the migration up at its commit, with its journal written.
    let reader = rusqlite::Connection::open(home.file()).unwrap();
    reader.execute_batch("BEGIN; SELECT * FROM rounds").unwrap();
    let mut window = Window::open(&home, "play --seed 7");
    window.send("4528");
    let journal = home.file().with_extension("db-journal");
    wait_until("the journal", || journal.exists());
    drop(window);
    drop(reader);
    is_whole(&home, 1);
    home.run("play --seed 7", "4528");
    is_whole(&home, 2);
}

#[cfg(unix)]
#[test]
fn a_migration_on_a_full_disk_leaves_format_1() {
    // In blocks of 512 bytes: no room for a journal, then for only a part of it, and then for the
    // journal but not for the new tables.
    for limit in [0, 12, include_bytes!("format-1.db").len() / 512] {
        let home = with_format_1();
        let mut command = std::process::Command::new("sh");
        command.args([
            "-c",
            &format!("ulimit -f {limit}; exec \"$0\" play --seed 7"),
            crate::home::BULLS,
        ]);
        command.envs(home.variables.iter().cloned());
        let output = crate::home::finish(command, "4528");
        assert!(output.out.contains("You won") && output.err.contains("disk"), "{output:?}");
        is_whole(&home, 1);
    }
}
