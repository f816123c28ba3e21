//! A finished round being judged. Its grade and shortfall are saved once that is done.

use std::convert::Infallible;
use std::time::Duration;

use super::Game;
use crate::modes::review::Review;
use crate::modes::{Finding, Job, Machine, Refusal, Saved};

/// A finished round with its review, which grows a job at a time. It takes no moves.
#[derive(Clone)]
pub struct ReviewPlay {
    pub game: Game,
    pub review: Review,
}

impl ReviewPlay {
    /// Returns `None` for a round that is not over.
    pub fn new(game: &Game) -> Option<Self> {
        if !game.is_over() {
            return None;
        }
        Some(Self { game: game.clone(), review: game.review() })
    }
}

impl Machine for ReviewPlay {
    type Move = Infallible;

    fn play(&mut self, chosen: Infallible, _: Duration) -> Result<Option<Saved>, Refusal> {
        match chosen {}
    }

    fn wanted_job(&self) -> Option<Job> {
        self.review.next_step().map(Job::Review)
    }

    fn receive(&mut self, finding: Finding, _: Duration) -> Option<Saved> {
        let Finding::Review(reviewed) = finding else { return None };
        self.review.record(reviewed);
        if self.game.take_figures(&self.review) { Saved::of_round(&self.game) } else { None }
    }
}
