//! The kinds of word that tell a rule or a condition from talk, in any language.

use std::sync::LazyLock;

use self::Cue::*;
use crate::parse::lexicon::{Lexicon, pieces};

pub const CUES: &str = include_str!("../../../assets/words/cues.txt");

static LEXICON: LazyLock<Lexicon<Cue>> = LazyLock::new(|| Lexicon::new(CUES, named));

/// What a word outside a clue hints at. [`CUES`] has the words of each kind.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::EnumString)]
pub enum Cue {
    Not,
    May,
    Repeat,
    Distinct,
    Start,
    /// A number under 100.
    Number(u8),
    /// A longer number, with this many digits.
    Figure(usize),
    /// "1 to 6".
    Range(u8, u8),
    /// "4-digit".
    Length(usize),
    Count,
    All,
    Digit,
    Digits,
    Code,
    Pronoun,
    Answer,
    Is,
    Means,
    Plays,
    Says,
    Uses,
    Between,
    To,
    And,
    Break,
    /// What a number may count or name without bearing on the code.
    Unit,
    Heading,
    Hash,
    Date,
    /// It always sets a condition, while a `Trait` does only if it is said of the code.
    Condition,
    Trait,
    Hedge,
    Example,
    Untrue,
    /// It takes back, or blurs, a score beside it.
    Denies,
    Judges,
    First,
    Second,
    Reversed,
    Bull,
    Cow,
    LetterA,
    LetterB,
    LetterC,
    Filler,
    Other,
}

/// The cue that the table names. A number names itself.
pub fn named(name: &str) -> Option<Cue> {
    name.parse().map(Cue::Number).or(name.parse()).ok()
}

/// The cues of a tidy text, less the numbers that plainly count or name something else.
pub fn of(text: &str) -> Vec<Cue> {
    let pieces = pieces(text);
    let words = Vec::from_iter(LEXICON.phrases(&pieces).into_iter().map(kind));
    let mut cues = Vec::new();
    let mut rest = &words[..];
    while !rest.is_empty() {
        let (taken, cue) = phrase(rest);
        cues.push(cue);
        rest = &rest[taken..];
    }
    cues
}

fn kind((listed, phrase): (Option<Cue>, &[String])) -> Cue {
    let piece = &phrase[0];
    match (listed, piece.parse()) {
        (Some(cue), _) => cue,
        (None, Ok(number)) if piece.len() <= 2 => Cue::Number(number),
        _ if piece.starts_with(|c: char| c.is_ascii_digit()) => Cue::Figure(piece.len()),
        _ if piece.contains(char::is_alphanumeric) => Cue::Other,
        _ => Cue::Filler,
    }
}

/// The cue that the first few words make together, and how many they are.
fn phrase(words: &[Cue]) -> (usize, Cue) {
    let figures =
        words.iter().take(9).take_while(|cue| matches!(cue, Number(_) | Figure(_) | Break)).count();
    match *words {
        [Number(_) | Figure(_), ..] if words.get(figures) == Some(&Unit) => (figures + 1, Heading),
        [Heading, Number(_), To | And, Number(_), ..] => (4, Heading),
        [Number(_), To, Number(_), Unit | Heading, ..] => (4, Heading),
        [Number(_), Heading, ..] | [Heading, Number(_), ..] => (2, Heading),
        [Unit, Other, Means, Number(_), ..] => (4, Heading),
        [Example, Number(_), ..] => (2, Example),
        [Hash, Number(_) | Figure(_), ..] => (2, Heading),
        [Between, Number(low), And, Number(high @ ..=9), ..] if low < high => (4, Range(low, high)),
        [Number(low), To, Number(high @ ..=9), ..] if low < high => (3, Range(low, high)),
        [Number(3..=10), Digits, Is | Judges, ..] => (1, words[0]),
        [Number(length @ 3..=10), Digit | Digits, ..] => (2, Length(length.into())),
        [Number(length @ 3..=10), Distinct, Digits, ..] => (1, Length(length.into())),
        [Number(low), ..] => listed_range(words, low).unwrap_or((1, words[0])),
        _ => (1, words[0]),
    }
}

/// Reads "1, 2, 3, 4, 5 and 6". A list of fewer than five may well be the digits of the code.
fn listed_range(mut words: &[Cue], low: u8) -> Option<(usize, Cue)> {
    let mut high = low;
    while let [_, Cue::Break | Cue::And, Cue::Number(next @ ..=9), ..] = *words
        && next == high + 1
    {
        high = next;
        words = &words[2..];
    }
    let steps = usize::from(high - low);
    if steps < 4 {
        return None;
    }
    Some((2 * steps + 1, Cue::Range(low, high)))
}

/// Whether words only tell the story around a clue, as "Then Ann tried" and "a good start" do.
pub fn only_narrate(cues: &[Cue]) -> bool {
    const LINKS: [Cue; 10] = [Plays, Says, Is, Means, To, And, Break, Answer, Pronoun, Filler];
    const STORY: [Cue; 10] =
        [Heading, Code, LetterA, Uses, Hash, Unit, First, Second, Start, Other];
    let is_story = |cue| LINKS.contains(cue) || STORY.contains(cue) || matches!(cue, Length(_));
    cues.iter().all(is_story) && !cues.windows(2).any(|pair| matches!(pair, [Code | Answer, Is]))
}

/// Whether words only lead to a score. Any name may do the telling, but the verb must be known,
/// since "gained one bull" is no score.
pub fn only_link(text: &str) -> bool {
    let cues = of(text);
    let last_verb =
        cues.iter().rfind(|cue| matches!(cue, Says | Other | LetterA | Uses | First | Second));
    only_narrate(&cues) && last_verb.is_none_or(|cue| *cue == Says)
}
