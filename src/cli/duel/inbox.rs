//! Waiting for the keyboard and the network at once.

use std::io;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::Duration;

use crate::cli::console::Console;
use crate::cli::secret_input;
use crate::modes::duel::message::DuelMessage;
use crate::net::{Delivery, LinkKeeper};
use crate::terminal::signals::{CaughtSignal, SignalGuard};
use crate::text;

/// Whatever can wake a duel.
pub enum Arrival {
    Line(String),
    /// The player has quit, or input has ended.
    End,
    Unreadable(io::Error),
    Link(Delivery<DuelMessage>),
    /// The time to wait is up.
    Alarm,
    Signal(CaughtSignal),
}

/// How the next line is to be read.
pub enum LineRequest {
    Open { help: String },
    Hidden { prompt: String },
}

/// One queue for lines, which a thread of their own reads, and for the link's events.
pub struct Inbox {
    sender: Sender<Arrival>,
    arrivals: Receiver<Arrival>,
    /// A line is read only when one is asked for, so that endless input waits in its pipe.
    requests: Sender<LineRequest>,
    is_reading: bool,
}

impl Inbox {
    pub fn new(console: Console) -> io::Result<Self> {
        let (sender, arrivals) = mpsc::channel();
        let (requests, asked) = mpsc::channel();
        let lines = sender.clone();
        let language = text::language();
        thread::Builder::new().spawn(move || {
            text::speak(language);
            read_lines(console, &asked, &lines);
        })?;
        Ok(Self { sender, arrivals, requests, is_reading: false })
    }

    /// A link keeper that delivers to this inbox.
    pub fn link_keeper(&self) -> LinkKeeper<DuelMessage> {
        let sender = self.sender.clone();
        LinkKeeper::new(move |delivery| {
            // Once the duel is left, nobody needs to hear.
            let _ = sender.send(Arrival::Link(delivery));
        })
    }

    /// Sets the signal guard, so that the signals that it catches arrive here.
    pub fn catch_signals(&self, signal_guard: &SignalGuard) -> io::Result<()> {
        let sender = self.sender.clone();
        signal_guard.set(move |signal| {
            // Once the duel is left, the program is ending anyway.
            let _ = sender.send(Arrival::Signal(signal));
        })
    }

    pub fn is_reading(&self) -> bool {
        self.is_reading
    }

    pub fn ask(&mut self, request: LineRequest) {
        self.is_reading = self.requests.send(request).is_ok();
    }

    /// Waits for whatever comes first.
    pub fn wait(&mut self, patience: Duration) -> Arrival {
        let arrival = match self.arrivals.recv_timeout(patience) {
            Ok(arrival) => arrival,
            Err(RecvTimeoutError::Timeout) => Arrival::Alarm,
            Err(RecvTimeoutError::Disconnected) => Arrival::End,
        };
        if matches!(arrival, Arrival::Line(_) | Arrival::End | Arrival::Unreadable(_)) {
            self.is_reading = false;
        }
        arrival
    }
}

fn read_lines(mut console: Console, requests: &Receiver<LineRequest>, lines: &Sender<Arrival>) {
    for request in requests {
        let read = match request {
            LineRequest::Open { help } => console.read(&help),
            LineRequest::Hidden { prompt } => secret_input::read(&mut console, &prompt),
        };
        let arrival = match read {
            Ok(Some(line)) => Arrival::Line(line),
            Ok(None) => Arrival::End,
            Err(error) => Arrival::Unreadable(error),
        };
        if lines.send(arrival).is_err() {
            return;
        }
    }
}
