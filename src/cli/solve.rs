//! `bulls solve`

use bulls_and_cows::{Clue, CodeError, Digit, Rules, Seed, Solver};
use serde_json::json;

use super::args::SolveArgs;
use super::console::Console;
use super::failure::Failure;
use crate::text::typed::{self, excerpt};
use crate::text::{phrases, t};

const MOST_CLUES: usize = 1000;
const MOST_LISTED: u64 = 50;

pub fn run(args: &SolveArgs, console: &Console) -> Result<(), Failure> {
    let (rules, clues) = read(args)?;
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

fn read(args: &SolveArgs) -> Result<(Rules, Vec<Clue>), Failure> {
    let texts = typed::clue_texts(&args.clues);
    if texts.len() > MOST_CLUES {
        return Err(Failure::BadInput(t!(
            "solve-too-many",
            most = MOST_CLUES,
            found = texts.len()
        )));
    }
    let first_guess = texts.first().and_then(|text| Digit::parse_all(text.split_once('=')?.0).ok());
    let implied_length = first_guess.map(|digits| digits.len());
    let rules = args.rules.rules_of_length(args.rules.length.or(implied_length))?;
    let clue = |text: &String| {
        read_clue(text, rules).map_err(|cause| {
            Failure::BadInput(t!("solve-bad-clue", clue = excerpt(text), cause = cause))
        })
    };
    Ok((rules, texts.iter().map(clue).collect::<Result<_, _>>()?))
}

fn read_clue(text: &str, rules: Rules) -> Result<Clue, String> {
    let (guess, hint) = text.split_once('=').ok_or_else(|| t!("solve-clue-form"))?;
    let guess = rules.parse(guess).map_err(|error| match error {
        CodeError::Repeated(digit) => t!("solve-needs-repeats", digit = digit.value()),
        _ => phrases::code_error(error, rules),
    })?;
    Ok(Clue::new(guess, typed::score(hint, rules)?))
}
