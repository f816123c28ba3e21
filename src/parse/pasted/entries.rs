//! Joins the segments that make one clue, as where a line wraps.

use itertools::Itertools;

use super::lines::PastedLine;
use super::segments::{self, Segment};
use super::stated_score::{self, StatedScore};
use super::{Reason, labels, pairing};
use crate::parse::Unclear;
use crate::parse::lexicon::pieces;
use crate::parse::score::Form;

/// A clue may run over this many segments.
const MOST_JOINED: usize = 4;
/// A line that starts or ends with one of these is part of a longer sentence.
const JOINERS: &str = "and but another plus while with though yet & 但 且 而 另 还 其 并";

/// One or more segments that belong together, and the score that they give.
#[derive(Clone)]
pub struct Entry<'a> {
    pub segment: Segment<'a>,
    pub lines: Vec<&'a PastedLine<'a>>,
    pub score: Result<StatedScore, Reason>,
}

/// A pasted text as it reads if its guesses have one certain length.
pub struct EntryList<'a> {
    pub entries: Vec<Entry<'a>>,
    pub length: usize,
}

impl Entry<'_> {
    pub fn is_clue(&self) -> bool {
        self.segment.guess.is_some() && self.score.is_ok()
    }

    pub fn is_lone_guess(&self) -> bool {
        self.segment.guess.is_some() && matches!(self.score, Err(Reason::NoScore))
    }

    pub fn is_lone_score(&self) -> bool {
        self.segment.guess.is_none() && self.score.is_ok()
    }

    pub fn is_worded(&self) -> bool {
        matches!(self.score, Ok(StatedScore::Worded(_)))
    }

    /// How a clue's counts were written, if it has any.
    pub fn form(&self) -> Option<Form> {
        match self.score {
            Ok(StatedScore::Named(it) | StatedScore::Unnamed(it)) if self.is_clue() => {
                Some(it.form)
            }
            _ => None,
        }
    }
}

pub fn read<'a>(lines: &'a [PastedLine], length: usize) -> EntryList<'a> {
    let mut segments = segments::of(lines, length);
    segments.retain(|it| it.guess.is_some() || !stated_score::is_only_a_label(&it.rest));
    let mut entries = Vec::new();
    let mut rest = &segments[..];
    while !rest.is_empty() {
        let entry = longest_entry(rest, length);
        rest = &rest[entry.lines.len()..];
        entries.push(entry);
    }
    EntryList { entries: pairing::paired(entries), length }
}

/// The first segment, with as many more as go on with it and still give a score.
fn longest_entry<'a>(segments: &[Segment<'a>], length: usize) -> Entry<'a> {
    let mut joined = segments[0].clone();
    let score = stated_score::of(&joined, length);
    let mut entry = Entry { segment: joined.clone(), lines: vec![joined.line], score };
    for taken in 2..=segments.len().min(MOST_JOINED) {
        let next = &segments[taken - 1];
        if !may_go_on(&joined, next, &entry, length) {
            break;
        }
        joined = match next.guess {
            Some(_) => Segment { lead: format!("{} {}", joined.text(), next.lead), ..next.clone() },
            None => Segment { rest: format!("{} {}", joined.rest, next.rest), ..joined },
        };
        let score = stated_score::of(&joined, length);
        // Only words that are part of a clue may lead to its guess from an earlier sentence.
        let is_led = segments[0].guess.is_none() && joined.guess.is_some();
        let is_read =
            score.as_ref().is_ok_and(|it| !is_led || matches!(it, StatedScore::Worded(_)));
        // A second guess in a sentence changes what the first means, whatever comes of it.
        if is_read || (joined.sentence == entry.segment.sentence && next.guess.is_some()) {
            let lines = segments[..taken].iter().map(|segment| segment.line).collect();
            entry = Entry { segment: joined.clone(), lines, score };
        }
    }
    entry
}

fn may_go_on(first: &Segment, next: &Segment, so_far: &Entry, length: usize) -> bool {
    let is_tied = is_tied(&first.rest, &next.text());
    let next_score = || stated_score::of(next, length);
    if next.guess.is_some() {
        let is_same_sentence = so_far.is_lone_guess() && first.sentence == next.sentence;
        return is_same_sentence || (first.guess.is_none() && is_tied && next_score().is_err());
    }
    if labels::opens(&next.rest) {
        return false;
    }
    match &so_far.score {
        Err(Reason::Score(_)) => true,
        Err(Reason::Words(unclear)) => !matches!(unclear, Unclear::UnknownWord(_)),
        Err(_) | Ok(StatedScore::Named(_)) => false,
        Ok(own) => match (own, next_score()) {
            (_, Ok(StatedScore::Named(_))) => false,
            // One count may be followed by the other, as in "Bulls: 1" above "Cows: 2".
            (_, Ok(StatedScore::Unnamed(_))) => true,
            (StatedScore::Unnamed(_), next_score) => is_tied || next_score.is_ok(),
            _ if is_tied || first.line.number == next.line.number => true,
            // On a line of their own, words that are a whole clue may have lost their guess.
            (_, next_score) => !next.line.follows_a_blank && next_score.is_err(),
        },
    }
}

/// Whether a comma or a conjunction ties two texts together.
pub fn is_tied(first: &str, second: &str) -> bool {
    let is_joiner =
        |word: Option<&String>| word.is_some_and(|it| JOINERS.split(' ').contains(&it.as_str()));
    first.ends_with(',') || is_joiner(pieces(first).last()) || is_joiner(pieces(second).first())
}
