//! The round: guess, read the score, guess again.

use std::time::Duration;

use bulls_and_cows::Code;

use super::result::ResultScreen;
use super::{Go, Screen};
use crate::coach::{Hint, HintStep, Position};
use crate::play::Game;
use crate::text::{coaching, phrases, t};
use crate::tui::action::{Action, Question};
use crate::tui::canvas::Canvas;
use crate::tui::context::{Context, Effect};
use crate::tui::jobs::{Answer, Job};
use crate::tui::page::{Key, Page};
use crate::tui::widgets::desk::{Desk, Entry, Request};
use crate::tui::widgets::guess_input::GuessInput;
use crate::tui::widgets::hinter::Hinter;
use crate::tui::widgets::history::{History, Tail};
use crate::tui::widgets::message::Message;

pub struct RoundScreen {
    game: Game,
    desk: Desk,
    hinter: Hinter,
    /// The input as the last hint found or left it. An offered guess replaces nothing typed since.
    input_at_hint: GuessInput,
    left: Vec<u64>,
    /// When the game's elapsed time was last brought up to date.
    clocked: Duration,
}

impl RoundScreen {
    pub fn new(game: Game, context: &Context) -> Self {
        let desk = Desk::new(game.round.rules());
        let (hinter, input_at_hint) = (Hinter::Idle, desk.input.clone());
        Self { game, desk, hinter, input_at_hint, left: Vec::new(), clocked: context.now }
    }

    pub fn update(&mut self, action: Action, context: &mut Context) -> Option<Go> {
        self.game.elapsed += context.now - std::mem::replace(&mut self.clocked, context.now);
        let before = (self.game.round.clues().len(), self.game.notes.clone());
        match action {
            Action::Quit => self.save(context),
            Action::Char('h') => {
                self.hinter.ask_next();
                self.desk.focus_input();
                self.input_at_hint = self.desk.input.clone();
            }
            Action::Char('g') => context.ask(Question::GiveUp),
            Action::Confirmed(Question::GiveUp) => self.game.round.give_up(),
            Action::Confirmed(Question::Leave) => return Some(Go::Back),
            Action::Char('q') => return self.leave(context),
            _ => match self.desk.update(&action, self.game.round.clues(), &mut self.game.notes) {
                Some(Request::Submit(guess)) => self.play(guess),
                Some(Request::Leave) => return self.leave(context),
                None => {}
            },
        }
        let round = &self.game.round;
        if round.secret().is_some()
            || (round.clues().len(), &self.game.notes) != (before.0, &before.1)
        {
            self.save(context);
        }
        let secret = round.secret()?;
        let mut result = ResultScreen::new(self.game.clone(), secret, context);
        result.left = std::mem::take(&mut self.left);
        Some(Go::To(Screen::Result(result)))
    }

    fn save(&self, context: &mut Context) {
        if self.game.is_worth_keeping() {
            context.request(Effect::Save(Box::new(self.game.clone())));
        }
    }

    fn leave(&self, context: &mut Context) -> Option<Go> {
        self.save(context);
        if self.game.is_worth_keeping() && context.trouble.is_some() {
            context.ask(Question::Leave);
            return None;
        }
        Some(Go::Back)
    }

    fn play(&mut self, guess: Code) {
        if let Some(refusal) = phrases::refusal(&self.game.round, guess) {
            self.desk.warn(refusal);
        } else if self.game.round.play(guess).is_ok() {
            self.desk.input.clear();
            self.hinter = Hinter::Idle;
        }
    }

    pub fn wanted_job(&self, context: &Context) -> Option<Job> {
        let Game { round, notes, .. } = &self.game;
        let counts = Job::codes_left(round, &self.left).filter(|_| context.settings.shows_left);
        counts.or_else(|| self.hinter.wanted_job(|| Position::of(round), notes))
    }

    pub fn receive(&mut self, answer: Answer, context: &mut Context) {
        match answer {
            Answer::CodesLeft(left) => self.left = left,
            Answer::Hint(hint) => {
                hint.note(&mut self.game.notes, self.game.round.rules());
                if let Hint::Best(outlook) = hint
                    && self.desk.input == self.input_at_hint
                {
                    self.desk.input.fill(outlook.guess);
                    self.input_at_hint = self.desk.input.clone();
                }
                self.game.is_assisted = true;
                self.hinter = Hinter::Showing(hint);
                self.save(context);
            }
            _ => {}
        }
    }

    /// What is said when the last key left no message.
    fn idle_message(&self, context: &Context) -> Message {
        let round = &self.game.round;
        let (rules, input) = (round.rules(), &self.desk.input);
        let is_hint_news =
            matches!(self.hinter, Hinter::Showing(_)) && *input == self.input_at_hint;
        let objection = (input.code().ok())
            .filter(|_| (context.settings.warns || round.is_hard()) && !is_hint_news)
            .and_then(|guess| coaching::objection(round.clues(), guess));
        match (&self.hinter, objection) {
            (Hinter::Thinking(_), _) => Message::thinking(),
            (_, Some(objection)) => Message::Advice(objection),
            (Hinter::Showing(hint), _) => {
                let again = (hint.next_step() == HintStep::Guess).then(|| t!("hint-again"));
                Message::Advice(phrases::sentences([coaching::hint(hint)].into_iter().chain(again)))
            }
            (Hinter::Idle, _) => {
                Message::Quiet(match round.clues().last().map(|clue| clue.score()) {
                    None if rules.repeats() => t!("round-begin-repeats", length = rules.length()),
                    None => t!("round-begin", length = rules.length()),
                    Some(score) if score.exact() + score.misplaced() == 0 => t!("round-none-match"),
                    Some(score) => {
                        t!("round-reading", exact = score.exact(), misplaced = score.misplaced())
                    }
                })
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let Game { round, notes, .. } = &self.game;
        let (rules, clues) = (round.rules(), round.clues());
        let rows = round.limit().guesses(rules.length()).unwrap_or(10.max(clues.len() + 1));
        let history = History {
            flagged: self.hinter.rows(),
            tail: Tail::left(&self.left, context),
            ..self.desk.history(clues, rows, notes)
        };
        let mut tags = phrases::tags(&self.game);
        tags.extend(context.trouble.as_ref().map(|_| t!("tag-unsaved")));
        let page = Page {
            status: phrases::turn(round),
            keys: self.desk.keys(
                t!("key-guess"),
                (!clues.is_empty()).then(|| t!("key-history")),
                Key::leave(&self.game),
            ),
            body: self.desk.size(&history),
            ..Page::game(t!("title"), tags, rules)
        };
        let area = page.draw(canvas);
        let entry = Entry { title: t!("round-entry"), idle: self.idle_message(context) };
        self.desk.draw(canvas, &history, &entry, notes, area);
    }
}
