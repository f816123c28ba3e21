//! What the text beside a guess says: a score, a clue in words, or nothing about it.

use bulls_and_cows::Score;

use super::{labels, own_output};
use crate::codes::any_digits;
use crate::parse::excerpt;
use crate::parse::score::{self, Partial, Reading};
use crate::parse::worded::{self, Unclear};
use crate::text::{refusals, t};

/// Marks that set a clue's text off, and say nothing.
const MARKS: &str = ":=->→➡➜⇒—–,;.。!、|│()[]【】{}「」“”\"'`_~•";
const SENTENCE_ENDS: [char; 4] = ['.', '。', '!', '?'];
/// Only so many sentences of prose are looked for on either side of a clue.
const MOST_SENTENCES: usize = 100;
/// These may lead from a guess to its score.
const LINKS: &str = "scores scored score result gives gave got 结果 結果 得";
/// A clue opens with a count, perhaps behind one of these words, or has one of the phrases.
const BEFORE_COUNTS: &str = "only just exactly and but 只有 其中 另有 还有 還有 有";
const COUNTS: &str = "0 1 2 3 4 5 zero one two three four five none nothing neither both another \
                      no not all \
                      一个 两个 二个 三个 四个 另 没有 全 一個 兩個 二個 三個 四個 沒有";
const CLUE_PHRASES: [&str; 12] = [
    "place",
    "position",
    "spot",
    "digit is",
    "digits are",
    "number is",
    "numbers are",
    "位置",
    "个数字",
    "个号码",
    "個數字",
    "個號碼",
];

/// The score that a text gives, and the form that it came in.
pub enum Saying {
    Scored(Reading),
    Worded(Score),
}

pub fn read(text: &str, length: usize) -> Result<Saying, String> {
    let as_score = read_score(text, length);
    if let Ok(reading) = as_score {
        return Ok(Saying::Scored(reading));
    }
    let words = trim(text);
    if words.is_empty() {
        return Err(t!("post-no-score"));
    }
    if Partial::read(words).is_some() || !has_words(words) {
        return as_score.map(Saying::Scored);
    }
    worded::meaning(words, length).map(Saying::Worded).map_err(|why| reason(why, length))
}

fn reason(unclear: Unclear, length: usize) -> String {
    match unclear {
        Unclear::NoClue => t!("post-no-score"),
        Unclear::NoPlaces => t!("post-no-places"),
        Unclear::NoCount => t!("post-no-count"),
        Unclear::Contradictory => t!("post-contradictory"),
        Unclear::TooMany => t!("post-too-many", length = length),
        Unclear::UnknownWord(word) => t!("post-unknown-word", word = excerpt(&word)),
    }
}

pub fn read_score(text: &str, length: usize) -> Result<Reading, String> {
    let rules = any_digits(length).map_err(refusals::rules_error)?;
    // The pegs of a row with nothing right are all dashes in ASCII.
    if text.trim() == "-".repeat(length) {
        return score::read(text, rules);
    }
    let text = text.replace(['|', '│'], " ");
    // A dash is a sign only where there is a plus too.
    let is_signed = text.contains('+');
    let start = text.trim_start_matches(|c| is_mark(c) && !(is_signed && c == '-'));
    let start =
        labels::after_word(start, LINKS).map_or(start, |rest| rest.trim_start_matches([' ', ':']));
    score::read(start, rules).or_else(|_| {
        // Beside a count, a star is bold type. Without one it may be a peg.
        let has_count = start.contains(|c: char| c.is_ascii_digit());
        let is_bold = has_count && start.starts_with('*');
        let bare = start.trim_end_matches(is_mark);
        score::read(if is_bold { bare.trim_matches('*') } else { bare }, rules)
    })
}

fn is_mark(character: char) -> bool {
    character.is_whitespace() || MARKS.contains(character)
}

fn trim(text: &str) -> &str {
    text.trim_matches(|character| is_mark(character) || character == '*')
}

pub fn is_blank(text: &str) -> bool {
    trim(text).is_empty()
}

pub fn has_words(text: &str) -> bool {
    text.split(|c: char| !c.is_alphabetic()).any(|word| word.len() > 2)
}

pub fn ends_a_sentence(text: &str) -> bool {
    text.trim_end().ends_with(SENTENCE_ENDS)
}

/// Whether a text gives a score, or would if it gave the places.
pub fn states_a_clue(text: &str, length: usize) -> bool {
    read_score(text, length).is_ok()
        || matches!(worded::meaning(trim(text), length), Ok(_) | Err(Unclear::NoPlaces))
}

/// Whether a text is a title, a question or other talk that says nothing of a guess.
pub fn is_prose(text: &str, length: usize) -> bool {
    // A rule or a row of blanks is only decoration.
    if !text.contains(|c: char| c.is_alphanumeric() || c == '●' || c == '○') {
        return true;
    }
    if text.split(|c: char| !c.is_ascii_alphanumeric()).any(own_output::is_lettered_score) {
        return false;
    }
    if read_score(text, length).is_ok() {
        return false;
    }
    let is_question = text.trim_end().ends_with('?');
    match worded::meaning(trim(text), length) {
        Ok(_) => false,
        Err(Unclear::NoClue) => true,
        Err(Unclear::UnknownWord(_) | Unclear::NoCount) => is_question || !is_put_like_a_clue(text),
        Err(_) => is_question,
    }
}

pub fn speaks_of_rightness(text: &str, length: usize) -> bool {
    worded::meaning(trim(text), length) != Err(Unclear::NoClue)
}

/// "Only a genius gets it right" speaks of rightness too, but neither counts digits nor places them.
fn is_put_like_a_clue(text: &str) -> bool {
    let text = labels::strip(text);
    let start = labels::after_word(text, BEFORE_COUNTS).unwrap_or(text).trim_start();
    let opens_with_count = match labels::after_word(start, COUNTS) {
        Some(rest) => !rest.starts_with(|c: char| c.is_ascii_digit() || c == '%' || c == '-'),
        None => false,
    };
    opens_with_count || CLUE_PHRASES.iter().any(|phrase| text.contains(phrase))
}

/// The text without the prose that follows it, such as "What is the code?".
pub fn without_closing_prose(text: &str, length: usize) -> &str {
    let mut end = text.len();
    for sentence in text.split_inclusive(SENTENCE_ENDS).rev().take(MOST_SENTENCES) {
        let is_first = sentence.len() == end;
        let is_talk = has_words(sentence) && is_prose(sentence, length);
        if is_first || !(is_talk || is_blank(sentence)) {
            break;
        }
        end -= sentence.len();
    }
    &text[..end]
}

/// The text without the prose that leads up to it, such as "Crack the code! Hint 1:".
pub fn without_opening_prose(text: &str, length: usize) -> &str {
    let mut start = 0;
    for sentence in text.split_inclusive(['.', '。', '!', '?', ':']).take(MOST_SENTENCES) {
        // "None of" is no clue yet, but the words after the guess will finish it.
        let is_unfinished = !ends_a_sentence(sentence) && !sentence.ends_with(':');
        let opens_a_clue = is_unfinished && is_put_like_a_clue(sentence);
        if opens_a_clue || !is_prose(sentence, length) {
            break;
        }
        start += sentence.len();
    }
    &text[start..]
}
