//! What the solver averages.

use bulls_and_cows::{Rules, Solver};

/// The solver's guesses a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SolverAverage {
    pub guesses: f64,
    /// Whether it comes from a sample of the secrets.
    pub is_estimate: bool,
}

/// There is one for all the rules on the menu, and for most others.
pub fn solver_average(rules: Rules) -> Option<SolverAverage> {
    let report = Solver::new(rules).recorded_selfplay()?;
    Some(SolverAverage {
        guesses: report.total() as f64 / report.games() as f64,
        is_estimate: report.games() < rules.count(),
    })
}

/// Whether the solver needs more guesses than this for most secrets.
pub fn leaves_little_chance(rules: Rules, guesses: usize) -> bool {
    let Some(report) = Solver::new(rules).recorded_selfplay() else { return false };
    let in_time: u64 = report.histogram().iter().take(guesses).sum();
    2 * in_time < report.games()
}

#[cfg(test)]
mod tests {
    use bulls_and_cows::{Selfplay, Strategy};
    use itertools::iproduct;

    use super::*;
    use crate::setup::{MENU_RANGES, RuleChoice};

    fn menu_rules() -> Vec<Rules> {
        let choices = iproduct!(Rules::LENGTHS, MENU_RANGES, [false, true], [false, true]);
        let rules = choices.map(|(length, range, repeats, leading_zero)| {
            RuleChoice { length, range, repeats, leading_zero }.rules()
        });
        let mut rules = Vec::from_iter(rules.flatten());
        rules.dedup();
        rules
    }

    #[test]
    fn all_the_rules_on_the_menu_have_an_average() {
        assert_eq!(menu_rules().into_iter().filter_map(solver_average).count(), 73);
    }

    #[test]
    fn the_averages_are_those_of_selfplay() {
        check_averages(5040);
    }

    #[test]
    #[ignore = "exhaustive"]
    fn the_averages_are_those_of_selfplay_exhaustively() {
        check_averages(33_000);
    }

    fn check_averages(most_codes: u64) {
        let is_small = |rules: &Rules| rules.count() <= most_codes && rules.length() <= 5;
        for rules in menu_rules().into_iter().filter(is_small) {
            let report =
                Solver::new(rules).selfplay(Selfplay::new(Strategy::Best), |_| ()).unwrap();
            let guesses = report.total() as f64 / report.games() as f64;
            assert_eq!(solver_average(rules), Some(SolverAverage { guesses, is_estimate: false }));
        }
    }
}
