//! Looks up a host and connects to it. The system blocks for both, so they get their own thread.

use std::io::{self, ErrorKind};
use std::net::TcpStream;
use std::sync::mpsc::{self, Receiver};

use super::Address;
use super::sleep::Watch;
use super::stream::LineStream;
use super::timing::DIAL_PATIENCE;

/// Of the sockets that a name stands for, only so many are tried, so that each has time to answer.
const MOST_CANDIDATES: usize = 8;

/// A connection that is being made. If it is dropped, the connection is closed without a word.
pub struct Dial(Receiver<io::Result<TcpStream>>);

impl Dial {
    /// The link's thread is woken when there is an outcome.
    pub fn start(address: &Address, watch: &Watch) -> io::Result<Self> {
        let (sender, outcome) = mpsc::channel();
        let address = address.clone();
        let watch = watch.clone();
        std::thread::Builder::new().spawn(move || {
            if sender.send(connect(&address)).is_ok() {
                watch.wake();
            }
        })?;
        Ok(Self(outcome))
    }

    /// Returns `None` while there is no outcome yet.
    pub fn connection(&self, watch: &Watch) -> io::Result<Option<LineStream>> {
        let Ok(outcome) = self.0.try_recv() else { return Ok(None) };
        let socket = outcome?;
        socket.set_nonblocking(true)?;
        LineStream::new(mio::net::TcpStream::from_std(socket), watch).map(Some)
    }
}

/// Tries each socket that the address stands for. If all fail, it returns the last error.
fn connect(address: &Address) -> io::Result<TcpStream> {
    let mut candidates = address.resolve()?;
    candidates.truncate(MOST_CANDIDATES);
    let mut last_error = ErrorKind::NotFound.into();
    for candidate in &candidates {
        match TcpStream::connect_timeout(candidate, DIAL_PATIENCE / candidates.len() as u32) {
            Ok(socket) => return Ok(socket),
            Err(error) => last_error = error,
        }
    }
    Err(last_error)
}
