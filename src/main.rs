//! The `bulls` program. Each module uses only the library and the modules above it:
//!
//! - [`text`]: the message catalogue, and numbers and errors in words
//! - [`play`]: a round as the player has it, with notes and time
//! - [`settings`]: what the player chooses in the menu
//! - [`tui`]: the full-screen game
//! - [`cli`]: arguments, subcommands and the line-by-line game

mod cli;
mod play;
mod settings;
mod text;
mod tui;

fn main() -> std::process::ExitCode {
    cli::run()
}
