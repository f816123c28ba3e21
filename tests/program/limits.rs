//! The coach against the guess limit, in hard mode and in a duel.

use serde_json::{Value, json};

use crate::home::{Home, run};

/// Seed 34 has the secret 5062. These guesses leave eight codes for the last of five.
const BEFORE_THE_LAST: &str = "0123\n1245\n5631\n7051\n";

fn last_turn(review: &Value) -> &Value {
    review["turns"].as_array().unwrap().last().unwrap()
}

/// The first word of four digits in the last line of a hint.
fn advised(output: &str) -> &str {
    let hint = output.lines().rfind(|line| line.starts_with("Best guess: ")).unwrap();
    &hint["Best guess: ".len()..][..4]
}

#[test]
fn the_last_guess_of_a_default_round_fits_and_has_a_chance() {
    let nine = "4201\n2014\n4013\n4231\n2043\n0143\n1234\n2341\n2310\n";
    let output = run("play --seed 0", format!("{nine}best\n")).out;
    assert!(output.contains("It is your last, and it gives you 1 chance in "), "{output}");
    let clues: String = output.lines().take(9).map(|line| format!("{line}\n")).collect();
    let codes = &run("solve - --json", clues).json()["codes"];
    assert!(codes.as_array().unwrap().contains(&advised(&output).into()), "{output}");
}

#[test]
fn a_last_guess_that_cannot_win_throws_the_chance_away() {
    let home = Home::new();
    let lost = home.run("play --seed 34 --tries 5", format!("{BEFORE_THE_LAST}3761\nreview\n")).out;
    assert!(lost.contains("3761 can't win in time: it throws away a chance of 1 in 8."), "{lost}");
    assert!(!lost.contains("lawless"), "{lost}");
    let other = Home::new();
    other.run("play --seed 34 --tries 5", format!("{BEFORE_THE_LAST}5062\n"));
    let [lost, won] = [home, other].map(|home| home.run("review 1 --json", "").json());
    assert_eq!([&last_turn(&lost)["lost"], &last_turn(&won)["lost"]], [1.0, 0.0]);
    assert!(won["grade"].as_u64() > lost["grade"].as_u64());
}

#[test]
fn with_two_guesses_left_the_advice_makes_the_win_sure() {
    let play = |more: &str| {
        run("play --code M23A-C515-DRY7-KZZ0-00CT", format!("4930\n3702\n3724\n5703\n{more}")).out
    };
    let first = play("best\n");
    assert!(first.contains("With 2 guesses left, it makes the win sure."), "{first}");
    let second = play(&format!("{}\nbest\n", advised(&first)));
    assert!(second.contains("It is the only code that fits."), "{second}");
}

#[test]
fn the_last_chance_in_a_duel_is_judged_as_a_last_guess() {
    let input = "give up\nrematch\n0123\n1245\n5631\n1437\nreview 1\n";
    let home = Home::new();
    let output = home.run("duel --computer perfect --seed 12", input).out;
    assert!(output.contains("1437 can't win in time"), "{output}");
    assert_eq!(last_turn(&home.run("review d2 --json", "").json()["own"])["lost"], 1.0);
}

#[test]
fn solve_plays_under_the_terms_that_it_is_given() {
    let clues = "0123=0A2B 1245=0A2B 5631=1A1B 7051=1A1B";
    let solve = |flags: &str| run(&format!("solve {clues} {flags}"), "");
    let last = solve("--tries 5 --try 3761 --json").json();
    assert_eq!([&last["left"], &last["winnable"], &last["total"]], [8, 1, 8]);
    assert_eq!([&last["tried_winnable"], &last["tried_total"]], [0, 8]);
    assert!(solve("--json").json().get("winnable").is_none());
    assert!(solve("--tries 5").out.contains("1 chance in 8"));
    solve("--tries 4").is_refusal(2, "No guess is left");
    solve("--hard --try 3761").is_refusal(2, "row");
    assert_eq!(run("solve --hard --json", "").json()["total"], 26688);
    let large = run("solve --length 7 --tries 6 --try 0123456 --json", "").json();
    assert_eq!([large.get("winnable"), large.get("tried_winnable")], [Some(&Value::Null); 2]);
}

#[test]
fn selfplay_counts_the_guesses_of_lost_games() {
    // The first guess hits one secret, and the second one for each of the 13 other scores.
    let report = run("selfplay --tries 2 --json", "").json();
    assert_eq!([&report["games"], &report["won"], &report["total"]], [5040, 14, 2 * 5040 - 1]);
    assert_eq!(report["histogram"], json!([1, 13]));
    assert_eq!(run("selfplay --hard --range 1-6 --repeats --json", "").json()["total"], 5660);
}

#[test]
fn a_review_and_the_list_of_games_come_as_data() {
    let home = Home::new();
    home.run("play --seed 7", "0139\n1093\n4528\n");
    let review = home.run("review 1 --json", "").json();
    let wasted = &review["turns"][1];
    assert_eq!([&wasted["exact"], &wasted["misplaced"], &wasted["left"]], [0, 0, 360]);
    assert_eq!([&wasted["lost"], &wasted["luck"]], [1.0, 0.0]);
    assert_eq!(wasted["guess"], "1093");
    assert_eq!(wasted["best"], run("solve 0139=0A0B --json", "").json()["guess"]);
    let listed = &home.run("review --json", "").json()["games"][0];
    assert_eq!([&listed["label"], &listed["kind"], &listed["result"]], ["1", "round", "won"]);
    assert_eq!(listed["grade"], review["grade"]);
}
