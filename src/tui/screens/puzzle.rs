//! Crack the code: the clues are given, and one code fits.

use crate::coach::Hint;
use crate::lobby::Start;
use crate::modes::puzzle::{Move, PuzzlePlay};
use crate::modes::{Finding, Hinter, Job, Machine};
use crate::reason::Spots;
use crate::text::{coaching, phrases, refusals, t};
use crate::tui::action::{Action, Question};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::controls::Request;
use crate::tui::controls::desk::{Desk, Prompt};
use crate::tui::controls::finale::{Banner, Finale};
use crate::tui::effect::Effect;
use crate::tui::page::{Key, Page};
use crate::tui::widgets::history::History;
use crate::tui::widgets::message::Message;

pub struct PuzzleScreen {
    play: Box<PuzzlePlay>,
    desk: Desk,
    pub finale: Option<Finale>,
}

impl PuzzleScreen {
    pub fn new(play: Box<PuzzlePlay>) -> Self {
        Self { desk: Desk::new(play.rules), play, finale: None }
    }

    pub fn update(&mut self, action: Action, context: &Context) -> Vec<Effect> {
        let request = match (&mut self.finale, &action) {
            (Some(finale), _) => finale.update(&action, self.play.clues(), context),
            (_, Action::Char('h')) => {
                self.desk.focus_input();
                return self.make(Move::Hint, context);
            }
            (_, Action::Char('g')) => return vec![Effect::ask(Question::Reveal)],
            (_, Action::Confirmed(Question::Reveal)) => return self.make(Move::GiveUp, context),
            (_, Action::Confirmed(Question::Leave)) => return vec![Effect::GoBack],
            (_, Action::Char('q')) => Some(Request::Leave),
            _ => self.desk.update(&action, self.play.clues()),
        };
        match request {
            Some(Request::Submit(code)) => self.make(Move::Answer(code), context),
            Some(Request::Note(edit)) => self.make(Move::Note(edit), context),
            Some(Request::Read(sheet)) => vec![Effect::read(sheet)],
            Some(Request::Again) => vec![Effect::start(Start::Puzzle(self.play.rules, None))],
            Some(Request::Leave) if self.finale.is_some() || self.play.notes.is_blank() => {
                vec![Effect::GoBack]
            }
            Some(Request::Leave) => vec![Effect::ask(Question::Leave)],
            None => Vec::new(),
        }
    }

    fn make(&mut self, chosen: Move, context: &Context) -> Vec<Effect> {
        let saved = self.play.play(chosen, context.now).ok().flatten();
        if let Some(broken) = self.play.broken {
            self.desk.warn(refusals::objection(broken));
            self.desk.input.move_to(0);
        }
        self.finale =
            self.play.ending.map(|ending| Finale::new(ending.answer, ending.is_solved, context));
        Effect::saving(saved)
    }

    pub fn wanted_job(&self) -> Option<Job> {
        self.play.wanted_job()
    }

    pub fn receive(&mut self, finding: Finding, context: &Context) -> Vec<Effect> {
        Effect::saving(self.play.receive(finding, context.now))
    }

    pub fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let (play, clues) = (&self.play, self.play.clues());
        let page = Page::game(t!("menu-puzzle"), Vec::new(), play.rules);
        let title = t!("puzzle-clues");
        if let (Some(finale), Some(ending)) = (&self.finale, play.ending) {
            let verdict =
                if ending.is_solved { t!("puzzle-solved") } else { t!("puzzle-given-up") };
            let mut facts = vec![t!("result-time", time = phrases::duration(ending.time))];
            facts.extend(play.is_assisted.then(|| t!("tag-assisted")));
            let page =
                Page { keys: finale.keys(!clues.is_empty(), Vec::new(), Key::menu()), ..page };
            let history = History { title, ..History::new(play.rules, clues) };
            return finale.draw(canvas, context, page, Banner { verdict, facts }, history);
        }
        let idle = match &play.hinter {
            Hinter::Idle if play.is_ready() => Message::Quiet(t!("puzzle-begin")),
            Hinter::Idle | Hinter::Thinking(_) => Message::thinking(),
            Hinter::Showing(hint) => Message::Advice(coaching::hint(hint)),
        };
        let hint = play.hinter.shown();
        let flagged = match play.broken {
            Some(broken) => vec![(broken.row, Spots::NONE)],
            None => hint.map(Hint::lit).unwrap_or_default(),
        };
        let own = vec![Key::new("h", t!("key-hint")), Key::new("g", t!("key-give-up"))];
        let history = History {
            title,
            flagged,
            follows_newest: false,
            ..self.desk.history(clues, clues.len(), &play.notes)
        };
        let keys = self.desk.keys(
            t!("key-answer"),
            (!clues.is_empty()).then(|| t!("key-clues")),
            own,
            Key::menu(),
        );
        let status = t!("puzzle-count", clues = clues.len());
        let area = Page { status, keys, body: self.desk.size(&history), ..page }.draw(canvas);
        self.desk.draw(
            canvas,
            &history,
            &Prompt {
                title: t!("puzzle-entry"),
                idle,
                lit: hint.map(Hint::facts).unwrap_or_default(),
            },
            &play.notes,
            area,
        );
    }
}
