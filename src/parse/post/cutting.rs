//! Cuts one line into its guesses, each with the text that belongs to it.

use super::figures::Figure;
use super::lines::PostedLine;
use super::{labels, saying};
use crate::parse::clues;

/// A guess with its text, a guess alone, or text alone.
pub struct Cutting<'a> {
    pub line: &'a PostedLine<'a>,
    pub guess: Option<String>,
    pub words: String,
    /// Whether the words came before the guess, so that no later line goes on with them.
    pub is_guess_last: bool,
    pub is_labelled: bool,
    /// Whether a row number was taken from among digits that stand apart.
    pub lost_first_digit: bool,
}

impl<'a> Cutting<'a> {
    fn of_words(line: &'a PostedLine, words: &str) -> Self {
        Self {
            line,
            guess: None,
            words: words.into(),
            is_guess_last: false,
            is_labelled: false,
            lost_first_digit: false,
        }
    }

    fn of_guess(line: &'a PostedLine, guess: &Figure, words: &str) -> Self {
        let start = guess.span().start;
        let is_whole =
            line.figures.binary_search_by_key(&start, |figure| figure.span().start).is_ok();
        Self {
            guess: Some(guess.digits(&line.text)),
            lost_first_digit: !is_whole,
            ..Self::of_words(line, words)
        }
    }
}

/// `row` is the number that the line's first clue would have.
pub fn cut<'a>(line: &'a PostedLine, length: usize, row: usize) -> Vec<Cutting<'a>> {
    if line.may_be_commentary && !line.figures.is_empty() && is_commentary(line, length) {
        return Vec::new();
    }
    let mut guesses = Vec::new();
    for figure in &line.figures {
        guesses.extend(figure.guess(&line.text, length, row + guesses.len()));
    }
    let Some(last) = guesses.last() else { return vec![without_guess(line, length)] };
    let closing = saying::without_closing_prose(after(line, last, line.text.len()), length);
    let opening = &line.text[..guesses[0].span().start];
    let has_opening_words =
        !saying::without_opening_prose(labels::strip(opening), length).is_empty();
    let mut cuttings = if saying::is_blank(closing) && has_opening_words {
        words_first(line, &guesses, length)
    } else {
        guesses_first(line, &guesses, length)
    };
    for cutting in &mut cuttings {
        cutting.is_labelled |= cutting.guess.is_some() && labels::opens(opening);
    }
    cuttings
}

/// The text from a guess up to `end`, without the stars that close a guess in bold type.
fn after<'a>(line: &'a PostedLine, guess: &Figure, end: usize) -> &'a str {
    let text = &line.text[guess.span().end..end];
    if line.text[..guess.span().start].ends_with('*') {
        return text.trim_start_matches('*');
    }
    text
}

/// Whether a line in the game's own words only mentions its figures, as a hint does.
fn is_commentary(line: &PostedLine, length: usize) -> bool {
    let figure = &line.figures[0];
    let end = line.figures.get(1).map_or(line.text.len(), |next| next.span().start);
    let before = labels::strip(&line.text[..figure.span().start]);
    let after = after(line, figure, end);
    let is_sentence = saying::ends_a_sentence(&line.text);
    if before.is_empty() && !is_sentence {
        return false;
    }
    // A hint lists digits in the run of a sentence: "So 1, 5, 6 and 7 are out."
    let is_set_off = before.trim_end().ends_with(':') || after.trim_start().starts_with([':', '-']);
    if figure.is_spread() && is_sentence && !is_set_off {
        return true;
    }
    let is_scored = saying::read_score(after, length).is_ok();
    !is_scored && !saying::states_a_clue(&format!("{before} {after}"), length)
}

fn without_guess<'a>(line: &'a PostedLine, length: usize) -> Cutting<'a> {
    if let Some((guess, score)) = clues::equation(&line.text)
        && guess.len() == length
        && line.figures.is_empty()
    {
        return Cutting { guess: Some(guess), ..Cutting::of_words(line, score) };
    }
    let is_labelled = labels::opens(&line.text) && saying::read_score(&line.text, length).is_err();
    if !is_labelled {
        return Cutting::of_words(line, &line.text);
    }
    Cutting { is_labelled, ..Cutting::of_words(line, labels::strip(&line.text)) }
}

fn words_first<'a>(line: &'a PostedLine, guesses: &[Figure], length: usize) -> Vec<Cutting<'a>> {
    let mut cuttings = Vec::new();
    let mut start = 0;
    for guess in guesses {
        let words = labels::strip(&line.text[start..guess.span().start]);
        let words = labels::strip(saying::without_opening_prose(words, length));
        cuttings.push(Cutting { is_guess_last: true, ..Cutting::of_guess(line, guess, words) });
        start = guess.span().end;
    }
    cuttings
}

fn guesses_first<'a>(line: &'a PostedLine, guesses: &[Figure], length: usize) -> Vec<Cutting<'a>> {
    let mut cuttings = Vec::new();
    let opening = &line.text[..guesses[0].span().start];
    let before_label = labels::before_last(opening);
    let lead = labels::strip(before_label.unwrap_or(opening));
    let mut lead = saying::without_opening_prose(lead, length);
    // Other words before the guess are part of its clue, as in "Two digits of 682 are right".
    let is_apart = before_label.is_some() || saying::ends_a_sentence(lead);
    if is_apart && !lead.is_empty() {
        cuttings.push(Cutting::of_words(line, lead));
        lead = "";
    }
    // Without its guess, "two digits of" is "two digits".
    if lead.ends_with(" of ") {
        lead = lead.trim_end_matches("of ");
    }
    for (index, guess) in guesses.iter().enumerate() {
        let next = guesses.get(index + 1);
        let mut words = after(line, guess, next.map_or(line.text.len(), |next| next.span().start));
        // Unless the clues have labels, a number before the next guess is a count.
        if next.is_some() && before_label.is_some() {
            words = labels::before_last(words).unwrap_or(words);
        }
        let words = format!("{lead}{}", saying::without_closing_prose(words, length));
        cuttings.push(Cutting::of_guess(line, guess, &words));
        lead = "";
    }
    cuttings
}
