//! The clues that `solve` and `puzzle` are given: as arguments, or on standard input.

use std::io::{self, Read};
use std::time::Duration;

use bulls_and_cows::{Cancel, Clue, Rules};
use serde_json::{Value, json};

use super::args::RuleFlags;
use super::console::Console;
use super::failure::Failure;
use crate::modes::Machine;
use crate::modes::rows::{ClueSheet, RowEditor, RowMove};
use crate::parse::pasted::MOST_BYTES;
use crate::parse::{guess, tidy};
use crate::setup::range_text;
use crate::text::{reading, t};

/// The argument that stands for standard input.
const STANDARD_INPUT: &str = "-";

pub fn wants_input(arguments: &[String]) -> bool {
    arguments.iter().any(|argument| argument == STANDARD_INPUT)
}

/// Reads the arguments as one text, in which `input` takes the place of the first `-`. Lines in
/// doubt are refused, unless the clues leave no room for them to matter. `command` is what would
/// be run again without them.
pub fn read(
    command: &str,
    arguments: &[String],
    input: &str,
    flags: &RuleFlags,
) -> Result<RowEditor, Failure> {
    let groups = arguments.split(|argument| argument == STANDARD_INPUT);
    let mut texts = Vec::from_iter(groups.map(text_of));
    texts.insert(1, input.into());
    texts.retain(|text| !tidy(text).is_empty());
    let mut editor = RowEditor::new(flags.sheet());
    if texts.is_empty() {
        return Ok(editor);
    }
    editor.play(RowMove::Paste(texts.join("\n")), Duration::ZERO)?;
    let ClueSheet { clues, doubts, .. } = editor.sheet();
    if doubts.is_empty() && clues.is_empty() {
        return Err(Failure::BadInput(t!("solve-none-read")));
    }
    if !doubts.is_empty() && editor.position().count_with_repeats(&Cancel::default())? != 1 {
        let mut lines = reading::in_doubt(doubts);
        if !clues.is_empty() {
            lines.extend([t!("paste-go-on"), command_line(command, clues, editor.rules())]);
        }
        return Err(Failure::BadInput(lines.join("\n")));
    }
    Ok(editor)
}

/// A whole command for these clues. They give the length themselves.
fn command_line(command: &str, clues: &[Clue], rules: Rules) -> String {
    let mut words = vec![format!("bulls {command}")];
    words.extend(clues.iter().copied().map(written));
    if rules.repeats() {
        words.push("--repeats".into());
    }
    if rules.range() != Rules::CLASSIC.range() {
        words.push(format!("--range {}", range_text(&rules.range())));
    }
    if !rules.leading_zero() {
        words.push("--no-leading-zero".into());
    }
    words.join(" ")
}

/// A clue as an argument.
pub fn written(clue: Clue) -> String {
    format!("{}={}", clue.guess(), clue.score())
}

/// The text that some arguments make, however the shell has cut them: a line for each clue.
fn text_of(arguments: &[String]) -> String {
    let mut text = String::new();
    let mut is_after_quotes = false;
    for argument in arguments {
        let is_quoted = argument.trim().contains(char::is_whitespace);
        if !text.is_empty() {
            let is_new_line = is_quoted || is_after_quotes || opens_a_clue(&tidy(argument));
            text.push(if is_new_line { '\n' } else { ' ' });
        }
        text += argument;
        is_after_quotes = is_quoted;
    }
    text
}

fn opens_a_clue(word: &str) -> bool {
    let leading_digits = word.chars().take_while(char::is_ascii_digit).count();
    let digits = guess::digits(word).map_or(leading_digits, |digits| digits.len());
    digits >= *Rules::LENGTHS.start() || word.find('=').is_some_and(|at| at > 0)
}

/// All of standard input, if the arguments ask for it. Reading stops just past the limit, so
/// endless input is refused too.
pub fn input(arguments: &[String], console: &Console) -> Result<String, Failure> {
    if !wants_input(arguments) {
        return Ok(String::new());
    }
    if console.has_person() {
        console.warn(t!("solve-paste"))?;
    }
    let mut bytes = Vec::new();
    io::stdin().lock().take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MOST_BYTES {
        return Err(Failure::BadInput(t!("paste-too-long")));
    }
    // This also takes UTF-16, by its byte-order mark.
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(&bytes);
    if is_malformed {
        return Err(Failure::BadInput(t!("paste-not-utf-8")));
    }
    Ok(text.into_owned())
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

pub fn unused_json(sheet: &ClueSheet) -> Value {
    let quotes = sheet.doubts.iter().map(|doubt| &doubt.quote);
    quotes.map(|quote| json!({ "line": quote.line, "text": quote.text })).collect()
}
