//! Reasons that rest on one row, or on what is known already.

use bulls_and_cows::Digit;

use crate::reason::{Copies, Facts, Knowledge, MisplacedDigits, Sheet, Spots, Step, Technique};
use crate::text::phrases::{list, row_number, sentences};
use crate::text::{facts, t};

// Longer lists than these are easier to read off the notes than in a sentence.
const MOST_CAUSES_FOR_A_ROW: i32 = 2;
const MOST_CAUSES_FOR_A_DIGIT: i32 = 4;
const MOST_PLACES_NAMED: usize = 3;

pub fn right_digits(count: i32) -> String {
    t!("count-right", count = count)
}

pub fn exact_digits(count: i32) -> String {
    t!("count-exact", count = count)
}

/// The plainest known facts that rule these spots out.
fn ruled_out(spots: Spots, known: &Knowledge) -> Facts {
    let mut causes = Facts::NONE;
    for (digit, place) in spots.iter() {
        let most = known.copies(digit).most;
        let occupant = known.at & Spots::of_column(place);
        if most == 0 {
            causes.lacks |= Copies::one(digit, 0);
        } else if !occupant.is_empty() {
            causes.at |= occupant;
        } else if known.at.count_of(digit) == most {
            causes.at |= known.at & Spots::of_digit(digit);
        } else {
            causes.not_at |= Spots::one(digit, place);
        }
    }
    causes
}

/// Tells what a row's count of right digits shows.
pub fn right(step: &Step, sheet: &Sheet, row: usize) -> String {
    let count = sheet.right(row, &step.before);
    let row = row_number(row);
    let has = right_digits(count.total());
    let gone = facts::plainly(Facts::digits(Copies::NONE, count.gone));
    if count.wanted < 0 {
        let found = facts::plainly(Facts::digits(count.found, Copies::NONE));
        t!("clash-row", row = row, has = has, facts = found)
    } else if count.wanted > count.room {
        t!("clash-row", row = row, has = has, facts = gone)
    } else if step.technique == Technique::NothingMatches {
        t!("reason-nothing-matches", row = row)
    } else if step.technique == Technique::AllFound {
        t!("reason-all-found", row = row)
    } else if count.wanted == 0 {
        t!("reason-row-known", row = row, has = has, digits = facts::copies(count.found))
    } else {
        t!("reason-row-but", row = row, has = has, facts = gone)
    }
}

/// Tells what a row's count of exact digits shows.
pub fn exact(step: &Step, sheet: &Sheet, row: usize) -> String {
    let count = sheet.exact(row, &step.before);
    let guess = sheet.rows[row].spots;
    let row = row_number(row);
    let has = exact_digits(count.total());
    let found = facts::in_row(count.found, guess);
    let left = facts::in_row(count.found | count.open, guess);
    let causes = ruled_out(count.gone, &step.before);
    let are_causes_few = (causes.at | causes.not_at).len() <= MOST_CAUSES_FOR_A_ROW;

    if count.wanted < 0 {
        return t!("clash-exact-surplus", row = row, has = has, digits = found);
    }
    if count.wanted > count.room {
        return if are_causes_few {
            t!("clash-row", row = row, has = has, facts = facts::plainly(causes))
        } else if left.is_empty() {
            t!("clash-exact-none", row = row, has = has)
        } else {
            t!("clash-exact-only", row = row, has = has, digits = left)
        };
    }
    if step.technique == Technique::NoneExact {
        t!("reason-none-exact", row = row)
    } else if count.wanted == 0 {
        t!("reason-row-known", row = row, has = has, digits = found)
    } else if count.gone.is_empty() {
        t!("reason-row", row = row, has = has)
    } else if are_causes_few {
        t!("reason-row-but", row = row, has = has, facts = facts::plainly(causes))
    } else {
        t!("reason-exact-only", row = row, has = has, digits = left)
    }
}

/// Tells what a row's count of misplaced digits shows.
pub fn misplaced(step: &Step, sheet: &Sheet, row: usize) -> String {
    let MisplacedDigits { surely, maybe } = step.misplaced(sheet, row);
    let guess = sheet.rows[row].spots;
    let wanted = sheet.rows[row].clue.score().misplaced();
    let row = row_number(row);
    let has = t!("count-misplaced", count = wanted);
    if surely.len() > wanted {
        return t!("clash-row-surplus", row = row, has = has, digits = list(surely));
    }
    if maybe.is_empty() {
        return t!("clash-row-none-can", row = row, has = has);
    }
    if maybe.len() < wanted {
        return t!("clash-row-only", row = row, has = has, digits = list(maybe));
    }
    if surely.len() < wanted {
        return t!("reason-misplaced-needed", row = row, has = has, digits = list(maybe));
    }

    // No other digit is misplaced. One that is in is then exact, and one that isn't exact is out.
    let mut told = vec![match wanted {
        0 => t!("reason-none-misplaced", row = row),
        _ => t!("reason-misplaced-known", row = row, has = has, digits = list(surely)),
    }];
    let are_in = Facts::digits(step.facts.at.whole_rows() & step.before.has, Copies::NONE);
    let are_not_exact = ruled_out(guess & step.facts.lacks.whole_rows(), &step.before);
    let premises = are_in | are_not_exact;
    if !premises.is_empty() {
        told.push(t!("reason-we-know", facts = facts::plainly(premises)));
    }
    sentences(told)
}

/// Tells what the length of the code shows.
pub fn size(step: &Step, sheet: &Sheet) -> String {
    let count = sheet.size(&step.before);
    let length = sheet.rules.length();
    let left = count.found | count.open;
    if count.wanted < 0 {
        t!("clash-too-many", length = length, digits = facts::copies(count.found))
    } else if count.wanted == 0 {
        t!("reason-code-full", length = length, digits = facts::copies(count.found))
    } else if left.is_empty() {
        t!("clash-all-out")
    } else if count.wanted > count.room {
        t!("clash-too-few", length = length, digits = facts::copies(left))
    } else {
        t!("reason-only-these", length = length, digits = facts::copies(left))
    }
}

/// Tells what the places that a digit has left show.
pub fn digit(step: &Step, sheet: &Sheet, digit: Digit) -> String {
    let known = &step.before;
    let length = sheet.rules.length();
    let closed: Vec<usize> =
        (0..length).filter(|place| known.not_at.contains(digit, *place)).collect();
    let places = facts::any_place(closed.iter().copied());
    let is_in = facts::plainly(Facts::digits(known.has & Copies::of_digit(digit), Copies::NONE));
    if step.facts.is_empty() {
        t!("clash-no-place", facts = is_in, places = places)
    } else if step.facts.at.is_empty() {
        no_place_left(digit, &closed, known)
    } else if known.at.len() + step.facts.at.len() == length as i32 {
        t!("reason-last-place", facts = is_in)
    } else if closed.len() > MOST_PLACES_NAMED {
        t!("reason-one-place", facts = is_in)
    } else if closed.is_empty() {
        t!("reason-we-know", facts = is_in)
    } else {
        t!("reason-only-place", facts = is_in, places = places)
    }
}

fn no_place_left(digit: Digit, closed: &[usize], known: &Knowledge) -> String {
    let spots = closed.iter().map(|place| Spots::one(digit, *place)).collect();
    let causes = ruled_out(spots, known);
    if causes.len() > MOST_CAUSES_FOR_A_DIGIT {
        return t!("reason-no-place", digit = digit.value());
    }
    t!("reason-no-place-since", facts = facts::plainly(causes), digit = digit.value())
}

/// Tells what the digits that a place has left show.
pub fn place(step: &Step, place: usize) -> String {
    let known = &step.before;
    // Digits that are out, or that stand elsewhere and can't repeat, need no mention.
    let is_free = |digit: &Digit| known.at.count_of(*digit) < known.copies(*digit).most;
    let closed = known.not_at & Spots::of_column(place);
    let barred: Vec<Digit> = closed.digits().filter(is_free).collect();
    let place = facts::any_place([place]);
    let Some(digit) = step.facts.at.digits().next() else {
        if barred.is_empty() {
            return t!("clash-no-digit", place = place);
        }
        return t!("clash-no-digit-of", place = place, digits = list(barred));
    };
    if barred.is_empty() {
        return t!("reason-only-digit", place = place, digit = digit.value());
    }
    t!("reason-only-digit-of", place = place, digit = digit.value(), digits = list(barred))
}
