//! What the coach found, in plain words.

use bulls_and_cows::Code;

use super::phrases::{count, list, row_number, sentences, short_count};
use super::{facts, reasons, t};
use crate::coach::{Advice, Contradiction, Cost, Hint, Outlook, Probe};
use crate::modes::round::{Certainty, Mistake, Review, Turn};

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
        Hint::Step { explanation, .. } => reasons::explanation(explanation),
        Hint::WrongNote { note, explanation } => {
            let why = match explanation.steps[..] {
                [] => t!("hint-by-the-rules"),
                _ => reasons::explanation(explanation),
            };
            let (note, truth) = (facts::plainly(*note), facts::plainly(note.opposite()));
            [t!("hint-wrong-note", note = note), why, t!("hint-corrected", facts = truth)]
                .join("\n")
        }
        Hint::NothingProven => t!("hint-nothing-proven"),
        Hint::NothingNew => t!("hint-nothing-new"),
        Hint::Best(advice) => {
            let is_unproven = advice.total.is_none() && advice.outlook.before > 2;
            sentences(
                [promise(&advice.outlook)]
                    .into_iter()
                    .chain(is_unproven.then(|| t!("advice-heuristic")))
                    .chain(probe(advice)),
            )
        }
    }
}

/// Why the best guess is worth playing, if it can't win.
pub fn probe(advice: &Advice) -> Option<String> {
    let (Probe { broken, rival }, own) = (advice.probe?, advice.outlook);
    let cannot =
        t!("probe-cannot-win", guess = own.guess.to_string(), row = row_number(broken.row));
    let guess = rival.guess.to_string();
    let why = match [own, rival].map(|outlook| [outlook.typical, outlook.worst].map(short_count)) {
        [[ours, _], [theirs, _]] if own.typical < rival.typical && ours != theirs => {
            t!("probe-typical", rival = guess, ours = ours, theirs = theirs)
        }
        [[_, ours], [_, theirs]] if own.worst < rival.worst && ours != theirs => {
            t!("probe-worst", rival = guess, ours = ours, theirs = theirs)
        }
        _ => t!("probe-sooner", rival = guess),
    };
    Some(sentences([cannot, why]))
}

/// What was wrong with a guess.
pub fn mistake(turn: &Turn) -> Option<String> {
    let Mistake { broken, dead, overlooked } = turn.mistake?;
    let (would, did) = (broken.would_score.to_string(), broken.clue.score().to_string());
    let guess = turn.clue.guess().to_string();
    let parts = [
        Some(t!(
            "mistake-broke",
            guess = guess,
            row = row_number(broken.row),
            would = would,
            did = did
        )),
        (!dead.is_empty())
            .then(|| t!("mistake-dead", count = dead.len(), digits = list(dead.digits()))),
        (!overlooked.is_empty() && turn.before > 1)
            .then(|| t!("mistake-overlooked", facts = facts::plainly(overlooked))),
        (turn.before == turn.after).then(|| t!("mistake-told-nothing")),
    ];
    Some(sentences(parts.into_iter().flatten()))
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

pub fn cost(guess: Code, cost: Cost) -> String {
    let (guess, average) = (guess.to_string(), cost.average());
    match average {
        _ if cost.extra == 0 => t!("cost-none", guess = guess),
        _ if cost.extra == cost.codes => t!("cost-whole", guess = guess),
        ..0.005 => t!("cost-tiny", guess = guess),
        0.095..0.95 => t!("cost-some", guess = guess, average = format!("{average:.1}")),
        _ => t!("cost-some", guess = guess, average = format!("{:.2}", average.min(0.99))),
    }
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
    let best = turn.best.to_string();
    match (turn.before, turn.clue.is_win()) {
        (1, true) => return t!("review-took-it"),
        (1, false) => {
            return sentences(
                [t!("review-missed-it", best = best)].into_iter().chain(mistake(turn)),
            );
        }
        _ => {}
    }
    let (before, after) = (count(turn.before), count(turn.after));
    let counts = match turn.clue.is_win() {
        true => t!("review-hit", before = before),
        false => t!("review-counts", before = before, after = after),
    };
    let skill = match (turn.skill, turn.cost) {
        (100, _) if turn.best == turn.clue.guess() => t!("review-skill-best"),
        (100, _) => t!("review-skill-equal", best = best),
        (_, Some(known)) => {
            sentences([cost(turn.clue.guess(), known), t!("review-best-was", best = best)])
        }
        (85.., None) => t!("review-skill-good", best = best),
        (_, None) => t!("review-skill-weak", best = best),
    };
    let luck = match turn.luck {
        70.. => t!("review-lucky"),
        31.. => t!("review-even"),
        _ => t!("review-unlucky"),
    };
    sentences(mistake(turn).into_iter().chain([counts, skill, luck]))
}
