//! Looks up the words of a clue, in every language at once.

use std::sync::LazyLock;

use super::word::{ENGLISH, Word};
use super::{Unclear, spelling};
use crate::parse::lexicon::{Lexicon, pieces};

pub const CHINESE: &str = include_str!("../../../assets/words/clues-zh.txt");

static LEXICON: LazyLock<Lexicon<Word>> =
    LazyLock::new(|| Lexicon::new(&[ENGLISH, CHINESE].concat(), Word::named));

/// The words of a text, whether they are known or not.
pub fn words(text: &str) -> Vec<Word> {
    LEXICON.phrases(&pieces(text)).into_iter().map(kind).collect()
}

/// The words of a text with its typing errors mended, if all of them are known.
pub fn known_words(text: &str) -> Result<Vec<Word>, Unclear> {
    let mut mended = Vec::new();
    for piece in pieces(&text.replace("in-correct", "incorrect")) {
        mended.extend(spelling::mended(piece)?);
    }
    let mut words = Vec::new();
    for (listed, phrase) in LEXICON.phrases(&mended) {
        let word = kind((listed, phrase));
        if matches!(word, Word::Beyond | Word::Unknown) {
            let space = if phrase[0].is_ascii() { " " } else { "" };
            return Err(Unclear::UnknownWord(phrase.join(space)));
        }
        words.push(word);
    }
    Ok(words)
}

fn kind((listed, phrase): (Option<Word>, &[String])) -> Word {
    if let Some(word) = listed {
        return word;
    }
    if let Ok(number) = phrase[0].parse::<u8>() {
        return Word::Figure(number.into());
    }
    // Quotes, arrows and pictures only decorate.
    if phrase[0].contains(char::is_alphanumeric) { Word::Unknown } else { Word::Filler }
}
