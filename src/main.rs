//! The `bulls` program. Each module uses only the library and the modules above it:
//!
//! - [`play`]: a round as the player has it, with notes and time; dailies and challenge codes
//! - [`coach`]: hints, reviews, puzzles and the computer's own guessing
//! - [`stats`]: what past rounds add up to
//! - [`settings`]: what the player chooses in the menu
//! - [`store`]: the SQLite file of rounds and settings
//! - [`text`]: the message catalogue, and all of the above in words
//! - [`tui`]: the full-screen game
//! - [`cli`]: arguments, subcommands and the line-by-line game

mod cli;
mod coach;
mod play;
mod settings;
mod stats;
mod store;
mod text;
mod tui;

fn main() -> std::process::ExitCode {
    cli::run()
}
