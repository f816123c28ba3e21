//! The transport of a network duel: addresses, the greeting, and the link that carries messages.
//! It doesn't know what the messages mean. docs/protocol.md is the reference.

mod address;
mod carrier;
mod closure;
mod dial;
mod door;
mod greeting;
mod interfaces;
mod keeper;
mod knock;
mod link;
mod routes;
mod sleep;
mod stream;
mod terms;
#[cfg(test)]
mod tests;
mod timing;

pub use self::address::{Address, Invite, Passkey};
pub use self::closure::Closure;
pub use self::greeting::VERSION;
pub use self::keeper::{Courier, Delivery};
use self::link::Link;
pub use self::terms::{LinkEvent, Parting, Plan, Wire};
