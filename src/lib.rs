//! The rules of Bulls and Cows (1A2B).
//!
//! ```
//! use bulls_and_cows::{Round, Rules, Seed, Status};
//!
//! let rules = Rules::CLASSIC;
//! let mut round = Round::new(rules, Seed::new(7));
//! let score = round.play(rules.parse("0123")?)?;
//! println!("0123 scores {score}");
//! assert_eq!(round.status(), Status::Playing);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
#![warn(missing_docs)]

mod game;
mod solver;

pub use game::{
    Clue, Code, CodeError, Digit, GuessError, Limit, Round, Rules, RulesError, Score, Seed, Status,
};
pub use solver::{Analysis, Cancel, Report, Selfplay, SolveError, Solver, Strategy};
