//! Cuts lines into sentences, and a sentence with several guesses into a segment for each.

use bulls_and_cows::{Code, Rules};

use super::cues::{self, Cue};
use super::figures::{self, Figure};
use super::labels::{self, is_mark};
use super::lines::PastedLine;

/// A full stop after one of these ends no sentence.
const ABBREVIATIONS: [&str; 4] = [" no.", " nos.", "e.g.", "i.e."];
/// A semicolon ends a sentence if the digits of a guess follow within this many characters.
const NEAR: usize = 24;

/// A guess with the text on either side of it, or text alone.
#[derive(Clone)]
pub struct Segment<'a> {
    pub line: &'a PastedLine<'a>,
    /// The number of its sentence in the whole text.
    pub sentence: usize,
    pub lead: String,
    pub guess: Option<Code>,
    /// Without a guess, this is all of the text.
    pub rest: String,
    /// Whether a row number was taken from among digits that stand apart.
    pub is_numbered: bool,
}

impl Segment<'_> {
    /// The segment as it stood, with its digits closed up.
    pub fn text(&self) -> String {
        let guess = self.guess.map(|guess| guess.to_string()).unwrap_or_default();
        format!("{}{guess}{}", self.lead, self.rest)
    }

    /// Whether what looks like its guess is plainly something else: "March 2021", "720 codes left".
    pub fn has_a_year_or_a_quantity(&self) -> bool {
        let Some(guess) = self.guess else { return false };
        let is_a_year = matches!(guess.to_string().parse(), Ok(1900..2100));
        (is_a_year && cues::of(&self.text()).contains(&Cue::Date))
            || cues::of(&self.rest).first() == Some(&Cue::Unit)
    }
}

pub fn of<'a>(lines: &'a [PastedLine], length: usize) -> Vec<Segment<'a>> {
    let any_digits = Rules::new(length, 0..=9, true).unwrap_or(Rules::CLASSIC);
    let mut segments: Vec<Segment> = Vec::new();
    let mut rows = 0;
    for line in lines {
        for text in sentences(&line.text) {
            let sentence = segments.len();
            let mut guesses = Vec::new();
            for figure in figures::find(text) {
                guesses.extend(figure.guess(text, length, rows + guesses.len() + 1));
            }
            rows += guesses.len();
            for (index, (lead, rest)) in around(text, &guesses).into_iter().enumerate() {
                let figure = guesses.get(index);
                let guess = figure.and_then(|figure| any_digits.parse(&figure.digits(text)).ok());
                let is_numbered = figure.is_some_and(|figure| figure.is_numbered);
                segments.push(Segment { line, sentence, lead, guess, rest, is_numbered });
            }
        }
    }
    segments
}

fn sentences(line: &str) -> Vec<&str> {
    let mut sentences = Vec::new();
    let mut start = 0;
    for (place, mark) in line.match_indices(['.', '!', '?', '。', ';']) {
        let (before, after) = line.split_at(place + mark.len());
        let is_end = match mark {
            "。" => true,
            ";" => after.chars().take(NEAR).filter(char::is_ascii_digit).count() >= 3,
            _ if ABBREVIATIONS.iter().any(|short| before.ends_with(short)) => false,
            _ => !after.starts_with(|c: char| c.is_ascii_graphic()),
        };
        if is_end {
            sentences.push(before[start..].trim());
            start = before.len();
        }
    }
    sentences.push(line[start..].trim());
    sentences.retain(|sentence| !sentence.is_empty());
    sentences
}

/// The text that leads to each guess of a sentence, and the text that follows it.
fn around(text: &str, guesses: &[Figure]) -> Vec<(String, String)> {
    let Some(last) = guesses.last() else { return vec![(String::new(), text.into())] };
    let are_guesses_last = text[last.span().end..].chars().all(|c| is_mark(c) || c == '*');
    // Unless the clues have labels, a number before the next guess is a count.
    let has_labels = labels::before_last(&text[..guesses[0].span().start]).is_some();
    let mut parts = Vec::new();
    let mut start = 0;
    for (index, guess) in guesses.iter().enumerate() {
        let lead = &text[start..guess.span().start];
        let after = &text[guess.span().end..];
        let rest = match guesses.get(index + 1).map(|next| next.span().start - guess.span().end) {
            Some(_) if are_guesses_last => "",
            Some(gap) if has_labels => labels::before_last(&after[..gap]).unwrap_or(&after[..gap]),
            Some(gap) => &after[..gap],
            None => after,
        };
        start = guess.span().end + rest.len();
        // The stars that close a guess in italics are no pegs.
        parts.push((
            lead.into(),
            rest.trim_start_matches(|c| c == '*' && lead.ends_with('*')).into(),
        ));
    }
    parts
}
