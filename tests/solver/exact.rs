//! Proven advice away from the opening.

use bulls_and_cows::*;

use crate::{clue, parse_clues, rules};

/// Classic positions as people reach them. Their totals are from an earlier, separate search.
#[test]
fn totals_are_the_recorded_ones() {
    let rules = Rules::CLASSIC;
    let mut cases = 0;
    let solver = Solver::new(rules);
    for line in include_str!("exact.tsv").lines().skip(1) {
        let [clues, left, least, tried, total] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let clues = parse_clues(rules, clues);
        let analysis = solver.analyse(&clues).unwrap();
        let after = |guess| analysis.total_after(guess).unwrap();
        let found = [
            Some(analysis.count()),
            analysis.least_total().unwrap(),
            after(analysis.best_guess().unwrap()),
            after(rules.parse(tried).unwrap()),
        ];
        assert_eq!(found, [left, least, least, total].map(|number| number.parse().ok()), "{line}");
        cases += 1;
    }
    assert!(cases > 30);
}

#[test]
fn the_small_games_are_proven_after_any_guesses_in_any_labels() {
    for rules in
        [Rules::CLASSIC, Rules::new(4, 1..=6, true).unwrap(), rules(3, false), rules(3, true)]
    {
        let solver = Solver::new(rules);
        for seed in 0..8u64 {
            let code = |index: u64| Seed::new(10 * seed + index).secret(rules);
            let clues = Vec::from_iter((1..=seed % 4).map(|index| clue(code(0), code(index))));
            let analysis = solver.analyse(&clues).unwrap();
            let least = analysis.least_total().unwrap().unwrap();
            let best = analysis.best_guess().unwrap();
            assert_eq!(analysis.total_after(best), Ok(Some(least)), "{clues:?}");
            assert!(analysis.total_after(code(9)).unwrap().unwrap() >= least, "{clues:?}");
        }
    }
}

#[test]
fn a_large_game_is_proven_once_few_codes_are_left() {
    for rules in [rules(5, true), rules(8, false), rules(10, true)] {
        let solver = Solver::new(rules);
        let mut round = Round::new(rules, Seed::new(4));
        while round.secret().is_none() {
            let analysis = solver.analyse(round.clues()).unwrap();
            let is_proven = analysis.least_total().unwrap().is_some();
            assert!(is_proven || analysis.count() > 4, "{rules:?} {}", analysis.count());
            if round.clues().is_empty() {
                assert!(!is_proven, "{rules:?}");
            }
            round.play(analysis.best_guess().unwrap()).unwrap();
        }
    }
}

#[test]
fn a_bot_can_list_and_split_the_codes_and_read_a_score() {
    let solver = Solver::new(Rules::CLASSIC);
    let guess = Rules::CLASSIC.parse("0123").unwrap();
    let published = [("0A0B", 360), ("0A1B", 1440), ("1a1b", 720), (" 2A2B\n", 6), ("4A0B", 1)];
    let sizes = solver.analyse(&[]).unwrap().split(guess);
    for (score, size) in published {
        let score: Score = score.parse().unwrap();
        let mut listed =
            Vec::from_iter(solver.analyse(&[Clue::new(guess, score)]).unwrap().codes());
        listed.sort();
        assert_eq!(
            listed,
            Vec::from_iter(Rules::CLASSIC.codes().filter(|code| code.score(&guess) == score))
        );
        assert_eq!(sizes[&score], size);
    }
    for text in ["", "1A", "+1A2B", "1A2B3", "AB"] {
        assert!(text.parse::<Score>().is_err(), "{text}");
    }
}
