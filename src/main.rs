//! The `bulls` program. docs/architecture.md gives its layers.

mod cli;
mod clock;
mod coach;
mod codes;
mod courier;
mod lobby;
mod modes;
mod named;
mod net;
mod parse;
mod reason;
mod settings;
mod setup;
mod stats;
mod store;
mod terminal;
mod text;
mod tui;

fn main() -> std::process::ExitCode {
    cli::run()
}
