//! The opening for each size of game, and how the games from it went.
//!
//! A line is the rules, a colon, the opening, and the games that were won in one guess, in two,
//! and so on. It is written with the lowest digit as 0, and serves any range of that size.

use super::{Report, Solver};
use crate::{Code, Digit, Rules};

pub const OPENINGS: &str = include_str!("../../assets/openings.txt");

/// What the line for these rules starts with.
pub fn heading(rules: Rules) -> String {
    let repeats = if rules.repeats() { " repeats" } else { "" };
    let zero = if rules.leading_zero() { "" } else { " no-leading-zero" };
    format!("{} of {}{repeats}{zero}: ", rules.length(), rules.digits().count())
}

/// The words after the heading.
fn words(rules: Rules) -> Option<impl Iterator<Item = &'static str>> {
    let heading = heading(rules);
    let line = OPENINGS.lines().find_map(|line| line.strip_prefix(&heading))?;
    Some(line.split(' '))
}

/// The best first guess that is known.
pub fn guess(rules: Rules) -> Option<Code> {
    let written = Digit::parse_all(words(rules)?.next()?).ok()?;
    let in_range = written.iter().map(|digit| Digit(digit.0 + rules.range().start()));
    rules.code(&Vec::from_iter(in_range)).ok()
}

impl Solver {
    /// How [`Strategy::Best`](crate::Strategy::Best) fares under these rules, with no limit and
    /// outside hard mode, from a self-play that is kept with the crate. In a large game its
    /// [`games`](Report::games) are a sample. `None` if there is only one code, or if a leading
    /// zero is banned from fewer than ten digits.
    pub fn recorded_selfplay(&self) -> Option<Report> {
        let games = words(self.rules)?.skip(1).map(|word| word.parse().ok());
        Some(Report::of_wins(games.collect::<Option<_>>()?))
    }
}
