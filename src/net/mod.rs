//! The transport of a network duel: addresses, the greeting, and the link that carries messages.
//! It doesn't know what the messages mean. docs/protocol.md is the reference.

mod address;
mod close_reason;
mod connector;
mod dial;
mod greeting;
mod interfaces;
mod keeper;
mod link;
mod link_thread;
mod listener;
mod routes;
mod sleep;
mod stream;
mod terms;
#[cfg(test)]
mod tests;
mod timing;

pub use self::address::{Address, Invite, Passkey};
pub use self::close_reason::CloseReason;
pub use self::greeting::VERSION;
pub use self::keeper::{Delivery, LinkKeeper};
use self::link::Link;
pub use self::terms::{CloseMode, LinkEvent, Plan, Wire};
