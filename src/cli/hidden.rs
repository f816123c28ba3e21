//! Reading a secret that the terminal must not show.

use std::io;

use super::console::Console;

/// Reads as [`Console::read`] does. A person is prompted first, and what they type is not shown.
pub fn read(console: &mut Console, prompt: &str) -> io::Result<Option<String>> {
    if console.has_person() { read_unseen(console, prompt) } else { console.read(prompt) }
}

#[cfg(unix)]
fn read_unseen(console: &mut Console, prompt: &str) -> io::Result<Option<String>> {
    use rustix::termios::{LocalModes, OptionalActions, tcgetattr, tcsetattr};

    let usual = tcgetattr(io::stdin())?;
    let mut silent = usual.clone();
    silent.local_modes.remove(LocalModes::ECHO);
    restore_on_signal(usual.clone())?;
    tcsetattr(io::stdin(), OptionalActions::Now, &silent)?;
    let line = console.say(prompt).and_then(|()| console.read(prompt));
    tcsetattr(io::stdin(), OptionalActions::Now, &usual)?;
    line
}

/// Sees to it that Ctrl-C does not leave the terminal without its echo.
#[cfg(unix)]
fn restore_on_signal(usual: rustix::termios::Termios) -> io::Result<()> {
    use rustix::termios::{OptionalActions, tcsetattr};
    use signal_hook::consts::{SIGINT, SIGQUIT, SIGTERM};

    let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGQUIT, SIGTERM])?;
    std::thread::Builder::new().spawn(move || {
        if let Some(signal) = signals.forever().next() {
            // The program is ending, and has no one to tell of a failure.
            let _ = tcsetattr(io::stdin(), OptionalActions::Now, &usual);
            let _ = signal_hook::low_level::emulate_default_handler(signal);
        }
    })?;
    Ok(())
}

#[cfg(not(unix))]
fn read_unseen(console: &mut Console, prompt: &str) -> io::Result<Option<String>> {
    console.say(prompt)?;
    let line = crate::text::typed::tidy(&rpassword::read_password()?);
    if line == "quit" { Ok(None) } else { Ok(Some(line)) }
}
