//! Puzzles in words.

use bulls_and_cows::Clue;
use itertools::Itertools;

use super::phrases::{count, list, number, row_number, row_numbers, rules_line};
use super::{refusals, t};
use crate::coach::Contradiction;
use crate::modes::puzzle::{Ending, NoPuzzle, Origin, Puzzle, PuzzlePlay, Wanted};
use crate::reason::Level;
use crate::setup::codes::right_digits;

pub fn origin(origin: Origin) -> String {
    match origin {
        Origin::Level(Level::Easy) => t!("level-easy"),
        Origin::Level(Level::Medium) => t!("level-medium"),
        Origin::Level(Level::Hard) => t!("level-hard"),
        Origin::Random => t!("level-random"),
        Origin::Own => t!("level-own"),
        Origin::Lesson => t!("menu-lessons"),
    }
}

/// A clue as a lock puzzle would put it.
pub fn sentence(clue: Clue) -> String {
    let exact = clue.score().exact();
    let misplaced = clue.score().misplaced();
    let meaning = match (exact, misplaced) {
        (0, 0) => t!("clue-nothing"),
        (_, 0) => t!("clue-exact", count = exact, exact = number(exact)),
        (0, _) => t!("clue-misplaced", count = misplaced, misplaced = number(misplaced)),
        _ => t!("clue-both", count = exact, exact = number(exact), misplaced = number(misplaced)),
    };
    t!("clue-sentence", guess = clue.guess().to_string(), meaning = meaning)
}

pub fn question(puzzle: &Puzzle, wanted: Wanted) -> String {
    match (wanted, puzzle.fitting) {
        (Wanted::Digits, _) => t!(
            "puzzle-digits",
            length = number(puzzle.position.rules.length()),
            range = super::phrases::range(puzzle.position.rules)
        ),
        (Wanted::Code, 1) => t!("puzzle-begin"),
        (Wanted::Code, fitting) => t!("puzzle-several", codes = count(fitting)),
    }
}

pub fn wrong_answer(broken: Contradiction, wanted: Wanted) -> String {
    match wanted {
        Wanted::Code => refusals::objection(broken),
        Wanted::Digits => {
            let would = right_digits(broken.would_score);
            let did = right_digits(broken.clue.score());
            t!(
                "puzzle-wrong-digits",
                row = row_number(broken.row),
                would = number(would),
                did = number(did)
            )
        }
    }
}

pub fn verdict(ending: Ending, play: &PuzzlePlay) -> String {
    let has_several = matches!(play.puzzle(), Some(Ok(puzzle)) if puzzle.fitting > 1);
    let is_building = has_several && play.attempt().origin == Origin::Lesson;
    match (ending.is_solved, play.wanted()) {
        (false, _) => t!("puzzle-given-up"),
        (true, Wanted::Code) if is_building => t!("puzzle-fits"),
        (true, Wanted::Code) => t!("puzzle-solved"),
        (true, Wanted::Digits) => {
            t!("puzzle-digits-found", digits = list(ending.answer.digits().iter().sorted()))
        }
    }
}

pub fn no_puzzle(reason: &NoPuzzle) -> String {
    match reason {
        NoPuzzle::TooSmall(rules, Level::Easy) => {
            t!("puzzle-too-small-easy", rules = rules_line(*rules))
        }
        NoPuzzle::TooSmall(rules, Level::Medium) => {
            t!("puzzle-too-small-medium", rules = rules_line(*rules))
        }
        NoPuzzle::TooSmall(rules, Level::Hard) => {
            t!("puzzle-too-small-hard", rules = rules_line(*rules))
        }
        NoPuzzle::NeedsRepeats(_) => t!("puzzle-needs-repeats"),
        NoPuzzle::Clash(rows) => t!("puzzle-clash", count = rows.len(), rows = row_numbers(rows)),
    }
}
