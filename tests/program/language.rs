//! Choosing the language, and what must not change with it.

use crate::home::{Home, run};

#[test]
fn the_flag_wins_over_the_locale() {
    let mut chinese = Home::new();
    chinese.set("LANGUAGE", "").set("LC_ALL", "zh_CN.UTF-8");
    assert!(chinese.run("--lang en play", "12").err.contains("needs four digits"));
    assert!(chinese.run("--lang en_US play", "12").err.contains("needs four digits"));
    for arguments in ["--lang zh --help", "play --help --lang=ZH", "--lang zh_CN --help"] {
        assert!(run(arguments, "").out.contains("示例"));
    }
}

#[test]
fn the_first_locale_variable_that_is_set_decides() {
    let cases = [
        (["", "", "", "zh_CN.UTF-8"], true),
        (["", "C", "", "zh_CN.UTF-8"], false),
        (["", "", "fr_FR.UTF-8", "zh_CN.UTF-8"], false),
        (["", "zh_CN.UTF-8", "en_US", "en_US"], true),
        (["fr:zh_CN", "", "", "fr_FR"], true),
        (["zh_CN", "C", "", ""], false),
        #[cfg(target_os = "linux")]
        (["zh_CN", "", "", ""], false),
    ];
    for (values, is_chinese) in cases {
        let mut home = Home::new();
        for (name, value) in ["LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"].into_iter().zip(values) {
            home.set(name, value);
        }
        assert_eq!(home.run("play", "12").err.contains("位数字"), is_chinese, "{values:?}");
    }
}

#[test]
fn a_script_or_a_region_chooses_traditional_chinese() {
    for locale in ["zh-Hant", "ZH-HANT", "zh_TW.UTF-8", "zh_HK", "zh-MO", "zh-Hant-CN"] {
        assert!(run(&format!("play --lang {locale}"), "12").err.contains("位數字"), "{locale}");
    }
    for locale in ["zh", "zh_SG", "zh-Hans-HK"] {
        assert!(run(&format!("play --lang {locale}"), "12").err.contains("位数字"), "{locale}");
    }
}

#[test]
fn commands_are_taken_in_both_scripts() {
    let play = |input| run("play --seed 7 --lang zh-Hant", input);
    assert_eq!(
        play("0123\n說明\n剩餘\n為什麼\n湊數\n紀錄\n筆記\n復原\n放棄\n覆盤\n離開\n"),
        play("0123\nhelp\nleft\nwhy\nfit\nhistory\nnotes\nundo\ngive up\nreview\nquit\n")
    );
}

#[test]
fn what_programs_read_is_the_same_in_chinese() {
    let commands = [
        "score 1807 7810",
        "score 12 21 --json",
        "solve 0123=1A1B --json",
        "selfplay --length 3 --json",
        "puzzle --seed 1 --json",
        "stats --json",
    ];
    for command in commands {
        assert_eq!(run(&format!("{command} --lang zh"), ""), run(command, ""));
    }
    let played = run("play --seed 7 --lang zh", "0123\n放弃\n").out;
    assert!(
        played.starts_with("0123 1A0B\n")
            && played.ends_with(" 4528\nChallenge code: PZGN-2RMA-XMN6-R8JF\n")
    );
    assert!(run("reverse --lang zh", "").out.ends_with(" 0123\n"));
}

#[test]
fn ascii_holds_on_lines_too() {
    for (command, input) in
        [("score 1123 9111 --explain", ""), ("score 猜 1", ""), ("play", "猜"), ("--猜", "")]
    {
        let output = run(&format!("{command} --ascii"), input);
        let text = output.out + &output.err;
        assert!(!text.is_empty() && text.is_ascii(), "{text}");
    }
}
