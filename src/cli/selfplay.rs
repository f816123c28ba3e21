//! `bulls selfplay`

use bulls_and_cows::{Report, Rules, Seed, Selfplay, SolveError, Solver};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde_json::json;

use super::args::SelfplayArgs;
use super::console::Console;
use super::failure::Failure;
use crate::text::typed::guess;
use crate::text::{phrases, refusals, t};

const STEPS: f64 = 1e12;

pub fn run(args: &SelfplayArgs, console: &Console) -> Result<(), Failure> {
    let (rules, strategy) = (args.rules.rules()?, args.strategy.into());
    let mut games = Selfplay::new(strategy);
    if let Some(size) = args.sample {
        games = games.with_sample(size.get(), args.seed.unwrap_or(Seed::new(0)));
    }
    if let Some(text) = &args.opening {
        let refuse =
            |error| Failure::BadInput(format!("--opening: {}", refusals::code_error(error, rules)));
        games = games.with_opening(guess::code(text, rules).map_err(refuse)?);
    }
    let style = ProgressStyle::with_template("[{bar:30}] {percent}% {elapsed}");
    let style = style.unwrap_or_else(|_| ProgressStyle::default_bar()).progress_chars("=> ");
    let bar =
        if console.is_plain() { ProgressBar::hidden() } else { ProgressBar::new(STEPS as u64) };
    let bar = bar.with_style(style).with_finish(ProgressFinish::AndClear);
    // The full search has no progress to report until it is nearly done.
    bar.enable_steady_tick(std::time::Duration::from_secs(1));
    let report = Solver::new(rules).selfplay(games, |share| bar.inc((share * STEPS) as u64));
    drop(bar);
    match report {
        Err(SolveError::TooLarge { most_games }) => {
            Err(Failure::BadInput(refusal(most_games, rules)))
        }
        report => Ok(print(&report?, args.json, console)?),
    }
}

fn refusal(most_games: u64, rules: Rules) -> String {
    match most_games {
        0 => t!("selfplay-out-of-reach"),
        most => t!("selfplay-too-many", codes = phrases::count(rules.count()), most = most),
    }
}

fn print(report: &Report, json: bool, console: &Console) -> std::io::Result<()> {
    let (games, total, histogram) = (report.games(), report.total(), report.histogram());
    let (average, worst) = (total as f64 / games as f64, histogram.len());
    if json {
        return console.say(json!({
            "games": games, "total": total, "average": average, "worst": worst, "histogram": histogram,
        }));
    }
    console.say(t!(
        "selfplay-report",
        games = games.to_string(),
        total = total.to_string(),
        average = format!("{average:.4}"),
        worst = worst
    ))?;
    console.histogram((1..).zip(histogram.iter().copied()).collect())
}
