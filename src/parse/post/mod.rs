//! A text as it was posted: a lock in words, a table of rows, or a transcript of a round.
//!
//! The length of a guess decides what is a guess and what is a year, a count or a row number. So
//! the text is read once for each length that it suggests, and the best reading stands.

mod cutting;
mod figures;
mod labels;
mod length;
mod lines;
mod own_output;
mod pairing;
mod saying;
#[cfg(test)]
mod tests;

use std::fmt;

use bulls_and_cows::Clue;

use super::excerpt;
use crate::text::t;

pub const MOST_BYTES: usize = 1 << 20;

/// The clues of a text, and the lines of it that could not be read.
#[derive(Debug, Default)]
pub struct Post {
    pub clues: Vec<Clue>,
    /// How anything doubtful was read.
    pub remarks: Vec<String>,
    /// Whether a clue came in words, so that the player should see how it was read.
    pub is_worded: bool,
    pub unread: Vec<Unread>,
}

/// A line that seems to hold a clue and can't be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Unread {
    /// The first line is 1.
    pub line: usize,
    pub excerpt: String,
    pub reason: String,
}

impl Unread {
    fn new(line: usize, text: &str, reason: String) -> Self {
        Self { line, excerpt: excerpt(text.trim()), reason }
    }
}

impl fmt::Display for Unread {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let text = self.excerpt.as_str();
        let reason = self.reason.as_str();
        formatter.write_str(&t!("post-unread", line = self.line, text = text, reason = reason))
    }
}

/// Reads every clue of a text. The clues give the length of a guess, unless `length` does.
pub fn read(text: &str, length: Option<usize>) -> Post {
    if text.len() > MOST_BYTES {
        return refused(Unread::new(1, text, t!("post-too-long")));
    }
    let lines = match lines::of(text) {
        Ok(lines) => lines,
        Err(unread) => return refused(unread),
    };
    match length {
        Some(length) => pairing::read(&lines, length).post,
        None => length::best_reading(&lines),
    }
}

fn refused(unread: Unread) -> Post {
    Post { unread: vec![unread], ..Post::default() }
}
