//! All that can wake the game, each from a thread of its own onto one channel.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;

use bulls_and_cows::Cancel;
use crossterm::event::{Event as Input, MouseEvent, MouseEventKind};

use crate::courier::Delivery;
use crate::modes::{Finding, Job};

/// Something that has happened, for the runtime to deal with.
pub enum Event {
    Input(io::Result<Input>),
    Finding(Box<Job>, Box<Finding>),
    Link(Delivery),
    #[cfg(unix)]
    Signal(i32),
}

/// Runs the job on a thread of its own, and returns the switch that cancels it.
pub fn start_job(job: Job, sender: Sender<Event>) -> io::Result<Cancel> {
    let cancel = Cancel::default();
    let switch = cancel.clone();
    thread::Builder::new().spawn(move || {
        // Only cancellation fails a job, and then nobody is waiting.
        if let Ok(finding) = job.run(&switch) {
            let _ = sender.send(Event::Finding(Box::new(job), Box::new(finding)));
        }
    })?;
    Ok(cancel)
}

pub fn forward_input(sender: Sender<Event>) -> io::Result<()> {
    thread::Builder::new().spawn(move || {
        loop {
            let input = crossterm::event::read();
            if matches!(input, Ok(Input::Mouse(MouseEvent { kind: MouseEventKind::Moved, .. }))) {
                continue;
            }
            let failed = input.is_err();
            if sender.send(Event::Input(input)).is_err() || failed {
                return;
            }
        }
    })?;
    Ok(())
}

#[cfg(unix)]
pub fn forward_signals(sender: Sender<Event>) -> io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    // Woken in the background to be killed, the game must not stop again for reading the keyboard.
    signal_hook::flag::register(signal_hook::consts::SIGTTIN, std::sync::Arc::default())?;
    let mut signals =
        signal_hook::iterator::Signals::new([SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
    thread::Builder::new().spawn(move || {
        for signal in signals.forever() {
            if sender.send(Event::Signal(signal)).is_err() {
                return;
            }
        }
    })?;
    Ok(())
}

/// A terminal can close without a signal, and reading it then never ends and never waits.
#[cfg(unix)]
pub fn watch_for_hangup(sender: Sender<Event>) -> io::Result<()> {
    use rustix::event::{PollFd, PollFlags, poll};
    thread::Builder::new().spawn(move || {
        let input = io::stdin();
        // A hangup is reported whatever is asked for.
        let mut watched = [PollFd::new(&input, PollFlags::empty())];
        while poll(&mut watched, None) == Err(rustix::io::Errno::INTR) {}
        let is_gone = watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR);
        if is_gone {
            let _ = sender.send(Event::Signal(signal_hook::consts::SIGHUP));
        }
    })?;
    Ok(())
}
