//! All that can wake the game, each from a thread of its own onto one channel.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;

use bulls_and_cows::Cancel;
use crossterm::event::{Event as Input, MouseEvent, MouseEventKind};

use super::jobs::{Answer, Job};

pub enum Event {
    Input(io::Result<Input>),
    Answer(Box<Job>, Answer),
    #[cfg(unix)]
    Signal(i32),
}

pub fn start_job(job: Job, sender: Sender<Event>) -> io::Result<Cancel> {
    let cancel = Cancel::default();
    let switch = cancel.clone();
    thread::Builder::new().spawn(move || {
        // Only cancellation fails a job, and then nobody is waiting.
        let answer = job.run(&switch).ok()?;
        sender.send(Event::Answer(Box::new(job), answer)).ok()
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
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    let mut signals =
        signal_hook::iterator::Signals::new([SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    thread::Builder::new().spawn(move || {
        signals.forever().try_for_each(|signal| sender.send(Event::Signal(signal)))
    })?;
    Ok(())
}
