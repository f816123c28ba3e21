//! A duel: from meeting and choosing secrets to the rematch.

mod boards;
mod meeting;

use std::time::Duration;

use crate::modes::duel::{Connection, DuelMove, DuelPlay, DuelStage, Side};
use crate::modes::{Finding, Job, Machine, Receipt};
use crate::text::{refusals, t};
use crate::tui::action::{Action, Question};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::controls::Request;
use crate::tui::controls::desk::Desk;
use crate::tui::controls::finale::BOUNCE;
use crate::tui::controls::secret_entry::SecretEntry;
use crate::tui::effect::{Effect, Place, TerminalEffect};
use crate::tui::widgets::confetti;

/// How long a guess that decides the duel takes to turn over.
const DRUMROLL: Duration = Duration::from_millis(2000);

pub struct DuelScreen {
    pub play: Box<DuelPlay>,
    desk: Desk,
    entry: SecretEntry,
    /// As of the last change.
    stage: DuelStage,
    /// When the verdict is shown. A drumroll runs until then.
    verdict_at: Duration,
}

impl DuelScreen {
    pub fn new(play: Box<DuelPlay>) -> Self {
        let (desk, entry) = (Desk::new(play.rules()), SecretEntry::new(play.rules()));
        Self { desk, entry, stage: play.stage(), verdict_at: Duration::ZERO, play }
    }

    pub fn update(&mut self, action: Action, context: &Context) -> Vec<Effect> {
        let (play, duel) = (&self.play, self.play.duel());
        let is_back = matches!(action, Action::Escape | Action::Char('q'));
        let chosen = match (self.stage, &action) {
            (_, Action::Quit) => DuelMove::Leave,
            (_, Action::Confirmed(Question::Resign)) => DuelMove::GiveUp,
            (_, Action::Confirmed(Question::Leave)) => return vec![Effect::GoBack],
            (_, Action::Confirmed(Question::WalkOut | Question::StopWaiting)) => {
                return self.leave(context);
            }
            (DuelStage::Over(_), _) if context.now < self.verdict_at => {
                self.verdict_at = context.now;
                return Vec::new();
            }
            (DuelStage::Meeting | DuelStage::Choosing(_) | DuelStage::Over(_), _) if is_back => {
                return self.leave(context);
            }
            (DuelStage::Meeting, Action::Char('c')) => {
                let Some(Connection::Hosting(invites)) =
                    play.remote().map(|remote| &remote.connection)
                else {
                    return Vec::new();
                };
                return Vec::from_iter(
                    invites
                        .first()
                        .map(|invite| Effect::Terminal(TerminalEffect::Copy(invite.command()))),
                );
            }
            (DuelStage::Choosing(side), _) if play.is_here(side) => {
                match self.entry.update(&action, true) {
                    Some(code) => DuelMove::Secret(code),
                    None => return Vec::new(),
                }
            }
            (DuelStage::Over(_), Action::Enter) if context.now >= self.verdict_at + BOUNCE => {
                DuelMove::Rematch
            }
            (DuelStage::Over(_), Action::Char(key @ ('r' | 't'))) => {
                let game = duel.as_round(if *key == 'r' { Side::Own } else { Side::Rival });
                return Vec::from_iter(
                    game.map(|game| Effect::GoOver(Place::Review(Box::new(game)))),
                );
            }
            (DuelStage::Meeting | DuelStage::Choosing(_) | DuelStage::Over(_), _) => {
                return Vec::new();
            }
            (_, Action::Char('g')) => return vec![Effect::ask(Question::Resign)],
            (_, Action::Char('h' | 'b')) => {
                self.desk.warn(t!("duel-no-hints"));
                return Vec::new();
            }
            (_, Action::Backspace)
                if play.early().is_some()
                    && self.desk.is_typing()
                    && self.desk.input.is_empty() =>
            {
                DuelMove::Withdraw
            }
            _ => match self
                .desk
                .update(&action, duel.boards[play.seat()].clues())
                .or((action == Action::Char('q')).then_some(Request::Leave))
            {
                Some(Request::Submit(guess)) => DuelMove::Guess(guess),
                Some(Request::Note(edit)) => DuelMove::Note(edit),
                Some(Request::Leave) if play.would_forfeit() => {
                    self.desk.focus_input();
                    return vec![Effect::ask(Question::WalkOut)];
                }
                Some(Request::Leave) if play.would_abandon() => {
                    return vec![Effect::ask(Question::StopWaiting)];
                }
                Some(Request::Leave) => return self.leave(context),
                _ => return Vec::new(),
            },
        };
        self.make(chosen, context)
    }

    pub fn make(&mut self, chosen: DuelMove, context: &Context) -> Vec<Effect> {
        let is_guess = matches!(chosen, DuelMove::Guess(_));
        let played = self.play.play(chosen, context.now);
        match played {
            Err(refusal) => self.desk.warn(refusals::refusal(refusal)),
            Ok(_) if is_guess => self.desk.input.clear(),
            Ok(_) => {}
        }
        self.follow(context);
        Effect::saving(played.ok().flatten())
    }

    fn leave(&mut self, context: &Context) -> Vec<Effect> {
        let (is_met, save) =
            (self.stage != DuelStage::Meeting, self.make(DuelMove::Leave, context));
        let mut effects = Effect::leaving(save, context);
        // The address that lies beneath is of use only if it failed.
        if let Some(back @ Effect::GoBack) = effects.last_mut().filter(|_| is_met) {
            *back = Effect::GoTo(Place::Menu);
        }
        effects
    }

    /// Takes in a change of stage.
    fn follow(&mut self, context: &Context) {
        let (play, duel) = (&self.play, self.play.duel());
        match (std::mem::replace(&mut self.stage, play.stage()), self.stage) {
            (before, now) if before == now => {}
            (DuelStage::Meeting | DuelStage::Choosing(_) | DuelStage::Over(_), _) => {
                (self.desk, self.entry) = (Desk::new(play.rules()), SecretEntry::new(play.rules()));
            }
            (_, DuelStage::Over(_)) => {
                let was_last_chance = duel.forfeit.is_none() && duel.has_found(duel.starter);
                self.verdict_at = context.now
                    + if was_last_chance && context.settings.animates {
                        DRUMROLL
                    } else {
                        Duration::ZERO
                    };
            }
            _ => {}
        }
    }

    pub fn wanted_job(&self) -> Option<Job> {
        self.play.wanted_job()
    }

    pub fn receive(&mut self, finding: Finding, context: &Context) -> Vec<Effect> {
        let saved = self.play.receive(finding, context.now);
        self.follow(context);
        Effect::saving(saved)
    }

    pub fn adopt(&mut self, receipt: Receipt, context: &Context) {
        self.play.adopt(receipt);
        self.follow(context);
    }

    pub fn is_moving(&self, context: &Context) -> bool {
        matches!(self.stage, DuelStage::Over(_))
            && context.settings.animates
            && context.now < self.verdict_at + confetti::FLIGHT
    }

    pub fn draw(&self, canvas: &mut Canvas, context: &Context) {
        match self.stage {
            DuelStage::Choosing(side) if self.play.is_here(side) => {
                self.draw_choice(canvas, context)
            }
            DuelStage::Meeting | DuelStage::Choosing(_) => self.draw_waiting(canvas, context),
            DuelStage::Turn(_) | DuelStage::Checking => self.draw_turn(canvas, context),
            DuelStage::Over(verdict) => self.draw_ending(canvas, context, verdict),
        }
    }
}
