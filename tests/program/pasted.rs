//! Pasted texts and transcripts, through each way that clues go in.

use serde_json::{Value, json};

use crate::home::{Home, finish, run};

const CLUES: &str = "682=1A0B 614=0A1B 206=0A2B 738=0A0B 780=0A1B";
const LOCK: &str = "Can you crack the code?
682 - one number is correct and well placed
614 - one number is correct but wrongly placed
206 - two numbers are correct but wrongly placed
738 - nothing is correct
780 - one number is correct but wrongly placed
";

#[test]
fn a_pasted_text_gives_the_same_clues_through_every_door() {
    let expected = run(&format!("puzzle {CLUES} --json"), "").json()["clues"].clone();
    assert_eq!(expected[2], json!({ "guess": "206", "exact": 0, "misplaced": 2 }));
    for command in ["solve --json", "puzzle --json"] {
        let piped = run(&format!("{command} -"), LOCK);
        assert_eq!(piped.json()["clues"], expected);
        assert!(piped.err.contains("206 0A2B"), "{piped:?}");
        let one_line = LOCK.replace('\n', " ");
        for arguments in [vec![LOCK], LOCK.lines().collect(), vec![&one_line]] {
            let home = Home::new();
            let mut quoted = home.command(command);
            quoted.args(&arguments);
            assert_eq!(finish(quoted, "").json()["clues"], expected, "{arguments:?}");
        }
    }
    assert!(run("solve -", LOCK).out.contains("Row 3: 206 0A2B"));
    assert_eq!(run("solve - --explain", LOCK).out.matches("Row 3: 206 0A2B").count(), 1);
    assert!(run("puzzle -", LOCK).out.contains("Row 3: 206 0A2B"));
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
    let page = format!("Lock 519 riddle\n{LOCK}The digits add up to 6.\n");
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

/// The clues of an answer or, after a refusal, those of the command on its last line.
fn clues_of(text: &str) -> (Option<i32>, String) {
    let output = run("solve - --json", text);
    if output.code == Some(2) {
        let command = output.err.lines().last().unwrap().strip_prefix("bulls solve ");
        return (output.code, command.unwrap_or_default().into());
    }
    let written = |clue: &Value| {
        format!("{}={}A{}B", clue["guess"].as_str().unwrap(), clue["exact"], clue["misplaced"])
    };
    (
        output.code,
        Vec::from_iter(output.json()["clues"].as_array().unwrap().iter().map(written)).join(" "),
    )
}

#[test]
fn a_named_score_is_a_clue_whatever_words_stand_around_it() {
    for (text, clues) in [
        ("0123 1A1B\n4567 2 bulls 0 cows -- lucky", "0123=1A1B 4567=2A0B"),
        ("0123 1A1B\n4567 0A2B，还剩 84 种可能。", "0123=1A1B 4567=0A2B"),
        ("0123 1A1B\nGuess 2: 4567 0A2B, best so far", "0123=1A1B 4567=0A2B"),
        ("0123 1A1B (not bad)", "0123=1A1B"),
        ("0123 1A1B 1 correct", "0123=1A1B"),
        ("Your try: 0123  Output: 1A1B", "0123=1A1B"),
        ("Here is an example game:\n0123 1A1B\n4567 0A2B", "0123=1A1B 4567=0A2B"),
        ("请输入 4 位不重复的数字：0123\n1A1B", "0123=1A1B"),
        ("0123\nWell placed: 1\nMisplaced: 1", "0123=1A1B"),
        ("> 0123\nSorry, that is not it.\nYou have 1 bull, 1 cow", "0123=1A1B"),
        ("591 nothing is correct (0,0)", "591=0A0B"),
        ("591 条件一: 一个号码正确位置正确", "591=1A0B"),
        ("Condition: digits do not repeat\nYou have 8 guesses.\n0123 1A1B", "0123=1A1B"),
    ] {
        assert_eq!(clues_of(text), (Some(0), clues.into()), "{text}");
    }
    let shown = run("solve -", "Your try: 0123  Output: 1A1B").out;
    assert!(shown.contains("Row 1: 0123 1A1B"), "{shown}");
    assert!(run("solve -", "My game\n0123 1A1B").out.starts_with("Codes left"));
}

#[test]
fn a_line_in_doubt_is_named_and_the_last_line_solves_without_it() {
    for second in [
        "> 4567 0A2B",
        "So the sum of the digits is 20.",
        "4567 is not 0A2B",
        "4567 0A2B was a typo",
        "4567 or 8901 gave 0A2B",
        "4567 0A2B or 1A1B",
        "For example, 4567 0A2B",
        "The answer is below.\n4567 0A2B",
    ] {
        let text = format!("0123 1A1B\n{second}");
        assert_eq!(clues_of(&text), (Some(2), "0123=1A1B".into()), "{text}");
        run("solve -", text).is_refusal(2, second.lines().last().unwrap());
    }
    let text = "Digits go from 1 to 6.\nRepeats are allowed.\n1123 1A1B\nIt is even.\nIt is prime.";
    let refusal = run("solve - --tries 5", text).err;
    assert_eq!(refusal.matches("may set a condition").count(), 1, "{refusal}");
    let command = refusal.lines().last().unwrap().strip_prefix("bulls ").unwrap();
    assert_eq!(run(command, ""), run("solve 1123=1A1B --range 1-6 --repeats --tries 5", ""));
}

#[test]
fn bare_counts_are_in_doubt_under_a_strange_header_or_with_an_empty_cell() {
    for header in ["Guess | Total | Exact", "Guess Near Hit", "Yellow, Green", "数字, 位置"] {
        assert_eq!(
            clues_of(&format!("{header}\n0123 | 2 | 0\n4567 | 1 | 1")),
            (Some(2), "".into())
        );
    }
    for row in ["0123,1,", "0123,,4", "| 0123 | | 1 | 2 |"] {
        let text = format!("guess,bulls,cows\n{row}\n4567,0,2");
        assert_eq!(clues_of(&text), (Some(2), "4567=0A2B".into()), "{row}");
    }
}

#[test]
fn our_own_transcript_reads_and_the_coachs_talk_adds_no_clue() {
    let talk = "why\nwhy\nhint\nfit\nbest\nnote 7 in\nwhy\ncheck 45\nhistory\nread\nhelp\n";
    let games = ["play --left", "play --tries 5", "daily"];
    for (index, language) in itertools::iproduct!(0..3, ["en", "zh", "zh-Hant"]) {
        let seed = if index < 2 { format!("--seed {index}") } else { String::new() };
        let game = format!("{} {seed} --lang {language}", games[index]);
        let plain = run(&game, "0123\n1456\n7892\ngive up\n").out;
        let rows =
            plain.lines().filter(|line| line.ends_with('B')).map(|row| row.replace(' ', "="));
        let rows = Vec::from_iter(rows).join(" ");
        assert_eq!(clues_of(&plain), (Some(0), rows.clone()), "{plain}");
        let input = format!("{talk}0123\n{talk}1456\n{talk}7892\n{talk}give up\nreview\n");
        let talkative = run(&game, input).out;
        assert_eq!(clues_of(&talkative).1.split(" --").next().unwrap(), rows, "{game}");
    }
}

#[test]
fn a_score_that_no_code_gives_and_a_win_at_the_limit_are_told_as_such() {
    let impossible = run("solve 1111=0A2B", "");
    assert!(impossible.code == Some(1) && !impossible.err.contains("--repeats"), "{impossible:?}");
    assert!(run("reverse", "1111 0A2B\n").out.contains("No code fits row 1."));
    assert!(run("solve --tries 1 0123=4A0B", "").out.ends_with("0123\n"));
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
    solver
        .send("undo\rundo\r0123 1A1B 4567 bulls: 1\rcows: 1\r")
        .sees(&left("0123=1A1B 4567=1A1B"));
    assert!(!solver.screen().contains("Row 3"));
    assert!(solver.send("\x04").exit().success());
}

#[cfg(unix)]
#[test]
fn a_piped_puzzle_is_played_from_the_terminal() {
    let home = Home::new();
    let folder = tempfile::tempdir().unwrap();
    let script = folder.path().join("pipe.sh");
    std::fs::write(&script, format!("echo '{LOCK}' | '{}' puzzle -", crate::home::BULLS)).unwrap();
    let mut game = crate::pty::Pty::spawn(&home, "sh", script.to_str().unwrap());
    game.sees("Your answer").send("042\r").sees("You cracked").send("\x03");
    assert!(game.exit().success());
}
