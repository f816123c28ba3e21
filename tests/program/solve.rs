//! `solve` and `selfplay`.

use serde_json::json;

use crate::home::{Home, run};

#[test]
fn solve_counts_lists_and_suggests() {
    assert_eq!(run("solve --json", "").json()["left"], 5040);
    assert_eq!(run("solve --json --repeats 5064218=0A4B", "").json()["left"], 1_734_705);
    let last = run("solve 3598=1A1B 3740=2A1B 6817=0A2B 4157=0A2B --json", "").json();
    assert_eq!((&last["left"], &last["codes"]), (&json!(1), &json!([last["guess"]])));
    let few = run("solve 0123=1A0B 0456=0A2B 7503=1A2B", "").out;
    assert!(few.contains("Codes left: ") && few.contains("Best guess: "), "{few}");
}

#[test]
fn hints_are_read_in_every_spelling() {
    let clean = run("solve 1234=1A2B", "");
    for clue in ["1234=1a2b", "1234=1,2", "１２３４＝１Ａ２Ｂ", "1234=1，2", "1234 = 1A2B"]
    {
        assert_eq!(run(&format!("solve {clue}"), ""), clean, "{clue}");
    }
}

#[test]
fn clashing_clues_are_named() {
    let output = run("solve 0123=0A0B 4567=0A2B 0145=3A0B", "");
    output.is_refusal(1, "0123=0A0B");
    assert!(output.err.contains("0145=3A0B") && !output.err.contains("4567"));
    assert_eq!(run("solve 0123=3A1B --json", "").json()["clash"], json!(["0123=3A1B"]));
}

#[test]
fn malformed_clues_name_the_cause() {
    for (clues, cause) in [
        ("1234", "GUESS=HINT"),
        ("1234=12", "1A2B or 1,2"),
        ("1234=1A2B3", "1A2B or 1,2"),
        ("1234=3A2B", "only 4 digits"),
        ("1234=1A0B 12345=1A0B", "needs 4 digits"),
        ("1123=1A0B", "--repeats"),
        ("12=1A0B", "3 to 10"),
        (&"1234=1A0B ".repeat(1001), "1000"),
    ] {
        run(&format!("solve {clues}"), "").is_refusal(2, cause);
    }
    assert_eq!(run(&format!("solve {}", "1234=1A0B ".repeat(1000)), "").code, Some(0));
}

#[test]
fn selfplay_reports_its_games() {
    let report = run("selfplay --json", "").json();
    assert_eq!([&report["games"], &report["total"]], [5040, 26274]);
    insta::assert_snapshot!(run("selfplay --strategy minimax --range 1-6 --repeats", "").out);
    for strategy in ["best", "entropy", "minimax", "optimal"] {
        let sampled =
            run(&format!("selfplay --length 3 --strategy {strategy} --sample 9 --json"), "");
        assert_eq!(sampled.json()["games"], 9);
    }
}

#[test]
fn selfplay_is_the_same_on_any_number_of_threads() {
    let on = |threads| {
        Home::new()
            .set("RAYON_NUM_THREADS", threads)
            .run("selfplay --length 7 --sample 20 --seed 3", "")
    };
    assert_eq!(on("1"), on("5"));
}

#[test]
fn endless_jobs_are_refused() {
    for job in
        ["--length 10", "--length 9 --strategy entropy --sample 1", "--length 5 --strategy optimal"]
    {
        run(&format!("selfplay {job}"), "").is_refusal(2, "--sample");
    }
}
