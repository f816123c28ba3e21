//! What the coach found, in plain words.

use super::phrases::{count, list, row_number, row_numbers, sentences, short_count};
use super::t;
use crate::coach::{Certainty, Contradiction, Deduction, Fact, Hint, Outlook, Review, Turn};

pub fn wrong_score(wrong: Contradiction) -> String {
    t!(
        "reverse-wrong",
        row = row_number(wrong.row),
        guess = wrong.clue.guess().to_string(),
        would = wrong.would_score.to_string(),
        did = wrong.clue.score().to_string()
    )
}

pub fn codes_left(left: u64) -> String {
    t!("codes-left", count = left, shown = count(left))
}

pub fn hint(hint: &Hint) -> String {
    match hint {
        Hint::Proven(deduction) => proof(deduction),
        Hint::NothingProven => t!("hint-nothing-proven"),
        Hint::NothingNew => t!("hint-nothing-new"),
        Hint::Best(outlook) => promise(outlook),
    }
}

/// A puzzle has one answer, so its hints run out only when they have proven it.
pub fn puzzle_hint(hint: &Hint) -> String {
    if let Hint::Proven(deduction) = hint { proof(deduction) } else { t!("puzzle-all-noted") }
}

fn proof(deduction: &Deduction) -> String {
    let (count, rows) = (deduction.rows.len(), row_numbers(&deduction.rows));
    match &deduction.fact {
        Fact::Absent(digits) => {
            t!("hint-absent", count = count, rows = rows, digits = list(digits))
        }
        Fact::Sure(spot) => {
            let (digit, place) = (spot.digit.value(), row_number(spot.place));
            t!("hint-sure", count = count, rows = rows, digit = digit, place = place)
        }
        Fact::NotAt { digit, places } => {
            let places = t!("hint-places", count = places.len(), places = row_numbers(places));
            t!("hint-not-at", count = count, rows = rows, digit = digit.value(), places = places)
        }
    }
}

fn promise(outlook: &Outlook) -> String {
    let guess = outlook.guess.to_string();
    let [before, typical, worst] =
        [outlook.before, outlook.typical, outlook.worst].map(short_count);
    match outlook {
        Outlook { before: 1, .. } => t!("hint-best-only", guess = guess),
        Outlook { worst: 1, .. } => t!("hint-best-settles", guess = guess, before = before),
        Outlook { is_estimate: true, .. } => {
            t!("hint-best-estimate", guess = guess, before = before, typical = typical)
        }
        _ => t!("hint-best", guess = guess, before = before, typical = typical, worst = worst),
    }
}

/// A skill or a luck, with a mark if it is an estimate.
pub fn rating(value: u8, turn: &Turn) -> String {
    format!("{}{value}", if turn.is_estimate { "~" } else { "" })
}

/// The round as a whole, once the review is complete.
pub fn summary(review: &Review) -> Option<[String; 2]> {
    let certainty = match review.certainty() {
        Certainty::FromTheStart => t!("review-certain-from-start"),
        Certainty::AfterRow(row) => t!("review-certain", row = row_number(row)),
        Certainty::Never(codes) => t!("review-never-certain", codes = count(codes)),
    };
    let guesses = review.solver_guesses?;
    Some([t!("review-solver", guesses = guesses), certainty])
}

/// One turn, in sentences.
pub fn commentary(turn: &Turn) -> String {
    let best = turn.best.to_string();
    match (turn.before, turn.clue.is_win()) {
        (1, true) => return t!("review-took-it"),
        (1, false) => return t!("review-missed-it", best = best),
        _ => {}
    }
    let (before, after) = (count(turn.before), count(turn.after));
    let counts = match turn.clue.is_win() {
        true => t!("review-hit", before = before),
        false => t!("review-counts", before = before, after = after),
    };
    let skill = match turn.skill {
        100 if turn.best == turn.clue.guess() => t!("review-skill-best"),
        100 => t!("review-skill-equal", best = best),
        85.. => t!("review-skill-good", best = best),
        _ => t!("review-skill-weak", best = best),
    };
    let luck = match turn.luck {
        70.. => t!("review-lucky"),
        31.. => t!("review-even"),
        _ => t!("review-unlucky"),
    };
    sentences([counts, skill, luck])
}
