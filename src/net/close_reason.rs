//! The ways in which a link can end.

use super::Address;

/// Why a link is over for good. Any text is the system's own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CloseReason {
    PortInUse(Address),
    CannotHost(Address, String),
    Refused(Address),
    Unreachable(Address, String),
    /// Something is there, but it is no host of a duel.
    NoAnswer(Address),
    WrongKey,
    SeatTaken,
    OtherVersion(u32),
    /// The peer said `BYE`.
    PeerLeft,
    /// The peer can't be reached any more, and never said that it was leaving.
    Lost,
    /// The peer sent what the protocol doesn't have.
    Gibberish,
}
