//! Duels over the network: what is said, and the link that carries it. docs/protocol.md is the
//! reference. Only [`Link`] does I/O.

mod address;
mod door;
mod line;
mod link;
mod message;
#[cfg(test)]
mod tests;

pub use self::address::{Address, Invite, Key};
pub use self::link::{Closure, Link, LinkEvent, Plan};
pub use self::message::{Message, Salt, Seal, VERSION};
