//! The `score` command.

use crate::home::{Home, finish, run};

#[test]
fn prints_the_score() {
    assert_eq!(run("score 122211 821100", "").out, "1,2\n");
    assert_eq!(run("score １８０７ 7810", "").out, "1,3\n");
    let json = run("score 122211 821100 --json", "");
    assert_eq!(json.out, "{\"exact\":1,\"misplaced\":2}\n");
    assert_eq!(json.json()["misplaced"], 2);
    let long = format!("score {} {}", "12".repeat(5000), "21".repeat(5000));
    assert_eq!(run(&long, "").out, "0,10000\n");
}

#[test]
fn explains_the_working() {
    insta::assert_snapshot!(run("score 122211 821100 --explain", "").out);
}

#[test]
fn bad_arguments_name_the_cause() {
    run("score 123 1234", "").is_refusal(2, "lengths differ");
    run("score 12x4 1234", "").is_refusal(2, "'x' is not a digit");
    let mut empty = Home::new().command("score 123");
    empty.arg("");
    finish(empty, "").is_refusal(2, "guess is empty");
}

#[test]
fn control_characters_are_never_echoed() {
    for arguments in ["score 1\x1b[2J 12", "play --seed \x1b]0;x\x07\u{9b}", "--\x1b[2J"] {
        let output = run(arguments, "");
        assert_eq!(output.code, Some(2));
        assert!(!output.err.contains(|c: char| c.is_control() && c != '\n'), "{output:?}");
    }
}
