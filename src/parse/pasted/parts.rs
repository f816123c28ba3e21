//! The part of its page that each entry stands in.

use super::cues::{self, Cue};
use super::entries::Entry;
use super::stated_score::StatedScore;
use super::{labels, remark};

/// A text's clues are those of the first of these that has any, short of the answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum PagePart {
    Puzzle,
    /// Behind `>`, as a quote or a rival's row is.
    Quote,
    /// An example or a supposition.
    Example,
    /// From the answer on.
    Answer,
}

pub fn of(entries: &[Entry]) -> Vec<PagePart> {
    let mut parts = Vec::new();
    let mut section = PagePart::Puzzle;
    let mut has_clues = false;
    let mut example_line = 0;
    for (index, entry) in entries.iter().enumerate() {
        let text = if entry.is_clue() { entry.segment.lead.clone() } else { entry.segment.text() };
        let cues = cues::of(labels::strip(&text));
        if section == PagePart::Example && ends_the_example(&entries[..index], entry, example_line)
        {
            section = PagePart::Puzzle;
        }
        if has_clues && !entry.is_clue() && remark::opens_the_answer(&cues) && !text.ends_with('?')
        {
            section = PagePart::Answer;
        } else if section == PagePart::Puzzle && cues.contains(&Cue::Example) {
            section = PagePart::Example;
            example_line = entry.lines[0].number;
        }
        let part = if entry.is_clue() { section.max(own_part(entry)) } else { section };
        has_clues |= entry.is_clue() && part < PagePart::Example;
        parts.push(part);
    }
    parts
}

/// What a clue's own words make of it.
fn own_part(clue: &Entry) -> PagePart {
    let before_score = clue.segment.rest.split(char::is_numeric).next().unwrap_or_default();
    let cues = cues::of(&format!("{} {before_score}", clue.segment.lead));
    if !clue.is_worded() && cues.iter().any(|cue| matches!(cue, Cue::Hedge | Cue::Example)) {
        return PagePart::Example;
    }
    if clue.lines.iter().all(|line| line.text.starts_with('>')) {
        PagePart::Quote
    } else {
        PagePart::Puzzle
    }
}

/// An example ends with its first line if that has a score, and otherwise with its paragraph.
/// The turns of a transcript, of several lines each, may be paragraphs too.
fn ends_the_example(earlier: &[Entry], next: &Entry, first_line: usize) -> bool {
    let mut first =
        earlier.iter().rev().take_while(|it| it.lines[0].number == first_line).peekable();
    if first.peek().is_some() {
        let has_score =
            |it: &Entry| it.score.is_ok() || remark::is_like_a_clue(&cues::of(&it.segment.text()));
        return next.lines[0].number != first_line && first.any(has_score);
    }
    let is_turn = next.lines.len() > 1 && matches!(next.score, Ok(StatedScore::Named(_)));
    next.lines[0].follows_a_blank && !is_turn
}
