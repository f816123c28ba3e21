//! The line-by-line game. Seed 7 has the secret 4528.

use crate::home::{Home, Running, run};

#[test]
fn a_round_runs_on_lines() {
    let won = run("play --seed 7", "0123\n8452\n4528\n");
    assert!(won.out.starts_with("0123 1A0B\n8452 0A4B\n4528 4A0B\nYou won in 3 guesses!\n"));
    assert!(won.out.contains("The secret was 4528\n"));
    assert_eq!((won.code, won.err.as_str()), (Some(0), ""));
    assert_eq!(run("--seed 7", "0123\n8452\n4528\n"), won);
}

#[test]
fn the_secret_shows_only_when_the_round_is_over() {
    assert!(run("play --seed 7 --tries 1", "0123\n").out.contains("4528"));
    assert!(run("play --seed 7", "Give Up\n").out.contains("4528"));
    let left = run("play --seed 7", "0123\n");
    assert_eq!((left.code, left.out.as_str()), (Some(0), "0123 1A0B\n"));
}

#[test]
fn untidy_input_plays_as_clean_input() {
    let untidy = run("play --seed 7", "\u{feff} 0 1 2 3 \r\n\r\n\t\n４５２８");
    assert_eq!(untidy, run("play --seed 7", "0-1-2-3\n4,5,2,8\n"));
    assert_eq!(untidy, run("play --seed 7", "0123\n4528\n"));
}

#[test]
fn refusals_go_to_stderr_and_cost_no_turn() {
    let mut input = b"0123\n0123\n1123\n12\n+123\n\xff\xfe\n\x1b[2J\n".to_vec();
    input.extend(format!("{}\n{:4096}\r\n", "1".repeat(100_000), "4528").bytes());
    let output = run("play --seed 7 --tries 2", input);
    assert!(output.out.contains("You won in 2 guesses"), "{output:?}");
    assert_eq!(output.err.lines().count(), 7, "{output:?}");
    assert!(output.err.contains("4096 bytes") && !output.err.contains('\x1b'));
    assert!(output.err.contains("arrow key"));
}

#[test]
fn flags_that_allow_no_round_say_why() {
    run("play --length 7 --range 1-6", "").is_refusal(2, "only 6 digits");
    run("play --length 11", "").is_refusal(2, "3 to 10");
    run("play --range 6-1", "").is_refusal(2, "lowest first");
    run("play --range 0-0 --repeats --no-leading-zero", "").is_refusal(2, "no code");
    run("play --tries 0", "").is_refusal(2, "or none");
    run("--length 5 play", "").is_refusal(2, "after the command");
}

#[test]
fn a_closed_pipe_is_a_quiet_exit() {
    let home = Home::new();
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let output = Running::start(home.command("play"), writer).finish("0123\n");
    assert_eq!(output.code, Some(0));
    assert_eq!(output.err, "");
}

#[test]
fn plain_leaves_charts_out() {
    let home = Home::new();
    for (command, input) in
        [("play --seed 7", "0123\n4528\nreview"), ("stats", ""), ("selfplay --length 3", "")]
    {
        assert!(home.run(command, input).out.contains('#'), "{command}");
        assert!(!home.run(&format!("{command} --plain"), input).out.contains('#'), "{command}");
    }
}
