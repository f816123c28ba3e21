//! The easy techniques that take more than reading a count.

use bulls_and_cows::Digit;

use super::count::Conclusion;
use super::{Copies, Facts, Knowledge, Sheet, Spots};

/// A row whose digits are all right rules out every other digit in the same breath.
pub fn right(sheet: &Sheet, row: usize, known: &Knowledge) -> Conclusion {
    let count = sheet.right(row, known);
    let conclusion = count.conclusion();
    let are_all_right = count.total() == sheet.rules.length() as i32;
    if conclusion == Conclusion::Contradiction || !are_all_right {
        return conclusion;
    }
    let others = Copies::ALL - sheet.rows[row].copies - known.has - known.lacks;
    Conclusion::of(Facts::digits(count.open, others))
}

/// Sets the places that a digit has left against the copies that it needs.
pub fn digit(digit: Digit, known: &Knowledge) -> Conclusion {
    let places = Spots::of_digit(digit) - known.not_at;
    let room = places.count_of(digit);
    let copies = known.copies(digit);
    if room < copies.least {
        Conclusion::Contradiction
    } else if room == 0 && copies.most > 0 {
        Conclusion::Gives(Facts::digit_is_out(digit))
    } else if room == copies.least {
        Conclusion::of(Facts::places(places - known.at, Spots::NONE))
    } else {
        Conclusion::Nothing
    }
}

/// How many of a row's copies of one digit can be misplaced.
pub struct Misplaced {
    pub digit: Digit,
    pub least: u32,
    pub most: u32,
}

impl Misplaced {
    /// The bounds for each digit of a row.
    pub fn of_row(sheet: &Sheet, row: usize, known: &Knowledge) -> impl Iterator<Item = Self> {
        let spots = sheet.rows[row].spots;
        spots.digits().map(move |digit| Self::of_digit(digit, spots.row(digit), known))
    }

    /// `guessed` has a bit for each place where the row has the digit. As many of its copies are
    /// right as both codes have, and those less the exact ones are misplaced.
    fn of_digit(digit: Digit, guessed: u16, known: &Knowledge) -> Self {
        let in_row = guessed.count_ones();
        let in_secret = known.copies(digit);
        let least_right = in_secret.least.min(in_row);
        let most_right = in_secret.most.min(in_row);

        let sure = known.at.row(digit);
        let possible = (Spots::ALL - known.not_at).row(digit);
        let least_exact = (sure & guessed).count_ones();
        let most_exact = (possible & guessed).count_ones();
        let least_elsewhere = (sure & !guessed).count_ones();
        let most_elsewhere = (possible & !guessed).count_ones();

        // A copy that stands elsewhere in the secret pairs with one of the row's that isn't exact.
        let surely_paired = least_elsewhere.min(in_row - most_exact);
        Self {
            digit,
            least: least_right.saturating_sub(most_exact).max(surely_paired),
            most: (most_right - least_exact).min(most_elsewhere),
        }
    }
}

/// A row's misplaced count says something once it is the least or the most that it can be.
pub fn misplaced(sheet: &Sheet, row: usize, known: &Knowledge) -> Conclusion {
    let wanted = sheet.rows[row].clue.score().misplaced() as u32;
    let mut least = 0;
    let mut most = 0;
    for bounds in Misplaced::of_row(sheet, row, known) {
        least += bounds.least;
        most += bounds.most;
    }
    if wanted < least || wanted > most {
        return Conclusion::Contradiction;
    }
    if least < wanted && wanted < most {
        return Conclusion::Nothing;
    }
    let mut facts = Facts::NONE;
    for bounds in Misplaced::of_row(sheet, row, known) {
        let is_in_doubt = bounds.least == 0 && bounds.most > 0;
        if !is_in_doubt {
            continue;
        }
        let guessed = sheet.rows[row].spots & Spots::of_digit(bounds.digit);
        let follows = if wanted == least {
            given_not_misplaced(bounds.digit, guessed, known)
        } else {
            given_misplaced(bounds.digit, guessed)
        };
        facts = facts | follows;
    }
    Conclusion::of(facts - **known)
}

/// What follows if a digit, which a row has at `guessed`, is misplaced.
fn given_misplaced(digit: Digit, guessed: Spots) -> Facts {
    if guessed.len() > 1 {
        // There is no telling which of the copies it is.
        return Facts::NONE;
    }
    Facts { has: Copies::one(digit, 0), not_at: guessed, ..Facts::NONE }
}

/// What follows if it is not: it is exact, or it is out.
fn given_not_misplaced(digit: Digit, guessed: Spots, known: &Knowledge) -> Facts {
    let maybe_exact = guessed - known.not_at;
    let room = maybe_exact.count_of(digit);
    if room == 0 {
        return Facts::digit_is_out(digit);
    }
    let in_row = guessed.count_of(digit);
    let in_secret = known.copies(digit);
    let mut facts = Facts::NONE;
    // With repeats, a digit that is exact wherever the row has it may be elsewhere too.
    if room < in_row || in_secret.most <= in_row {
        facts.not_at = Spots::of_digit(digit) - guessed;
    }
    if in_secret.least.min(in_row) == room {
        facts.at = maybe_exact;
    }
    facts
}
