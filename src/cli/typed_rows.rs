//! The rows that a person types into `bulls solve -`, one line at a time.

use super::given::Given;
use crate::parse::post;

/// The clues as they stood after each line, so that a line can be taken back.
pub struct TypedRows {
    first: Given,
    later: Vec<Given>,
    /// The last line is kept, since the next may be the rest of its clue.
    last: Option<LastLine>,
}

/// A line that was typed, and whether it gave a clue.
struct LastLine {
    text: String,
    was_taken: bool,
}

impl TypedRows {
    pub fn new(first: Given) -> Self {
        Self { first, later: Vec::new(), last: None }
    }

    pub fn given(&self) -> &Given {
        self.later.last().unwrap_or(&self.first)
    }

    pub fn undo(&mut self) {
        self.later.pop();
        self.last = None;
    }

    /// Takes the clues of a line, or says why not.
    pub fn add(&mut self, line: String) -> Result<(), String> {
        let last = self.last.take();
        let result = self.take(&line);
        if result.is_err()
            && let Some(last) = last
            && self.go_on_from(&last, &line)
        {
            return Ok(());
        }
        self.last = Some(LastLine { text: line, was_taken: result.is_ok() });
        result
    }

    fn take(&mut self, text: &str) -> Result<(), String> {
        let mut given = self.given().clone();
        // A remark is made once, with its own row.
        given.remarks.clear();
        let post = post::read(text, given.length());
        if let Some(unread) = post.unread.first() {
            return Err(unread.reason.to_string());
        }
        given.add(post)?;
        self.later.push(given);
        Ok(())
    }

    /// Reads a line as the rest of the last one. Tells whether that brought anything new.
    fn go_on_from(&mut self, last: &LastLine, line: &str) -> bool {
        let before = self.given().clues.clone();
        let replaced = if last.was_taken { self.later.pop() } else { None };
        if self.take(&format!("{}\n{line}", last.text)).is_ok() {
            return self.given().clues != before;
        }
        self.later.extend(replaced);
        false
    }
}
