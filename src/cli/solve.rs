//! `bulls solve`, which tells what a list of clues leaves, and what to guess next.

use std::io;
use std::time::Duration;

use bulls_and_cows::{Analysis, Cancel, Clue, Code, CodeError, Rules, Seed};
use serde_json::{Value, json};

use super::args::{SolveArgs, flag_code};
use super::clue_input::{self, written};
use super::console::{Console, line_width};
use super::explain;
use super::failure::Failure;
use crate::coach::{Advice, Candidates, Chance, Cost, Fit, Position, first_contradiction};
use crate::modes::rows::{ClueSheet, RowMove};
use crate::modes::{Machine, Refusal};
use crate::reason::Explanation;
use crate::setup::limit_text;
use crate::text::{fit, hints, phrases, reading, refusals, t};

/// The most codes that are listed one by one.
const MOST_LISTED: u64 = 50;
/// The column at which that list wraps, unless the terminal is narrower.
const LIST_WIDTH: usize = 78;

pub fn run(args: &SolveArgs, console: &mut Console) -> Result<(), Failure> {
    if clue_input::wants_input(&args.clues) && console.has_person() {
        return converse(args, console);
    }
    let input = clue_input::input(&args.clues, console)?;
    let editor = clue_input::read(&command(args), &args.clues, &input, &args.rules)?;
    let sheet = editor.sheet();
    if sheet.clues.is_empty() && !args.clues.is_empty() {
        console.warn(t!("solve-none-read"))?;
    }
    if args.json {
        remark_aside(reading::as_read(sheet), console)?;
        return answer(sheet, args, console);
    }
    // An explanation begins with the rows anyway.
    let mut lines = reading::as_read(sheet);
    if args.explain {
        lines = Vec::from_iter(reading::rules_as_read(sheet));
    }
    for line in lines.into_iter().chain(reading::unused(&sheet.doubts)) {
        console.say(line)?;
    }
    answer(sheet, args, console)
}

/// The command with those of its flags that bind the solver.
fn command(args: &SolveArgs) -> String {
    let mut words = vec!["solve".to_owned()];
    words.extend(args.terms.tries.map(|tries| format!("--tries {}", limit_text(tries))));
    if args.terms.hard {
        words.push("--hard".into());
    }
    words.join(" ")
}

/// Answers after each row that a person types. A row that is refused costs only itself.
fn converse(args: &SolveArgs, console: &mut Console) -> Result<(), Failure> {
    let mut editor = clue_input::read(&command(args), &args.clues, "", &args.rules)?;
    // With a length from the flags or the arguments, there is advice before the first row.
    if editor.sheet().length().is_some() {
        answer(editor.sheet(), args, console)?;
    }
    console.warn(t!("solve-type"))?;
    while let Some(line) = console.read(&t!("solve-type"))? {
        let chosen = if line == "undo" { RowMove::Undo } else { RowMove::Type(line) };
        if let Err(refusal) = editor.play(chosen, Duration::ZERO) {
            console.warn(refusals::refusal(refusal))?;
            continue;
        }
        match answer_row(editor.sheet(), args, console) {
            Err(Failure::NoAnswer(cause) | Failure::BadInput(cause)) => {
                console.warn(cause)?;
                console.warn(t!("solve-row-left-out"))?;
                editor.play(RowMove::Undo, Duration::ZERO)?;
            }
            other => other?,
        }
    }
    if editor.sheet().length().is_none() {
        return answer(editor.sheet(), args, console);
    }
    Ok(())
}

/// Shows the rules and the rows as they were read, and then the answer.
fn answer_row(sheet: &ClueSheet, args: &SolveArgs, console: &Console) -> Result<(), Failure> {
    remark_aside(Vec::from_iter(reading::rules_as_read(sheet)), console)?;
    if !args.json && !args.explain {
        console.rows(&sheet.clues)?;
    }
    answer(sheet, args, console)?;
    if !args.json {
        console.say("")?;
    }
    Ok(())
}

fn answer(sheet: &ClueSheet, args: &SolveArgs, console: &Console) -> Result<(), Failure> {
    let rules = sheet.rules()?;
    let clues = sheet.clues.clone();
    let mut remarks = reading::assumptions(sheet);
    let has_repeat = clues.iter().any(|clue| has_illegal_repeat(*clue, rules));
    if args.clues.is_empty() {
        remarks.push(t!("solve-no-clues"));
    }
    let mut position = args.terms.position(rules, clues);
    let is_won = position.clues.iter().any(Clue::is_win);
    if is_won {
        // The winning guess is the answer, so no other is needed.
        position.guesses_left = None;
    }
    if position.guesses_left == Some(0) {
        return Err(Failure::BadInput(t!("solve-no-guess-left", clues = position.clues.len())));
    }
    let tried = tried_guess(args, &position)?;

    let solver = position.solver(&Cancel::default());
    let analysis = solver.analyse(&position.clues)?;
    let clash = if analysis.count() == 0 { solver.clash(&position.clues)? } else { None };
    if clash.is_some() && position.count_with_repeats(&Cancel::default())? > 0 {
        remarks.push(phrases::sentences([t!("puzzle-needs-repeats"), t!("solve-add-repeats")]));
    } else if has_repeat && clash.is_none() {
        remarks.push(t!("solve-try-repeats"));
    }
    let explanation = if args.explain { Some(position.explain(&Cancel::default())?) } else { None };
    if !args.json
        && let Some(explanation) = &explanation
    {
        explain::print(explanation, console)?;
        if analysis.count() > 1 {
            show_how_to_build(&position, explanation, console)?;
        }
    }

    if let Some(rows) = clash {
        if args.json {
            console.say(completed(clash_json(&rows, &position, args), sheet, explanation))?;
        }
        remark_aside(remarks, console)?;
        return Err(Failure::NoAnswer(clash_text(&rows, &position)));
    }
    if args.json {
        console.say(completed(to_json(&analysis, rules, tried, args)?, sheet, explanation))?;
        return remark_aside(remarks, console);
    }
    print(&position, &analysis, tried, remarks, console)
}

/// The guess of `--try`, which must be one that could be played.
fn tried_guess(args: &SolveArgs, position: &Position) -> Result<Option<Code>, Failure> {
    let Some(text) = &args.tried else { return Ok(None) };
    let guess = flag_code("--try", text, position.rules)?;
    if position.is_hard
        && let Some(broken) = first_contradiction(&position.clues, guess)
    {
        let reason = refusals::refusal(Refusal::HardMode(broken));
        return Err(Failure::BadInput(format!("--try: {reason}")));
    }
    Ok(Some(guess))
}

/// Goes on from where the steps end to one of the codes that fit.
fn show_how_to_build(
    position: &Position,
    explanation: &Explanation,
    console: &Console,
) -> Result<(), Failure> {
    let Some(built) = Fit::build(position, explanation.facts(), &Cancel::default())? else {
        return Ok(());
    };
    for line in fit::lines(&built) {
        console.paragraph("", &line)?;
    }
    Ok(console.say("")?)
}

fn has_illegal_repeat(clue: Clue, rules: Rules) -> bool {
    matches!(rules.code(clue.guess().digits()), Err(CodeError::Repeated(_)))
}

/// Tells the remarks on standard error, for output that has no place for them.
fn remark_aside(remarks: Vec<String>, console: &Console) -> Result<(), Failure> {
    for remark in remarks {
        console.warn(remark)?;
    }
    Ok(())
}

/// Adds the keys that an answer has whether or not its clues clash.
fn completed(mut object: Value, sheet: &ClueSheet, explanation: Option<Explanation>) -> Value {
    object["clues"] = clue_input::to_json(&sheet.clues);
    object["unused"] = clue_input::unused_json(sheet);
    if let Some(explanation) = explanation {
        object["steps"] = explain::to_json(&explanation);
    }
    object
}

fn clash_json(rows: &[usize], position: &Position, args: &SolveArgs) -> Value {
    let clues: Vec<String> = rows.iter().map(|row| written(position.clues[*row])).collect();
    let mut object = json!({ "left": 0, "guess": null, "proven": false, "clash": clues });
    if args.terms.tries.is_some() {
        object["winnable"] = 0.into();
    }
    object
}

fn clash_text(rows: &[usize], position: &Position) -> String {
    let mut lines = vec![t!("solve-clash", count = rows.len())];
    for &row in rows {
        let clue = written(position.clues[row]);
        lines.push(t!("solve-clue", number = phrases::row_number(row), clue = clue));
    }
    lines.join("\n  ")
}

/// The codes that fit, if there are few enough to list.
fn codes(analysis: &Analysis) -> Option<Vec<String>> {
    if analysis.count() > MOST_LISTED {
        return None;
    }
    let all = analysis.sample(MOST_LISTED as usize, Seed::new(0));
    Some(all.iter().map(ToString::to_string).collect())
}

/// The digits that are possible at each place.
fn places(analysis: &Analysis, rules: Rules) -> Vec<String> {
    let mut places = Vec::new();
    for place in 0..rules.length() {
        let possible = rules.digits().filter(|digit| analysis.allows(place, *digit));
        places.push(possible.map(|digit| digit.to_string()).collect());
    }
    places
}

fn to_json(
    analysis: &Analysis,
    rules: Rules,
    tried: Option<Code>,
    args: &SolveArgs,
) -> Result<Value, Failure> {
    let guess = analysis.best_guess()?;
    let prospect = analysis.prospect()?;
    let has_tries = args.terms.tries.is_some();
    let mut object = json!({
        "left": analysis.count(),
        "guess": guess.to_string(),
        "codes": codes(analysis),
        "places": places(analysis, rules),
        "proven": prospect.is_some(),
    });
    if let Some(prospect) = prospect {
        object["total"] = prospect.total.into();
    }
    if has_tries {
        object["winnable"] = prospect.map(|prospect| prospect.winnable).into();
    }
    let Some(tried) = tried else { return Ok(object) };
    let prospect = analysis.prospect_after(tried)?;
    object["tried_total"] = prospect.map(|prospect| prospect.total).into();
    if has_tries {
        object["tried_winnable"] = prospect.map(|prospect| prospect.winnable).into();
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
    print_what_is_left(analysis, position.rules, console)?;
    let best = analysis.best_guess()?;
    let mut lines = remarks;
    lines.push(proof(analysis)?);
    if let Some(guess) = tried {
        lines.push(trial(guess, analysis)?);
    }
    if !position.fits(best) {
        let advice = Advice::of(position, analysis)?;
        lines.extend(hints::probe(&advice));
    }
    lines.push(t!("solve-best", guess = best.to_string()));
    for line in lines {
        console.paragraph("", &line)?;
    }
    Ok(())
}

/// The codes that fit or, if they are many, the digits that each place may hold.
fn print_what_is_left(analysis: &Analysis, rules: Rules, console: &Console) -> io::Result<()> {
    let Some(codes) = codes(analysis) else {
        let places = places(analysis, rules).join(" ");
        return console.paragraph("", &t!("solve-places", places = places));
    };
    let width = LIST_WIDTH.min(line_width());
    let indented = textwrap::Options::new(width).initial_indent("  ").subsequent_indent("  ");
    console.say(textwrap::fill(&codes.join(" "), indented))
}

/// Says whether the best guess is proven to be the best.
fn proof(analysis: &Analysis) -> Result<String, Failure> {
    let Some(prospect) = analysis.prospect()? else { return Ok(t!("solve-heuristic")) };
    if analysis.count() == 1 {
        return Ok(t!("solve-certain"));
    }
    let chance = Chance::of(prospect, analysis);
    if !chance.is_sure() {
        return Ok(t!("solve-proven-chance", chance = hints::chance(chance)));
    }
    Ok(t!("solve-proven", average = average(prospect.total, analysis)))
}

/// The guesses that one secret takes, given their total over all the codes left.
fn average(total: u64, analysis: &Analysis) -> String {
    format!("{:.2}", total as f64 / analysis.count() as f64)
}

/// Compares the guess of `--try` with the best one.
fn trial(guess: Code, analysis: &Analysis) -> Result<String, Failure> {
    if let Some(cost) = Cost::of(guess, analysis)?
        && cost.is_proven
    {
        if !cost.own_chance().is_sure() {
            return Ok(hints::cost(guess, cost));
        }
        let outlook = t!("solve-tried-average", average = average(cost.own.total, analysis));
        return Ok(phrases::sentences([hints::cost(guess, cost), outlook]));
    }
    let candidates = Candidates::new(analysis);
    let ours = phrases::count(candidates.outlook(guess).typical);
    let best = phrases::count(candidates.outlook(analysis.best_guess()?).typical);
    Ok(t!("solve-tried-unproven", guess = guess.to_string(), ours = ours, best = best))
}
