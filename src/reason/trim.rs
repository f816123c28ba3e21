//! Cutting a chain of arguments down to those that its end needs.

use super::{Argument, Knowledge, Sheet};

pub fn replay<'a>(
    sheet: &Sheet,
    known: Knowledge,
    chain: impl IntoIterator<Item = &'a Argument>,
) -> Option<Knowledge> {
    chain.into_iter().try_fold(known, |known, argument| argument.apply(sheet, known))
}

/// Drops each argument that the chain can do without, and still end as `is_enough` asks. Where
/// rows taken one at a time would do, they stand in for their comparison.
pub fn trim(
    sheet: &Sheet,
    start: Knowledge,
    chain: &mut Vec<Argument>,
    is_enough: impl Fn(Option<Knowledge>) -> bool,
) {
    let mut is_changing = true;
    while std::mem::take(&mut is_changing) {
        let mut before = vec![start];
        for argument in chain.iter() {
            let Some(known) = argument.apply(sheet, before[before.len() - 1]) else { break };
            before.push(known);
        }
        chain.truncate(before.len());
        for index in (0..chain.len()).rev() {
            let does = |others: &[Argument]| {
                is_enough(replay(sheet, before[index], others.iter().chain(&chain[index + 1..])))
            };
            let stand_in = if does(&[]) {
                Some(Vec::new())
            } else {
                chain[index].one_at_a_time().filter(|others| does(others))
            };
            if let Some(others) = stand_in {
                is_changing |= !others.is_empty();
                chain.splice(index..=index, others);
            }
        }
    }
}

impl Argument {
    /// The easy arguments that get as far as this comparison, if one of its rows is settled.
    fn one_at_a_time(&self) -> Option<Vec<Self>> {
        use Argument::{Add, Exact, Outside, Right, Size};
        Some(match *self {
            Self::Subtract(a, b) => vec![Right(a), Right(b), Right(a)],
            Add(a, b) => vec![Right(a), Right(b), Outside(a), Outside(b), Size],
            Self::AddThree(a, b, c) => {
                vec![Right(a), Right(b), Right(c), Add(a, b), Add(a, c), Add(b, c)]
            }
            Self::CompareExacts(a, b) | Self::CountExacts(a, b) => {
                vec![Exact(a), Exact(b), Exact(a)]
            }
            _ => return None,
        })
    }
}
