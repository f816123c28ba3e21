//! Headers and remarks that set the order or the meaning of a text's counts.

use bulls_and_cows::Score;
use itertools::Itertools;

use super::cues::Cue::{self, *};
use super::entries::Entry;
use super::{PasteError, Reason, cues};
use crate::parse::score::{Form, Reading};
use crate::parse::worded::Quality::{Absent, Exact, Misplaced, NotExact, Present};
use crate::parse::worded::{self, Quality, Unclear};

/// The words of a header that say nothing of the counts. "Cows and bulls" may be a title, so "and"
/// is not among them.
const PLAIN_HEADER: [Cue; 11] =
    [Plays, Says, Is, Heading, Unit, Hash, Code, Means, Break, To, Filler];

/// How a text writes its scores.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Notation {
    pub order: Order,
    /// Whether `B` is for bulls, as in `1B2C`.
    pub is_b_exact: bool,
}

/// What two counts without labels are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Order {
    #[default]
    Usual,
    Swapped,
    /// All the right digits, and then how many of them are exact.
    TotalFirst,
    /// Something suggests another order, and nothing settles it.
    Unclear,
}

/// A text has one notation, wherever it is stated. `usual` holds unless it states another. Headers
/// set the order of bare counts, while prose can only put it in doubt.
pub fn settle(entries: &[Entry], usual: Notation) -> Result<Notation, PasteError> {
    let forms = Vec::from_iter(entries.iter().filter_map(Entry::form));
    let mut notation = usual;
    notation.is_b_exact |= forms.contains(&Form::WithC);
    let mut headers = Vec::new();
    for (index, entry) in entries.iter().enumerate().filter(|(_, entry)| entry.score.is_err()) {
        let text = entry.segment.text();
        let cues = cues::of(&text);
        let labels = labels(&cues, notation.is_b_exact);
        let is_of_counts = !labels.is_empty() || cues.contains(&Judges);
        let meanings = if is_of_counts { meanings(&text) } else { Vec::new() };
        if cues.contains(&Untrue) || (is_redefined(&cues, &labels, &meanings) && !forms.is_empty())
        {
            return Err(PasteError::CannotFollow(entry.lines[0].quote()));
        }
        notation.is_b_exact |= cues.windows(3).any(|words| words == [LetterB, Means, Bull]);
        let heads_bare_counts = entry.segment.guess.is_none()
            && entries.get(index + 1).and_then(Entry::form) == Some(Form::Bare);
        let is_header = cues.iter().all(is_header_word);
        let is_turned = cues.iter().any(|cue| matches!(cue, Reversed | Second | Not));
        match (if labels.is_empty() { meanings } else { labels }).as_slice() {
            [Exact, Misplaced] if is_header => headers.push(Order::Usual),
            [Misplaced, Exact] if is_header => headers.push(Order::Swapped),
            [Present, Exact] if is_header => headers.push(Order::TotalFirst),
            [Exact, Misplaced, ..] if !cues.contains(&Reversed) => {}
            _ if heads_bare_counts && names_columns(&text, &cues) => headers.push(Order::Unclear),
            [_, _, ..] => notation.order = Order::Unclear,
            [Misplaced] if cues.contains(&First) => notation.order = Order::Unclear,
            [Exact] if is_turned => notation.order = Order::Unclear,
            _ => {}
        }
    }
    if !headers.is_empty() {
        notation.order = headers.into_iter().all_equal_value().unwrap_or(Order::Unclear);
    }
    Ok(notation)
}

/// Whether a line names columns, and not just a guess and its result.
fn names_columns(text: &str, cues: &[Cue]) -> bool {
    let has_cells = text.contains(['|', ',', ';', '、', '\t']) || text.contains("  ");
    let is_terse = cues.len() > 2 && cues[0] != Other && !cues.contains(&Filler);
    let is_usual = cues.iter().all(|cue| PLAIN_HEADER.contains(cue));
    (has_cells || is_terse) && !is_usual && !text.ends_with(['.', '!', '?', '。'])
}

pub fn speaks_of_counts(text: &str) -> bool {
    !labels(&cues::of(text), false).is_empty() || meanings(text).len() > 1
}

impl Notation {
    /// The score that some counts stand for, against a guess of this length.
    pub(super) fn apply(self, reading: Reading, length: usize) -> Result<Score, Reason> {
        let first = reading.score.exact();
        let second = reading.score.misplaced();
        let score = match (reading.form, self.order) {
            (Form::Bare, Order::Swapped) => Score::new(second, first),
            (Form::Bare, Order::TotalFirst) if first >= second => {
                Score::new(second, first - second)
            }
            (Form::Bare, Order::TotalFirst) => return Err(Reason::Words(Unclear::Contradictory)),
            (Form::Bare, Order::Unclear) => return Err(Reason::UnclearOrder),
            (Form::LoneB, _) if self.is_b_exact => Score::new(second, 0),
            _ => reading.score,
        };
        Ok(Reading { score, ..reading }.checked(length).map_err(Reason::Score)?.score)
    }
}

fn is_header_word(cue: &Cue) -> bool {
    let counts = matches!(cue, Bull | Cow | LetterA | LetterB | LetterC | Judges | Digit | Digits);
    counts || PLAIN_HEADER.contains(cue)
}

/// What the labels in a sentence usually count. A letter is a label only in a header or a definition.
fn labels(cues: &[Cue], is_b_exact: bool) -> Vec<Quality> {
    let is_header = cues.iter().all(is_header_word);
    let is_b_exact = is_b_exact || cues.contains(&Bull) || cues.contains(&LetterC);
    let has_letters = cues.iter().any(|cue| matches!(cue, LetterB | LetterC));
    let mut labels = Vec::new();
    for (index, cue) in cues.iter().enumerate() {
        let is_defined = matches!(cues.get(index + 1), Some(Means | Is));
        let is_in_a_score = matches!(cues[..index], [.., Number(_)]);
        match cue {
            LetterA | LetterB | LetterC
                if is_in_a_score || !(is_defined || (is_header && has_letters)) => {}
            Bull | LetterA => labels.push(Exact),
            LetterB if is_b_exact && !labels.contains(&Exact) => labels.push(Exact),
            Cow | LetterB | LetterC => labels.push(Misplaced),
            _ => {}
        }
    }
    labels.dedup();
    labels
}

/// What the phrases about digits and places count. Beside misplaced digits, "right" is no total.
fn meanings(text: &str) -> Vec<Quality> {
    // "Hit" is also a word for a right digit.
    let qualities = worded::qualities(&text.replace("hit", "bull"));
    let counted = qualities.into_iter().filter(|it| *it != Absent);
    let meanings = Vec::from_iter(counted.map(|it| if it == NotExact { Misplaced } else { it }));
    let has_misplaced = meanings.contains(&Misplaced);
    meanings.into_iter().filter(|it| !has_misplaced || *it != Present).dedup().collect()
}

/// Whether a sentence gives a label another meaning, as "cows are hits" and "a cow is in place" do.
fn is_redefined(cues: &[Cue], labels: &[Quality], meanings: &[Quality]) -> bool {
    let words = cues.iter().filter(|cue| !matches!(cue, Filler | LetterA));
    let is_equated = words
        .tuple_windows()
        .any(|words| matches!(words, (Cow, Is | Means, Bull) | (Bull, Is | Means, Cow)));
    let places = Vec::from_iter(meanings.iter().copied().filter(|it| *it != Present).dedup());
    let is_defined = cues
        .windows(2)
        .any(|pair| matches!(pair, [Bull | Cow | LetterA | LetterB | LetterC, Is | Means]));
    if places.is_empty() {
        return is_equated || (is_defined && !labels.is_empty() && !meanings.is_empty());
    }
    is_equated || (!labels.is_empty() && labels != places)
}
