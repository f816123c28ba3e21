//! Tests of the transport, over loopback and on a clock that only the test moves.

mod addresses;
mod calls;
mod links;
mod naps;
mod rig;
