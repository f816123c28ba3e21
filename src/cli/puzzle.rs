//! `bulls puzzle`, line by line or as JSON.

use bulls_and_cows::{Cancel, Clue, Rules, Seed};
use serde_json::json;

use super::console::Console;
use super::failure::Failure;
use crate::coach::{Hint, HintStep, Puzzle};
use crate::play::Notes;
use crate::text::{coaching, phrases, t};

pub fn print_json(rules: Rules, seed: Seed, console: &Console) -> Result<(), Failure> {
    let object = |clue: &Clue| {
        let (guess, score) = (clue.guess().to_string(), clue.score());
        json!({ "guess": guess, "exact": score.exact(), "misplaced": score.misplaced() })
    };
    let clues = Puzzle::new(rules, seed, &Cancel::default())?.position.clues;
    Ok(console.say(json!({ "clues": Vec::from_iter(clues.iter().map(object)) }))?)
}

pub fn run(rules: Rules, seed: Seed, console: &mut Console) -> Result<(), Failure> {
    let Puzzle { position, answer } = Puzzle::new(rules, seed, &Cancel::default())?;
    console.guide(phrases::rules_line(rules))?;
    console.guide(t!("plain-puzzle-help"))?;
    for (index, clue) in position.clues.iter().enumerate() {
        console.row(index, *clue)?;
    }
    let mut notes = Notes::default();
    let verdict = loop {
        let Some(line) = console.read(&t!("plain-puzzle-help"))? else { return Ok(()) };
        match line.as_str() {
            "give up" => break t!("puzzle-given-up"),
            "hint" => {
                let hint = Hint::find(&position, &notes, HintStep::Deduce, &Cancel::default())?;
                hint.note(&mut notes, rules);
                console.say(coaching::puzzle_hint(&hint))?;
            }
            _ => match rules.parse(&line).map(|code| coaching::objection(&position.clues, code)) {
                Ok(None) => break t!("puzzle-solved"),
                Ok(Some(objection)) => console.say(objection)?,
                Err(error) => console.refuse_code(error, rules)?,
            },
        }
    };
    console.say(verdict)?;
    Ok(console.say(t!("plain-secret", secret = answer.to_string()))?)
}
