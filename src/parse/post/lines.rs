//! The lines of a post, made tidy and rid of what this game prints around its rows.

use super::Unread;
use super::figures::{self, Figure};
use super::own_output;
use crate::parse::{check_line, tidy};

/// A line of a post, with all that is known of it before the length of a guess is.
pub struct PostedLine<'a> {
    pub number: usize,
    pub posted: &'a str,
    pub text: String,
    pub figures: Vec<Figure>,
    /// Whether the game may have said this between the rows of a transcript.
    pub may_be_commentary: bool,
    pub follows_a_blank: bool,
}

impl PostedLine<'_> {
    pub fn unread(&self, reason: String) -> Unread {
        Unread::new(self.number, self.posted, reason)
    }
}

pub fn of(text: &str) -> Result<Vec<PostedLine<'_>>, Unread> {
    let mut lines = Vec::new();
    let mut follows_a_blank = false;
    // A terminal ends the lines of a paste with CR alone.
    let posted_lines = text.lines().flat_map(|line| line.split(['\r', '\u{2028}']));
    for (number, posted) in (1..).zip(posted_lines) {
        check_line(posted).map_err(|reason| Unread::new(number, posted, reason))?;
        let text = without_bold(tidy(&posted.replace(is_invisible, "")));
        if text.is_empty() {
            follows_a_blank = true;
            continue;
        }
        let figures = Vec::new();
        let may_be_commentary = false;
        lines.push(PostedLine {
            number,
            posted,
            text,
            figures,
            may_be_commentary,
            follows_a_blank,
        });
        follows_a_blank = false;
    }
    keep_one_review(&mut lines);
    keep_rows_of_own_output(&mut lines);
    for line in &mut lines {
        line.figures = figures::find(&line.text);
    }
    Ok(lines)
}

/// These marks take no room, or only turn a digit into a keycap.
fn is_invisible(character: char) -> bool {
    matches!(character, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{20e3}' | '\u{fe0f}' | '\u{feff}')
}

/// Stars are also pegs, but those never come in two pairs with a digit between.
fn without_bold(text: String) -> String {
    let mut inside = text.split("**").skip(1).step_by(2);
    let is_paired = text.matches("**").count().is_multiple_of(2);
    let is_bold = |part: &str| part.trim() == part && part.contains(char::is_alphanumeric);
    if is_paired && inside.any(is_bold) {
        return text.replace("**", "");
    }
    text
}

/// A review repeats the rows before it, and that of a duel goes on to the opponent's board.
fn keep_one_review(lines: &mut Vec<PostedLine>) {
    let mut has_rows = lines.iter().any(|line| own_output::is_plain_row(&line.text));
    let mut first_label = None;
    lines.retain_mut(|line| {
        let Some(row) = own_output::review_row(&line.text) else { return true };
        let label = row.split(':').next().map(String::from);
        if first_label.is_none() {
            first_label = label;
        } else if first_label == label {
            has_rows = true;
        }
        line.text = row.into();
        !has_rows
    });
}

fn keep_rows_of_own_output(lines: &mut Vec<PostedLine>) {
    let is_screen = lines.iter().any(|line| own_output::is_framed_row(&line.text));
    lines.retain_mut(|line| {
        if let Some(row) = own_output::screen_row(&line.text) {
            line.text = row;
            return true;
        }
        let is_furniture = is_screen && own_output::is_screen_furniture(&line.text);
        !is_furniture && !own_output::is_aside(&line.text)
    });
    if !lines.iter().any(|line| own_output::is_plain_row(&line.text)) {
        return;
    }
    for line in lines {
        line.may_be_commentary = own_output::has_only_own_words(&line.text);
    }
}
