//! Posts and transcripts, through each way that clues go in.

use serde_json::json;

use crate::home::{Home, finish, run};

const CLUES: &str = "682=1A0B 614=0A1B 206=0A2B 738=0A0B 780=0A1B";
const POST: &str = "Can you crack the code?
682 - one number is correct and well placed
614 - one number is correct but wrongly placed
206 - two numbers are correct but wrongly placed
738 - nothing is correct
780 - one number is correct but wrongly placed
";

#[test]
fn a_post_gives_the_same_clues_through_every_door() {
    let expected = run(&format!("puzzle {CLUES} --json"), "").json()["clues"].clone();
    assert_eq!(expected[2], json!({ "guess": "206", "exact": 0, "misplaced": 2 }));
    for command in ["solve --json", "puzzle --json"] {
        let piped = run(&format!("{command} -"), POST);
        assert_eq!(piped.json()["clues"], expected);
        assert!(piped.err.contains("206 0A2B"), "{piped:?}");
        let one_line = POST.replace('\n', " ");
        for arguments in [vec![POST], POST.lines().collect(), vec![&one_line]] {
            let home = Home::new();
            let mut quoted = home.command(command);
            quoted.args(&arguments);
            assert_eq!(finish(quoted, "").json()["clues"], expected, "{arguments:?}");
        }
    }
    assert!(run("solve -", POST).out.contains("Row 3: 206 0A2B"));
    assert_eq!(run("solve - --explain", POST).out.matches("Row 3: 206 0A2B").count(), 1);
    assert!(run("puzzle -", POST).out.contains("Row 3: 206 0A2B"));
}

#[test]
fn other_notations_go_through_the_shell_and_the_pipe() {
    let clean = run("solve 1234=1A2B 5678=0A0B --json", "").json();
    assert_eq!(run("solve 1234 +1 -2 5678 Bagels --json", "").json(), clean);
    for transcript in ["1234 ●○○·\n5678 ····", "1234 *oo-\n5678 ----", "1234 BWW\n5678 0H0B"]
    {
        assert_eq!(run("solve - --json", transcript).json(), clean, "{transcript}");
    }
}

#[test]
fn every_unread_line_is_named_and_so_is_text_without_a_clue() {
    for command in ["solve -", "puzzle -"] {
        let unread = run(command, "682 1A0B\n614 two digits are right\n206 1A9Z\n");
        unread.is_refusal(2, "614 two");
        unread.is_refusal(2, "206 1");
        run(command, "Can you crack the code?\n").is_refusal(2, "No clue");
        run(command, "\n".repeat(1_100_000)).is_refusal(2, "too long");
    }
    let empty = run("solve - --json", " \r\n");
    assert_eq!(empty.json()["left"], 5040);
    assert_eq!(empty.json()["clues"], json!([]));
    run("puzzle -", "").is_refusal(2, "No clue");
    let long_line = format!("{}682 1A0B", " ".repeat(5000));
    assert_eq!(run("solve - --json", long_line).json()["clues"][0]["guess"], "682");
}

#[test]
fn clues_that_need_repeats_say_so() {
    for command in ["solve", "puzzle"] {
        run(&format!("{command} 112=3A0B"), "").is_refusal(1, "No code fits without repeats");
        let hopeless = run(&format!("{command} 123=0A0B 124=2A0B"), "");
        assert!(!hopeless.err.contains("without repeats"), "{hopeless:?}");
    }
    assert_eq!(run("solve 112=3A0B --json", "").json()["clues"][0]["exact"], 3);
}

#[cfg(unix)]
#[test]
fn at_a_terminal_each_row_is_answered_and_a_bad_one_costs_only_itself() {
    let left = |clues: &str| {
        format!("Codes left: {}\n", run(&format!("solve {clues} --json"), "").json()["left"])
    };
    let home = Home::new();
    let mut solver = crate::pty::Pty::bulls(&home, "solve -");
    solver.sees("Type a guess").send("0123 1A0B\r").sees(&left("0123=1A0B"));
    solver.send("4567 9A9B\r0123 0A0B\r").sees("That row was left out");
    solver.send("4567 2A0B\r").sees(&left("0123=1A0B 4567=2A0B"));
    solver.send("undo\r4567 0A1B\r").sees(&left("0123=1A0B 4567=0A1B"));
    assert!(solver.send("\x04").exit().success());
}

#[cfg(unix)]
#[test]
fn a_piped_puzzle_is_played_from_the_terminal() {
    let home = Home::new();
    let folder = tempfile::tempdir().unwrap();
    let script = folder.path().join("pipe.sh");
    std::fs::write(&script, format!("echo '{POST}' | '{}' puzzle -", crate::home::BULLS)).unwrap();
    let mut game = crate::pty::Pty::spawn(&home, "sh", script.to_str().unwrap());
    game.sees("Your answer").send("042\r").sees("You cracked").send("\x03");
    assert!(game.exit().success());
}
