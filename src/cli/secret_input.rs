//! Reading a secret that the terminal must not show.

use std::io;

use super::console::Console;
#[cfg(unix)]
use crate::terminal::echo;

/// Reads as [`Console::read`] does. A person is prompted first, and what they type is not shown.
pub fn read(console: &mut Console, prompt: &str) -> io::Result<Option<String>> {
    if console.has_person() { read_unseen(console, prompt) } else { console.read(prompt) }
}

#[cfg(unix)]
fn read_unseen(console: &mut Console, prompt: &str) -> io::Result<Option<String>> {
    let line = echo::hide(console.shown(prompt)).and_then(|()| console.read(prompt));
    echo::restore()?;
    line
}

#[cfg(not(unix))]
fn read_unseen(console: &mut Console, prompt: &str) -> io::Result<Option<String>> {
    console.say(prompt)?;
    console.read_from(unseen_line, prompt)
}

#[cfg(not(unix))]
fn unseen_line(_: &mut Console) -> io::Result<Option<super::console::TypedLine>> {
    match rpassword::read_password() {
        Ok(line) => Ok(Some(super::console::typed_line(line.as_bytes()))),
        Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => Ok(None),
        Err(error) => Err(error),
    }
}
