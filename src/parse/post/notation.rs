//! Headers and remarks that set the order or the meaning of a text's counts.

use bulls_and_cows::Score;
use itertools::Itertools;

use self::Counted::{Exact, Misplaced, Total};
use super::cues::Cue::{self, *};
use super::{Reason, cues};
use crate::parse::score::{Form, Reading};
use crate::parse::worded::{self, Quality, Unclear};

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
}

/// What a sentence says of the counts.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Legend {
    /// It explains the usual meanings.
    Usual,
    BIsExact,
    Order(Order),
    /// It names the counts in another order, which matters unless a header settles that.
    MayBeOrder,
    /// It puts bare counts in an order that is not clear.
    UnclearOrder,
    /// It gives the labels other meanings.
    OtherMeaning,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Counted {
    Exact,
    Misplaced,
    Total,
}

impl Legend {
    pub fn order(self) -> Option<Order> {
        if let Self::Order(order) = self { Some(order) } else { None }
    }

    /// `header` is the order that the text states first, and `forms` are those of its scores.
    pub fn can_be_followed(self, header: Option<Order>, forms: &[Form]) -> bool {
        match self {
            Self::OtherMeaning => forms.is_empty(),
            _ if !forms.contains(&Form::Bare) => true,
            Self::Order(order) => header == Some(order),
            Self::MayBeOrder => header.is_some(),
            other => other != Self::UnclearOrder,
        }
    }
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
            (Form::LoneB, _) if self.is_b_exact => Score::new(second, 0),
            _ => reading.score,
        };
        Ok(Reading { score, ..reading }.checked(length).map_err(Reason::Score)?.score)
    }
}

/// Reads a sentence that is no clue, if it speaks of the counts. Its label may be what it explains.
pub fn legend(text: &str, is_b_exact: bool) -> Option<Legend> {
    let cues = &cues::of(text);
    let is_header = cues.iter().all(is_header_word);
    let has_bulls = cues.contains(&Bull) || cues.contains(&LetterC);
    let labels = labels(cues, is_header, is_b_exact || has_bulls);
    if labels.is_empty() && !cues.contains(&Judges) {
        return None;
    }
    let meanings = meanings(text);
    if is_redefined(cues, &labels, &meanings) {
        return Some(Legend::OtherMeaning);
    }
    let named = if labels.is_empty() { &meanings } else { &labels };
    let has = |cue| cues.contains(&cue);
    let is_twisted = has(Reversed) || (has(Second) && !has(First)) || (has(First) && has(Not));
    match named[..] {
        [] | [Total] => None,
        _ if cues.windows(3).any(|words| words == [LetterB, Means, Bull]) => Some(Legend::BIsExact),
        _ if is_twisted => Some(Legend::UnclearOrder),
        [Misplaced, Exact] if is_header || has(First) => Some(Legend::Order(Order::Swapped)),
        [Misplaced] if has(First) => Some(Legend::Order(Order::Swapped)),
        [Total, Exact] if is_header => Some(Legend::Order(Order::TotalFirst)),
        [Exact, Misplaced] if is_header => Some(Legend::Order(Order::Usual)),
        [Misplaced, Exact, ..] => Some(Legend::MayBeOrder),
        [Total, Exact] | [Exact, Total] if is_header || has(First) || has(And) => {
            Some(Legend::UnclearOrder)
        }
        _ => {
            if labels.is_empty() {
                None
            } else {
                Some(Legend::Usual)
            }
        }
    }
}

/// "Cows and bulls" may be a title, so "and" is no such word.
fn is_header_word(cue: &Cue) -> bool {
    let is_count =
        matches!(cue, Bull | Cow | LetterA | LetterB | LetterC | Judges | Digit | Digits | Code);
    is_count || matches!(cue, Plays | Says | Is | Heading | Hash | Means | Break | To | Filler)
}

/// What the labels in a sentence usually count. A letter is a label only in a header or a definition.
fn labels(cues: &[Cue], is_header: bool, is_b_exact: bool) -> Vec<Counted> {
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
fn meanings(text: &str) -> Vec<Counted> {
    let counted = |quality| match quality {
        Quality::Exact => Some(Exact),
        Quality::Misplaced | Quality::NotExact => Some(Misplaced),
        Quality::Present => Some(Total),
        Quality::Absent => None,
    };
    // "Hit" is also a word for a right digit.
    let qualities = worded::qualities(&text.replace("hit", "bull"));
    let meanings = Vec::from_iter(qualities.into_iter().filter_map(counted));
    let has_misplaced = meanings.contains(&Misplaced);
    meanings.into_iter().filter(|it| !has_misplaced || *it != Total).dedup().collect()
}

/// Whether a sentence gives a label another meaning, as "cows are hits" and "a cow is in place" do.
fn is_redefined(cues: &[Cue], labels: &[Counted], meanings: &[Counted]) -> bool {
    let words = cues.iter().filter(|cue| !matches!(cue, Filler | LetterA));
    let is_equated = words
        .tuple_windows()
        .any(|words| matches!(words, (Cow, Is | Means, Bull) | (Bull, Is | Means, Cow)));
    let places = Vec::from_iter(meanings.iter().copied().filter(|it| *it != Total).dedup());
    let is_defined = cues
        .windows(2)
        .any(|pair| matches!(pair, [Bull | Cow | LetterA | LetterB | LetterC, Is | Means]));
    if places.is_empty() {
        return is_equated || (is_defined && !labels.is_empty() && !meanings.is_empty());
    }
    is_equated || (!labels.is_empty() && labels != places)
}
