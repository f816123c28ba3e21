//! Reading a secret that the terminal must not show.

use std::io;

use super::console::Console;

/// As [`Console::read`], after a prompt for a person.
pub fn read(console: &mut Console, prompt: &str) -> io::Result<Option<String>> {
    if console.has_person() { read_unseen(console, prompt) } else { console.read(prompt) }
}

#[cfg(unix)]
fn read_unseen(console: &mut Console, prompt: &str) -> io::Result<Option<String>> {
    use rustix::termios::{LocalModes, OptionalActions, tcgetattr, tcsetattr};
    use signal_hook::consts::{SIGINT, SIGQUIT, SIGTERM};

    let usual = tcgetattr(io::stdin())?;
    let (mut silent, saved) = (usual.clone(), usual.clone());
    silent.local_modes.remove(LocalModes::ECHO);
    // Ctrl-C must not leave the terminal without its echo.
    let mut signals = signal_hook::iterator::Signals::new([SIGINT, SIGQUIT, SIGTERM])?;
    std::thread::Builder::new().spawn(move || {
        let signal = signals.forever().next()?;
        let _ = tcsetattr(io::stdin(), OptionalActions::Now, &saved);
        signal_hook::low_level::emulate_default_handler(signal).ok()
    })?;
    tcsetattr(io::stdin(), OptionalActions::Now, &silent)?;
    let line = console.say(prompt).and_then(|()| console.read(prompt));
    tcsetattr(io::stdin(), OptionalActions::Now, &usual)?;
    line
}

#[cfg(not(unix))]
fn read_unseen(console: &mut Console, prompt: &str) -> io::Result<Option<String>> {
    console.say(prompt)?;
    Ok(Some(crate::text::typed::tidy(&rpassword::read_password()?)).filter(|line| line != "quit"))
}
