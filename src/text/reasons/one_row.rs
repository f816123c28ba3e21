//! Reasons that rest on one row, or on what is known already.

use bulls_and_cows::Digit;
use itertools::Itertools;

use super::layout::words;
use crate::reason::{Copies, Facts, Knowledge, MisplacedDigits, Sheet, Spots, Step, Technique};
use crate::text::facts::{self, exact_digits, misplaced_digits, right_digits};
use crate::text::phrases::{list, number, row_number, sentences};
use crate::text::t;

// Longer lists than these are easier to read off the notes than in a sentence.
const MOST_WORDS_OF_CAUSES: usize = 24;
const MOST_WORDS_OF_PREMISES: usize = 16;
const MOST_PLACES_NAMED: usize = 3;

/// Why these digits of a row can't be exact, a clause for each cause.
fn why_not_exact(spots: Spots, known: &Knowledge) -> Vec<String> {
    let out = known.lacks & Copies::of_column(0) & spots.whole_rows();
    let mut clauses = facts::ruled_out(out);
    let left = spots - out.whole_rows();
    let digits = facts::by_place(left).map(|(digit, _)| digit).unique();
    clauses.extend(digits.map(|digit| why_not_there(digit, left, known)));
    clauses
}

/// Why a digit that is not out stands at none of its places among `spots`.
fn why_not_there(digit: Digit, spots: Spots, known: &Knowledge) -> String {
    let own = spots & Spots::of_digit(digit);
    let is_used_up = known.at.count_of(digit) == known.copies(digit).most;
    if is_used_up {
        let places = facts::all_places((known.at & Spots::of_digit(digit)).columns());
        return t!("cause-elsewhere", digit = digit.value(), places = places);
    }
    if own.len() == 1
        && let Some(occupant) = (known.at & own.whole_columns()).digits().next()
    {
        let place = facts::any_place(own.columns());
        return t!(
            "cause-taken",
            digit = digit.value(),
            place = place,
            occupant = occupant.value()
        );
    }
    t!("fact-not-at", digit = digit.value(), places = facts::any_place(own.columns()))
}

/// Of these digits, those that can't repeat any further because no place is left for them.
/// No step says that, so a reason which rests on it has to.
fn short_of_places(digits: Copies, step: &Step, sheet: &Sheet) -> Vec<(Digit, u32)> {
    let mut short = Vec::new();
    for digit in digits.digits() {
        let places = (Spots::ALL - step.before.not_at).count_of(digit);
        let is_the_limit = places > 0 && places == step.before.copies(digit).most;
        if sheet.rules.repeats() && is_the_limit && places < sheet.rules.length() as u32 {
            short.push((digit, places));
        }
    }
    short
}

/// A clause for each number of places: `4 and 6 are each ruled out of all but one place`.
fn places_left(short: &[(Digit, u32)]) -> Vec<String> {
    let by_places = short.iter().map(|&(digit, places)| (places, digit)).into_group_map();
    let mut clauses = Vec::new();
    for (places, digits) in by_places.into_iter().sorted() {
        let places = t!("count-places", count = places, number = number(places));
        clauses.push(t!(
            "cause-room",
            count = digits.len(),
            digits = list(digits),
            places = places
        ));
    }
    clauses
}

/// Why these copies are not in the secret.
fn why_gone(gone: Copies, step: &Step, sheet: &Sheet) -> String {
    let short = short_of_places(gone, step, sheet);
    let said_before = short.iter().fold(gone, |rest, (digit, _)| rest - Copies::of_digit(*digit));
    let mut clauses = facts::ruled_out(said_before);
    clauses.extend(places_left(&short));
    facts::join(clauses)
}

/// Tells what a row's count of right digits shows.
pub fn right(step: &Step, sheet: &Sheet, row: usize) -> String {
    let count = sheet.right(row, &step.before);
    let row = row_number(row);
    let has = right_digits(count.total());
    let actual = number(count.total());
    let found = facts::copies(count.found);
    let gone = why_gone(count.gone, step, sheet);
    if count.wanted < 0 {
        let would = right_digits(count.found.len());
        let actual = facts::only(count.total());
        t!("clash-surplus", row = row, would = would, digits = found, actual = actual)
    } else if count.wanted > count.room {
        let would = at_most(count.found.len() + count.room, right_digits);
        t!("clash-short", row = row, would = would, facts = gone, actual = actual)
    } else if step.technique == Technique::NothingMatches {
        t!("reason-nothing-matches", row = row)
    } else if step.technique == Technique::AllFound {
        t!("reason-all-found", row = row)
    } else if count.wanted == 0 {
        let full =
            t!("reason-row-full", row = row, has = has, count = count.total(), digits = found);
        sentences([full].into_iter().chain(spare_copies(step)))
    } else {
        t!("reason-row-but", row = row, has = has, facts = gone)
    }
}

/// Points at the copies in a full row that show a digit not to repeat.
fn spare_copies(step: &Step) -> Option<String> {
    let spare = step.facts.lacks & step.before.has.whole_rows();
    if spare.is_empty() {
        return None;
    }
    Some(t!("reason-spare-copies", digits = list(spare.digits())))
}

/// `at most two right digits`, or `no right digit`. `amount` names the kind.
fn at_most(most: i32, amount: fn(i32) -> String) -> String {
    if most == 0 {
        return amount(most);
    }
    t!("count-at-most", amount = amount(most))
}

/// Tells what a row's count of exact digits shows.
pub fn exact(step: &Step, sheet: &Sheet, row: usize) -> String {
    let count = sheet.exact(row, &step.before);
    let guess = sheet.rows[row].spots;
    let row = row_number(row);
    let has = exact_digits(count.total());
    let actual = number(count.total());
    let found = facts::in_row(count.found, guess);
    let left = facts::in_row(count.found | count.open, guess);
    let causes = facts::join(why_not_exact(count.gone, &step.before));
    let are_causes_few = words(&causes) <= MOST_WORDS_OF_CAUSES;

    if count.wanted < 0 {
        let would = exact_digits(count.found.len());
        let actual = facts::only(count.total());
        return t!("clash-surplus", row = row, would = would, digits = found, actual = actual);
    }
    if count.wanted > count.room {
        let would = at_most(count.found.len() + count.room, exact_digits);
        return if are_causes_few {
            t!("clash-short", row = row, would = would, facts = causes, actual = actual)
        } else if left.is_empty() {
            t!("clash-exact-none", row = row, actual = actual)
        } else {
            t!("clash-only", row = row, would = would, digits = left, actual = actual)
        };
    }
    if step.technique == Technique::NoneExact {
        t!("reason-none-exact", row = row)
    } else if count.wanted == 0 {
        t!("reason-row-full", row = row, has = has, count = count.total(), digits = found)
    } else if count.gone.is_empty() {
        t!("reason-row", row = row, has = has)
    } else if are_causes_few {
        t!("reason-row-but", row = row, has = has, facts = causes)
    } else {
        t!("reason-exact-only", row = row, has = has, digits = left)
    }
}

/// Why the digits of the row `guess` that are not among `maybe` can't be misplaced. `None` where
/// there are none, or where that takes too long to say.
fn why_not_misplaced(guess: Spots, maybe: &[Digit], known: &Knowledge) -> Option<String> {
    let mut out = Copies::NONE;
    let mut exact = Vec::new();
    let mut confined = Vec::new();
    for digit in facts::by_place(guess).map(|(digit, _)| digit).unique() {
        let in_row = guess.count_of(digit);
        let most_right = known.copies(digit).most.min(in_row);
        match maybe.iter().filter(|one| **one == digit).count() as u32 {
            0 if most_right == 0 => out |= Copies::one(digit, 0),
            0 if (known.at & guess).count_of(digit) == most_right => exact.push(digit),
            0 => confined.push(digit),
            copies if copies < in_row => return None,
            _ => {}
        }
    }
    let mut clauses = facts::ruled_out(out);
    if !exact.is_empty() {
        clauses.push(t!("cause-exact", count = exact.len(), digits = list(exact)));
    }
    if !confined.is_empty() {
        clauses.push(t!("cause-confined", digits = list(confined)));
    }
    let causes = facts::join(clauses);
    if (1..=MOST_WORDS_OF_CAUSES).contains(&words(&causes)) { Some(causes) } else { None }
}

/// What a step says of digits that can't be misplaced in a row, in that row's own terms.
/// `None` for a step that says anything else.
pub fn in_place_or_out(step: &Step, sheet: &Sheet, row: usize) -> Option<String> {
    let guess = sheet.rows[row].spots;
    let not_at = step.facts.not_at;
    if step.facts != Facts::places(Spots::NONE, not_at - guess) {
        return None;
    }
    let mut clauses = Vec::new();
    for digit in facts::by_place(guess & not_at.whole_rows()).map(|(digit, _)| digit).unique() {
        let left = (guess & Spots::of_digit(digit)) - step.before.not_at;
        clauses.push(facts::only_at(digit, left, step.before.has));
    }
    Some(facts::join(clauses))
}

/// Tells what a row's count of misplaced digits shows.
pub fn misplaced(step: &Step, sheet: &Sheet, row: usize) -> String {
    let MisplacedDigits { surely, maybe } = step.misplaced(sheet, row);
    let guess = sheet.rows[row].spots;
    let wanted = sheet.rows[row].clue.score().misplaced();
    let row = row_number(row);
    let has = misplaced_digits(wanted as i32);
    let actual = number(wanted);
    if surely.len() > wanted {
        let would = misplaced_digits(surely.len() as i32);
        let digits = list(surely);
        let actual = facts::only(wanted as i32);
        return t!("clash-surplus", row = row, would = would, digits = digits, actual = actual);
    }
    let causes = why_not_misplaced(guess, &maybe, &step.before);
    if maybe.len() < wanted {
        let would = at_most(maybe.len() as i32, misplaced_digits);
        return match causes {
            Some(causes) => {
                t!("clash-short", row = row, would = would, facts = causes, actual = actual)
            }
            None if maybe.is_empty() => t!("clash-misplaced-none", row = row, actual = actual),
            None => {
                t!("clash-only", row = row, would = would, digits = list(maybe), actual = actual)
            }
        };
    }
    if surely.len() < wanted {
        return match causes {
            Some(causes) => t!("reason-row-but", row = row, has = has, facts = causes),
            None => t!("reason-misplaced-needed", row = row, has = has, digits = list(maybe)),
        };
    }

    // No other digit is misplaced. One that is in is then exact, and one that isn't exact is out.
    let mut told = vec![match wanted {
        0 => t!("reason-none-misplaced", row = row),
        _ => t!("reason-misplaced-full", row = row, has = has, digits = list(surely)),
    }];
    let mut premises = why_not_exact(guess & step.facts.lacks.whole_rows(), &step.before);
    let are_in = step.facts.at.whole_rows() & step.before.has;
    if !are_in.is_empty() {
        premises.push(facts::plainly(Facts::digits(are_in, Copies::NONE)));
    }
    let premises = facts::join(premises);
    if (1..=MOST_WORDS_OF_PREMISES).contains(&words(&premises)) {
        told.push(t!("reason-and", facts = premises));
    }
    sentences(told)
}

/// Tells what the length of the code shows.
pub fn size(step: &Step, sheet: &Sheet) -> String {
    let count = sheet.size(&step.before);
    let length = number(sheet.rules.length());
    let found = facts::copies(count.found);
    let left = count.found | count.open;
    if count.wanted < 0 {
        let would = facts::digit_count(count.found.len());
        return t!("clash-too-many", would = would, digits = found, length = length);
    }
    if count.wanted == 0 {
        return t!("reason-code-full", length = length, digits = found);
    }
    if left.is_empty() {
        return t!("clash-all-out", length = length);
    }
    let mut told = Vec::new();
    let limits = places_left(&short_of_places(left, step, sheet));
    if !limits.is_empty() {
        told.push(t!("reason-given", facts = facts::join(limits)));
    }
    let digits = facts::copies(left);
    told.push(if count.wanted > count.room {
        let would = facts::digit_count(left.len());
        t!("clash-too-few", would = would, digits = digits, length = length)
    } else {
        t!("reason-only-these", length = length, digits = digits)
    });
    sentences(told)
}

/// Tells what the places that a digit has left show.
pub fn digit(step: &Step, sheet: &Sheet, digit: Digit) -> String {
    let known = &step.before;
    let length = sheet.rules.length();
    let closed: Vec<usize> =
        (0..length).filter(|place| known.not_at.contains(digit, *place)).collect();
    let needed = known.has & Copies::of_digit(digit);
    if needed.is_empty() {
        return t!("reason-no-place", digit = digit.value(), why = why_closed(&closed, known));
    }
    let count = needed.len();
    let needs = t!("digit-needs", count = count, digits = facts::copies(needed));
    if step.facts.is_empty() {
        t!("clash-no-place", needs = needs, count = count, why = why_closed(&closed, known))
    } else if closed.is_empty() {
        t!("reason-every-place", needs = needs)
    } else if known.at.len() + step.facts.at.len() == length as i32 {
        t!("reason-last-place", needs = needs)
    } else if closed.len() > MOST_PLACES_NAMED {
        t!("reason-one-place", needs = needs)
    } else {
        t!("reason-only-place", needs = needs, why = why_closed(&closed, known))
    }
}

/// Why a digit can't have these places: some are taken, and it is ruled out of the others.
fn why_closed(closed: &[usize], known: &Knowledge) -> String {
    let is_taken = |place: &usize| !(known.at & Spots::of_column(*place)).is_empty();
    let taken: Vec<usize> = closed.iter().copied().filter(is_taken).collect();
    let barred: Vec<usize> = closed.iter().copied().filter(|place| !is_taken(place)).collect();
    let mut clauses = Vec::new();
    if !barred.is_empty() {
        clauses.push(t!("cause-barred", places = facts::any_place(barred)));
    }
    if !taken.is_empty() {
        let count = taken.len();
        clauses.push(t!("cause-filled", count = count, places = facts::all_places(taken)));
    }
    facts::join(clauses)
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
