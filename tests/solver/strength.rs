//! Totals are guesses over every secret. Their sources are given in docs/solver.md.

use std::collections::{BTreeMap, HashMap};

use bulls_and_cows::*;

use crate::{clue, rules};

fn mastermind() -> Rules {
    Rules::new(4, 1..=6, true).unwrap()
}

fn play(rules: Rules, games: Selfplay) -> Report {
    Solver::new(rules).selfplay(games, |_| ()).unwrap()
}

fn total_and_worst(rules: Rules, games: Selfplay) -> (u64, usize) {
    let report = play(rules, games);
    assert_eq!(report.games(), rules.count());
    (report.total(), report.histogram().len())
}

fn optima() -> [(Rules, u64); 4] {
    [(rules(3, false), 3575), (rules(3, true), 5242), (mastermind(), 5625), (Rules::CLASSIC, 26274)]
}

#[test]
fn minimax_totals_are_the_published_ones() {
    let minimax = Selfplay::new(Strategy::Minimax);
    assert_eq!(total_and_worst(rules(3, false), minimax), (3713, 6));
    assert_eq!(total_and_worst(rules(3, true), minimax), (5505, 7));
    assert_eq!(total_and_worst(mastermind(), minimax), (5801, 5));
    assert_eq!(total_and_worst(Rules::CLASSIC, minimax), (27139, 7));
    assert_eq!(total_and_worst(rules(4, true), minimax), (58103, 7));
}

#[test]
#[ignore = "exhaustive"]
fn the_totals_of_five_digits_are_the_published_ones_exhaustively() {
    let minimax = Selfplay::new(Strategy::Minimax);
    let entropy = play(rules(5, false), Selfplay::new(Strategy::Entropy)).total();
    assert!(entropy.abs_diff(173016) < 173, "{entropy}");
    // The published figure is met from this opening, though 00123 has the smaller largest part.
    let opening = rules(5, true).parse("01234").unwrap();
    assert_eq!(total_and_worst(rules(5, true), minimax.with_opening(opening)), (626555, 8));
}

#[test]
fn entropy_totals_are_the_peers_but_for_ties() {
    for (rules, peer) in [(mastermind(), 5722), (Rules::CLASSIC, 26409)] {
        let total = play(rules, Selfplay::new(Strategy::Entropy)).total();
        assert!(total.abs_diff(peer) < peer / 1000, "{total}");
    }
}

#[test]
fn the_full_search_finds_the_published_optimum_of_mastermind() {
    assert_eq!(play(mastermind(), Selfplay::new(Strategy::Optimal)).total(), 5625);
}

#[test]
#[ignore = "exhaustive"]
fn the_full_search_finds_the_published_optima_exhaustively() {
    for (rules, optimum) in optima() {
        assert_eq!(play(rules, Selfplay::new(Strategy::Optimal)).total(), optimum);
    }
}

#[test]
fn best_meets_the_records() {
    let total = total_with_repeats;
    assert_eq!(total(4, 7), 11228);
    assert_eq!(total(4, 8), 20471);
    assert!(total(5, 8) < 179_274);
}

fn total_with_repeats(length: usize, highest: u8) -> u64 {
    play(Rules::new(length, 1..=highest, true).unwrap(), Selfplay::new(Strategy::Best)).total()
}

#[test]
fn the_stored_opening_beats_the_peer() {
    assert!(total_with_repeats(8, 3) < 28_774);
}

#[test]
#[ignore = "exhaustive"]
fn the_stored_openings_beat_the_peer_exhaustively() {
    assert!(total_with_repeats(5, 9) < 342_916);
    assert!(total_with_repeats(8, 4) < 334_959);
}

fn parts(secrets: &[Code], guess: Code) -> BTreeMap<Score, Vec<Code>> {
    let mut parts: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for secret in secrets.iter().filter(|secret| **secret != guess) {
        parts.entry(secret.score(&guess)).or_default().push(*secret);
    }
    parts
}

/// Tries every guess at every turn, with no bounds and no symmetry.
fn naive_optimum(rules: Rules, secrets: &[Code], known: &mut HashMap<Vec<Code>, u64>) -> u64 {
    if let Some(total) = known.get(secrets) {
        return *total;
    }
    let mut least = u64::MAX;
    for guess in rules.codes() {
        let parts = parts(secrets, guess);
        if parts.values().all(|part| part.len() < secrets.len()) {
            let rest = parts.values().map(|part| naive_optimum(rules, part, known)).sum();
            least = least.min(rest);
        }
    }
    let total = least + secrets.len() as u64;
    known.insert(secrets.to_vec(), total);
    total
}

#[test]
fn the_full_search_agrees_with_a_naive_one() {
    for (length, highest, repeats) in [(3, 3, false), (3, 2, true), (4, 3, false), (5, 1, true)] {
        let plain = Rules::new(length, 0..=highest, repeats).unwrap();
        for rules in [plain, plain.without_leading_zero().unwrap()] {
            let naive = naive_optimum(rules, &Vec::from_iter(rules.codes()), &mut HashMap::new());
            assert_eq!(play(rules, Selfplay::new(Strategy::Optimal)).total(), naive, "{rules:?}");
        }
    }
}

/// Asks for a hint at every turn, as a player would.
fn total_following_hints(solver: &Solver, clues: &[Clue], secrets: &[Code]) -> u64 {
    let guess = solver.analyse(clues).unwrap().best_guess().unwrap();
    let mut total = secrets.len() as u64;
    for part in parts(secrets, guess).into_values() {
        let clues = [clues, &[clue(part[0], guess)]].concat();
        total += total_following_hints(solver, &clues, &part);
    }
    total
}

#[test]
fn following_hints_is_optimal_after_any_opening_of_the_same_pattern() {
    for ((rules, optimum), opening) in optima().into_iter().zip(["905", "731", "2646", "8052"]) {
        let all: Vec<_> = rules.codes().collect();
        assert_eq!(total_following_hints(&Solver::new(rules), &[], &all), optimum);
        let games = Selfplay::new(Strategy::Best).with_opening(rules.parse(opening).unwrap());
        assert_eq!(play(rules, games).total(), optimum);
    }
}

#[test]
fn selfplay_plays_what_hints_play() {
    for rules in [
        Rules::new(4, 0..=7, false).unwrap().without_leading_zero().unwrap(),
        Rules::new(7, 0..=2, true).unwrap(),
    ] {
        let hinted =
            total_following_hints(&Solver::new(rules), &[], &Vec::from_iter(rules.codes()));
        assert_eq!(play(rules, Selfplay::new(Strategy::Best)).total(), hinted);
    }
}

#[test]
fn best_is_close_to_the_peer_on_a_sample_of_five_digits() {
    let games = Selfplay::new(Strategy::Best).with_sample(200, Seed::new(1));
    assert!(play(rules(5, true), games).total() as f64 / 200.0 < 6.10748 * 1.02);
}

#[test]
#[ignore = "exhaustive"]
fn the_larger_books_beat_the_best_peer_exhaustively() {
    for (rules, peer) in
        [(rules(4, true), 56195), (rules(5, false), 173016), (rules(5, true), 610748)]
    {
        let (total, worst) = total_and_worst(rules, Selfplay::new(Strategy::Best));
        assert!(
            total < peer && Some(worst) <= Limit::Standard.guesses(rules.length()),
            "{total} {worst}"
        );
    }
}

#[test]
#[ignore = "exhaustive"]
fn best_is_close_to_the_peer_at_six_and_seven_digits_exhaustively() {
    for (length, peer) in [(6, 6.597143), (7, 7.1290798)] {
        let report =
            play(rules(length, true), Selfplay::new(Strategy::Best).with_sample(500, Seed::new(1)));
        assert!(report.total() as f64 / 500.0 < peer * 1.02, "{report:?}");
    }
}

#[test]
fn best_wins_within_the_standard_limit() {
    win_at(3..=6);
}

#[test]
#[ignore = "exhaustive"]
fn best_wins_within_the_standard_limit_at_every_length_exhaustively() {
    win_at(Rules::LENGTHS);
}

fn win_at(lengths: std::ops::RangeInclusive<usize>) {
    for length in lengths {
        for rules in [rules(length, true), rules(length, false).without_leading_zero().unwrap()] {
            let report = play(rules, Selfplay::new(Strategy::Best).with_sample(2, Seed::new(2)));
            assert!(Some(report.histogram().len()) <= Limit::Standard.guesses(length), "{rules:?}");
        }
    }
}
