//! The chart of progress, its lesson, and judging older rounds in the background.

use super::Player;

/// Two rounds that use digits which a 0A0B ruled out, then three without a fault.
pub const FIVE_ROUNDS: &str = "Enter 0139 Enter 1093 Enter 4528 Enter \
    n 0139 Enter 1093 Enter 4528 Enter n 4528 Enter n 4528 Enter n 4528 Enter Esc";

fn file(player: &Player) -> rusqlite::Connection {
    rusqlite::Connection::open(player.home.path().join("bulls.db")).unwrap()
}

#[test]
fn a_few_rounds_promise_the_chart() {
    Player::new().press("Enter 4528 Enter Esc s").sees("(1/5)").sees_no("Tab").sees("Best times");
}

#[test]
fn the_usual_mistake_has_its_lesson_one_key_away() {
    let mut player = Player::new();
    player.press(FIVE_ROUNDS).press("s").sees("Steady: 0.0").sees("perfect play");
    player.sees("using a digit that was ruled out (2 of 5 rounds)");
    player.press("Tab").sees("Win rate").press("l").sees("Win rate");
    player.press("Tab l").sees_no("perfect play").sees("Lesson 2");
    player.press("Esc").sees("perfect play");
}

#[test]
fn older_rounds_are_judged_and_saved_and_continue_stays() {
    let mut player = Player::new();
    player.press(FIVE_ROUNDS).press("Enter 0123 Enter Esc");
    let file = file(&player);
    file.execute_batch(
        "WITH RECURSIVE copies(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < 7)
         INSERT INTO rounds SELECT 6 + n, n, daily, on_the_day, rules, status, guess_count, assisted,
            started, utc_offset, guess_limit, hard, seed, guesses, notes, elapsed_ms, touched,
            grade, secret, lost, estimated, mistake, mistakes, secret_seen
            FROM rounds, copies WHERE number = 5",
    )
    .unwrap();
    let everything = || {
        let query = "SELECT group_concat(concat_ws('|', grade, lost, estimated, mistake, touched))
            FROM rounds";
        file.query_row(query, [], |row| row.get::<_, String>(0)).unwrap()
    };
    let before = everything();
    file.execute_batch("UPDATE rounds SET grade = NULL, lost = NULL, mistake = NULL").unwrap();
    player.press("s").sees("12 rounds").sees_no("to judge");
    assert_eq!(everything(), before);
    player.press("Esc c").sees("Guess 2 of");
}

#[test]
fn mistakes_are_practised_from_statistics_and_nothing_is_stored() {
    Player::new().press("s p").sees("no mistake to practise").press("Esc").sees("No finished");
    let mut player = Player::new();
    player.press(FIVE_ROUNDS).press("s").sees("p practise");
    let path = player.home.path().join("bulls.db");
    let stored = std::fs::read(&path).unwrap();
    player.press("p").sees("Mistake 1 of 2").press("Tab x Tab 0123 Enter").sees("Played: 0123");
    player.press("r").sees("What would").press("4567 Enter Enter").sees("Mistake 2 of 2");
    player.press("0123 Enter Enter").sees("the last one").press("Esc").sees("perfect play");
    assert!(std::fs::read(&path).unwrap() == stored);
}

#[test]
fn one_bad_round_does_not_flatten_the_chart() {
    let mut player = Player::new();
    player.press(FIVE_ROUNDS);
    file(&player).execute_batch("UPDATE rounds SET lost = 9000 WHERE number = 1").unwrap();
    player.press("s").sees("↑ more").sees("2.0│");
}
