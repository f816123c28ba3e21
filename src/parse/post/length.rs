//! Finds the length of a post's guesses, where no flag gives it.

use std::cmp::Reverse;

use bulls_and_cows::Rules;
use itertools::Itertools;

use super::Post;
use super::lines::PostedLine;
use super::pairing::{self, Paired};
use crate::parse::clues;
use crate::text::t;

const USUAL: usize = Rules::CLASSIC.length();

/// The reading that gives the most clues. Among equals, the earlier guess sets the length.
pub fn best_reading(lines: &[PostedLine]) -> Post {
    let readings = suggested(lines).into_iter().map(|length| pairing::read(lines, length));
    let mut readings = readings.sorted_by_key(rank);
    let Some(best) = readings.next() else { return pairing::read(lines, USUAL).post };
    let Some(rival) = readings.next() else { return best.post };
    let is_tie = rank(&best) == rank(&rival) && best.post.unread.is_empty();
    if is_tie && rival.numbered_rows > best.numbered_rows {
        return settle(best, rival, lines);
    }
    best.post
}

fn rank(paired: &Paired) -> impl Ord + use<> {
    let clues = Reverse(paired.post.clues.len());
    (clues, paired.first_line, paired.wrong_lengths, paired.post.unread.len())
}

/// Digits that stand apart may have a row number before them, and a count behind.
fn suggested(lines: &[PostedLine]) -> Vec<usize> {
    let mut lengths = Vec::new();
    for line in lines {
        for figure in &line.figures {
            lengths.push(figure.length());
            if figure.is_spread() {
                lengths.extend([figure.length() - 1, figure.length() - 2]);
            }
        }
        if line.figures.is_empty() {
            lengths.extend(clues::equation(&line.text).map(|(guess, _)| guess.len()));
        }
    }
    let mut distinct = Vec::new();
    for length in lengths {
        if Rules::LENGTHS.contains(&length) && !distinct.contains(&length) {
            distinct.push(length);
        }
    }
    distinct
}

/// Every row reads both with its first digit and without. The player is told, whichever is taken.
fn settle(whole: Paired, numbered: Paired, lines: &[PostedLine]) -> Post {
    let rows = numbered.numbered_rows;
    let rows_count_up = rows > 2 || (rows == 2 && numbered.length == USUAL);
    if rows_count_up {
        let mut post = numbered.post;
        post.remarks.push(t!("post-read-as-numbered", length = whole.length));
        return post;
    }
    let mut post = whole.post;
    if whole.length == USUAL {
        post.remarks.push(t!("post-read-as-whole", length = numbered.length));
        return post;
    }
    let reason = t!("post-row-number-or-digit", shorter = numbered.length, longer = whole.length);
    let first = lines.iter().find(|line| Some(line.number) == whole.first_line);
    post.clues.clear();
    post.unread.extend(first.map(|line| line.unread(reason)));
    post
}
