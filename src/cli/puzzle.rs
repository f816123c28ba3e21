//! `bulls puzzle`, line by line or as JSON.

use std::io;

use serde_json::json;

use super::args::PuzzleArgs;
use super::board_commands::{self, BoardCommand, Workspace};
use super::clue_input;
use super::console::Console;
use super::driver::Driver;
use super::explain;
use super::failure::Failure;
use crate::modes::Machine;
use crate::modes::puzzle::{Ending, NoPuzzle, Origin, PuzzleMove, PuzzlePlay, Wanted};
use crate::modes::rows::ClueSheet;
use crate::parse::guess;
use crate::text::notes::listing;
use crate::text::{hints, phrases, puzzles, t};

/// A machine that has a puzzle in hand: the puzzle's own, or a lesson.
pub trait HasPuzzle: Machine {
    fn in_hand(&self) -> Option<&PuzzlePlay>;

    /// Makes a move in the puzzle one of this machine's own.
    fn wrap(chosen: PuzzleMove) -> Self::Move;
}

impl HasPuzzle for PuzzlePlay {
    fn in_hand(&self) -> Option<&PuzzlePlay> {
        Some(self)
    }

    fn wrap(chosen: PuzzleMove) -> PuzzleMove {
        chosen
    }
}

/// How the player's work on one puzzle or task came to an end.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PuzzleExit {
    Finished,
    /// The player quit, or the input ended.
    Left,
}

/// Makes the puzzle, or says why there is none.
pub fn make(play: &mut PuzzlePlay, driver: &mut Driver) -> Result<(), Failure> {
    driver.settle(play)?;
    let Some(Err(reason)) = play.puzzle() else { return Ok(()) };
    let words = puzzles::no_puzzle(reason);
    match reason {
        NoPuzzle::Clash(_) => Err(Failure::NoAnswer(words)),
        NoPuzzle::NeedsRepeats(_) => {
            Err(Failure::NoAnswer(phrases::sentences([words, t!("solve-add-repeats")])))
        }
        NoPuzzle::TooSmall(..) => Err(Failure::BadInput(words)),
    }
}

pub fn print_json(play: &PuzzlePlay, sheet: &ClueSheet, driver: &Driver) -> Result<(), Failure> {
    let mut object = json!({ "clues": clue_input::to_json(play.clues()) });
    let origin = play.attempt().origin;
    if let Origin::Level(_) = origin {
        object["level"] = origin.name().into();
    }
    if origin == Origin::Own
        && let Some(Ok(puzzle)) = play.puzzle()
    {
        object["left"] = puzzle.fitting.into();
        object["unused"] = clue_input::unused_json(sheet);
    }
    Ok(driver.console.say(object)?)
}

/// Reads the clues of a puzzle of the player's own. There are none if the game is to set one.
pub fn own_clues(args: &PuzzleArgs, console: &Console) -> Result<ClueSheet, Failure> {
    let input = clue_input::input(&args.clues, console)?;
    let sheet = clue_input::read("puzzle", &args.clues, &input, &args.rules)?.sheet().clone();
    if sheet.clues.is_empty() && !args.clues.is_empty() {
        return Err(Failure::BadInput(t!("solve-none-read")));
    }
    #[cfg(unix)]
    if clue_input::wants_input(&args.clues) && !args.json {
        clue_input::return_to_keyboard()?;
    }
    Ok(sheet)
}

pub fn run(mut play: PuzzlePlay, driver: &mut Driver) -> Result<(), Failure> {
    make(&mut play, driver)?;
    pose(&play, &driver.console)?;
    if solve(&mut play, driver)? == PuzzleExit::Left {
        driver.play(&mut play, PuzzleMove::Leave)?;
        return Ok(());
    }
    offer_solution(&mut play, driver)
}

/// Prints a puzzle that is over: its clues, how it ended, and its solution.
pub fn review(mut play: PuzzlePlay, driver: &mut Driver) -> Result<(), Failure> {
    make(&mut play, driver)?;
    driver.console.rows(play.clues())?;
    if let Some(ending) = play.attempt().ending {
        tell_ending(ending, &play, &driver.console)?;
    }
    show_solution(&mut play, driver)
}

fn pose(play: &PuzzlePlay, console: &Console) -> io::Result<()> {
    console.guide(phrases::rules_line(play.rules()))?;
    console.guide(t!("plain-puzzle-help"))?;
    console.rows(play.clues())?;
    let Some(Ok(puzzle)) = play.puzzle() else { return Ok(()) };
    let question = puzzles::question(puzzle, Wanted::Code);
    // Even a script is told when more than one code fits.
    if puzzle.fitting > 1 { console.say(question) } else { console.guide(question) }
}

/// Reads one more line once the puzzle is over, in case it asks for the solution.
fn offer_solution(play: &mut PuzzlePlay, driver: &mut Driver) -> Result<(), Failure> {
    let is_shown_already = play.walk().is_some();
    if is_shown_already {
        return Ok(());
    }
    driver.console.guide(t!("plain-puzzle-over"))?;
    let line = driver.console.read(&t!("plain-puzzle-over"))?;
    if line.as_deref() == Some("solution") {
        show_solution(play, driver)?;
    }
    Ok(())
}

/// Takes lines until the puzzle is over or the player leaves, and tells how the puzzle ended.
pub fn solve<H: HasPuzzle>(holder: &mut H, driver: &mut Driver) -> Result<PuzzleExit, Failure> {
    let mut wants_solution = false;
    while let Some(play) = holder.in_hand() {
        if let Some(ending) = play.attempt().ending {
            tell_ending(ending, play, &driver.console)?;
            break;
        }
        let Some(line) = driver.console.read(&t!("plain-puzzle-help"))? else {
            return Ok(PuzzleExit::Left);
        };
        wants_solution = line == "solution";
        let Some(chosen) = read_move(&line, play, &driver.console)? else { continue };
        driver.play(holder, H::wrap(chosen))?;
        // Line by line, all the moves of a hint are told at once.
        while holder.in_hand().is_some_and(|play| play.hint_state.has_more()) {
            driver.play(holder, H::wrap(PuzzleMove::Onward))?;
        }
        if let Some(play) = holder.in_hand() {
            tell_effect(chosen, play, &driver.console)?;
        }
    }
    if wants_solution {
        show_solution(holder, driver)?;
    }
    Ok(PuzzleExit::Finished)
}

/// `None` for a line that is no move, and has been answered.
fn read_move(line: &str, play: &PuzzlePlay, console: &Console) -> io::Result<Option<PuzzleMove>> {
    let notes = &play.attempt().notes;
    let has_states = play.do_rows_answer();
    let workspace = Workspace { rules: play.rules(), clues: play.clues(), notes, has_states };
    match board_commands::read(line, workspace, console)? {
        BoardCommand::Answered => return Ok(None),
        BoardCommand::Note(edit) => return Ok(Some(PuzzleMove::Note(edit))),
        BoardCommand::Other => {}
    }
    match line {
        "give up" | "solution" => return Ok(Some(PuzzleMove::GiveUp)),
        "hint" | "why" => return Ok(Some(PuzzleMove::Hint)),
        _ => {}
    }
    match guess::code(line, play.rules()) {
        Ok(code) => Ok(Some(PuzzleMove::Answer(code))),
        Err(error) => {
            console.refuse_code(error, play.rules())?;
            Ok(None)
        }
    }
}

/// Tells what a move has brought: the notes, a hint, or the clue that an answer breaks.
fn tell_effect(chosen: PuzzleMove, play: &PuzzlePlay, console: &Console) -> io::Result<()> {
    if let PuzzleMove::Note(_) = chosen {
        return console.say(listing(&play.attempt().notes, play.rules()));
    }
    if let PuzzleMove::Hint = chosen
        && let Some(hint) = play.hint_state.shown()
    {
        return console.say(hints::hint(hint));
    }
    if let Some(broken) = play.broken {
        return console.say(puzzles::wrong_answer(broken, play.wanted()));
    }
    Ok(())
}

fn tell_ending(ending: Ending, play: &PuzzlePlay, console: &Console) -> io::Result<()> {
    console.say(puzzles::verdict(ending, play))?;
    let secret = ending.answer.to_string();
    if let Some(Ok(puzzle)) = play.puzzle()
        && puzzle.fitting > 1
    {
        return console.say(t!("plain-one-that-fits", secret = secret));
    }
    console.say(t!("plain-secret", secret = secret))
}

fn show_solution<H: HasPuzzle>(holder: &mut H, driver: &mut Driver) -> Result<(), Failure> {
    driver.play(holder, H::wrap(PuzzleMove::ShowStep(Some(0))))?;
    if let Some(walk) = holder.in_hand().and_then(PuzzlePlay::walk) {
        explain::print_steps(&walk.explanation, &driver.console)?;
    }
    Ok(())
}
