//! The clues that `solve` and `puzzle` are given: as arguments, or on standard input.

use std::io::{self, Read};

use bulls_and_cows::{Clue, Rules};
use itertools::Itertools;
use serde_json::{Value, json};

use super::console::Console;
use super::failure::Failure;
use crate::codes::any_digits;
use crate::parse::clues::{self, MOST_CLUES};
use crate::parse::post::{self, MOST_BYTES, Post};
use crate::parse::tidy;
use crate::text::{phrases, refusals, t};

/// The argument that stands for standard input.
const STANDARD_INPUT: &str = "-";

/// The clues that have been read so far, and what there is to say about their reading.
#[derive(Clone, Default)]
pub struct Given {
    pub clues: Vec<Clue>,
    pub remarks: Vec<String>,
    /// Whether any came in words, so that the player should check how they were read.
    pub is_worded: bool,
    /// The length that a flag asks for.
    asked_length: Option<usize>,
}

pub fn wants_input(arguments: &[String]) -> bool {
    arguments.iter().any(|argument| argument == STANDARD_INPUT)
}

impl Given {
    /// Reads the clues of the arguments. `input` takes the place of the first `-` among them.
    pub fn read(arguments: &[String], input: &str, length: Option<usize>) -> Result<Self, Failure> {
        let mut given = Self { asked_length: length, ..Self::default() };
        for (index, group) in arguments.split(|argument| argument == STANDARD_INPUT).enumerate() {
            if index == 1 && !tidy(input).is_empty() {
                given.add(post::read(input, given.length())).map_err(Failure::BadInput)?;
            }
            if group.iter().any(|argument| !tidy(argument).is_empty()) {
                check_one_word_clues(group, given.length())?;
                given.add(read_arguments(group, given.length())).map_err(Failure::BadInput)?;
            }
        }
        Ok(given)
    }

    /// The clues give the length, unless a flag does.
    pub fn length(&self) -> Option<usize> {
        self.asked_length.or(self.clues.first().map(|clue| clue.guess().digits().len()))
    }

    /// Takes all of a post, or else none of it and says why.
    pub fn add(&mut self, post: Post) -> Result<(), String> {
        if !post.unread.is_empty() {
            return Err(post.unread.iter().join("\n"));
        }
        if post.clues.is_empty() {
            return Err(t!("solve-none-read"));
        }
        if self.clues.len() + post.clues.len() > MOST_CLUES {
            return Err(t!("clues-too-many", most = MOST_CLUES));
        }
        self.clues.extend(post.clues);
        self.is_worded |= post.is_worded;
        for remark in post.remarks {
            if !self.remarks.contains(&remark) {
                self.remarks.push(remark);
            }
        }
        Ok(())
    }

    /// Lines that show how the clues were read. There are none unless some came in words.
    pub fn readings(&self) -> Vec<String> {
        if !self.is_worded {
            return Vec::new();
        }
        let mut lines = vec![t!("solve-read-as")];
        for (index, clue) in self.clues.iter().enumerate() {
            let row = phrases::row_number(index);
            let guess = clue.guess().to_string();
            let score = clue.score().to_string();
            lines.push(t!("plain-row", row = row, guess = guess, score = score));
        }
        lines
    }
}

/// Arguments such as `1234=1A2B` are all meant as clues, so none may pass for a title.
fn check_one_word_clues(arguments: &[String], length: Option<usize>) -> Result<(), Failure> {
    let texts = clues::from_arguments(arguments);
    if texts.iter().any(|text| !text.is_ascii() || text.contains(char::is_whitespace)) {
        return Ok(());
    }
    let length = length.or(clues::implied_length(&texts)).unwrap_or(Rules::CLASSIC.length());
    let rules =
        any_digits(length).map_err(|error| Failure::BadInput(refusals::rules_error(error)))?;
    let causes = Vec::from_iter(texts.chunks(1).filter_map(|text| clues::read(text, rules).err()));
    if causes.is_empty() { Ok(()) } else { Err(Failure::BadInput(causes.join("\n"))) }
}

/// The shell may have cut a clue into words, or kept a clue or a whole post in one argument.
fn read_arguments(arguments: &[String], length: Option<usize>) -> Post {
    let as_quoted = || post::read(&arguments.join("\n"), length);
    if arguments.iter().any(|argument| argument.contains('\n')) {
        return as_quoted();
    }
    let regrouped = post::read(&clues::from_arguments(arguments).join("\n"), length);
    let has_quotes = arguments.iter().any(|argument| argument.contains(char::is_whitespace));
    let is_plain = regrouped.unread.is_empty() && !regrouped.is_worded;
    if has_quotes && !is_plain { as_quoted() } else { regrouped }
}

/// All of standard input, if the arguments ask for it. Reading stops just past the limit, so
/// endless input is refused too.
pub fn input(arguments: &[String], console: &Console) -> Result<String, Failure> {
    if !wants_input(arguments) {
        return Ok(String::new());
    }
    if console.has_person() {
        console.refuse(t!("solve-paste"))?;
    }
    let mut bytes = Vec::new();
    io::stdin().lock().take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MOST_BYTES {
        return Err(Failure::BadInput(t!("post-too-long")));
    }
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}

/// Once piped clues are read, turns standard input back to the keyboard, if there is one.
#[cfg(unix)]
pub fn return_to_keyboard() -> io::Result<()> {
    use std::io::IsTerminal;

    if io::stdin().is_terminal() || !io::stdout().is_terminal() {
        return Ok(());
    }
    let Ok(terminal) = std::fs::File::open("/dev/tty") else { return Ok(()) };
    Ok(rustix::stdio::dup2_stdin(terminal)?)
}

pub fn to_json(clues: &[Clue]) -> Value {
    clues.iter().map(clue_json).collect()
}

pub fn clue_json(clue: &Clue) -> Value {
    json!({
        "guess": clue.guess().to_string(),
        "exact": clue.score().exact(),
        "misplaced": clue.score().misplaced(),
    })
}
