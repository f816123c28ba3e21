//! The command line: which command runs, and how it ends.

mod args;
mod console;
mod desk;
mod driver;
mod duel;
mod explain;
mod failure;
mod hidden;
mod launcher;
mod lesson;
mod manual;
mod puzzle;
mod reverse;
mod review;
mod round;
mod score;
mod selfplay;
mod solve;
mod stats;

use std::process::ExitCode;

use self::args::{Cli, CoachFlags, Command, RoundFlags};
use self::console::Console;
use self::failure::Failure;
use self::launcher::Launcher;
use crate::lobby::Start;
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
    let mut console = Console::new(cli.plain, cli.ascii);
    let launch =
        |console, command: &dyn Fn(&mut Launcher) -> _| Launcher::run(console, cli.lang, command);
    let Some(command) = cli.command else { return launch(console, &|own| own.menu(&cli.round)) };
    if cli.round != RoundFlags::default() {
        return Err(Failure::BadInput(t!("cli-flags-before-command")));
    }
    let start = |console, start: Start, coach: &CoachFlags| {
        launch(console, &|own| own.start(start.clone(), coach))
    };
    match command {
        Command::Score(args) => score::run(&args, &console),
        Command::Solve(args) => solve::run(&args, &mut console),
        Command::Selfplay(args) => selfplay::run(&args, &console),
        Command::Completions { shell } => Ok(manual::completions(shell)?),
        Command::Man => Ok(manual::man_page()?),
        Command::Play(flags) => start(console, flags.start()?, &flags.coach),
        Command::Resume(coach) => start(console, Start::Resume, &coach),
        Command::Daily { date, coach } => start(console, Start::Daily(date), &coach),
        Command::Reverse(flags) => {
            start(console, Start::Reverse(flags.rules()?), &CoachFlags::default())
        }
        Command::Duel(args) => {
            args.has_idle_rules().then(|| console.refuse(t!("cli-hosts-rules"))).transpose()?;
            start(console, args.start()?, &CoachFlags::default())
        }
        Command::Challenge(args) => duel::challenge(&args, &mut console),
        Command::Puzzle(args) => launch(console, &|own| own.puzzle(&args)),
        Command::Learn { lesson } => launch(console, &|own| own.learn(lesson)),
        Command::Stats { json } => launch(console, &|own| own.stats(json)),
        Command::Review { round } => launch(console, &|own| own.review(round)),
    }
}
