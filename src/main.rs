//! The `bulls` program. docs/architecture.md gives its layers.

mod cli;
mod coach;
mod lobby;
mod modes;
mod net;
mod play;
mod reason;
mod settings;
mod stats;
mod store;
mod text;
mod tui;

fn main() -> std::process::ExitCode {
    cli::run()
}
