//! The building of a guess that fits, in words: a line for each move.

use bulls_and_cows::{Clue, Digit};
use itertools::Itertools;

use super::phrases::{count, list, number, row_number, sentences};
use super::t;
use crate::coach::{Act, Choice, Fit, FitMove, Flaw, Pick, Stage};
use crate::reason::{Copies, Facts, Spots};

/// The most rows, or digits with their places, that one line names.
const MOST_NAMED: usize = 4;
/// The most rows whose scores a check recites.
const MOST_CHECKED: usize = 10;
/// The largest count that is written as a word.
const MOST_SPELT: u64 = 10;

/// Every move. The code is the last word of the last line.
pub fn lines(fit: &Fit) -> Vec<String> {
    fit.moves.iter().map(|one| line(fit, one)).collect()
}

pub fn line(fit: &Fit, one: &FitMove) -> String {
    let code = fit.code.to_string();
    let so_far = pattern(one.sketch.at, fit.code.digits().len());
    match &one.act {
        Act::Open => {
            sentences([t!("fit-open"), why_this_opening(fit), t!("fit-open-try", code = code)])
        }
        Act::Begin => sentences([vec![how_many(fit.codes), plan(fit)], recall(fit)].concat()),
        Act::Pick(pick) => match pick.stage {
            Stage::Digits => pick_digits(pick, fit),
            Stage::Places => pick_places(pick, so_far, fit),
        },
        Act::RuleOut { stage, rows, ruled_out } => rule_out(*stage, rows, *ruled_out, fit),
        Act::BackUp { stage, flaw, tried } => back_up(*stage, *flaw, *tried, fit),
        Act::Fill { stage: Stage::Digits, added } => fill_digits(added.has),
        Act::Fill { stage: Stage::Places, added } => fill_places(added.at, code),
        Act::Offer => sentences([check(fit), t!("fit-offer", code = code)]),
    }
}

fn why_this_opening(fit: &Fit) -> String {
    let rules = fit.position.rules;
    if !rules.repeats() {
        return t!("fit-open-alike");
    }
    let different = fit.code.digits().iter().unique().count();
    if different == rules.length() {
        return t!("fit-open-different");
    }
    t!("fit-open-repeating", count = different, digits = number(different))
}

fn has_all_digits(fit: &Fit) -> bool {
    fit.start.has.len() as usize == fit.code.digits().len()
}

fn plan(fit: &Fit) -> String {
    if has_all_digits(fit) { t!("fit-plan-places") } else { t!("fit-plan") }
}

fn how_many(codes: u64) -> String {
    if codes > MOST_SPELT {
        return t!("fit-begin-many", codes = count(codes));
    }
    if codes == 1 {
        return t!("fit-begin-one");
    }
    t!("fit-begin-few", codes = number(codes as usize))
}

fn recall(fit: &Fit) -> Vec<String> {
    let start = fit.start;
    let mut parts = Vec::new();
    let out = fit.ruled_out();
    if has_all_digits(fit) {
        // Where the rules leave no digit out, there is nothing to recall.
        if fit.position.rules.repeats() || !out.is_empty() {
            parts.push(t!("fit-recall-all", digits = taken(start.has)));
        }
    } else {
        if !start.has.is_empty() {
            parts.push(t!("fit-recall-in", digits = taken(start.has)));
        }
        if !out.is_empty() {
            parts.push(t!("fit-recall-out", digits = list(out.digits())));
        }
    }
    if !start.at.is_empty() {
        parts.push(t!("fit-so-far", pattern = pattern(start.at, fit.code.digits().len())));
    }
    parts
}

fn pick_digits(pick: &Pick, fit: &Fit) -> String {
    let digits = taken(pick.taken.has);
    let others = left_out(pick.passed_over.has);
    let row = row_number(pick.row);
    let choice = match pick.choice {
        Choice::Forced => t!("fit-take", digits = digits),
        Choice::Free => t!("fit-try", digits = digits, others = others),
        Choice::Second => {
            return t!("fit-try-instead", row = row, digits = digits, others = others);
        }
    };
    let counted = row_count(Stage::Digits, pick.row, fit);
    if pick.held.is_empty() {
        return sentences([t!("fit-row", row = row, counted = counted), choice]);
    }
    let held = taken(pick.held.has);
    sentences([t!("fit-row-held", row = row, counted = counted, held = held), choice])
}

fn pick_places(pick: &Pick, so_far: String, fit: &Fit) -> String {
    let digits = in_order(pick.taken.at);
    let row = row_number(pick.row);
    let count = pick.taken.len();
    let choice = match pick.choice {
        Choice::Forced => t!("fit-keep", digits = digits, count = count, pattern = so_far),
        Choice::Free => t!("fit-try-keeping", digits = digits, count = count, pattern = so_far),
        Choice::Second => {
            return t!("fit-keep-instead", row = row, digits = digits, pattern = so_far);
        }
    };
    let counted = row_count(Stage::Places, pick.row, fit);
    if pick.held.is_empty() {
        return sentences([t!("fit-row", row = row, counted = counted), choice]);
    }
    let held = in_order(pick.held.at);
    sentences([t!("fit-row-held", row = row, counted = counted, held = held), choice])
}

/// What rows with nothing right, and rows with nothing exact, have put into the notes.
pub fn noting(nothing_right: &[usize], nothing_exact: &[usize]) -> String {
    let mut parts = vec![t!("fit-noting")];
    if !nothing_right.is_empty() {
        let reason =
            t!("fit-none-right", rows = named_rows(nothing_right), count = nothing_right.len());
        parts.push(t!("fit-noting-digits", reason = reason));
    }
    if !nothing_exact.is_empty() {
        let reason =
            t!("fit-none-exact", rows = named_rows(nothing_exact), count = nothing_exact.len());
        parts.push(t!("fit-noting-places", reason = reason));
    }
    sentences(parts)
}

fn named_rows(rows: &[usize]) -> String {
    if rows.len() > MOST_NAMED {
        return t!("fit-several-rows");
    }
    t!("fit-rows", count = rows.len(), rows = list(rows.iter().copied().map(row_number)))
}

fn rule_out(stage: Stage, rows: &[usize], ruled_out: Facts, fit: &Fit) -> String {
    let count = rows.len();
    let named = named_rows(rows);
    let is_nil = rows.iter().all(|row| stage.count(fit.position.clues[*row].score()) == 0);
    let reason = match stage {
        Stage::Digits if is_nil => t!("fit-none-right", rows = named, count = count),
        Stage::Digits => t!("fit-enough-right", rows = named, count = count),
        Stage::Places if is_nil => t!("fit-none-exact", rows = named, count = count),
        Stage::Places => t!("fit-enough-exact", rows = named, count = count),
    };
    let result = match stage {
        Stage::Digits => left_out(ruled_out.has),
        Stage::Places => barred(ruled_out.at),
    };
    t!("fit-so", reason = reason, result = result)
}

fn barred(spots: Spots) -> String {
    if spots.len() as usize > MOST_NAMED {
        return t!("fit-barred-many");
    }
    super::facts::plainly(Facts::places(Spots::NONE, spots))
}

fn back_up(stage: Stage, flaw: Flaw, tried: Facts, fit: &Fit) -> String {
    let length = number(fit.code.digits().len());
    let clash = match flaw {
        Flaw::RowOver { row, would } => {
            let has = number(stage.count(fit.position.clues[row].score()));
            let would = counted(stage, would);
            t!("fit-row-would", row = row_number(row), would = would, has = has)
        }
        Flaw::RowShort { row, could } => row_short(stage, row, could, fit),
        Flaw::TooManyDigits => t!("fit-too-many", length = length),
        Flaw::TooFewDigits => t!("fit-too-few", length = length),
        Flaw::NoPlace(digit) => t!("fit-no-place", digit = digit.value()),
    };
    let undoing = match stage {
        Stage::Digits => t!("fit-back-up-digits", digits = taken(tried.has)),
        Stage::Places => t!("fit-back-up-places", digits = in_order(tried.at)),
    };
    sentences([clash, undoing])
}

fn row_short(stage: Stage, row: usize, could: usize, fit: &Fit) -> String {
    let has = number(stage.count(fit.position.clues[row].score()));
    let row = row_number(row);
    if could == 0 {
        return t!("fit-row-would", row = row, would = counted(stage, 0), has = has);
    }
    t!("fit-row-short", row = row, could = counted(stage, could), has = has)
}

fn fill_digits(added: Copies) -> String {
    let are_all_new = added.digits().all(|digit| added.contains(digit, 0));
    if are_all_new {
        return t!("fit-fill-new", digits = taken(added));
    }
    t!("fit-fill-again", digits = taken(added))
}

fn fill_places(added: Spots, code: String) -> String {
    if added.len() == 1 {
        return t!("fit-last-place", digit = in_order(added), code = code);
    }
    t!("fit-fill-places", digits = list(added.digits()), code = code)
}

/// With many rows, only their scores are recited, so that none is skipped.
fn check(fit: &Fit) -> String {
    let code = fit.code.to_string();
    let clues = &fit.position.clues;
    let score = |clue: &Clue| fit.code.score(&clue.guess()).to_string();
    if clues.len() > MOST_CHECKED {
        return t!("fit-check-all", code = code);
    }
    if clues.len() > MOST_NAMED {
        return t!("fit-check-scores", code = code, scores = list(clues.iter().map(score)));
    }
    let with_guess =
        |clue: &Clue| t!("fit-scores", guess = clue.guess().to_string(), score = score(clue));
    t!("fit-check", code = code, scores = list(clues.iter().map(with_guess)))
}

fn row_count(stage: Stage, row: usize, fit: &Fit) -> String {
    counted(stage, stage.count(fit.position.clues[row].score()))
}

/// `two right digits`, or `one exact digit`.
fn counted(stage: Stage, count: usize) -> String {
    match stage {
        Stage::Digits => t!("fit-right", count = count, number = number(count)),
        Stage::Places => t!("fit-exact", count = count, number = number(count)),
    }
}

/// Names copies that go into the code: `1, two 3s and another 7`.
fn taken(copies: Copies) -> String {
    let name = |digit: Digit| {
        let count = copies.count_of(digit) as usize;
        let in_words = number(count);
        if !copies.contains(digit, 0) {
            return t!("fit-more-copies", count = count, number = in_words, digit = digit.value());
        }
        if count == 1 {
            return digit.to_string();
        }
        t!("fit-copies", number = in_words, digit = digit.value())
    };
    // Plain digits come first, so that "another" or a count is not read as covering them too.
    let is_plain = |digit: &Digit| copies.row(*digit) == 1;
    list(copies.digits().sorted_by_key(|digit| !is_plain(digit)).map(name))
}

/// Says which copies stay out of the code: `leave out 1, and take no more 3s or 4s`.
fn left_out(copies: Copies) -> String {
    let (absent, capped): (Vec<_>, Vec<_>) =
        copies.digits().partition(|digit| copies.contains(*digit, 0));
    let mut clauses = Vec::new();
    if !absent.is_empty() {
        clauses.push(t!("fit-leave-out", digits = list(absent)));
    }
    if !capped.is_empty() {
        let plurals = capped.iter().map(|digit| t!("fit-plural", digit = digit.value()));
        clauses.push(t!("fit-no-more", digits = super::facts::choice(plurals)));
    }
    super::facts::join(clauses)
}

/// The digits of these spots, from left to right.
fn in_order(spots: Spots) -> String {
    list(spots.columns().flat_map(|place| (spots & Spots::of_column(place)).digits()))
}

/// A code that is half placed: `_4_6`.
pub fn pattern(placed: Spots, length: usize) -> String {
    let shown = |place| match (placed & Spots::of_column(place)).digits().next() {
        Some(digit) => digit.to_string(),
        None => "_".to_string(),
    };
    (0..length).map(shown).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::coach::tests::fit::{long_builds, small_builds};
    use crate::settings::Language;
    use crate::setup::named::Named;
    use crate::text::speak;

    #[test]
    fn every_line_is_short_and_the_last_word_is_the_code() {
        let builds = [small_builds(), long_builds()].concat();
        for (&language, fit) in itertools::iproduct!(Language::ALL, &builds) {
            speak(language);
            let lines = lines(fit);
            for line in &lines {
                assert!(line.split_whitespace().count() <= 40, "{line}");
            }
            let last_word = lines.last().unwrap().split(' ').next_back().unwrap();
            assert_eq!(last_word, fit.code.to_string());
        }
    }
}
