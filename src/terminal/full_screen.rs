//! Takes the terminal over, and gives it back however the program ends.

use std::io::{self, stdout};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::style::Print;
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute};

/// Whether the terminal is ours now. Global, because a panic on any thread must give it back.
static TAKEN: Mutex<bool> = Mutex::new(false);

/// Another program may have left the keypad sending escape codes in place of digits.
const NUMERIC_KEYPAD: &str = "\x1b>";
/// Rust ends with this code after a panic on the main thread.
const PANIC_EXIT_CODE: i32 = 101;

/// Whether the terminal understands what the full-screen game sends.
pub fn is_possible() -> bool {
    #[cfg(windows)]
    if !crossterm::ansi_support::supports_ansi() {
        return false;
    }
    std::env::var_os("TERM").is_none_or(|name| name != "dumb")
}

/// Holds the terminal for the full-screen game, and gives it back when it is dropped.
pub struct FullScreenGuard {
    has_mouse: bool,
}

impl FullScreenGuard {
    pub fn take() -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            give_back();
            report(panic);
            // Otherwise a worker's panic would leave the game running on a restored terminal.
            std::process::exit(PANIC_EXIT_CODE);
        }));
        let mut guard = Self { has_mouse: false };
        guard.retake()?;
        Ok(guard)
    }

    pub fn retake(&mut self) -> io::Result<()> {
        // crossterm skips raw mode if it thinks that it is on, though the shell has reset it.
        give_back();
        *lock_taken() = true;
        self.has_mouse = false;
        terminal::enable_raw_mode()?;
        execute!(stdout(), EnterAlternateScreen, cursor::Hide, Print(NUMERIC_KEYPAD))?;
        // Not every terminal has this mode. Without it, `tui/burst.rs` tells a paste from keys.
        let _ = execute!(stdout(), EnableBracketedPaste);
        Ok(())
    }

    /// A terminal without a mouse is no reason to stop.
    pub fn catch_mouse(&mut self, is_wanted: bool) {
        if self.has_mouse == is_wanted {
            return;
        }
        self.has_mouse = is_wanted;
        if is_wanted {
            let _ = execute!(stdout(), EnableMouseCapture);
        } else {
            let _ = execute!(stdout(), DisableMouseCapture);
        }
    }

    pub fn is_taken(&self) -> bool {
        *lock_taken()
    }

    /// Does what Ctrl-Z does outside raw mode. The signal comes back as an event.
    pub fn suspend(&mut self) -> io::Result<()> {
        #[cfg(unix)]
        {
            give_back();
            // The whole group, so that a script that started the game stops with it.
            rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?;
        }
        Ok(())
    }

    /// Gives the terminal back, and returns once the process is continued.
    pub fn stop(&mut self) -> io::Result<()> {
        #[cfg(unix)]
        {
            give_back();
            super::signals::stop_process()?;
        }
        Ok(())
    }
}

impl Drop for FullScreenGuard {
    fn drop(&mut self) {
        give_back();
    }
}

/// A poisoned lock still holds the truth, and the terminal must be given back after a panic.
fn lock_taken() -> MutexGuard<'static, bool> {
    TAKEN.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Errors are ignored: they mean that the terminal is gone.
fn give_back() {
    let was_taken = std::mem::take(&mut *lock_taken());
    if was_taken {
        let _ = execute!(stdout(), DisableMouseCapture);
        let _ = execute!(stdout(), DisableBracketedPaste);
        let _ = execute!(stdout(), LeaveAlternateScreen, cursor::Show);
        let _ = terminal::disable_raw_mode();
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    const IS_CHILD: &str = "BULLS_TEST_PANIC";

    /// Runs itself again in a pseudo-terminal, where a worker thread panics.
    #[test]
    fn a_panic_restores_the_terminal_and_ends_the_program() {
        if std::env::var_os(IS_CHILD).is_some() {
            let _guard = super::FullScreenGuard::take().unwrap();
            let _ = std::thread::spawn(|| panic!("on purpose")).join();
            return;
        }
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let modes = pty.master.get_termios();
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["--nocapture", "a_panic_restores_the_terminal"]);
        command.env(IS_CHILD, "1");
        command.env("RUST_BACKTRACE", "0");
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let mut output = String::new();
        pty.master.try_clone_reader().unwrap().read_to_string(&mut output).unwrap();
        assert_eq!(child.wait().unwrap().exit_code(), 101);
        assert_eq!(pty.master.get_termios(), modes);

        assert!(output.contains("\x1b[?1049h"));
        let mut terminal = vt100::Parser::default();
        terminal.process(output.as_bytes());
        let screen = terminal.screen();
        assert!(screen.contents().contains("on purpose"));
        assert!(!screen.alternate_screen() && !screen.hide_cursor() && !screen.bracketed_paste());
    }
}
