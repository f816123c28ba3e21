//! Atlases: the optimum of each position that would take too long to find during a game.
//!
//! A line is a set's fingerprint, its size, its least total and its best guess. The guess is in
//! the labels of the fingerprint, with the lowest digit as 0, so a line serves every relabelling.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use super::Canonical;
use crate::solver::partition::Weighed;
use crate::{Code, Digit, Rules};

pub struct Atlas {
    pub length: usize,
    pub digits: u8,
    pub repeats: bool,
    /// Whether it covers all positions up to two guesses in, and not only those of perfect play.
    pub is_wide: bool,
    pub text: &'static str,
    parsed: OnceLock<BTreeMap<u64, Weighed>>,
}

macro_rules! atlas {
    ($length:literal of $digits:literal, $repeats:literal, $is_wide:literal, $name:literal) => {
        Atlas {
            length: $length,
            digits: $digits,
            repeats: $repeats,
            is_wide: $is_wide,
            text: include_str!(concat!("../../../assets/atlases/", $name, ".txt")),
            parsed: OnceLock::new(),
        }
    };
}

pub static ATLASES: [Atlas; 8] = [
    atlas!(3 of 10, false, true, "3-of-10"),
    atlas!(3 of 10, true, true, "3-of-10-repeats"),
    atlas!(4 of 6, true, true, "4-of-6-repeats"),
    atlas!(4 of 10, false, true, "4-of-10"),
    atlas!(4 of 7, true, false, "4-of-7-repeats"),
    atlas!(4 of 8, true, false, "4-of-8-repeats"),
    atlas!(4 of 9, true, false, "4-of-9-repeats"),
    atlas!(4 of 10, true, false, "4-of-10-repeats"),
];

impl Atlas {
    pub fn of(rules: Rules) -> Option<&'static Self> {
        let shape = (rules.length(), rules.digits().count(), rules.repeats());
        let fits = |atlas: &&Self| (atlas.length, atlas.digits.into(), atlas.repeats) == shape;
        ATLASES.iter().find(fits).filter(|_| rules.leading_zero())
    }

    pub fn rules(&self) -> Option<Rules> {
        Rules::new(self.length, 0..=self.digits - 1, self.repeats).ok()
    }

    fn read(&self, line: &str) -> Option<(u64, Weighed)> {
        let mut words = line.split(' ');
        let fingerprint = u64::from_str_radix(words.next()?, 16).ok()?;
        let cost = words.nth(1)?.parse().ok()?;
        Some((fingerprint, Weighed { cost, guess: self.rules()?.parse(words.next()?).ok()? }))
    }

    pub fn optimum(&self, name: &Canonical, rules: Rules) -> Option<Weighed> {
        let lines = self
            .parsed
            .get_or_init(|| self.text.lines().filter_map(|line| self.read(line)).collect());
        let &Weighed { cost, guess } = lines.get(&name.fingerprint.0)?;
        let in_range = Code::from_fn(self.length, |place| {
            Digit(guess.digits()[place].0 + rules.range().start())
        });
        Some(Weighed { cost, guess: name.relabelling.inverse().apply(&in_range) })
    }
}
