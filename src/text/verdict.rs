//! The verdict on a round, in one sentence.

use bulls_and_cows::{Code, Digit};
use itertools::Itertools;

use super::hints::chance;
use super::phrases::{list, number, row_number};
use super::{fit, t};
use crate::coach::Contradiction;
use crate::modes::review::{Fault, MistakeKind, Review, Summary, Turn, Weakness};
use crate::setup::codes::right_digits;

/// `None` until the review has a verdict.
pub fn sentence(review: &Review) -> Option<String> {
    let verdict = review.verdict()?;
    Some(match verdict.summary {
        Summary::Advice(takeaway) if takeaway.kind == MistakeKind::GaveUp => t!("advice-gave-up"),
        Summary::Advice(takeaway) => {
            advice(&review.turns[takeaway.row], takeaway.row, verdict.did_all_fit)?
        }
        Summary::Hinted => t!("review-hinted"),
        Summary::Flawless => t!("review-flawless"),
        Summary::WellPlayed if verdict.did_all_fit => t!("review-all-fit"),
        Summary::WellPlayed => t!("review-well-played"),
        Summary::SmallLosses if verdict.did_all_fit => t!("review-all-fit-slowly"),
        Summary::SmallLosses => t!("review-small-losses"),
    })
}

/// What the guess in `row` did wrong, and what to do next time. `None` if it is not at fault.
pub fn advice(turn: &Turn, row: usize, did_all_fit: bool) -> Option<String> {
    let Fault { weakness, better } = turn.fault?;
    let guess = turn.clue.guess().to_string();
    let better = better.to_string();
    let length = turn.best.digits().len();
    let clause = match weakness {
        Weakness::BrokeRow(kind, broken) => {
            return Some(broken_row(kind, broken, turn.clue.guess()));
        }
        Weakness::ToldNothing => told_nothing(turn, better),
        Weakness::TooFewDigits(count) => {
            t!(
                "advice-too-few-digits",
                guess = guess,
                count = count,
                own = number(count),
                better = better
            )
        }
        Weakness::OneAtATime(settled) if (settled.len() as usize) < length - 1 => {
            t!("advice-one-at-a-time", guess = guess, better = better)
        }
        Weakness::OneAtATime(settled) => t!(
            "advice-one-when-settled",
            guess = guess,
            codes = number(turn.before),
            pattern = fit::pattern(settled, length),
            better = better
        ),
        Weakness::ThrownChance(cost) => {
            let chance = chance(cost.own_chance());
            t!("advice-thrown-chance", guess = guess, chance = chance, better = better)
        }
        Weakness::TooAlike { row, changed } => t!(
            "advice-too-alike",
            guess = guess,
            count = changed,
            changed = number(changed),
            row = row_number(row),
            better = better
        ),
        Weakness::Other if row == 0 => t!("advice-weak-opening", guess = guess, better = better),
        Weakness::Other => t!("advice-weak-choice", guess = guess, better = better),
    };
    if did_all_fit {
        return Some(t!("advice-with-credit", advice = clause));
    }
    Some(t!("advice-alone", advice = clause))
}

fn told_nothing(turn: &Turn, better: String) -> String {
    let guess = turn.clue.guess().to_string();
    let dead = turn.oversight.map(|oversight| oversight.dead).unwrap_or_default();
    if dead.is_empty() {
        return t!("advice-told-nothing", guess = guess, better = better);
    }
    let digits = list(dead.digits());
    t!(
        "advice-told-nothing-dead",
        guess = guess,
        count = dead.len(),
        digits = digits,
        better = better
    )
}

fn broken_row(kind: MistakeKind, broken: Contradiction, code: Code) -> String {
    let guess = code.to_string();
    let row = row_number(broken.row);
    let did = broken.clue.score();
    let would = broken.would_score;
    let (in_place, moved) = kept_digits(code, broken.clue.guess());
    match kind {
        MistakeKind::RuledOutDigit => {
            let digits = list(in_place.iter().chain(&moved).unique().sorted());
            t!("advice-ruled-out-digit", row = row, guess = guess, digits = digits)
        }
        MistakeKind::RuledOutPlace => {
            t!("advice-ruled-out-place", row = row, guess = guess, digits = list(in_place))
        }
        MistakeKind::MovedDigit => {
            t!("advice-moved-digit", row = row, guess = guess, digits = list(moved))
        }
        MistakeKind::WrongExacts => t!(
            "advice-wrong-exacts",
            row = row,
            guess = guess,
            did = number(did.exact()),
            count = would.exact(),
            would = number(would.exact())
        ),
        _ => {
            let count = right_digits(would);
            let did = number(right_digits(did));
            let would = number(count);
            if kind == MistakeKind::MiscountedRepeats {
                return t!("advice-repeats", row = row, guess = guess, did = did, would = would);
            }
            t!("advice-kept", row = row, guess = guess, did = did, count = count, would = would)
        }
    }
}

/// The digits of a row that a guess left in place, and those that it has elsewhere.
fn kept_digits(guess: Code, row: Code) -> (Vec<Digit>, Vec<Digit>) {
    let pairs = guess.digits().iter().copied().zip(row.digits().iter().copied());
    let (same, different): (Vec<_>, Vec<_>) = pairs.partition(|(own, theirs)| own == theirs);
    let is_spare = |digit: &Digit| different.iter().any(|(_, theirs)| theirs == digit);
    let in_place = same.iter().map(|(own, _)| *own).unique().collect();
    let moved = different.iter().map(|(own, _)| *own).filter(is_spare).unique().collect();
    (in_place, moved)
}
