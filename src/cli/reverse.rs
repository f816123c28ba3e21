//! `bulls reverse`, line by line. Only a guess's line ends in a code, so a script can find it.

use std::io;

use bulls_and_cows::Clue;

use super::console::{Console, index_of};
use super::driver::Driver;
use super::failure::Failure;
use crate::modes::Refusal;
use crate::modes::rows::{Next, Row, RowEditor, RowMove};
use crate::parse::guess;
use crate::parse::score::{self, ScoreError};
use crate::text::{hints, phrases, reading, refusals, t};

/// A line, read as a move.
struct TypedMove {
    chosen: RowMove,
    /// How a doubtful score was read.
    remark: Option<String>,
}

impl From<RowMove> for TypedMove {
    fn from(chosen: RowMove) -> Self {
        Self { chosen, remark: None }
    }
}

pub fn run(mut editor: RowEditor, driver: &mut Driver) -> Result<(), Failure> {
    driver.console.guide(phrases::rules_line(editor.rules()))?;
    driver.console.guide(t!("plain-reverse-help"))?;
    if !editor.clues().is_empty() {
        driver.console.rows(editor.clues())?;
    }
    driver.settle(&mut editor)?;
    tell_standing(&editor, &driver.console)?;
    while !matches!(editor.next(), Some(Next::Solved { .. })) {
        let Some(line) = driver.console.read(&t!("plain-reverse-help"))? else { break };
        match (line.as_str(), editor.standing()) {
            ("left", Some(standing)) => driver.console.say(hints::standing(standing))?,
            ("history", _) => driver.console.rows(editor.clues())?,
            _ => match read_move(&editor, &line) {
                Ok(typed) => make_move(typed, &mut editor, driver)?,
                Err(refusal) => driver.console.warn(refusal)?,
            },
        }
    }
    Ok(())
}

/// Makes a move, and tells what comes of it.
fn make_move(typed: TypedMove, editor: &mut RowEditor, driver: &mut Driver) -> Result<(), Failure> {
    let is_telling = matches!(typed.chosen, RowMove::Tell(_));
    if !driver.play(editor, typed.chosen)? {
        return Ok(());
    }
    if is_telling {
        return Ok(tell_wrong_rows(editor, &driver.console)?);
    }
    for remark in typed.remark.into_iter().chain(reading::assumptions(editor.sheet())) {
        driver.console.warn(remark)?;
    }
    Ok(tell_standing(editor, &driver.console)?)
}

fn tell_standing(editor: &RowEditor, console: &Console) -> io::Result<()> {
    let Some(standing) = editor.standing() else { return Ok(()) };
    let clues = editor.clues();
    match &standing.next {
        Next::Guess(guess) => {
            console.guide(hints::standing(standing))?;
            let number = phrases::row_number(clues.len());
            console.say(t!("plain-reverse-guess", number = number, guess = guess.to_string()))
        }
        Next::Clash { rows, .. } => {
            console.say(t!(
                "reverse-clash",
                count = rows.len(),
                rows = phrases::row_numbers(rows)
            ))?;
            for &row in rows {
                console.row(row, clues[row])?;
            }
            console.say(t!("plain-reverse-mend"))
        }
        Next::Solved { guesses, .. } => console.say(t!("reverse-solved", guesses = *guesses)),
        Next::OutOfGuesses => {
            console.say(phrases::sentences([t!("reverse-out"), hints::standing(standing)]))
        }
    }
}

fn tell_wrong_rows(editor: &RowEditor, console: &Console) -> io::Result<()> {
    let wrong = editor.wrong_rows();
    if wrong.is_empty() {
        return console.say(t!("plain-reverse-all-right"));
    }
    for row in wrong {
        console.say(hints::wrong_score(row))?;
    }
    Ok(())
}

fn read_move(editor: &RowEditor, line: &str) -> Result<TypedMove, String> {
    let rows = editor.clues().len();
    let no_such_row = || refusals::refusal(Refusal::NoSuchRow(rows));
    let scored_row = |number: &str| index_of(number.trim()).filter(|row| *row < rows);
    if line == "undo" {
        return Ok(RowMove::Undo.into());
    }
    if let Some(secret) = line.strip_prefix("secret") {
        return read_secret(editor, secret);
    }
    if let Some(number) = line.strip_prefix("remove") {
        return Ok(RowMove::Remove(Row::Clue(scored_row(number).ok_or_else(no_such_row)?)).into());
    }
    if let Some(correction) = line.strip_prefix("fix") {
        let (number, text) =
            correction.trim().split_once([' ', '=', ':']).ok_or_else(no_such_row)?;
        let row = scored_row(number).ok_or_else(no_such_row)?;
        return read_row(editor, text, row, Some(Row::Clue(row)));
    }
    if editor.suspects().is_empty() {
        return read_row(editor, line, rows, None);
    }
    // In a clash, a bare code is the player's secret, and a bare score replaces the last one.
    if guess::digits(line).is_ok_and(|digits| digits.len() == editor.rules().length()) {
        return read_secret(editor, line);
    }
    read_row(editor, line, rows - 1, None)
}

fn read_secret(editor: &RowEditor, text: &str) -> Result<TypedMove, String> {
    let rules = editor.rules();
    let code = guess::code(text, rules).map_err(|error| refusals::code_error(error, rules))?;
    Ok(RowMove::Tell(code).into())
}

/// Reads a score for the guess of `row`, or else a guess and its score, to go in place of `replaced`.
fn read_row(
    editor: &RowEditor,
    text: &str,
    row: usize,
    replaced: Option<Row>,
) -> Result<TypedMove, String> {
    let length = editor.rules().length();
    match score::read(text, length) {
        Ok(reading) => {
            let guess = editor.guess(row).ok_or_else(|| t!("reverse-out"))?;
            let chosen = RowMove::Set(row, Clue::new(guess, reading.score));
            Ok(TypedMove { chosen, remark: reading::doubtful_score(reading) })
        }
        Err(ScoreError::NoScore) if text.matches(char::is_numeric).count() >= length => {
            Ok(RowMove::Enter(replaced, text.into()).into())
        }
        Err(error) => Err(reading::score_error(error)),
    }
}
