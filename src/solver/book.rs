//! Opening books: strong strategies for games that are too large to solve.
//!
//! A book is a tree as indented text. The first line that isn't a `#` comment is the opening
//! guess. Each later line is a score for the guess one level up, and the guess to play next.

use std::cmp::Reverse;

use super::symmetry::Relabelling;
use crate::{Clue, Code, Digit, Rules};

/// The opening book for one kind of rules.
pub struct Book {
    pub length: usize,
    /// How many digits there are. A book is written with the lowest as 0, and serves any range.
    pub digits: u8,
    pub repeats: bool,
    pub text: &'static str,
}

pub const BOOKS: [Book; 3] = [
    Book {
        length: 5,
        digits: 8,
        repeats: true,
        text: include_str!("../../assets/books/5-of-8-repeats.txt"),
    },
    Book {
        length: 5,
        digits: 10,
        repeats: false,
        text: include_str!("../../assets/books/5-of-10.txt"),
    },
    Book {
        length: 5,
        digits: 10,
        repeats: true,
        text: include_str!("../../assets/books/5-of-10-repeats.txt"),
    },
];

/// The book's guess, if the clues have followed it from any opening of the same pattern.
pub fn guess(rules: Rules, clues: &[Clue]) -> Option<Code> {
    let book = BOOKS.iter().find(|book| book.serves(rules))?;
    follow(book.text, book.rules()?, rules, clues)
}

impl Book {
    fn serves(&self, rules: Rules) -> bool {
        rules.leading_zero()
            && rules.length() == self.length
            && rules.digits().count() == usize::from(self.digits)
            && rules.repeats() == self.repeats
    }

    /// The rules that the book is written in.
    pub fn rules(&self) -> Option<Rules> {
        Rules::new(self.length, 0..=self.digits - 1, self.repeats).ok()
    }
}

/// Walks down the tree in `text`, a level a clue. `written` are the rules that it is written in.
fn follow(text: &str, written: Rules, rules: Rules, clues: &[Clue]) -> Option<Code> {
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
        let reply = branch.find_map(|line| line.strip_prefix(&start))?;
        guess = relabelling.apply(&written.parse(reply).ok()?);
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
    if relabelling.apply(opening) != *played {
        return None;
    }
    Some(relabelling)
}

/// All digits, those most used by `code` first, and its places in the order of their digits.
fn by_frequency(code: &Code, rules: Rules) -> (Vec<Digit>, Vec<usize>) {
    let rank = |digit: Digit| {
        let copies = code.digits().iter().filter(|used| **used == digit).count();
        (Reverse(copies), digit)
    };
    let mut digits: Vec<_> = rules.digits().collect();
    digits.sort_by_key(|digit| rank(*digit));
    let mut places: Vec<_> = (0..rules.length()).collect();
    places.sort_by_key(|place| rank(code.digits()[*place]));
    (digits, places)
}
