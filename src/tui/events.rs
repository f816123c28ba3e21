//! All that can wake the game, each from a thread of its own onto one channel.

use std::io;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::Duration;

use bulls_and_cows::Cancel;
use crossterm::event::{Event as Input, KeyEvent, MouseEvent, MouseEventKind};

use super::action;
use crate::modes::duel::message::DuelMessage;
use crate::modes::{Finding, Job};
use crate::net::Delivery;
#[cfg(unix)]
use crate::terminal::signals;

/// A key that comes alone must not be kept waiting.
const GAP_AFTER_ONE_KEY: Duration = Duration::from_millis(1);
/// A long paste arrives in pieces.
const GAP_IN_A_BURST: Duration = Duration::from_millis(20);
/// No text that the game takes has this many bytes, and an endless one must be cut somewhere.
const LONGEST_BURST: usize = 2 << 20;

/// Something that has happened, for the runtime to deal with.
pub enum Event {
    Input(io::Result<Input>),
    /// The characters of one key, or of several that arrived together.
    Typed(String),
    Finding(Box<Job>, Box<Finding>),
    Link(Delivery<DuelMessage>),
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
        let mut pressed = PressedSymbols::default();
        loop {
            let mut typed = String::new();
            let other = read_on(&mut typed, &mut pressed).transpose();
            if !typed.is_empty() && sender.send(Event::Typed(typed)).is_err() {
                return;
            }
            let Some(input) = other else { continue };
            let has_failed = input.is_err();
            if sender.send(Event::Input(input)).is_err() || has_failed {
                return;
            }
        }
    })?;
    Ok(())
}

/// Windows reports releases too. A symbol that is on no key comes as a release alone.
#[derive(Default)]
pub struct PressedSymbols(Vec<char>);

impl PressedSymbols {
    /// Whether the event types something, and does not merely end a press.
    pub fn is_news(&mut self, key: KeyEvent) -> bool {
        let Some(symbol) = key.code.as_char().filter(|one| !one.is_ascii()) else {
            return !key.is_release();
        };
        let was_pressed = self.0.contains(&symbol);
        self.0.retain(|other| *other != symbol);
        if key.is_release() {
            return !was_pressed;
        }
        self.0.push(symbol);
        true
    }
}

/// Gathers the characters that arrive together. Returns the input of another kind that ends them.
fn read_on(typed: &mut String, pressed: &mut PressedSymbols) -> io::Result<Option<Input>> {
    while typed.len() < LONGEST_BURST {
        let gap = if typed.chars().nth(1).is_some() { GAP_IN_A_BURST } else { GAP_AFTER_ONE_KEY };
        if !typed.is_empty() && !crossterm::event::poll(gap)? {
            break;
        }
        match crossterm::event::read()? {
            Input::Mouse(MouseEvent { kind: MouseEventKind::Moved, .. }) => {}
            Input::Key(key) if !pressed.is_news(key) => {}
            Input::Key(key) => match action::character(key) {
                Some(character) => typed.push(character),
                None => return Ok(Some(Input::Key(key))),
            },
            other => return Ok(Some(other)),
        }
    }
    Ok(None)
}

#[cfg(unix)]
pub fn forward_signals(sender: Sender<Event>) -> io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP};
    // Woken in the background to be killed, the game must not stop again for reading the keyboard.
    signal_hook::flag::register(signal_hook::consts::SIGTTIN, std::sync::Arc::default())?;
    signals::watch(&[SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP], move |signal| {
        // Once the loop has ended, nobody needs to hear.
        let _ = sender.send(Event::Signal(signal));
    })
}

/// A terminal can close without a signal, and reading it then never ends and never waits.
#[cfg(unix)]
pub fn watch_for_hangup(sender: Sender<Event>) -> io::Result<()> {
    thread::Builder::new().spawn(move || {
        wait_for_hangup();
        let _ = sender.send(Event::Signal(signal_hook::consts::SIGHUP));
    })?;
    Ok(())
}

#[cfg(unix)]
fn wait_for_hangup() {
    use rustix::event::{PollFd, PollFlags, poll};
    /// A key wakes this thread too, and is left for the input thread to read.
    const TIME_TO_READ_A_KEY: Duration = Duration::from_millis(200);
    let input = io::stdin();
    loop {
        // On macOS, a hangup is reported only to a poll that asks for input.
        let mut watched = [PollFd::new(&input, PollFlags::IN)];
        let _ = poll(&mut watched, None);
        let has_hung_up = watched[0].revents().intersects(PollFlags::HUP | PollFlags::ERR);
        if has_hung_up || !rustix::termios::isatty(&input) {
            return;
        }
        thread::sleep(TIME_TO_READ_A_KEY);
    }
}
