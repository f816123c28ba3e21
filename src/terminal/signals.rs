//! Waiting for signals, stopping, and ending of a signal once the game has been left properly.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

/// Calls `tell` with each of these signals, on a thread of its own. A program does this once.
#[cfg(unix)]
pub fn watch(wanted: &[i32], tell: impl Fn(i32) + Send + 'static) -> io::Result<()> {
    let mut signals = signal_hook::iterator::Signals::new(wanted)?;
    std::thread::Builder::new().spawn(move || signals.forever().for_each(tell))?;
    Ok(())
}

pub fn is_in_foreground() -> bool {
    #[cfg(unix)]
    if let Ok(group) = rustix::termios::tcgetpgrp(io::stdin()) {
        return group == rustix::process::getpgrp();
    }
    true
}

/// Stops as Ctrl-Z would, and returns once the process is continued.
#[cfg(unix)]
pub fn stop_process() -> io::Result<()> {
    // With no shell above to continue it, a stopped game would hang for good.
    if rustix::process::getsid(None) == Ok(rustix::process::getpgrp()) {
        return Ok(());
    }
    signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGTSTP)
}

/// A signal that would have ended the program.
#[derive(Clone, Copy)]
pub struct CaughtSignal(#[cfg(unix)] i32);

impl CaughtSignal {
    /// Dying of the signal tells the parent what happened.
    #[cfg(unix)]
    pub fn end_the_program(self) -> io::Result<()> {
        signal_hook::low_level::emulate_default_handler(self.0)
    }

    #[cfg(not(unix))]
    pub fn end_the_program(self) -> io::Result<()> {
        /// Windows gives this exit code to a program that Ctrl-C has ended.
        const CONTROL_C_EXIT: u32 = 0xc000_013a;
        std::process::exit(CONTROL_C_EXIT.cast_signed())
    }
}

/// Turns the signals that end a program into news for the duel. It catches none until it is set.
#[derive(Default)]
pub struct SignalGuard {
    is_lifted: Arc<AtomicBool>,
}

impl SignalGuard {
    /// `tell` is called on a thread of its own.
    #[cfg(unix)]
    pub fn set(&self, tell: impl Fn(CaughtSignal) + Send + 'static) -> io::Result<()> {
        use std::io::IsTerminal;

        use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM};

        let mut wanted = vec![SIGINT, SIGTERM];
        // Under `nohup` there is no terminal, and a hangup must stay ignored.
        if io::stdin().is_terminal() || io::stdout().is_terminal() {
            wanted.push(SIGHUP);
        }
        for signal in &wanted {
            signal_hook::flag::register_conditional_default(*signal, Arc::clone(&self.is_lifted))?;
        }
        watch(&wanted, move |signal| tell(CaughtSignal(signal)))
    }

    /// Windows has only Ctrl-C.
    #[cfg(not(unix))]
    pub fn set(&self, tell: impl Fn(CaughtSignal) + Send + 'static) -> io::Result<()> {
        let is_lifted = Arc::clone(&self.is_lifted);
        let handler = move || {
            if is_lifted.load(Ordering::SeqCst) {
                let _ = CaughtSignal().end_the_program();
            }
            tell(CaughtSignal());
        };
        ctrlc::set_handler(handler).map_err(io::Error::other)
    }

    /// Lets a signal end the program at once, while slow work keeps the duel from listening.
    pub fn lifted_for<T>(&self, work: impl FnOnce() -> T) -> T {
        self.is_lifted.store(true, Ordering::SeqCst);
        let result = work();
        self.is_lifted.store(false, Ordering::SeqCst);
        result
    }
}
