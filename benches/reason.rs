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
    let (cancel, mut number) = (Cancel::default(), 0);
    let (mut clues, mut known) = (Vec::new(), None);
    bencher.bench_local(|| {
        let start = known.unwrap_or_else(|| {
            number += 1;
            let code = |index| Seed::new(100 * number + index).secret(rules);
            let guesses = (1..=2 + number % (length as u64 + 2)).map(code);
            clues = guesses.map(|guess| Clue::new(guess, code(0).score(&guess))).collect();
            Knowledge::of_rules(rules)
        });
        let next =
            Reasoner::new(rules, &clues, &cancel).and_then(|it| it.explain(start, Goal::NextStep));
        known = next
            .ok()
            .filter(|next| !next.steps.is_empty())
            .and_then(|next| start.with(next.facts()));
    });
}
