//! Cuts text into the phrases of a table, always taking the longest.

use std::collections::HashMap;

use super::script;

/// The two sides of each line of a table in `assets/words/`.
pub fn rows(table: &str) -> impl Iterator<Item = (&str, &str)> {
    table.lines().filter(|line| !line.starts_with("//")).filter_map(|line| line.split_once(": "))
}

/// Each phrase of a table whose lines are `Kind: phrase|phrase`, with the name of its kind.
pub fn listed(table: &str) -> impl Iterator<Item = (&str, Vec<String>)> {
    rows(table).flat_map(|(kind, list)| list.split('|').map(move |phrase| (kind, pieces(phrase))))
}

/// A table, arranged for look-up.
pub struct Lexicon<Kind> {
    /// Every start of a phrase is a key, so that a search stops as soon as nothing longer can match.
    phrases: HashMap<Vec<String>, Option<Kind>>,
}

impl<Kind: Copy> Lexicon<Kind> {
    pub fn new(table: &str, named: fn(&str) -> Option<Kind>) -> Self {
        let mut phrases = HashMap::new();
        for (kind, phrase) in listed(table) {
            for taken in 1..phrase.len() {
                phrases.entry(phrase[..taken].to_vec()).or_insert(None);
            }
            phrases.insert(phrase, named(kind));
        }
        Self { phrases }
    }

    /// Each phrase with its kind. A piece that starts none stands alone, with no kind.
    pub fn phrases<'a>(&self, mut pieces: &'a [String]) -> Vec<(Option<Kind>, &'a [String])> {
        let mut found = Vec::new();
        while !pieces.is_empty() {
            let mut longest = (None, &pieces[..1]);
            for taken in 1..=pieces.len() {
                let Some(&kind) = self.phrases.get(&pieces[..taken]) else { break };
                if kind.is_some() {
                    longest = (kind, &pieces[..taken]);
                }
            }
            pieces = &pieces[longest.1.len()..];
            found.push(longest);
        }
        found
    }
}

/// Cuts text into runs of letters, runs of figures and single characters.
pub fn pieces(text: &str) -> Vec<String> {
    let text = without_contractions(text);
    let mut pieces: Vec<String> = Vec::new();
    let mut previous = ' ';
    let mut characters = text.chars().peekable();
    while let Some(character) = characters.next() {
        let in_word = previous.is_ascii_alphabetic() && character.is_ascii_alphabetic();
        let in_number = previous.is_ascii_digit() && character.is_ascii_digit();
        let is_hyphen = character == '-'
            && previous.is_ascii_alphanumeric()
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
    if !text.contains(['\'', '’', '´']) {
        return text.into();
    }
    text.replace(['’', '´'], "'")
        .replace("can't", "cannot")
        .replace("n't", " not")
        .replace("it's", "its")
        .replace("'s", " is")
        .replace("'re", " are")
        .replace("'ve", " have")
}
