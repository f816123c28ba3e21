//! A puzzle by itself.

use crate::lobby::Start;
use crate::modes::puzzle::{Origin, PuzzleMove, PuzzlePlay};
use crate::modes::{Finding, Job, Machine, Receipt};
use crate::text::{puzzles, t};
use crate::tui::action::{Action, Question};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::controls::puzzle_table::{PuzzleTable, Reply, Setting};
use crate::tui::effect::{Effect, Place};
use crate::tui::page::{Key, Page};

pub struct PuzzleScreen {
    play: Box<PuzzlePlay>,
    pub table: PuzzleTable,
}

impl PuzzleScreen {
    pub fn new(play: Box<PuzzlePlay>) -> Self {
        Self { table: PuzzleTable::new(&play), play }
    }

    pub fn update(&mut self, action: Action, context: &Context) -> Vec<Effect> {
        let reply = match action {
            Action::Quit => Some(Reply::Move(PuzzleMove::Leave)),
            Action::Confirmed(Question::Leave) => Some(Reply::Effect(Effect::GoBack)),
            _ => self.table.update(&action, &self.play, context),
        };
        match (reply, self.play.attempt().origin) {
            (Some(Reply::Move(chosen)), _) => self.make(chosen, context),
            (Some(Reply::Effect(effect)), _) => vec![effect],
            (Some(Reply::Again), Origin::Own) => vec![Effect::GoTo(Place::EnterClues)],
            (Some(Reply::Again), origin) => {
                let level = if let Origin::Level(level) = origin { Some(level) } else { None };
                vec![Effect::start(Start::Puzzle(self.play.rules(), level, None))]
            }
            (Some(Reply::Leave), _) => {
                Effect::leaving(self.make(PuzzleMove::Leave, context), context)
            }
            (None, _) => Vec::new(),
        }
    }

    fn make(&mut self, chosen: PuzzleMove, context: &Context) -> Vec<Effect> {
        let saved = self.play.play(chosen, context.now).ok().flatten();
        self.table.follow(&self.play, context);
        Effect::saving(saved)
    }

    pub fn wanted_job(&self) -> Option<Job> {
        self.play.wanted_job()
    }

    pub fn receive(&mut self, finding: Finding, context: &Context) -> Vec<Effect> {
        let saved = self.play.receive(finding, context.now);
        self.table.follow(&self.play, context);
        Effect::saving(saved)
    }

    pub fn adopt(&mut self, receipt: Receipt, context: &Context) {
        self.play.adopt(receipt);
        self.table.follow(&self.play, context);
    }

    pub fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let mut tags = vec![puzzles::origin(self.play.attempt().origin)];
        tags.extend(context.is_unsaved.then(|| t!("tag-unsaved")));
        let status = t!("puzzle-count", clues = self.play.clues().len());
        let page = Page { status, ..Page::game(t!("menu-puzzle"), tags, self.play.rules()) };
        let setting = Setting { page, again: t!("key-another"), leave: Key::menu(), tip: None };
        self.table.draw(canvas, context, &self.play, setting);
    }
}
