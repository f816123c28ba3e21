//! `bulls solve`

use bulls_and_cows::{Clue, CodeError, Rules, Seed, Solver};
use serde_json::json;

use super::args::SolveArgs;
use super::console::Console;
use super::failure::Failure;
use crate::text::typed::clues::{self, Clues, MOST_CLUES};
use crate::text::{phrases, t};

const MOST_LISTED: u64 = 50;

pub fn run(args: &SolveArgs, console: &mut Console) -> Result<(), Failure> {
    let (rules, Clues { clues, mut remarks }) = read(args, console)?;
    let repeats =
        |clue: &Clue| matches!(rules.code(clue.guess().digits()), Err(CodeError::Repeated(_)));
    remarks.extend(clues.iter().any(repeats).then(|| t!("solve-try-repeats")));
    remarks.extend(args.clues.is_empty().then(|| t!("solve-no-clues")));
    let result = answer(args, rules, clues, console);
    for remark in remarks {
        if args.json { console.refuse(remark) } else { console.say(remark) }?;
    }
    result
}

fn answer(
    args: &SolveArgs,
    rules: Rules,
    clues: Vec<Clue>,
    console: &Console,
) -> Result<(), Failure> {
    let solver = Solver::new(rules);
    let analysis = solver.analyse(&clues)?;
    let left = analysis.count();
    if left == 0 {
        return report_clash(
            &solver.clash(&clues)?.unwrap_or_default(),
            &clues,
            args.json,
            console,
        );
    }
    let guess = analysis.best_guess()?.to_string();
    let codes = (left <= MOST_LISTED).then(|| {
        analysis
            .sample(left as usize, Seed::new(0))
            .iter()
            .map(ToString::to_string)
            .collect::<Vec<_>>()
    });
    let places = (0..rules.length()).map(|place| {
        let possible = rules.digits().filter(|digit| analysis.allows(place, *digit));
        possible.map(|digit| digit.to_string()).collect::<String>()
    });
    let places: Vec<_> = places.collect();

    if args.json {
        return Ok(console
            .say(json!({ "left": left, "guess": guess, "codes": codes, "places": places }))?);
    }
    console.say(t!("solve-left", left = left.to_string()))?;
    match codes {
        Some(codes) => console.say(textwrap::fill(
            &codes.join(" "),
            textwrap::Options::new(78).initial_indent("  ").subsequent_indent("  "),
        ))?,
        None => console.say(t!("solve-places", places = places.join(" ")))?,
    }
    Ok(console.say(t!("solve-best", guess = guess))?)
}

fn report_clash(
    clash: &[usize],
    clues: &[Clue],
    json: bool,
    console: &Console,
) -> Result<(), Failure> {
    let written = |&index: &usize| format!("{}={}", clues[index].guess(), clues[index].score());
    if json {
        console.say(
            json!({ "left": 0, "guess": null, "clash": Vec::from_iter(clash.iter().map(written)) }),
        )?;
    }
    let lines = clash.iter().map(|index| {
        format!(
            "\n  {}",
            t!("solve-clue", number = phrases::row_number(*index), clue = written(index))
        )
    });
    Err(Failure::NoAnswer(t!("solve-clash", count = clash.len()) + &lines.collect::<String>()))
}

fn read(args: &SolveArgs, console: &mut Console) -> Result<(Rules, Clues), Failure> {
    let mut texts = Vec::new();
    for (index, arguments) in args.clues.split(|argument| argument == "-").enumerate() {
        if index == 1 {
            texts.extend(piped(console)?);
        }
        texts.extend(clues::from_arguments(arguments));
    }
    let rules = args.rules.rules_of_length(args.rules.length.or(clues::implied_length(&texts)))?;
    Ok((rules, clues::read(&texts, rules).map_err(Failure::BadInput)?))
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
