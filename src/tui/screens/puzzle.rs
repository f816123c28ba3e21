//! Crack the code: the clues are given, and one code fits.

use std::time::Duration;

use bulls_and_cows::{Clue, Code, Rules, Seed};

use super::Go;
use crate::coach::{HintStep, Puzzle, contradictions};
use crate::play::Notes;
use crate::text::{coaching, phrases, t};
use crate::tui::action::{Action, Question};
use crate::tui::canvas::Canvas;
use crate::tui::context::{Context, Effect};
use crate::tui::jobs::{Answer, Job};
use crate::tui::page::{Key, Page};
use crate::tui::widgets::desk::{Desk, Entry, Request};
use crate::tui::widgets::finale::{Banner, Finale, Wish};
use crate::tui::widgets::hinter::Hinter;
use crate::tui::widgets::history::History;
use crate::tui::widgets::message::Message;

pub struct PuzzleScreen {
    rules: Rules,
    stage: Stage,
    desk: Desk,
    notes: Notes,
    hinter: Hinter,
    is_assisted: bool,
    /// The clue that the last answer broke, while the message names it.
    broken: Option<usize>,
}

enum Stage {
    Making(Seed),
    Solving { puzzle: Puzzle, since: Duration },
    Over { clues: Vec<Clue>, verdict: String, time: Duration, finale: Finale },
}

impl PuzzleScreen {
    pub fn new(rules: Rules, seed: Seed) -> Self {
        let (stage, desk, notes) = (Stage::Making(seed), Desk::new(rules), Notes::default());
        Self { rules, stage, desk, notes, hinter: Hinter::Idle, is_assisted: false, broken: None }
    }

    pub fn finale(&self) -> Option<&Finale> {
        if let Stage::Over { finale, .. } = &self.stage { Some(finale) } else { None }
    }

    pub fn update(&mut self, action: Action, context: &mut Context) -> Option<Go> {
        let clues = match &mut self.stage {
            Stage::Making(_) => &[][..],
            Stage::Solving { puzzle, .. } => &puzzle.position.clues,
            Stage::Over { clues, finale, .. } => {
                match finale.update(&action, clues, context)? {
                    Wish::Again => context.request(Effect::NewPuzzle(self.rules)),
                    Wish::Leave => return Some(Go::Back),
                }
                return None;
            }
        };
        self.broken = None;
        match action {
            Action::Char('h') => {
                self.hinter = Hinter::Thinking(HintStep::Deduce);
                self.desk.focus_input();
            }
            Action::Char('g') => context.ask(Question::Reveal),
            Action::Confirmed(Question::Reveal) => self.end(false, context),
            Action::Confirmed(Question::Leave) => return Some(Go::Back),
            Action::Char('q') => return self.leave(context),
            _ => match self.desk.update(&action, clues, &mut self.notes)? {
                Request::Submit(code) => self.answer(code, context),
                Request::Leave => return self.leave(context),
            },
        }
        None
    }

    fn leave(&self, context: &mut Context) -> Option<Go> {
        if self.notes == Notes::default() {
            return Some(Go::Back);
        }
        context.ask(Question::Leave);
        None
    }

    fn answer(&mut self, code: Code, context: &Context) {
        let Stage::Solving { puzzle, .. } = &self.stage else { return };
        let clues = &puzzle.position.clues;
        self.broken = contradictions(clues, code).next().map(|broken| broken.row);
        match coaching::objection(clues, code) {
            Some(objection) => {
                self.desk.warn(objection);
                self.desk.input.move_to(0);
            }
            None => self.end(true, context),
        }
    }

    fn end(&mut self, is_solved: bool, context: &Context) {
        if let Stage::Solving { puzzle, since } = &self.stage {
            self.stage = Stage::Over {
                clues: puzzle.position.clues.clone(),
                verdict: if is_solved { t!("puzzle-solved") } else { t!("puzzle-given-up") },
                time: context.now - *since,
                finale: Finale::new(puzzle.answer, is_solved, context),
            };
        }
    }

    pub fn wanted_job(&self) -> Option<Job> {
        match &self.stage {
            Stage::Making(seed) => Some(Job::Puzzle(self.rules, *seed)),
            Stage::Solving { puzzle, .. } => {
                self.hinter.wanted_job(|| puzzle.position.clone(), &self.notes)
            }
            Stage::Over { .. } => None,
        }
    }

    pub fn receive(&mut self, answer: Answer, context: &Context) {
        match answer {
            Answer::Puzzle(puzzle) => self.stage = Stage::Solving { puzzle, since: context.now },
            Answer::Hint(hint) => {
                hint.note(&mut self.notes, self.rules);
                (self.hinter, self.is_assisted) = (Hinter::Showing(hint), true);
            }
            _ => {}
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let page = Page::game(t!("menu-puzzle"), Vec::new(), self.rules);
        let title = t!("puzzle-clues");
        let (clues, idle) = match (&self.stage, &self.hinter) {
            (Stage::Over { clues, verdict, time, finale }, _) => {
                let mut facts = vec![t!("result-time", time = phrases::duration(*time))];
                facts.extend(self.is_assisted.then(|| t!("tag-assisted")));
                let page =
                    Page { keys: finale.keys(!clues.is_empty(), Vec::new(), Key::menu()), ..page };
                let history = History { title, ..History::new(self.rules, clues) };
                return finale.draw(
                    canvas,
                    context,
                    page,
                    Banner { verdict: verdict.clone(), facts },
                    history,
                );
            }
            (Stage::Making(_), _) => (&[][..], Message::thinking()),
            (Stage::Solving { puzzle, .. }, hinter) => {
                let idle = match hinter {
                    Hinter::Idle => Message::Quiet(t!("puzzle-begin")),
                    Hinter::Thinking(_) => Message::thinking(),
                    Hinter::Showing(hint) => Message::Advice(coaching::puzzle_hint(hint)),
                };
                (&puzzle.position.clues[..], idle)
            }
        };
        let flagged =
            if self.broken.is_some() { self.broken.as_slice() } else { self.hinter.rows() };
        let history = History {
            title,
            flagged,
            follows_newest: false,
            ..self.desk.history(clues, clues.len(), &self.notes)
        };
        let keys = self.desk.keys(
            t!("key-answer"),
            (!clues.is_empty()).then(|| t!("key-clues")),
            Key::menu(),
        );
        let status = t!("puzzle-count", clues = clues.len());
        let area = Page { status, keys, body: self.desk.size(&history), ..page }.draw(canvas);
        self.desk.draw(
            canvas,
            &history,
            &Entry { title: t!("puzzle-entry"), idle },
            &self.notes,
            area,
        );
    }
}
