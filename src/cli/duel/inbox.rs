//! Waiting for the keyboard and the network at once.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};

use crate::cli::console::Console;
use crate::cli::hidden;
use crate::modes::duel::message::DuelMessage;
use crate::net::{Link, LinkEvent, Plan};
use crate::text;

pub enum Arrival {
    /// `None` when the player quits, or input ends.
    Line(io::Result<Option<String>>),
    Link(LinkEvent<DuelMessage>),
}

/// How the next line is to be read.
pub enum Reading {
    /// With the answer to `help`.
    Open(String),
    /// With the prompt.
    Hidden(String),
}

pub struct Inbox {
    sender: Sender<Arrival>,
    arrivals: Receiver<Arrival>,
    /// A line is read only when one is asked for, so that endless input waits in its pipe.
    requests: Sender<Reading>,
    is_reading: bool,
}

impl Inbox {
    pub fn new(mut console: Console) -> io::Result<Self> {
        let ((sender, arrivals), (requests, wanted)) = (mpsc::channel(), mpsc::channel());
        let (lines, language) = (sender.clone(), text::language());
        std::thread::Builder::new().spawn(move || {
            text::speak(language);
            wanted.into_iter().try_for_each(|reading| {
                let line = match reading {
                    Reading::Open(help) => console.read(&help),
                    Reading::Hidden(prompt) => hidden::read(&mut console, &prompt),
                };
                lines.send(Arrival::Line(line)).ok()
            })
        })?;
        Ok(Self { sender, arrivals, requests, is_reading: false })
    }

    pub fn open_link(&self, plan: Plan) -> io::Result<Link<DuelMessage>> {
        let sender = self.sender.clone();
        Link::open(plan, move |event| drop(sender.send(Arrival::Link(event))))
    }

    pub fn is_reading(&self) -> bool {
        self.is_reading
    }

    pub fn ask(&mut self, reading: Reading) {
        self.is_reading = self.requests.send(reading).is_ok();
    }

    pub fn next(&mut self) -> Option<Arrival> {
        let arrival = self.arrivals.recv().ok()?;
        self.is_reading &= !matches!(arrival, Arrival::Line(_));
        Some(arrival)
    }
}
