//! Levels, own clues and lessons, line by line.

use bulls_and_cows::{Clue, Rules};

use crate::deadline::Deadline;
use crate::home::{Home, Window, run};

const LOCK: &str = "puzzle 682=1A0B 614=0A1B 206=0A2B 738=0A0B 780=0A1B";

#[test]
fn a_level_is_in_the_json_or_is_refused_with_the_reason() {
    let printed = run("puzzle --level Hard --seed 3 --json", "").json();
    assert_eq!(printed["level"], "hard");
    let clue = |clue: &serde_json::Value| {
        format!("{}={},{}\n", clue["guess"].as_str().unwrap(), clue["exact"], clue["misplaced"])
    };
    let clues = String::from_iter(printed["clues"].as_array().unwrap().iter().map(clue));
    let solved = run("solve - --explain --json", clues).json();
    assert_eq!(solved["left"], 1);
    assert!(solved["steps"].as_array().unwrap().iter().any(|step| step["technique"] == "suppose"));
    run("puzzle --level hard --length 3 --range 1-3", "")
        .is_refusal(2, "too small for a hard puzzle");
}

#[test]
fn an_own_lock_is_read_solved_and_explained() {
    insta::assert_snapshot!(run(LOCK, "read\n062\n042\nsolution\n").out);
    let several = run("puzzle 682=1A0B 738=0A0B", "645").out;
    assert!(
        several.contains("codes fit these clues") && several.contains("You cracked"),
        "{several}"
    );
    run("puzzle 123=0A0B 124=2A0B", "").is_refusal(1, "rows 1 and 2 clash");
    run("puzzle 123=0A0B --level easy", "").is_refusal(2, "--level");
}

#[test]
fn puzzles_are_resumed_in_turn_with_rounds_and_counted_apart() {
    let home = Home::new();
    home.run("play --seed 7", "0123");
    home.run(LOCK, "note 6 out");
    home.run("puzzle --level easy", "");
    let resumed = home.run("resume", "notes\n042").out;
    assert!(resumed.contains("Out: 6") && resumed.contains("You cracked"), "{resumed}");
    assert_eq!(home.run("resume", "").out, "0123 1A0B\n");
    home.run("puzzle --level easy", "give up");
    let stats = home.stats();
    let puzzles = &stats["puzzles"];
    assert_eq!(stats["played"], 0);
    assert_eq!(stats["won"], 0);
    assert_eq!(puzzles["own"]["solved"], 1);
    assert_eq!(puzzles["easy"]["played"], 1);
    assert_eq!(puzzles["easy"]["solved"], 0);
    assert!(puzzles["own"]["best_seconds"].is_f64());
    assert!(home.run("stats", "").out.contains("Your own clues"));
}

#[test]
fn a_puzzle_that_ended_in_another_window_stays_as_it_ended() {
    let home = Home::new();
    let mut window = Window::open(&home, LOCK);
    window.send("note 6 out");
    window.skip_to("Notes");
    home.run("resume", "give up");
    window.send("042");
    assert!(window.close().out.contains("You gave up"));
    assert_eq!(home.stats()["puzzles"]["own"]["solved"], 0);
}

/// Answers every task of a lesson from what is printed, by trying every code.
fn take_lesson(window: &mut Window) {
    let deadline = Deadline::start();
    let mut rules = Rules::CLASSIC;
    let mut rows: Vec<Clue> = Vec::new();
    loop {
        let line = window.line_by(&deadline);
        let words: Vec<&str> =
            line.split([' ', ',', '.']).filter(|word| !word.is_empty()).collect();
        match words[..] {
            ["Next:", ..] | ["That", "was", "the", "last", ..] => return,
            ["The", "secret", "is", secret, "and", "the", "guess", "is", guess, ..] => {
                let score = run(&format!("score {secret} {guess}"), "").out;
                window.send(score.trim());
            }
            [length, "digits", range, repeats, ..] if range.contains('-') => {
                rules = printed_rules(length, range, repeats);
                rows.clear();
            }
            ["Row", _, guess, score] => {
                rows.push(Clue::new(rules.parse(guess).unwrap(), score.parse().unwrap()));
            }
            [guess, score] if score.ends_with('B') && score != "4A0B" => {
                rows.push(Clue::new(rules.parse(guess).unwrap(), score.parse().unwrap()));
                send_one_that_fits(rules, &rows, window);
            }
            ["Exactly", "one", ..]
            | ["Which", ..]
            | [_, "codes", "fit", ..]
            | ["Now", "the", "real", "game", ..] => send_one_that_fits(rules, &rows, window),
            _ => {}
        }
    }
}

fn send_one_that_fits(rules: Rules, rows: &[Clue], window: &mut Window) {
    let answer = rules.codes().find(|code| rows.iter().all(|row| row.fits(code)));
    window.send(&answer.unwrap().to_string());
}

fn printed_rules(length: &str, range: &str, repeats: &str) -> Rules {
    let (lowest, highest) = range.split_once('-').unwrap();
    let range = lowest.parse().unwrap()..=highest.parse().unwrap();
    Rules::new(length.parse().unwrap(), range, repeats != "no").unwrap()
}

#[test]
fn the_whole_course_can_be_taken_and_is_remembered() {
    let home = Home::new();
    for lesson in 1..=16 {
        let mut window = Window::open(&home, &format!("learn {lesson}"));
        take_lesson(&mut window);
        assert_eq!(home.stats()["lessons"]["done"], lesson);
    }
    assert!(home.run("learn", "").out.contains("16 of 17 lessons done"));
    assert_eq!(home.stats()["puzzles"]["random"]["played"], 0);
    run("learn 17", "").is_refusal(2, "from 0 to 16");
}
