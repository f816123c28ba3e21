//! One connection, as lines. Nothing here waits, but for the goodbye.

use std::fmt::Display;
use std::io::{self, ErrorKind, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::time::{Duration, Instant};

use super::timing::{GOODBYE_PATIENCE, LinkClock};

/// A line has at most this many bytes, with its line end.
const LONGEST_LINE: usize = 256;
/// A peer that has left this many bytes unread is not listening.
const MOST_UNSENT: usize = 1 << 20;

/// Why a connection can give no more lines.
#[derive(Debug, PartialEq, Eq)]
pub enum Break {
    Dropped,
    TooLong,
}

/// A TCP connection that is read and written in whole lines, without blocking.
pub struct LineStream {
    socket: TcpStream,
    unread: Vec<u8>,
    unsent: Vec<u8>,
    clock: LinkClock,
    last_heard: Instant,
    last_spoke: Instant,
}

impl LineStream {
    pub fn new(socket: TcpStream, clock: &LinkClock) -> io::Result<Self> {
        socket.set_nonblocking(true)?;
        socket.set_nodelay(true)?;
        Ok(Self {
            socket,
            unread: Vec::new(),
            unsent: Vec::new(),
            clock: clock.clone(),
            last_heard: clock.now(),
            last_spoke: clock.now(),
        })
    }

    /// The time since the last whole line came, or else since the connection was made.
    pub fn peer_silence(&self) -> Duration {
        self.clock.since(self.last_heard)
    }

    /// The time since this side last said anything.
    pub fn own_silence(&self) -> Duration {
        self.clock.since(self.last_spoke)
    }

    pub fn say(&mut self, line: impl Display) {
        self.unsent.extend(format!("{line}\n").bytes());
        self.last_spoke = self.clock.now();
        self.flush();
    }

    /// Sends as much as the socket takes. A failure shows at the next read.
    fn flush(&mut self) {
        if self.unsent.is_empty() {
            return;
        }
        if let Ok(sent) = self.socket.write(&self.unsent) {
            self.unsent.drain(..sent);
        }
    }

    /// Returns the next line, if a whole one has come.
    pub fn next_line(&mut self) -> Result<Option<String>, Break> {
        self.flush();
        loop {
            if let Some(line) = self.take_whole_line() {
                self.last_heard = self.clock.now();
                return Ok(Some(line));
            }
            if self.unread.len() >= LONGEST_LINE {
                return Err(Break::TooLong);
            }
            let mut buffer = [0; LONGEST_LINE];
            match self.socket.read(&mut buffer) {
                Ok(0) => return Err(Break::Dropped),
                Ok(count) => self.unread.extend(&buffer[..count]),
                Err(error) if self.is_worth_waiting(&error) => return Ok(None),
                Err(_) => return Err(Break::Dropped),
            }
        }
    }

    fn take_whole_line(&mut self) -> Option<String> {
        let end = self.unread.iter().take(LONGEST_LINE).position(|byte| *byte == b'\n')?;
        let line = String::from_utf8_lossy(&self.unread[..end]).trim_end().to_owned();
        self.unread.drain(..=end);
        Some(line)
    }

    fn is_worth_waiting(&self, error: &io::Error) -> bool {
        let is_passing = matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted);
        is_passing && self.unsent.len() < MOST_UNSENT
    }

    /// Says goodbye, and reads on for a moment. Closing with lines unread would reset the
    /// connection, and the peer could lose the last ones sent.
    pub fn hang_up(mut self) {
        self.say("BYE");
        let _ = self.socket.shutdown(Shutdown::Write);
        // This is real time, so that leaving ends whatever the link's clock does.
        let start = Instant::now();
        while self.next_line().is_ok() && start.elapsed() < GOODBYE_PATIENCE {
            std::thread::sleep(Duration::from_millis(2));
        }
    }
}
