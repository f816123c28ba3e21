//! The command line: which command runs, and how it ends.

mod args;
mod board_commands;
mod calendar;
mod clue_input;
mod console;
mod driver;
mod duel;
mod explain;
mod failure;
mod launcher;
mod lesson;
mod lesson_round;
mod manual;
mod mistakes;
mod progress;
#[cfg(test)]
mod promised_names;
mod puzzle;
mod reverse;
mod review;
mod review_json;
mod reviewer;
mod round;
mod score;
mod secret_input;
mod selfplay;
mod solve;
mod stats;

use std::process::ExitCode;

use self::args::{Cli, CoachFlags, Command, DisplayFlags, RoundFlags};
use self::console::Console;
use self::failure::Failure;
use self::launcher::Launcher;
use crate::modes::lesson::Reset;
use crate::session::Start;
use crate::settings::Language;
use crate::text::{self, t};

pub fn run() -> ExitCode {
    let display = DisplayFlags::read();
    text::speak(display.language.unwrap_or_else(Language::of_system));
    match dispatch() {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(display.is_ascii),
    }
}

/// Runs the command. Those that go through a [`Launcher`] use the player's saved data.
fn dispatch() -> Result<(), Failure> {
    let cli = Cli::read().map_err(Failure::Arguments)?;
    let mut console = Console::new(cli.plain, cli.ascii);
    let language = cli.lang;
    let Some(command) = cli.command else {
        return Launcher::run(console, language, |launcher| launcher.menu(&cli.round));
    };
    if cli.round != RoundFlags::default() {
        return Err(Failure::BadInput(t!("cli-flags-before-command")));
    }
    let no_coach = CoachFlags::default();
    match command {
        Command::Score(args) => score::run(&args, &console),
        Command::Solve(args) => solve::run(&args, &mut console),
        Command::Selfplay(args) => selfplay::run(&args, &console),
        Command::Challenge(args) => duel::challenge(&args, &mut console),
        Command::Completions { shell } => Ok(manual::completions(shell)?),
        Command::Man => Ok(manual::man_page()?),
        Command::Play(flags) => play(console, language, flags.start()?, &flags.coach),
        Command::Resume { game, coach } => play(console, language, Start::Resume(game), &coach),
        Command::Daily { date, calendar: true, coach } => {
            Launcher::run(console, language, |launcher| launcher.calendar(date, &coach))
        }
        Command::Daily { date, calendar: false, coach } => {
            play(console, language, Start::Daily(date), &coach)
        }
        Command::Reverse { rules, terms } => {
            play(console, language, Start::Helper(terms.setup(rules.rules()?)), &no_coach)
        }
        Command::Duel(args) => {
            if args.has_idle_rules() {
                console.warn(t!("cli-hosts-rules"))?;
            }
            let start = args.start()?;
            Launcher::run(console, language, |launcher| {
                launcher.start_with(start, args.overrides())
            })
        }
        Command::Puzzle(args) => {
            let sheet = puzzle::own_clues(&args, &console)?;
            Launcher::run(console, language, |launcher| launcher.puzzle(&args, &sheet))
        }
        Command::Learn { mistakes: true, .. } => {
            Launcher::run(console, language, Launcher::practise_mistakes)
        }
        Command::Learn { lesson, reset: true, .. } => {
            let reset = lesson.map_or(Reset::All, Reset::One);
            Launcher::run(console, language, |launcher| launcher.reset_lessons(reset))
        }
        Command::Learn { lesson, reset: false, .. } => {
            Launcher::run(console, language, |launcher| launcher.learn(lesson))
        }
        Command::Stats { json } => {
            Launcher::run(console, language, |launcher| launcher.stats(json))
        }
        Command::Review { game, json } => {
            Launcher::run(console, language, |launcher| launcher.review(game, json))
        }
    }
}

fn play(
    console: Console,
    language: Option<Language>,
    start: Start,
    coach: &CoachFlags,
) -> Result<(), Failure> {
    Launcher::run(console, language, |launcher| launcher.start(start, coach))
}
