//! The ways in which a command fails, and their exit codes.

use std::io::{self, Write};
use std::process::ExitCode;

use bulls_and_cows::{RulesError, SolveError};
use itertools::Itertools;

use crate::modes::Refusal;
use crate::session::NotOpened;
use crate::store::Trouble;
use crate::text::{ascii, notices, printable, refusals, t};

const EXIT_NO_ANSWER: u8 = 1;
const EXIT_BAD_INPUT: u8 = 2;

/// Why a command ends before it has done its work.
#[derive(Debug)]
pub enum Failure {
    /// What clap refused. `--help` and `--version` come this way too.
    Arguments(clap::Error),
    BadInput(String),
    /// The input was understood, but what it asks for does not exist.
    NoAnswer(String),
    Io(io::Error),
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl From<SolveError> for Failure {
    fn from(error: SolveError) -> Self {
        Self::NoAnswer(error.to_string())
    }
}

impl From<RulesError> for Failure {
    fn from(error: RulesError) -> Self {
        Self::BadInput(refusals::rules_error(error))
    }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self::BadInput(refusals::refusal(refusal))
    }
}

impl From<Trouble> for Failure {
    fn from(trouble: Trouble) -> Self {
        Self::NoAnswer(notices::trouble(&trouble))
    }
}

impl From<NotOpened> for Failure {
    fn from(reason: NotOpened) -> Self {
        let words = notices::not_opened(&reason);
        match reason {
            NotOpened::FutureDaily { .. } => Self::BadInput(words),
            NotOpened::NothingToResume(_)
            | NotOpened::NoSuchPuzzle(_)
            | NotOpened::PuzzleNotOver(_)
            | NotOpened::PuzzleSolved(_)
            | NotOpened::Trouble(_) => Self::NoAnswer(words),
        }
    }
}

impl Failure {
    /// Tells the player, and gives the exit code.
    pub fn report(self, is_ascii: bool) -> ExitCode {
        let (message, code) = match self {
            Self::Arguments(help) if !help.use_stderr() => return print_help(&help, is_ascii),
            // clap quotes the argument as it was typed, control characters and all.
            Self::Arguments(error) => {
                (error.to_string().lines().map(printable).join("\n"), EXIT_BAD_INPUT)
            }
            Self::BadInput(message) => (format!("bulls: {message}"), EXIT_BAD_INPUT),
            Self::NoAnswer(message) => (format!("bulls: {message}"), EXIT_NO_ANSWER),
            // A reader such as `head` has had all that it wants.
            Self::Io(error) if error.kind() == io::ErrorKind::BrokenPipe => {
                return ExitCode::SUCCESS;
            }
            Self::Io(error) => {
                let message = t!("cli-io", cause = error.to_string());
                (format!("bulls: {message}"), EXIT_NO_ANSWER)
            }
        };
        let message = if is_ascii { ascii::only(&message) } else { message };
        // With stderr gone too, the exit code is all that is left to tell.
        let _ = writeln!(io::stderr(), "{message}");
        code.into()
    }
}

fn print_help(help: &clap::Error, is_ascii: bool) -> ExitCode {
    match help.print() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => Failure::Io(error).report(is_ascii),
    }
}
