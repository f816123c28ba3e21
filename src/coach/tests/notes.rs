//! Undo, the mark for "twice", and the frames of a hint.

use bulls_and_cows::{Cancel, Clue, Digit, Rules};

use super::{fitting, random_round, small_rules, why};
use crate::coach::{Ask, Hint, Mark, NoteEdit, Notes, Position, Spot, TrialEdit};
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
        earlier.push(notes.ink().claims(rules));
        notes.edit(edit, rules);
    }
    while let Some(claims) = earlier.pop() {
        notes.edit(NoteEdit::Undo, rules);
        assert_eq!(notes.ink().claims(rules), claims);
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
                    assert!(notes.ink().amount(digit).least < 2);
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
fn the_automatic_notes_are_all_that_single_rows_show() {
    let mut rule_sets = vec![
        Rules::new(8, 0..=8, false).unwrap(),
        Rules::CLASSIC,
        Rules::new(4, 0..=9, true).unwrap(),
    ];
    rule_sets.extend(small_rules());
    for rules in rule_sets {
        let codes = Vec::from_iter(rules.codes());
        let common = |clues: &[Clue]| {
            let fitting = codes.iter().filter(|code| clues.iter().all(|clue| clue.fits(code)));
            fitting.map(|code| Facts::of_code(*code)).reduce(|a, b| a & b).unwrap()
        };
        let given = common(&[]);
        for seed in 0..(200_000 / codes.len() as u64).clamp(2, 40) {
            let round = random_round(rules, seed, 3);
            let truth = round.clues().iter().fold(Facts::NONE, |all, clue| all | common(&[*clue]));
            let shown = Notes::default().shown(round.board(), true);
            let noted = shown.ink().claims(rules);
            // Where several rows leave a digit no place, its crosses read as "out".
            let crossed_out = rules.digits().filter(|digit| shown.ink().rules_out(*digit, rules));
            let sound = crossed_out.fold(truth, |all, digit| all | Facts::digit_is_out(digit));
            assert_eq!(noted - sound, Facts::NONE, "{:?}", round.clues());
            // In a long code of very few digits, a fact may need more than one supposition.
            if rules.repeats() && rules.length() > rules.digits().count() + 1 {
                continue;
            }
            assert_eq!(
                (truth - given - noted).without_limits(),
                Facts::NONE,
                "{rules:?} {:?}",
                round.clues()
            );
        }
    }
}

#[test]
fn a_trial_is_dropped_or_kept_whole_and_each_is_one_edit_to_undo() {
    let rules = Rules::CLASSIC;
    let mut notes = Notes::default();
    notes.edit(NoteEdit::Set(spot(1, 0), Mark::RuledOut), rules);
    let ink = *notes.ink();
    notes.edit(NoteEdit::Trial(TrialEdit::Begin), rules);
    notes.edit(NoteEdit::Set(spot(2, 1), Mark::Sure), rules);
    notes.edit(NoteEdit::TogglePresent(spot(3, 0).digit), rules);
    notes.edit(NoteEdit::Set(spot(1, 0), Mark::Open), rules);
    let tried = notes.with_trial();
    assert_eq!([tried.get(spot(1, 0)), tried.get(spot(2, 1))], [Mark::RuledOut, Mark::Sure]);
    assert_eq!(tried.amount(spot(3, 0).digit).least, 1);

    for (ending, left) in [(TrialEdit::Drop, ink), (TrialEdit::Keep, tried)] {
        notes.edit(NoteEdit::Trial(ending), rules);
        assert_eq!((*notes.ink(), notes.trial()), (left, None));
        notes.edit(NoteEdit::Undo, rules);
        assert_eq!((*notes.ink(), notes.with_trial()), (ink, tried));
    }
}

#[test]
fn a_hint_neither_corrects_a_trial_nor_builds_on_it() {
    for (rules, seed) in small_rules().into_iter().zip(0..) {
        let position = Position::of(random_round(rules, seed, 3).board());
        let mut plain = Notes::default();
        let mut tried = Notes::default();
        tried.edit(NoteEdit::Trial(TrialEdit::Begin), rules);
        for digit in rules.digits().take(3) {
            tried.edit(NoteEdit::ToggleDigit(digit), rules);
        }
        let trial = tried.trial().copied();
        for _ in 0..4 {
            assert_eq!(why(&position, &mut tried), why(&position, &mut plain));
        }
        assert_eq!((tried.ink(), tried.trial().copied()), (plain.ink(), trial));
    }
}
