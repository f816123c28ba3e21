//! The lines of a post, made tidy, and rid of markup and of the frames of this game's screen.

use super::{PostError, Quote, markup, screen};
use crate::parse::{check_line, tidy};

/// A line of a post, or a part of one that its markup sets on a line of its own.
pub struct PostedLine<'a> {
    pub number: usize,
    posted: &'a str,
    pub text: String,
    pub follows_a_blank: bool,
}

impl PostedLine<'_> {
    pub fn quote(&self) -> Quote {
        quote(self.number, self.posted)
    }
}

fn quote(line: usize, posted: &str) -> Quote {
    let is_blank = |c: char| c.is_whitespace() || c == '\u{feff}';
    Quote { line, text: posted.trim_matches(is_blank).replace(char::is_control, " ") }
}

pub fn of(text: &str) -> Result<Vec<PostedLine<'_>>, PostError> {
    // A terminal ends the lines of a paste with CR alone.
    let posted_lines = Vec::from_iter(text.lines().flat_map(|line| line.split(['\r', '\u{2028}'])));
    let is_screen = posted_lines.iter().any(|line| screen::row(&tidy(line)).is_some());
    let mut lines: Vec<PostedLine> = Vec::new();
    let mut follows_a_blank = false;
    for (number, posted) in (1..).zip(posted_lines) {
        check_line(posted).map_err(|error| PostError::Line(quote(number, posted), error))?;
        let text = tidy(posted);
        let text = match screen::row(&text) {
            Some(row) => row,
            None if is_screen && screen::is_furniture(&text) => continue,
            None => markup::removed(&text),
        };
        follows_a_blank |= text.is_empty();
        for part in text.lines().map(str::trim).filter(|part| !part.is_empty()) {
            lines.push(PostedLine { number, posted, text: part.into(), follows_a_blank });
            follows_a_blank = false;
        }
    }
    Ok(with_columns_joined(lines))
}

/// The digits of a guess that stood in boxes are often copied as a line each.
fn with_columns_joined(lines: Vec<PostedLine>) -> Vec<PostedLine> {
    let mut joined: Vec<PostedLine> = Vec::new();
    let mut follows_a_digit = false;
    for line in lines {
        let is_digit = matches!(line.text.as_bytes(), [b'0'..=b'9']);
        match joined.last_mut() {
            Some(last) if follows_a_digit && is_digit => last.text.extend([" ", &line.text]),
            _ => joined.push(line),
        }
        follows_a_digit = is_digit;
    }
    joined
}
