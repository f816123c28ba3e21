//! The `bulls` program. docs/architecture.md gives its layers.

mod cli;
mod coach;
mod modes;
mod net;
mod parse;
mod reason;
mod session;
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
