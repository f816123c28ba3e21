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
