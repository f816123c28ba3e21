//! The review of a round, in words.

use super::coaching::cost;
use super::phrases::{count, list, row_number, sentences};
use super::{facts, t};
use crate::modes::round::{Certainty, Mistake, Review, Turn};

/// What was wrong with a guess.
pub fn mistake(turn: &Turn) -> Option<String> {
    let Mistake { broken, dead, overlooked } = turn.mistake?;
    let mut parts = vec![t!(
        "mistake-broke",
        guess = turn.clue.guess().to_string(),
        row = row_number(broken.row),
        would = broken.would_score.to_string(),
        did = broken.clue.score().to_string()
    )];
    if !dead.is_empty() {
        parts.push(t!("mistake-dead", count = dead.len(), digits = list(dead.digits())));
    }
    if !overlooked.is_empty() && turn.before > 1 {
        parts.push(t!("mistake-overlooked", facts = facts::plainly(overlooked)));
    }
    if turn.before == turn.after {
        parts.push(t!("mistake-told-nothing"));
    }
    Some(sentences(parts))
}

pub fn grade(grade: u8) -> String {
    let word = match grade {
        100.. => t!("grade-perfect"),
        95.. => t!("grade-excellent"),
        85.. => t!("grade-good"),
        70.. => t!("grade-fair"),
        _ => t!("grade-loose"),
    };
    t!("grade", grade = grade, word = word)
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
    let mut parts = Vec::new();
    if turn.before == 1 {
        if turn.clue.is_win() {
            return t!("review-took-it");
        }
        parts.push(t!("review-missed-it", best = turn.best.to_string()));
        parts.extend(mistake(turn));
        return sentences(parts);
    }
    parts.extend(mistake(turn));
    parts.push(narrowing(turn));
    parts.push(skill(turn));
    parts.push(luck(turn));
    sentences(parts)
}

fn narrowing(turn: &Turn) -> String {
    if turn.clue.is_win() {
        return t!("review-hit", before = count(turn.before));
    }
    t!("review-counts", before = count(turn.before), after = count(turn.after))
}

fn skill(turn: &Turn) -> String {
    let best = turn.best.to_string();
    match (turn.skill, turn.cost) {
        (100, _) if turn.best == turn.clue.guess() => t!("review-skill-best"),
        (100, _) => t!("review-skill-equal", best = best),
        (_, Some(known)) => {
            sentences([cost(turn.clue.guess(), known), t!("review-best-was", best = best)])
        }
        (85.., None) => t!("review-skill-good", best = best),
        (_, None) => t!("review-skill-weak", best = best),
    }
}

fn luck(turn: &Turn) -> String {
    match turn.luck {
        70.. => t!("review-lucky"),
        31.. => t!("review-even"),
        _ => t!("review-unlucky"),
    }
}
