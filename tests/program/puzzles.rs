//! Levels, own clues and lessons, line by line.

use bulls_and_cows::{Clue, Rules};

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
    assert!(resumed.contains("6 is out") && resumed.contains("You cracked"), "{resumed}");
    assert_eq!(home.run("resume", "").out, "0123 1A0B\n");
    home.run("puzzle --level easy", "give up");
    let stats = home.stats();
    let puzzles = &stats["puzzles"];
    assert_eq!(
        [
            &stats["played"],
            &stats["won"],
            &puzzles["own"]["solved"],
            &puzzles["easy"]["played"],
            &puzzles["easy"]["solved"]
        ],
        [0, 0, 1, 1, 0]
    );
    assert!(
        puzzles["own"]["best_seconds"].is_f64()
            && home.run("stats", "").out.contains("Your own clues")
    );
}

#[test]
fn a_puzzle_that_ended_in_another_window_stays_as_it_ended() {
    let home = Home::new();
    let mut window = Window::open(&home, LOCK);
    window.send("note 6 out");
    while !window.line().starts_with("Notes") {}
    home.run("resume", "give up");
    window.send("042");
    assert!(window.close().out.contains("You gave up"));
    assert_eq!(home.stats()["puzzles"]["own"]["solved"], 0);
}

#[test]
fn the_whole_course_can_be_taken_and_is_remembered() {
    let home = Home::new();
    for lesson in 1..=13 {
        let (mut window, mut rows, mut rules) =
            (Window::open(&home, &format!("learn {lesson}")), Vec::new(), Rules::CLASSIC);
        loop {
            let line = (0..2)
                .map(|_| window.line())
                .find(|line| !line.is_empty())
                .expect("it ended early");
            let words = Vec::from_iter(line.split([' ', ',', '.']).filter(|word| !word.is_empty()));
            match words[..] {
                ["Lesson", _, "is", "done", ..] | ["That", "was", "the", "last", ..] => break,
                ["The", "secret", "is", secret, "and", "the", "guess", "is", guess, ..] => {
                    window.send(run(&format!("score {secret} {guess}"), "").out.trim());
                }
                [length, "digits", range, repeats, ..] if range.contains('-') => {
                    let range = range[..1].parse().unwrap()..=range[2..].parse().unwrap();
                    (rows, rules) = (
                        Vec::new(),
                        Rules::new(length.parse().unwrap(), range, repeats != "no").unwrap(),
                    );
                }
                ["Row", _, guess, score] => {
                    rows.push(Clue::new(rules.parse(guess).unwrap(), score.parse().unwrap()))
                }
                ["Exactly", "one", ..] | ["Which", ..] | [_, "codes", "fit", ..] => {
                    window.send(
                        &rules
                            .codes()
                            .find(|code| rows.iter().all(|row: &Clue| row.fits(code)))
                            .unwrap()
                            .to_string(),
                    );
                }
                _ => {}
            }
        }
        assert_eq!(home.stats()["lessons"]["done"], lesson);
    }
    assert!(home.run("learn", "").out.contains("13 of 13 lessons done"));
    assert_eq!(home.stats()["puzzles"]["random"]["played"], 0);
    run("learn 14", "").is_refusal(2, "from 1 to 13");
}
