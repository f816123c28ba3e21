//! A finished round being judged. Its grade is saved once that is done.

use std::convert::Infallible;
use std::time::Duration;

use super::{Game, Review};
use crate::modes::{Finding, Job, Machine, Receipt, Refusal, Saved};

pub struct ReviewPlay {
    pub game: Game,
    pub review: Review,
}

impl ReviewPlay {
    /// Only for a round that is over.
    pub fn new(game: &Game) -> Option<Self> {
        Some(Self { review: Review::new(&game.board, game.revealed()?), game: game.clone() })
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
        let grade = self.review.grade().filter(|grade| self.game.grade != Some(*grade))?;
        self.game.grade = Some(grade);
        self.game.is_worth_keeping().then(|| Saved::Round(Box::new(self.game.clone())))
    }

    fn adopt(&mut self, _: Receipt) {}
}
