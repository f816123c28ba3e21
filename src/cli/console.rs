//! Lines in and lines out, with no escape codes.

use std::fmt::Display;
use std::io::{self, BufRead, IsTerminal, Read, Write};

use crate::text::t;
use crate::text::typed::tidy;

const LONGEST_LINE: usize = 4096;

pub struct Console {
    input: io::StdinLock<'static>,
}

impl Console {
    pub fn new() -> Self {
        Self { input: io::stdin().lock() }
    }

    pub fn say(&self, line: impl Display) -> io::Result<()> {
        writeln!(io::stdout(), "{line}")
    }

    /// Guidance for a person at a keyboard, which a script is spared.
    pub fn guide(&self, line: impl Display) -> io::Result<()> {
        if self.input.is_terminal() { self.say(line) } else { Ok(()) }
    }

    pub fn refuse(&self, line: impl Display) -> io::Result<()> {
        writeln!(io::stderr(), "{line}")
    }

    /// The next line that isn't blank or too long, tidied. `None` at the end of input.
    pub fn read(&mut self) -> io::Result<Option<String>> {
        loop {
            let mut bytes = Vec::new();
            let with_line_end = LONGEST_LINE as u64 + 2;
            if (&mut self.input).take(with_line_end).read_until(b'\n', &mut bytes)? == 0 {
                return Ok(None);
            }
            let content = bytes.strip_suffix(b"\n").unwrap_or(&bytes);
            if content.strip_suffix(b"\r").unwrap_or(content).len() > LONGEST_LINE {
                self.refuse(t!("plain-line-too-long", most = LONGEST_LINE))?;
                if !bytes.ends_with(b"\n") {
                    self.input.skip_until(b'\n')?;
                }
                continue;
            }
            let line = tidy(&String::from_utf8_lossy(content));
            if !line.is_empty() {
                return Ok(Some(line));
            }
        }
    }
}
