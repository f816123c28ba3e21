//! Undo, the mark for "twice", and the frames of a hint.

use bulls_and_cows::{Cancel, Clue, Code, Digit, Rules};

use super::{fitting, random_round, small_rules, why};
use crate::coach::{Ask, Hint, Mark, NoteEdit, Notes, Position, Spot};
use crate::reason::{Copies, Facts};
use crate::text::hints;

fn spot(digit: u8, place: usize) -> Spot {
    Spot { digit: Digit::new(digit).unwrap(), place }
}

#[test]
fn undo_goes_back_through_every_edit() {
    let rules = Rules::new(4, 0..=9, true).unwrap();
    let seven = spot(7, 0).digit;
    let edits = [
        NoteEdit::Set(spot(3, 1), Mark::Sure),
        NoteEdit::Set(spot(7, 1), Mark::Sure),
        NoteEdit::SetTwice(seven),
        NoteEdit::ToggleDigit(seven),
        NoteEdit::ToggleDigit(seven),
    ];
    let mut notes = Notes::default();
    let mut earlier = Vec::new();
    for edit in edits {
        earlier.push(notes.claims(rules));
        notes.edit(edit, rules);
    }
    while let Some(claims) = earlier.pop() {
        notes.edit(NoteEdit::Undo, rules);
        assert_eq!(notes.claims(rules), claims);
    }
    assert!(!notes.can_undo());
}

#[test]
fn a_count_is_corrected_if_wrong_and_never_built_on() {
    // The longer code leaves too many fitting ones to list.
    for (length, digits) in [(4, 0..=5), (6, 0..=5)] {
        let rules = Rules::new(length, digits, true).unwrap();
        let mut corrections = 0;
        for seed in 0..12 {
            let position = Position::of(random_round(rules, seed, 1 + seed % 2).board());
            let codes = fitting(rules, &position.clues).into_iter().map(Facts::of_code);
            let truth = codes.reduce(|a, b| a & b).unwrap();
            for digit in rules.digits() {
                let mut notes = Notes::default();
                notes.edit(NoteEdit::SetTwice(digit), rules);
                let hint = why(&position, &mut notes);
                assert_eq!(hint.facts() - truth, Facts::NONE, "{position:?}");
                let is_wrong = !(truth.lacks & Copies::one(digit, 1)).is_empty();
                assert_eq!(matches!(hint, Hint::WrongNote { .. }), is_wrong, "{position:?}");
                if is_wrong {
                    corrections += 1;
                    assert!(notes.amount(digit).least < 2);
                }
            }
        }
        assert!(corrections > 0);
    }
}

#[test]
fn every_frame_has_words_and_the_last_has_no_pencil() {
    let mut walks = 0;
    for (rules, seed) in small_rules().into_iter().zip(0..) {
        let position = Position::of(random_round(rules, seed, 3).board());
        let mut notes = Notes::default();
        notes.edit(NoteEdit::ToggleDigit(spot(1, 0).digit), rules);
        for _ in 0..12 {
            let hint = Hint::find(&position, &notes, Ask::Why, &Cancel::default()).unwrap();
            let frames = hint.frames();
            assert!(frames.iter().all(|frame| !hints::caption(&frame.caption).is_empty()));
            if !hint.facts().is_empty() {
                assert_eq!(frames.last().unwrap().pencil, Facts::NONE);
            }
            walks += usize::from(frames.len() > 1);
            hint.note(&mut notes, rules);
        }
    }
    assert!(walks > 0);
}

#[test]
fn bookkeeping_crosses_out_only_what_a_row_rules_out_alone() {
    for (rules, seed) in
        itertools::iproduct!([Rules::CLASSIC, Rules::new(4, 1..=6, true).unwrap()], 0..20)
    {
        let round = random_round(rules, seed, 3);
        let shown = Notes::default().shown(round.board(), true);
        let rows = round.clues().iter().filter(|clue| clue.score().exact() == 0);
        let codes_by_row = Vec::from_iter(rows.map(|clue| fitting(rules, &[*clue])));
        for (digit, place) in itertools::iproduct!(rules.digits(), 0..rules.length()) {
            let is_out = |codes: &Vec<Code>| codes.iter().all(|code| code.digits()[place] != digit);
            let is_crossed = shown.get(Spot { digit, place }) == Mark::RuledOut;
            let was_tried_there = |clue: &Clue| {
                let guess = clue.guess();
                guess.digits()[place] == digit && clue.score().exact() == 0
            };
            assert!(!is_crossed || codes_by_row.iter().any(is_out), "{seed}");
            assert!(is_crossed || !round.clues().iter().any(was_tried_there), "{seed}");
        }
    }
}
