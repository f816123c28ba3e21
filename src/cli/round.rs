//! A round played line by line.

use bulls_and_cows::{Clue, Solver};

use super::desk::{self, DeskLine};
use super::driver::Driver;
use super::failure::Failure;
use super::review;
use crate::coach::{Ask, Hint};
use crate::modes::Saved;
use crate::modes::round::{Aids, Game, RoundMove, RoundPlay};
use crate::text::typed::guess;
use crate::text::{coaching, phrases, t};

pub fn run(mut play: RoundPlay, aids: Aids, driver: &mut Driver) -> Result<(), Failure> {
    if let Some(practice) = play.second_attempt() {
        driver.console.refuse(t!("plain-daily-done"))?;
        play = RoundPlay::new(practice, None, aids, driver.now());
    }
    driver.console.guide(phrases::game_line(play.game()))?;
    if play.teaches() {
        driver.console.guide(t!("plain-primer"))?;
    }
    driver.console.guide(t!("plain-help"))?;
    let own = Saved::Round(Box::new(play.game().clone()));
    if driver.console.has_person()
        && driver.lobby.unfinished().is_ok_and(|open| open.is_some_and(|open| !open.is_same(&own)))
    {
        driver.console.guide(t!("plain-kept"))?;
    }
    loop {
        take_guesses(&mut play, driver)?;
        let (game, console) = (play.game(), &driver.console);
        let Some(secret) = game.revealed() else {
            return driver.play(&mut play, RoundMove::Leave).map(drop);
        };
        console.say(phrases::verdict(&game.board))?;
        if game.is_assisted {
            console.say(t!("plain-assisted"))?;
        }
        console.say(t!("plain-secret", secret = secret.to_string()))?;
        if let Some(days) = play.daily_streak() {
            console.say(t!("plain-daily-streak", days = days))?;
        }
        console.challenge(&game.challenge())?;
        driver.settle(&mut play)?;
        let Some(practice) = review::after_round(play.game(), driver)? else { return Ok(()) };
        play = RoundPlay::new(practice, None, aids, driver.now());
    }
}

/// Until the round is over, or the player leaves.
fn take_guesses(play: &mut RoundPlay, driver: &mut Driver) -> Result<(), Failure> {
    let mut shown = 0;
    show_rows(play.game(), &mut shown, driver)?;
    while !play.game().is_over() {
        driver.console.guide(phrases::turn(&play.game().board))?;
        let Some(line) = driver.console.read(&t!("plain-help"))? else { break };
        let Some(chosen) = read_move(&line, play.game(), driver)? else { continue };
        if !driver.play(play, chosen)? {
            continue;
        }
        let rows = play.game().board.clues();
        if play.is_overtaken() && (shown < rows.len() || play.game().is_over()) {
            driver.console.refuse(t!("round-overtaken"))?;
        }
        show_rows(play.game(), &mut shown, driver)?;
        match (chosen, play.hinter().shown(), play.left().and_then(<[_]>::last)) {
            _ if play.game().is_over() => {}
            (RoundMove::Guess(_), _, Some(left)) => {
                driver.console.say(coaching::codes_left(*left))?
            }
            (RoundMove::Note(_), ..) => {
                driver.console.say(desk::describe(&play.game().notes, play.game().board.rules()))?
            }
            (RoundMove::Hint | RoundMove::Ask(_), Some(hint), _) => {
                driver.console.say(coaching::hint(hint))?;
                if matches!(chosen, RoundMove::Hint) && !matches!(hint, Hint::Best(_)) {
                    driver.console.guide(t!("plain-hint-again"))?;
                }
            }
            _ => {}
        }
    }
    Ok(())
}

/// `None` for a line that is no move, and has been answered.
fn read_move(line: &str, game: &Game, driver: &Driver) -> Result<Option<RoundMove>, Failure> {
    let (board, console) = (&game.board, &driver.console);
    match desk::read(line, board.rules(), board.clues(), &game.notes, console)? {
        DeskLine::Answered => return Ok(None),
        DeskLine::Note(edit) => return Ok(Some(RoundMove::Note(edit))),
        DeskLine::Other => {}
    }
    match line {
        "why" => return Ok(Some(RoundMove::Ask(Ask::Why))),
        "best" => return Ok(Some(RoundMove::Ask(Ask::Best))),
        "give up" => return Ok(Some(RoundMove::GiveUp)),
        "hint" => return Ok(Some(RoundMove::Hint)),
        "left" => {
            let left = Solver::new(board.rules()).analyse(board.clues())?.count();
            console.say(coaching::codes_left(left))?;
        }
        _ if review::is_command(line) => console.refuse(t!("plain-not-over"))?,
        _ => match guess::code(line, board.rules()) {
            Ok(guess) => return Ok(Some(RoundMove::Guess(guess))),
            Err(error) => console.refuse_code(error, board.rules())?,
        },
    }
    Ok(None)
}

fn show_rows(game: &Game, shown: &mut usize, driver: &Driver) -> std::io::Result<()> {
    let clues = game.board.clues();
    let line = |clue: &Clue| driver.console.say(format!("{} {}", clue.guess(), clue.score()));
    clues.iter().skip(std::mem::replace(shown, clues.len())).try_for_each(line)
}
