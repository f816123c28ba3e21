//! What a beginner can read off the rows, taking one row at a time.

use bulls_and_cows::{Clue, Rules};

use crate::reason::{Argument, Explanation, Knowledge, Sheet, Step};

/// The steps that lead on from `known`, each by itself. They end once the secret is spelled out.
pub fn easy_steps(rules: Rules, clues: &[Clue], mut known: Knowledge) -> Vec<Explanation> {
    let sheet = Sheet::new(rules, clues);
    let arguments = easy_arguments(rules, clues.len());
    let mut found = Vec::new();
    while known.code(rules).is_none() {
        let Some(step) = Step::lay_out(&sheet, known, &arguments).into_iter().next() else { break };
        let Some(after) = known.with(step.facts) else { break };
        known = after;
        found.push(Explanation { sheet: sheet.clone(), steps: vec![step] });
    }
    found
}

/// All that such steps show, from nothing.
pub fn easy_facts(rules: Rules, clues: &[Clue]) -> Knowledge {
    let start = Knowledge::of_rules(rules);
    let steps = easy_steps(rules, clues, start);
    steps.iter().fold(start, |known, step| known.with(step.facts()).unwrap_or(known))
}

/// The easiest come first and, among equals, those about the newest row.
fn easy_arguments(rules: Rules, row_count: usize) -> Vec<Argument> {
    let rows = (0..row_count).rev();
    let mut arguments = Vec::new();
    arguments.extend(rows.clone().map(Argument::Right));
    arguments.push(Argument::Size);
    arguments.extend(rows.clone().map(Argument::Exact));
    arguments.extend(rules.digits().map(Argument::Digit));
    arguments.extend((0..rules.length()).map(Argument::Place));
    arguments.extend(rows.clone().map(Argument::Misplaced));
    arguments.extend(rows.map(Argument::Outside));
    arguments
}
