//! The command line: which command runs, and how it ends.

mod args;
mod console;
mod failure;
mod round;
mod score;
mod selfplay;
mod solve;

use std::io::{IsTerminal, stdin, stdout};
use std::process::ExitCode;

use clap::Parser;

use self::args::{Cli, Command, RoundFlags};
use self::console::Console;
use self::failure::Failure;
use crate::play::{Game, fresh_seed};
use crate::text::t;
use crate::tui::{self, Start};

pub fn run() -> ExitCode {
    match Cli::try_parse().map_err(Failure::Arguments).and_then(dispatch) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    }
}

fn dispatch(cli: Cli) -> Result<(), Failure> {
    let full_screen = !cli.plain && stdin().is_terminal() && stdout().is_terminal();
    let console = &mut Console::new(cli.plain);
    let flags_given = cli.round != RoundFlags::default();
    match cli.command {
        Some(_) if flags_given => Err(Failure::BadInput(t!("cli-flags-before-command"))),
        Some(Command::Score(args)) => score::run(&args, console),
        Some(Command::Solve(args)) => solve::run(&args, console),
        Some(Command::Selfplay(args)) => selfplay::run(&args, console),
        Some(Command::Play(flags)) => play(&flags, full_screen, console),
        None if full_screen && cli.round.seed.is_none() => {
            let setup = flags_given.then(|| cli.round.setup()).transpose()?;
            Ok(tui::run(Start::Menu(setup))?)
        }
        None => play(&cli.round, full_screen, console),
    }
}

fn play(flags: &RoundFlags, full_screen: bool, console: &mut Console) -> Result<(), Failure> {
    let game = Game::new(flags.setup()?.round(flags.seed.unwrap_or_else(fresh_seed)));
    if full_screen {
        Ok(tui::run(Start::Round(Box::new(game)))?)
    } else {
        round::run(game, console)
    }
}
