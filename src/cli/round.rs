//! A round played line by line.

use bulls_and_cows::Code;

use super::board_commands::{self, BoardCommand, Workspace};
use super::console::Console;
use super::driver::Driver;
use super::failure::Failure;
use super::review::{self, AfterRound};
use crate::coach::{Ask, Hint};
use crate::modes::Saved;
use crate::modes::lesson::Lesson;
use crate::modes::round::{Aids, Game, RoundMove, RoundPlay};
use crate::parse::{answer, guess};
use crate::text::notes::listing;
use crate::text::{self, first_round, hints, phrases, t};

/// Plays the round, and then any practice that the player asks for in its review.
/// Returns the lesson that the player has asked to go on to, if any.
pub fn run(
    mut play: RoundPlay,
    aids: Aids,
    driver: &mut Driver,
) -> Result<Option<Lesson>, Failure> {
    introduce(&play, driver)?;
    loop {
        take_guesses(&mut play, &t!("plain-help"), driver)?;
        let Some(secret) = play.game().revealed() else {
            driver.play(&mut play, RoundMove::Leave)?;
            return Ok(None);
        };
        if play.game().daily_date().is_some() {
            // The result of a daily has the solver's game in it.
            driver.settle(&mut play)?;
        }
        tell_result(&play, secret, driver)?;
        let Some(over) = play.review_play() else { return Ok(None) };
        match review::after_round(over, driver)? {
            AfterRound::Practice(game) => play = RoundPlay::new(*game, None, aids, driver.now()),
            AfterRound::Lesson(lesson) => return Ok(Some(lesson)),
            AfterRound::Leave => return Ok(None),
        }
    }
}

fn introduce(play: &RoundPlay, driver: &mut Driver) -> Result<(), Failure> {
    driver.console.guide(phrases::game_line(play.game()))?;
    if play.teaches() {
        driver.console.guide(t!("plain-primer"))?;
    }
    driver.console.guide(t!("plain-help"))?;
    if driver.console.has_person() && is_another_game_unfinished(play.game(), driver) {
        driver.console.guide(t!("plain-kept"))?;
    }
    Ok(())
}

fn is_another_game_unfinished(game: &Game, driver: &mut Driver) -> bool {
    let Ok(Some(unfinished)) = driver.session.unfinished() else { return false };
    !unfinished.is_same(&Saved::Round(Box::new(game.clone())))
}

fn tell_result(play: &RoundPlay, secret: Code, driver: &Driver) -> Result<(), Failure> {
    let game = play.game();
    let console = &driver.console;
    console.say(phrases::verdict(&game.board))?;
    if game.is_assisted {
        console.say(t!("plain-assisted"))?;
    }
    console.say(t!("plain-secret", secret = secret.to_string()))?;
    if let Some(clues) = play.solver_game() {
        console.say(text::review::solver_game(clues))?;
        console.say(text::review::solver_guesses(clues))?;
    }
    if let Some(daily) = play.daily() {
        console.say(t!("plain-daily-streak", days = daily.streak))?;
        console.say(text::calendar::next_daily(daily.wait))?;
    }
    console.challenge(&game.challenge())?;
    Ok(())
}

/// Reads and makes moves until the round is over, or the player leaves.
pub fn take_guesses(play: &mut RoundPlay, help: &str, driver: &mut Driver) -> Result<(), Failure> {
    let mut shown = 0;
    show_new_rows(play.game(), &mut shown, driver)?;
    while !play.game().is_over() {
        let review = play.review().clone();
        let line = if play.question().is_some() {
            driver.console.read_or_blank(help)?
        } else {
            driver.console.guide(phrases::turn(&play.game().board))?;
            driver.read_while_reviewing(play, review, |console| console.read(help))?
        };
        let Some(line) = line else { break };
        if line == "left" {
            driver.console.say(hints::codes_left(play.count_left()?))?;
            continue;
        }
        let Some(chosen) = read_move(&line, play, &driver.console)? else { continue };
        if !driver.play(play, chosen)? {
            continue;
        }
        // Line by line, all the moves of a hint are told at once.
        while play.hint_state().has_more() {
            driver.play(play, RoundMove::Onward)?;
        }
        let game = play.game();
        let has_news = shown < game.board.clues().len() || game.is_over();
        if play.is_overtaken() && has_news {
            driver.console.warn(t!("round-overtaken"))?;
        }
        show_new_rows(game, &mut shown, driver)?;
        if !game.is_over() {
            reply(play, chosen, driver)?;
        }
    }
    Ok(())
}

/// Says what a move has brought, besides new rows.
fn reply(play: &RoundPlay, chosen: RoundMove, driver: &Driver) -> Result<(), Failure> {
    let game = play.game();
    let console = &driver.console;
    match chosen {
        RoundMove::Guess(_) => {
            if let Some([.., left]) = play.left() {
                console.say(hints::codes_left(*left))?;
            }
            if let Some(quiz) = play.question() {
                console.say(first_round::question(quiz))?;
                console.say(first_round::choices(quiz))?;
            }
        }
        RoundMove::Note(_) => console.say(listing(&play.notes(), game.board.rules()))?,
        RoundMove::Ask(_) | RoundMove::Answer(_) => {
            let Some(hint) = play.hint_state().shown() else { return Ok(()) };
            console.say(hints::hint(hint))?;
            if matches!(hint, Hint::NothingProven | Hint::NothingNew) {
                console.say(t!("plain-try-fit"))?;
            }
            if matches!(hint, Hint::Answer { .. }) && !game.notes.is_blank() {
                console.say(listing(&game.notes, game.board.rules()))?;
            }
        }
        RoundMove::Onward | RoundMove::GiveUp | RoundMove::Leave => {}
    }
    Ok(())
}

/// `None` for a line that is no move, and has been answered.
fn read_move(
    line: &str,
    play: &RoundPlay,
    console: &Console,
) -> Result<Option<RoundMove>, Failure> {
    let board = &play.game().board;
    match board_commands::read(line, Workspace::of(board, &play.notes()), console)? {
        BoardCommand::Answered => return Ok(None),
        BoardCommand::Note(edit) => return Ok(Some(RoundMove::Note(edit))),
        BoardCommand::Other => {}
    }
    if review::is_command(line) {
        console.warn(t!("plain-not-over"))?;
        return Ok(None);
    }
    if let Some(quiz) = play.question() {
        let given = answer::read(line, &quiz.choices());
        if given.is_some() || matches!(line, "" | "hint" | "why") {
            return Ok(Some(RoundMove::Answer(given)));
        }
    }
    if let Some(chosen) = named_move(line) {
        return Ok(Some(chosen));
    }
    let is_meant_as_guess = guess::digits(line).is_ok_and(|digits| digits.len() > 1);
    match (guess::code(line, board.rules()), play.question()) {
        (Ok(guess), _) => return Ok(Some(RoundMove::Guess(guess))),
        (Err(_), Some(quiz)) if !is_meant_as_guess => {
            console.warn(t!("plain-first-choose", choices = first_round::choices(quiz)))?;
        }
        (Err(error), _) => console.refuse_code(error, board.rules())?,
    }
    Ok(None)
}

fn named_move(line: &str) -> Option<RoundMove> {
    Some(match line {
        "why" => RoundMove::Ask(Ask::Why),
        "hint" => RoundMove::Ask(Ask::Guess),
        "fit" => RoundMove::Ask(Ask::Fit),
        "best" => RoundMove::Ask(Ask::Best),
        "give up" => RoundMove::GiveUp,
        _ => return None,
    })
}

/// Prints the rows after the first `shown`, and brings that count up to date.
fn show_new_rows(game: &Game, shown: &mut usize, driver: &Driver) -> std::io::Result<()> {
    let clues = game.board.clues();
    for clue in clues.iter().skip(*shown) {
        driver.console.say(format!("{} {}", clue.guess(), clue.score()))?;
    }
    *shown = clues.len();
    Ok(())
}
