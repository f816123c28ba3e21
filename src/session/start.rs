//! What a front end may ask the session to open.

use bulls_and_cows::{Code, Rules, Seed};
use jiff::civil::Date;

use crate::coach::Position;
use crate::modes::duel::Opponent;
use crate::modes::lesson::Lesson;
use crate::modes::puzzle::Attempt;
use crate::modes::round::Game;
use crate::net::Plan;
use crate::reason::Level;
use crate::setup::{Secret, Setup};
use crate::stats::GameLabel;

/// A game that a player asks for. A secret, seed or date that is left out is a fresh one, or today.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Start {
    Round(Setup, Option<Secret>),
    /// A round that exists already, such as practice.
    RoundAtHand(Box<Game>),
    /// The unfinished game with this label, or else the one that was played last.
    Resume(Option<GameLabel>),
    Daily(Option<Date>),
    Puzzle(Rules, Option<Level>, Option<Seed>),
    OwnPuzzle(Position),
    /// The solution of these clues, step by step, with no attempt at them.
    Walkthrough(Position),
    /// A puzzle that exists already, such as a stored one.
    PuzzleAtHand(Box<Attempt>),
    /// A fresh attempt at clues that a seed has just made.
    PuzzleMade(Box<Attempt>),
    /// A second try at the stored puzzle with this number.
    PuzzleAgain(i64),
    Lesson(Lesson),
    /// Practice on the costliest of the player's recent mistakes.
    Mistakes,
    Duel(Box<DuelStart>),
    Helper(Setup),
}

/// What a new duel starts from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DuelStart {
    pub setup: Setup,
    pub opponent: Opponent,
    /// Only a duel over the network has a plan.
    pub plan: Option<Plan>,
    pub seed: Option<Seed>,
    /// The player's own secret, if it is chosen already.
    pub secret: Option<Code>,
}

impl Start {
    pub fn duel(setup: Setup, opponent: Opponent, plan: Option<Plan>) -> Self {
        Self::Duel(Box::new(DuelStart { setup, opponent, plan, seed: None, secret: None }))
    }

    pub fn game(game: Game) -> Self {
        Self::RoundAtHand(Box::new(game))
    }
}
