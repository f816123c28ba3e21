//! A puzzle by itself.

use crate::modes::puzzle::{Origin, PuzzleMove, PuzzlePlay};
use crate::modes::{Finding, Job, Machine, Receipt};
use crate::session::Start;
use crate::text::{puzzles, t};
use crate::tui::action::{Action, Question};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::controls::puzzle_panel::{PuzzlePanel, Reply, Setting};
use crate::tui::effect::{Effect, Route};
use crate::tui::page::{Key, Page};
use crate::tui::screen::Screen;
use crate::tui::screens::help::Topic;

/// The screen of a puzzle that is no part of a lesson.
pub struct PuzzleScreen {
    play: Box<PuzzlePlay>,
    pub table: PuzzlePanel,
    /// Whether it was over when it was opened, from the list of past games.
    is_past: bool,
}

impl PuzzleScreen {
    pub fn new(play: Box<PuzzlePlay>) -> Self {
        let is_past = play.attempt().ending.is_some();
        Self { table: PuzzlePanel::new(&play), play, is_past }
    }

    /// Leads to another puzzle of the same kind.
    fn another(&self) -> Effect {
        let level = match self.play.attempt().origin {
            Origin::Own => return Effect::GoTo(Route::EnterClues(String::new())),
            Origin::Level(level) => Some(level),
            _ => None,
        };
        Effect::start(Start::Puzzle(self.play.rules(), level, None))
    }

    fn make(&mut self, chosen: PuzzleMove, context: &Context) -> Vec<Effect> {
        let saved = self.play.play(chosen, context.now).ok().flatten();
        self.table.follow(&self.play, context);
        Effect::saving(saved)
    }
}

impl Screen for PuzzleScreen {
    fn update(&mut self, action: Action, context: &Context) -> Vec<Effect> {
        match action {
            Action::Quit => return self.make(PuzzleMove::Leave, context),
            Action::Confirmed(Question::Leave) => return vec![Effect::GoBack],
            _ => {}
        }
        match self.table.update(&action, &self.play, context) {
            Some(Reply::Move(PuzzleMove::ShowStep(None))) if self.play.is_walkthrough() => {
                vec![Effect::GoBack]
            }
            Some(Reply::Move(chosen)) => self.make(chosen, context),
            Some(Reply::Effect(effect)) => vec![effect],
            Some(Reply::Again) => vec![self.another()],
            Some(Reply::Leave) => {
                let save = self.make(PuzzleMove::Leave, context);
                Effect::leaving(save, context)
            }
            None => Vec::new(),
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let mut tags = vec![puzzles::origin(self.play.attempt().origin)];
        if self.play.attempt().is_second_try {
            tags.push(t!("tag-second-try"));
        }
        if context.is_unsaved {
            tags.push(t!("tag-unsaved"));
        }
        let status = t!("puzzle-count", clues = self.play.clues().len());
        let page = Page { status, ..Page::game(t!("menu-puzzle"), tags, self.play.rules()) };
        let leave = if self.is_past { Key::back() } else { Key::menu() };
        let setting = Setting { page, again: t!("key-another"), leave, tip: None };
        self.table.draw(canvas, context, &self.play, setting);
    }

    fn wanted_job(&self) -> Option<Job> {
        self.play.wanted_job()
    }

    fn receive(&mut self, finding: Finding, context: &Context) -> Vec<Effect> {
        let saved = self.play.receive(finding, context.now);
        self.table.follow(&self.play, context);
        Effect::saving(saved)
    }

    fn adopt(&mut self, receipt: Receipt, context: &Context) {
        self.play.adopt(receipt);
        self.table.follow(&self.play, context);
    }

    fn would_assist(&self, letter: char) -> bool {
        let attempt = self.play.attempt();
        let is_hint = letter == 'h' && !self.table.is_in_notes();
        is_hint && !attempt.is_assisted && attempt.ending.is_none()
    }

    fn help(&self) -> Topic {
        Topic::Puzzle
    }

    fn is_moving(&self, context: &Context) -> bool {
        self.table.result_view.as_ref().is_some_and(|result_view| result_view.is_moving(context))
    }

    fn still_asks(&self, question: Question) -> bool {
        question != Question::Reveal || self.table.result_view.is_none()
    }
}
