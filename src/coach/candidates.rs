//! How a guess would split the codes that are still possible.

use std::collections::{BTreeMap, BTreeSet};

use bulls_and_cows::{Analysis, Clue, Code, Score, Seed};
use itertools::iproduct;

use super::split::{MOST_LISTED, Split, SplitPart};
use crate::reason::{Facts, Spots};

/// Up to this many codes are all weighed. Beyond, a sample of [`SAMPLE`] gives estimates.
const MOST_EXACT: u64 = 100_000;
const SAMPLE: usize = 20_000;
/// Each count of a score runs from 0 to 10.
const COUNTS: usize = 11;
/// Trying fewer codes than this in turn is as quick as any other way.
const FEWEST_IN_TURN: u64 = 4;
/// Winning on the spot counts as much as this many halvings of the codes.
const WORTH_OF_A_WIN: f64 = 2.0;
/// Good play takes about this many guesses to halve the codes.
const GUESSES_A_HALVING: f64 = 22.0 / 60.0;

/// The possible secrets, or a sample of them.
pub struct Candidates {
    count: u64,
    codes: Vec<Code>,
}

/// What a guess promises.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outlook {
    pub guess: Code,
    /// The codes that are possible before it.
    pub before: u64,
    /// The codes that it leaves, on average and at most.
    pub typical: u64,
    pub worst: u64,
    pub is_estimate: bool,
}

impl Candidates {
    /// Some code must fit.
    pub fn new(analysis: &Analysis) -> Self {
        let count = analysis.count();
        let most = if count <= MOST_EXACT { count as usize } else { SAMPLE };
        Self { count, codes: analysis.sample(most, Seed::new(0)) }
    }

    pub fn count(&self) -> u64 {
        self.count
    }

    /// How many different scores a guess could get.
    pub fn scores_of(&self, guess: Code) -> usize {
        self.shares(guess).len()
    }

    /// Whether a guess that fits tests a single candidate: it can only win or leave all the other
    /// codes, or a row lacks just one digit, so that it tries one digit in its stead.
    pub fn are_tried_in_turn_by(&self, guess: Code, clues: &[Clue]) -> bool {
        let all_but_one = guess.digits().len() - 1;
        let is_nearly_found = clues.iter().any(|clue| clue.score().exact() == all_but_one);
        self.count >= FEWEST_IN_TURN && (is_nearly_found || self.scores_of(guess) == 2)
    }

    /// The digits that stand at one place in all the codes.
    pub fn settled_places(&self) -> Spots {
        self.codes.iter().fold(Spots::ALL, |common, code| common & Facts::of_code(*code).at)
    }

    fn is_sample(&self) -> bool {
        self.count > MOST_EXACT
    }

    /// How many codes a share stands for. A sample is good for two figures, and no more.
    fn size(&self, share: f64) -> u64 {
        let size = (share * self.count as f64).round() as u64;
        if !self.is_sample() {
            return size;
        }
        let unit = 10u64.pow(size.max(10).ilog10() - 1);
        (size + unit / 2) / unit * unit
    }

    /// The share of the codes that gives each score.
    fn shares(&self, guess: Code) -> BTreeMap<Score, f64> {
        let mut sizes = [[0u32; COUNTS]; COUNTS];
        for code in &self.codes {
            let score = code.score(&guess);
            sizes[score.exact()][score.misplaced()] += 1;
        }
        let mut shares = BTreeMap::new();
        for (exact, misplaced) in iproduct!(0..COUNTS, 0..COUNTS) {
            let size = f64::from(sizes[exact][misplaced]);
            if size > 0.0 {
                shares.insert(Score::new(exact, misplaced), size / self.codes.len() as f64);
            }
        }
        shares
    }

    pub fn split(&self, guess: Code, best: Code) -> Split {
        let own = self.shares(guess);
        let best = self.shares(best);
        let size = |share: Option<&f64>| share.map_or(0, |share| self.size(*share));
        let part = |score: &Score| SplitPart {
            score: *score,
            own: size(own.get(score)),
            best: size(best.get(score)),
        };
        let scores = BTreeSet::from_iter(own.keys().chain(best.keys()));
        Split {
            parts: scores.into_iter().map(part).collect(),
            few: if self.count <= MOST_LISTED { self.codes.clone() } else { Vec::new() },
            is_estimate: self.is_sample(),
        }
    }

    pub fn outlook(&self, guess: Code) -> Outlook {
        let shares = self.shares(guess);
        // A score's share is both its chance and what it leaves.
        let typical: f64 = shares.values().map(|share| share * share).sum();
        let worst = shares.values().copied().fold(0.0, f64::max);
        let in_codes = |share: f64| self.size(share);
        Outlook {
            guess,
            before: self.count,
            typical: in_codes(typical),
            worst: in_codes(worst),
            is_estimate: self.is_sample(),
        }
    }

    /// How many times a guess halves the codes on average, plus its chance of winning.
    fn worth(&self, guess: Code) -> f64 {
        let shares = self.shares(guess);
        let halvings: f64 = shares.values().map(|share| -share * share.log2()).sum();
        let win = guess.score(&guess);
        let chance_to_win = shares.get(&win).copied().unwrap_or(0.0);
        halvings + WORTH_OF_A_WIN * chance_to_win
    }

    /// A guess's worth as a percentage of the best guess's.
    pub fn skill(&self, guess: Code, best: Code) -> u8 {
        percent(self.worth(guess) / self.worth(best))
    }

    /// An estimate of the guesses that a score saved, against the average score of that guess.
    /// `left` is how many codes it left.
    pub fn luck(&self, clue: Clue, left: u64) -> f64 {
        let guess = clue.guess();
        let win = guess.score(&guess);
        let mut expected = 0.0;
        for (score, share) in self.shares(guess) {
            if score != win {
                expected += share * guesses_to_find(share * self.count as f64);
            }
        }
        if clue.is_win() {
            return expected;
        }
        expected - guesses_to_find(left as f64)
    }
}

/// About how many guesses it takes to find one of this many codes. It is the fit by which the
/// solver prices a guess, and is exact for one code and for two.
fn guesses_to_find(codes: f64) -> f64 {
    let halvings = ((codes + 5.0) / 7.0).log2().max(0.0);
    2.0 - 1.0 / codes + GUESSES_A_HALVING * halvings
}

fn percent(share: f64) -> u8 {
    (100.0 * share).round().clamp(0.0, 100.0) as u8
}
