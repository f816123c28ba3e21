//! Duels in the saved file: two windows on one, the list of past games, and the review.

use serde_json::json;

use crate::home::{Home, Window};
use crate::migration::with_format_2;

#[test]
fn a_move_that_another_window_has_overtaken_is_not_dropped_in_silence() {
    for late_move in ["2468", "give up"] {
        let home = Home::new();
        home.run("duel --computer easy --seed 7 --secret 9876", "0123");
        let mut late = Window::open(&home, "resume");
        late.skip_to("> ");
        assert_eq!(home.run("resume", "1357").err, "");
        late.send(late_move).skip_to("1357 ");
        late.send("4528").skip_to("Result: won");
        assert_eq!(late.close().err.matches("another window").count(), 1);
    }
}

#[test]
fn duels_stand_among_the_rounds_which_keep_their_numbers() {
    let mut home = with_format_2();
    // The file's duels have no offset of their own, and a new one keeps the zone that it was in.
    home.set("TZ", "XXX+5").run("duel --friend", "1234\n5678\n0123\n1234");
    home.set("TZ", "XXX-8");
    let expected = [
        "   1  2026-02-01 09:00  won in 3    4 digits, 0-9, no repeats  Grade 92",
        "  d1  2026-02-02 09:00  won         duel, Computer: Perfect, 4 digits, 0-9, no repeats",
        "   2  2026-02-03 09:00  gave up     daily",
        "   3  2026-02-04 09:00  won in 2    set secret, 4 digits, 0-9, no repeats  Grade 100",
        "  p1  2026-02-04 10:00  solved      puzzle, Your own clues, 3 digits, 0-9, no repeats",
        "  p2  2026-02-04 11:00  unfinished  puzzle, Any level, 4 digits, 0-9, no repeats",
        "  d2  2026-02-05 09:00  draw        duel, A friend here, 4 digits, 0-9, no repeats",
        "  d3  2026-02-06 09:00  lost        duel, Over the network, 4 digits, 0-9, no repeats",
        "   4  2026-02-07 09:00  unfinished  assisted, 5 digits, 0-9, no repeats",
        "  d4  2026-02-08 09:00  unfinished  duel, Computer: Easy, 4 digits, 0-9, no repeats",
        "  d5  2026-02-10 07:00  P2 won      duel, A friend here, 4 digits, 0-9, no repeats",
        "To go on with an unfinished game: bulls resume d4",
    ];
    assert_eq!(Vec::from_iter(home.run("review", "").out.lines()), expected);
    assert!(home.run("review 3", "").out.contains("Guess 2: 4528 4A0B"));
    assert_eq!(home.run("review Ｄ３", ""), home.run("review d3", ""));
    home.run("review d4", "").is_refusal(1, "d4 is not over");
    home.run("review d6", "").is_refusal(1, "no duel d6");
    home.run("review d", "").is_refusal(2, "such as d3");
}

#[test]
fn a_past_duel_has_the_review_that_it_had_as_it_ended() {
    let home = Home::new();
    let played = home.run("duel --friend", "1234\n5678\n0123\n4567\n5678\n1243\nreview").out;
    let review = home.run("review d1", "").out;
    assert_eq!(played.split_once("Result: won\n").unwrap().1, review);
    let (first, second) = review.split_once("Player 2's board").unwrap();
    assert!(first.contains("Guess 2: 5678 4A0B"), "{review}");
    assert!(second.contains("Guess 2: 1243 2A2B"), "{review}");
}

#[test]
fn a_board_whose_secret_is_unseen_or_false_is_listed_but_not_judged() {
    for (secret, cause) in [("NULL", "never shown"), ("'9012'", "doesn't give its scores")] {
        let home = with_format_2();
        home.sql(&format!("UPDATE duels SET rival_secret = {secret} WHERE number = 3"));
        let review = home.run("review d3", "").out;
        let (own, rival) = review.split_once("Opponent's board").unwrap();
        assert!(own.contains("0123 1A0B\n4567 2A0B\n") && own.contains(cause), "{review}");
        assert!(!own.contains("Guess 1") && rival.contains("Guess 2: 4567 0A2B"), "{review}");
    }
}

#[test]
fn an_unfinished_duel_is_counted_apart_and_gives_its_reason() {
    let home = with_format_2();
    home.run("play --seed 7", "4528");
    home.sql(
        "UPDATE duels SET result = 'unfinished', unfinished = 'link-lost', own_forfeit = NULL,
            rival_secret = NULL, touched = 99 WHERE number = 3",
    );
    let network = json!({ "won": 0, "drawn": 0, "lost": 0, "unfinished": 1 });
    assert_eq!(home.stats()["duels"]["network"], network);
    assert!(home.run("stats", "").out.contains("Unfinished, over the network: 1"));
    assert!(home.run("review", "").out.contains("unfinished  duel, Over the network, link lost"));
    assert!(home.run("review d3", "").out.starts_with("Unfinished. "));
    assert!(home.run("resume", "").out.contains("> 8471"));

    home.sql("UPDATE duels SET unfinished = 'weather' WHERE number = 3");
    let list = home.run("review", "");
    assert!(!list.out.contains("d3") && list.err.contains("duel 3"), "{list:?}");
}
