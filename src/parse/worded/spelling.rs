//! Mends a small typing error, where only one word can have been meant.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::Unclear;
use super::word::{ENGLISH, Word};
use crate::parse::lexicon::listed;

/// Shorter words lie too close to others, unless only the order or the doubling of a letter is off.
const SHORTEST_MENDED: usize = 5;
const SHORTEST_HALF: usize = 4;
const LONGEST_WORD: usize = 24;

/// Each English word of the table, and whether a slip may be mended into it. That would be a guess
/// for a word that counts, negates or doubts.
static KNOWN: LazyLock<BTreeMap<String, bool>> = LazyLock::new(|| {
    let mut known = BTreeMap::new();
    for (kind, phrase) in listed(ENGLISH) {
        let is_weighty = |word: Word| word.counts() || matches!(word, Word::Not | Word::Beyond);
        let may_mend = phrase.len() > 1 || !Word::named(kind).is_some_and(is_weighty);
        for piece in phrase {
            *known.entry(piece).or_insert(true) &= may_mend;
        }
    }
    known
});

/// The known words that a piece of text stands for.
pub fn mended(piece: String) -> Result<Vec<String>, Unclear> {
    if !piece.starts_with(|letter: char| letter.is_ascii_alphabetic()) || KNOWN.contains_key(&piece)
    {
        return Ok(vec![piece]);
    }
    mend(&piece).ok_or(Unclear::UnknownWord(piece))
}

/// The word that `typed` is one slip away from, or the two words that it runs together.
fn mend(typed: &str) -> Option<Vec<String>> {
    let (initial, tail) = typed.split_at_checked(1)?;
    // "Icorrect" is as near to "correct" as to "incorrect".
    if typed.len() > LONGEST_WORD || (tail.len() >= SHORTEST_MENDED && KNOWN.contains_key(tail)) {
        return None;
    }
    // Another first letter usually makes another word, as in "light" and "night".
    let alike = KNOWN.range(initial.to_owned()..).take_while(|(word, _)| word.starts_with(initial));
    let near = Vec::from_iter(alike.filter(|(word, _)| is_one_slip(typed, word)));
    let Some(nearest) = near.iter().map(|(word, _)| *word).min_by_key(|word| word.len()) else {
        return halves(typed);
    };
    let is_one_word = near.iter().all(|(word, may_mend)| **may_mend && stem(word) == stem(nearest));
    let has_same_letters = typed.len() > 2
        && typed.chars().all(|letter| nearest.contains(letter))
        && nearest.chars().all(|letter| typed.contains(letter));
    if is_one_word && (has_same_letters || nearest.len() >= SHORTEST_MENDED) {
        return Some(vec![nearest.clone()]);
    }
    None
}

fn is_one_slip(typed: &str, word: &str) -> bool {
    typed.len().abs_diff(word.len()) <= 1 && strsim::osa_distance(typed, word) == 1
}

fn stem(word: &str) -> &str {
    word.trim_end_matches("ly").trim_end_matches(['s', 'd'])
}

fn halves(typed: &str) -> Option<Vec<String>> {
    let middles = SHORTEST_HALF..=typed.len().saturating_sub(SHORTEST_HALF);
    let (first, second) = middles
        .map(|middle| typed.split_at(middle))
        .find(|(first, second)| KNOWN.contains_key(*first) && KNOWN.contains_key(*second))?;
    Some(vec![first.into(), second.into()])
}
