//! The easy techniques that take more than reading a count.

use bulls_and_cows::Digit;

use super::count::Conclusion;
use super::{Copies, Facts, Knowledge, Sheet, Spots};

/// A row whose digits are all right rules out every other digit in the same breath.
pub fn right(sheet: &Sheet, row: usize, known: &Knowledge) -> Conclusion {
    let count = sheet.right(row, known);
    match count.conclusion() {
        Conclusion::Contradiction => Conclusion::Contradiction,
        _ if count.total() == sheet.rules.length() as i32 => {
            let others = Copies::ALL - sheet.rows[row].copies - known.has - known.lacks;
            Conclusion::of(Facts::digits(count.open, others))
        }
        conclusion => conclusion,
    }
}

pub fn digit(digit: Digit, known: &Knowledge) -> Conclusion {
    let (places, (least, most)) = (Spots::of_digit(digit) - known.not_at, known.copies(digit));
    match places.row(digit).count_ones() {
        room if room < least => Conclusion::Contradiction,
        0 if most > 0 => Conclusion::Gives(Facts::digits(Copies::NONE, Copies::one(digit, 0))),
        room if room == least => Conclusion::of(Facts::places(places - known.at, Spots::NONE)),
        _ => Conclusion::Nothing,
    }
}

/// How many of a row's copies of one digit can be misplaced.
pub struct Misplaced {
    pub digit: Digit,
    pub least: u32,
    pub most: u32,
}

impl Misplaced {
    /// Of a digit's copies, as many are right as both codes have. Those less the exact are misplaced.
    pub fn of_row(sheet: &Sheet, row: usize, known: &Knowledge) -> impl Iterator<Item = Self> {
        let spots = sheet.rows[row].spots;
        spots.digits().map(move |digit| {
            let (guessed, (least, most)) = (spots.row(digit), known.copies(digit));
            let (sure, possible) = (known.at.row(digit), (Spots::ALL - known.not_at).row(digit));
            let [copies, surely_exact, maybe_exact, surely_elsewhere, maybe_elsewhere] =
                [guessed, sure & guessed, possible & guessed, sure & !guessed, possible & !guessed]
                    .map(u16::count_ones);
            Self {
                digit,
                least: least
                    .min(copies)
                    .saturating_sub(maybe_exact)
                    .max(surely_elsewhere.min(copies - maybe_exact)),
                most: (most.min(copies) - surely_exact).min(maybe_elsewhere),
            }
        })
    }
}

pub fn misplaced(sheet: &Sheet, row: usize, known: &Knowledge) -> Conclusion {
    let wanted = sheet.rows[row].clue.score().misplaced() as u32;
    let bounds = || Misplaced::of_row(sheet, row, known);
    let (least, most) = bounds().fold((0, 0), |sums, one| (sums.0 + one.least, sums.1 + one.most));
    if !(least..=most).contains(&wanted) {
        return Conclusion::Contradiction;
    }
    if least < wanted && wanted < most {
        return Conclusion::Nothing;
    }
    let mut facts = Facts::NONE;
    for Misplaced { digit, .. } in bounds().filter(|one| one.least == 0 && one.most > 0) {
        let guessed = sheet.rows[row].spots & Spots::of_digit(digit);
        let (possible, (fewest, most)) = (guessed - known.not_at, known.copies(digit));
        let (copies, room) = (guessed.len() as u32, possible.len() as u32);
        if wanted > least {
            // Every digit that can be misplaced is needed.
            if copies == 1 {
                facts =
                    facts | Facts { has: Copies::one(digit, 0), not_at: guessed, ..Facts::NONE };
            }
        } else if room == 0 {
            facts.lacks |= Copies::one(digit, 0);
        } else {
            // With repeats, a digit that is exact wherever the row has it may be elsewhere too.
            if room < copies || most <= copies {
                facts.not_at |= Spots::of_digit(digit) - guessed;
            }
            if fewest.min(copies) == room {
                facts.at |= possible;
            }
        }
    }
    Conclusion::of(facts - **known)
}
