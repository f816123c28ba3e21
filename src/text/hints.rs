//! What the coach found, in plain words.

use bulls_and_cows::Code;
use itertools::Itertools;

use super::phrases::{count, row_number, sentences, short_count};
use super::{facts, first_round, fit, reasons, t};
use crate::coach::{
    Advice, Caption, Chance, Contradiction, Cost, Drawback, Frame, Hint, Outlook, Probe, Sharper,
};
use crate::modes::review::to_a_tenth;
use crate::modes::rows::Standing;
use crate::reason::{Sheet, Step};

/// How many codes some rows leave, and which if they are few.
pub fn standing(standing: &Standing) -> String {
    if standing.few.is_empty() {
        return codes_left(standing.count);
    }
    let codes = standing.few.iter().join(" ");
    t!("codes-left-few", count = standing.count, codes = codes)
}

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

/// All of a hint, a line a frame.
pub fn hint(hint: &Hint) -> String {
    lines(&hint.frames())
}

/// A step of reasoning, in which the moves of a supposition are indented.
pub fn step(step: &Step, sheet: &Sheet) -> String {
    lines(&Frame::of_step(step, sheet))
}

fn lines(frames: &[Frame]) -> String {
    let line = |frame: &Frame| match frame.caption {
        Caption::Consequence(..) => format!("  {}", caption(&frame.caption)),
        _ => caption(&frame.caption),
    };
    frames.iter().map(line).join("\n")
}

pub fn caption(said: &Caption) -> String {
    match said {
        Caption::NothingProven => t!("hint-nothing-proven"),
        Caption::NothingNew => t!("hint-nothing-new"),
        Caption::Step(sheet, step) => reasons::step(step, sheet),
        Caption::Supposition(supposed) => reasons::supposition(*supposed),
        Caption::Consequence(sheet, step) => reasons::consequence(step, sheet),
        Caption::Refutation { supposed, shown } => reasons::refutation(*supposed, *shown),
        Caption::WrongNote { note, breaks_the_rules } => {
            let mut parts = vec![t!("hint-wrong-note", note = facts::plainly(*note))];
            if *breaks_the_rules {
                parts.push(t!("hint-by-the-rules"));
            }
            sentences(parts)
        }
        Caption::Correction(facts) => t!("hint-corrected", facts = facts::plainly(*facts)),
        Caption::Noting { nothing_right, nothing_exact } => {
            fit::noting(nothing_right, nothing_exact)
        }
        Caption::Building(built, one) => fit::line(built, one),
        Caption::Sharper(offered) => sharper(*offered),
        Caption::Best(advice) => best_guess(advice),
        Caption::Question(quiz) => first_round::question(quiz),
        Caption::Marking(quiz, given) => first_round::marking(quiz, *given),
        Caption::Slip(guess, broken) => first_round::slip(*guess, *broken),
        Caption::Invitation { rows, is_spelled_out } => {
            first_round::invitation(*rows, *is_spelled_out)
        }
    }
}

/// The guess is the last word.
fn sharper(Sharper { guess, drawback }: Sharper) -> String {
    let code = guess.to_string();
    let (fitting, cost) = match drawback {
        Drawback::OneAtATime => return t!("hint-one-at-a-time", code = code),
        Drawback::LosesChance(fitting, cost) => (fitting.to_string(), cost),
    };
    let risk = t!("hint-fits-at-a-risk", fitting = fitting, chance = chance(cost.own_chance()));
    if cost.best_chance().is_sure() {
        return sentences([risk, t!("hint-sure-instead", code = code)]);
    }
    sentences([risk, t!("hint-likelier-instead", chance = chance(cost.best_chance()), code = code)])
}

fn best_guess(advice: &Advice) -> String {
    let mut parts = vec![promised_chance(advice).unwrap_or_else(|| promise(&advice.outlook))];
    // With two codes left, either is as good as can be, with or without a proof.
    if advice.chance.is_none() && advice.outlook.before > 2 {
        parts.push(t!("advice-heuristic"));
    }
    parts.extend(probe(advice));
    sentences(parts)
}

/// Why the best guess is worth playing, if it can't win.
pub fn probe(advice: &Advice) -> Option<String> {
    let Probe { broken, rival, rival_chance } = advice.probe?;
    let guess = advice.outlook.guess.to_string();
    let cannot_win = t!("probe-cannot-win", guess = guess, row = row_number(broken.row));
    let edge = match rival_chance {
        Some(lower) => t!("probe-chance", rival = rival.guess.to_string(), chance = chance(lower)),
        None => edge_over(advice, &rival),
    };
    Some(sentences([cannot_win, edge]))
}

/// `3 chances in 8`.
pub fn chance(chance: Chance) -> String {
    let Chance { winnable, codes } = chance;
    t!("chance", count = winnable, winnable = count(winnable), codes = count(codes))
}

/// The best guess's chance of winning, if the limit is what decides.
fn promised_chance(advice: &Advice) -> Option<String> {
    let guess = advice.outlook.guess.to_string();
    let best = advice.chance?;
    let left = advice.guesses_left?;
    if !best.is_sure() {
        return Some(t!("hint-best-chance", guess = guess, left = left, chance = chance(best)));
    }
    advice.probe?.rival_chance?;
    Some(t!("hint-best-sure", guess = guess, left = left))
}

/// The first figure in which the best guess beats its rival by enough to count.
fn edge_over(advice: &Advice, rival: &Outlook) -> String {
    let own = &advice.outlook;
    let guess = rival.guess.to_string();
    // Two estimates may be a tenth apart by chance.
    let leads = |ours: u64, theirs: u64| {
        let margin = if own.is_estimate { theirs / 10 } else { 0 };
        ours + margin < theirs
    };
    if leads(own.typical, rival.typical) {
        let ours = short_count(own.typical);
        let theirs = short_count(rival.typical);
        return t!("probe-typical", rival = guess, ours = ours, theirs = theirs);
    }
    if leads(own.worst, rival.worst) {
        let ours = short_count(own.worst);
        let theirs = short_count(rival.worst);
        return t!("probe-worst", rival = guess, ours = ours, theirs = theirs);
    }
    if advice.chance.is_none() {
        return t!("probe-no-edge", rival = guess);
    }
    t!("probe-sooner", rival = guess)
}

fn promise(outlook: &Outlook) -> String {
    let guess = outlook.guess.to_string();
    let before = short_count(outlook.before);
    let typical = short_count(outlook.typical);
    let worst = short_count(outlook.worst);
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
    let guess = guess.to_string();
    if cost.lowers_the_chance() {
        return lowered_chance(guess, cost);
    }
    if cost.extra() == 0 {
        return t!("cost-none", guess = guess);
    }
    if cost.extra() == cost.codes {
        return t!("cost-whole", guess = guess);
    }
    // A part of a guess must never be rounded to none, or to a whole one.
    let average = match cost.average() {
        ..0.005 => return t!("cost-tiny", guess = guess),
        average @ (..0.095 | 0.95..1.0) => format!("{:.2}", average.min(0.99)),
        average => format!("{:.1}", to_a_tenth(average)),
    };
    t!("cost-some", guess = guess, average = average)
}

fn lowered_chance(guess: String, cost: Cost) -> String {
    let best = cost.best_chance();
    let own = cost.own_chance();
    if own.winnable == 0 {
        return t!("cost-every-chance", guess = guess, codes = count(best.codes));
    }
    if best.is_sure() {
        return t!("cost-sure-win", guess = guess, chance = chance(own));
    }
    t!("cost-chances", guess = guess, chance = chance(own), best = count(best.winnable))
}
