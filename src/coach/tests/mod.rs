//! The coach against brute force.

pub mod fit;
mod notes;
mod partial_code;
mod reasoner;
mod wording;

use bulls_and_cows::{Cancel, Clue, Code, Digit, Limit, Round, Rules, Score, Seed};

use super::*;

pub fn small_rules() -> Vec<Rules> {
    let shapes = [
        (3, 0..=9, false),
        (3, 0..=1, true),
        (4, 1..=6, true),
        (4, 0..=5, false),
        (5, 0..=4, false),
        (7, 0..=2, true),
    ];
    let plain = shapes.map(|(length, range, repeats)| Rules::new(length, range, repeats).unwrap());
    plain.into_iter().flat_map(|rules| [rules, rules.without_leading_zero().unwrap()]).collect()
}

pub fn fitting(rules: Rules, clues: &[Clue]) -> Vec<Code> {
    rules.codes().filter(|code| clues.iter().all(|clue| clue.fits(code))).collect()
}

/// Random guesses, and then the secret given up unless one of them hit it.
pub fn random_round(rules: Rules, seed: u64, guesses: u64) -> Round {
    let mut round = Round::new(rules, Seed::new(seed)).with_limit(Limit::Unlimited);
    for index in 1..=guesses {
        let _ = round.play(Seed::new(1000 * seed + index).secret(rules));
    }
    round.give_up();
    round
}

fn why(position: &Position, notes: &mut Notes) -> Hint {
    let hint = Hint::find(position, notes, Ask::Why, &Cancel::default()).unwrap();
    hint.note(notes, position.rules);
    hint
}

/// Notes with one mark made at random or, for every fourth seed, with none.
fn scribbled_notes(rules: Rules, seed: u64) -> Notes {
    let scribble = Seed::new(seed + 99).secret(rules);
    let first = Spot { digit: scribble.digits()[0], place: 0 };
    let second = scribble.digits()[1];
    let mut notes = Notes::default();
    match seed % 4 {
        0 => notes.edit(NoteEdit::Set(first, Mark::Sure), rules),
        1 => notes.edit(NoteEdit::ToggleDigit(second), rules),
        2 => notes.edit(NoteEdit::TogglePresent(second), rules),
        _ => {}
    }
    notes
}

#[test]
fn hints_mend_any_notes_and_write_only_what_is_proven() {
    let mut steps = 0;
    let mut corrections = 0;
    for (rules, seed) in itertools::iproduct!(small_rules(), 1..13) {
        let position = Position::of(random_round(rules, seed, 1 + seed % 6).board());
        let left = fitting(rules, &position.clues);
        let mut notes = scribbled_notes(rules, seed);
        let is_clean = notes.is_blank();
        for turn in 0.. {
            assert!(turn < 99, "{position:?} goes round in circles");
            match why(&position, &mut notes) {
                Hint::Step { .. } => steps += 1,
                Hint::WrongNote { .. } if !is_clean => corrections += 1,
                Hint::NothingNew | Hint::NothingProven => break,
                other => panic!("{other:?}"),
            }
        }
        for (digit, place) in itertools::iproduct!(rules.digits(), 0..rules.length()) {
            let spot = Spot { digit, place };
            let occurs = |code: Code| code.digits()[place] == digit;
            let is_excluded = notes.ink().get(spot) == Mark::RuledOut
                || (notes.ink().get(spot) == Mark::Open && notes.ink().is_crowded_out(spot, rules));
            if is_clean && is_excluded {
                assert!(!left.iter().copied().any(occurs), "{position:?} {spot:?}");
            }
            assert!(notes.ink().get(spot) != Mark::Sure || left.iter().copied().any(occurs));
        }
    }
    assert!(steps > 400 && corrections > 20, "{steps} {corrections}");
}

#[test]
fn a_row_of_no_right_digit_is_told_once_and_then_built_on() {
    let rules = Rules::CLASSIC;
    let clue = |guess, exact| Clue::new(rules.parse(guess).unwrap(), Score::new(exact, 0));
    let position = Position::new(rules, vec![clue("1234", 0), clue("1235", 1)]);
    let mut notes = Notes::default();
    let first = why(&position, &mut notes);
    assert_eq!(first.facts().lacks.digits().count(), 4);
    let hint = why(&position, &mut notes);
    let lit_rows: Vec<usize> = hint.frames()[0].lit.iter().map(|(row, _)| *row).collect();
    assert_eq!(lit_rows, [1]);
    assert!(notes.ink().rules_out(Digit::new(4).unwrap(), rules));
}
