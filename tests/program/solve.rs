//! `solve` and `selfplay`.

use serde_json::json;

use crate::home::{Home, run};

#[test]
fn solve_counts_lists_and_suggests() {
    assert_eq!(run("solve --json", "").json()["left"], 5040);
    assert_eq!(run("solve --json --repeats 5064218=0A4B", "").json()["left"], 1_734_705);
    let last = run("solve 3598=1A1B 3740=2A1B 6817=0A2B 4157=0A2B --json", "").json();
    assert_eq!(last["left"], 1);
    assert_eq!(last["codes"], json!([last["guess"]]));
    let few = run("solve 0123=1A0B 0456=0A2B 7503=1A2B", "").out;
    assert!(few.contains("Codes left: ") && few.contains("Best guess: "), "{few}");
}

#[test]
fn scores_are_read_in_every_spelling() {
    let clean = run("solve 1234=1A2B", "");
    for clue in [
        "1234=1a2b",
        "1234=1,2",
        "１２３４＝１Ａ２Ｂ",
        "1234=1，2",
        "1234 = 1A2B",
        "1234 1A2B",
        "1234=12",
        "1234 1 bull 2 cows",
    ] {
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
        ("1234", "no score"),
        ("1234=1A2B3", "not clear"),
        ("1234=1A2Z", "two counts"),
        ("1234=3A2B", "only 4 digits"),
        ("1234=1A0B 12345=1A0B", "needs four digits"),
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

#[test]
fn clues_are_piped_in_only_on_request() {
    let clean = run("solve 0123=1A0B 4567=2A0B", "");
    assert_eq!(run("solve -", "\u{feff}0123 1A0B\r\n\r\n4567 2 0"), clean);
    assert_eq!(run("solve 0123=1A0B -", "4567,2,0\n"), clean);
    for language in ["en", "zh", "zh-Hant"] {
        let round =
            run(&format!("play --seed 7 --left --lang {language}"), "0123\n4567\ngive up\n");
        assert_eq!(run("solve -", round.out), clean);
        let puzzle = run(&format!("puzzle --seed 7 --lang {language}"), "").out;
        assert_eq!(run("solve - --json", puzzle).json()["left"], 1);
    }
    let ignored = run("solve", "0123 1A0B\n").out;
    assert!(ignored.contains("Codes left: 5040") && ignored.contains("No clues"));
    run("solve -", "0123 1A0B\n4567 2 bulz\n").is_refusal(2, "4567 2 bulz");
    run("solve -", "0\x001\x002\x003\x00").is_refusal(2, "UTF-16");
    run("solve -", "0123 1A0B\n".repeat(5000)).is_refusal(2, "1000");
}

#[test]
fn a_lock_may_repeat_a_digit_and_a_lone_b_is_spelled_out() {
    assert_eq!(run("solve 177=0A0B --json", "").json()["left"], 336);
    assert!(run("solve 0123=2B", "").out.contains("0 exact and 2 misplaced"));
    assert!(run("reverse", "2b\n").err.contains("0 exact and 2 misplaced"));
}

#[test]
fn solve_proves_its_guess_and_prices_another() {
    let json = run("solve 1234=1A1B 5394=1A1B --try 3296 --json", "").json();
    assert_eq!(json["proven"], true);
    assert_eq!(json["total"], 354);
    assert_eq!(json["tried_total"], 367);
    let priced = run("solve 1234=1A1B 8203=2A0B --try 8271", "").out;
    assert!(priced.contains("0.2 guesses more than the best, on average"), "{priced}");
    let priced = run("solve 1234=1A1B 5394=1A1B --try 3296", "").out;
    let left = json["left"].as_f64().unwrap();
    assert!(priced.contains(&format!("wins in {:.2} more guesses", 354.0 / left)), "{priced}");
    assert!(priced.contains(&format!("the average is {:.2}.", 367.0 / left)), "{priced}");
    let large = run("solve 012345=1A1B --try 123456 --json", "").json();
    assert!(
        large["proven"] == false && large.get("total").is_none() && large["tried_total"].is_null()
    );
    assert!(run("solve 012345=1A1B", "").out.contains("heuristic"));
    run("solve --try 1123", "").is_refusal(2, "twice");
}
