//! A code that is partly typed, and how each row would stand if its digits were the secret's.
//! A row is judged alone, so nothing here tells more than the board does.

use std::fmt;

use bulls_and_cows::{Clue, Code, CodeError, Digit, Rules, Score};

use super::{Match, matches};
use crate::setup::codes::right_digits;

/// Each count of a score runs from 0 to 10.
const COUNTS: usize = 11;

/// A digit or a gap for each place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PartialCode {
    rules: Rules,
    pub cells: Vec<Option<Digit>>,
}

/// How a row stands against a partial code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RowState {
    /// The typed digits give it its score, and the gaps can be filled so that they still do.
    Met,
    /// It needs this much more from the gaps.
    Open(Score),
    /// No way of filling the gaps gives it its score.
    Broken(Excess),
}

/// How far off the nearest way of filling the gaps is. A negative count is too few.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Excess {
    Exact(isize),
    Misplaced(isize),
}

/// A set of scores, with a bit for each pair of an exact count and a count of right digits.
#[derive(Clone, Copy, Default)]
struct ScoreSet(u128);

impl ScoreSet {
    /// Adds the scores of `other`, each raised by these counts.
    fn add_raised(&mut self, other: Self, exact: usize, right: usize) {
        self.0 |= other.0 << (COUNTS * exact + right);
    }

    fn rights_with(self, exact: usize) -> impl Iterator<Item = usize> {
        (0..COUNTS).filter(move |right| self.0 >> (COUNTS * exact + right) & 1 == 1)
    }
}

impl PartialCode {
    pub fn empty(rules: Rules) -> Self {
        Self { rules, cells: vec![None; rules.length()] }
    }

    /// Places past the end of `cells` are gaps.
    pub fn new(rules: Rules, mut cells: Vec<Option<Digit>>) -> Result<Self, CodeError> {
        if cells.len() > rules.length() {
            return Err(CodeError::WrongLength { expected: rules.length(), found: cells.len() });
        }
        cells.resize(rules.length(), None);
        let code = Self { rules, cells };
        match code.fault() {
            Some(fault) => Err(fault),
            None => Ok(code),
        }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn is_empty(&self) -> bool {
        self.cells.iter().all(Option::is_none)
    }

    pub fn code(&self) -> Result<Code, CodeError> {
        if let Some(fault) = self.fault() {
            return Err(fault);
        }
        self.rules.code(&Vec::from_iter(self.cells.iter().flatten().copied()))
    }

    /// The first rule that its digits break.
    pub fn fault(&self) -> Option<CodeError> {
        (0..self.cells.len()).find_map(|place| self.fault_at(place))
    }

    pub fn fault_at(&self, place: usize) -> Option<CodeError> {
        let digit = self.cells[place]?;
        if let Err(error) = self.rules.check_digit(place, digit) {
            return Some(error);
        }
        if self.copies(digit) > 1 && !self.rules.repeats() {
            return Some(CodeError::Repeated(digit));
        }
        None
    }

    fn copies(&self, digit: Digit) -> usize {
        self.cells.iter().filter(|cell| **cell == Some(digit)).count()
    }

    /// Which digits of a row it uses, in place or elsewhere.
    pub fn uses(&self, clue: &Clue) -> Vec<Match> {
        matches(&self.cells, clue.guess().digits())
    }

    /// The score that its digits give a row so far.
    pub fn score(&self, clue: &Clue) -> Score {
        let uses = self.uses(clue);
        let count = |wanted| uses.iter().filter(|one| **one == wanted).count();
        Score::new(count(Match::Exact), count(Match::Misplaced))
    }

    /// The code must have no [fault](Self::fault).
    pub fn state(&self, clue: &Clue) -> RowState {
        let wanted = clue.score();
        let possible = self.possible_scores(clue.guess());
        let exacts = (0..COUNTS).filter(|exact| possible.rights_with(*exact).next().is_some());
        let excess = least_excess(exacts, wanted.exact());
        if excess != 0 {
            return RowState::Broken(Excess::Exact(excess));
        }
        let excess = least_excess(possible.rights_with(wanted.exact()), right_digits(wanted));
        if excess != 0 {
            return RowState::Broken(Excess::Misplaced(excess));
        }
        let so_far = self.score(clue);
        if so_far == wanted {
            return RowState::Met;
        }
        // With repeats, an exact digit may yet take over from one that is misplaced so far.
        let misplaced = wanted.misplaced().saturating_sub(so_far.misplaced());
        RowState::Open(Score::new(wanted.exact() - so_far.exact(), misplaced))
    }

    /// Every score that filling the gaps can give this guess.
    fn possible_scores(&self, guess: Code) -> ScoreSet {
        let mut scores = ScoreSet::default();
        // A banned leading zero sets the first place apart, so that is filled first.
        if self.cells[0].is_none() && !self.rules.leading_zero() {
            let mut begun = self.clone();
            for digit in self.rules.digits() {
                begun.cells[0] = Some(digit);
                if begun.fault().is_none() {
                    scores.add_raised(begun.possible_scores(guess), 0, 0);
                }
            }
            return scores;
        }
        let gaps = self.cells.iter().filter(|cell| cell.is_none()).count();
        let exact_so_far = self.score(&Clue::new(guess, Score::new(0, 0))).exact();
        for exact in 0..=gaps {
            let found = self.scores_with_inexact(guess, gaps, gaps - exact);
            for right in found.rights_with(exact) {
                scores.add_raised(ScoreSet(1), exact_so_far + exact, right);
            }
        }
        scores
    }

    /// Shares the gaps out, a digit at a time, where `inexact` of them are to differ from the
    /// guess. The exact counts that it returns are those of the gaps alone.
    fn scores_with_inexact(&self, guess: Code, gaps: usize, inexact: usize) -> ScoreSet {
        // These are the scores so far, by how many gaps are filled.
        let mut by_filled = [ScoreSet::default(); COUNTS];
        by_filled[0] = ScoreSet(1);
        for digit in self.rules.digits() {
            let typed = self.copies(digit);
            let in_guess = guess.digits().iter().filter(|own| **own == digit).count();
            let over_gaps = guess.digits().iter().zip(&self.cells);
            let over_gaps = over_gaps.filter(|pair| *pair == (&digit, &None)).count();
            let most_added = if self.rules.repeats() { gaps } else { gaps.min(1 - typed) };

            let mut next = [ScoreSet::default(); COUNTS];
            for added in 0..=most_added {
                let right = in_guess.min(typed + added);
                for exact in 0..=added.min(over_gaps) {
                    // The other copies need gaps of their own, where the guess has another digit.
                    if (added - exact) + (over_gaps - exact) > inexact {
                        continue;
                    }
                    for filled in 0..=gaps - added {
                        next[filled + added].add_raised(by_filled[filled], exact, right);
                    }
                }
            }
            by_filled = next;
        }
        by_filled[gaps]
    }
}

/// By how much the nearest of some counts is over `wanted`.
fn least_excess(counts: impl Iterator<Item = usize>, wanted: usize) -> isize {
    let excesses = counts.map(|count| count as isize - wanted as isize);
    // Rules that leave no way to fill the gaps give every row too few.
    excesses.min_by_key(|excess| excess.abs()).unwrap_or(-1)
}

/// Writes it as it is typed: `30__`.
impl fmt::Display for PartialCode {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.cells.iter().try_for_each(|cell| match cell {
            Some(digit) => write!(formatter, "{digit}"),
            None => write!(formatter, "_"),
        })
    }
}
