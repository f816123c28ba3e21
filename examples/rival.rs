//! A strategy of its own against the solver's: `cargo run --release --example rival`.

use std::error::Error;

use bulls_and_cows::{Board, Code, Round, Rules, Seed, Solver, Status};

/// A bot sees the board, and never the secret.
type Bot = fn(&Solver, &Board) -> Result<Code, Box<dyn Error>>;

/// Of the first codes that fit, the one that splits them into the most parts.
fn most_parts(solver: &Solver, board: &Board) -> Result<Code, Box<dyn Error>> {
    let analysis = solver.analyse(board.clues())?;
    let best = analysis.codes().take(40).max_by_key(|guess| analysis.split(*guess).len());
    Ok(best.ok_or("no code fits")?)
}

/// The solver's own choice.
fn best(solver: &Solver, board: &Board) -> Result<Code, Box<dyn Error>> {
    Ok(solver.analyse(board.clues())?.best_guess()?)
}

fn mean_guesses(bot: Bot) -> Result<f64, Box<dyn Error>> {
    const ROUNDS: u64 = 300;
    let rules = Rules::CLASSIC;
    let solver = Solver::new(rules);
    let mut guesses = 0;
    for seed in 0..ROUNDS {
        let mut round = Round::new(rules, Seed::new(seed));
        while round.status() == Status::Playing {
            let guess = bot(&solver, round.board())?;
            round.play(guess)?;
        }
        guesses += round.clues().len();
    }
    Ok(guesses as f64 / ROUNDS as f64)
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("most parts: {:.2} guesses a round", mean_guesses(most_parts)?);
    println!("the solver: {:.2} guesses a round", mean_guesses(best)?);
    Ok(())
}
