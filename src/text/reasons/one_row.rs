//! Reasons that rest on one row, or on what is known already.

use bulls_and_cows::Digit;

use crate::reason::{Copies, Facts, Knowledge, Sheet, Spots, Step, Technique};
use crate::text::phrases::{list, row_number, sentences};
use crate::text::{facts, t};

pub fn right_digits(count: i32) -> String {
    t!("count-right", count = count)
}

pub fn exact_digits(count: i32) -> String {
    t!("count-exact", count = count)
}

/// The plainest known facts that rule these spots out.
fn ruled_out(spots: Spots, known: &Knowledge) -> Facts {
    let cause = |(digit, place)| {
        let (own, rival) = (known.at & Spots::of_digit(digit), known.at & Spots::of_column(place));
        match known.copies(digit).1 as i32 {
            0 => Facts::digits(Copies::NONE, Copies::one(digit, 0)),
            _ if !rival.is_empty() => Facts::places(rival, Spots::NONE),
            most if own.len() == most => Facts::places(own, Spots::NONE),
            _ => Facts::places(Spots::NONE, Spots::one(digit, place)),
        }
    };
    spots.iter().map(cause).fold(Facts::NONE, |all, one| all | one)
}

pub fn right(step: &Step, sheet: &Sheet, row: usize) -> String {
    let (count, row) = (sheet.right(row, &step.before), row_number(row));
    let has = right_digits(count.total());
    let gone = facts::plainly(Facts::digits(Copies::NONE, count.gone));
    let found = facts::plainly(Facts::digits(count.found, Copies::NONE));
    match step.technique {
        _ if count.wanted < 0 => t!("clash-row", row = row, has = has, facts = found),
        _ if count.wanted > count.room => t!("clash-row", row = row, has = has, facts = gone),
        Technique::NothingMatches => t!("reason-nothing-matches", row = row),
        Technique::AllFound => t!("reason-all-found", row = row),
        _ if count.wanted == 0 => {
            t!("reason-row-known", row = row, has = has, digits = facts::copies(count.found))
        }
        _ => t!("reason-row-but", row = row, has = has, facts = gone),
    }
}

pub fn exact(step: &Step, sheet: &Sheet, row: usize) -> String {
    let (count, guess, row) =
        (sheet.exact(row, &step.before), sheet.rows[row].spots, row_number(row));
    let has = exact_digits(count.total());
    let causes = ruled_out(count.gone, &step.before);
    // A long list of causes is easier to read off the notes.
    let (gone, is_long) = (facts::plainly(causes), (causes.at | causes.not_at).len() > 2);
    let left = facts::in_row(count.found | count.open, guess);
    match step.technique {
        _ if count.wanted < 0 => t!(
            "clash-exact-surplus",
            row = row,
            has = has,
            digits = facts::in_row(count.found, guess)
        ),
        _ if count.wanted > count.room && is_long && left.is_empty() => {
            t!("clash-exact-none", row = row, has = has)
        }
        _ if count.wanted > count.room && is_long => {
            t!("clash-exact-only", row = row, has = has, digits = left)
        }
        _ if count.wanted > count.room => t!("clash-row", row = row, has = has, facts = gone),
        Technique::NoneExact => t!("reason-none-exact", row = row),
        _ if count.wanted == 0 => {
            t!("reason-row-known", row = row, has = has, digits = facts::in_row(count.found, guess))
        }
        _ if is_long => t!("reason-exact-only", row = row, has = has, digits = left),
        _ if count.gone.is_empty() => t!("reason-row", row = row, has = has),
        _ => t!("reason-row-but", row = row, has = has, facts = gone),
    }
}

pub fn misplaced(step: &Step, sheet: &Sheet, row: usize) -> String {
    let ([surely, maybe], guess) = (step.misplaced(sheet, row), sheet.rows[row].spots);
    let (wanted, row) = (sheet.rows[row].clue.score().misplaced(), row_number(row));
    let has = t!("count-misplaced", count = wanted);
    if surely.len() > wanted {
        return t!("clash-row-surplus", row = row, has = has, digits = list(surely));
    } else if maybe.is_empty() {
        return t!("clash-row-none-can", row = row, has = has);
    } else if maybe.len() < wanted {
        return t!("clash-row-only", row = row, has = has, digits = list(maybe));
    } else if surely.len() < wanted {
        return t!("reason-misplaced-needed", row = row, has = has, digits = list(maybe));
    }
    let rule = match wanted {
        0 => t!("reason-none-misplaced", row = row),
        _ => t!("reason-misplaced-known", row = row, has = has, digits = list(surely)),
    };
    let are_in = Facts::digits(step.facts.at.whole_rows() & step.before.has, Copies::NONE);
    let premises = are_in | ruled_out(guess & step.facts.lacks.whole_rows(), &step.before);
    let premises =
        (!premises.is_empty()).then(|| t!("reason-we-know", facts = facts::plainly(premises)));
    sentences([rule].into_iter().chain(premises))
}

pub fn size(step: &Step, sheet: &Sheet) -> String {
    let (count, length) = (sheet.size(&step.before), sheet.rules.length());
    let (found, left) = (facts::copies(count.found), facts::copies(count.found | count.open));
    match count.wanted {
        ..0 => t!("clash-too-many", length = length, digits = found),
        0 => t!("reason-code-full", length = length, digits = found),
        _ if count.found.len() + count.room == 0 => t!("clash-all-out"),
        wanted if wanted > count.room => t!("clash-too-few", length = length, digits = left),
        _ => t!("reason-only-these", length = length, digits = left),
    }
}

pub fn digit(step: &Step, sheet: &Sheet, digit: Digit) -> String {
    let known = &step.before;
    let closed = (known.not_at & Spots::of_digit(digit))
        .columns()
        .filter(|place| *place < sheet.rules.length());
    let is_in = facts::plainly(Facts::digits(known.has & Copies::of_digit(digit), Copies::NONE));
    let places = facts::any_place(closed.clone());
    match step.facts {
        Facts::NONE => t!("clash-no-place", facts = is_in, places = places),
        Facts { at: Spots::NONE, .. } => {
            match ruled_out(closed.map(|place| Spots::one(digit, place)).collect(), known) {
                causes if causes.len() <= 4 => t!(
                    "reason-no-place-since",
                    facts = facts::plainly(causes),
                    digit = digit.value()
                ),
                _ => t!("reason-no-place", digit = digit.value()),
            }
        }
        _ if known.at.len() + step.facts.at.len() == sheet.rules.length() as i32 => {
            t!("reason-last-place", facts = is_in)
        }
        _ if closed.clone().count() > 3 => t!("reason-one-place", facts = is_in),
        _ if closed.count() == 0 => t!("reason-we-know", facts = is_in),
        _ => t!("reason-only-place", facts = is_in, places = places),
    }
}

pub fn place(step: &Step, place: usize) -> String {
    let known = &step.before;
    // Digits that are out, or that stand elsewhere and can't repeat, need no mention.
    let is_free = |digit: &Digit| known.at.row(*digit).count_ones() < known.copies(*digit).1;
    let barred = Vec::from_iter((known.not_at & Spots::of_column(place)).digits().filter(is_free));
    let (place, digits) = (facts::any_place([place]), list(&barred));
    match (step.facts.at.digits().next(), barred.is_empty()) {
        (None, true) => t!("clash-no-digit", place = place),
        (None, false) => t!("clash-no-digit-of", place = place, digits = digits),
        (Some(digit), true) => t!("reason-only-digit", place = place, digit = digit.value()),
        (Some(digit), false) => {
            t!("reason-only-digit-of", place = place, digit = digit.value(), digits = digits)
        }
    }
}
