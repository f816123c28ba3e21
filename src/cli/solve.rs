//! `bulls solve`

use bulls_and_cows::{Analysis, Cancel, Clue, Code, CodeError, Rules, Seed, Solver};
use serde_json::{Value, json};

use super::args::SolveArgs;
use super::console::Console;
use super::explain;
use super::failure::Failure;
use crate::coach::{Advice, Candidates, Cost, Position};
use crate::text::typed::clues::{self, Clues, MOST_CLUES};
use crate::text::typed::guess;
use crate::text::{coaching, phrases, refusals, t};

const MOST_LISTED: u64 = 50;

pub fn run(args: &SolveArgs, console: &mut Console) -> Result<(), Failure> {
    let (rules, Clues { clues, mut remarks }) = read(args, console)?;
    let repeats =
        |clue: &Clue| matches!(rules.code(clue.guess().digits()), Err(CodeError::Repeated(_)));
    remarks.extend(clues.iter().any(repeats).then(|| t!("solve-try-repeats")));
    remarks.extend(args.clues.is_empty().then(|| t!("solve-no-clues")));
    let refuse =
        |error| Failure::BadInput(format!("--try: {}", refusals::code_error(error, rules)));
    let tried =
        args.tried.as_ref().map(|text| guess::code(text, rules)).transpose().map_err(refuse)?;
    let (position, solver) = (Position::new(rules, clues), Solver::new(rules));
    let analysis = solver.analyse(&position.clues)?;
    let clash = if analysis.count() == 0 { solver.clash(&position.clues)? } else { None };
    let explanation = args.explain.then(|| position.explain(&Cancel::default())).transpose()?;
    if args.json {
        let mut object = match &clash {
            Some(clash) => {
                json!({ "left": 0, "guess": null, "proven": false, "clash": Vec::from_iter(clash.iter().map(|row| written(position.clues[*row]))) })
            }
            None => to_json(&analysis, rules, tried)?,
        };
        if let Some(explanation) = &explanation {
            object["steps"] = explain::to_json(explanation);
        }
        console.say(object)?;
    } else {
        explanation.map(|explanation| explain::print(&explanation, console)).transpose()?;
        if clash.is_none() {
            print(&position, &analysis, tried, std::mem::take(&mut remarks), console)?;
        }
    }
    remarks.into_iter().try_for_each(|remark| console.refuse(remark))?;
    let Some(clash) = clash else { return Ok(()) };
    let line = |row: &usize| {
        t!("solve-clue", number = phrases::row_number(*row), clue = written(position.clues[*row]))
    };
    let lines = String::from_iter(clash.iter().map(|row| format!("\n  {}", line(row))));
    Err(Failure::NoAnswer(t!("solve-clash", count = clash.len()) + &lines))
}

fn written(clue: Clue) -> String {
    format!("{}={}", clue.guess(), clue.score())
}

/// If there are few enough to list.
fn codes(analysis: &Analysis) -> Option<Vec<String>> {
    let all = || analysis.sample(MOST_LISTED as usize, Seed::new(0));
    (analysis.count() <= MOST_LISTED).then(|| all().iter().map(ToString::to_string).collect())
}

/// The digits that are possible at each place.
fn places(analysis: &Analysis, rules: Rules) -> Vec<String> {
    let digits = |place| rules.digits().filter(move |digit| analysis.allows(place, *digit));
    (0..rules.length())
        .map(|place| digits(place).map(|digit| digit.to_string()).collect())
        .collect()
}

fn to_json(analysis: &Analysis, rules: Rules, tried: Option<Code>) -> Result<Value, Failure> {
    let (guess, total) = (analysis.best_guess()?.to_string(), analysis.least_total()?);
    let mut object = json!({
        "left": analysis.count(), "guess": guess, "codes": codes(analysis), "places": places(analysis, rules),
        "proven": total.is_some(),
    });
    if let Some(total) = total {
        object["total"] = total.into();
    }
    if let Some(guess) = tried {
        object["tried_total"] = analysis.total_after(guess)?.into();
    }
    Ok(object)
}

/// Scripts find the count on the first line and the guess on the last.
fn print(
    position: &Position,
    analysis: &Analysis,
    tried: Option<Code>,
    remarks: Vec<String>,
    console: &Console,
) -> Result<(), Failure> {
    console.say(t!("solve-left", left = analysis.count().to_string()))?;
    let indented = textwrap::Options::new(78).initial_indent("  ").subsequent_indent("  ");
    console.say(match codes(analysis) {
        Some(codes) => textwrap::fill(&codes.join(" "), indented),
        None => t!("solve-places", places = places(analysis, position.rules).join(" ")),
    })?;
    let (best, total) = (analysis.best_guess()?, analysis.least_total()?);
    let proof = match total {
        Some(total) => t!(
            "solve-proven",
            total = total.to_string(),
            average = format!("{:.2}", total as f64 / analysis.count() as f64)
        ),
        None => t!("solve-heuristic"),
    };
    let tried = tried.map(|guess| trial(guess, position, analysis)).transpose()?;
    let is_probe = position.clues.iter().any(|clue| !clue.fits(&best));
    let advice = is_probe.then(|| Advice::of(position, analysis)).transpose()?;
    let lines = remarks
        .into_iter()
        .chain([proof])
        .chain(tried)
        .chain(advice.as_ref().and_then(coaching::probe));
    lines.into_iter().try_for_each(|line| console.say(line))?;
    Ok(console.say(t!("solve-best", guess = best.to_string()))?)
}

fn trial(guess: Code, position: &Position, analysis: &Analysis) -> Result<String, Failure> {
    Ok(match Cost::of(guess, position, analysis)?.zip(analysis.least_total()?) {
        Some((cost, least)) => {
            let total = (least + cost.extra).to_string();
            phrases::sentences([
                coaching::cost(guess, cost),
                t!("solve-tried-total", total = total),
            ])
        }
        None => {
            let candidates = Candidates::new(analysis);
            let [ours, best] = [guess, analysis.best_guess()?]
                .map(|guess| phrases::count(candidates.outlook(guess).typical));
            t!("solve-tried-unproven", guess = guess.to_string(), ours = ours, best = best)
        }
    })
}

fn read(args: &SolveArgs, console: &mut Console) -> Result<(Rules, Clues), Failure> {
    let mut texts = Vec::new();
    for (index, arguments) in args.clues.split(|argument| argument == "-").enumerate() {
        if index == 1 {
            texts.extend(piped(console)?);
        }
        texts.extend(clues::from_arguments(arguments));
    }
    args.rules.with_clues(&texts)
}

/// Stops just past the limits, so that endless input is refused too.
fn piped(console: &mut Console) -> Result<Vec<String>, Failure> {
    const MOST_LINES: usize = 100 * MOST_CLUES;
    let mut texts = Vec::new();
    for _ in 0..MOST_LINES {
        let Some(line) = console.line()?.filter(|_| texts.len() <= MOST_CLUES) else {
            if texts.is_empty() {
                console.refuse(t!("solve-none-read"))?;
            }
            return Ok(texts);
        };
        texts.extend(clues::from_line(&line.map_err(Failure::BadInput)?).map(String::from));
    }
    Err(Failure::BadInput(t!("solve-too-many-lines", most = MOST_LINES)))
}
