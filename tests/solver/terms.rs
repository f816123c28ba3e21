//! Play within a guess limit and in hard mode, against a naive search and recorded figures.

use std::collections::{BTreeMap, HashMap};
use std::num::NonZeroU16;

use bulls_and_cows::*;

use crate::{clue, parse_clues, rules};

/// The codes that are missed, and then the guesses of all the games. Less is better.
type Outcome = (u64, u64);

/// A search that tries every guess in every position.
struct Naive {
    guesses: Vec<Code>,
    is_hard: bool,
    known: HashMap<(Vec<Code>, usize), Outcome>,
}

impl Naive {
    fn new(rules: Rules, is_hard: bool) -> Self {
        Self { guesses: rules.codes().collect(), is_hard, known: HashMap::new() }
    }

    fn best(&mut self, codes: &[Code], left: usize) -> Outcome {
        let size = codes.len() as u64;
        if left == 0 {
            return (size, 0);
        }
        // A last guess can do no more than hit one code, and neither can any guess at one code.
        if left == 1 || size == 1 {
            return (size - 1, size);
        }
        let key = (codes.to_vec(), left);
        if let Some(known) = self.known.get(&key) {
            return *known;
        }
        let guesses = if self.is_hard { codes.to_vec() } else { self.guesses.clone() };
        let best = guesses.iter().map(|guess| self.after(codes, *guess, left)).min().unwrap();
        self.known.insert(key, best);
        best
    }

    fn after(&mut self, codes: &[Code], guess: Code, left: usize) -> Outcome {
        let mut parts: BTreeMap<Score, Vec<Code>> = BTreeMap::new();
        for code in codes.iter().filter(|code| **code != guess) {
            parts.entry(code.score(&guess)).or_default().push(*code);
        }
        let mut outcome = (0, codes.len() as u64);
        for part in parts.values() {
            let (missed, guesses) = self.best(part, left - 1);
            outcome = (outcome.0 + missed, outcome.1 + guesses);
        }
        outcome
    }
}

fn within(rules: Rules, guesses: usize) -> Solver {
    Solver::new(rules).with_limit(Limit::Guesses(NonZeroU16::new(guesses as u16).unwrap()))
}

fn mastermind() -> Rules {
    Rules::new(4, 1..=6, true).unwrap()
}

/// The solver's figures, its guess and its price for another guess are all the naive search's.
#[track_caller]
fn agrees(naive: &mut Naive, rules: Rules, clues: &[Clue], left: usize) {
    let case = format!("{rules:?} {clues:?}, {left} left, hard: {}", naive.is_hard);
    let codes = Vec::from_iter(rules.codes().filter(|code| clues.iter().all(|it| it.fits(code))));
    let solver = within(rules, clues.len() + left).with_hard_mode(naive.is_hard);
    let analysis = solver.analyse(clues).unwrap();
    let outcome = |prospect: Option<Prospect>| {
        prospect.map(|prospect| (codes.len() as u64 - prospect.winnable, prospect.total))
    };
    let least = naive.best(&codes, left);
    assert_eq!(outcome(analysis.prospect().unwrap()), Some(least), "{case}");
    let best = analysis.best_guess().unwrap();
    assert_eq!(naive.after(&codes, best, left), least, "{case}");
    assert!(codes.contains(&best) || !naive.is_hard, "{case}");
    let other = if naive.is_hard { codes[codes.len() / 2] } else { Seed::new(5).secret(rules) };
    let price = outcome(analysis.prospect_after(other).unwrap());
    assert_eq!(price, Some(naive.after(&codes, other, left)), "{case}");
}

/// Random guesses, until at most this many codes are left.
fn late_position(rules: Rules, seed: u64, most_codes: u64) -> Vec<Clue> {
    let solver = Solver::new(rules);
    let code = |index: usize| Seed::new(100 * seed + index as u64).secret(rules);
    let mut clues = Vec::new();
    while solver.analyse(&clues).unwrap().count() > most_codes {
        clues.push(clue(code(0), code(1 + clues.len())));
    }
    clues
}

#[test]
fn small_games_are_played_as_the_naive_search_plays_them() {
    let games = [
        Rules::new(3, 1..=5, false),
        Rules::new(4, 1..=4, false),
        Rules::new(3, 0..=2, true),
        Rules::new(3, 0..=4, false).and_then(Rules::without_leading_zero),
    ];
    for rules in games.map(Result::unwrap) {
        for is_hard in [false, true] {
            let mut naive = Naive::new(rules, is_hard);
            for left in 1..=5 {
                agrees(&mut naive, rules, &[], left);
            }
        }
    }
}

#[test]
fn late_positions_are_played_as_the_naive_search_plays_them() {
    for rules in [Rules::CLASSIC, mastermind(), rules(3, false), rules(3, true)] {
        for seed in 0..6 {
            let mut free = Naive::new(rules, false);
            let mut hard = Naive::new(rules, true);
            for left in 1..=2 {
                agrees(&mut free, rules, &late_position(rules, seed, 200), left);
            }
            agrees(&mut free, rules, &late_position(rules, seed, 9), 3);
            for left in [1, 2, 3, 4, 9] {
                agrees(&mut hard, rules, &late_position(rules, seed, 60), left);
            }
        }
    }
}

/// Both the promise at the first guess, and the games that following the advice makes.
#[track_caller]
fn reaches(solver: &Solver, won: u64, total: Option<u64>) {
    let prospect = solver.analyse(&[]).unwrap().prospect().unwrap().unwrap();
    let report = solver.selfplay(Selfplay::new(Strategy::Best), |_| ()).unwrap();
    assert_eq!((report.won(), report.total()), (prospect.winnable, prospect.total));
    assert_eq!(prospect.winnable, won);
    assert_eq!(prospect.total, total.unwrap_or(prospect.total));
}

/// The figures within four guesses are from a separate search. Slovesnov gives those for classic
/// within six and Mastermind within five, and supermastermind.github.io those for hard mode.
#[test]
fn the_figures_that_others_found_are_reached() {
    reaches(&within(Rules::CLASSIC, 4), 864, None);
    reaches(&within(Rules::CLASSIC, 6), 4990, None);
    reaches(&within(Rules::CLASSIC, 7), 5040, Some(26274));
    reaches(&within(mastermind(), 4), 768, None);
    reaches(&within(mastermind(), 5), 1296, Some(5626));
    reaches(&Solver::new(mastermind()).with_hard_mode(true), 1296, Some(5660));
    let small = Rules::new(3, 1..=5, true).unwrap();
    reaches(&Solver::new(small).with_hard_mode(true), 125, Some(455));
}

#[test]
fn the_records_of_the_manual_are_reached() {
    reaches(&within(Rules::CLASSIC, 5), 3289, Some(24410));
    reaches(&Solver::new(Rules::CLASSIC).with_hard_mode(true), 5040, Some(26688));
}

#[test]
fn a_last_guess_fits_under_any_rules_and_none_comes_after_it() {
    for rules in [Rules::CLASSIC, rules(5, true), rules(7, false), rules(10, true)] {
        let clues = [clue(Seed::new(1).secret(rules), Seed::new(2).secret(rules))];
        let solver = within(rules, 2);
        let analysis = solver.analyse(&clues).unwrap();
        assert!(clues[0].fits(&analysis.best_guess().unwrap()), "{rules:?}");
        assert_eq!(analysis.prospect().unwrap().unwrap().winnable, 1);
        assert_eq!(analysis.prospect_after(clues[0].guess()).unwrap().unwrap().winnable, 0);
        let spent = within(rules, 1);
        assert_eq!(spent.analyse(&clues).unwrap().best_guess(), Err(SolveError::NoGuessLeft));
    }
}

#[test]
fn hard_mode_is_kept_where_nothing_is_proven() {
    for rules in [rules(5, false), rules(6, true), rules(9, false)] {
        let solver = Solver::new(rules).with_hard_mode(true);
        let secret = Seed::new(3).secret(rules);
        let mut clues: Vec<Clue> = Vec::new();
        while !clues.last().is_some_and(Clue::is_win) {
            let guess = solver.analyse(&clues).unwrap().best_guess().unwrap();
            assert!(clues.iter().all(|clue| clue.fits(&guess)), "{clues:?}");
            clues.push(clue(secret, guess));
        }
    }
}

#[test]
fn every_classic_guess_has_a_price_even_one_that_tells_little() {
    let clues = parse_clues(Rules::CLASSIC, "3208=0A1B 2308=0A1B");
    let solver = Solver::new(Rules::CLASSIC);
    let analysis = solver.analyse(&clues).unwrap();
    let least = analysis.least_total().unwrap().unwrap();
    let price = |guess| analysis.total_after(Rules::CLASSIC.parse(guess).unwrap()).unwrap();
    assert!(price("4567").unwrap() > least);
    assert_eq!(price("3208"), Some(least + analysis.count()));
}

#[test]
fn a_solver_for_a_board_wins_as_many_of_its_rounds_as_can_be_won() {
    let rules = Rules::new(3, 1..=4, true).unwrap();
    let codes = Vec::from_iter(rules.codes());
    let limit = Limit::Guesses(NonZeroU16::new(3).unwrap());
    for is_hard in [false, true] {
        let mut missed = 0;
        let mut guesses = 0;
        for secret in rules.codes() {
            let round = Round::hiding(rules, secret).unwrap();
            let mut round = round.with_limit(limit).with_hard_mode(is_hard);
            let solver = Solver::for_board(round.board());
            while round.status() == Status::Playing {
                round.play(solver.analyse(round.clues()).unwrap().best_guess().unwrap()).unwrap();
            }
            missed += u64::from(round.status() == Status::Lost);
            guesses += round.clues().len() as u64;
        }
        assert_eq!((missed, guesses), Naive::new(rules, is_hard).best(&codes, 3), "{is_hard}");
    }
}
