//! Challenge codes.

use crate::home::run;

/// Worked out from docs/stored-data.md by a separate program. These may never change.
const PINNED: [(&str, &str, &str); 4] = [
    ("--seed 7", "PZGN-2RMA-XMN6-R8JF", "4528"),
    (
        "--seed 18446744073709551615 --length 10 --no-leading-zero",
        "90FA-X7BN-2BAS-96R4",
        "1874653290",
    ),
    ("--seed 1 --range 1-6 --repeats --tries 12 --hard", "PZGN-2RMA-XMN6-M9B0-00SF", "4334"),
    ("--seed 0 --length 3 --tries none", "PZGN-2RMA-XMN6-P1Z0-ZZY8", "768"),
];

#[test]
fn codes_are_pinned_and_play_the_same_round() {
    for (flags, code, secret) in PINNED {
        let original = run(&format!("play {flags}"), "give up\n");
        assert!(
            original.out.ends_with(&format!("was {secret}\nChallenge code: {code}\n")),
            "{original:?}"
        );
        let sloppy = code.to_lowercase().replace('-', " ");
        assert_eq!(run(&format!("play --code {sloppy}"), "give up\n"), original);
    }
}

#[test]
fn bad_codes_name_the_cause() {
    let code = PINNED[0].1;
    run(&format!("play --code Z{}", &code[1..]), "").is_refusal(2, "mistyped");
    run(&format!("play --code {}", &code[1..]), "").is_refusal(2, "has 15");
    run("play --code U", "").is_refusal(2, "never has 'u'");
    run(&format!("play --code {code} --length 5"), "").is_refusal(2, "cannot be used with");
}

#[cfg(unix)]
#[test]
fn the_result_screen_copies_with_osc_52() {
    let home = crate::home::Home::new();
    let mut game = crate::pty::Pty::bulls(&home, "");
    game.sees("How many").send(&format!("\x1b[200~{}\x1b[201~", PINNED[0].1)).sees("Guess 1 of");
    game.send("4528\rs").sees("bulls play --code");
    // "Bulls & Cows" in base 64.
    assert!(game.raw().contains("\x1b]52;c;QnVsbHMgJiBDb3dz"));
}
