//! What the app asks of every screen.

use std::any::Any;

use super::action::{Action, Question};
use super::canvas::Canvas;
use super::context::Context;
use super::effect::{Effect, Route};
use super::screens::help::Topic;
use super::unmarked_paste::TextUse;
use crate::modes::{Finding, Job, Receipt};

/// A screen that is open, with its state.
pub trait Screen: Any {
    /// Takes a key, and returns what it wants done.
    fn update(&mut self, action: Action, context: &Context) -> Vec<Effect>;

    fn draw(&self, canvas: &mut Canvas, context: &Context);

    /// What the help says beside the keys.
    fn help(&self) -> Topic {
        Topic::KeysOnly
    }

    fn text_use(&self) -> TextUse {
        TextUse::Keys
    }

    /// Whether this letter would mark a game as assisted that is not so yet.
    fn would_assist(&self, _letter: char) -> bool {
        false
    }

    /// The slow work that the screen wants done.
    fn wanted_job(&self) -> Option<Job> {
        None
    }

    /// Whether the player is waiting for that work. Work in the background shows no sign.
    fn is_waiting(&self) -> bool {
        self.wanted_job().is_some()
    }

    /// Whether the next key must wait, since what it does depends on work that is under way.
    fn is_thinking(&self) -> bool {
        self.is_waiting() && self.wanted_job().is_some_and(|job| job.holds_keys())
    }

    /// Takes the result of the wanted job.
    fn receive(&mut self, _finding: Finding, _context: &Context) -> Vec<Effect> {
        Vec::new()
    }

    /// Takes back what a save has stored.
    fn adopt(&mut self, _receipt: Receipt, _context: &Context) {}

    /// Whether a question still stands. A rival, or another window, may have ended the game.
    fn still_asks(&self, _question: Question) -> bool {
        true
    }

    /// Whether the screen tells the player to select a text, in case copying it did not work.
    fn offers_text_to_select(&self) -> bool {
        false
    }

    /// Where a fresh copy of the screen is, if a game played on top of it changes what it shows.
    fn route_to_refresh(&self) -> Option<Route> {
        None
    }

    /// Whether an animation is running, so that the screen must be drawn again soon.
    fn is_moving(&self, _context: &Context) -> bool {
        false
    }
}
