//! The transport of a network duel: addresses, the greeting, and the link that carries messages.
//! It doesn't know what the messages mean. docs/protocol.md is the reference.

mod address;
mod door;
mod link;
mod stream;
#[cfg(test)]
mod tests;

pub use self::address::{Address, Invite, Passkey};
pub use self::door::VERSION;
pub use self::link::{Closure, Link, LinkEvent, Plan, Wire};
