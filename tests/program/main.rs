//! Tests of the real binary, through pipes and in a pseudo-terminal.
#![allow(clippy::unwrap_used)]

mod bad_rows;
#[cfg(unix)]
mod bell;
mod board;
mod coach;
mod counting;
mod daily;
mod deadline;
mod duel;
#[cfg(unix)]
mod faults;
mod first_round;
mod fit;
mod home;
mod language;
mod limits;
mod manual;
mod migration;
mod network;
mod past_duels;
mod pasted;
mod peer;
mod plain;
mod progress;
#[cfg(unix)]
mod pty;
mod puzzles;
mod reasons;
mod records;
mod results;
mod saving;
mod score;
mod second_tries;
mod share;
mod solve;
#[cfg(unix)]
mod terminal;
