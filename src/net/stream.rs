//! One connection, as lines. Nothing here waits, but for the goodbye.

use std::fmt::Display;
use std::io::{self, ErrorKind, Read, Write};
use std::net::{Shutdown, TcpStream};
use std::time::{Duration, Instant};

/// In bytes, with its line end.
const LONGEST: usize = 256;
/// A peer that has left this much unread is not listening.
const MOST_UNSENT: usize = 1 << 20;

#[derive(Debug, PartialEq, Eq)]
pub enum Break {
    Dropped,
    TooLong,
}

pub struct LineStream {
    stream: TcpStream,
    unread: Vec<u8>,
    unsent: Vec<u8>,
    /// When the last whole line came, or else the connection itself.
    pub heard: Instant,
    pub spoke: Instant,
}

impl LineStream {
    pub fn new(stream: TcpStream) -> io::Result<Self> {
        stream.set_nonblocking(true)?;
        stream.set_nodelay(true)?;
        Ok(Self {
            stream,
            unread: Vec::new(),
            unsent: Vec::new(),
            heard: Instant::now(),
            spoke: Instant::now(),
        })
    }

    pub fn say(&mut self, line: impl Display) {
        self.unsent.extend(format!("{line}\n").bytes());
        self.spoke = Instant::now();
        self.flush();
    }

    /// A failure shows at the next read.
    fn flush(&mut self) {
        if !self.unsent.is_empty()
            && let Ok(sent) = self.stream.write(&self.unsent)
        {
            self.unsent.drain(..sent);
        }
    }

    /// The next line, if a whole one has come.
    pub fn next(&mut self) -> Result<Option<String>, Break> {
        self.flush();
        loop {
            if let Some(end) = self.unread.iter().take(LONGEST).position(|byte| *byte == b'\n') {
                self.heard = Instant::now();
                return Ok(Some(
                    String::from_utf8_lossy(self.unread.drain(..=end).as_slice()).trim_end().into(),
                ));
            }
            if self.unread.len() >= LONGEST {
                return Err(Break::TooLong);
            }
            let mut buffer = [0; LONGEST];
            match self.stream.read(&mut buffer) {
                Ok(count @ 1..) => self.unread.extend(&buffer[..count]),
                Err(error)
                    if matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted)
                        && self.unsent.len() < MOST_UNSENT =>
                {
                    return Ok(None);
                }
                _ => return Err(Break::Dropped),
            }
        }
    }

    /// Closing with lines unread would reset the connection, and the peer could lose the last ones sent.
    pub fn hang_up(mut self, patience: Duration) {
        self.say("BYE");
        let (_, start) = (self.stream.shutdown(Shutdown::Write), Instant::now());
        while self.next().is_ok() && start.elapsed() < patience {
            std::thread::sleep(Duration::from_millis(2));
        }
    }
}
