//! A whole chain of reasoning, as text or as JSON.

use std::io;

use serde_json::{Value, json};

use super::console::Console;
use crate::named::Named;
use crate::reason::{Explanation, Facts, Step};
use crate::text::phrases::row_number;
use crate::text::{reasons, t};

pub fn print(explanation: &Explanation, console: &Console) -> io::Result<()> {
    let Explanation { sheet, steps } = explanation;
    console.rows(&Vec::from_iter(sheet.rows.iter().map(|row| row.clue)))?;
    console.say("")?;
    print_steps(explanation, console)?;
    let end = steps.last().map(|last| last.before.with(last.facts).filter(|_| !last.is_impossible));
    console.say(match end.map(|end| end.map(|known| known.code(sheet.rules))) {
        None => t!("hint-nothing-proven"),
        Some(None) => t!("explain-clash"),
        Some(Some(None)) => t!("explain-no-more"),
        Some(Some(Some(code))) => t!("explain-answer", code = code.to_string()),
    })?;
    console.say("")
}

pub fn print_steps(
    Explanation { sheet, steps }: &Explanation,
    console: &Console,
) -> io::Result<()> {
    for (index, step) in steps.iter().enumerate() {
        console.say(format!(
            "{:>2}. {}",
            row_number(index),
            reasons::step(step, sheet).replace('\n', "\n    ")
        ))?;
    }
    Ok(())
}

pub fn to_json(explanation: &Explanation) -> Value {
    let step = |step: &Step| {
        json!({
            "technique": step.technique.name(),
            "rows": Vec::from_iter(step.argument.rows().into_iter().map(row_number)),
            "text": reasons::step(step, &explanation.sheet),
            "facts": facts(step.facts),
        })
    };
    explanation.steps.iter().map(step).collect()
}

fn facts(facts: Facts) -> Value {
    let copies = [(facts.has, true), (facts.lacks, false)].into_iter().flat_map(|(copies, holds)| {
        copies.iter().map(move |(digit, rank)| match rank {
            0 => json!({ "digit": digit.value(), "place": null, "holds": holds }),
            _ => json!({ "digit": digit.value(), "place": null, "holds": holds, "at_least": rank + 1 }),
        })
    });
    let spots = [(facts.at, true), (facts.not_at, false)].into_iter().flat_map(|(spots, holds)| {
        spots.iter().map(move |(digit, place)| json!({ "digit": digit.value(), "place": row_number(place), "holds": holds }))
    });
    copies.chain(spots).collect()
}
