//! A strategy of its own against the solver's, on every secret of the classic game:
//! `cargo run --release --example rival`.

use std::collections::HashMap;
use std::error::Error;

use bulls_and_cows::{Analysis, Board, Code, Round, Rules, Solver, Status};

const RULES: Rules = Rules::CLASSIC;

/// A bot sees the codes that fit the clues, and never the secret.
type Bot = fn(&Analysis) -> Result<Code, Box<dyn Error>>;

/// Of the first codes that fit, the one that splits them into the most parts.
fn most_parts(analysis: &Analysis) -> Result<Code, Box<dyn Error>> {
    let best = analysis.codes().take(40).max_by_key(|guess| analysis.split(*guess).len());
    Ok(best.ok_or("no code fits")?)
}

/// The solver's own choice.
fn best(analysis: &Analysis) -> Result<Code, Box<dyn Error>> {
    Ok(analysis.best_guess()?)
}

fn play_every_secret(name: &str, bot: Bot) -> Result<(), Box<dyn Error>> {
    let solver = Solver::for_board(&Board::new(RULES));
    // Many rounds begin alike, so the bot is asked about each position once.
    let mut answers = HashMap::new();
    let mut guesses = 0;
    let mut wins = 0;
    for secret in RULES.codes() {
        let mut round = Round::hiding(RULES, secret)?;
        while round.status() == Status::Playing {
            let clues = round.clues().to_vec();
            if !answers.contains_key(&clues) {
                answers.insert(clues.clone(), bot(&solver.analyse(&clues)?)?);
            }
            round.play(answers[&clues])?;
        }
        guesses += round.clues().len();
        wins += usize::from(round.status() == Status::Won);
    }
    println!("{name}: {wins} of {} secrets found, in {guesses} guesses", RULES.count());
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    play_every_secret("most parts", most_parts)?;
    play_every_secret("the solver", best)
}
