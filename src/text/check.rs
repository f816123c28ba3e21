//! How the rows answer a partial code, in words.

use bulls_and_cows::{Clue, Score};

use super::phrases::{list, number, row_number};
use super::t;
use crate::coach::{Excess, Match, PartialCode, RowState};

/// A line for a row, which ends in its state. Without `has_state`, it only names the digits in use.
pub fn line(row: usize, clue: &Clue, typed: &PartialCode, has_state: bool) -> String {
    let guess = clue.guess().to_string();
    let score = clue.score().to_string();
    let head = t!("plain-row", row = row_number(row), guess = guess, score = score);
    let mut parts = vec![head, uses(clue, typed)];
    if has_state {
        parts.push(state(typed.state(clue)));
    }
    parts.join(&t!("clause-semicolon"))
}

fn uses(clue: &Clue, typed: &PartialCode) -> String {
    let guess = clue.guess();
    let used = |wanted| {
        let digits = guess.digits().iter().zip(typed.uses(clue));
        Vec::from_iter(digits.filter(|(_, how)| *how == wanted).map(|(digit, _)| *digit))
    };
    let in_place = list(used(Match::Exact));
    let elsewhere = list(used(Match::Misplaced));
    if in_place.is_empty() && elsewhere.is_empty() {
        return t!("check-uses-none");
    }
    if elsewhere.is_empty() {
        return t!("check-uses-in-place", digits = in_place);
    }
    if in_place.is_empty() {
        return t!("check-uses-elsewhere", digits = elsewhere);
    }
    t!("check-uses-both", in_place = in_place, elsewhere = elsewhere)
}

fn state(state: RowState) -> String {
    let (excess, kind) = match state {
        RowState::Met => return t!("check-met"),
        RowState::Open(needs) => return t!("check-line-open", needs = counts(needs)),
        RowState::Broken(Excess::Exact(by)) => (by, Score::new(by.unsigned_abs(), 0)),
        RowState::Broken(Excess::Misplaced(by)) => (by, Score::new(0, by.unsigned_abs())),
    };
    t!("check-line-broken", reason = too_many_or_few(counts(kind), excess))
}

/// `amount` is already in words or pegs.
pub fn too_many_or_few(amount: String, excess: isize) -> String {
    if excess > 0 {
        return t!("check-too-many", amount = amount);
    }
    t!("check-too-few", amount = amount)
}

/// `one exact and two misplaced`.
fn counts(score: Score) -> String {
    let mut parts = Vec::new();
    if score.exact() > 0 {
        parts.push(t!("check-exact", number = number(score.exact())));
    }
    if score.misplaced() > 0 {
        parts.push(t!("check-misplaced", number = number(score.misplaced())));
    }
    list(parts)
}
