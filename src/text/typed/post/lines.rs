//! The lines of a post, made tidy and rid of what this game prints around its rows.

use super::Unread;
use super::figures::{self, Figure};
use super::own_output;
use crate::text::typed::{check_line, tidy};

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
        let text = tidy(&posted.replace(is_invisible, ""));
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

fn keep_rows_of_own_output(lines: &mut Vec<PostedLine>) {
    let is_screen = lines.iter().any(|line| own_output::is_framed_row(&line.text));
    lines.retain_mut(|line| {
        if let Some(row) = own_output::row(&line.text) {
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
