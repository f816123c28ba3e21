//! The ways in which a command fails, and their exit codes.

use std::io::{self, Write};
use std::process::ExitCode;

use bulls_and_cows::SolveError;

use crate::lobby::NotOpened;
use crate::store::Trouble;
use crate::text::typed::printable;
use crate::text::{ascii, notices, t};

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
            NotOpened::NothingToResume | NotOpened::Trouble(_) => Self::NoAnswer(words),
        }
    }
}

impl Failure {
    pub fn report(self, is_ascii: bool) -> ExitCode {
        let (message, code) = match self {
            Self::Arguments(help) if !help.use_stderr() => {
                return help
                    .print()
                    .map_or_else(|error| Self::Io(error).report(is_ascii), |()| 0.into());
            }
            // clap quotes the argument as it was typed.
            Self::Arguments(error) => {
                (error.to_string().lines().map(printable).collect::<Vec<_>>().join("\n"), 2)
            }
            Self::BadInput(message) => (format!("bulls: {message}"), 2),
            Self::NoAnswer(message) => (format!("bulls: {message}"), 1),
            Self::Io(error) if error.kind() == io::ErrorKind::BrokenPipe => return 0.into(),
            Self::Io(error) => (format!("bulls: {}", t!("cli-io", cause = error.to_string())), 1),
        };
        let message = if is_ascii { ascii::only(&message) } else { message };
        // With stderr gone too, the exit code is all that is left to tell.
        let _ = writeln!(io::stderr(), "{message}");
        code.into()
    }
}
