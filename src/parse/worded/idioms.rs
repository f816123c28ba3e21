//! Rewrites turns of phrase in plainer words, and drops the words that only join others.

use std::sync::LazyLock;

use super::word::Word::{self, *};
use super::{Unclear, lexer};
use crate::parse::lexicon::rows;

const IDIOMS: &str = include_str!("../../../assets/words/idioms.txt");
/// The table writes these two as 20 and 21, which no clue can count.
const ANY_COUNT: Word = Figure(20);
const LENGTH: Word = Figure(21);

static REWRITES: LazyLock<Vec<(Vec<Word>, Vec<Word>)>> = LazyLock::new(|| {
    rows(IDIOMS).map(|(idiom, plain)| (lexer::words(idiom), lexer::words(plain))).collect()
});

/// The same clue in the fewest kinds of word.
pub fn plain(words: &[Word], length: usize) -> Vec<Word> {
    let mut words = words.to_vec();
    words.retain(|word| !matches!(word, Filler | Is));
    words.push(Pause);
    words.dedup_by(|next, word| next == word && matches!(word, Digit | All | Pause | Code));
    let words = total_first(without_articles(&words));
    let mut plain = without_idioms(without_preamble(&words, length), length);
    plain.retain(|word| !matches!(word, Any | Code));
    plain
}

/// Refuses "the 2 is right", "digit 1" and "in position 3", where a number is a name and not a count.
pub fn check_figures(words: &[Word]) -> Result<(), Unclear> {
    for (index, word) in words.iter().enumerate() {
        let Some(number) = word.number() else { continue };
        let is_name = match (&words[..index], &words[index + 1..]) {
            (_, [Digit, ..]) | ([.., Of | All, The], _) => false,
            ([.., The | A], _) => *word == Figure(number),
            (_, [Is, ..]) if number != 1 => true,
            ([.., Right | Wrong | Count(_) | Figure(_), Digit], _) => false,
            ([.., Right | Wrong, Place], [_, ..]) => false,
            ([.., Digit | Place], _) => true,
            _ => false,
        };
        if is_name {
            return Err(Unclear::UnknownWord(number.to_string()));
        }
    }
    Ok(())
}

/// "A digit" is one digit, and "in the place where it belongs" is no "in place" by itself.
fn without_articles(words: &[Word]) -> Vec<Word> {
    let mut kept = Vec::new();
    for (index, word) in words.iter().enumerate() {
        match words[index..] {
            [A, Digit, ..] | [A, Right | Misplaced | Exact, Digit, ..] => kept.push(Count(1)),
            [A, Right, Placed, Digit, ..] => kept.push(Count(1)),
            [In, The, Place, Exact | Present, ..] => kept.push(In),
            [A | The, ..] | [In, The | A, Place, ..] => {}
            _ => kept.push(*word),
        }
    }
    kept
}

/// "One of two right digits" becomes "two right, of them one".
fn total_first(mut words: Vec<Word>) -> Vec<Word> {
    for index in 0..words.len() {
        if let [part, Of, total, Right, Digit, ..] = words[index..]
            && part.counts()
            && total.number().is_some()
        {
            words[index..index + 5].copy_from_slice(&[total, Right, Pause, OfThem, part]);
        }
    }
    words
}

/// Drops the "three digits" of "three digits, of which one is right", which only restates the guess.
fn without_preamble(words: &[Word], length: usize) -> &[Word] {
    let is_opening = |word: &&Word| matches!(word, Pause | Colon | These | In | Of | OfThem);
    let start = words.iter().take_while(is_opening).count();
    let [whole, Digit, after @ ..] = &words[start..] else { return words };
    let next = after.iter().find(|word| !matches!(word, Pause | Colon | OfThem | Only));
    if whole.number() == Some(length) && next.is_some_and(|word| word.number().is_some()) {
        return after;
    }
    words
}

fn without_idioms(mut words: &[Word], length: usize) -> Vec<Word> {
    let mut plain = Vec::new();
    while let Some(&first) = words.first() {
        let matching = REWRITES.iter().filter(|(idiom, _)| starts_with(words, idiom, length));
        let Some((idiom, rewrite)) = matching.max_by_key(|(idiom, _)| idiom.len()) else {
            plain.push(first);
            words = &words[1..];
            continue;
        };
        let (matched, rest) = words.split_at(idiom.len());
        for word in rewrite {
            // A count, or the end of a clause, stays the word that it was.
            let place = idiom.iter().position(|it| it == word && matches!(*it, ANY_COUNT | Pause));
            plain.push(place.map_or(*word, |place| matched[place]));
        }
        words = rest;
    }
    plain
}

fn starts_with(words: &[Word], idiom: &[Word], length: usize) -> bool {
    let matches = |(word, wanted): (&Word, &Word)| match *wanted {
        ANY_COUNT => word.number().is_some(),
        LENGTH => word.number() == Some(length),
        Count(count) => word.number() == Some(count),
        Pause => word.ends_clause(),
        _ => word == wanted,
    };
    words.len() >= idiom.len() && words.iter().zip(idiom).all(matches)
}
