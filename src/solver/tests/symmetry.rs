//! Symmetry passes over many guesses, and never over one that matters.

use std::collections::HashSet;

use super::random_rules;
use crate::game::Dice;
use crate::solver::symmetry::Symmetry;
use crate::{Rules, Seed};

#[test]
fn classic_has_one_first_guess_and_twenty_second_ones() {
    let codes: Vec<_> = Rules::CLASSIC.codes().collect();
    for (played, distinct) in [(0, 1), (1, 20)] {
        let symmetry = Symmetry::new(Rules::CLASSIC, &codes[..played], &codes);
        assert_eq!(codes.iter().filter(|code| symmetry.is_lowest(code)).count(), distinct);
    }
}

#[test]
fn every_guess_passed_over_has_a_lower_one_with_the_same_part_sizes() {
    let dice = &mut Dice::new(Seed::new(3));
    for _ in 0..300 {
        let rules = random_rules(dice, 1300);
        let secret = dice.code(rules);
        let played = dice.below(4);
        let guesses: Vec<_> = (0..played).map(|_| dice.code(rules)).collect();
        let fits = |code: &_| guesses.iter().all(|guess| guess.score(code) == guess.score(&secret));
        let secrets: Vec<_> = rules.codes().filter(fits).collect();
        let symmetry = Symmetry::new(rules, &guesses, &secrets);
        let mut seen = HashSet::new();
        for guess in rules.codes() {
            let mut sizes = [[0u16; 11]; 11];
            for score in secrets.iter().map(|secret| secret.score(&guess)) {
                sizes[score.exact()][score.misplaced()] += 1;
            }
            let is_new = seen.insert(sizes);
            assert!(symmetry.is_lowest(&guess) || !is_new, "{rules:?} {guesses:?} {guess}");
        }
    }
}
