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
mod solve;

use std::io::{IsTerminal, stdin, stdout};
use std::process::ExitCode;

use clap::Parser;

use self::args::{Cli, Command, RoundFlags};
use self::console::Console;
use self::failure::Failure;
use crate::play::{Game, fresh_seed};
use crate::settings::Overrides;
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
        Some(Command::Puzzle(args)) => {
            let (rules, seed) = (args.rules.rules()?, args.seed.unwrap_or_else(fresh_seed));
            match (args.json, full_screen) {
                (true, _) => puzzle::print_json(rules, seed, console),
                (_, true) => Ok(tui::run(Start::Puzzle(rules, seed), Overrides::default())?),
                _ => puzzle::run(rules, seed, console),
            }
        }
        Some(Command::Reverse(flags)) if full_screen => {
            Ok(tui::run(Start::Reverse(flags.rules()?), Overrides::default())?)
        }
        Some(Command::Reverse(flags)) => reverse::run(flags.rules()?, console),
        None if full_screen && cli.round.seed.is_none() => {
            let setup = cli.round.has_setup().then(|| cli.round.setup()).transpose()?;
            Ok(tui::run(Start::Menu, Overrides { setup, ..cli.round.coach.overrides() })?)
        }
        None => play(&cli.round, full_screen, console),
    }
}

fn play(flags: &RoundFlags, full_screen: bool, console: &mut Console) -> Result<(), Failure> {
    let game = Game::new(flags.setup()?.round(flags.seed.unwrap_or_else(fresh_seed)));
    if full_screen {
        Ok(tui::run(Start::Round(Box::new(game)), flags.coach.overrides())?)
    } else {
        round::run(game, &flags.coach, console)
    }
}
