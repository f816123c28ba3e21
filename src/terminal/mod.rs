//! The terminal itself, for both front ends: its signals, its echo and its raw mode.

#[cfg(unix)]
pub mod echo;
pub mod full_screen;
pub mod signals;
