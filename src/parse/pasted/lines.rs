//! The pasted lines, made tidy, and rid of markup and of the frames of this game's screen.

use super::{PasteError, Quote, markup, screen};
use crate::parse::{check_line, tidy};

/// A line of a pasted text, or a part of one that its markup sets on a line of its own.
pub struct PastedLine<'a> {
    pub number: usize,
    original: &'a str,
    pub text: String,
    pub follows_a_blank: bool,
}

impl PastedLine<'_> {
    pub fn quote(&self) -> Quote {
        quote(self.number, self.original)
    }
}

fn quote(line: usize, original: &str) -> Quote {
    let is_blank = |c: char| c.is_whitespace() || c == '\u{feff}';
    Quote { line, text: original.trim_matches(is_blank).replace(char::is_control, " ") }
}

pub fn of(text: &str) -> Result<Vec<PastedLine<'_>>, PasteError> {
    // A terminal ends the lines of a paste with CR alone.
    let original_lines =
        Vec::from_iter(text.lines().flat_map(|line| line.split(['\r', '\u{2028}'])));
    let is_screen = original_lines.iter().any(|line| screen::row(&tidy(line)).is_some());
    let mut lines: Vec<PastedLine> = Vec::new();
    let mut follows_a_blank = false;
    for (number, original) in (1..).zip(original_lines) {
        check_line(original).map_err(|error| PasteError::Line(quote(number, original), error))?;
        let text = tidy(original);
        let text = match screen::row(&text) {
            Some(row) => row,
            None if is_screen && screen::is_furniture(&text) => continue,
            None => markup::removed(&text),
        };
        follows_a_blank |= text.is_empty();
        for part in text.lines().map(str::trim).filter(|part| !part.is_empty()) {
            lines.push(PastedLine { number, original, text: part.into(), follows_a_blank });
            follows_a_blank = false;
        }
    }
    Ok(with_columns_joined(lines))
}

/// The digits of a guess that stood in boxes are often copied as a line each.
fn with_columns_joined(lines: Vec<PastedLine>) -> Vec<PastedLine> {
    let mut joined: Vec<PastedLine> = Vec::new();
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
