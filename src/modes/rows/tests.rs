//! Entering and correcting rows, with no front end.

use std::num::NonZeroU16;

use bulls_and_cows::{Board, Clue, Code, Limit, Rules, Score, Seed};

use super::{Next, Row, RowEditor, RowMove};
use crate::coach::tests::{fitting, small_rules};
use crate::modes::Refusal;
use crate::modes::tests::{classic, refused, settle, step};
use crate::setup::Setup;

fn begun(board: Board) -> RowEditor {
    let mut editor = RowEditor::of_game(Setup::of(&board), true);
    settle(&mut editor);
    editor
}

#[test]
fn the_computer_finds_a_lie_and_wins_once_it_is_corrected() {
    let mut caught = 0;
    for (rules, seed) in small_rules().into_iter().zip(1..) {
        let [secret, decoy] = [seed, seed + 50].map(|seed| Seed::new(seed).secret(rules));
        let editor = &mut begun(Board::new(rules).with_limit(Limit::Unlimited));
        let scored = |editor: &RowEditor, row, code: Code| {
            let guess = editor.guess(row).unwrap();
            RowMove::Set(row, Clue::new(guess, code.score(&guess)))
        };
        step(editor, scored(editor, 0, decoy));
        loop {
            let clues = editor.clues().to_vec();
            assert_eq!(editor.left().unwrap().last(), Some(&(fitting(rules, &clues).len() as u64)));
            match editor.next().unwrap().clone() {
                Next::Clash { rows, .. } => {
                    let clashing = Vec::from_iter(rows.iter().map(|row| clues[*row]));
                    assert!(rows.contains(&0) && fitting(rules, &clashing).is_empty());
                    step(editor, RowMove::Tell(secret));
                    assert_eq!(editor.suspects(), [0]);
                    caught += 1;
                    step(editor, scored(editor, 0, secret));
                }
                Next::Solved { code, guesses } => break assert!(code == secret || guesses == 1),
                _ => step(editor, scored(editor, clues.len(), secret)),
            }
        }
    }
    assert!(caught > 5);
}

#[test]
fn a_refused_move_changes_nothing() {
    let mut editor = begun(Board::new(Rules::CLASSIC));
    step(&mut editor, RowMove::Paste("0123 1A0B".into()));
    let clue = |exact, misplaced| Clue::new(classic("4567"), Score::new(exact, misplaced));
    assert!(matches!(
        refused(&mut editor, RowMove::Set(1, clue(3, 1))),
        Refusal::ImpossibleScore(_)
    ));
    assert_eq!(refused(&mut editor, RowMove::Set(2, clue(0, 1))), Refusal::NoSuchRow(1));
    for text in ["4567 2 bulz", "Hello", "Only 1 to 3 are used."] {
        let replacing = RowMove::Enter(Some(Row::Clue(0)), text.into());
        assert!(matches!(refused(&mut editor, replacing), Refusal::Text(_)), "{text}");
    }
    assert_eq!(editor.left(), Some(&[480][..]));
}

#[test]
fn the_offer_heeds_the_limit_and_hard_mode() {
    let rows = "0123 1A0B\n4567 2A0B";
    let offer = |board| {
        let mut editor = begun(board);
        step(&mut editor, RowMove::Paste(rows.into()));
        let fits = |guess: Code| editor.clues().iter().all(|clue| clue.fits(&guess));
        editor.guess(2).map(fits)
    };
    let board = Board::new(Rules::CLASSIC);
    let within =
        |guesses| board.clone().with_limit(Limit::Guesses(NonZeroU16::new(guesses).unwrap()));
    assert_eq!(offer(board.clone()), Some(false));
    assert_eq!(offer(board.clone().with_hard_mode(true)), Some(true));
    assert_eq!([offer(within(3)), offer(within(2))], [Some(true), None]);
}
