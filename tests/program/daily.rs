//! The daily, on an injected clock.

use crate::home::{Home, run};

/// Worked out from docs/stored-data.md by a separate program. These may never change.
const PINNED: [(&str, &str); 5] = [
    ("2000-02-29", "7031"),
    ("2026-01-30", "2316"),
    ("2026-01-31", "1327"),
    ("2026-02-01", "1247"),
    ("2026-02-02", "6981"),
];

fn secret(date: &str) -> &'static str {
    PINNED.iter().find(|(known, _)| *known == date).unwrap().1
}

fn win(home: &mut Home, date: &str) {
    home.set("BULLS_NOW", format!("{date}T08:00Z"));
    let output = home.run("daily", secret(date));
    assert!(output.out.contains("You won"), "{output:?}");
}

fn streak(home: &Home) -> [u64; 2] {
    ["streak", "best_streak"].map(|key| home.stats()["daily"][key].as_u64().unwrap())
}

#[test]
fn dailies_are_pinned() {
    for (date, secret) in PINNED {
        let output = run(&format!("daily --date {date}"), "give up");
        assert!(output.out.contains(&format!("was {secret}")), "{output:?}");
    }
}

#[test]
fn today_is_the_local_date() {
    for (zone, date) in
        [("UTC0", "2026-01-31"), ("<+14>-14", "2026-02-01"), ("<-11>11", "2026-01-30")]
    {
        let output = Home::new()
            .set("BULLS_NOW", "2026-01-31T10:30Z")
            .set("TZ", zone)
            .run("daily", secret(date));
        assert!(output.out.contains("You won"), "{zone}");
    }
}

#[test]
fn a_daily_won_after_midnight_counts_for_the_day_it_began() {
    let home = &mut Home::new();
    win(home, "2026-01-30");
    home.set("BULLS_NOW", "2026-01-31T23:59Z").run("daily", "0123");
    let finished = home.set("BULLS_NOW", "2026-02-01T00:01Z").run("resume", secret("2026-01-31"));
    assert!(finished.out.contains("You won in 2") && finished.out.contains("Daily streak: 2"));
    win(home, "2026-02-01");
    assert_eq!(streak(home), [3, 3]);
    assert_eq!(streak(home.set("BULLS_NOW", "2026-02-02T23:59Z")), [3, 3]);
    assert_eq!(streak(home.set("BULLS_NOW", "2026-02-03T00:00Z")), [0, 3]);
}

#[test]
fn one_attempt_counts_wherever_the_player_travels() {
    let home = &mut Home::new();
    win(home, "2026-01-30");
    home.set("BULLS_NOW", "2026-01-31T01:00Z").run("daily", "0123");
    assert!(home.run("daily", "give up").out.contains("after 1 guess"));
    for (zone, date) in [("UTC0", "2026-01-31"), ("<-11>11", "2026-01-30")] {
        let again = home.set("TZ", zone).run("daily", secret(date));
        assert!(again.err.contains("practice") && again.out.contains("You won"));
    }
    assert_eq!(streak(home), [0, 1]);
    assert_eq!(home.stats()["played"], 2);
}

#[test]
fn an_earlier_date_is_outside_the_streak_and_a_later_one_is_refused() {
    let home = &mut Home::new();
    win(home, "2026-02-01");
    home.run("daily --date 2026-01-31", secret("2026-01-31"));
    assert_eq!(streak(home), [1, 1]);
    assert_eq!(home.stats()["won"], 2);
    home.run("daily --date 2026-02-02", "").is_refusal(2, "not out yet");
    home.run("daily --date 2025-02-29", "").is_refusal(2, "YYYY-MM-DD");
}

#[test]
fn a_daily_from_a_wrong_clock_breaks_no_streak() {
    let home = &mut Home::new();
    home.set("BULLS_NOW", "2027-03-01T08:00Z").run("daily", "give up");
    for date in ["2026-01-30", "2026-01-31", "2026-02-01"] {
        win(home, date);
    }
    assert_eq!(streak(home), [3, 3]);
}

#[test]
fn a_zone_that_cannot_be_read_is_told_once_and_only_for_a_daily() {
    let home = &mut Home::new();
    home.set("TZ", "Nowhere/Land");
    assert_eq!(home.run("daily", "0123\n4567\n").err.matches("TZ").count(), 1);
    assert_eq!(home.run("play", "0123\n").err, "");
}

/// The code that a player is given at the end of a date's daily.
fn code(date: &str) -> String {
    let output = run(&format!("daily --date {date}"), "give up");
    output.out.rsplit_once("Challenge code: ").unwrap().1.trim().to_owned()
}

#[test]
fn a_dailys_code_is_its_one_attempt_and_then_practice() {
    let home = &mut Home::new();
    let by_code = format!("play --code {}", code("2026-01-31"));
    home.set("BULLS_NOW", "2026-01-31T08:00Z").run(&by_code, "0123");
    home.run("daily", "4567");
    let won = home.run(&by_code, secret("2026-01-31"));
    assert!(won.out.contains("You won in 3") && won.out.contains("Daily streak: 1"), "{won:?}");

    let before = home.stats();
    let again = home.run(&by_code, secret("2026-01-31"));
    assert!(again.err.contains("practice") && again.out.contains("first guess"), "{again:?}");
    assert_eq!(home.stats(), before);
}

#[test]
fn an_earlier_dailys_code_is_played_late_and_a_later_ones_is_a_challenge() {
    let home = &mut Home::new();
    home.set("BULLS_NOW", "2026-01-31T08:00Z");
    for date in ["2026-01-30", "2026-02-01"] {
        let output = home.run(&format!("play --code {}", code(date)), secret(date));
        assert!(output.out.contains("You won") && output.err.is_empty(), "{output:?}");
    }
    assert_eq!(streak(home), [0, 0]);
    assert!(home.run("daily --date 2026-01-30", "").err.contains("practice"));
    assert!(home.set("BULLS_NOW", "2026-02-01T08:00Z").run("daily", "").err.contains("practice"));
}

#[test]
fn a_dailys_seed_is_that_daily_only_under_its_rules_and_limit() {
    let seed = 0xda11_0000_0000_0000_u64 + 20_260_131;
    for (flags, days) in [("", 1), ("--tries 10", 1), ("--tries 11", 0), ("--hard", 0)] {
        let home = &mut Home::new();
        home.set("BULLS_NOW", "2026-01-31T08:00Z");
        let output = home.run(format!("play --seed {seed} {flags}").trim(), secret("2026-01-31"));
        assert!(output.out.contains("You won"), "{output:?}");
        assert_eq!(streak(home), [days, days], "{flags}");
    }
}

#[test]
fn the_calendar_tells_each_day_of_a_month_up_to_today() {
    let home = &mut Home::new();
    win(home, "2026-01-30");
    win(home, "2026-02-01");
    home.set("BULLS_NOW", "2026-02-05T08:00Z").run("daily", "0123");
    home.run("daily --date 2026-01-31", secret("2026-01-31"));
    home.run("daily --date 2026-02-03", "give up");
    let february = "February 2026
2026-02-01, Sunday: won in 1
2026-02-02, Monday: unplayed
2026-02-03, Tuesday: lost, played late
2026-02-04, Wednesday: unplayed
2026-02-05, today: begun
Daily streak: 0, best 1.
";
    assert_eq!(home.run("daily --calendar", "").out, february);
    assert_eq!(home.run("daily --calendar --date 2026-02-28", "").out, february);

    let january = home.run("daily --calendar --date 2026-01-05", "").out;
    assert_eq!(january.lines().count(), 33);
    assert!(january.contains("Friday: won in 1\n2026-01-31, Saturday: won in 1, played late\n"));
    assert!(home.run("daily --calendar --lang zh", "").out.starts_with("2026 年 2 月\n"));
    home.run("daily --calendar --date 2026-03-01", "").is_refusal(2, "not out yet");
}
