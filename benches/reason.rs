//! `cargo bench --bench reason`: how long a hint and a whole explanation wait for the reasoner.

// The reasoner is no part of the library's API, so it is compiled in here once more.
#[allow(dead_code, unused_imports)]
#[path = "../src/reason/mod.rs"]
mod reason;
#[allow(dead_code)]
#[path = "../src/setup"]
mod setup {
    pub mod codes;
    pub mod named;
}

use bulls_and_cows::{Cancel, Clue, Rules, Seed};
use divan::Bencher;

use self::reason::{Goal, Knowledge, Reasoner};

/// Lengths of code, and whether digits may repeat.
const SHAPES: [(usize, bool); 8] =
    [(4, false), (4, true), (6, false), (6, true), (8, false), (8, true), (10, false), (10, true)];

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

/// Each sample is all of `--explain` for another position. The slowest must stay within a second.
#[divan::bench(args = SHAPES, sample_count = 60, sample_size = 1)]
fn everything(bencher: Bencher, shape: (usize, bool)) {
    explain_positions(bencher, shape, Goal::Everything);
}

fn explain_positions(bencher: Bencher, (length, repeats): (usize, bool), goal: Goal) {
    let rules = Rules::new(length, 0..=9, repeats).expect("ten digits fill any length");
    let cancel = Cancel::default();
    let mut number = 0;
    bencher.bench_local(|| {
        number += 1;
        let clues = position(rules, number);
        let reasoner = Reasoner::new(rules, &clues, &cancel).expect("nothing cancels it");
        reasoner.explain(Knowledge::of_rules(rules), goal).expect("nothing cancels it")
    });
}

/// Random guesses at a random secret, from two up to a few more than the code has digits.
fn position(rules: Rules, number: u64) -> Vec<Clue> {
    let code = |index| Seed::new(100 * number + index).secret(rules);
    let secret = code(0);
    let rows = 2 + number % (rules.length() as u64 + 2);
    (1..=rows).map(code).map(|guess| Clue::new(guess, secret.score(&guess))).collect()
}
