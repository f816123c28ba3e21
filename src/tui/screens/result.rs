//! The end of a round.

use bulls_and_cows::{Code, Status};

use super::{Go, Screen};
use crate::play::{Game, Kind, Setup, challenge};
use crate::text::{ascii, phrases, share, t};
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::context::{Context, Effect, TerminalEffect};
use crate::tui::jobs::{Answer, Job};
use crate::tui::overlay::{Overlay, Sheet};
use crate::tui::page::{Key, Page};
use crate::tui::widgets::finale::{Banner, Finale, Wish};
use crate::tui::widgets::history::{History, Tail};

pub struct ResultScreen {
    game: Game,
    pub left: Vec<u64>,
    pub finale: Finale,
}

impl ResultScreen {
    pub fn new(game: Game, secret: Code, context: &Context) -> Self {
        let finale = Finale::new(secret, game.round.status() == Status::Won, context);
        Self { game, left: Vec::new(), finale }
    }

    pub fn update(&mut self, action: Action, context: &mut Context) -> Option<Go> {
        match (self.finale.update(&action, self.game.round.clues(), context), action) {
            (Some(Wish::Again), _) => {
                context.request(Effect::NewRound(Setup::of(&self.game.round)))
            }
            (Some(Wish::Leave), _) => return Some(Go::Back),
            (None, Action::Char('r')) => {
                return Some(Go::Over(Screen::review(&self.game)?));
            }
            (None, Action::Char('s' | 'c')) => {
                let mut summary = share::summary(&self.game);
                if context.settings.is_ascii {
                    summary = ascii::only(&summary);
                }
                context.request(Effect::Terminal(TerminalEffect::Copy(summary.clone())));
                context.overlay = Some(Overlay::sheet(Sheet::Share(summary)));
            }
            _ => {}
        }
        None
    }

    pub fn wanted_job(&self, context: &Context) -> Option<Job> {
        Job::codes_left(&self.game.round, &self.left).filter(|_| context.settings.shows_left)
    }

    pub fn receive(&mut self, answer: Answer) {
        if let Answer::CodesLeft(left) = answer {
            self.left = left;
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let round = &self.game.round;
        let has_clues = !round.clues().is_empty();
        let mut own = Vec::from_iter(has_clues.then(|| Key::new("r", t!("key-review"))));
        own.push(Key::new("s", t!("key-share")));
        let keys = self.finale.keys(has_clues, own, Key::leave(&self.game));
        let page = Page {
            keys,
            status: t!("result-challenge", code = challenge::code(round)),
            ..Page::game(t!("title"), Vec::new(), round.rules())
        };
        let mut facts = phrases::tags(&self.game);
        facts.insert(0, t!("result-time", time = phrases::duration(self.game.elapsed)));
        if let Kind::Daily { is_on_the_day: true, .. } = self.game.kind {
            facts.push(t!("menu-daily-streak", days = context.daily.current));
        }
        let history = History {
            tail: Tail::left(&self.left, context),
            ..History::new(round.rules(), round.clues())
        };
        self.finale.draw(
            canvas,
            context,
            page,
            Banner { verdict: phrases::verdict(round), facts },
            history,
        );
    }
}
