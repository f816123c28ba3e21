//! `cargo bench`: the kernel beside its scalar baseline, then counts and best guesses.

// The kernel is no part of the library's API, so it is compiled in here once more.
#[allow(dead_code)]
#[path = "../src/solver/kernel/mod.rs"]
mod kernel;
#[path = "../src/solver/scalar.rs"]
mod scalar;

use std::fmt;
use std::num::NonZeroU16;

use bulls_and_cows::{Clue, Code, Limit, Prospect, Rules, Seed, Solver};
use divan::Bencher;
use divan::counter::ItemsCount;

use self::kernel::{Measure, PackedCodes, Prices, Secrets};

fn main() {
    divan::main();
}

/// Rules with ten digits, in a form that can label a benchmark.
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

/// Each length, without repeats and with them.
fn games(lengths: &[usize]) -> Vec<Game> {
    let mut games = Vec::new();
    for &length in lengths {
        games.push(Game { length, repeats: false });
        games.push(Game { length, repeats: true });
    }
    games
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
        let guesses = game.codes(0..SIDE);
        let secrets = game.codes(SIDE..2 * SIDE);
        let prices = entropy();
        bencher.bench(|| {
            let mut sum = 0u64;
            let packed = PackedCodes::new(guesses.clone());
            let secrets = Secrets::new(&secrets);
            packed.sift(&secrets, Measure::Sum(&prices), u32::MAX, &mut |_, cost| {
                sum += u64::from(cost);
                u32::MAX
            });
            sum
        });
    }

    #[divan::bench(args = games(&[4, 5, 10]), counter = ItemsCount::new(SIDE * SIDE))]
    fn scalar(bencher: Bencher, game: Game) {
        let guesses = game.codes(0..SIDE);
        let secrets = game.codes(SIDE..2 * SIDE);
        let prices = entropy();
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
    fn position(game: Game, most_clues: u64, number: u64) -> Vec<Clue> {
        let first_seed = 100 * number;
        let secret = Seed::new(first_seed).secret(game.rules());
        let clues = 1 + number / 2 % most_clues;
        let mut guesses = game.codes(first_seed + 1..first_seed + 1 + clues);
        if number % 2 == 1 {
            let seeds = first_seed..first_seed + clues;
            guesses = seeds.map(|seed| shuffled(game, guesses[0], Seed::new(seed))).collect();
        }
        guesses.into_iter().map(|guess| Clue::new(guess, secret.score(&guess))).collect()
    }

    fn shuffled(game: Game, code: Code, seed: Seed) -> Code {
        // A code of ten different digits is an order of the places.
        let order = seed.secret(Game { length: 10, repeats: false }.rules());
        let digits = order.digits().iter().filter_map(|place| code.digits().get(place.value()));
        let digits: Vec<_> = digits.copied().collect();
        game.rules().code(&digits).expect("a shuffle stays legal")
    }

    /// Classic, two to four guesses in, by a player whose guesses mostly fit.
    fn played_position(number: u64) -> Vec<Clue> {
        let rules = Rules::CLASSIC;
        let solver = Solver::new(rules);
        let secret = Seed::new(10 * number).secret(rules);
        let turns = match number % 5 {
            0..=2 => 2,
            3 => 3,
            _ => 4,
        };
        let mut clues = Vec::new();
        for turn in 1..=turns {
            let draw = Seed::new(10 * number + turn);
            let guess = if (number + turn).is_multiple_of(3) {
                draw.secret(rules)
            } else {
                solver.analyse(&clues).expect("not cancelled").sample(1, draw)[0]
            };
            clues.push(Clue::new(guess, secret.score(&guess)));
        }
        clues
    }

    fn prove(solver: &Solver, clues: &[Clue]) -> Prospect {
        let prospect = solver.analyse(clues).and_then(|analysis| analysis.prospect());
        prospect.ok().flatten().expect("it is proven")
    }

    /// Gives `first`, and one more at each later call.
    fn counter(first: u64) -> impl Fn() -> u64 {
        let next = std::cell::Cell::new(first);
        move || next.replace(next.get() + 1)
    }

    #[divan::bench(args = games(&[4, 7, 10]))]
    fn codes_left(bencher: Bencher, game: Game) {
        let number = counter(1);
        bencher.with_inputs(|| position(game, 30, number())).bench_local_refs(|clues| {
            Solver::new(game.rules()).analyse(clues).map(|analysis| analysis.count())
        });
    }

    /// Each position is proven, from cold.
    #[divan::bench]
    fn proven_guess(bencher: Bencher) {
        let number = counter(0);
        bencher
            .with_inputs(|| played_position(number()))
            .bench_local_refs(|clues| prove(&Solver::new(Rules::CLASSIC), clues));
    }

    /// The same positions in hard mode.
    #[divan::bench]
    fn hard_guess(bencher: Bencher) {
        let number = counter(0);
        bencher.with_inputs(|| played_position(number())).bench_local_refs(|clues| {
            prove(&Solver::new(Rules::CLASSIC).with_hard_mode(true), clues)
        });
    }

    /// The same positions with this many guesses left.
    #[divan::bench(args = [2, 3, 4, 5])]
    fn limited_guess(bencher: Bencher, left: u16) {
        let number = counter(0);
        bencher.with_inputs(|| played_position(number())).bench_local_refs(|clues| {
            let limit = NonZeroU16::new(clues.len() as u16 + left).expect("some guess is left");
            prove(&Solver::new(Rules::CLASSIC).with_limit(Limit::Guesses(limit)), clues)
        });
    }

    /// From cold: the count and all tables are included.
    #[divan::bench(args = games(&[4, 5, 6, 7, 10]))]
    fn best_guess(bencher: Bencher, game: Game) {
        let number = counter(1);
        bencher
            .with_inputs(|| position(game, game.length as u64, number()))
            .bench_local_refs(|clues| Solver::new(game.rules()).analyse(clues)?.best_guess());
    }
}
