//! What the game and its link say to each other.

use std::fmt::Display;

use super::{Address, CloseReason, Invite};

/// A message that travels as one line of text, which `Display` writes.
pub trait Wire: Display + Send + Sized + 'static {
    /// Returns `None` for a line that is no such message.
    fn parse(line: &str) -> Option<Self>;
}

/// Which end of a link this side is, and where the two meet.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Plan {
    Host(Address),
    Join(Invite),
}

/// What a link tells the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkEvent<M> {
    /// The seat is free, and these invites lead to it.
    Hosting(Vec<Invite>),
    Connected,
    Heard(M),
    /// The connection is lost, and is being made again.
    Dropped,
    Closed(CloseReason),
}

/// How a link is closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CloseMode {
    /// With `BYE`, which the peer takes as evidence that we left.
    Goodbye,
    /// As if the connection had dropped.
    Silent,
}
