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
fn lines_in_doubt_are_listed_if_one_code_is_left_and_are_refused_if_not() {
    let page = format!("Lock 519 riddle\n{POST}The digits add up to 6.\n");
    let unused = json!([
        { "line": 1, "text": "Lock 519 riddle" },
        { "line": 8, "text": "The digits add up to 6." },
    ]);
    assert_eq!(run("solve - --json", page.as_str()).json()["unused"], unused);
    assert_eq!(run("puzzle - --json", page.as_str()).json()["unused"], unused);
    let answer = run("solve -", page).out;
    assert!(answer.contains("line 8: The digits add") && answer.ends_with("042\n"), "{answer}");
    run("solve -", "519 1A1B\nThe digits add up to 15.\n").is_refusal(2, "line 2");
    // One code fits these, but more would if the last line meant that digits may repeat.
    let clues = "456 0A0B\n789 0A0B\n012 2A0B\n045 1A0B\n415 1A0B\n";
    assert_eq!(run("solve - --json", clues).json()["left"], 1);
    run("solve -", format!("{clues}The digits may be twins.\n")).is_refusal(2, "line 6");
}

#[test]
fn a_rule_is_applied_and_shown_and_a_flag_outranks_it() {
    let text = "Only 1 to 6 are used.\n1325 1A1B\n";
    let left = |output: crate::home::Output| output.json()["left"].clone();
    assert_eq!(
        left(run("solve - --json", text)),
        left(run("solve 1325=1A1B --range 1-6 --json", ""))
    );
    assert!(run("solve -", text).out.contains("read as: 4 digits, 1-6"));
    let flagged = run("solve - --json --range 1-8", text);
    assert_eq!(left(flagged), left(run("solve 1325=1A1B --range 1-8 --json", "")));
    run("solve -", "Cows are hits here.\n5079 2 cows, 0 bulls\n").is_refusal(2, "line 1");
}

#[test]
fn utf_16_is_known_by_its_mark_and_other_encodings_are_refused() {
    let text = "\u{feff}519 全都不对\r\n";
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes = Vec::from_iter(text.encode_utf16().flat_map(to_bytes));
        assert_eq!(run("solve -", bytes), run("solve -", text));
    }
    run("solve -", b"519 \xc8\xab\xb4\xed\n").is_refusal(2, "not UTF-8");
}

#[test]
fn clues_are_found_however_the_shell_cuts_them() {
    let clean = run("solve 0123=1A2B 4567=0A1B", "");
    for arguments in [
        "0123|1A2B|4567|0A1B",
        "0123=1A2B 4567=0A1B",
        "0123|=|1A2B|4567=|01",
        "0123|1|2|4567|0|1",
        "0 1 2 3=1 2|4,5,6,7|0A1B",
        "0123:1A2B|4567|=>|0|bulls|1|cow",
    ] {
        let mut command = Home::new().command("solve");
        command.args(arguments.split('|'));
        assert_eq!(finish(command, ""), clean, "{arguments}");
    }
}

/// If this fails, a message has changed its shape: see `assets/words/own-lines.txt`.
#[test]
fn transcripts_with_all_that_the_coach_says_give_their_rows() {
    let talk = "why\nwhy\nwhy\nhint\nfit\nbest\nleft\nnote 7 in\nwhy\nhistory\nread\nhelp\n";
    let guesses = ["0123", "1456", "7892", "5037"];
    let input = format!("{}\n{talk}give up\nreview\n", guesses.join(&format!("\n{talk}")));
    let games = ["play --left", "play --repeats --tries 5", "duel --computer easy"];
    for (seed, language) in itertools::iproduct!(0..3, ["en", "zh"]).chain([(3, "zh-Hant")]) {
        let game = format!("{} --seed {seed} --lang {language}", games[seed % games.len()]);
        let transcript = run(&game, input.as_str()).out;
        let clues = &run("solve - --repeats --json", transcript).json()["clues"];
        assert_eq!(
            Vec::from_iter(clues.as_array().unwrap().iter().map(|it| &it["guess"])),
            guesses
        );
    }
}

#[test]
fn the_helper_takes_the_guess_that_was_played_and_lets_rows_be_changed() {
    let offer = |clues: &str| run(&format!("solve {clues} --json"), "").json()["guess"].clone();
    let last_word = |output: String| json!(output.trim_end().rsplit(' ').next());
    let played = "4567 1A2B\n8901 0a1b\n";
    assert_eq!(last_word(run("reverse", played).out), offer("4567=1A2B 8901=0A1B"));
    let changed = format!("{played}fix 2 8902 1A0B\nremove 1\n");
    assert_eq!(last_word(run("reverse", changed).out), offer("8902=1A0B"));
    let limited = run("reverse --tries 2", played).out;
    assert!(limited.contains("No guess is left."), "{limited}");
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
