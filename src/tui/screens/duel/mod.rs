//! A duel: from meeting and choosing secrets to the rematch.

mod boards;
mod ending;
mod meeting;

use std::time::Duration;

use crate::modes::duel::message::DuelMessage;
use crate::modes::duel::{Bell, Connection, DuelMove, DuelPlay, DuelStage, Opponent, Side};
use crate::modes::{Finding, Job, Machine, Receipt, Saved};
use crate::net::LinkEvent;
use crate::text::{duels, phrases, refusals, t};
use crate::tui::action::{Action, Question};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::controls::Request;
use crate::tui::controls::guess_panel::GuessPanel;
use crate::tui::controls::result_view::BOUNCE;
use crate::tui::controls::secret_entry::SecretEntry;
use crate::tui::effect::{Effect, Route, TerminalEffect};
use crate::tui::screen::Screen;
use crate::tui::screens::help::Topic;
use crate::tui::widgets::confetti;
use crate::tui::widgets::message::Message;

/// How long a guess that decides the duel takes to turn over.
const DRUMROLL: Duration = Duration::from_millis(2000);

/// What the duel has to say for itself, which matters more than the answer to an earlier key.
#[derive(PartialEq, Eq)]
struct News {
    is_link_dropped: bool,
    words: Option<String>,
}

impl News {
    fn of(play: &DuelPlay) -> Self {
        let words = duels::waiting(play).or_else(|| duels::stakes(play));
        Self { is_link_dropped: play.is_link_dropped(), words }
    }
}

/// Turns keys into a duel's moves, and shows each of its stages.
pub struct DuelScreen {
    play: Box<DuelPlay>,
    guess_panel: GuessPanel,
    entry: SecretEntry,
    bell: Bell,
    invitation: InvitationView,
    /// The stage after the last change, by which the next change is noticed.
    stage: DuelStage,
    news: News,
    /// When the verdict is shown. A drumroll runs until then.
    verdict_at: Duration,
}

/// What a host has done with the invitation on show.
#[derive(Default)]
struct InvitationView {
    /// By how many lines its addresses are scrolled.
    scroll: usize,
    is_copied: bool,
}

impl DuelScreen {
    pub fn new(play: Box<DuelPlay>) -> Self {
        let guess_panel = GuessPanel::new(play.rules());
        let entry = SecretEntry::new(play.rules());
        Self {
            guess_panel,
            entry,
            bell: Bell::default(),
            invitation: InvitationView::default(),
            stage: play.stage(),
            news: News::of(&play),
            verdict_at: Duration::ZERO,
            play,
        }
    }

    fn connection(&self) -> Option<&Connection> {
        Some(self.play.remote()?.connection())
    }

    fn update_choice(&mut self, side: Side, action: &Action, context: &Context) -> Vec<Effect> {
        if matches!(action, Action::Escape | Action::Char('q')) {
            return self.leave(context);
        }
        if !self.play.is_here(side) {
            return Vec::new();
        }
        match self.entry.update(action, true) {
            Some(code) => self.make(DuelMove::Secret(code), context),
            None => Vec::new(),
        }
    }

    fn update_turn(&mut self, action: &Action, context: &Context) -> Vec<Effect> {
        match action {
            Action::Char('g') => vec![Effect::ask(Question::Resign)],
            Action::Char('h' | 'w' | 'b') if !self.guess_panel.is_in_notes() => {
                self.guess_panel.warn(t!("duel-no-hints"));
                Vec::new()
            }
            Action::Backspace if self.is_behind_early_guess() => {
                self.make(DuelMove::Withdraw, context)
            }
            _ => self.update_guess_panel(action, context),
        }
    }

    /// Whether the last thing that was typed is a guess that waits for its turn.
    fn is_behind_early_guess(&self) -> bool {
        self.play.early().is_some()
            && self.guess_panel.is_typing()
            && self.guess_panel.input.is_empty()
    }

    fn update_guess_panel(&mut self, action: &Action, context: &Context) -> Vec<Effect> {
        let clues = self.play.duel().boards[self.play.seat()].clues();
        match self.guess_panel.update(action, clues) {
            Some(Request::Submit(guess)) => self.make(DuelMove::Guess(guess), context),
            Some(Request::Note(edit)) => self.make(DuelMove::Note(edit), context),
            Some(Request::Leave) => self.leave_with_care(context),
            None if *action == Action::Char('q') => self.leave_with_care(context),
            _ => Vec::new(),
        }
    }

    fn update_ending(&mut self, action: &Action, context: &Context) -> Vec<Effect> {
        // Any key cuts the drumroll short.
        if self.is_rolling(context) {
            self.verdict_at = context.now;
            return Vec::new();
        }
        let is_bounce = context.now < self.verdict_at + BOUNCE;
        match action {
            Action::Escape | Action::Char('q') => self.leave(context),
            Action::Enter if !is_bounce && self.play.can_rematch() => {
                self.make(DuelMove::Rematch, context)
            }
            Action::Char('r') => self.review(Side::Own),
            Action::Char('t') => self.review(Side::Rival),
            _ => Vec::new(),
        }
    }

    fn is_rolling(&self, context: &Context) -> bool {
        context.now < self.verdict_at
    }

    fn review(&self, side: Side) -> Vec<Effect> {
        let duel = self.play.duel();
        if !duel.has_review() {
            return Vec::new();
        }
        vec![Effect::GoOver(Route::DuelReview(Box::new(duel.clone()), side))]
    }

    fn make(&mut self, chosen: DuelMove, context: &Context) -> Vec<Effect> {
        let is_guess = matches!(chosen, DuelMove::Guess(_));
        let saved = match self.play.play(chosen, context.now) {
            Ok(saved) => saved,
            Err(refusal) => {
                self.guess_panel.warn(refusals::refusal(refusal));
                return Vec::new();
            }
        };
        if is_guess {
            self.guess_panel.input.clear();
        }
        self.follow_up(saved, context)
    }

    /// Leaves, but asks first if that would settle the duel.
    fn leave_with_care(&mut self, context: &Context) -> Vec<Effect> {
        let Some(verdict) = self.play.verdict_on_leaving() else { return self.leave(context) };
        self.guess_panel.focus_input();
        vec![Effect::ask(Question::WalkOut(verdict))]
    }

    fn leave(&mut self, context: &Context) -> Vec<Effect> {
        let has_met = self.stage != DuelStage::Meeting;
        let save = self.make(DuelMove::Leave, context);
        let mut effects = Effect::leaving(save, context);
        // The address that lies beneath is of use only if it failed.
        if has_met && let Some(back @ Effect::GoBack) = effects.last_mut() {
            *back = Effect::GoTo(Route::Menu);
        }
        effects
    }

    /// Takes in any change of the duel, and returns what is to be done about it.
    fn follow_up(&mut self, saved: Option<Saved>, context: &Context) -> Vec<Effect> {
        self.follow(context);
        let mut effects = Effect::saving(saved);
        if self.bell.rings_for(&self.play, context.now) && context.settings.has_bell {
            effects.push(Effect::Terminal(TerminalEffect::Ring));
        }
        effects
    }

    fn follow(&mut self, context: &Context) {
        self.follow_stage(context);
        self.follow_news();
    }

    /// Lets news take the place of whatever the last key left under the input.
    fn follow_news(&mut self) {
        let before = std::mem::replace(&mut self.news, News::of(&self.play));
        if self.news == before {
            return;
        }
        let mut message = None;
        if before.is_link_dropped && self.connection() == Some(&Connection::Up) {
            let sentences = [t!("link-back")].into_iter().chain(self.news.words.clone());
            message = Some(Message::Advice(phrases::sentences(sentences)));
        }
        self.entry.replace_message(message.clone());
        self.guess_panel.replace_message(message);
    }

    fn follow_stage(&mut self, context: &Context) {
        let before = self.stage;
        self.stage = self.play.stage();
        if self.stage == before {
            return;
        }
        let was_under_way = matches!(before, DuelStage::Turn(_) | DuelStage::Checking);
        if !was_under_way {
            // The rules may be new, and a secret that was typed must not stay.
            self.guess_panel = GuessPanel::new(self.play.rules());
            self.entry = SecretEntry::new(self.play.rules());
            self.invitation = InvitationView::default();
        } else if self.play.is_decided() {
            self.verdict_at = context.now + self.suspense(context);
        }
    }

    /// How long the verdict is held back. Only a last chance gets a drumroll.
    fn suspense(&self, context: &Context) -> Duration {
        let duel = self.play.duel();
        let is_by_scores = duel.forfeit.is_none() && duel.unfinished.is_none();
        let was_last_chance = is_by_scores && duel.has_found(duel.starter);
        if was_last_chance && context.settings.animates { DRUMROLL } else { Duration::ZERO }
    }

    /// The duel, for the runtime to tend its link and its deadlines.
    pub fn play(&mut self) -> &mut DuelPlay {
        &mut self.play
    }

    pub fn hear(&mut self, event: LinkEvent<DuelMessage>, context: &Context) -> Vec<Effect> {
        let saved = self.play.hear(event, context.now);
        self.follow_up(saved, context)
    }

    pub fn wake(&mut self, context: &Context) -> Vec<Effect> {
        let saved = self.play.wake(context.now);
        self.follow_up(saved, context)
    }
}

impl Screen for DuelScreen {
    fn update(&mut self, action: Action, context: &Context) -> Vec<Effect> {
        match action {
            Action::Quit => return self.make(DuelMove::Leave, context),
            Action::Confirmed(Question::Resign) => return self.make(DuelMove::GiveUp, context),
            Action::Confirmed(Question::Leave) => return vec![Effect::GoBack],
            Action::Confirmed(Question::WalkOut(_)) => return self.leave(context),
            _ => {}
        }
        match self.stage {
            DuelStage::Meeting => self.update_meeting(&action, context),
            DuelStage::Choosing(side) => self.update_choice(side, &action, context),
            DuelStage::Turn(_) | DuelStage::Checking => self.update_turn(&action, context),
            DuelStage::Over(_) => self.update_ending(&action, context),
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        match self.stage {
            DuelStage::Choosing(side) if self.play.is_here(side) => {
                self.draw_choice(canvas, context)
            }
            DuelStage::Meeting | DuelStage::Choosing(_) => self.draw_waiting(canvas, context),
            DuelStage::Turn(_) | DuelStage::Checking => self.draw_turn(canvas, context),
            DuelStage::Over(verdict) => self.draw_ending(canvas, context, verdict),
        }
    }

    fn wanted_job(&self) -> Option<Job> {
        self.play.wanted_job()
    }

    /// The computer's guess comes after the count of the codes left.
    fn is_thinking(&self) -> bool {
        let is_computer = matches!(self.play.duel().opponent, Opponent::Computer(_));
        is_computer && self.stage == DuelStage::Turn(Side::Rival) && self.wanted_job().is_some()
    }

    fn receive(&mut self, finding: Finding, context: &Context) -> Vec<Effect> {
        let saved = self.play.receive(finding, context.now);
        self.follow_up(saved, context)
    }

    fn adopt(&mut self, receipt: Receipt, context: &Context) {
        self.play.adopt(receipt);
        self.follow(context);
    }

    /// Whether a yes would still do what the question says.
    fn still_asks(&self, question: Question) -> bool {
        match question {
            Question::Resign => self.play.can_give_up(),
            Question::WalkOut(verdict) => self.play.verdict_on_leaving() == Some(verdict),
            Question::Leave | Question::GiveUp | Question::Reveal | Question::Reset(_) => true,
        }
    }

    fn is_moving(&self, context: &Context) -> bool {
        matches!(self.stage, DuelStage::Over(_))
            && context.settings.animates
            && context.now < self.verdict_at + confetti::FLIGHT
    }

    fn help(&self) -> Topic {
        Topic::Duel
    }

    fn offers_text_to_select(&self) -> bool {
        self.shows_an_invite_to_select()
    }
}
