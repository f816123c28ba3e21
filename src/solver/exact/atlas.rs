//! Atlases: the optimum of each position that would take too long to find during a game.
//!
//! A line is a set's fingerprint, its size, its least total and its best guess. The guess is in
//! the labels of the fingerprint, with the lowest digit as 0, so a line serves every relabelling.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use super::Canonical;
use crate::solver::partition::Weighed;
use crate::{Code, Digit, Rules};

/// The proven optima for one kind of rules.
pub struct Atlas {
    pub length: usize,
    /// How many digits there are. An atlas serves any range of that size.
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
    /// The atlas for these rules, if there is one.
    pub fn of(rules: Rules) -> Option<&'static Self> {
        ATLASES.iter().find(|atlas| atlas.serves(rules))
    }

    fn serves(&self, rules: Rules) -> bool {
        rules.leading_zero()
            && rules.length() == self.length
            && rules.digits().count() == usize::from(self.digits)
            && rules.repeats() == self.repeats
    }

    /// The rules that the atlas is written in.
    pub fn rules(&self) -> Option<Rules> {
        Rules::new(self.length, 0..=self.digits - 1, self.repeats).ok()
    }

    fn parse(&self) -> BTreeMap<u64, Weighed> {
        self.text.lines().filter_map(|line| self.parse_line(line)).collect()
    }

    fn parse_line(&self, line: &str) -> Option<(u64, Weighed)> {
        let mut words = line.split(' ');
        let fingerprint = u64::from_str_radix(words.next()?, 16).ok()?;
        let _size = words.next()?;
        let cost = words.next()?.parse().ok()?;
        let guess = self.rules()?.parse(words.next()?).ok()?;
        Some((fingerprint, Weighed { cost, guess }))
    }

    /// The least total of the set with this name, and its best guess in the set's own labels.
    pub fn optimum(&self, name: &Canonical, rules: Rules) -> Option<Weighed> {
        let optima = self.parsed.get_or_init(|| self.parse());
        let &Weighed { cost, guess } = optima.get(&name.fingerprint.wide)?;
        let in_range = Code::from_fn(self.length, |place| {
            Digit(guess.digits()[place].0 + rules.range().start())
        });
        Some(Weighed { cost, guess: name.relabelling.inverse().apply(&in_range) })
    }
}
