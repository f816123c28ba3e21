//! The rival on another machine: all that it says is checked against the rules and the turn.
//!
//! A result rests on evidence. Silence is none, since a cheat and a dead link sound the same.

use std::time::Duration;

use bulls_and_cows::{Clue, Code, Score};

use super::deadlines::{Awaited, Deadlines};
use super::message::{DuelMessage, Salt, Seal};
use super::{Duel, Interruption, Pair, Side, Verdict};
use crate::coach::{Contradiction, first_contradiction};
use crate::net::{CloseMode, CloseReason, Invite, LinkEvent, Plan};
use crate::setup::Setup;

/// How the link to the other machine stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Connection {
    Opening,
    /// The seat is free, and these lead to it.
    Hosting(Vec<Invite>),
    Up,
    /// The link is being made again.
    Dropped,
    Closed(CloseReason),
}

/// What loses the rival the duel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foul {
    /// It gave a score that the revealed secret doesn't give.
    WrongScore(Contradiction),
    /// The revealed secret is not the one that was sealed.
    SwappedSecret,
    /// Its secret breaks the rules, or its seal is a copy of ours.
    IllegalSecret,
    IllegalGuess,
    ImpossibleScore,
    OutOfTurn,
    Gibberish,
    /// No code gives all its scores.
    Clash,
    /// It said `BYE` without showing its secret.
    Left,
}

/// How much the rival has been told of our secret.
#[derive(Clone, Copy, Debug, Default)]
enum Disclosure {
    #[default]
    Nothing,
    Sealed {
        seal: Seal,
        salt: Salt,
    },
    Revealed,
}

/// How far the check of the rival's play has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Audit {
    /// Its secret is still to be seen.
    #[default]
    Open,
    /// Its secret bore out its scores, or is no longer waited for.
    Closed,
    Failed(Foul),
}

/// What has been said in one duel. A rematch begins with a new one.
#[derive(Clone, Debug, Default)]
struct Exchange {
    disclosure: Disclosure,
    rival_seal: Option<Seal>,
    /// Our guess, until its score comes.
    asked: Option<Code>,
    deadlines: Deadlines,
    audit: Audit,
    wants_rematch: Pair<bool>,
}

/// Our end of the protocol in docs/protocol.md. What it has to say waits in an outbox.
#[derive(Clone, Debug)]
pub struct Remote {
    plan: Plan,
    connection: Connection,
    /// A guest learns the rules from the host's first message.
    knows_rules: bool,
    exchange: Exchange,
    outbox: Vec<DuelMessage>,
}

/// How things stand.
impl Remote {
    pub fn connection(&self) -> &Connection {
        &self.connection
    }

    pub fn is_host(&self) -> bool {
        matches!(self.plan, Plan::Host(_))
    }

    pub fn is_dropped(&self) -> bool {
        self.connection == Connection::Dropped
    }

    pub fn is_closed(&self) -> bool {
        matches!(self.connection, Connection::Closed(_))
    }

    pub fn foul(&self) -> Option<Foul> {
        match self.exchange.audit {
            Audit::Failed(foul) => Some(foul),
            Audit::Open | Audit::Closed => None,
        }
    }

    pub fn wants_rematch(&self, side: Side) -> bool {
        self.exchange.wants_rematch[side]
    }

    pub(super) fn wanted_link(&self) -> Option<&Plan> {
        if self.is_closed() { None } else { Some(&self.plan) }
    }

    pub(super) fn has_met(&self, duel: &Duel) -> bool {
        match self.connection {
            Connection::Opening | Connection::Hosting(_) => false,
            Connection::Up | Connection::Dropped => self.knows_rules,
            // A link that closes before the first guess leaves no duel to speak of.
            Connection::Closed(_) => duel.is_over(),
        }
    }

    pub(super) fn has_rival_sealed(&self) -> bool {
        self.exchange.rival_seal.is_some()
    }

    /// Whether the rival owes us a score or, once the duel is over, its secret.
    pub(super) fn owes_an_answer(&self, duel: &Duel) -> bool {
        if duel.is_over() { self.is_audit_open() } else { self.exchange.asked.is_some() }
    }

    /// Walking out of a duel loses it. Giving up on a dead link doesn't.
    pub(super) fn is_owed_a_finish(&self, duel: &Duel) -> bool {
        self.connection == Connection::Up && self.is_at_stake(duel) && !duel.is_over()
    }

    /// Whether the duel has come far enough to be recorded. A guess that is on its way counts,
    /// since the rival may have scored it.
    pub(super) fn is_at_stake(&self, duel: &Duel) -> bool {
        duel.is_begun() || duel.is_over() || self.exchange.asked.is_some()
    }

    /// To a rival that has not seen our secret, `BYE` is a win. Silence must not earn it one.
    pub(super) fn close_mode(&self) -> CloseMode {
        let has_revealed = matches!(self.exchange.disclosure, Disclosure::Revealed);
        if self.connection == Connection::Closed(CloseReason::Lost) && !has_revealed {
            return CloseMode::Silent;
        }
        CloseMode::Goodbye
    }

    fn is_audit_open(&self) -> bool {
        self.exchange.audit == Audit::Open
    }
}

/// What we say.
impl Remote {
    /// The host starts, and its rules apply.
    pub(super) fn new(plan: Plan, duel: &mut Duel) -> Self {
        let mut remote = Self {
            plan,
            connection: Connection::Opening,
            knows_rules: false,
            exchange: Exchange::default(),
            outbox: Vec::new(),
        };
        if remote.is_host() {
            duel.starter = Side::Own;
            remote.knows_rules = true;
            remote.outbox.push(DuelMessage::Rules(duel.setup()));
        } else {
            duel.starter = Side::Rival;
        }
        remote
    }

    pub(super) fn take_outgoing(&mut self) -> Vec<DuelMessage> {
        std::mem::take(&mut self.outbox)
    }

    /// Seals our secret once it is set, and reveals it only when the last guess is scored.
    pub(super) fn disclose_what_is_due(&mut self, duel: &Duel) {
        let Some(secret) = duel.secrets.own else { return };
        if let Disclosure::Nothing = self.exchange.disclosure {
            let salt = Salt::fresh();
            let seal = Seal::of(secret, salt);
            self.outbox.push(DuelMessage::Seal(seal));
            self.exchange.disclosure = Disclosure::Sealed { seal, salt };
        }
        if let Disclosure::Sealed { salt, .. } = self.exchange.disclosure
            && duel.is_over()
            && duel.unfinished.is_none()
        {
            self.outbox.push(DuelMessage::Reveal(secret, salt));
            self.exchange.disclosure = Disclosure::Revealed;
        }
    }

    pub(super) fn ask(&mut self, guess: Code) {
        self.exchange.asked = Some(guess);
        self.outbox.push(DuelMessage::Guess(guess));
    }

    pub(super) fn resign(&mut self) {
        self.outbox.push(DuelMessage::Resign);
        // With the link down, there is no reveal to wait for.
        if self.is_dropped() {
            self.waive_reveal();
        }
    }

    pub(super) fn leave(&mut self, duel: &mut Duel) {
        if self.is_owed_a_finish(duel) {
            duel.forfeit = Some(Side::Own);
            self.resign();
        }
        if duel.is_over() {
            self.settle(Interruption::LeftUnchecked, duel);
        } else if self.is_dropped() {
            self.stop_waiting(Interruption::LinkLost, duel);
        }
    }

    /// Lets the result stand without the rival's secret.
    fn waive_reveal(&mut self) {
        if self.is_audit_open() {
            self.exchange.audit = Audit::Closed;
        }
    }

    pub(super) fn offer_rematch(&mut self) {
        if self.is_closed() || self.wants_rematch(Side::Own) {
            return;
        }
        self.exchange.wants_rematch.own = true;
        self.outbox.push(DuelMessage::Rematch);
    }

    pub(super) fn is_rematch_agreed(&self) -> bool {
        self.wants_rematch(Side::Own) && self.wants_rematch(Side::Rival)
    }

    pub(super) fn begin_again(&mut self) {
        self.exchange = Exchange::default();
    }
}

/// What the link tells us.
impl Remote {
    pub(super) fn hear(&mut self, event: LinkEvent<DuelMessage>, duel: &mut Duel) {
        if self.is_closed() {
            return;
        }
        match event {
            LinkEvent::Hosting(invites) => self.connection = Connection::Hosting(invites),
            LinkEvent::Connected => self.connection = Connection::Up,
            LinkEvent::Dropped => self.connection = Connection::Dropped,
            LinkEvent::Closed(CloseReason::Gibberish) => self.convict(Foul::Gibberish, duel),
            LinkEvent::Closed(CloseReason::PeerLeft) => self.take_goodbye(duel),
            LinkEvent::Closed(closure) => {
                self.connection = Connection::Closed(closure);
                self.settle(Interruption::LinkLost, duel);
            }
            LinkEvent::Heard(message) => {
                if let Err(foul) = self.take(message, duel) {
                    self.convict(foul, duel);
                }
            }
        }
    }

    /// Hangs up on a rival that broke the protocol. It loses, once a guess has been sent.
    pub(super) fn convict(&mut self, foul: Foul, duel: &mut Duel) {
        // Every foul closes the link in this way. The audit records which foul it was.
        self.connection = Connection::Closed(CloseReason::Gibberish);
        if !self.is_audit_open() {
            return;
        }
        self.exchange.audit = Audit::Failed(foul);
        if self.is_at_stake(duel) {
            duel.forfeit = Some(Side::Rival);
        }
    }

    /// A rival that leaves while it owes its secret loses, once a guess has been scored.
    fn take_goodbye(&mut self, duel: &mut Duel) {
        self.connection = Connection::Closed(CloseReason::PeerLeft);
        // Whoever has given up has lost already.
        if duel.forfeit.is_some() {
            self.waive_reveal();
        }
        if !self.is_audit_open() {
            return;
        }
        self.exchange.audit = Audit::Failed(Foul::Left);
        if duel.is_begun() {
            duel.forfeit = Some(Side::Rival);
        }
    }
}

/// Waiting, and the end of it.
impl Remote {
    /// Runs the countdown of each thing that is awaited now, and no other.
    pub(super) fn keep_time(&mut self, duel: &Duel, now: Duration) {
        self.exchange.deadlines.follow_rows(duel.guesses(Side::Own) + duel.guesses(Side::Rival));
        for awaited in Awaited::ALL {
            if self.is_counting(awaited, duel) {
                self.exchange.deadlines.run(awaited, now);
            } else {
                self.exchange.deadlines.pause(awaited, now);
            }
        }
    }

    fn is_counting(&self, awaited: Awaited, duel: &Duel) -> bool {
        if !matches!(self.connection, Connection::Up | Connection::Dropped) {
            return false;
        }
        match awaited {
            Awaited::Rules => !self.knows_rules,
            // A cut in the middle of a duel is the link's wait, so that the duel can go on.
            Awaited::Score => self.owes_an_answer(duel) && !duel.is_over() && !self.is_dropped(),
            Awaited::Reveal => self.owes_an_answer(duel) && duel.is_over(),
            Awaited::Link => self.is_dropped(),
        }
    }

    pub(super) fn next_deadline(&self) -> Option<Duration> {
        self.exchange.deadlines.next()
    }

    /// Ends the wait whose time is up, if there is one.
    pub(super) fn wake(&mut self, duel: &mut Duel, now: Duration) {
        let Some(awaited) = self.exchange.deadlines.overdue(now) else { return };
        match awaited {
            Awaited::Rules => self.give_up_on_host(),
            Awaited::Score => self.stop_waiting(Interruption::NoScore, duel),
            Awaited::Reveal => self.stop_waiting(Interruption::NoReveal, duel),
            Awaited::Link => self.stop_waiting(Interruption::LinkLost, duel),
        }
    }

    fn give_up_on_host(&mut self) {
        if let Plan::Join(invite) = &self.plan {
            self.connection = Connection::Closed(CloseReason::NoAnswer(invite.address.clone()));
        }
    }

    fn stop_waiting(&mut self, cause: Interruption, duel: &mut Duel) {
        self.connection = Connection::Closed(CloseReason::Lost);
        self.settle(cause, duel);
    }

    /// Ends the duel on the evidence so far. A forfeit stands, and so does a win by the rival's
    /// own scores. A loss or a draw by scores that were never checked does not.
    fn settle(&mut self, cause: Interruption, duel: &mut Duel) {
        if !self.is_audit_open() || !self.is_at_stake(duel) {
            return;
        }
        self.waive_reveal();
        if duel.forfeit.is_none() && duel.verdict() != Some(Verdict::Won) {
            duel.unfinished = Some(cause);
        }
    }
}

/// What the rival says. Each message is checked first for its turn, and then for its content.
impl Remote {
    fn take(&mut self, message: DuelMessage, duel: &mut Duel) -> Result<(), Foul> {
        if may_have_crossed_our_resignation(message, duel) {
            return Ok(());
        }
        match message {
            DuelMessage::Rules(setup) => self.take_rules(setup, duel),
            DuelMessage::Seal(seal) => self.take_seal(seal),
            DuelMessage::Guess(guess) => self.take_guess(guess, duel),
            DuelMessage::Score(score) => self.take_score(score, duel),
            DuelMessage::Resign => self.take_resignation(duel),
            DuelMessage::Reveal(secret, salt) => self.take_reveal(secret, salt, duel),
            DuelMessage::Rematch => self.take_rematch(),
        }
    }

    fn take_rules(&mut self, setup: Setup, duel: &mut Duel) -> Result<(), Foul> {
        if self.knows_rules {
            return Err(Foul::OutOfTurn);
        }
        *duel = Duel { starter: duel.starter, ..Duel::new(setup, duel.opponent, duel.seed) };
        self.knows_rules = true;
        Ok(())
    }

    fn take_seal(&mut self, seal: Seal) -> Result<(), Foul> {
        if !self.knows_rules || self.has_rival_sealed() {
            return Err(Foul::OutOfTurn);
        }
        // With a copy of our seal, it could copy our reveal too.
        if let Disclosure::Sealed { seal: own, .. } = self.exchange.disclosure
            && own == seal
        {
            return Err(Foul::IllegalSecret);
        }
        self.exchange.rival_seal = Some(seal);
        Ok(())
    }

    fn take_guess(&mut self, guess: Code, duel: &mut Duel) -> Result<(), Foul> {
        let Some(secret) = duel.secrets.own else { return Err(Foul::OutOfTurn) };
        if !self.has_rival_sealed() || duel.turn() != Some(Side::Rival) {
            return Err(Foul::OutOfTurn);
        }
        let score = secret.score(&guess);
        duel.boards.rival.record(Clue::new(guess, score)).map_err(|_| Foul::IllegalGuess)?;
        self.outbox.push(DuelMessage::Score(score));
        Ok(())
    }

    fn take_score(&mut self, score: Score, duel: &mut Duel) -> Result<(), Foul> {
        let Some(guess) = self.exchange.asked else { return Err(Foul::OutOfTurn) };
        if duel.is_over() {
            return Err(Foul::OutOfTurn);
        }
        duel.boards.own.record(Clue::new(guess, score)).map_err(|_| Foul::ImpossibleScore)?;
        self.exchange.asked = None;
        Ok(())
    }

    fn take_resignation(&self, duel: &mut Duel) -> Result<(), Foul> {
        let have_both_sealed = duel.secrets.own.is_some() && self.has_rival_sealed();
        if !have_both_sealed || !self.is_audit_open() || duel.forfeit.is_some() {
            return Err(Foul::OutOfTurn);
        }
        // It counts even if it crossed the last score, since its sender has recorded a loss.
        duel.forfeit = Some(Side::Rival);
        Ok(())
    }

    fn take_reveal(&mut self, secret: Code, salt: Salt, duel: &mut Duel) -> Result<(), Foul> {
        if !duel.is_over() || duel.secrets.rival.is_some() {
            return Err(Foul::OutOfTurn);
        }
        if self.exchange.rival_seal != Some(Seal::of(secret, salt)) {
            return Err(Foul::SwappedSecret);
        }
        let secret = duel.setup().rules.code(secret.digits()).map_err(|_| Foul::IllegalSecret)?;
        duel.secrets.rival = Some(secret);
        if let Some(wrong) = first_contradiction(duel.boards.own.clues(), secret) {
            return Err(Foul::WrongScore(wrong));
        }
        self.exchange.audit = Audit::Closed;
        Ok(())
    }

    fn take_rematch(&mut self) -> Result<(), Foul> {
        if self.is_audit_open() || self.wants_rematch(Side::Rival) {
            return Err(Foul::OutOfTurn);
        }
        self.exchange.wants_rematch.rival = true;
        Ok(())
    }
}

/// Until the rival reveals its secret, it may not have heard that we gave up.
fn may_have_crossed_our_resignation(message: DuelMessage, duel: &Duel) -> bool {
    let is_play =
        matches!(message, DuelMessage::Guess(_) | DuelMessage::Score(_) | DuelMessage::Resign);
    is_play && duel.forfeit == Some(Side::Own) && duel.secrets.rival.is_none()
}
