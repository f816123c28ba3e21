//! Finds the length of a pasted text's guesses, where no flag gives it. The length decides what is
//! a guess and what is a year or a row number, so the text is read once for each length that it
//! suggests.

use std::cmp::Reverse;

use bulls_and_cows::Rules;
use itertools::Itertools;

use super::entries::{self, Entry, EntryList};
use super::lines::PastedLine;
use super::{Assumption, PasteError, figures};

const USUAL: usize = Rules::CLASSIC.length();

/// A reading, and the assumption that had to be made for it.
type Chosen<'a> = (EntryList<'a>, Option<Assumption>);

/// The reading that gives the most clues. Among equals, the earlier clue sets the length.
pub fn best_reading<'a>(lines: &'a [PastedLine]) -> Result<Chosen<'a>, PasteError> {
    let readings = suggested(lines).into_iter().map(|length| entries::read(lines, length));
    let mut readings = readings.sorted_by_cached_key(rank);
    let best = readings.next().unwrap_or_else(|| entries::read(lines, USUAL));
    match readings.next().filter(|rival| rank(rival) == rank(&best)) {
        Some(rival) if numbered_rows(&rival) > numbered_rows(&best) => settle(best, rival),
        _ => Ok((best, None)),
    }
}

fn clues<'a>(reading: &'a EntryList<'a>) -> impl Iterator<Item = &'a Entry<'a>> {
    reading.entries.iter().filter(|entry| entry.is_clue())
}

fn rank(reading: &EntryList) -> (Reverse<usize>, Option<usize>) {
    (Reverse(clues(reading).count()), clues(reading).next().map(|first| first.lines[0].number))
}

fn numbered_rows(reading: &EntryList) -> usize {
    clues(reading).filter(|entry| entry.segment.is_numbered).count()
}

/// Digits that stand apart may have a row number before them, and a count behind.
fn suggested(lines: &[PastedLine]) -> Vec<usize> {
    let mut lengths = Vec::new();
    for figure in lines.iter().flat_map(|line| figures::find(&line.text)) {
        lengths.push(figure.length());
        if figure.is_spread() {
            lengths.extend([figure.length() - 1, figure.length() - 2]);
        }
    }
    let mut distinct = Vec::from_iter(Rules::LENGTHS.filter(|length| lengths.contains(length)));
    distinct.sort_by_cached_key(|length| lengths.iter().position(|other| other == length));
    distinct
}

/// Every row reads both with its first digit and without. The player is told, whichever is taken.
fn settle<'a>(whole: EntryList<'a>, numbered: EntryList<'a>) -> Result<Chosen<'a>, PasteError> {
    let rows = numbered_rows(&numbered);
    if rows > 2 || (rows == 2 && numbered.length == USUAL) {
        return Ok((numbered, Some(Assumption::Numbered(whole.length))));
    }
    let first = clues(&whole).next().map(|first| first.lines[0].quote());
    match first {
        Some(first) if whole.length != USUAL => {
            Err(PasteError::RowNumberOrDigit(first, numbered.length))
        }
        _ => Ok((whole, Some(Assumption::Unnumbered(numbered.length)))),
    }
}
