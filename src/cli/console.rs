//! Lines in and lines out, with no escape codes.

use std::fmt::Display;
use std::io::{self, BufRead, IsTerminal, Read, Write};

use bulls_and_cows::{Clue, CodeError, Rules};
use itertools::Itertools;

use crate::parse::script::in_simplified;
use crate::parse::{check_line, tidy};
use crate::text::{BELL, ascii, phrases, reading, refusals, t, wrapping};

/// The most bytes in a line of input, without its line end.
const LONGEST_LINE: usize = 4096;
/// The columns that a histogram's longest bar takes.
const LONGEST_BAR: u64 = 40;
/// Other words for commands, each with the word that it stands for. All of them work in every
/// language, so that a script need not know which is spoken. Traditional script is folded first.
const SYNONYMS: [(&str, &str); 27] = [
    ("q", "quit"),
    ("exit", "quit"),
    ("退出", "quit"),
    ("离开", "quit"),
    ("?", "help"),
    ("帮助", "help"),
    ("说明", "help"),
    ("h", "hint"),
    ("提示", "hint"),
    ("giveup", "give up"),
    ("放弃", "give up"),
    ("剩余", "left"),
    ("为什么", "why"),
    ("b", "best"),
    ("最佳", "best"),
    ("凑数", "fit"),
    ("记录", "history"),
    ("纪录", "history"),
    ("笔记", "notes"),
    ("撤销", "undo"),
    ("复原", "undo"),
    ("复盘", "review"),
    ("学习", "learn"),
    ("解读", "read"),
    ("解法", "solution"),
    ("再来", "rematch"),
    ("随机", "random"),
];

/// A line of input, tidied and with one space between words, or else why it is refused.
pub type TypedLine = Result<String, String>;

/// A way to get the next line. It gives `None` when input ends.
pub type LineSource = fn(&mut Console) -> io::Result<Option<TypedLine>>;

/// Standard input, output and error, as the commands and the line-by-line games use them.
#[derive(Clone)]
pub struct Console {
    is_plain: bool,
    is_ascii: bool,
    /// Whether the rest of a line that was too long is still to be passed over.
    is_mid_line: bool,
}

impl Console {
    pub fn new(is_plain: bool, is_ascii: bool) -> Self {
        Self { is_plain, is_ascii, is_mid_line: false }
    }

    /// Whether the player asked for no escape codes, even on a terminal.
    pub fn is_plain(&self) -> bool {
        self.is_plain
    }

    /// Whether charts are drawn. Plain output has none, since a screen reader would spell bars out.
    pub fn has_charts(&self) -> bool {
        !self.is_plain
    }

    pub fn is_ascii(&self) -> bool {
        self.is_ascii
    }

    pub fn shown(&self, line: impl Display) -> String {
        if self.is_ascii { ascii::only(&line.to_string()) } else { line.to_string() }
    }

    pub fn say(&self, line: impl Display) -> io::Result<()> {
        writeln!(io::stdout(), "{}", self.shown(line))
    }

    /// Says a text behind a label, with its later lines under its first. In a terminal, lines break
    /// between words. A script gets each line whole.
    pub fn paragraph(&self, label: &str, text: &str) -> io::Result<()> {
        let indent = " ".repeat(label.len());
        let options = wrapping(line_width()).initial_indent(label).subsequent_indent(&indent);
        self.say(textwrap::fill(&self.shown(text), options))
    }

    /// Rings the bell of a terminal. A pipe or a file gets nothing.
    pub fn ring(&self) -> io::Result<()> {
        let mut output = io::stdout();
        if !output.is_terminal() {
            return Ok(());
        }
        write!(output, "{BELL}")?;
        output.flush()
    }

    /// Whether input comes from a keyboard, and not from a script.
    pub fn has_person(&self) -> bool {
        io::stdin().is_terminal()
    }

    /// Says something to a person at a keyboard, which a script is spared.
    pub fn guide(&self, line: impl Display) -> io::Result<()> {
        if self.has_person() { self.say(line) } else { Ok(()) }
    }

    /// Draws a bar for each number of guesses, as long as its share of the games.
    pub fn histogram(&self, games_by_guesses: Vec<(usize, u64)>) -> io::Result<()> {
        let most = games_by_guesses.iter().map(|(_, games)| *games).max().unwrap_or(0).max(1);
        for (guesses, games) in games_by_guesses {
            let bar = if self.has_charts() {
                "#".repeat((games * LONGEST_BAR).div_ceil(most) as usize)
            } else {
                String::new()
            };
            self.say(format!("{guesses:>4} {games:>7} {bar}").trim_end())?;
        }
        Ok(())
    }

    pub fn row(&self, index: usize, clue: Clue) -> io::Result<()> {
        let guess = clue.guess().to_string();
        let score = clue.score().to_string();
        self.say(t!("plain-row", row = phrases::row_number(index), guess = guess, score = score))
    }

    /// Scripts look for these words, so they are the same in every language.
    pub fn challenge(&self, code: &str) -> io::Result<()> {
        self.say(format!("Challenge code: {code}"))
    }

    pub fn rows(&self, clues: &[Clue]) -> io::Result<()> {
        for (index, clue) in clues.iter().enumerate() {
            self.row(index, *clue)?;
        }
        Ok(())
    }

    /// Writes to standard error, which keeps refusals and asides out of what a script parses.
    pub fn warn(&self, line: impl Display) -> io::Result<()> {
        writeln!(io::stderr(), "{}", self.shown(line))
    }

    /// Refuses a line that is no code, and may have been meant as a command.
    pub fn refuse_code(&self, error: CodeError, rules: Rules) -> io::Result<()> {
        let mut sentences = vec![refusals::code_error(error, rules)];
        if let CodeError::NotADigit(letter) = error
            && letter.is_alphabetic()
        {
            sentences.push(t!("plain-try-help"));
        }
        self.warn(phrases::sentences(sentences))
    }

    /// The next line that is the game's to deal with. `None` when the player quits or input ends.
    pub fn read(&mut self, help: &str) -> io::Result<Option<String>> {
        self.read_from(Self::line_or_blank, help)
    }

    /// Like [`Self::read`], with lines that come from `source`.
    pub fn read_from(&mut self, source: LineSource, help: &str) -> io::Result<Option<String>> {
        loop {
            let line = self.read_or_blank_from(source, help)?;
            if line.as_deref() != Some("") {
                return Ok(line);
            }
        }
    }

    /// Like [`Self::read`], for a game in which a blank line means something.
    pub fn read_or_blank(&mut self, help: &str) -> io::Result<Option<String>> {
        self.read_or_blank_from(Self::line_or_blank, help)
    }

    fn read_or_blank_from(&mut self, source: LineSource, help: &str) -> io::Result<Option<String>> {
        while let Some(line) = source(self)? {
            let line = match line {
                Ok(line) => usual_wording(line),
                Err(cause) => {
                    self.warn(cause)?;
                    continue;
                }
            };
            match line.as_str() {
                "quit" => break,
                "help" => self.say(help)?,
                _ => return Ok(Some(line)),
            }
        }
        Ok(None)
    }

    fn line_or_blank(&mut self) -> io::Result<Option<TypedLine>> {
        let mut input = io::stdin().lock();
        if self.is_mid_line {
            self.is_mid_line = false;
            input.skip_until(b'\n')?;
        }
        let mut bytes = Vec::new();
        let with_line_end = (LONGEST_LINE + "\r\n".len()) as u64;
        input.by_ref().take(with_line_end).read_until(b'\n', &mut bytes)?;
        if bytes.is_empty() {
            return Ok(None);
        }
        let content = without_line_end(&bytes);
        if content.len() > LONGEST_LINE {
            self.is_mid_line = !bytes.ends_with(b"\n");
        }
        Ok(Some(typed_line(content)))
    }
}

/// The width of the terminal. A pipe or a file has no limit.
pub fn line_width() -> usize {
    if !io::stdout().is_terminal() {
        return usize::MAX;
    }
    match crossterm::terminal::size() {
        Ok((columns @ 1.., _)) => columns.into(),
        _ => usize::MAX,
    }
}

/// Reads the number of a row or a place, which a player counts from 1, as an index from 0.
pub fn index_of(number: &str) -> Option<usize> {
    let number: usize = number.parse().ok()?;
    number.checked_sub(1)
}

fn without_line_end(line: &[u8]) -> &[u8] {
    let line = line.strip_suffix(b"\n").unwrap_or(line);
    line.strip_suffix(b"\r").unwrap_or(line)
}

/// Checks and tidies a line that has lost its line end.
pub fn typed_line(content: &[u8]) -> TypedLine {
    if content.len() > LONGEST_LINE {
        return Err(t!("plain-line-too-long", most = LONGEST_LINE));
    }
    let line = tidy(&String::from_utf8_lossy(content));
    check_line(&line).map_err(reading::line_error)?;
    Ok(line.split_whitespace().join(" "))
}

/// Replaces a synonym with the command that it stands for.
fn usual_wording(line: String) -> String {
    let simplified = in_simplified(&line);
    for (synonym, command) in SYNONYMS {
        if simplified == synonym {
            return command.to_owned();
        }
    }
    line
}
