//! The round: guess, read the score, guess again.

use bulls_and_cows::Status;

use super::result;
use crate::coach::{Ask, Hint};
use crate::modes::round::{Game, RoundMove, RoundPlay};
use crate::modes::{Finding, Hinter, Job, Machine, Receipt};
use crate::text::{coaching, phrases, refusals, t};
use crate::tui::action::{Action, Question};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::controls::Request;
use crate::tui::controls::desk::{Desk, Prompt, Scene};
use crate::tui::controls::finale::Finale;
use crate::tui::controls::guess_input::GuessInput;
use crate::tui::effect::Effect;
use crate::tui::page::{Key, Page};
use crate::tui::widgets::history::{History, Tail};
use crate::tui::widgets::message::Message;

pub struct RoundScreen {
    play: Box<RoundPlay>,
    desk: Desk,
    /// The input as the last hint found or left it. An offered guess replaces nothing typed since.
    input_at_hint: GuessInput,
    pub finale: Option<Finale>,
}

impl RoundScreen {
    pub fn new(play: Box<RoundPlay>, context: &Context) -> Self {
        let desk = Desk::new(play.game().board.rules());
        let mut screen = Self { play, input_at_hint: desk.input.clone(), desk, finale: None };
        screen.see_if_over(context);
        screen
    }

    fn see_if_over(&mut self, context: &Context) {
        let game = self.play.game();
        let is_win = game.board.status() == Status::Won;
        self.finale = game.revealed().map(|secret| Finale::new(secret, is_win, context));
    }

    pub fn update(&mut self, action: Action, context: &Context) -> Vec<Effect> {
        if let Some(finale) = &mut self.finale {
            return result::update(finale, self.play.game(), action, context);
        }
        let chosen = match action {
            Action::Quit => RoundMove::Leave,
            Action::Char(key @ ('h' | 'b')) => {
                self.desk.focus_input();
                self.input_at_hint = self.desk.input.clone();
                RoundMove::Ask(if key == 'h' { Ask::Why } else { Ask::Best })
            }
            Action::Char('g') => return vec![Effect::ask(Question::GiveUp)],
            Action::Confirmed(Question::GiveUp) => RoundMove::GiveUp,
            Action::Confirmed(Question::Leave) => return vec![Effect::GoBack],
            Action::Char('q') => return self.leave(context),
            _ => match self.desk.update(&action, self.play.game().board.clues()) {
                // Any objection has been on show since the last digit was typed.
                Some(Request::Submit(guess)) => RoundMove::Insist(guess),
                Some(Request::Note(edit)) => RoundMove::Note(edit),
                Some(Request::Leave) => return self.leave(context),
                _ => return Vec::new(),
            },
        };
        self.make(chosen, context)
    }

    fn make(&mut self, chosen: RoundMove, context: &Context) -> Vec<Effect> {
        let played = self.play.play(chosen, context.now);
        match (&played, chosen) {
            (Err(refusal), _) => self.desk.warn(refusals::refusal(*refusal)),
            (Ok(_), RoundMove::Insist(_)) => self.desk.input.clear(),
            _ => {}
        }
        self.see_if_over(context);
        Effect::saving(played.ok().flatten())
    }

    fn leave(&mut self, context: &Context) -> Vec<Effect> {
        Effect::leaving(self.make(RoundMove::Leave, context), context)
    }

    pub fn wanted_job(&self) -> Option<Job> {
        self.play.wanted_job()
    }

    pub fn receive(&mut self, finding: Finding, context: &Context) -> Vec<Effect> {
        if let Finding::Hint(hint) = &finding
            && let Hint::Best(advice) = **hint
            && self.desk.input == self.input_at_hint
        {
            self.desk.input.fill(advice.outlook.guess);
            self.input_at_hint = self.desk.input.clone();
        }
        Effect::saving(self.play.receive(finding, context.now))
    }

    pub fn adopt(&mut self, receipt: Receipt, context: &Context) {
        let before = self.play.game().board.clone();
        self.play.adopt(receipt);
        if before != self.play.game().board {
            self.see_if_over(context);
        }
    }

    /// What the coach has to say, asked or not.
    fn advice(&self) -> Option<Message> {
        let (hinter, input) = (self.play.hinter(), &self.desk.input);
        let is_hint_news = matches!(hinter, Hinter::Showing(_)) && *input == self.input_at_hint;
        let objection = input
            .code()
            .ok()
            .filter(|_| !is_hint_news)
            .and_then(|guess| self.play.objection(guess));
        match (hinter, objection) {
            (Hinter::Thinking(_), _) => Some(Message::thinking()),
            (_, Some(broken)) => Some(Message::Advice(refusals::objection(broken))),
            (Hinter::Showing(hint), _) => Some(Message::Advice(coaching::hint(hint))),
            (Hinter::Idle, _) => None,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, context: &Context) {
        if let Some(finale) = &self.finale {
            return result::draw(finale, &self.play, canvas, context);
        }
        let game @ Game { board, notes, .. } = self.play.game();
        let (rules, clues) = (board.rules(), board.clues());
        let rows = board.limit().guesses(rules.length()).unwrap_or(10.max(clues.len() + 1));
        let hint = self.play.hinter().shown();
        let own = vec![
            Key::new("h", t!("key-hint")),
            Key::new("b", t!("key-best")),
            Key::new("g", t!("key-give-up")),
        ];
        let history = History {
            flagged: hint.map(Hint::lit).unwrap_or_default(),
            teaches: self.play.teaches(),
            tail: self.play.left().map_or(Tail::None, Tail::Left),
            ..self.desk.history(clues, rows, notes)
        };
        let mut tags = phrases::tags(game);
        tags.extend(context.is_unsaved.then(|| t!("tag-unsaved")));
        let page = Page {
            status: phrases::turn(board),
            keys: self.desk.keys(
                t!("key-guess"),
                (!clues.is_empty()).then(|| t!("key-history")),
                own,
                Key::leave(game),
            ),

            ..Page::game(t!("title"), tags, rules)
        };
        let prompt = Prompt {
            title: t!("round-entry"),
            idle: if self.play.is_overtaken() {
                Message::Advice(t!("round-overtaken"))
            } else {
                Message::Quiet(phrases::reading(board))
            },
            advice: self.advice(),
            offer: Some(t!("coach-offer-round")),
            lit: hint.map(Hint::facts).unwrap_or_default(),
        };
        self.desk.draw(canvas, page, Scene { boards: vec![history], own: 0, notes, prompt });
    }
}
