//! `bulls selfplay`, in which the solver plays many secrets and reports how it did.

use bulls_and_cows::{Cancel, Report, Rules, Seed, Selfplay, SolveError};
use serde_json::json;

use super::args::{SelfplayArgs, flag_code};
use super::console::Console;
use super::failure::Failure;
use super::progress;
use crate::text::{phrases, t};

/// The length of the progress bar in steps, which is enough for one game's share to count.
const STEPS: f64 = 1e12;

pub fn run(args: &SelfplayArgs, console: &Console) -> Result<(), Failure> {
    let rules = args.rules.rules()?;
    let games = games(args, rules)?;
    let solver = args.terms.position(rules, Vec::new()).solver(&Cancel::default());
    let bar = progress::hidden_bar(STEPS as u64);
    progress::show(&bar, console);
    let report = solver.selfplay(games, |share| bar.inc((share * STEPS) as u64));
    // Dropping the bar clears its line.
    drop(bar);
    if let Err(SolveError::TooLarge { most_games }) = report {
        return Err(Failure::BadInput(refusal(most_games, rules)));
    }
    Ok(print(&report?, args.json, console)?)
}

fn games(args: &SelfplayArgs, rules: Rules) -> Result<Selfplay, Failure> {
    let mut games = Selfplay::new(args.strategy.into());
    if let Some(size) = args.sample {
        games = games.with_sample(size.get(), args.seed.unwrap_or(Seed::new(0)));
    }
    if let Some(text) = &args.opening {
        games = games.with_opening(flag_code("--opening", text, rules)?);
    }
    Ok(games)
}

fn refusal(most_games: u64, rules: Rules) -> String {
    match most_games {
        0 => t!("selfplay-out-of-reach"),
        most => t!("selfplay-too-many", codes = phrases::count(rules.count()), most = most),
    }
}

fn print(report: &Report, json: bool, console: &Console) -> std::io::Result<()> {
    let games = report.games();
    let total = report.total();
    let histogram = report.histogram();
    let average = total as f64 / games as f64;
    let worst = report.worst();
    if json {
        return console.say(json!({
            "games": games,
            "won": report.won(),
            "total": total,
            "average": average,
            "worst": worst,
            "histogram": histogram,
        }));
    }
    console.say(t!(
        "selfplay-report",
        games = games.to_string(),
        won = report.won().to_string(),
        total = total.to_string(),
        average = format!("{average:.4}"),
        worst = worst
    ))?;
    console.histogram((1..).zip(histogram.iter().copied()).collect())
}
