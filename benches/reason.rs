//! `cargo bench --bench reason`: how long a hint waits for the reasoner.

// The reasoner is no part of the library's API, so it is compiled in here once more.
#[allow(dead_code)]
#[path = "../src/codes.rs"]
mod codes;
#[allow(dead_code)]
#[path = "../src/named.rs"]
mod named;
#[allow(dead_code, unused_imports)]
#[path = "../src/reason/mod.rs"]
mod reason;

use bulls_and_cows::{Cancel, Clue, Rules, Seed};
use divan::Bencher;

use self::reason::{Goal, Knowledge, Reasoner};

fn main() {
    divan::main();
}

/// Each sample is another step, as when `h` is pressed until a position has nothing left to give.
#[divan::bench(args = [(4, false), (4, true), (7, false), (10, false), (10, true)], sample_count = 1000, sample_size = 1)]
fn next_step(bencher: Bencher, (length, repeats): (usize, bool)) {
    let rules = Rules::new(length, 0..=9, repeats).expect("ten digits fill any length");
    let cancel = Cancel::default();
    let mut number = 0;
    let mut clues = Vec::new();
    // This is `None` once a position has nothing left to give.
    let mut known = None;
    bencher.bench_local(|| {
        if known.is_none() {
            number += 1;
            clues = position(rules, number);
        }
        let start = known.unwrap_or_else(|| Knowledge::of_rules(rules));
        let reasoner = Reasoner::new(rules, &clues, &cancel).expect("nothing cancels it");
        let next = reasoner.explain(start, Goal::NextStep).expect("nothing cancels it");
        known = if next.steps.is_empty() { None } else { start.with(next.facts()) };
    });
}

/// Random guesses at a random secret, from two up to a few more than the code has digits.
fn position(rules: Rules, number: u64) -> Vec<Clue> {
    let code = |index| Seed::new(100 * number + index).secret(rules);
    let secret = code(0);
    let rows = 2 + number % (rules.length() as u64 + 2);
    (1..=rows).map(code).map(|guess| Clue::new(guess, secret.score(&guess))).collect()
}
