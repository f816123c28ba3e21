//! A game counts unless another game showed its secret before it ended.

use std::collections::BTreeMap;

use bulls_and_cows::{Rules, Seed};
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::home::{Home, Window};

const DAILY_SEED: u64 = (0xda11 << 48) + 20_250_115;
const LOCK: &str = "682=1A0B 614=0A1B 206=0A2B 738=0A0B 780=0A1B";
const REORDERED_LOCK: &str = "780=0A1B 682=1A0B 738=0A0B 206=0A2B 614=0A1B";
const RECORDS: [&str; 4] = ["rounds", "chosen", "duels", "puzzles"];

/// A command that opens a game. No two secrets here have the same answer.
struct Entry {
    command: String,
    answer: String,
    record: &'static str,
}

fn entries() -> Vec<Entry> {
    let mut entries = Vec::new();
    let mut add = |command: String, answer: &str, record| {
        entries.push(Entry { command, answer: answer.into(), record });
    };
    let answer_of = |seed| Seed::new(seed).secret(Rules::CLASSIC).to_string();
    for seed in [7, DAILY_SEED] {
        let answer = answer_of(seed);
        add(format!("play --seed {seed}"), &answer, "rounds");
        add(format!("play --seed {seed} --tries 20"), &answer, "rounds");
        add(format!("duel --computer easy --seed {seed} --secret 9876"), &answer, "duels");
    }
    add("daily --date 2025-01-15".into(), &answer_of(DAILY_SEED), "rounds");
    let challenge = Home::new().run("challenge 1357", "").out;
    let code = challenge.split_whitespace().last().unwrap();
    add(format!("play --code {code}"), "1357", "chosen");
    add(format!("puzzle {LOCK}"), "042", "puzzles");
    add(format!("puzzle {REORDERED_LOCK}"), "042", "puzzles");
    entries
}

/// How many finished games each of [`RECORDS`] has.
fn counted(home: &Home) -> [u64; 4] {
    let stats = home.stats();
    let number = |path| stats.pointer(path).unwrap().as_u64().unwrap();
    let duels = ["/duels/easy/won", "/duels/easy/drawn", "/duels/easy/lost"].map(number);
    let puzzles = number("/puzzles/own/played");
    [number("/played"), number("/chosen/played"), duels.iter().sum(), puzzles]
}

/// In the model, each secret counts in the game that ends with it first.
#[test]
fn in_two_windows_each_game_counts_as_a_plain_model_says() {
    let entries = entries();
    for seed in 0..12 {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let home = Home::new();
        let mut windows: [Option<(Window, &Entry)>; 2] = [None, None];
        let mut model = BTreeMap::new();
        for _ in 0..24 {
            let slot = &mut windows[random.random_range(0..2)];
            let Some((mut window, entry)) = slot.take() else {
                let entry = entries.choose(&mut random).unwrap();
                println!("{seed}: {}", entry.command);
                let mut window = Window::open(&home, &entry.command);
                // A note has the game saved, and a look at the notes does not.
                window.send(["note 1 out", "notes"].choose(&mut random).unwrap());
                window.line();
                *slot = Some((window, entry));
                continue;
            };
            let retried = format!("{}\nretry 1\n{0}", entry.answer);
            let last_lines = ["", "give up", &entry.answer, &retried];
            let last = *last_lines.choose(&mut random).unwrap();
            println!("{seed}: {} ends with {last:?}", entry.command);
            window.send(last);
            window.close();
            if !last.is_empty() {
                model.entry(&entry.answer).or_insert(entry.record);
            }
            let expected =
                RECORDS.map(|record| model.values().filter(|one| **one == record).count() as u64);
            assert_eq!(counted(&home), expected);
        }
    }
}

#[test]
fn a_round_that_was_left_sets_no_record_once_a_duel_has_shown_its_secret() {
    let home = Home::new();
    home.run("play --seed 7", "0123\n0124\n0125");
    assert_eq!(home.run("duel --computer easy --seed 7 --secret 9876", "give up").err, "");
    home.run("play --seed 8", "give up");
    let before = home.stats()["rule_sets"].clone();
    assert_eq!(before[0]["unassisted"]["abandoned"], 0);
    let resumed = home.run("resume 1", "4528");
    assert!(resumed.err.contains("practice") && resumed.out.contains("won in 4"), "{resumed:?}");
    assert_eq!(home.stats()["rule_sets"], before);
}

#[test]
fn a_rematch_counts_or_not_by_its_own_secret() {
    let home = Home::new();
    let duel = "duel --computer easy --seed 7 --secret 9876";
    home.run(duel, "give up");
    let twice = "give up\nrematch\n9876\ngive up";
    assert_eq!(home.run(duel, twice).err.matches("practice").count(), 1);
    assert_eq!(home.stats()["duels"]["easy"]["lost"], 2);
    assert_eq!(home.run(duel, "give up\nrematch").err.matches("practice").count(), 2);
    home.run(duel, twice);
    assert_eq!(home.stats()["duels"]["easy"]["lost"], 2);
}

#[test]
fn the_drawn_secrets_of_a_duel_between_friends_are_seen_at_its_end() {
    let home = Home::new();
    let is_practice =
        |seed: u64| home.run(&format!("play --seed {seed}"), "").err.contains("practice");
    home.run("duel --friend --seed 7", "random\nrandom\n0123");
    assert_eq!([7, !7].map(is_practice), [false, false]);
    home.run("resume d1", "give up");
    assert_eq!([7, !7].map(is_practice), [true, true]);
    home.run("duel --friend --seed 8", "1234\n5678\ngive up");
    assert_eq!(home.run("play --seed 8", "").err, "");
}

#[test]
fn clues_that_were_given_up_have_one_second_try_which_goes_on() {
    let home = Home::new();
    home.run(&format!("puzzle {LOCK}"), "give up");
    for again in [LOCK, REORDERED_LOCK, "--retry p1"] {
        assert!(home.run(&format!("puzzle {again}"), "note 1 out").err.contains("second try"));
    }
    assert_eq!(home.number("SELECT count(*) FROM puzzles"), 2);
}
