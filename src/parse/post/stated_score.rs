//! The score that a segment gives: as counts or in words, alone or in the run of a sentence.

use bulls_and_cows::Score;
use itertools::Itertools;

use super::cues::{self, Cue};
use super::marks::{is_blank, is_mark};
use super::segments::Segment;
use super::{Reason, labels};
use crate::parse::score::{self, Form, Reading, ScoreError};
use crate::parse::{Unclear, worded};

/// No clue has more bytes than this, so that a long sentence costs no more than a short one.
const LONGEST: usize = 500;
/// At most this many words or signs may lead from a guess to its score, or make up a score.
const MOST_WORDS: usize = 12;
const NUMBER_WORDS: [&str; 6] = ["zero", "one", "two", "three", "four", "five"];

/// The score that a text gives. Counts are as they were written, so their size is not yet checked.
#[derive(Clone, Copy)]
pub enum StatedScore {
    Scored(Reading),
    Worded(Score),
}

/// Reads a segment in which every word is part of the clue.
pub fn whole(segment: &Segment, length: usize) -> Result<StatedScore, Reason> {
    if segment.guess.is_none() {
        return read(&segment.rest, length).or_else(|_| read(labels::strip(&segment.rest), length));
    }
    // Without its guess, "two digits of" is "two digits".
    let lead = labels::strip(&segment.lead).trim_end().trim_end_matches(" of");
    if lead.is_empty() {
        return read(&segment.rest, length);
    }
    let score = words(&format!("{lead} {}", segment.rest), length)?;
    Ok(StatedScore::Worded(score))
}

/// Reads a segment such as "I tried 5079 and it came back as 1A2B, a good start".
/// The reason is `NoScore` for a guess that stands alone.
pub fn in_a_sentence(segment: &Segment, length: usize) -> Result<StatedScore, Reason> {
    if segment.lead.len() + segment.rest.len() > LONGEST {
        return Err(Reason::NotAsserted);
    }
    let reason = match whole(segment, length) {
        Ok(saying) => return Ok(saying),
        Err(reason) => reason,
    };
    let lead = cues::of(labels::strip(&segment.lead));
    if !cues::only_narrate(&lead) {
        return Err(if lead.contains(&Cue::Count) { reason } else { Reason::NotAsserted });
    }
    let rest = after_links(&segment.rest);
    if is_blank(rest) && !is_empty_row(rest, length) {
        return Err(Reason::NoScore);
    }
    let saying =
        read(rest, length).or_else(|reason| before_a_remark(rest, length).ok_or(reason))?;
    // Two bare numbers are a score only where nothing says that they are something else.
    let is_played = lead.contains(&Cue::Plays) || !lead.contains(&Cue::Other);
    match saying {
        StatedScore::Scored(Reading { form: Form::Bare, .. }) if !is_played => {
            Err(Reason::NotAsserted)
        }
        _ => Ok(saying),
    }
}

/// The places at which a text can be cut between two words or signs.
fn cuts(text: &str) -> impl Iterator<Item = usize> {
    let is_in_word = |c: char| c.is_ascii_alphanumeric() || c == '\'';
    let pairs = text.char_indices().tuple_windows();
    let cuts =
        pairs.filter(move |((_, a), (_, b))| *b != ' ' && !(is_in_word(*a) && is_in_word(*b)));
    cuts.map(|(_, (place, _))| place).chain([text.len()])
}

/// The text behind the words that lead to a score, such as "and the lock said" or "Response:".
fn after_links(text: &str) -> &str {
    let mut rest = text;
    for cut in cuts(text).take(MOST_WORDS) {
        let skipped = cues::of(&text[..cut]);
        if text[..cut].contains(|c: char| c.is_ascii_digit()) {
            break;
        }
        if cues::only_link(&skipped) && text[..cut].contains(char::is_alphabetic) {
            rest = &text[cut..];
        }
    }
    // Pegs and signs look like punctuation, so they are given back.
    let words = text[..text.len() - rest.len()].trim_end_matches(|c: char| !c.is_alphabetic());
    let words = words.strip_suffix(" a").unwrap_or(words);
    &text[words.len()..]
}

/// Reads the score at the start of `1A2B good start`, or the words before a remark in brackets.
fn before_a_remark(text: &str, length: usize) -> Option<StatedScore> {
    let is_remark = |end: &usize| cues::only_narrate(&cues::of(&text[*end..]));
    for end in cuts(text).take(MOST_WORDS).filter(is_remark) {
        // Bare counts and bare letters could be anything.
        if let Ok(reading) = counts(&text[..end], length)
            && reading.form != Form::Bare
            && text[..end].contains(char::is_numeric)
        {
            return Some(StatedScore::Scored(reading));
        }
    }
    words(&text[..text.rfind('(').filter(is_remark)?], length).map(StatedScore::Worded).ok()
}

fn read(text: &str, length: usize) -> Result<StatedScore, Reason> {
    let error = match counts(text, length) {
        Ok(reading) => return Ok(StatedScore::Scored(reading)),
        Err(error) => error,
    };
    let has_words = text.split(|c: char| !c.is_alphabetic()).any(|word| word.len() > 2);
    if !has_words || error != ScoreError::NoScore {
        return Err(Reason::Score(error));
    }
    words(text, length).map(StatedScore::Worded)
}

fn words(text: &str, length: usize) -> Result<Score, Reason> {
    if text.len() > LONGEST || text.trim_end().ends_with('?') {
        return Err(Reason::Words(Unclear::NoClue));
    }
    worded::meaning(text.trim_matches(|c| is_mark(c) || "*✅❌✔".contains(c)), length)
        .map_err(Reason::Words)
}

fn counts(text: &str, length: usize) -> Result<Reading, ScoreError> {
    if is_empty_row(text, length) {
        return score::counts(text, length);
    }
    let text = in_figures(&text.replace(['|', '│', '"'], " "));
    // A dash is a sign only where there is a plus too.
    let is_signed = text.contains('+');
    let start = text.trim_start_matches(|c| is_mark(c) && !(is_signed && c == '-'));
    if start.is_empty() {
        return Err(ScoreError::NoScore);
    }
    score::counts(start, length).or_else(|_| {
        // Beside a count, a star is italic type. Without one it may be a peg.
        let is_italic = start.starts_with('*') && start.contains(|c: char| c.is_ascii_digit());
        let bare = start.trim_end_matches(is_mark);
        score::counts(if is_italic { bare.trim_matches('*') } else { bare }, length)
    })
}

/// Writes "one bull and no cows" in figures. "No bulls" alone leaves the cows open, and stays.
fn in_figures(text: &str) -> String {
    let labels =
        ["bull", "cow", "black", "white"].iter().filter(|label| text.contains(*label)).count();
    if labels == 0 {
        return text.into();
    }
    let figure = |word: &str| match word {
        "a" if !text.contains(|c: char| c.is_ascii_digit()) => Some(1),
        "no" | "zero" | "none" => {
            if labels > 1 {
                Some(0)
            } else {
                None
            }
        }
        _ => NUMBER_WORDS.iter().position(|number| *number == word),
    };
    let runs = text.chars().chunk_by(char::is_ascii_alphabetic);
    let runs = runs.into_iter().map(|(_, run)| String::from_iter(run));
    runs.map(|run| figure(&run).map_or(run, |figure| figure.to_string())).collect()
}

/// The pegs of a row with nothing right are all dashes in ASCII.
fn is_empty_row(text: &str, length: usize) -> bool {
    text.starts_with(' ') && text.trim() == "-".repeat(length)
}

/// Whether a text is a rule across the page, or a label such as "Clue 2" with nothing after it.
pub fn is_only_a_label(text: &str) -> bool {
    let is_number = text.chars().all(|c| c.is_ascii_digit());
    let has_pegs = text.contains(['●', '○', '⚫', '⚪', '🔴']) || text.contains("··");
    let is_score = counts(text, 0).is_ok() && text.contains(char::is_numeric);
    labels::strip(text).is_empty() && !is_number && !has_pegs && !is_score
}
