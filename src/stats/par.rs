//! What the solver averages, for the rules under which it has played every secret.

use bulls_and_cows::Rules;

/// Each row is a length, the digits in the range, whether they may repeat, and the total that
/// `bulls selfplay` reports.
const TOTALS: [(usize, usize, bool, u32); 11] = [
    (3, 10, false, 3575),
    (3, 10, true, 5242),
    (4, 6, true, 5625),
    (4, 7, true, 11_228),
    (4, 8, true, 20_471),
    (4, 9, true, 34_666),
    (4, 10, false, 26_274),
    (4, 10, true, 55_632),
    (5, 8, true, 178_622),
    (5, 10, false, 171_981),
    (5, 10, true, 606_660),
];

/// The solver's guesses a game, or `None` for rules that are not in the table.
pub fn solver_average(rules: Rules) -> Option<f64> {
    if !rules.leading_zero() {
        return None;
    }
    for (length, digits, repeats, total) in TOTALS {
        if length == rules.length()
            && digits == rules.digits().count()
            && repeats == rules.repeats()
        {
            return Some(f64::from(total) / rules.count() as f64);
        }
    }
    None
}

#[cfg(test)]
mod tests {
    use bulls_and_cows::{Selfplay, Solver, Strategy};

    use super::*;

    #[test]
    fn the_totals_are_those_of_selfplay() {
        check_totals(3..=4);
    }

    #[test]
    #[ignore = "exhaustive"]
    fn the_totals_of_five_digits_exhaustively() {
        check_totals(5..=5);
    }

    fn check_totals(lengths: std::ops::RangeInclusive<usize>) {
        for (length, digits, repeats, _) in
            TOTALS.into_iter().filter(|row| lengths.contains(&row.0))
        {
            let rules = Rules::new(length, 10 - digits as u8..=9, repeats).unwrap();
            let report =
                Solver::new(rules).selfplay(Selfplay::new(Strategy::Best), |_| ()).unwrap();
            assert_eq!(solver_average(rules), Some(report.total() as f64 / report.games() as f64));
        }
    }
}
