//! The duel: each side hides a code, and they race to find the other's.

use std::time::Duration;

use bulls_and_cows::{Clue, Code, CodeError, GuessError, Rules};

use super::{Duel, Foul, Opponent, Pair, Remote, Side, Verdict};
use crate::coach::{NoteEdit, Position};
use crate::modes::duel::message::DuelMessage;
use crate::modes::{Finding, Job, Machine, Receipt, Refusal, Saved, check_guess};
use crate::net::{LinkEvent, Plan};

#[derive(Clone, Debug)]
pub enum DuelMove {
    /// For the side that is choosing. With none, one is drawn.
    Secret(Option<Code>),
    /// Out of turn, it waits for its turn.
    Guess(Code),
    /// Takes back a guess that is waiting.
    Withdraw,
    Note(NoteEdit),
    GiveUp,
    Rematch,
    Leave,
    Link(LinkEvent<DuelMessage>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DuelStage {
    /// Over the network, until both sides are there and know the rules.
    Meeting,
    /// This side is to set its secret.
    Choosing(Side),
    Turn(Side),
    /// For the other machine's score, or its secret.
    Checking,
    Over(Verdict),
}

pub struct DuelPlay {
    duel: Duel,
    remote: Option<Remote>,
    /// The codes left after each row that is counted so far.
    left: Pair<Vec<u64>>,
    early: Option<Code>,
    /// A secret that was given at the start, until the rules are known to allow it.
    offered: Option<Code>,
}

impl DuelPlay {
    pub fn new(mut duel: Duel, plan: Option<Plan>, offered: Option<Code>) -> Self {
        let remote = plan.map(|plan| Remote::new(plan, &mut duel));
        let mut play = Self { duel, remote, left: Pair::default(), early: None, offered };
        play.settle(true);
        play
    }

    /// Why the secret that was given at the start can't be used, if the host's rules don't allow it.
    pub fn unfit_secret(&self) -> Option<CodeError> {
        let offered = self.offered.filter(|_| self.stage() == DuelStage::Choosing(Side::Own))?;
        self.rules().code(offered.digits()).err()
    }

    pub fn duel(&self) -> &Duel {
        &self.duel
    }

    pub fn rules(&self) -> Rules {
        self.duel.setup().rules
    }

    pub fn remote(&self) -> Option<&Remote> {
        self.remote.as_ref()
    }

    pub fn remote_mut(&mut self) -> Option<&mut Remote> {
        self.remote.as_mut()
    }

    pub fn stage(&self) -> DuelStage {
        let (duel, remote) = (&self.duel, self.remote.as_ref());
        match (duel.verdict(), duel.turn().unwrap_or(Side::Own)) {
            _ if remote.is_some_and(|remote| !remote.has_met(duel)) => DuelStage::Meeting,
            _ if remote.is_some_and(|remote| remote.is_checking(duel)) => DuelStage::Checking,
            (Some(verdict), _) => DuelStage::Over(verdict),
            _ if duel.secrets.own.is_none() => DuelStage::Choosing(Side::Own),
            _ if remote.map_or(duel.secrets.rival.is_none(), |remote| !remote.is_sealed()) => {
                DuelStage::Choosing(Side::Rival)
            }
            (None, side) => DuelStage::Turn(side),
        }
    }

    /// Whether this side is played at this keyboard.
    pub fn is_here(&self, side: Side) -> bool {
        side == Side::Own || self.duel.opponent == Opponent::Friend
    }

    /// The side that the keyboard speaks for now.
    pub fn seat(&self) -> Side {
        match self.stage() {
            DuelStage::Choosing(side) | DuelStage::Turn(side) if self.is_here(side) => side,
            _ => Side::Own,
        }
    }

    /// Whether leaving now loses the duel.
    pub fn would_forfeit(&self) -> bool {
        self.remote.as_ref().is_some_and(|remote| remote.is_owed_a_finish(&self.duel))
    }

    /// Whether leaving now leaves a duel that has begun uncounted.
    pub fn would_abandon(&self) -> bool {
        let is_open = matches!(self.stage(), DuelStage::Turn(_) | DuelStage::Checking)
            && self.duel.is_begun();
        self.remote.is_some() && is_open && self.duel.forfeit.is_none() && !self.would_forfeit()
    }

    pub fn early(&self) -> Option<Code> {
        self.early
    }

    pub fn left(&self, side: Side) -> &[u64] {
        &self.left[side]
    }

    /// How many codes a side has left, once that is counted.
    pub fn codes_left(&self, side: Side) -> Option<u64> {
        let left = &self.left[side];
        (left.len() == self.duel.guesses(side))
            .then(|| left.last().copied().unwrap_or(self.rules().count()))
    }

    /// The guess has been checked.
    fn guess(&mut self, side: Side, guess: Code) {
        match (&mut self.remote, self.duel.secrets[side.other()]) {
            (Some(remote), _) => remote.ask(guess),
            (None, Some(secret)) => {
                _ = self.duel.boards[side].record(Clue::new(guess, secret.score(&guess)))
            }
            (None, None) => {}
        }
    }

    /// Does all that needs no further move, and hands over the duel if it is to be saved.
    fn settle(&mut self, was_over: bool) -> Option<Saved> {
        if self.stage() == DuelStage::Choosing(Side::Own) && self.unfit_secret().is_none() {
            self.duel.secrets.own = self.offered.take();
        }
        if let Some(remote) = &mut self.remote {
            remote.speak_up(&self.duel);
            if remote.take_agreed_rematch() {
                self.begin_again();
            }
        }
        if self.stage() == DuelStage::Turn(Side::Own)
            && let Some(guess) = self.early.take()
            && self.duel.boards.own.check(guess).is_ok()
        {
            self.guess(Side::Own, guess);
        }
        let duel = &self.duel;
        let is_kept = match self.stage() {
            DuelStage::Over(_) => {
                self.early = None;
                !was_over
            }
            // Its other half is on another machine, so it could never be resumed.
            DuelStage::Turn(_) if self.remote.is_none() => {
                duel.is_begun() || Side::BOTH.iter().any(|side| !duel.notes[*side].is_blank())
            }
            _ => false,
        };
        is_kept.then(|| Saved::Duel(Box::new(duel.clone())))
    }

    fn begin_again(&mut self) {
        (self.duel, self.left, self.offered) = (self.duel.rematch(), Pair::default(), None);
    }

    /// The first side whose counts are behind.
    fn uncounted(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|side| self.codes_left(*side).is_none())
    }
}

impl Machine for DuelPlay {
    type Move = DuelMove;

    fn play(&mut self, chosen: DuelMove, _: Duration) -> Result<Option<Saved>, Refusal> {
        let (stage, seat, rules) = (self.stage(), self.seat(), self.rules());
        match (chosen, stage, &mut self.remote) {
            (DuelMove::Link(event), _, Some(remote)) => remote.hear(event, &mut self.duel),
            (DuelMove::Leave, _, Some(remote)) => remote.leave(&mut self.duel),
            (DuelMove::Rematch, DuelStage::Over(_), Some(remote)) => remote.offer_rematch(),
            (DuelMove::Rematch, DuelStage::Over(_), None) => self.begin_again(),
            (DuelMove::Secret(code), DuelStage::Choosing(side), _) if side == seat => {
                let code = rules.code(code.unwrap_or(self.duel.drawn_secret(side)).digits());
                self.duel.secrets[side] =
                    Some(code.map_err(|error| Refusal::Guess(GuessError::Illegal(error), rules))?);
            }
            (DuelMove::Guess(_), DuelStage::Over(_), _) => {
                return Err(Refusal::Guess(GuessError::RoundOver, rules));
            }
            (DuelMove::Guess(guess), DuelStage::Turn(side), _) if side == seat => {
                check_guess(&self.duel.boards[side], guess)?;
                self.guess(side, guess);
            }
            (DuelMove::Guess(guess), ..) => {
                check_guess(&self.duel.boards.own, guess)?;
                self.early = Some(guess);
            }
            (DuelMove::Withdraw, ..) => self.early = None,
            (DuelMove::Note(edit), ..) => self.duel.notes[seat].edit(edit, rules),
            (DuelMove::GiveUp, DuelStage::Turn(_) | DuelStage::Checking, remote)
                if self.duel.verdict().is_none() =>
            {
                self.duel.forfeit = Some(seat);
                remote.iter_mut().for_each(Remote::resign);
            }
            _ => return Ok(None),
        }
        Ok(self.settle(matches!(stage, DuelStage::Over(_))))
    }

    fn wanted_job(&self) -> Option<Job> {
        let duel = &self.duel;
        match (self.uncounted(), self.stage(), duel.opponent) {
            (Some(side), ..) => {
                Job::codes_left(self.rules(), duel.boards[side].clues(), &self.left[side])
            }
            (None, DuelStage::Turn(Side::Rival), Opponent::Computer(strength)) => {
                Some(Job::RivalGuess(Position::of(&duel.boards.rival), strength, duel.seed))
            }
            _ => None,
        }
    }

    fn receive(&mut self, finding: Finding, _: Duration) -> Option<Saved> {
        match (finding, self.uncounted()) {
            (Finding::CodesLeft(left), Some(side)) => {
                self.left[side] = left;
                let is_clash =
                    self.codes_left(Side::Own) == Some(0) && self.duel.verdict().is_none();
                self.remote.as_mut().filter(|_| is_clash)?.convict(Foul::Clash, &mut self.duel);
                return self.settle(false);
            }
            (Finding::RivalGuess(guess), _) => {
                self.guess(Side::Rival, guess);
                return self.settle(false);
            }
            _ => {}
        }
        None
    }

    fn adopt(&mut self, receipt: Receipt) {
        let Saved::Duel(stored) = receipt.saved else { return };
        if stored.ticket == self.duel.ticket {
            if stored.boards != self.duel.boards {
                self.left = Pair::default();
            }
            self.duel = *stored;
        }
    }
}
