//! `cargo bench`: the kernel beside its scalar baseline, then counts and best guesses.

// The kernel is no part of the library's API, so it is compiled in here once more.
#[allow(dead_code)]
#[path = "../src/solver/kernel/mod.rs"]
mod kernel;
#[path = "../src/solver/scalar.rs"]
mod scalar;

use std::fmt;

use bulls_and_cows::{Clue, Code, Rules, Seed, Solver};
use divan::Bencher;
use divan::counter::ItemsCount;

use self::kernel::{Measure, PackedCodes, Prices, Secrets};

fn main() {
    divan::main();
}

#[derive(Clone, Copy)]
struct Game {
    length: usize,
    repeats: bool,
}

impl Game {
    fn rules(self) -> Rules {
        Rules::new(self.length, 0..=9, self.repeats).expect("ten digits fill any length")
    }

    fn codes(self, seeds: std::ops::Range<u64>) -> Vec<Code> {
        seeds.map(|seed| Seed::new(seed).secret(self.rules())).collect()
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} digits{}", self.length, if self.repeats { ", repeats" } else { "" })
    }
}

fn games(lengths: &[usize]) -> Vec<Game> {
    lengths
        .iter()
        .flat_map(|&length| [false, true].map(|repeats| Game { length, repeats }))
        .collect()
}

/// An item is one scoring. Both sides find the entropy of 2,048 guesses over 2,048 secrets.
#[divan::bench_group(sample_count = 20)]
mod partition {
    use super::*;

    const SIDE: u64 = 2048;

    fn entropy() -> Prices {
        Prices::new(|size| (32.0 * f64::from(size) * f64::from(size.max(1)).log2()) as u32)
    }

    #[divan::bench(args = games(&[4, 5, 10]), counter = ItemsCount::new(SIDE * SIDE))]
    fn vector(bencher: Bencher, game: Game) {
        let (guesses, secrets, prices) =
            (game.codes(0..SIDE), game.codes(SIDE..2 * SIDE), entropy());
        bencher.bench(|| {
            let mut sum = 0u64;
            let (packed, secrets) = (PackedCodes::new(guesses.clone()), Secrets::new(&secrets));
            packed.sift(&secrets, Measure::Sum(&prices), u32::MAX, &mut |_, cost| {
                sum += u64::from(cost);
                u32::MAX
            });
            sum
        });
    }

    #[divan::bench(args = games(&[4, 5, 10]), counter = ItemsCount::new(SIDE * SIDE))]
    fn scalar(bencher: Bencher, game: Game) {
        let (guesses, secrets, prices) =
            (game.codes(0..SIDE), game.codes(SIDE..2 * SIDE), entropy());
        let cost = |guess| u64::from(super::scalar::cost(guess, &secrets, Measure::Sum(&prices)));
        bencher.bench(|| guesses.iter().map(cost).sum::<u64>());
    }
}

/// Each sample is another position, so the slowest column is the worst of 300.
#[divan::bench_group(sample_count = 300, sample_size = 1)]
mod positions {
    use super::*;

    /// Random guesses, and every other time shuffles of one guess, which say nothing new about
    /// the digits and are the hardest to count.
    fn positions(game: Game, most_clues: u64) -> impl FnMut() -> Vec<Clue> {
        let mut number = 0;
        move || {
            number += 1;
            let codes = game.codes(100 * number..100 * number + 2 + number / 2 % most_clues);
            let shuffled = |seed: u64| {
                let order = Game { length: 10, repeats: false }.codes(seed..seed + 1)[0];
                let digits =
                    order.digits().iter().filter_map(|place| codes[1].digits().get(place.value()));
                game.rules().code(&Vec::from_iter(digits.copied())).expect("a shuffle stays legal")
            };
            let guesses =
                codes[1..].iter().zip(100 * number..).map(|(guess, seed)| match number % 2 {
                    0 => *guess,
                    _ => shuffled(seed),
                });
            guesses.map(|guess| Clue::new(guess, codes[0].score(&guess))).collect()
        }
    }

    #[divan::bench(args = games(&[4, 7, 10]))]
    fn codes_left(bencher: Bencher, game: Game) {
        let next = std::cell::RefCell::new(positions(game, 30));
        bencher.with_inputs(|| next.borrow_mut()()).bench_local_refs(|clues| {
            Solver::new(game.rules()).analyse(clues).map(|analysis| analysis.count())
        });
    }

    /// Classic, two to four guesses in, by a player whose guesses mostly fit. Each is proven, from cold.
    #[divan::bench]
    fn proven_guess(bencher: Bencher) {
        let (rules, number) = (Rules::CLASSIC, std::cell::Cell::new(0));
        let position = || {
            let (seed, mut clues) = (number.replace(number.get() + 1), Vec::new());
            for turn in 1..=2 + seed % 5 / 3 + seed % 5 / 4 {
                let draw = Seed::new(10 * seed + turn);
                let fitting =
                    Solver::new(rules).analyse(&clues).expect("not cancelled").sample(1, draw)[0];
                let guess = if (seed + turn) % 3 == 0 { draw.secret(rules) } else { fitting };
                clues.push(Clue::new(guess, Seed::new(10 * seed).secret(rules).score(&guess)));
            }
            clues
        };
        bencher.with_inputs(position).bench_local_refs(|clues| {
            let total =
                Solver::new(rules).analyse(clues).and_then(|analysis| analysis.least_total());
            total.ok().flatten().expect("it is proven")
        });
    }

    /// From cold: the count and all tables are included.
    #[divan::bench(args = games(&[4, 5, 6, 7, 10]))]
    fn best_guess(bencher: Bencher, game: Game) {
        let next = std::cell::RefCell::new(positions(game, game.length as u64));
        bencher
            .with_inputs(|| next.borrow_mut()())
            .bench_local_refs(|clues| Solver::new(game.rules()).analyse(clues)?.best_guess());
    }
}
