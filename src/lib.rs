//! The rules of Bulls and Cows (1A2B), and a solver for them. A bot is one loop:
//!
//! ```
//! use bulls_and_cows::{Round, Rules, Seed, Solver, Status};
//!
//! let rules = Rules::CLASSIC;
//! let mut round = Round::new(rules, Seed::new(7));
//! let solver = Solver::for_board(round.board());
//! while round.status() == Status::Playing {
//!     let analysis = solver.analyse(round.clues())?;
//!     let guess = analysis.best_guess()?;
//!     let score = round.play(guess)?;
//!     println!("{} codes left: {guess} scores {score}", analysis.count());
//! }
//! assert_eq!(round.secret(), Some(rules.parse("4528")?));
//! assert_eq!(round.status(), Status::Won);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Rules`] make [`Code`]s. A [`Round`] hides one, drawn from a [`Seed`] or [given](Round::hiding),
//! and answers each guess with a [`Score`]. The [`Solver`] works from those [`Clue`]s alone. A
//! [`Board`] is a round without its secret. Nothing here does I/O. `examples/rival.rs` pits a
//! strategy of its own against the solver, on every secret.
//!
//! Under a guess limit, the solver plays to win in time:
//!
//! ```
//! use bulls_and_cows::{Board, Limit, Rules, Solver};
//!
//! let board = Board::new(Rules::CLASSIC).with_limit(Limit::Guesses(4.try_into()?));
//! let solver = Solver::for_board(&board);
//! let prospect = solver.analyse(&[])?.prospect()?;
//! assert_eq!(prospect.map(|prospect| prospect.winnable), Some(864));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The default feature, `app`, builds the `bulls` program. A bot can leave it out, and with it SQLite
//! and the terminal libraries: depend on this crate with `default-features = false`.
//!
//! # Stability
//! All that is exported keeps working in later releases, and a [`Seed`] keeps its secret.
#![warn(missing_docs, missing_debug_implementations)]

mod game;
mod solver;

pub use game::{
    Board, Clue, Code, CodeError, Digit, GuessError, Limit, ParseScoreError, Round, Rules,
    RulesError, Score, Seed, Status,
};
pub use solver::{Analysis, Cancel, Prospect, Report, Selfplay, SolveError, Solver, Strategy};
