//! `bulls learn --mistakes`, line by line.

use super::board_commands::{self, BoardCommand, Workspace};
use super::driver::Driver;
use super::failure::Failure;
use super::review::print_split;
use crate::modes::mistakes::{MistakeMove, MistakePlay};
use crate::parse::guess;
use crate::text::notes::listing;
use crate::text::{mistakes, phrases, t};

/// A round takes these, and practice does not.
const ROUND_COMMANDS: [&str; 8] = ["give up", "why", "hint", "h", "fit", "best", "b", "left"];

pub fn run(mut play: MistakePlay, driver: &mut Driver) -> Result<(), Failure> {
    driver.settle(&mut play)?;
    while let Some(mistake) = play.in_hand().cloned() {
        let board = &mistake.game.board;
        let console = &driver.console;
        console.say(mistakes::progress(&play))?;
        let parts = [phrases::rule_parts(board.rules()), phrases::terms(board)].concat();
        console.say(parts.join(&t!("list-comma")))?;
        console.rows(board.clues())?;
        console.say(phrases::turn(board))?;
        console.say(mistakes::question(&mistake))?;

        take_guess(&mut play, driver)?;
        let Some(turn) = play.turn() else { return Ok(()) };
        driver.console.say(mistakes::verdict(turn, &mistake))?;
        print_split(turn, &driver.console)?;
        driver.console.say("")?;
        driver.play(&mut play, MistakeMove::Next)?;
    }
    Ok(driver.console.say(mistakes::ending(&play))?)
}

/// Reads lines until a guess is judged, or the player leaves.
fn take_guess(play: &mut MistakePlay, driver: &mut Driver) -> Result<(), Failure> {
    let Some(board) = play.in_hand().map(|mistake| mistake.game.board.clone()) else {
        return Ok(());
    };
    let rules = board.rules();
    while play.turn().is_none()
        && let Some(line) = driver.console.read(&t!("plain-mistakes-help"))?
    {
        match board_commands::read(&line, Workspace::of(&board, &play.notes()), &driver.console)? {
            BoardCommand::Answered => {}
            BoardCommand::Note(edit) => {
                driver.play(play, MistakeMove::Note(edit))?;
                driver.console.say(listing(&play.notes(), rules))?;
            }
            BoardCommand::Other if ROUND_COMMANDS.contains(&line.as_str()) => {
                driver.console.warn(t!("plain-mistakes-no-hints"))?;
            }
            BoardCommand::Other => match guess::code(&line, rules) {
                Ok(guess) => {
                    driver.play(play, MistakeMove::Guess(guess))?;
                    driver.settle(play)?;
                }
                Err(error) => driver.console.refuse_code(error, rules)?,
            },
        }
    }
    Ok(())
}
