//! Whole pasted texts in many layouts.

use super::{Assumption, MOST_BYTES, Notation, PasteError, PastedText, cues};
use crate::parse::lexicon::listed;

/// Each sample follows a line `=== ` with its clues, its rules, and `?N` for each line in doubt.
/// A model wrote and labelled them.
const SAMPLES: &str = include_str!("samples.txt");

fn read(text: &str) -> Result<PastedText, PasteError> {
    super::read(text, None, Notation::default())
}

fn summary(pasted: Result<PastedText, PasteError>) -> String {
    let Ok(pasted) = pasted else { return "refused".into() };
    let mut words =
        Vec::from_iter(pasted.clues.iter().map(|it| format!("{}={}", it.guess(), it.score())));
    words.extend(pasted.rules.range.map(|range| format!("{range:?}")));
    words.extend(pasted.rules.repeats.map(|is_allowed| format!("repeats:{is_allowed}")));
    words.extend(pasted.rules.leading_zero.map(|is_allowed| format!("zero:{is_allowed}")));
    words.extend(pasted.doubts.iter().map(|doubt| format!("?{}", doubt.quote.line)));
    words.join(" ")
}

#[test]
fn each_pasted_text_gives_its_clues_and_rules_and_names_the_rest() {
    let mut faults = Vec::new();
    for (expected, text) in
        SAMPLES.split("=== ").skip(1).filter_map(|pasted| pasted.split_once('\n'))
    {
        let found = summary(read(text));
        if found != expected {
            faults.push(format!("{text}wanted {expected}\ngot    {found}"));
        }
        for line_end in ["\r\n", "\r"] {
            assert_eq!(summary(read(&text.replace('\n', line_end))), found);
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
    assert!(listed(cues::CUES).all(|(kind, _)| cues::named(kind).is_some()));
}

#[test]
fn a_leading_number_that_could_be_either_is_settled_or_pointed_out() {
    let either = "1 2 3 4 5 0A1B";
    assert!(matches!(read(either), Err(PasteError::RowNumberOrDigit(_, 4))));
    assert_eq!(summary(super::read(either, Some(4), Notation::default())), "2345=0A1B");
    let assumptions = |text| read(text).unwrap().assumptions;
    assert_eq!(assumptions("1 2 3 4 0A1B"), [Assumption::Unnumbered(3)]);
    assert_eq!(assumptions("1 2 3 4 5 0A1B\n2 6 7 8 9 1A0B"), [Assumption::Numbered(5)]);
    assert_eq!(assumptions("1 2 3 4 0A1B\n5 6 7 8 1A0B"), []);
}

#[test]
fn a_text_past_a_limit_is_refused() {
    assert_eq!(read(&" ".repeat(MOST_BYTES + 1)), Err(PasteError::TooLong));
    assert_eq!(read(&"0123 1A0B\n".repeat(1001)), Err(PasteError::TooManyClues));
    assert_eq!(read(&"0123 1A0B\n".repeat(1000)).unwrap().clues.len(), 1000);
}
