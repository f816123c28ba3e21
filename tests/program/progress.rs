//! The guesses lost over time, the usual mistake and the best times. Seed 7 has the secret 4528.

use serde_json::{Value, json};

use crate::home::Home;
use crate::migration::{with_format_1, with_format_2};

const FORGET: &str = "UPDATE rounds SET lost = NULL, estimated = NULL, mistake = NULL";

fn after_rounds(inputs: &[&str]) -> Home {
    let home = Home::new();
    for input in inputs {
        home.play(*input);
    }
    home
}

fn number(value: &Value) -> f64 {
    value.as_f64().unwrap()
}

/// Adds up what the review of a round prints for each of its guesses.
fn lost_in_review(home: &Home, round: usize) -> f64 {
    let review = home.run(&format!("review {round}"), "").out;
    let guesses = review.lines().filter_map(|line| line.split_once(", lost "));
    guesses.map(|(_, rest)| rest.split(',').next().unwrap().parse::<f64>().unwrap()).sum()
}

#[test]
fn the_losses_are_those_of_the_reviews() {
    let careless = "0139\n1093\n4528";
    let unplotted = ["best\n0139\n1093\n4528", "0139\n1093\ngive up", "0123"];
    let home = after_rounds(&["4528", "0123\n4567\n4528", "4528", careless, careless]);
    for input in unplotted {
        home.play(input);
    }
    assert_eq!(home.number("SELECT count(lost) FROM rounds WHERE number <= 5"), 5);
    let stats = home.stats();
    let set = &stats["rule_sets"][0];
    let latest =
        Vec::from_iter(set["guesses_lost"]["latest"].as_array().unwrap().iter().map(number));
    assert_eq!(latest.len(), 5);
    for (round, lost) in (1..).zip(&latest) {
        assert!((lost - lost_in_review(&home, round)).abs() < 0.1, "{round}: {latest:?}");
    }
    let average = latest.iter().sum::<f64>() / 5.0;
    assert!((number(&set["guesses_lost"]["average"]) - average).abs() < 1e-9);
    // A guess that tells nothing costs a whole one.
    assert_eq!(set["guesses_lost"]["recent"], 1.0);
    assert_eq!(set["frequent_mistake"]["kind"], "ruled-out-digit");
    assert_eq!(set["frequent_mistake"]["times"], 2);
    let words = home.run("stats", "").out;
    assert!(
        words.contains("Slipping: 1.0 guesses lost") && words.contains("bulls learn"),
        "{words}"
    );

    home.sql(FORGET);
    assert_eq!(home.stats(), stats);
    home.sql("UPDATE rounds SET lost = -1 WHERE number = 4");
    home.sql("UPDATE rounds SET mistake = 'oops' WHERE number = 5");
    assert_eq!(home.stats(), stats);
}

#[test]
fn a_run_judges_the_last_twenty_rounds_and_passes_over_a_bad_one() {
    let home = after_rounds(&["4528"]);
    home.sql(
        "WITH RECURSIVE copies(n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM copies WHERE n < 27)
         INSERT INTO rounds SELECT n, n, daily, on_the_day, rules, status, guess_count, assisted,
            started, utc_offset, guess_limit, hard, seed, iif(n = 3, 'oops', guesses), notes,
            elapsed_ms, touched, grade, secret, lost, estimated, mistake, mistakes, secret_seen
            FROM rounds, copies",
    );
    home.sql(FORGET);
    assert!(home.run("stats", "").out.contains("still to judge: 6"));
    assert_eq!(home.number("SELECT min(number) FROM rounds WHERE lost IS NOT NULL"), 8);
    home.stats();
    assert_eq!(home.stats()["pending"], 0);
    assert_eq!(home.number("SELECT count(lost) FROM rounds"), 26);
}

#[test]
fn long_rounds_are_judged_charted_and_practised_like_any_others() {
    let home = Home::new();
    let swaps = "0123456789\n0123456798\n0123456879\n";
    for seed in 1..=5 {
        home.run(&format!("play --length 10 --tries 3 --seed {seed}"), swaps);
    }
    let stats = home.stats();
    let set = &stats["rule_sets"][0];
    assert_eq!([&stats["pending"], &set["guesses_lost"]["rounds"]], [0, 5]);
    assert_eq!(set["solver_average_estimated"], true);
    let advice = &home.run("review 5 --json", "").json()["advice"];
    assert!(advice["text"].as_str().unwrap().contains("0123456879"), "{advice}");
    assert_eq!(advice["row"], 3);
    assert!(number(&advice["lost"]) >= 1.0 && advice["lesson"].is_u64(), "{advice}");
    assert!(set["frequent_mistake"]["lesson"].is_u64(), "{set}");
    assert!(home.run("stats", "").out.contains("about 10."));
    assert!(home.run("learn --mistakes", "").out.starts_with("Mistake 1 of 5\n"));
}

#[test]
fn best_times_are_the_quickest_unaided_wins() {
    let mut inputs = vec!["best\n4528", "give up"];
    inputs.extend(["4528"; 6]);
    let home = after_rounds(&inputs);
    home.sql("UPDATE rounds SET elapsed_ms = iif(number = 3, 90000, 1500 * number)");
    let stats = home.stats();
    let times = stats["rule_sets"][0]["best_times"].as_array().unwrap();
    assert_eq!(Vec::from_iter(times.iter().map(|time| &time["round"])), [4, 5, 6, 7, 8]);
    assert_eq!(times[0], json!({ "seconds": 6.0, "guesses": 1, "date": "2026-02-10", "round": 4 }));
}

#[test]
fn the_rounds_of_older_formats_get_their_figures() {
    for home in [with_format_1(), with_format_2()] {
        let stats = home.stats();
        let sets = stats["rule_sets"].as_array().unwrap();
        let judged: f64 = sets.iter().map(|set| number(&set["guesses_lost"]["rounds"])).sum();
        let played_out = "SELECT count(*) FROM rounds
            WHERE status IN ('won', 'lost') AND NOT assisted AND seed <> 0";
        assert!(judged > 0.0);
        assert_eq!(judged as i64, home.number(played_out));
        assert_eq!(stats["pending"], 0);
    }
}

#[test]
fn mistakes_are_practised_line_by_line() {
    let home = Home::new();
    let none = home.run("learn --mistakes", "");
    assert!(none.out.starts_with("There is no mistake") && none.code == Some(0), "{none:?}");
    home.play("0139\n1093\n4528\n");
    let before = home.stats();
    // One of the two may be the relabelled row, which is refused.
    let out = home.run("learn --mistakes", "0123\n4567\n").out;
    assert!(out.starts_with("Mistake 1 of 1\n") && out.contains(" 0A0B\nGuess 2 of 10"), "{out}");
    assert!(out.contains("which lost 1.0") && out.contains("the last one"), "{out}");
    let refusals = home.run("learn --mistakes", "give up\nwhy\nhint\n").err;
    assert_eq!(refusals.matches("Practice has no hints").count(), 3, "{refusals}");
    assert_eq!(home.stats(), before);
    home.run("learn 1 --mistakes", "").is_refusal(2, "--mistakes");
}
