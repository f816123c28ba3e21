//! The rival on another machine: all that it says is checked against the rules and the turn.

use bulls_and_cows::{Clue, Code};

use super::message::{DuelMessage, Salt, Seal};
use super::{Duel, Pair, Side, Verdict};
use crate::coach::{Contradiction, first_contradiction};
use crate::net::{Closure, Invite, LinkEvent, Plan};

/// The seconds that a score or a reveal may take. Neither needs any thought.
const PATIENCE: u32 = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Connection {
    Opening,
    Hosting(Vec<Invite>),
    Up,
    Dropped,
    Closed(Closure),
}

/// What loses the rival the duel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foul {
    /// A score that the revealed secret doesn't give.
    WrongScore(Contradiction),
    /// The revealed secret is not the one that was sealed.
    SwappedSecret,
    IllegalSecret,
    IllegalGuess,
    ImpossibleScore,
    OutOfTurn,
    Gibberish,
    /// No code gives all its scores.
    Clash,
    /// A score or its secret was due, and did not come.
    Stalled,
    /// It went without showing its secret.
    Left,
}

/// What has been said in one duel.
#[derive(Default)]
struct Exchange {
    salt: Option<Salt>,
    seal: Option<Seal>,
    /// Our guess, until its score comes.
    asked: Option<Code>,
    has_revealed: bool,
    /// The seconds for which an answer has been due.
    waited: u32,
    /// Whether there is nothing more to check.
    is_settled: bool,
    wants_rematch: Pair<bool>,
    foul: Option<Foul>,
}

pub struct Remote {
    plan: Plan,
    pub connection: Connection,
    has_rules: bool,
    exchange: Exchange,
    outbox: Vec<DuelMessage>,
}

impl Remote {
    /// The host starts, and its rules apply.
    pub(super) fn new(plan: Plan, duel: &mut Duel) -> Self {
        let is_host = matches!(plan, Plan::Host(_));
        duel.starter = if is_host { Side::Own } else { Side::Rival };
        let outbox = Vec::from_iter(is_host.then(|| DuelMessage::Rules(duel.setup())));
        Self {
            plan,
            connection: Connection::Opening,
            has_rules: is_host,
            exchange: Exchange::default(),
            outbox,
        }
    }

    /// The link that should be open now.
    pub fn wanted_link(&self) -> Option<&Plan> {
        (!self.is_closed()).then_some(&self.plan)
    }

    pub fn take_outgoing(&mut self) -> Vec<DuelMessage> {
        std::mem::take(&mut self.outbox)
    }

    pub fn foul(&self) -> Option<Foul> {
        self.exchange.foul
    }

    pub fn wants_rematch(&self, side: Side) -> bool {
        self.exchange.wants_rematch[side]
    }

    pub fn is_closed(&self) -> bool {
        matches!(self.connection, Connection::Closed(_))
    }

    /// A link that closes before the first guess leaves no duel to speak of.
    pub(super) fn has_met(&self, duel: &Duel) -> bool {
        match self.connection {
            Connection::Opening | Connection::Hosting(_) => false,
            Connection::Up | Connection::Dropped => self.has_rules,
            Connection::Closed(_) => duel.verdict().is_some(),
        }
    }

    pub(super) fn is_sealed(&self) -> bool {
        self.exchange.seal.is_some()
    }

    pub(super) fn is_checking(&self, duel: &Duel) -> bool {
        if duel.verdict().is_some() {
            !self.exchange.is_settled
        } else {
            self.exchange.asked.is_some()
        }
    }

    pub(super) fn ask(&mut self, guess: Code) {
        self.exchange.asked = Some(guess);
        self.outbox.push(DuelMessage::Guess(guess));
    }

    pub(super) fn resign(&mut self) {
        self.outbox.push(DuelMessage::Resign);
        // With the link down, there is no reveal to wait for.
        self.exchange.is_settled |= self.connection == Connection::Dropped;
    }

    pub(super) fn offer_rematch(&mut self) {
        if !self.is_closed() && !std::mem::replace(&mut self.exchange.wants_rematch.own, true) {
            self.outbox.push(DuelMessage::Rematch);
        }
    }

    pub(super) fn take_agreed_rematch(&mut self) -> bool {
        let is_agreed = self.exchange.wants_rematch == Pair { own: true, rival: true };
        if is_agreed {
            self.exchange = Exchange::default();
        }
        is_agreed
    }

    /// Seals our secret once it is set, and reveals it only when the last guess is scored.
    pub(super) fn speak_up(&mut self, duel: &Duel) {
        let Some(secret) = duel.secrets.own else { return };
        let salt = *self.exchange.salt.get_or_insert_with(|| {
            let salt = Salt::fresh();
            self.outbox.push(DuelMessage::Seal(Seal::of(secret, salt)));
            salt
        });
        if duel.verdict().is_some() && !std::mem::replace(&mut self.exchange.has_revealed, true) {
            self.outbox.push(DuelMessage::Reveal(secret, salt));
        }
    }

    /// Walking out of a duel loses it. Giving up on a dead link doesn't.
    pub(super) fn is_owed_a_finish(&self, duel: &Duel) -> bool {
        self.connection == Connection::Up && duel.is_begun() && duel.verdict().is_none()
    }

    pub(super) fn leave(&mut self, duel: &mut Duel) {
        if self.is_owed_a_finish(duel) {
            duel.forfeit = Some(Side::Own);
            self.resign();
        }
        // A loss by scores that were never checked is not counted.
        self.exchange.is_settled |= duel.forfeit.is_some() || duel.verdict() == Some(Verdict::Won);
    }

    pub(super) fn hear(&mut self, event: LinkEvent<DuelMessage>, duel: &mut Duel) {
        let waited = std::mem::take(&mut self.exchange.waited);
        // A score can wait for a dropped link, but hanging up must not dodge the reveal.
        let is_due = self.is_checking(duel)
            && (self.connection == Connection::Up || duel.verdict().is_some());
        match event {
            _ if self.is_closed() => {}
            LinkEvent::Second if is_due && waited >= PATIENCE => self.convict(Foul::Stalled, duel),
            LinkEvent::Second => self.exchange.waited = if is_due { waited + 1 } else { 0 },
            LinkEvent::Hosting(invites) => self.connection = Connection::Hosting(invites),
            LinkEvent::Connected => self.connection = Connection::Up,
            LinkEvent::Dropped => self.connection = Connection::Dropped,
            LinkEvent::Closed(Closure::Gibberish) => self.convict(Foul::Gibberish, duel),
            LinkEvent::Closed(closure) => self.close(closure, Foul::Left, duel),
            LinkEvent::Heard(message) => {
                if let Err(foul) = self.take(message, duel) {
                    self.convict(foul, duel);
                }
            }
        }
    }

    pub(super) fn convict(&mut self, foul: Foul, duel: &mut Duel) {
        self.close(Closure::Gibberish, foul, duel);
    }

    fn close(&mut self, closure: Closure, foul: Foul, duel: &mut Duel) {
        self.connection = Connection::Closed(closure);
        let has_resigned = duel.forfeit == Some(Side::Rival) && foul == Foul::Left;
        if !std::mem::replace(&mut self.exchange.is_settled, true) && !has_resigned {
            self.exchange.foul = Some(foul);
            let is_begun = duel.is_begun() || (self.exchange.asked.is_some() && foul != Foul::Left);
            duel.forfeit = (is_begun || duel.verdict().is_some()).then_some(Side::Rival);
        }
    }

    fn take(&mut self, message: DuelMessage, duel: &mut Duel) -> Result<(), Foul> {
        let (exchange, is_over) = (&mut self.exchange, duel.verdict().is_some());
        let own_secret = duel.secrets.own.filter(|_| exchange.seal.is_some());
        match (message, own_secret) {
            (DuelMessage::Rules(setup), _) if !self.has_rules => {
                *duel =
                    Duel { starter: duel.starter, ..Duel::new(setup, duel.opponent, duel.seed) };
                self.has_rules = true;
            }
            (DuelMessage::Seal(seal), _) if self.has_rules && exchange.seal.is_none() => {
                // With a copy of our seal, it could copy our reveal too.
                let own = duel
                    .secrets
                    .own
                    .zip(exchange.salt)
                    .map(|(secret, salt)| Seal::of(secret, salt));
                exchange.seal =
                    Some(Some(seal).filter(|_| own != Some(seal)).ok_or(Foul::IllegalSecret)?);
            }
            // It may have crossed our resignation on the wire.
            (DuelMessage::Guess(_) | DuelMessage::Score(_) | DuelMessage::Resign, _)
                if duel.forfeit == Some(Side::Own) && duel.secrets.rival.is_none() => {}
            (DuelMessage::Guess(guess), Some(secret)) if duel.turn() == Some(Side::Rival) => {
                let score = secret.score(&guess);
                duel.boards
                    .rival
                    .record(Clue::new(guess, score))
                    .map_err(|_| Foul::IllegalGuess)?;
                self.outbox.push(DuelMessage::Score(score));
            }
            (DuelMessage::Score(score), _) if !is_over => {
                let guess = exchange.asked.ok_or(Foul::OutOfTurn)?;
                duel.boards
                    .own
                    .record(Clue::new(guess, score))
                    .map_err(|_| Foul::ImpossibleScore)?;
                exchange.asked = None;
            }
            (DuelMessage::Resign, Some(_)) if !exchange.is_settled && duel.forfeit.is_none() => {
                duel.forfeit = (!is_over).then_some(Side::Rival);
            }
            (DuelMessage::Reveal(secret, salt), _) if is_over && duel.secrets.rival.is_none() => {
                if exchange.seal != Some(Seal::of(secret, salt)) {
                    return Err(Foul::SwappedSecret);
                }
                duel.secrets.rival = Some(
                    duel.setup().rules.code(secret.digits()).map_err(|_| Foul::IllegalSecret)?,
                );
                first_contradiction(duel.boards.own.clues(), secret)
                    .map_or(Ok(()), |wrong| Err(Foul::WrongScore(wrong)))?;
                exchange.is_settled = true;
            }
            (DuelMessage::Rematch, _) if exchange.is_settled && !exchange.wants_rematch.rival => {
                exchange.wants_rematch.rival = true
            }
            _ => return Err(Foul::OutOfTurn),
        }
        Ok(())
    }
}
