//! Counts, samples and clashes, against brute force and recorded values.

use std::collections::HashMap;

use bulls_and_cows::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::{clue, parse_clues, rules};

#[test]
fn counts_equal_the_recorded_ones() {
    let cases: Vec<_> = include_str!("codes-left.tsv").lines().skip(2).collect();
    assert_eq!(cases.len(), 29);
    for case in cases {
        let [length, range, repeats, zero, clues, left] = case.split('\t').collect::<Vec<_>>()[..]
        else {
            panic!("{case}");
        };
        let range = range[..1].parse().unwrap()..=range[2..].parse().unwrap();
        let mut rules = Rules::new(length.parse().unwrap(), range, repeats == "yes").unwrap();
        if zero == "no" {
            rules = rules.without_leading_zero().unwrap();
        }
        let clues = parse_clues(rules, clues);
        assert_eq!(Solver::new(rules).analyse(&clues).unwrap().count().to_string(), left, "{case}");
    }
}

fn small_rules() -> impl proptest::strategy::Strategy<Value = Rules> {
    use proptest::strategy::Strategy;
    (3..=10usize, 0..4u8, 1..10u8, any::<bool>(), any::<bool>()).prop_filter_map(
        "few enough codes to list",
        |(length, lowest, highest, repeats, zero)| {
            let rules = Rules::new(length, lowest..=highest, repeats).ok()?;
            let rules = if zero { rules } else { rules.without_leading_zero().ok()? };
            (rules.count() <= 60_000).then_some(rules)
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(2), cases: 100, ..Default::default() })]

    /// One clue in six is scored against another secret, so that some sets clash.
    #[test]
    fn everything_agrees_with_brute_force(
        rules in small_rules(),
        draws in prop::collection::vec((any::<u64>(), 0..6u64), 0..7),
    ) {
        let code = |seed| Seed::new(seed).secret(rules);
        let draw_clue = |(guess, die): (u64, u64)| {
            let secret = if die == 5 { code(1) } else { code(0) };
            clue(secret, code(guess))
        };
        let clues: Vec<_> = draws.into_iter().map(draw_clue).collect();
        let fitting = |clues: &[Clue]| -> Vec<_> {
            rules.codes().filter(|code| clues.iter().all(|clue| clue.fits(code))).collect()
        };
        let expected = fitting(&clues);
        let solver = Solver::new(rules);
        let analysis = solver.analyse(&clues).unwrap();
        prop_assert_eq!(analysis.count(), expected.len() as u64);
        prop_assert_eq!(&analysis.sample(usize::MAX, Seed::new(0)), &expected);
        for place in 0..rules.length() {
            for digit in (0..10).filter_map(Digit::new) {
                let occurs = expected.iter().any(|code| code.digits()[place] == digit);
                prop_assert_eq!(analysis.allows(place, digit), occurs);
            }
        }

        let clash = solver.clash(&clues).unwrap();
        prop_assert_eq!(clash.is_some(), expected.is_empty());
        if let Some(clash) = clash {
            prop_assert_eq!(analysis.best_guess(), Err(SolveError::NoCodeFits));
            let clashing: Vec<_> = clash.iter().map(|&index| clues[index]).collect();
            prop_assert!(fitting(&clashing).is_empty());
            for spared in 0..clashing.len() {
                let mut others = clashing.clone();
                others.remove(spared);
                prop_assert!(!fitting(&others).is_empty());
            }
        } else {
            let guess = analysis.best_guess().unwrap();
            prop_assert!(rules.code(guess.digits()).is_ok());
            let splits = expected.iter().any(|code| code.score(&guess) != expected[0].score(&guess));
            prop_assert!(splits || expected == [guess]);
        }
    }
}

#[test]
fn samples_are_uniform_and_have_no_code_twice() {
    let rules = Rules::CLASSIC;
    let solver = Solver::new(rules);
    let analysis =
        solver.analyse(&[Clue::new(rules.parse("0123").unwrap(), Score::new(2, 1))]).unwrap();
    assert_eq!(analysis.count(), 72);
    let mut seen = HashMap::new();
    for seed in 0..12_000 {
        let sample = analysis.sample(3, Seed::new(seed));
        assert!(sample.len() == 3 && sample.is_sorted_by(|a, b| a < b));
        for code in sample {
            *seen.entry(code).or_insert(0.0) += 1.0;
        }
    }
    let chi_squared: f64 = seen.values().map(|n: &f64| (n - 500.0).powi(2) / 500.0).sum();
    // The 99.9th percentile for 71 degrees of freedom.
    assert!(seen.len() == 72 && chi_squared < 113.6, "{chi_squared}");
}

#[test]
fn samples_of_ten_billion_fit_and_a_thousand_clues_leave_the_secret() {
    let rules = rules(10, true);
    let solver = Solver::new(rules);
    let secret = Seed::new(0).secret(rules);
    let clues: Vec<_> =
        (1..=1000).map(|seed| clue(secret, Seed::new(seed).secret(rules))).collect();
    assert_eq!(solver.analyse(&[]).unwrap().count(), 10_000_000_000);
    let sample = solver.analyse(&clues[..2]).unwrap().sample(500, Seed::new(1));
    assert!(
        sample.len() == 500 && sample.iter().all(|code| clues[0].fits(code) && clues[1].fits(code))
    );
    assert_eq!(solver.analyse(&clues).unwrap().sample(5, Seed::new(1)), [secret]);
}

#[test]
fn impossible_scores_and_foreign_guesses_are_answered() {
    let solver = Solver::new(Rules::CLASSIC);
    let guess = Rules::CLASSIC.parse("0123").unwrap();
    for score in [Score::new(3, 1), Score::new(5, 0), Score::new(usize::MAX, usize::MAX)] {
        assert_eq!(solver.clash(&[Clue::new(guess, score)]), Ok(Some(vec![0])));
    }
    let foreign = rules(5, false).parse("01234").unwrap();
    assert_eq!(
        solver.clash(&[clue(guess, guess), clue(foreign, foreign)]),
        Err(SolveError::IllegalGuess(1))
    );
}

#[test]
fn cancelling_stops_work_under_way() {
    let cancel = Cancel::default();
    let solver = Solver::new(Rules::CLASSIC).with_cancel(cancel.clone());
    let analysis = solver.analyse(&[]).unwrap();
    let report =
        solver.selfplay(Selfplay::new(bulls_and_cows::Strategy::Entropy), |_| cancel.cancel());
    assert_eq!(report, Err(SolveError::Cancelled));
    assert_eq!(analysis.best_guess(), Err(SolveError::Cancelled));
    assert_eq!(solver.analyse(&[]).err(), Some(SolveError::Cancelled));
}

#[test]
fn the_rules_bind_the_secret_and_not_the_clues() {
    let any = rules(4, true);
    let strict =
        [Rules::CLASSIC, Rules::new(4, 1..=6, true).unwrap(), Rules::new(4, 0..=5, false).unwrap()];
    for (rules, seed) in strict.into_iter().cycle().zip(0..60) {
        let secret = Seed::new(seed).secret(rules);
        let guesses = (0..=seed % 3).map(|index| Seed::new(100 * seed + index).secret(any));
        let clues = Vec::from_iter(guesses.map(|guess| clue(secret, guess)));
        let fitting = rules.codes().filter(|code| clues.iter().all(|clue| clue.fits(code)));
        let solver = Solver::new(rules);
        let analysis = solver.analyse(&clues).unwrap();
        assert_eq!(analysis.count(), fitting.count() as u64, "{clues:?}");
        assert!(rules.code(analysis.best_guess().unwrap().digits()).is_ok());
    }
}
