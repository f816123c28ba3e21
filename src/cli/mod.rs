//! The command line: which command runs, and how it ends.

mod args;
mod console;
mod failure;
mod manual;
mod puzzle;
mod reverse;
mod review;
mod round;
mod score;
mod selfplay;
mod session;
mod solve;
mod stats;
mod values;

use std::process::ExitCode;

use self::args::{Cli, Command, RoundFlags};
use self::console::Console;
use self::failure::Failure;
use self::session::Session;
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
    let session = |console| Session::new(console, cli.lang);
    let Some(command) = cli.command else { return session(console)?.menu(&cli.round) };
    if cli.round != RoundFlags::default() {
        return Err(Failure::BadInput(t!("cli-flags-before-command")));
    }
    match command {
        Command::Score(args) => score::run(&args, &console),
        Command::Solve(args) => solve::run(&args, &console),
        Command::Selfplay(args) => selfplay::run(&args, &console),
        Command::Completions { shell } => Ok(manual::completions(shell)?),
        Command::Man => Ok(manual::man_page()?),
        Command::Play(flags) => session(console)?.play(flags.game()?, &flags.coach),
        Command::Resume(coach) => session(console)?.resume(&coach),
        Command::Daily { date, coach } => session(console)?.daily(date, &coach),
        Command::Puzzle(args) => session(console)?.puzzle(&args),
        Command::Reverse(flags) => session(console)?.reverse(flags.rules()?),
        Command::Stats { json } => session(console)?.stats(json),
        Command::Review { round } => session(console)?.review(round),
    }
}
