//! Cuts text into the words of the tables, always taking the longest.

use std::collections::{BTreeMap, HashMap};
use std::sync::LazyLock;

use super::spelling::{self, Spelling};
use super::unclear::Unclear;
use super::word::Word;
use super::{chinese, english, talk};
use crate::parse::script;

static LEXICON: LazyLock<Lexicon> = LazyLock::new(Lexicon::new);

/// The tables of every language, arranged for look-up.
struct Lexicon {
    /// Every start of a phrase is a key, so that a search stops as soon as nothing longer can match.
    phrases: HashMap<Vec<String>, Option<Word>>,
    /// In alphabetical order.
    spellings: Vec<Spelling>,
}

impl Lexicon {
    fn new() -> Self {
        let mut phrases = HashMap::new();
        let mut spellings = BTreeMap::new();
        for &(word, list) in english::WORDS.iter().chain(chinese::WORDS) {
            for phrase in list.split('|').map(pieces) {
                for (index, piece) in phrase.iter().enumerate() {
                    phrases.entry(phrase[..=index].to_vec()).or_insert(None);
                    let delicate = spellings.entry(piece.clone()).or_insert(false);
                    *delicate |= phrase.len() == 1
                        && (word.counts() || matches!(word, Word::Not | Word::Beyond));
                }
                phrases.insert(phrase, Some(word));
            }
        }
        let spellings =
            spellings.into_iter().map(|(text, delicate)| Spelling { text, delicate }).collect();
        Self { phrases, spellings }
    }

    /// The longest phrase that `pieces` start with, and how many of them it takes.
    fn longest(&self, pieces: &[String]) -> Option<(Word, usize)> {
        (1..=pieces.len())
            .map_while(|taken| Some((*self.phrases.get(&pieces[..taken])?, taken)))
            .filter_map(|(word, taken)| Some((word?, taken)))
            .last()
    }

    fn mended(&self, piece: String) -> Vec<String> {
        if !piece.starts_with(|letter: char| letter.is_ascii_alphabetic())
            || spelling::find(&piece, &self.spellings).is_some()
        {
            return vec![piece];
        }
        match spelling::mend(&piece, &self.spellings) {
            Some(words) => words.into_iter().map(String::from).collect(),
            None => vec![piece],
        }
    }
}

/// The words of `text`, if it is more than talk and all of them are known.
pub fn words(text: &str) -> Result<Vec<Word>, Unclear> {
    let pieces: Vec<String> =
        pieces(text).into_iter().flat_map(|piece| LEXICON.mended(piece)).collect();
    let mut words = Vec::new();
    let mut first_unknown = None;
    let mut rest = pieces.as_slice();
    while let Some(piece) = rest.first() {
        let (word, taken) = LEXICON.longest(rest).unwrap_or_else(|| (unlisted(piece), 1));
        if matches!(word, Word::Beyond | Word::Unknown) && first_unknown.is_none() {
            first_unknown = Some(rest[..taken].join(if piece.is_ascii() { " " } else { "" }));
        }
        words.push(word);
        rest = &rest[taken..];
    }
    if talk::is_talk(&words) {
        return Err(Unclear::NoClue);
    }
    if let Some(unknown) = first_unknown {
        return Err(Unclear::UnknownWord(unknown));
    }
    if talk::goes_on(&words) && !words.iter().any(|word| word.judges() || word.is_about_place()) {
        return Err(Unclear::NoPlaces);
    }
    Ok(words)
}

fn unlisted(piece: &str) -> Word {
    if let Ok(number) = piece.parse::<u8>() {
        return Word::Figure(number.into());
    }
    if piece.chars().any(char::is_alphanumeric) {
        return Word::Unknown;
    }
    // Quotes, arrows and pictures only decorate.
    Word::Filler
}

/// Cuts text into runs of letters, runs of figures and single characters.
fn pieces(text: &str) -> Vec<String> {
    let text = without_contractions(text);
    let mut pieces: Vec<String> = Vec::new();
    let mut previous = ' ';
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        let in_word = previous.is_ascii_alphabetic() && character.is_ascii_alphabetic();
        let in_number = previous.is_ascii_digit() && character.is_ascii_digit();
        let is_hyphen = character == '-'
            && previous.is_ascii_alphabetic()
            && characters.peek().is_some_and(char::is_ascii_alphabetic);
        previous = character;
        if character.is_whitespace() || is_hyphen {
            continue;
        }
        match pieces.last_mut() {
            Some(piece) if in_word || in_number => piece.push(character),
            _ => pieces.push(script::simplified(character).to_string()),
        }
    }
    pieces
}

fn without_contractions(text: &str) -> String {
    text.replace(['’', '`', '´'], "'")
        .replace("n't", " not")
        .replace("it's", "its")
        .replace("'s", " is")
        .replace("'re", " are")
        .replace("'ve", " have")
        .replace("in-correct", "incorrect")
}
