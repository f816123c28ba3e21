//! The `bulls` program. Each module uses only the library and the modules above it:
//!
//! - [`play`]: a round as the player has it, with notes and time
//! - [`coach`]: hints, reviews, puzzles and the computer's own guessing
//! - [`text`]: the message catalogue, and all of the above in words
//! - [`settings`]: what the player chooses in the menu
//! - [`tui`]: the full-screen game
//! - [`cli`]: arguments, subcommands and the line-by-line game

mod cli;
mod coach;
mod play;
mod settings;
mod text;
mod tui;

fn main() -> std::process::ExitCode {
    cli::run()
}
