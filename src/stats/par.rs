//! What the solver averages, for the rules under which it has played every secret.

use bulls_and_cows::Rules;

/// Length, digits in the range, repeats, and the total that `bulls selfplay` reports.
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

pub fn solver_average(rules: Rules) -> Option<f64> {
    let shape = (rules.length(), rules.digits().count(), rules.repeats());
    let (.., total) = TOTALS.into_iter().find(|known| (known.0, known.1, known.2) == shape)?;
    rules.leading_zero().then(|| f64::from(total) / rules.count() as f64)
}

#[cfg(test)]
mod tests {
    use bulls_and_cows::{Selfplay, Solver, Strategy};

    use super::*;

    #[test]
    fn the_totals_are_those_of_selfplay() {
        for (length, digits, repeats, _) in TOTALS {
            let rules = Rules::new(length, 10 - digits as u8..=9, repeats).unwrap();
            let report =
                Solver::new(rules).selfplay(Selfplay::new(Strategy::Best), |_| ()).unwrap();
            assert_eq!(solver_average(rules), Some(report.total() as f64 / report.games() as f64));
        }
    }
}
