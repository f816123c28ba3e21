//! The coach builds a guess that fits.

use crate::home::run;

/// The score of a guess without repeats, worked out apart from the game.
fn score(secret: &str, guess: &str) -> String {
    let exact = secret.chars().zip(guess.chars()).filter(|(one, other)| one == other).count();
    let right = guess.chars().filter(|digit| secret.contains(*digit)).count();
    format!("{exact}A{}B", right - exact)
}

fn last_word(text: &str) -> &str {
    text.split_whitespace().next_back().unwrap()
}

#[test]
fn playing_only_what_fit_gives_wins_and_every_guess_fits() {
    for language in ["en", "zh", "zh-Hant"] {
        let arguments = format!("play --seed 7 --lang {language}");
        let mut played: Vec<String> = Vec::new();
        while played.last().is_none_or(|guess| guess != "4528") {
            assert!(played.len() < 8, "{played:?}");
            let output = run(&arguments, format!("{}\nfit\n", played.join("\n")));
            let code = last_word(&output.out);
            for guess in &played {
                assert_eq!(score(code, guess), score("4528", guess), "{output:?}");
            }
            played.push(code.to_string());
        }
    }
}

#[test]
fn a_hint_keeps_the_win_where_fit_still_fits() {
    let said = |ask: &str| {
        run("play --seed 29 --length 3 --repeats", format!("012\n154\n428\n580\n640\n881\n{ask}\n"))
            .out
    };
    assert!(["381", "781", "981"].contains(&last_word(&said("fit"))));
    let hint = said("hint");
    assert!(hint.contains("2 chances in 3") && hint.contains("makes the win sure"), "{hint}");
    // Exactly one of the three candidates is first, and another is elsewhere in it.
    let probe = last_word(&hint);
    assert!(probe.starts_with(['3', '7', '9']) && probe[1..].contains(['3', '7', '9']), "{hint}");
}

#[test]
fn b_is_short_for_best() {
    let short = run("play --seed 7", "0123\n4567\nb\n").out;
    assert!(short.contains("Best guess: "), "{short}");
    assert_eq!(short, run("play --seed 7", "0123\n4567\nbest\n").out);
}

#[test]
fn an_explanation_that_leaves_several_codes_builds_one() {
    let words = run("solve 2835=0A0B 6074=1A2B 9704=1A2B --explain", "").out;
    let build = words.split("\n\n").find(|part| part.starts_with("12 codes fit")).unwrap();
    let code = last_word(build);
    let scores = ["2835", "6074", "9704"].map(|guess| score(code, guess));
    assert_eq!(scores, ["0A0B", "1A2B", "1A2B"], "{build}");
}
