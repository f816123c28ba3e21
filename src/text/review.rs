//! The review of a round, in words.

use bulls_and_cows::Clue;

use super::hints::{chance, cost};
use super::phrases::{count, list, row_number, sentences, short_count};
use super::{facts, t};
use crate::modes::review::{
    Certainty, LossAndLuck, Oversight, Par, Review, Turn, average_guesses, to_a_tenth,
};

/// Luck that gives or takes this much of a guess is worth a word.
const NOTABLE_LUCK: f64 = 0.15;

/// What a guess went against, if it was poor and could not have been the secret.
pub fn oversight(turn: &Turn) -> Option<String> {
    let Oversight { broken, dead, overlooked } = turn.oversight?;
    let mut parts = vec![t!(
        "mistake-broke",
        guess = turn.clue.guess().to_string(),
        row = row_number(broken.row),
        would = broken.would_score.to_string(),
        did = broken.clue.score().to_string()
    )];
    if !dead.is_empty() {
        parts.push(t!("mistake-dead", count = dead.len(), digits = list(dead.digits())));
    } else if !overlooked.is_empty() && turn.before > 1 {
        parts.push(t!("mistake-overlooked", facts = facts::plainly(overlooked)));
    }
    Some(sentences(parts))
}

fn estimate_mark(loss_and_luck: &LossAndLuck) -> &'static str {
    if loss_and_luck.is_estimate { "~" } else { "" }
}

/// The guesses lost, as a figure. A small loss is never rounded to none, unless it is an estimate.
pub fn lost_figure(loss_and_luck: &LossAndLuck) -> String {
    let mark = estimate_mark(loss_and_luck);
    if loss_and_luck.has_real_loss() {
        return format!("{mark}{:.1}", to_a_tenth(loss_and_luck.lost));
    }
    if loss_and_luck.is_flawless() || loss_and_luck.is_estimate {
        return format!("{mark}0");
    }
    "<0.1".into()
}

/// The guesses that luck gave or took, as a figure with its sign.
pub fn luck_figure(loss_and_luck: &LossAndLuck) -> String {
    let mark = estimate_mark(loss_and_luck);
    let luck = to_a_tenth(loss_and_luck.luck);
    if luck == 0.0 {
        return format!("{mark}0");
    }
    let gap = if mark.is_empty() { "" } else { " " };
    format!("{mark}{gap}{luck:+.1}")
}

/// The guesses lost against perfect play, and what luck gave or took.
pub fn headline(loss_and_luck: &LossAndLuck) -> String {
    t!("review-headline", lost = round_loss(loss_and_luck), luck = round_luck(loss_and_luck))
}

fn round_loss(loss_and_luck: &LossAndLuck) -> String {
    if loss_and_luck.has_real_loss() || loss_and_luck.is_estimate {
        return t!("review-lost", guesses = lost_figure(loss_and_luck));
    }
    if loss_and_luck.is_flawless() { t!("review-lost-none") } else { t!("review-lost-little") }
}

fn round_luck(loss_and_luck: &LossAndLuck) -> String {
    let tenths = loss_and_luck.luck_in_tenths();
    let guesses = format!("{}{:.1}", estimate_mark(loss_and_luck), tenths.abs() as f64 / 10.0);
    match tenths {
        ..0 => t!("review-luck-took", guesses = guesses),
        0 => t!("review-luck-even"),
        1.. => t!("review-luck-gave", guesses = guesses),
    }
}

/// What the headline is measured against, once every guess is judged.
pub fn yardstick(review: &Review) -> Option<String> {
    let loss_and_luck = review.verdict()?.loss_and_luck;
    if loss_and_luck.is_estimate {
        return Some(t!("review-unproven"));
    }
    if let Some(par) = loss_and_luck.par {
        return Some(par_average(par));
    }
    let opening = review.turns.first()?.cost?;
    if opening.best_chance().is_sure() {
        let before = average_guesses(opening.best, opening.codes);
        return Some(par_average(Par { before, after: 0.0 }));
    }
    Some(t!("review-par-chance", chance = chance(opening.best_chance())))
}

fn par_average(par: Par) -> String {
    let average = format!("{:.1}", to_a_tenth(par.before));
    if par.after == 0.0 {
        return t!("review-par", average = average);
    }
    let more = format!("{:.1}", to_a_tenth(par.after));
    t!("review-par-unfinished", average = average, more = more)
}

/// How the solver fares against the same secret.
pub fn solver_game(clues: &[Clue]) -> String {
    if clues.last().is_some_and(Clue::is_win) {
        return t!("review-solver", guesses = clues.len());
    }
    t!("review-solver-lost")
}

/// The guesses of the solver's own game.
pub fn solver_guesses(clues: &[Clue]) -> String {
    t!("review-solver-guesses", guesses = list(clues.iter().map(Clue::guess)))
}

/// Says what the two sides of a split are.
pub fn split_heading(turn: &Turn) -> String {
    let guess = turn.clue.guess().to_string();
    t!("split-heading", codes = count(turn.before), guess = guess, best = turn.best.to_string())
}

/// The size of a part of a split.
pub fn part_size(turn: &Turn, size: u64) -> String {
    let mark = if turn.split.is_estimate { "~" } else { "" };
    format!("{mark}{}", short_count(size))
}

/// The codes that were left before a guess, if they were few. A lone one is the best guess.
pub fn few_codes(turn: &Turn) -> Option<String> {
    if turn.split.few.len() < 2 {
        return None;
    }
    Some(t!("split-few", codes = list(&turn.split.few)))
}

pub fn certainty(review: &Review) -> String {
    match review.certainty() {
        Certainty::FromTheStart => t!("review-certain-from-start"),
        Certainty::AfterRow(row) => t!("review-certain", row = row_number(row)),
        Certainty::Never(codes) => t!("review-never-certain", codes = count(codes)),
    }
}

/// Says so if the best guess could not have been the secret, with its edge if that is plain.
pub fn best_cannot_win(turn: &Turn) -> Option<String> {
    if turn.does_best_fit || turn.skill == 100 {
        return None;
    }
    let best = turn.best.to_string();
    let most_own = turn.split.parts.iter().map(|part| part.own).max()?;
    let most_best = turn.split.parts.iter().map(|part| part.best).max()?;
    if turn.split.is_estimate || most_best >= most_own {
        return Some(t!("review-best-cannot-win", best = best));
    }
    Some(t!(
        "review-best-leaves-fewer",
        best = best,
        ours = count(most_best),
        theirs = count(most_own)
    ))
}

/// The chance of winning that a guess threw away, if it did.
pub fn thrown_chance(turn: &Turn) -> Option<String> {
    Some(cost(turn.clue.guess(), turn.thrown_chance()?))
}

/// One turn, in sentences.
pub fn commentary(turn: &Turn) -> String {
    let mut parts = Vec::new();
    if turn.before == 1 {
        if turn.clue.is_win() {
            return t!("review-took-it");
        }
        parts.push(t!("review-missed-it", best = turn.best.to_string()));
        parts.extend(oversight(turn));
        return sentences(parts);
    }
    parts.extend(oversight(turn));
    parts.push(narrowing(turn));
    if turn.fits && turn.skill < 100 {
        parts.push(t!("review-fits"));
    }
    parts.push(skill(turn));
    parts.extend(best_cannot_win(turn));
    parts.push(luck(turn));
    sentences(parts)
}

fn narrowing(turn: &Turn) -> String {
    if turn.clue.is_win() {
        return t!("review-hit", before = count(turn.before));
    }
    let counts = t!("review-counts", before = count(turn.before), after = count(turn.after));
    told_nothing(turn).unwrap_or(counts)
}

pub fn told_nothing(turn: &Turn) -> Option<String> {
    if turn.clue.is_win() || turn.after < turn.before {
        return None;
    }
    Some(t!("review-told-nothing"))
}

/// How a guess compares with the best one.
pub fn skill(turn: &Turn) -> String {
    let best = turn.best.to_string();
    match (turn.skill, turn.cost) {
        (100, _) if turn.best == turn.clue.guess() => t!("review-skill-best"),
        (100, _) => t!("review-skill-equal", best = best),
        (_, Some(known)) if turn.fits && !known.lowers_the_chance() => {
            t!("review-sharper", best = best, guesses = lost_figure(&turn.loss_and_luck))
        }
        (_, Some(known)) => {
            sentences([cost(turn.clue.guess(), known), t!("review-best-was", best = best)])
        }
        (_, None) if turn.fault.is_none() => t!("review-skill-good", best = best),
        (_, None) => t!("review-skill-weak", best = best),
    }
}

fn luck(turn: &Turn) -> String {
    let luck = turn.loss_and_luck.luck;
    if luck.abs() < NOTABLE_LUCK {
        return t!("review-even");
    }
    if luck > 0.0 { t!("review-lucky") } else { t!("review-unlucky") }
}
