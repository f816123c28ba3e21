//! How long a step may be, and how its lines are set.

use crate::text::phrases::sentences;

const MOST_WORDS_A_LINE: usize = 40;
const MOST_WORDS_A_STEP: usize = 60;
/// Chinese has no spaces, and its words are about this long.
const CHARACTERS_A_WORD: usize = 2;

/// The room that a reason and its outcome have.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum LineBudget {
    /// A step of its own, which may take a second line.
    Step,
    /// A move inside a supposition, which has one line.
    Move,
}

impl LineBudget {
    /// Both on one line or, where that is too long, on a line each. Gives `None` if neither fits.
    pub fn fit(self, reason: &str, outcome: &str) -> Option<String> {
        let total = words(reason) + words(outcome);
        if total <= MOST_WORDS_A_LINE {
            let parts = [reason, outcome].into_iter().filter(|part| !part.is_empty());
            return Some(sentences(parts.map(String::from)));
        }
        let longer = words(reason).max(words(outcome));
        if self == Self::Step && total <= MOST_WORDS_A_STEP && longer <= MOST_WORDS_A_LINE {
            return Some(format!("{reason}\n{outcome}"));
        }
        None
    }
}

/// About how many words a text has, in either language.
pub fn words(text: &str) -> usize {
    let is_latin = |word: &&str| word.contains(|character: char| character.is_ascii_graphic());
    let chinese = text.chars().filter(|character| is_chinese(*character)).count();
    text.split_whitespace().filter(is_latin).count() + chinese / CHARACTERS_A_WORD
}

fn is_chinese(character: char) -> bool {
    character.is_alphabetic() && !character.is_ascii()
}

/// Puts a space between a Chinese character and a numeral. The catalogue can't, since a clause or
/// a list may begin with either.
pub fn spaced(text: &str) -> String {
    let mut spaced = String::new();
    let mut last = ' ';
    for next in text.chars() {
        if is_chinese(last) && next.is_ascii_digit() || last.is_ascii_digit() && is_chinese(next) {
            spaced.push(' ');
        }
        spaced.push(next);
        last = next;
    }
    spaced
}
