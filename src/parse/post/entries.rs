//! Joins the segments that make one clue: lines that wrap, and a guess that stands apart.

use itertools::Itertools;

use super::lines::PostedLine;
use super::segments::{self, Segment};
use super::stated_score::{self, StatedScore};
use super::{Reason, labels};
use crate::parse::Unclear;
use crate::parse::lexicon::pieces;
use crate::parse::score::Form;

/// A clue may run over this many segments.
const MOST_JOINED: usize = 4;
/// A line that starts or ends with one of these is part of a longer sentence.
const JOINERS: &str = "and but another plus while with though yet & 但 且 而 另 还 其 并";

/// One or more segments that belong together, and the score that they give.
pub struct Entry<'a> {
    pub segment: Segment<'a>,
    pub lines: Vec<&'a PostedLine<'a>>,
    pub saying: Result<StatedScore, Reason>,
}

/// A post as it reads if its guesses have one certain length.
pub struct EntryList<'a> {
    pub entries: Vec<Entry<'a>>,
    pub length: usize,
}

impl Entry<'_> {
    pub fn is_clue(&self) -> bool {
        self.segment.guess.is_some() && self.saying.is_ok()
    }

    /// How a clue's counts were written, if it has any.
    pub fn form(&self) -> Option<Form> {
        match self.saying {
            Ok(StatedScore::Scored(reading)) if self.is_clue() => Some(reading.form),
            _ => None,
        }
    }

    fn is_lone_guess(&self) -> bool {
        self.segment.guess.is_some() && matches!(self.saying, Err(Reason::NoScore))
    }

    fn is_half_a_clue(&self) -> bool {
        self.is_lone_guess() || (self.segment.guess.is_none() && self.saying.is_ok())
    }
}

pub fn read<'a>(lines: &'a [PostedLine], length: usize) -> EntryList<'a> {
    let mut segments = segments::of(lines, length);
    segments.retain(|it| it.guess.is_some() || !stated_score::is_only_a_label(&it.rest));
    let mut entries = Vec::new();
    let mut rest = &segments[..];
    while !rest.is_empty() {
        let entry = longest_entry(rest, length);
        rest = &rest[entry.lines.len()..];
        entries.push(entry);
    }
    refuse_half_read_sentences(&mut entries);
    EntryList { entries: with_halves_paired(entries), length }
}

/// The first segment, with as many more as go on with it and still give a score.
fn longest_entry<'a>(segments: &[Segment<'a>], length: usize) -> Entry<'a> {
    let mut joined = segments[0].clone();
    let saying = stated_score::in_a_sentence(&joined, length);
    let mut entry = Entry { segment: joined.clone(), lines: vec![joined.line], saying };
    for taken in 2..=segments.len().min(MOST_JOINED) {
        let next = &segments[taken - 1];
        if !may_go_on(&joined, next, &entry, length) {
            break;
        }
        joined = match next.guess {
            Some(_) => Segment { lead: format!("{} {}", joined.rest, next.lead), ..next.clone() },
            None => Segment { rest: format!("{} {}", joined.rest, next.rest), ..joined },
        };
        if let Ok(saying) = stated_score::whole(&joined, length) {
            let lines = segments[..taken].iter().map(|segment| segment.line).collect();
            entry = Entry { segment: joined.clone(), lines, saying: Ok(saying) };
        }
    }
    entry
}

fn may_go_on(first: &Segment, next: &Segment, so_far: &Entry, length: usize) -> bool {
    let is_tied = is_tied(&first.rest, &next.text());
    if next.guess.is_some() {
        return first.guess.is_none() && is_tied;
    }
    if labels::opens(&next.rest) {
        return false;
    }
    let is_next_whole = || stated_score::whole(next, length).is_ok();
    match &so_far.saying {
        Err(Reason::Score(_)) => true,
        Err(Reason::Words(unclear)) => !matches!(unclear, Unclear::UnknownWord(_)),
        Err(_) => false,
        // Only a count with its own label adds to a score, as in "Bulls: 1" above "Cows: 2".
        Ok(StatedScore::Scored(_)) => is_tied || is_next_whole(),
        _ if is_tied || first.line.number == next.line.number => true,
        // On a line of their own, words that are a whole clue may have lost their guess.
        Ok(StatedScore::Worded(_)) => !next.line.follows_a_blank && !is_next_whole(),
    }
}

/// Whether a comma or a conjunction ties two texts together.
pub fn is_tied(first: &str, second: &str) -> bool {
    let is_joiner =
        |word: Option<&String>| word.is_some_and(|it| JOINERS.split(' ').contains(&it.as_str()));
    first.ends_with(',') || is_joiner(pieces(first).last()) || is_joiner(pieces(second).first())
}

/// In "the secret 4271 gives 1234 1A2B", the guess that has no score changes what the rest means.
fn refuse_half_read_sentences(entries: &mut [Entry]) {
    for sentence in entries.chunk_by_mut(|a, b| a.segment.sentence == b.segment.sentence) {
        if sentence.len() > 1 && sentence.iter().any(|entry| entry.saying.is_err()) {
            for entry in sentence {
                if entry.saying.is_ok() || entry.is_lone_guess() {
                    entry.saying = Err(Reason::NotAsserted);
                }
            }
        }
    }
}

/// Pairs guesses and scores that stand apart, where they take turns and none is left over.
fn with_halves_paired(entries: Vec<Entry>) -> Vec<Entry> {
    let mut paired = Vec::new();
    let mut run: Vec<Entry> = Vec::new();
    for entry in entries {
        let last_guess = run.last().filter(|last| last.is_lone_guess());
        // A terminal shows a guess as it was typed, and then the game's row for it.
        if last_guess.is_some_and(|last| last.segment.guess == entry.segment.guess) {
            run.pop();
        }
        if entry.is_half_a_clue() {
            run.push(entry);
            continue;
        }
        paired.extend(pairs(std::mem::take(&mut run)));
        paired.push(entry);
    }
    paired.extend(pairs(run));
    paired
}

fn pairs(mut run: Vec<Entry>) -> Vec<Entry> {
    let mut paired = Vec::new();
    let is_worded = |entry: &Entry| matches!(entry.saying, Ok(StatedScore::Worded(_)));
    let are_alike = run.iter().filter(|it| it.saying.is_ok()).map(is_worded).all_equal();
    // A title such as "Lock 519" may stand above the first guess.
    if run.len() % 2 == 1 && run.iter().take(2).all(Entry::is_lone_guess) {
        paired.push(run.remove(0));
    }
    // Counts follow their guess, so a last guess has none yet. Words may also stand above theirs.
    let is_open = run.len() % 2 == 1 && !run.iter().any(is_worded);
    let last = run.pop_if(|last| is_open && last.is_lone_guess());
    let takes_turns = run.windows(2).all(|pair| pair[0].is_lone_guess() != pair[1].is_lone_guess());
    if !takes_turns || !are_alike || run.len() % 2 == 1 {
        return paired.into_iter().chain(run).chain(last).collect();
    }
    for (first, second) in run.into_iter().tuples() {
        let lines = [&first.lines[..], &second.lines].concat();
        let (guess, score) = if first.is_lone_guess() { (first, second) } else { (second, first) };
        paired.push(Entry { segment: guess.segment, lines, saying: score.saying });
    }
    paired.extend(last);
    paired
}
