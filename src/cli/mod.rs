//! The command line: which command runs, and how it ends.

mod args;
mod console;
mod failure;
mod puzzle;
mod reverse;
mod review;
mod round;
mod score;
mod selfplay;
mod session;
mod solve;
mod stats;

use std::process::ExitCode;

use clap::Parser;

use self::args::{Cli, Command, RoundFlags};
use self::console::Console;
use self::failure::Failure;
use self::session::Session;
use crate::text::t;

pub fn run() -> ExitCode {
    match Cli::try_parse().map_err(Failure::Arguments).and_then(dispatch) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}

fn dispatch(cli: Cli) -> Result<(), Failure> {
    let console = Console::new(cli.plain);
    let Some(command) = cli.command else { return Session::new(console)?.menu(&cli.round) };
    if cli.round != RoundFlags::default() {
        return Err(Failure::BadInput(t!("cli-flags-before-command")));
    }
    match command {
        Command::Score(args) => score::run(&args, &console),
        Command::Solve(args) => solve::run(&args, &console),
        Command::Selfplay(args) => selfplay::run(&args, &console),
        Command::Play(flags) => Session::new(console)?.play(flags.game()?, &flags.coach),
        Command::Resume(coach) => Session::new(console)?.resume(&coach),
        Command::Daily { date, coach } => Session::new(console)?.daily(date, &coach),
        Command::Puzzle(args) => Session::new(console)?.puzzle(&args),
        Command::Reverse(flags) => Session::new(console)?.reverse(flags.rules()?),
        Command::Stats { json } => Session::new(console)?.stats(json),
        Command::Review { round } => Session::new(console)?.review(round),
    }
}
