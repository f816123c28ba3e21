//! The coach, line by line. Seed 7 has the secret 4528.

use bulls_and_cows::{Rules, Seed};

use crate::deadline::Deadline;
use crate::home::{Home, Window, run};

#[test]
fn hints_counts_review_and_practice() {
    let input = "hint\n0139\nleft\nHINT\nhint\n4567\nreview\n4258\n4528\n1234\nreview\nretry 9\nretry 2\n4528\n";
    let output = run("play --seed 7", input);
    let lines: Vec<&str> =
        output.out.lines().filter(|line| !line.starts_with("Challenge")).collect();
    insta::assert_snapshot!(lines.join("\n") + "\n--\n" + &output.err);
    assert_eq!(run("play --seed 7 --left", "0123\n").out, "0123 1A0B\n480 codes left.\n");
}

#[test]
fn hints_never_depend_on_the_secret() {
    let rules = Rules::CLASSIC;
    let guess = rules.parse("0123").unwrap();
    let score = |seed| Seed::new(seed).secret(rules).score(&guess);
    let twin = (8..).find(|seed| score(*seed) == score(7)).unwrap();
    let hints = |seed| run(&format!("play --seed {seed}"), "0123\nhint\nhint\nhint\n");
    assert_eq!(hints(7), hints(twin));
}

#[test]
fn a_contradiction_is_held_back_once_or_refused() {
    let input = "0139\n1567\n1567\n";
    let reason = "row 1 would have scored 0A1B, not 0A0B";
    let warned = run("play --seed 7 --warn", input);
    assert_eq!((warned.out.lines().count(), warned.err.matches(reason).count()), (2, 1));
    let hard = run("play --seed 7 --hard", input);
    assert_eq!((hard.out.lines().count(), hard.err.matches(reason).count()), (1, 2));
}

#[test]
fn the_computer_guesses_a_code_from_a_script() {
    let home = Home::new();
    for length in [3, 4, 7] {
        let rules = Rules::new(length, 0..=9, true).unwrap();
        let secret = Seed::new(3).secret(rules);
        let mut window = Window::open(&home, &format!("reverse --repeats --length {length}"));
        let deadline = Deadline::start();
        loop {
            let line = window.line_by(&deadline);
            if line.starts_with("Got it") {
                break;
            }
            let last_word = line.split(' ').next_back().unwrap();
            if let Ok(guess) = rules.parse(last_word) {
                window.send(&secret.score(&guess).to_string());
            }
        }
        let rest = window.close();
        assert!(rest.code == Some(0) && rest.out.is_empty(), "{rest:?}");
    }
}

#[test]
fn wrong_answers_are_refused_found_and_corrected() {
    let output = run("reverse", "3A1B\nfive\n0a0b\n00\n0189\nfix 3 1A0B\nFix 1 20\n");
    insta::assert_snapshot!(output.out + "--\n" + &output.err);
}

#[test]
fn puzzles_are_pinned() {
    let puzzles = [
        "--seed 7",
        "--seed 1 --length 3 --range 1-6 --repeats",
        "--seed 2 --length 10 --no-leading-zero",
    ];
    let printed = puzzles.map(|flags| run(&format!("puzzle --json {flags}"), "").out);
    assert_eq!(printed.concat(), include_str!("pinned-puzzles.jsonl"));
}

#[test]
fn a_puzzle_is_played_on_lines() {
    let given_up = run("puzzle --seed 7", "0123\nhint\ngive up\n").out;
    insta::assert_snapshot!(given_up);
    let answer = given_up.split_whitespace().next_back().unwrap();
    assert!(run("puzzle --seed 7", answer).out.contains("You cracked the code"));
}

#[cfg(unix)]
#[test]
fn a_hint_from_another_thread_loses_no_digit() {
    let home = Home::new();
    let mut game = crate::pty::Pty::bulls(&home, "play --length 10 --repeats --seed 7");
    game.sees("Guess 1 of").send("0011223344\r5566778899\r0123456789\r").sees("Guess 4 of");
    // Whichever is ready first, the hint and the digits both arrive.
    game.send("h987").until(|screen| screen.contents().replace([' ', '│'], "").contains("987┃"));
    game.sees("assisted");
}
