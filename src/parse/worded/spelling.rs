//! Mends a small typing error, where only one word can have been meant.

/// Shorter words lie too close to others, unless only the order or the doubling of a letter is off.
const SHORTEST_MENDED: usize = 5;
const SHORTEST_HALF: usize = 4;
const LONGEST_WORD: usize = 24;

/// A word that the tables use, alone or in a phrase.
pub struct Spelling {
    pub text: String,
    /// It counts, negates or doubts, so that mending a word into it would be a guess.
    pub delicate: bool,
}

/// The word that `typed` is one slip away from, or the two words that it runs together.
/// `known` is in alphabetical order.
pub fn mend<'a>(typed: &str, known: &'a [Spelling]) -> Option<Vec<&'a str>> {
    if typed.len() > LONGEST_WORD || !typed.is_ascii() {
        return None;
    }
    let (initial, tail) = typed.split_at_checked(1)?;
    // "Icorrect" is as near to "correct" as to "incorrect".
    if tail.len() >= SHORTEST_MENDED && find(tail, known).is_some() {
        return None;
    }
    // Another first letter usually makes another word, as in "light" and "night".
    let start = known.partition_point(|word| word.text.as_str() < initial);
    let alike = known[start..]
        .iter()
        .take_while(|word| word.text.as_bytes().first() == initial.as_bytes().first());
    let mut near: Vec<&Spelling> = alike.filter(|word| is_one_slip(typed, &word.text)).collect();
    near.sort_by_key(|word| word.text.len());
    let Some(nearest) = near.first() else {
        return halves(typed, known);
    };
    let forms_of_one_word =
        near.iter().all(|word| !word.delicate && stem(&word.text) == stem(&nearest.text));
    let has_same_letters = typed.len() > 2
        && typed.chars().all(|letter| nearest.text.contains(letter))
        && nearest.text.chars().all(|letter| typed.contains(letter));
    let is_telling = has_same_letters || nearest.text.len() >= SHORTEST_MENDED;
    if !forms_of_one_word || !is_telling {
        return None;
    }
    Some(vec![&nearest.text])
}

/// The known word that is spelt as `text`.
pub fn find<'a>(text: &str, known: &'a [Spelling]) -> Option<&'a str> {
    let index = known.binary_search_by(|word| word.text.as_str().cmp(text)).ok()?;
    Some(&known[index].text)
}

fn stem(word: &str) -> &str {
    word.trim_end_matches("ly").trim_end_matches(['s', 'd'])
}

fn halves<'a>(typed: &str, known: &'a [Spelling]) -> Option<Vec<&'a str>> {
    (SHORTEST_HALF..=typed.len().saturating_sub(SHORTEST_HALF)).find_map(|middle| {
        Some(vec![find(&typed[..middle], known)?, find(&typed[middle..], known)?])
    })
}

/// Whether one letter was added, dropped or changed, or two neighbours were swapped.
fn is_one_slip(typed: &str, word: &str) -> bool {
    if typed.len().abs_diff(word.len()) > 1 {
        return false;
    }
    let shared = typed.bytes().zip(word.bytes()).take_while(|(left, right)| left == right).count();
    let typed = &typed.as_bytes()[shared..];
    let word = &word.as_bytes()[shared..];
    let added = typed.get(1..) == Some(word);
    let dropped = word.get(1..) == Some(typed);
    let changed = typed.get(1..) == word.get(1..);
    let swapped = typed.first() == word.get(1)
        && typed.get(1) == word.first()
        && typed.get(2..) == word.get(2..);
    added || dropped || changed || swapped
}
