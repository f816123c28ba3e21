//! A whole chain of reasoning, as text or as JSON.

use std::io;

use serde_json::{Value, json};

use super::console::Console;
use crate::reason::{Explanation, Facts, Step};
use crate::setup::named::Named;
use crate::text::phrases::row_number;
use crate::text::{hints, t};

/// Prints the rows, the steps, and where they lead.
pub fn print(explanation: &Explanation, console: &Console) -> io::Result<()> {
    for (index, row) in explanation.sheet.rows.iter().enumerate() {
        console.row(index, row.clue)?;
    }
    console.say("")?;
    print_steps(explanation, console)?;
    console.say(conclusion(explanation))?;
    console.say("")
}

fn conclusion(explanation: &Explanation) -> String {
    let Some(last) = explanation.steps.last() else { return t!("hint-nothing-proven") };
    if last.is_impossible {
        return t!("explain-clash");
    }
    let Some(known) = last.before.with(last.facts) else { return t!("explain-clash") };
    match known.code(explanation.sheet.rules) {
        Some(code) => t!("explain-answer", code = code.to_string()),
        None => t!("explain-no-more"),
    }
}

pub fn print_steps(explanation: &Explanation, console: &Console) -> io::Result<()> {
    for (index, step) in explanation.steps.iter().enumerate() {
        let number = format!("{:>2}. ", row_number(index));
        console.paragraph(&number, &hints::step(step, &explanation.sheet))?;
    }
    Ok(())
}

pub fn to_json(explanation: &Explanation) -> Value {
    explanation.steps.iter().map(|step| step_json(step, explanation)).collect()
}

fn step_json(step: &Step, explanation: &Explanation) -> Value {
    json!({
        "technique": step.technique.name(),
        "rows": Vec::from_iter(step.argument.rows().into_iter().map(row_number)),
        "text": hints::step(step, &explanation.sheet),
        "facts": facts_json(step.facts),
    })
}

fn facts_json(facts: Facts) -> Value {
    let mut objects = Vec::new();
    for (copies, holds) in [(facts.has, true), (facts.lacks, false)] {
        for (digit, rank) in copies.iter() {
            let mut object = json!({ "digit": digit.value(), "place": null, "holds": holds });
            // Rank 0 is a digit's first copy, which needs no count.
            if rank > 0 {
                object["at_least"] = json!(rank + 1);
            }
            objects.push(object);
        }
    }
    for (spots, holds) in [(facts.at, true), (facts.not_at, false)] {
        for (digit, place) in spots.iter() {
            let place = row_number(place);
            objects.push(json!({ "digit": digit.value(), "place": place, "holds": holds }));
        }
    }
    Value::Array(objects)
}
