//! Cutting a chain of arguments down to those that its end needs.

use super::argument::replay;
use super::{Argument, Knowledge, Sheet};

/// Drops each argument that the chain can do without, and still end as `is_enough` asks. Where
/// rows taken one at a time would do, they stand in for their comparison.
pub fn trim(
    sheet: &Sheet,
    start: Knowledge,
    chain: &mut Vec<Argument>,
    is_enough: impl Fn(Option<Knowledge>) -> bool,
) {
    loop {
        let before = known_before_each(sheet, start, chain);
        chain.truncate(before.len());
        let mut has_stand_ins = false;
        // Working from the back keeps `before` true of every argument that is still to be tried.
        for index in (0..chain.len()).rev() {
            let would_do = |instead: &[Argument]| {
                let rest = instead.iter().chain(&chain[index + 1..]);
                is_enough(replay(sheet, before[index], rest))
            };
            if would_do(&[]) {
                chain.remove(index);
            } else if let Some(stand_ins) = one_at_a_time(&chain[index])
                && would_do(&stand_ins)
            {
                chain.splice(index..=index, stand_ins);
                has_stand_ins = true;
            }
        }
        // Stand-ins come in a batch, of which another pass keeps only those that are needed.
        if !has_stand_ins {
            return;
        }
    }
}

/// What is known before each argument, as far as the first that is a contradiction.
fn known_before_each(sheet: &Sheet, start: Knowledge, chain: &[Argument]) -> Vec<Knowledge> {
    let mut before = Vec::new();
    let mut known = start;
    for argument in chain {
        before.push(known);
        let Some(after) = argument.apply(sheet, known) else { break };
        known = after;
    }
    before
}

/// The easier arguments that get as far as a comparison, if one of its rows is settled.
fn one_at_a_time(comparison: &Argument) -> Option<Vec<Argument>> {
    use Argument::{
        Add, AddThree, CompareExacts, CountExacts, Exact, Outside, Right, Size, Subtract,
    };
    match *comparison {
        Subtract(a, b) => Some(vec![Right(a), Right(b), Right(a)]),
        Add(a, b) => Some(vec![Right(a), Right(b), Outside(a), Outside(b), Size]),
        AddThree(a, b, c) => {
            Some(vec![Right(a), Right(b), Right(c), Add(a, b), Add(a, c), Add(b, c)])
        }
        CompareExacts(a, b) | CountExacts(a, b) => Some(vec![Exact(a), Exact(b), Exact(a)]),
        _ => None,
    }
}
