//! The command line: which command runs, and how it ends.

mod args;
mod console;
mod failure;
mod launcher;
mod manual;
mod puzzle;
mod reverse;
mod review;
mod round;
mod score;
mod selfplay;
mod solve;
mod stats;
mod values;

use std::process::ExitCode;

use self::args::{Cli, Command, RoundFlags};
use self::console::Console;
use self::failure::Failure;
use self::launcher::Launcher;
use crate::settings::Language;
use crate::text::{self, t};

pub fn run() -> ExitCode {
    let (language, is_ascii) = args::manner();
    text::speak(language.unwrap_or_else(Language::of_system));
    match Cli::read().map_err(Failure::Arguments).and_then(dispatch) {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(is_ascii),
    }
}

fn dispatch(cli: Cli) -> Result<(), Failure> {
    let console = Console::new(cli.plain, cli.ascii);
    let launcher = |console| Launcher::new(console, cli.lang);
    let Some(command) = cli.command else { return launcher(console)?.menu(&cli.round) };
    if cli.round != RoundFlags::default() {
        return Err(Failure::BadInput(t!("cli-flags-before-command")));
    }
    match command {
        Command::Score(args) => score::run(&args, &console),
        Command::Solve(args) => solve::run(&args, &console),
        Command::Selfplay(args) => selfplay::run(&args, &console),
        Command::Completions { shell } => Ok(manual::completions(shell)?),
        Command::Man => Ok(manual::man_page()?),
        Command::Play(flags) => launcher(console)?.play(flags.game()?, &flags.coach),
        Command::Resume(coach) => launcher(console)?.resume(&coach),
        Command::Daily { date, coach } => launcher(console)?.daily(date, &coach),
        Command::Puzzle(args) => launcher(console)?.puzzle(&args),
        Command::Reverse(flags) => launcher(console)?.reverse(flags.rules()?),
        Command::Stats { json } => launcher(console)?.stats(json),
        Command::Review { round } => launcher(console)?.review(round),
    }
}
