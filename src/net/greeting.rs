//! What the two ends of a greeting share: the protocol's version, and what a greeting leads to.

use super::stream::LineStream;

/// The version of the protocol that is spoken.
pub const VERSION: u32 = 1;

/// A connection on which the guest has been welcomed.
pub struct WelcomedStream {
    pub stream: LineStream,
    /// The peer has had this many of our messages.
    pub delivered: usize,
}
