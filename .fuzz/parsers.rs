//! The program's parsers, which are no part of its library, compiled once more for the fuzzer.
#![allow(dead_code, unused_imports)]

#[path = "../src/modes/duel/message.rs"]
pub mod message;
#[path = "../src/net/mod.rs"]
pub mod net;
#[path = "../src/parse/mod.rs"]
pub mod parse;
#[path = "../src/setup/mod.rs"]
pub mod setup;
