//! The rows' answers to a partial code, against every way of filling its gaps.

use bulls_and_cows::{Clue, Code, Rules, Score, Seed};
use itertools::iproduct;

use super::small_rules;
use crate::coach::{Excess, PartialCode, RowState};

/// The score that typed digits give a guess, by pairing digits off one at a time.
fn paired_off(typed: &PartialCode, guess: Code) -> Score {
    let pairs = typed.cells.iter().zip(guess.digits());
    let exact = pairs.filter(|(cell, digit)| **cell == Some(**digit)).count();
    let mut unpaired = guess.digits().to_vec();
    for digit in typed.cells.iter().flatten() {
        if let Some(at) = unpaired.iter().position(|other| other == digit) {
            unpaired.remove(at);
        }
    }
    Score::new(exact, guess.digits().len() - unpaired.len() - exact)
}

#[test]
fn every_state_agrees_with_brute_force() {
    let mut seen = [0; 3];
    for rules in [small_rules(), vec![Rules::CLASSIC]].concat() {
        let all = Vec::from_iter(rules.codes());
        for seed in 0..120 {
            let code = |index: u64| Seed::new(10 * seed + index).secret(rules);
            let gaps = seed.wrapping_mul(0x9e37_79b9) >> 8;
            let source = code(0);
            let cell = |(place, digit): (usize, &_)| (gaps >> place & 1 == 0).then_some(*digit);
            let cells = source.digits().iter().enumerate().map(cell).collect();
            let typed = PartialCode::new(rules, cells).unwrap();
            let completes = |code: &&Code| {
                let mut pairs = typed.cells.iter().zip(code.digits());
                pairs.all(|(cell, digit)| cell.is_none_or(|typed| typed == *digit))
            };
            let guess = code(1);
            let scores =
                Vec::from_iter(all.iter().filter(completes).map(|code| code.score(&guess)));

            for (exact, misplaced) in iproduct!(0..=rules.length(), 0..=rules.length()) {
                let score = Score::new(exact, misplaced);
                if exact + misplaced > rules.length() {
                    continue;
                }
                let so_far = paired_off(&typed, guess);
                let story = format!("{rules:?} {typed} {guess} {score}");
                match typed.state(&Clue::new(guess, score)) {
                    RowState::Met => {
                        assert!(scores.contains(&score) && so_far == score, "{story}");
                        seen[0] += 1;
                    }
                    RowState::Open(needs) => {
                        assert!(scores.contains(&score) && so_far != score, "{story}");
                        assert_eq!(needs.exact() + so_far.exact(), exact, "{story}");
                        assert_ne!(needs, Score::new(0, 0), "{story}");
                        seen[1] += 1;
                    }
                    RowState::Broken(excess) => {
                        assert!(!scores.contains(&score), "{story}");
                        let is_nearest = |found: &Score| match excess {
                            Excess::Exact(by) => found.exact() == exact.wrapping_add_signed(by),
                            Excess::Misplaced(by) => {
                                *found == Score::new(exact, misplaced.wrapping_add_signed(by))
                            }
                        };
                        assert!(scores.iter().any(is_nearest), "{story}");
                        seen[2] += 1;
                    }
                }
            }
        }
    }
    assert!(seen.iter().all(|count| *count > 500), "{seen:?}");
}

#[test]
fn a_whole_code_of_ten_digits_meets_just_the_rows_that_it_fits() {
    for (repeats, seed) in iproduct!([false, true], 0..50) {
        let rules = Rules::new(10, 0..=9, repeats).unwrap();
        let code = |index: u64| Seed::new(10 * seed + index).secret(rules);
        let secret = code(0);
        let clue = Clue::new(code(1), secret.score(&code(1)));
        let typed = |code: Code, places| {
            PartialCode::new(rules, code.digits()[..places].iter().copied().map(Some).collect())
        };
        let state = typed(code(2), 10).unwrap().state(&clue);
        assert_eq!(state == RowState::Met, clue.fits(&code(2)));
        for places in 0..=10 {
            assert!(!matches!(typed(secret, places).unwrap().state(&clue), RowState::Broken(_)));
        }
    }
}
