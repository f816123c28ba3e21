//! The round's screen: turns keys into its moves, and draws the board until the result takes over.

use bulls_and_cows::Status;

use super::result;
use crate::coach::{Ask, Hint, first_contradiction};
use crate::modes::lesson::Lesson;
use crate::modes::round::{RoundMove, RoundPlay};
use crate::modes::{Finding, HintState, Job, Machine, Receipt};
use crate::text::{first_round, hints, lessons, phrases, refusals, t};
use crate::tui::action::{Action, Question};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::controls::Request;
use crate::tui::controls::guess_input::GuessInput;
use crate::tui::controls::guess_panel::{Checking, GuessPanel, Prompt, Scene};
use crate::tui::controls::quiz_choices::{Choosing, QuizChoices};
use crate::tui::controls::result_view::ResultView;
use crate::tui::effect::Effect;
use crate::tui::page::{Key, Page};
use crate::tui::screen::Screen;
use crate::tui::screens::help::Topic;
use crate::tui::widgets::history::{History, Tail};
use crate::tui::widgets::message::Message;

/// A round on the screen, with the guess that is being typed.
pub struct RoundScreen {
    play: Box<RoundPlay>,
    guess_panel: GuessPanel,
    /// The input as the last hint found or left it. An offered guess replaces nothing typed since.
    input_at_hint: GuessInput,
    result_view: Option<ResultView>,
}

impl RoundScreen {
    pub fn new(play: Box<RoundPlay>, context: &Context) -> Self {
        let guess_panel = GuessPanel::new(play.game().board.rules());
        let mut screen =
            Self { play, input_at_hint: guess_panel.input.clone(), guess_panel, result_view: None };
        screen.see_if_over(context);
        screen
    }

    fn see_if_over(&mut self, context: &Context) {
        let game = self.play.game();
        let is_win = game.board.status() == Status::Won;
        self.result_view = game.revealed().map(|secret| ResultView::new(secret, is_win, context));
    }

    fn pass_to_guess_panel(&mut self, action: &Action, context: &Context) -> Vec<Effect> {
        match self.guess_panel.update(action, self.play.game().board.clues()) {
            Some(Request::Submit(guess)) => self.make(RoundMove::Guess(guess), context),
            Some(Request::Note(edit)) => self.make(RoundMove::Note(edit), context),
            Some(Request::Leave) => self.leave(context),
            _ => Vec::new(),
        }
    }

    /// `None` for a key that is not for the question.
    fn pass_to_choices(&mut self, action: &Action, context: &Context) -> Option<Vec<Effect>> {
        let question = first_round::question(self.play.question()?);
        let choosing = self.guess_panel.choices.as_mut()?.update(action)?;
        self.guess_panel.focus_input();
        match choosing {
            Choosing::GoesOn => {}
            Choosing::NoSuchChoice => {
                self.guess_panel.warn(format!("{question}\n{}", t!("first-choose")))
            }
            Choosing::Done(given) => return Some(self.make(RoundMove::Answer(given), context)),
        }
        Some(Vec::new())
    }

    /// In the first round, Enter reads on until a guess is begun.
    fn does_enter_read_on(&self) -> bool {
        let is_idle = self.guess_panel.is_typing() && self.guess_panel.input.is_empty();
        self.play.is_first_round() && self.play.hint_state().has_more() && is_idle
    }

    fn is_amid_a_reason(&self) -> bool {
        let state = self.play.hint_state();
        state.has_more()
            && matches!(state.shown(), Some(Hint::Step { .. } | Hint::WrongNote { .. }))
    }

    fn ask(&mut self, ask: Ask, context: &Context) -> Vec<Effect> {
        self.guess_panel.focus_input();
        self.input_at_hint = self.guess_panel.input.clone();
        self.make(RoundMove::Ask(ask), context)
    }

    fn go_onward(&mut self, context: &Context) -> Vec<Effect> {
        let effects = self.make(RoundMove::Onward, context);
        self.take_offer();
        effects
    }

    /// Puts the guess that the hint offers into the input, where the player may play or change it.
    fn take_offer(&mut self) {
        if let Some(guess) = self.play.hint_state().offer() {
            self.guess_panel.input.fill(guess);
        }
        self.input_at_hint = self.guess_panel.input.clone();
    }

    fn make(&mut self, chosen: RoundMove, context: &Context) -> Vec<Effect> {
        let saved = match self.play.play(chosen, context.now) {
            Ok(saved) => saved,
            Err(refusal) => {
                self.guess_panel.warn(refusals::refusal(refusal));
                return Vec::new();
            }
        };
        if matches!(chosen, RoundMove::Guess(_)) {
            self.guess_panel.input.clear();
        }
        self.guess_panel.choices = self.play.question().map(QuizChoices::new);
        self.see_if_over(context);
        Effect::saving(saved)
    }

    fn leave(&mut self, context: &Context) -> Vec<Effect> {
        Effect::leaving(self.make(RoundMove::Leave, context), context)
    }

    /// Why the typed guess can't be the secret, if it is whole and can't.
    fn objection(&self) -> Option<String> {
        let guess = self.guess_panel.input.code().ok()?;
        first_contradiction(self.play.game().board.clues(), guess).map(refusals::objection)
    }

    /// The coach speaks of a typed guess in a lesson, and where hard mode would refuse it.
    fn check(&self) -> Option<String> {
        let game = self.play.game();
        if game.lesson().is_none() {
            return if game.board.is_hard() { self.objection() } else { None };
        }
        let is_checked = self.guess_panel.input.code().is_ok() && !game.board.clues().is_empty();
        is_checked.then(|| self.objection().unwrap_or_else(|| t!("lesson-guess-fits")))
    }

    /// What the coach has to say, asked or not.
    fn advice(&self) -> Option<Message> {
        let hint_state = self.play.hint_state();
        if matches!(hint_state, HintState::Thinking(_)) {
            return Some(Message::thinking());
        }
        // A hint goes before an objection until the player types on.
        let is_hint_news =
            hint_state.shown().is_some() && self.guess_panel.input == self.input_at_hint;
        if !is_hint_news && let Some(check) = self.check() {
            return Some(Message::Advice(check));
        }
        Some(Message::Advice(hints::caption(&hint_state.hint_steps()?.frame().caption)))
    }

    /// What stands under the input while the coach is silent.
    fn idle_message(&self, context: &Context) -> Message {
        if self.play.is_first_round() && self.play.teaches() {
            return Message::Advice(t!("first-begin"));
        }
        if self.play.game().lesson() == Some(Lesson::OwnRound) {
            return Message::Quiet(lessons::own_round(&self.play.game().board));
        }
        if self.play.is_overtaken() {
            return Message::Advice(t!("round-overtaken"));
        }
        if context.is_regular {
            return Message::silence();
        }
        if self.play.checks()
            && let Some(objection) = self.objection()
        {
            return Message::Quiet(phrases::sentences([objection, t!("objection-allowed")]));
        }
        // The reading of the last row could be taken for an answer to what is being typed.
        if !self.guess_panel.input.is_empty() && !self.play.game().board.clues().is_empty() {
            return Message::silence();
        }
        Message::Quiet(phrases::reading(&self.play.game().board))
    }
}

impl Screen for RoundScreen {
    fn update(&mut self, action: Action, context: &Context) -> Vec<Effect> {
        if let Some(result_view) = &mut self.result_view {
            return result::update(result_view, &self.play, action, context);
        }
        if self.guess_panel.is_typing()
            && let Some(effects) = self.pass_to_choices(&action, context)
        {
            return effects;
        }
        let action = if action == Action::Enter && self.does_enter_read_on() {
            Action::Char(' ')
        } else {
            action
        };
        if self.play.hint_state().has_more() && self.guess_panel.takes_as_onward(&action, context) {
            return self.go_onward(context);
        }
        match action {
            Action::Quit => self.make(RoundMove::Leave, context),
            Action::Char('h') if !self.guess_panel.is_in_notes() => self.ask(Ask::Guess, context),
            Action::Char('w') if self.is_amid_a_reason() => self.go_onward(context),
            Action::Char('w') => self.ask(Ask::Why, context),
            Action::Char('b') => self.ask(Ask::Best, context),
            Action::Char('g') => vec![Effect::ask(Question::GiveUp)],
            Action::Char('q') => self.leave(context),
            Action::Confirmed(Question::GiveUp) => self.make(RoundMove::GiveUp, context),
            Action::Confirmed(Question::Leave) => vec![Effect::GoBack],
            _ => self.pass_to_guess_panel(&action, context),
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        if let Some(result_view) = &self.result_view {
            return result::draw(result_view, &self.play, canvas, context);
        }
        let game = self.play.game();
        let board = &game.board;
        let notes = &self.play.notes();
        let rules = board.rules();
        let clues = board.clues();
        let rows = board.limit().guesses(rules.length()).unwrap_or(10.max(clues.len() + 1));
        let mut own = vec![
            Key::new("h", t!("key-hint")).explained(t!("help-key-build")),
            Key::new("w", t!("key-why")).explained(t!("help-key-why")),
            Key::new("b", t!("key-best"))
                .explained(t!("help-key-best"))
                .in_footer_if(!self.play.is_first_round()),
            Key::new("g", t!("key-give-up")),
        ];
        if self.play.question().is_some() {
            own = own.into_iter().map(Key::off_footer).collect();
        }
        let history = History {
            teaches: self.play.teaches(),
            tail: self.play.left().map_or(Tail::None, Tail::Left),
            ..self.guess_panel.history(clues, rows, notes, Checking::rows_if(self.play.checks()))
        };
        let mut tags = phrases::tags(game);
        if context.is_unsaved {
            tags.push(t!("tag-unsaved"));
        }
        if self.play.hint_state().has_more() {
            canvas.name_keys(self.guess_panel.onward_key());
        }
        let history_key = if clues.is_empty() { None } else { Some(t!("key-history")) };
        let mut keys =
            self.guess_panel.keys(notes, t!("key-guess"), history_key, own, Key::leave(game));
        if self.does_enter_read_on() {
            keys[0] = Key::new("Enter", t!("key-next"));
        }
        let page =
            Page { status: phrases::turn(board), keys, ..Page::game(t!("title"), tags, rules) };
        let prompt = Prompt {
            title: if self.play.question().is_some() {
                t!("puzzle-entry")
            } else {
                t!("round-entry")
            },
            idle: self.idle_message(context),
            advice: self.advice(),
            offer: Some(t!("coach-offer-round")),
            hint_steps: self.play.hint_state().hint_steps(),
        };
        self.guess_panel.draw(
            canvas,
            page,
            Scene { boards: vec![history], own: 0, notes, notes_owner: None, prompt },
        );
    }

    fn wanted_job(&self) -> Option<Job> {
        self.play.wanted_job()
    }

    fn is_waiting(&self) -> bool {
        self.wanted_job().is_some_and(|job| !job.can_wait())
    }

    fn receive(&mut self, finding: Finding, context: &Context) -> Vec<Effect> {
        let is_hint = matches!(finding, Finding::Hint(_));
        let saved = self.play.receive(finding, context.now);
        if is_hint && self.guess_panel.input == self.input_at_hint {
            self.take_offer();
        }
        Effect::saving(saved)
    }

    fn adopt(&mut self, receipt: Receipt, context: &Context) {
        let before = self.play.game().board.clone();
        self.play.adopt(receipt);
        if before != self.play.game().board {
            self.see_if_over(context);
        }
    }

    fn would_assist(&self, letter: char) -> bool {
        let game = self.play.game();
        let is_hint =
            matches!(letter, 'w' | 'b') || (letter == 'h' && !self.guess_panel.is_in_notes());
        is_hint && !game.is_assisted && !game.is_over()
    }

    fn help(&self) -> Topic {
        if self.result_view.is_some() {
            return Topic::Result;
        }
        if self.play.is_first_round() { Topic::FirstRound } else { Topic::Round }
    }

    fn is_moving(&self, context: &Context) -> bool {
        self.result_view.as_ref().is_some_and(|result_view| result_view.is_moving(context))
    }

    fn still_asks(&self, question: Question) -> bool {
        question != Question::GiveUp || self.result_view.is_none()
    }
}
