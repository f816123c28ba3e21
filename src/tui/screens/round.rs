//! The round: guess, read the score, guess again.

use std::time::Duration;

use bulls_and_cows::{Code, Status};

use super::Screen;
use crate::play::Game;
use crate::text::{phrases, t};
use crate::tui::action::{Action, Question};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::overlay::Overlay;
use crate::tui::page::{Key, Page};
use crate::tui::widgets::desk::{Desk, Entry, Request};
use crate::tui::widgets::message::Message;

pub struct RoundScreen {
    game: Game,
    desk: Desk,
    /// When the game's elapsed time was last brought up to date.
    clocked: Duration,
}

impl RoundScreen {
    pub fn new(game: Game, context: &Context) -> Self {
        Self { desk: Desk::new(game.round.rules()), game, clocked: context.now }
    }

    pub fn update(&mut self, action: Action, context: &mut Context) -> Option<Screen> {
        self.game.elapsed += context.now - std::mem::replace(&mut self.clocked, context.now);
        match action {
            Action::Char('g') => context.overlay = Some(Overlay::Question(Question::GiveUp)),
            Action::Confirmed(Question::GiveUp) => self.game.round.give_up(),
            Action::Confirmed(Question::Leave) => return Some(Screen::menu()),
            Action::Char('q') => return self.leave(context),
            _ => match self.desk.update(&action, self.game.round.clues(), &mut self.game.notes) {
                Some(Request::Submit(guess)) => self.play(guess),
                Some(Request::Leave) => return self.leave(context),
                None => {}
            },
        }
        (self.game.round.status() != Status::Playing)
            .then(|| Screen::game(self.game.clone(), context))
    }

    fn leave(&self, context: &mut Context) -> Option<Screen> {
        if self.game.is_begun() {
            context.overlay = Some(Overlay::Question(Question::Leave));
            return None;
        }
        Some(Screen::menu())
    }

    fn play(&mut self, guess: Code) {
        let round = &mut self.game.round;
        match round.play(guess) {
            Ok(_) => self.desk.input.clear(),
            Err(error) => self.desk.warn(phrases::guess_error(error, round.rules())),
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let Game { round, notes, .. } = &self.game;
        let (rules, clues) = (round.rules(), round.clues());
        let rows = round.limit().guesses(rules.length()).unwrap_or(10.max(clues.len() + 1));
        let history = self.desk.history(clues, rows, notes);
        let page = Page {
            title: t!("title"),
            details: phrases::rule_parts(rules),
            status: phrases::turn(round),
            keys: self.desk.keys(
                t!("key-guess"),
                !clues.is_empty(),
                vec![Key::new("g", t!("key-give-up"))],
            ),
            body: self.desk.size(&history),
        };
        let idle = match clues.last().map(|clue| clue.score()) {
            None if rules.repeats() => t!("round-begin-repeats", length = rules.length()),
            None => t!("round-begin", length = rules.length()),
            Some(score) if score.exact() + score.misplaced() == 0 => t!("round-none-match"),
            Some(score) => {
                t!("round-reading", exact = score.exact(), misplaced = score.misplaced())
            }
        };
        let area = page.draw(canvas);
        let entry = Entry { title: t!("round-entry"), idle: Message::Quiet(idle) };
        self.desk.draw(canvas, &history, &entry, notes, area);
    }
}
