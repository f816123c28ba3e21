//! Opening books: strong strategies for games that are too large to solve.
//!
//! A book is a tree as indented text. The first line that isn't a `#` comment is the opening
//! guess. Each later line is a score for the guess one level up, and the guess to play next.

use std::cmp::Reverse;

use super::symmetry::Relabelling;
use crate::{Clue, Code, Digit, Rules};

pub struct Book {
    pub length: usize,
    /// How many digits there are. A book is written with the lowest as 0, and serves any range.
    pub digits: u8,
    pub repeats: bool,
    pub text: &'static str,
}

macro_rules! book {
    ($length:literal of $digits:literal, $repeats:literal, $name:literal) => {
        Book {
            length: $length,
            digits: $digits,
            repeats: $repeats,
            text: include_str!(concat!("../../assets/books/", $name, ".txt")),
        }
    };
}

pub const BOOKS: [Book; 3] = [
    book!(5 of 8, true, "5-of-8-repeats"),
    book!(5 of 10, false, "5-of-10"),
    book!(5 of 10, true, "5-of-10-repeats"),
];

/// The book's guess, if the clues have followed it from any opening of the same pattern.
pub fn guess(rules: Rules, clues: &[Clue]) -> Option<Code> {
    let shape = (rules.length(), rules.digits().count(), rules.repeats());
    let book =
        BOOKS.iter().find(|book| (book.length, book.digits.into(), book.repeats) == shape)?;
    rules.leading_zero().then(|| follow(book.text, book.rules()?, rules, clues))?
}

impl Book {
    pub fn rules(&self) -> Option<Rules> {
        Rules::new(self.length, 0..=self.digits - 1, self.repeats).ok()
    }
}

/// `written` are the rules that `text` is written in.
pub fn follow(text: &str, written: Rules, rules: Rules, clues: &[Clue]) -> Option<Code> {
    let mut lines = text.lines().filter(|line| !line.starts_with('#'));
    let opening = written.parse(lines.next()?).ok()?;
    let in_range = Code::from_fn(written.length(), |place| {
        Digit(opening.digits()[place].0 + rules.range().start())
    });
    let mut guess = clues.first().map_or(in_range, Clue::guess);
    let relabelling = relabelling(&opening, written, &guess, rules)?;

    for (depth, clue) in clues.iter().enumerate() {
        if clue.guess() != guess {
            return None;
        }
        let indent = " ".repeat(depth + 1);
        let start = format!("{indent}{} ", clue.score());
        let mut branch = lines.by_ref().take_while(|line| line.starts_with(&indent));
        guess = relabelling
            .apply(&written.parse(branch.find_map(|line| line.strip_prefix(&start))?).ok()?);
    }
    Some(guess)
}

/// A relabelling that turns the book's opening into the one played, if they have one pattern.
fn relabelling(opening: &Code, written: Rules, played: &Code, rules: Rules) -> Option<Relabelling> {
    let (from_digits, from_places) = by_frequency(opening, written);
    let (to_digits, to_places) = by_frequency(played, rules);
    let mut relabelling = Relabelling::identity();
    for (from, to) in from_digits.into_iter().zip(to_digits) {
        relabelling.names[from.value()] = to;
    }
    for (from, to) in from_places.into_iter().zip(to_places) {
        relabelling.sources[to] = from;
    }
    (relabelling.apply(opening) == *played).then_some(relabelling)
}

/// All digits, those most used by `code` first, and its places in the order of their digits.
fn by_frequency(code: &Code, rules: Rules) -> (Vec<Digit>, Vec<usize>) {
    let rank = |digit: Digit| {
        (Reverse(code.digits().iter().filter(|used| **used == digit).count()), digit)
    };
    let (mut digits, mut places) =
        (Vec::from_iter(rules.digits()), Vec::from_iter(0..rules.length()));
    digits.sort_by_key(|digit| rank(*digit));
    places.sort_by_key(|place| rank(code.digits()[*place]));
    (digits, places)
}
