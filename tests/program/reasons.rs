//! The coach says why.

use serde_json::json;

use crate::home::run;

const LOCK: &str = "682=1A0B 614=0A1B 206=0A2B 738=0A0B 780=0A1B";

#[test]
fn the_famous_lock_is_explained() {
    let both = ["en", "zh"]
        .map(|language| run(&format!("solve {LOCK} --explain --lang {language}"), "").out);
    insta::assert_snapshot!(both.concat());
    let steps = &run(&format!("solve {LOCK} --explain --json"), "").json()["steps"];
    assert_eq!(steps[0]["technique"], "nothing-matches");
    assert_eq!(steps[0]["rows"], json!([4]));
    assert_eq!(steps[0]["facts"][0], json!({ "digit": 3, "place": null, "holds": false }));
    let last = steps.as_array().unwrap().last().unwrap();
    assert_eq!(last["facts"], json!([{ "digit": 4, "place": 2, "holds": true }]));
}

#[test]
fn a_clash_ends_in_its_contradiction() {
    let output = run("solve 0123=0A0B 4567=0A2B 0145=3A0B --explain", "");
    assert!(output.code == Some(1) && output.out.contains("Then row 3 would have"), "{output:?}");
    assert!(run("solve 0123=3A1B --explain --json", "").json()["steps"][0].is_object());
}

#[test]
fn plain_play_has_why_best_history_and_notes() {
    let input =
        "0123\n4567\nwhy\nnote 8 at 1\nwhy\nwhy\nbest\nhistory\nnote 3 in\nnotes\nnote 3 at 9\n";
    let output = run("play --seed 11", input);
    insta::assert_snapshot!(output.out + "--\n" + &output.err);
}

#[test]
fn a_best_guess_that_cannot_win_says_so() {
    let words = run("solve 0123=3A0B", "").out;
    assert!(words.contains("can't be the secret") && words.contains("worth playing"), "{words}");
    assert!(words.lines().last().unwrap().starts_with("Best guess: "));
}

#[test]
fn review_opens_with_the_advice_and_the_lesson_that_learn_opens() {
    let round = "0139\n4567\n0193\n4528\n";
    let review = run("play --seed 7", format!("{round}review\n")).out;
    let opening = Vec::from_iter(review.lines().skip(7).take(2));
    assert!(opening[0].starts_with("Row 1 had nothing right, yet 0193"), "{review}");
    assert!(opening[1].ends_with("bulls learn 2"), "{review}");
    let lesson = run("play --seed 7", format!("{round}learn\n")).out;
    assert!(lesson.contains("2. Nothing right"), "{lesson}");
    assert!(run("play --seed 7", "4528\nlearn\n").err.contains("no lesson"));
}

#[test]
fn review_names_mistakes_and_spares_good_probes() {
    let review = run("play --seed 11", "1256\n1253\n8912\n3407\n7043\n4037\ngive up\nreview\n").out;
    assert!(review.contains("7043 broke row") && review.contains("nothing new"), "{review}");
    assert!(
        review.contains("1253 broke row") && review.contains("1, 2 and 5 were already out"),
        "{review}"
    );
    let probe = run("play --seed 7", "0123\n4567\ngive up\nreview\n").out;
    assert!(!probe.contains("broke"), "{probe}");
}
