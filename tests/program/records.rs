//! Every game is on the record, and only once.

use crate::home::Home;

#[test]
fn duels_and_puzzles_that_were_left_are_listed_counted_and_resumed() {
    let home = Home::new();
    for seed in [7, 8, 9] {
        home.run(&format!("duel --computer easy --seed {seed} --secret 9876"), "0123");
        home.run(&format!("puzzle --seed {seed}"), "note 1 out");
    }
    let list = home.run("review", "").out;
    assert_eq!(list.matches("  unfinished  ").count(), 6, "{list}");
    let stats = home.stats();
    assert_eq!(stats["duels"]["easy"]["abandoned"], 2);
    assert_eq!(stats["puzzles"]["random"]["abandoned"], 2);
    assert!(home.run("stats", "").out.contains("6 can be resumed"));

    assert!(home.run("resume d1", "4528").out.contains("Result: won"));
    assert!(home.run("resume p2", "give up").out.contains("You gave up"));
    home.run("resume d1", "").is_refusal(1, "no unfinished game d1");
    let stats = home.stats();
    assert_eq!([&stats["duels"]["easy"]["abandoned"], &stats["duels"]["easy"]["won"]], [1, 1]);
    assert_eq!(stats["puzzles"]["random"]["abandoned"], 1);
}

#[test]
fn the_list_shows_the_terms_of_a_round() {
    let home = Home::new();
    home.run("play --hard --tries 5", "give up");
    assert!(home.run("review", "").out.contains("hard, limit 5, 4 digits"));
}

#[test]
fn a_secret_that_was_seen_is_practice_however_it_is_named() {
    let home = Home::new();
    let first = home.run("play --seed 7", "give up").out;
    let code = first.trim_end().rsplit(' ').next().unwrap();
    let before = home.stats();
    let duel = "duel --computer easy --seed 7 --secret 9876";
    for again in ["play --seed 7", "play --seed 7 --hard", &format!("play --code {code}"), duel] {
        let output = home.run(again, "4528");
        assert!(output.err.contains("practice") && output.out.contains("4528 4A0B"), "{output:?}");
        assert_eq!(home.stats(), before, "{again}");
    }
    assert_eq!(home.run("play --seed 7 --length 3", "give up").err, "");
}

#[test]
fn a_chosen_secret_counts_once() {
    let home = Home::new();
    let challenge = home.run("challenge 9876", "").out;
    let play = format!("play --code {}", challenge.trim_end().rsplit(' ').next().unwrap());
    assert_eq!(home.run(&play, "give up").err, "");
    assert!(home.run(&play, "9876").err.contains("practice"));
}

#[test]
fn a_game_that_was_left_goes_on_when_it_is_named_again() {
    let home = Home::new();
    home.run("play --seed 7", "0123");
    let again = home.run("play --seed 7", "4528");
    assert!(again.err.contains("goes on") && again.out.contains("won in 2"), "{again:?}");
    assert_eq!(home.number("SELECT count(*) FROM rounds"), 1);
}

#[test]
fn a_seeded_puzzle_that_was_given_up_is_a_second_try() {
    let home = Home::new();
    let first = home.run("puzzle --level easy --seed 5", "give up").out;
    let before = home.stats();
    let answer = first.trim_end().rsplit(' ').next().unwrap();
    let again = home.run("puzzle --level easy --seed 5", answer);
    assert!(again.err.contains("second try") && again.out.contains("cracked"), "{again:?}");
    assert_eq!(home.stats(), before);
}

#[test]
fn a_round_is_abandoned_only_from_its_third_guess() {
    for (guesses, abandoned, win_rate) in [("0123\n0124", 0, 100), ("0123\n0124\n0125", 1, 50)] {
        let home = Home::new();
        home.run("play --seed 8", guesses);
        home.run("play --seed 7", "4528");
        let stats = home.stats();
        let record = &stats["rule_sets"][0]["unassisted"];
        assert_eq!([&record["abandoned"], &record["win_rate"]], [abandoned, win_rate]);
        assert_eq!(stats["unfinished"], 1);
    }
}

#[test]
fn a_second_try_abandons_no_puzzle() {
    let home = Home::new();
    home.run("puzzle --seed 7", "give up");
    home.run("puzzle --seed 8", "note 1 out");
    home.run("puzzle --retry p1", "give up");
    assert_eq!(home.number("SELECT count(*) FROM puzzles"), 3);
    assert_eq!(home.stats()["puzzles"]["random"]["abandoned"], 0);
}

#[test]
fn a_value_that_no_game_could_have_written_is_named() {
    for (change, name) in [
        ("rounds SET assisted = 2", "round 1"),
        ("rounds SET hard = -1", "round 1"),
        ("rounds SET on_the_day = 7", "round 1"),
        ("rounds SET daily = '9999-12-31'", "round 1"),
        ("puzzles SET solved = 1", "puzzle 1"),
        ("puzzles SET second_try = 2", "puzzle 1"),
        ("duels SET own_forfeit = 2", "duel 1"),
        ("duels SET unfinished = 'no-score', result = 'unfinished'", "duel 1"),
    ] {
        let home = Home::new();
        home.run("daily", "give up");
        home.run("puzzle --seed 7", "note 1 out");
        home.run("duel --computer easy --secret 9876", "give up");
        home.number(&format!("UPDATE {change} RETURNING number"));
        let told = home.run("stats", "").err;
        assert!(told.contains(&format!("Saved {name} can't be read")), "{change}: {told}");
    }
}

#[test]
fn a_figure_that_no_round_could_have_is_worked_out_again() {
    let home = Home::new();
    home.run("play --seed 7", "0123\n0124\n4528");
    let before = home.stats();
    for change in ["lost = 99999999", "estimated = 2", "grade = 101", "guess_count = 77"] {
        home.number(&format!("UPDATE rounds SET {change} RETURNING number"));
        assert_eq!(home.stats(), before, "{change}");
    }
    assert!(home.number("SELECT lost + estimated FROM rounds") < 3000);
}
