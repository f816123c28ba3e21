//! Tests of the real binary, through pipes and in a pseudo-terminal.
#![allow(clippy::unwrap_used)]

mod coach;
mod home;
mod plain;
#[cfg(unix)]
mod pty;
mod score;
mod solve;
#[cfg(unix)]
mod terminal;
