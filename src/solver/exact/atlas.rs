//! Atlases: the optimum of each position that would take too long to find during a game.
//!
//! A line is a set's fingerprint and its size; `any` or `hard`, for the guesses that are allowed;
//! the guesses left, where `7+` is seven or more, or no limit; the misses and the guesses of the
//! least total; and the best guess. The guess is in the labels of the fingerprint, with the lowest
//! digit as 0, so a line serves every relabelling.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::OnceLock;

use super::Canonical;
use crate::solver::terms::{Terms, Total, Totalled};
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
    parsed: OnceLock<BTreeMap<u64, Vec<Charted>>>,
}

/// A set's optimum, and the terms under which it holds.
struct Charted {
    is_hard: bool,
    guesses_left: RangeInclusive<usize>,
    optimum: Totalled,
}

impl Charted {
    fn holds(&self, terms: Terms) -> bool {
        self.is_hard == terms.is_hard
            && self.guesses_left.contains(&terms.guesses_left.unwrap_or(usize::MAX))
    }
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

    fn parse(&self) -> BTreeMap<u64, Vec<Charted>> {
        let mut sets: BTreeMap<u64, Vec<Charted>> = BTreeMap::new();
        for (fingerprint, charted) in self.text.lines().filter_map(|line| self.parse_line(line)) {
            sets.entry(fingerprint).or_default().push(charted);
        }
        sets
    }

    fn parse_line(&self, line: &str) -> Option<(u64, Charted)> {
        let mut words = line.split(' ');
        let fingerprint = u64::from_str_radix(words.next()?, 16).ok()?;
        let _size = words.next()?;
        let is_hard = words.next()? == "hard";
        let left = words.next()?;
        let fewest = left.trim_end_matches('+').parse().ok()?;
        let most = if left.ends_with('+') { usize::MAX } else { fewest };
        let missed = words.next()?.parse().ok()?;
        let guesses = words.next()?.parse().ok()?;
        let guess = self.rules()?.parse(words.next()?).ok()?;
        let optimum = Totalled { total: Total { missed, guesses }, guess };
        Some((fingerprint, Charted { is_hard, guesses_left: fewest..=most, optimum }))
    }

    /// The least total of the set with this name, and its best guess in the set's own labels.
    pub fn optimum(&self, name: &Canonical, terms: Terms, rules: Rules) -> Option<Totalled> {
        let sets = self.parsed.get_or_init(|| self.parse());
        let charted = sets.get(&name.fingerprint.wide)?.iter().find(|one| one.holds(terms))?;
        let Totalled { total, guess } = charted.optimum;
        let in_range = Code::from_fn(self.length, |place| {
            Digit(guess.digits()[place].0 + rules.range().start())
        });
        Some(Totalled { total, guess: name.relabelling.inverse().apply(&in_range) })
    }
}
