//! Saved rounds and statistics. Seed 7 has the secret 4528.

use crate::home::{Home, Window, fresh_round};

#[test]
fn a_killed_round_is_resumed() {
    let home = Home::new();
    home.run("resume", "").is_refusal(1, "no unfinished game");
    Window::open(&home, "play --seed 7 --tries 3 --hard").send("0123").line();

    let resumed = home.run("resume", "4567\n0456\n4178\n");
    assert!(
        resumed.out.starts_with("0123 1A0B\n0456 0A2B\n") && resumed.err.contains("Hard mode"),
        "{resumed:?}"
    );
}

#[cfg(unix)]
#[test]
fn a_killed_screen_offers_continue_with_its_notes() {
    use crate::pty::Pty;
    let home = Home::new();
    let mut game = Pty::bulls(&home, "play --seed 7");
    game.sees("Guess 1 of")
        .send("0123\r\ta")
        .sees("x   x   x   x")
        .signal(rustix::process::Signal::KILL)
        .exit();
    let mut game = Pty::bulls(&home, "");
    game.sees("Continue").send("c").sees("x   x   x   x").send("4528\r").sees("You won in 2");
}

#[test]
fn eight_games_at_once_lose_nothing_and_count_nothing_twice() {
    let home = Home::new();
    let all_at_once = |arguments: fn() -> String, input: &str, times| {
        std::thread::scope(|scope| {
            for _ in 0..8 {
                scope.spawn(|| {
                    for _ in 0..times {
                        assert!(!home.run(&arguments(), input).err.contains("unsaved"));
                    }
                });
            }
        });
    };
    all_at_once(fresh_round, "0123\n4567\n4528\n", 4);
    assert_eq!(
        home.stats()["rule_sets"][0]["unassisted"]["histogram"],
        serde_json::json!({ "3": 32 })
    );
    all_at_once(|| "daily".into(), "0123\ngive up\n", 1);
    home.play("0123\n");
    all_at_once(|| "resume".into(), "4528\n", 1);
    let stats = home.stats();
    assert_eq!([&stats["played"], &stats["won"], &stats["unfinished"]], [34, 33, 0]);
}

#[test]
fn statistics_add_up() {
    let home = Home::new();
    assert_eq!([&home.stats()["played"], &home.stats()["won"]], [0, 0]);
    for input in [
        "4528",
        "0123\n4528\nretry 1\n4528",
        "0123\n0124\n0125",
        "0123\n4567\n4528",
        "best\n4528",
        "give up",
        "",
    ] {
        home.play(input);
    }
    home.run("play --seed 7 --length 6 --tries 1", "012345");
    home.sql("UPDATE rounds SET elapsed_ms = 100000 - 7000 * number");
    let printed =
        ["stats --json", "stats", "review", "review 2"].map(|command| home.run(command, "").out);
    insta::assert_snapshot!(printed.join("\n"));
    home.run("review 3", "").is_refusal(1, "not finished");
    home.run("review 99", "").is_refusal(1, "no round 99");
}

#[test]
fn looking_around_makes_no_file_and_tools_never_open_it() {
    let home = Home::new();
    for command in ["stats", "resume", "review", "play", "daily", "puzzle", "reverse"] {
        home.run(command, "");
    }
    assert!(!home.data().exists());
    std::fs::create_dir_all(home.file()).unwrap();
    for command in ["score 12 21", "solve", "selfplay --length 3"] {
        assert_eq!(home.run(command, "").err, "");
    }
}

#[test]
fn what_a_window_says_is_what_is_stored() {
    let home = Home::new();
    let mut first = Window::open(&home, "play --seed 7 --tries 3");
    first.send("0123").line();
    home.run("resume", "4567\n");
    first.send("6789").send("4528");
    let told = first.close();
    assert!(told.out.starts_with("4567 2A0B\n6789 0A1B\nYou lost"), "{told:?}");
    assert_eq!([&home.stats()["played"], &home.stats()["won"]], [1, 0]);
}

#[test]
fn a_bad_row_is_named_skipped_and_left() {
    for (column, value) in [("notes", "oops"), ("status", "oops"), ("daily", "oops")] {
        let home = Home::new();
        home.run("daily", "0123");
        home.sql(&format!("UPDATE rounds SET {column} = '{value}'"));
        assert!(home.play("4528").out.contains("You won"));
        home.run("daily", "4567");
        let stats = home.run("stats --json", "");
        assert!(stats.code == Some(0) && stats.err.matches("round 1 ").count() == 1, "{stats:?}");
        assert_eq!(stats.json()["played"], 1);
        let untouched =
            format!("SELECT count(*) FROM rounds WHERE {column} = 'oops' AND guesses = '0123'");
        assert_eq!(home.number(&untouched), 1);
    }
}

#[test]
fn quitting_saves_the_time_since_the_last_move() {
    let home = Home::new();
    let mut window = Window::open(&home, "play --seed 7");
    window.send("0123").line();
    let before = home.number("SELECT elapsed_ms FROM rounds");
    std::thread::sleep(std::time::Duration::from_millis(5));
    window.send("quit");
    window.close();
    assert!(home.number("SELECT elapsed_ms FROM rounds") > before);
}

#[test]
fn grades_are_saved_and_show_progress() {
    let home = Home::new();
    for input in ["0123\n1023\n4528", "0123\n1023\n4528", "4528", "4528"] {
        home.play(input);
    }
    assert!(home.run("stats", "").out.contains("Improving: grade 100 in the last 2"));
    let graded = home.number("SELECT sum(grade) FROM rounds");
    home.sql("UPDATE rounds SET grade = NULL WHERE number = 1");
    home.run("review 1", "");
    assert_eq!(home.number("SELECT sum(grade) FROM rounds"), graded);
}

#[test]
fn a_round_that_was_given_up_has_no_grade_even_if_one_is_stored() {
    let home = Home::new();
    home.play("0123\n1023\n4528");
    let average = || home.stats()["rule_sets"][0]["unassisted"]["grade"].as_f64().unwrap();
    let before = average();
    assert!(before < 100.0);
    assert!(!home.play("0123\ngive up\nreview").out.contains("Grade"));
    assert_eq!(home.number("SELECT count(grade) FROM rounds"), 1);

    home.sql("UPDATE rounds SET grade = 100 WHERE number = 2");
    assert!(!home.run("review 2", "").out.contains("Grade"));
    assert_eq!(average(), before);
    assert_eq!(home.number("SELECT grade FROM rounds WHERE number = 2"), 100);
}

#[test]
fn thousands_of_rounds_are_each_counted_once_and_in_order() {
    let home = Home::new();
    home.play("4528");
    home.sql(
        "WITH RECURSIVE copies(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM copies WHERE n < 5001)
         INSERT INTO rounds SELECT n, n, daily, on_the_day, iif(n = 4000, '?', rules), iif(n = 10, 'given up', status),
            guess_count, assisted, started, utc_offset, guess_limit, hard, seed, iif(n = 10, '', guesses), notes,
            elapsed_ms, touched, grade, secret, lost, estimated, mistake, mistakes, secret_seen FROM rounds, copies",
    );
    let output = home.run("stats --json", "");
    let record = &output.json()["rule_sets"][0]["unassisted"];
    assert_eq!([&record["played"], &record["streak"]], [5000, 4990]);
    assert!(output.err.contains("round 4000"), "{output:?}");
}
