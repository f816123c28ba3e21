//! One connection, as lines. Nothing here waits, but for hanging up.

use std::fmt::Display;
use std::io::{self, ErrorKind, Read, Write};
use std::net::Shutdown;
use std::time::{Duration, Instant};

use mio::Interest;
use mio::net::TcpStream;

use super::sleep::{Rest, Sleeper, Watch};
use super::timing::GOODBYE_PATIENCE;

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
    interest: Interest,
    unread: Vec<u8>,
    unsent: Vec<u8>,
    watch: Watch,
    last_heard: Instant,
    last_spoke: Instant,
    /// When the last read began, if it found nothing. Otherwise more lines may be waiting.
    found_empty: Option<Instant>,
}

impl LineStream {
    pub fn new(mut socket: TcpStream, watch: &Watch) -> io::Result<Self> {
        socket.set_nodelay(true)?;
        watch.add(&mut socket)?;
        Ok(Self {
            socket,
            interest: Interest::READABLE,
            unread: Vec::new(),
            unsent: Vec::new(),
            watch: watch.clone(),
            last_heard: watch.now(),
            last_spoke: watch.now(),
            found_empty: None,
        })
    }

    /// How long no whole line has come, as far as reading has shown. Time in which this side did
    /// not look, as when its machine slept, counts only once the socket is found empty.
    pub fn peer_silence(&self) -> Duration {
        let Some(found_empty) = self.found_empty else { return Duration::ZERO };
        found_empty.saturating_duration_since(self.last_heard)
    }

    /// The rest after which the peer will have been silent for so long.
    pub fn rest_until_peer_silence(&self, silence: Duration) -> Rest {
        if self.found_empty.is_none() {
            return Rest::Breather;
        }
        Rest::Until(self.last_heard + silence)
    }

    pub fn last_spoke(&self) -> Instant {
        self.last_spoke
    }

    pub fn say(&mut self, line: impl Display) {
        self.unsent.extend(format!("{line}\n").bytes());
        self.last_spoke = self.watch.now();
        self.flush();
    }

    /// Sends as much as the socket takes. A failure shows at the next read.
    fn flush(&mut self) {
        while !self.unsent.is_empty() {
            let Ok(sent @ 1..) = self.socket.write(&self.unsent) else { break };
            self.unsent.drain(..sent);
        }
        // There is nearly always room to write, so it wakes the thread only while it is needed.
        let mut interest = Interest::READABLE;
        if !self.unsent.is_empty() {
            interest |= Interest::WRITABLE;
        }
        if interest != self.interest && self.watch.change(&mut self.socket, interest).is_ok() {
            self.interest = interest;
        }
    }

    /// Returns the next line, if a whole one has come.
    pub fn next_line(&mut self) -> Result<Option<String>, Break> {
        self.flush();
        self.found_empty = None;
        loop {
            if let Some(line) = self.take_whole_line() {
                self.last_heard = self.watch.now();
                return Ok(Some(line));
            }
            if self.unread.len() >= LONGEST_LINE {
                return Err(Break::TooLong);
            }
            // The time is taken first, since the machine may sleep between the two.
            let read_at = self.watch.now();
            let mut buffer = [0; LONGEST_LINE];
            match self.socket.read(&mut buffer) {
                Ok(0) => return Err(Break::Dropped),
                Ok(count) => self.unread.extend(&buffer[..count]),
                Err(error) if error.kind() == ErrorKind::Interrupted => {}
                Err(error) if self.is_worth_waiting(&error) => {
                    self.found_empty = Some(read_at);
                    return Ok(None);
                }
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
        error.kind() == ErrorKind::WouldBlock && self.unsent.len() < MOST_UNSENT
    }

    /// Whether the peer has hung up, and left nothing more to read.
    pub fn is_abandoned(&self) -> bool {
        if !self.unread.is_empty() {
            return false;
        }
        match self.socket.peek(&mut [0]) {
            Ok(count) => count == 0,
            Err(error) => !matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted),
        }
    }

    /// Stops writing, and reads on for a moment. Closing with lines unread would reset the
    /// connection, and the peer could lose the last ones sent.
    pub fn hang_up(mut self, sleeper: &mut Sleeper) {
        let _ = self.socket.shutdown(Shutdown::Write);
        // This is real time, so that leaving ends whatever the link's clock does.
        let start = Instant::now();
        while let Some(time_left) = GOODBYE_PATIENCE.checked_sub(start.elapsed()) {
            let Ok(line) = self.next_line() else { return };
            if line.is_none() && sleeper.sleep_for(Some(time_left)).is_err() {
                return;
            }
        }
    }
}
