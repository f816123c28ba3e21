//! Secrets that a person sets, and duels on one machine.

use serde_json::json;

use crate::home::{Home, Window, run};

pub fn result(out: &str) -> Vec<&str> {
    out.lines().filter_map(|line| line.strip_prefix("Result: ")).collect()
}

#[test]
fn a_set_secret_has_a_code_that_never_changes_and_is_counted_apart() {
    let pinned = [
        ("4528", "DRCT-BAHP-3JE6-QZYC"),
        ("0000000009 --repeats --tries 3 --hard", "YQJT-JPFB-E24S-3ZZ0-007A"),
    ];
    for (arguments, code) in pinned {
        let printed = run(&format!("challenge {arguments} --lang zh"), "").out;
        assert_eq!(printed, format!("Challenge code: {code}\n"));
        let secret = arguments.split(' ').next().unwrap();
        assert!(run(&format!("play --code {code}"), secret).out.contains("first guess"));
    }
    assert_eq!(run("challenge ４ ５ ２ ８", ""), run("challenge", "\r\n4528\r\n"));
    run("challenge 1123", "").is_refusal(2, "--repeats");
    run("challenge 12", "").is_refusal(2, "3 to 10");

    let home = Home::new();
    home.run(&format!("play --code {}", pinned[0].1), "0123");
    assert!(
        home.run("resume", "4528").out.ends_with(&format!("Challenge code: {}\n", pinned[0].1))
    );
    let stats = home.stats();
    assert_eq!([&stats["played"], &stats["chosen"]["played"], &stats["chosen"]["won"]], [0, 1, 1]);
    assert!(home.run("review 1", "").out.contains("Guess 2: 4528 4A0B"));
}

#[test]
fn the_computer_gets_its_last_guess_and_a_seed_fixes_its_play() {
    let play = |level: &str, input: &str| {
        run(&format!("duel --computer {level} --seed 7 --secret 9876"), input).out
    };
    let won = play("perfect", "0123\n4528\n");
    let marks = Vec::from_iter(won.lines().take(4).map(|line| &line[..2]));
    assert_eq!(marks, ["01", "> ", "45", "> "]);
    assert_eq!(result(&won), ["won"]);
    let misses = String::from_iter((10..40).filter(|n| n % 11 != 0).map(|n| format!("{n}67\n")));
    for level in ["easy", "medium", "perfect"] {
        assert_eq!(play(level, &misses), play(level, &misses));
        assert_eq!(result(&play(level, &misses)), ["lost"]);
    }
    // Its second guess is its last chance, so it fits its first row.
    let rows = Vec::from_iter(won.lines().filter_map(|line| line.strip_prefix("> ")));
    let (first, score) = rows[0].split_once(' ').unwrap();
    let would = run(&format!("score {} {first} --json", &rows[1][..4]), "").json();
    assert_eq!(format!("{}A{}B", would["exact"], would["misplaced"]), score);
}

#[test]
fn friends_draw_swap_the_start_and_keep_a_tally() {
    let home = Home::new();
    let input = "1234\n5567\n5678\nhint\n5678\n1234\nreview opponent\nrematch\n1234\n5678\n1234\n0123\nrematch\n1234\nrandom\ngive up\n";
    let output = home.run("duel --friend --seed 7", input);
    insta::assert_snapshot!(output.out);
    assert!(output.err.contains("no hints") && !output.err.contains('5'), "{output:?}");
    assert_eq!(
        result(&home.run("duel --friend --lang zh --tries 1", "1234\n5678\n0123\n0123").out),
        ["draw"]
    );
    let stats = home.stats();
    assert_eq!(
        stats["duels"]["friend"],
        json!({ "won": 0, "drawn": 2, "lost": 2, "abandoned": 0 })
    );
    assert_eq!(stats["played"], 0);
}

#[test]
fn a_duel_is_resumed_with_each_sides_notes_and_the_same_computer() {
    let home = Home::new();
    home.run("duel --friend", "1234\n5678\nnote 9 out\n0123\nnote 0 in");
    let resumed = home.run("resume", "notes\n4567\nnotes").out;
    assert_eq!(resumed, "0123 0A0B\nNotes:\n  In: 0\n> 4567 0A1B\nNotes:\n  Out: 0 1 2 3 9\n");

    let duel = "duel --computer easy --seed 7 --secret 9876";
    home.run(duel, "0123");
    assert_eq!(home.run("resume", "0456\n4528").out, run(duel, "0123\n0456\n4528").out);
}

#[test]
fn a_duel_that_went_on_in_another_window_is_taken_up_from_there() {
    let home = Home::new();
    let mut window = Window::open(&home, "duel --computer easy --seed 7 --secret 9876");
    window.send("0123").line();
    home.run("resume", "4528");
    window.send("0456");
    assert_eq!(result(&window.close().out), ["won"]);
    assert_eq!(
        home.stats()["duels"]["easy"],
        json!({ "won": 1, "drawn": 0, "lost": 0, "abandoned": 0 })
    );
}

#[cfg(unix)]
#[test]
fn secrets_are_not_echoed_and_ctrl_c_brings_the_echo_back() {
    let home = Home::new();
    let mut game = crate::pty::Pty::bulls(&home, "duel --friend --plain");
    game.sees("Player 1's secret")
        .send("9876\r")
        .sees("Player 2's secret")
        .send("5432\r")
        .sees("Player 1's turn");
    game.send("0123\r").sees("0123 0A2B");
    assert!(!game.raw().contains("9876") && !game.raw().contains("5432"));

    let mut game = crate::pty::Pty::bulls(&home, "challenge");
    game.sees("stays hidden").send("\x03").exit();
    game.is_restored();
}
