//! `bulls puzzle`, line by line or as JSON.

use bulls_and_cows::Clue;
use serde_json::json;

use super::desk::{self, DeskLine};
use super::driver::Driver;
use super::explain;
use super::failure::Failure;
use crate::modes::Machine;
use crate::modes::puzzle::{NoPuzzle, Origin, PuzzleMove, PuzzlePlay, Wanted};
use crate::text::typed::guess;
use crate::text::{coaching, phrases, puzzles, t};

/// A machine that has a puzzle in hand: the puzzle's own, or a lesson.
pub trait Holder: Machine {
    fn in_hand(&self) -> Option<&PuzzlePlay>;
    fn wrap(chosen: PuzzleMove) -> Self::Move;
}

impl Holder for PuzzlePlay {
    fn in_hand(&self) -> Option<&PuzzlePlay> {
        Some(self)
    }

    fn wrap(chosen: PuzzleMove) -> PuzzleMove {
        chosen
    }
}

/// Makes the puzzle, or says why there is none.
pub fn make(play: &mut PuzzlePlay, driver: &mut Driver) -> Result<(), Failure> {
    driver.settle(play)?;
    match play.puzzle() {
        Some(Err(reason @ NoPuzzle::Clash(_))) => {
            Err(Failure::NoAnswer(puzzles::no_puzzle(reason)))
        }
        Some(Err(reason)) => Err(Failure::BadInput(puzzles::no_puzzle(reason))),
        _ => Ok(()),
    }
}

pub fn print_json(play: &PuzzlePlay, driver: &Driver) -> Result<(), Failure> {
    let clue = |clue: &Clue| {
        let (guess, score) = (clue.guess().to_string(), clue.score());
        json!({ "guess": guess, "exact": score.exact(), "misplaced": score.misplaced() })
    };
    let mut object = json!({ "clues": Vec::from_iter(play.clues().iter().map(clue)) });
    match (play.attempt().origin, play.puzzle()) {
        (origin @ Origin::Level(_), _) => object["level"] = origin.name().into(),
        (Origin::Own, Some(Ok(puzzle))) => object["left"] = puzzle.fitting.into(),
        _ => {}
    }
    Ok(driver.console.say(object)?)
}

pub fn run(mut play: PuzzlePlay, driver: &mut Driver) -> Result<(), Failure> {
    make(&mut play, driver)?;
    driver.console.guide(phrases::rules_line(play.rules()))?;
    driver.console.guide(t!("plain-puzzle-help"))?;
    driver.console.rows(play.clues())?;
    if let Some(Ok(puzzle)) = play.puzzle() {
        let question = puzzles::question(puzzle, Wanted::Code);
        if puzzle.fitting > 1 {
            driver.console.say(question)
        } else {
            driver.console.guide(question)
        }?;
    }
    if !solve(&mut play, driver)? {
        return driver.play(&mut play, PuzzleMove::Leave).map(drop);
    }
    // Scripts expect a random puzzle to end the program.
    let has_more = driver.console.has_person() || play.attempt().origin != Origin::Random;
    if has_more && play.walk().is_none() {
        driver.console.guide(t!("plain-puzzle-over"))?;
        if driver.console.read(&t!("plain-puzzle-over"))?.is_some_and(|line| line == "solution") {
            show_solution(&mut play, driver)?;
        }
    }
    Ok(())
}

/// Takes lines until the puzzle is over, and tells how it ended. False if the player leaves first.
pub fn solve<H: Holder>(holder: &mut H, driver: &mut Driver) -> Result<bool, Failure> {
    let mut wants_solution = false;
    while let Some(play) = holder.in_hand() {
        let console = &mut driver.console;
        if let Some(ending) = play.attempt().ending {
            console.say(puzzles::verdict(ending, play.wanted()))?;
            let secret = ending.answer.to_string();
            console.say(match play.puzzle() {
                Some(Ok(puzzle)) if puzzle.fitting > 1 => {
                    t!("plain-one-that-fits", secret = secret)
                }
                _ => t!("plain-secret", secret = secret),
            })?;
            break;
        }
        let Some(line) = console.read(&t!("plain-puzzle-help"))? else { return Ok(false) };
        let at_desk =
            desk::read(&line, play.rules(), play.clues(), &play.attempt().notes, console)?;
        wants_solution = line == "solution";
        let chosen = match (at_desk, line.as_str(), guess::code(&line, play.rules())) {
            (DeskLine::Answered, ..) => continue,
            (DeskLine::Note(edit), ..) => PuzzleMove::Note(edit),
            (_, "give up" | "solution", _) => PuzzleMove::GiveUp,
            (_, "hint" | "why", _) => PuzzleMove::Hint,
            (.., Ok(code)) => PuzzleMove::Answer(code),
            (.., Err(error)) => {
                console.refuse_code(error, play.rules())?;
                continue;
            }
        };
        driver.play(holder, H::wrap(chosen))?;
        let (Some(play), console) = (holder.in_hand(), &driver.console) else { break };
        match (chosen, play.hinter.shown(), play.broken) {
            (PuzzleMove::Note(_), ..) => {
                console.say(desk::describe(&play.attempt().notes, play.rules()))?
            }
            (PuzzleMove::Hint, Some(hint), _) => console.say(coaching::hint(hint))?,
            (_, _, Some(broken)) => console.say(puzzles::wrong_answer(broken, play.wanted()))?,
            _ => {}
        }
    }
    if wants_solution {
        show_solution(holder, driver)?;
    }
    Ok(true)
}

fn show_solution<H: Holder>(holder: &mut H, driver: &mut Driver) -> Result<(), Failure> {
    driver.play(holder, H::wrap(PuzzleMove::Walk(Some(0))))?;
    let walk = holder.in_hand().and_then(PuzzlePlay::walk);
    Ok(walk.map_or(Ok(()), |walk| explain::print_steps(&walk.explanation, &driver.console))?)
}
