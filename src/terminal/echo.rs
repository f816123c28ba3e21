//! Keeps a Unix terminal's echo off while a secret is typed, and on whenever the shell has it.

use std::io::{self, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};

use rustix::termios::{LocalModes, OptionalActions, Termios, tcgetattr, tcsetattr};
use signal_hook::consts::{SIGCONT, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
use signal_hook::low_level::emulate_default_handler;

use super::signals::{self, is_in_foreground, stop_process};

/// A prompt whose answer is being typed.
struct HiddenPrompt {
    words: String,
    /// The terminal's modes from before the prompt.
    usual: Termios,
}

/// What the prompt shares with the thread that takes signals.
struct Echo {
    prompt: Option<HiddenPrompt>,
    /// A signal that was once caught is never handled in the default way again, so the thread stays.
    is_watched: bool,
}

static ECHO: Mutex<Echo> = Mutex::new(Echo { prompt: None, is_watched: false });

/// Turns the echo off, and then says the prompt.
pub fn hide(words: String) -> io::Result<()> {
    let mut echo = lock_echo();
    if !echo.is_watched {
        signals::watch(&[SIGINT, SIGQUIT, SIGTERM, SIGTSTP, SIGCONT], |signal| {
            // A failure means that the terminal is gone, which the reader of the line will find too.
            let _ = take_signal(signal);
        })?;
        echo.is_watched = true;
    }
    let usual = tcgetattr(io::stdin())?;
    echo.prompt.insert(HiddenPrompt { words, usual }).ask()
}

/// Undoes [`hide`].
pub fn restore() -> io::Result<()> {
    match lock_echo().prompt.take() {
        Some(prompt) => set_modes(&prompt.usual),
        None => Ok(()),
    }
}

impl HiddenPrompt {
    fn ask(&self) -> io::Result<()> {
        self.silence()?;
        writeln!(io::stdout(), "{}", self.words)
    }

    fn silence(&self) -> io::Result<()> {
        let mut silent = self.usual.clone();
        silent.local_modes.remove(LocalModes::ECHO);
        set_modes(&silent)
    }
}

fn set_modes(modes: &Termios) -> io::Result<()> {
    Ok(tcsetattr(io::stdin(), OptionalActions::Now, modes)?)
}

/// A poisoned lock still holds the modes, and the terminal must get them back.
fn lock_echo() -> MutexGuard<'static, Echo> {
    ECHO.lock().unwrap_or_else(PoisonError::into_inner)
}

fn take_signal(signal: i32) -> io::Result<()> {
    let echo = lock_echo();
    match signal {
        SIGCONT => echo.ask_again(),
        SIGTSTP => {
            echo.lend_terminal();
            stop_process()?;
            // A process that could not be stopped gets no SIGCONT.
            echo.silence()
        }
        _ => {
            echo.lend_terminal();
            emulate_default_handler(signal)
        }
    }
}

impl Echo {
    /// The open prompt, unless the terminal belongs to another job, whose modes must be left alone.
    fn prompt_in_foreground(&self) -> Option<&HiddenPrompt> {
        if is_in_foreground() { self.prompt.as_ref() } else { None }
    }

    /// Gives the shell its echo. The signal takes its course even if that fails.
    fn lend_terminal(&self) {
        if let Some(prompt) = self.prompt_in_foreground() {
            let _ = set_modes(&prompt.usual);
        }
    }

    fn silence(&self) -> io::Result<()> {
        self.prompt_in_foreground().map_or(Ok(()), HiddenPrompt::silence)
    }

    /// Ctrl-Z throws away what was typed, so the secret is asked for from its start.
    fn ask_again(&self) -> io::Result<()> {
        self.prompt_in_foreground().map_or(Ok(()), HiddenPrompt::ask)
    }
}
