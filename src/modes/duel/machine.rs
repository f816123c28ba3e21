//! A duel in play: its stages, and the moves that lead from one to the next.

use std::time::Duration;

use bulls_and_cows::{Clue, Code, CodeError, GuessError, Rules};

use super::message::DuelMessage;
use super::{ComputerTurn, Duel, Foul, Opponent, Pair, Remote, Side, Strength, Verdict};
use crate::coach::{NoteEdit, Position};
use crate::modes::{Finding, Job, Machine, Receipt, Refusal, Saved, check_guess};
use crate::net::{CloseMode, LinkEvent, Plan};

/// What a player at this keyboard can do in a duel.
#[derive(Clone, Debug)]
pub enum DuelMove {
    /// Sets the secret of the side that is choosing. With none, one is drawn.
    Secret(Option<Code>),
    /// A guess that is made out of turn waits for its turn.
    Guess(Code),
    /// Takes back a guess that is waiting.
    Withdraw,
    Note(NoteEdit),
    GiveUp,
    Rematch,
    Leave,
}

/// What a duel is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DuelStage {
    /// Over the network, the two sides are not yet both there with the rules.
    Meeting,
    /// This side is to set its secret.
    Choosing(Side),
    Turn(Side),
    /// The other machine is to send a score, or its secret.
    Checking,
    Over(Verdict),
}

/// Who makes the moves at this keyboard.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Typist {
    /// A person sees the duel, and means each move for the moment at which it is made.
    Person,
    /// A script writes its moves ahead, and means each for its next turn.
    Script,
}

/// The machine that plays a duel and its rematches, against any opponent.
#[derive(Clone, Debug)]
pub struct DuelPlay {
    duel: Duel,
    /// Only a duel over the network has one.
    remote: Option<Remote>,
    /// The codes left after each row that is counted so far.
    left: Pair<Vec<u64>>,
    /// A guess that waits for its turn.
    early: Option<Code>,
    /// A secret that was given at the start, until the rules are known to allow it.
    offered: Option<Code>,
    is_overtaken: bool,
}

/// How things stand.
impl DuelPlay {
    pub fn new(mut duel: Duel, plan: Option<Plan>, offered: Option<Code>) -> Self {
        let remote = plan.map(|plan| Remote::new(plan, &mut duel));
        let mut play =
            Self { duel, remote, left: Pair::default(), early: None, is_overtaken: false, offered };
        play.advance();
        play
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

    pub fn stage(&self) -> DuelStage {
        if let Some(remote) = &self.remote {
            if !remote.has_met(&self.duel) {
                return DuelStage::Meeting;
            }
            if remote.owes_an_answer(&self.duel) {
                return DuelStage::Checking;
            }
        }
        if let Some(verdict) = self.duel.verdict() {
            return DuelStage::Over(verdict);
        }
        for side in Side::BOTH {
            if !self.has_chosen(side) {
                return DuelStage::Choosing(side);
            }
        }
        // A duel with no verdict always has a side to play.
        DuelStage::Turn(self.duel.turn().unwrap_or(Side::Own))
    }

    fn has_chosen(&self, side: Side) -> bool {
        match (side, &self.remote) {
            (Side::Rival, Some(remote)) => remote.has_rival_sealed(),
            _ => self.duel.secrets[side].is_some(),
        }
    }

    /// Whether the verdict is final. Over the network, it first waits for the rival's secret.
    pub fn is_decided(&self) -> bool {
        matches!(self.stage(), DuelStage::Over(_))
    }

    fn is_under_way(&self) -> bool {
        matches!(self.stage(), DuelStage::Turn(_) | DuelStage::Checking)
    }

    pub fn can_give_up(&self) -> bool {
        self.is_under_way() && !self.duel.is_over()
    }

    /// Whether the link is down for now, and is being made again.
    pub fn is_link_dropped(&self) -> bool {
        self.remote().is_some_and(Remote::is_dropped)
    }

    /// Whether the link is closed for good, so that there can be no rematch.
    pub fn is_link_closed(&self) -> bool {
        self.remote().is_some_and(Remote::is_closed)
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

    /// Whether it is for this keyboard to say what happens next.
    pub fn awaits_move(&self) -> bool {
        match self.stage() {
            DuelStage::Meeting | DuelStage::Checking => false,
            DuelStage::Choosing(side) | DuelStage::Turn(side) => {
                self.is_here(side) && !self.is_link_dropped()
            }
            DuelStage::Over(_) => {
                let has_offered =
                    self.remote().is_some_and(|remote| remote.wants_rematch(Side::Own));
                !has_offered || self.is_link_closed()
            }
        }
    }

    /// Whether a line that has been typed is to be played now. Otherwise it waits.
    pub fn takes_line_from(&self, typist: Typist) -> bool {
        if self.awaits_move() {
            return true;
        }
        // A guess can't be read before the rules are known, and must not replace one that waits.
        typist == Typist::Person && self.stage() != DuelStage::Meeting && self.early.is_none()
    }

    /// Whether leaving now loses the duel.
    pub fn would_forfeit(&self) -> bool {
        self.remote().is_some_and(|remote| remote.is_owed_a_finish(&self.duel))
    }

    /// Whether leaving now settles a duel on what is known, which may leave it unfinished.
    pub fn would_abandon(&self) -> bool {
        let Some(remote) = &self.remote else { return false };
        if self.would_forfeit() {
            return false;
        }
        self.is_under_way() && remote.is_at_stake(&self.duel) && self.duel.forfeit.is_none()
    }

    /// The verdict that leaving now would settle the duel with, if leaving would settle it.
    pub fn verdict_on_leaving(&self) -> Option<Verdict> {
        if self.would_forfeit() {
            return Some(Verdict::Lost);
        }
        if !self.would_abandon() {
            return None;
        }
        let has_lied = self.codes_left(Side::Own) == Some(0);
        if has_lied || self.duel.verdict() == Some(Verdict::Won) {
            return Some(Verdict::Won);
        }
        Some(Verdict::Unfinished)
    }

    /// Whether there is anyone to ask for a rematch.
    pub fn can_rematch(&self) -> bool {
        !self.is_link_closed() && !self.is_link_dropped()
    }

    /// Why the secret that was given at the start can't be used, if the host's rules don't allow it.
    pub fn unfit_secret(&self) -> Option<CodeError> {
        if self.stage() != DuelStage::Choosing(Side::Own) {
            return None;
        }
        self.rules().code(self.offered?.digits()).err()
    }

    /// Whether another window had played on by the time of the last move, which was then dropped.
    pub fn is_overtaken(&self) -> bool {
        self.is_overtaken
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
        if left.len() != self.duel.guesses(side) {
            return None;
        }
        Some(left.last().copied().unwrap_or(self.rules().count()))
    }

    /// The first side whose counts are behind.
    fn uncounted(&self) -> Option<Side> {
        Side::BOTH.into_iter().find(|side| self.codes_left(*side).is_none())
    }
}

/// The moves.
impl DuelPlay {
    /// Whether the move means anything now. One that doesn't is passed over.
    fn applies(&self, chosen: &DuelMove) -> bool {
        match chosen {
            DuelMove::Secret(_) => self.stage() == DuelStage::Choosing(self.seat()),
            DuelMove::Guess(_) | DuelMove::Withdraw | DuelMove::Note(_) => true,
            DuelMove::GiveUp => self.can_give_up(),
            DuelMove::Rematch => self.is_decided(),
            // Any other duel is saved already, and can be taken up again.
            DuelMove::Leave => self.remote.is_some(),
        }
    }

    fn set_secret(&mut self, chosen: Option<Code>) -> Result<(), Refusal> {
        let side = self.seat();
        let rules = self.rules();
        let code = chosen.unwrap_or(self.duel.drawn_secret(side));
        let refuse = |error| Refusal::Guess(GuessError::Illegal(error), rules);
        self.duel.secrets[side] = Some(rules.code(code.digits()).map_err(refuse)?);
        Ok(())
    }

    fn guess(&mut self, guess: Code) -> Result<(), Refusal> {
        if self.is_decided() {
            return Err(Refusal::Guess(GuessError::RoundOver, self.rules()));
        }
        let side = self.seat();
        check_guess(&self.duel.boards[side], guess)?;
        if self.stage() == DuelStage::Turn(side) {
            self.have_scored(side, guess);
        } else {
            self.early = Some(guess);
        }
        Ok(())
    }

    /// Scores a guess that is known to be legal, or asks the other machine to.
    fn have_scored(&mut self, side: Side, guess: Code) {
        if let Some(remote) = &mut self.remote {
            remote.ask(guess);
        } else if let Some(secret) = self.duel.secrets[side.other()] {
            let _ = self.duel.boards[side].record(Clue::new(guess, secret.score(&guess)));
        }
    }

    fn edit_notes(&mut self, edit: NoteEdit) {
        let side = self.seat();
        let rules = self.rules();
        self.duel.notes[side].edit(edit, rules);
    }

    fn give_up(&mut self) {
        self.duel.forfeit = Some(self.seat());
        if let Some(remote) = &mut self.remote {
            remote.resign();
        }
    }

    fn ask_for_rematch(&mut self) {
        match &mut self.remote {
            Some(remote) => remote.offer_rematch(),
            None => self.begin_again(),
        }
    }

    fn begin_again(&mut self) {
        self.duel = self.duel.rematch();
        self.left = Pair::default();
        self.offered = None;
    }

    fn leave(&mut self) {
        self.convict_of_clash();
        if let Some(remote) = &mut self.remote {
            remote.leave(&mut self.duel);
        }
    }

    fn take_counts(&mut self, left: Vec<u64>) {
        let Some(side) = self.uncounted() else { return };
        self.left[side] = left;
        // Once the duel is over, the reveal is waited for, since it shows which score was false.
        if !self.duel.is_over() {
            self.convict_of_clash();
        }
    }

    /// With no code left to us, the rival has given a false score.
    fn convict_of_clash(&mut self) {
        if self.codes_left(Side::Own) != Some(0) || self.is_decided() {
            return;
        }
        if let Some(remote) = &mut self.remote {
            remote.convict(Foul::Clash, &mut self.duel);
        }
    }
}

/// What follows from any change.
impl DuelPlay {
    /// Advances after a change from the stage `before`, and returns the duel if it is to be saved.
    fn follow_up(&mut self, before: DuelStage, now: Duration) -> Option<Saved> {
        self.advance();
        if let Some(remote) = &mut self.remote {
            remote.keep_time(&self.duel, now);
        }
        if !self.is_worth_saving(before) {
            return None;
        }
        Some(Saved::Duel(Box::new(self.duel.clone())))
    }

    /// Does all that needs no further move.
    fn advance(&mut self) {
        if self.stage() == DuelStage::Choosing(Side::Own) && self.unfit_secret().is_none() {
            self.duel.secrets.own = self.offered.take();
        }
        if let Some(remote) = &mut self.remote {
            remote.disclose_what_is_due(&self.duel);
            if remote.is_rematch_agreed() {
                remote.begin_again();
                self.begin_again();
            }
        }
        if self.stage() == DuelStage::Turn(Side::Own) {
            self.play_early_guess();
        }
        if self.is_decided() {
            self.early = None;
        }
    }

    fn play_early_guess(&mut self) {
        let Some(guess) = self.early.take() else { return };
        // A row that came in the meantime may have ruled it out.
        if self.duel.boards.own.check(guess).is_ok() {
            self.have_scored(Side::Own, guess);
        }
    }

    fn is_worth_saving(&self, before: DuelStage) -> bool {
        match self.stage() {
            // A result is saved once.
            DuelStage::Over(_) => !matches!(before, DuelStage::Over(_)),
            // Its other half is on another machine, so it could never be resumed.
            DuelStage::Turn(_) if self.remote.is_some() => false,
            DuelStage::Turn(_) => self.duel.is_worth_keeping(),
            // The receipt for a rematch says whether it counts.
            DuelStage::Choosing(_) if self.remote.is_none() => matches!(before, DuelStage::Over(_)),
            DuelStage::Meeting | DuelStage::Choosing(_) | DuelStage::Checking => false,
        }
    }

    fn computer_turn(&self, strength: Strength) -> ComputerTurn {
        let duel = &self.duel;
        let position = Position::of(&duel.boards.rival);
        ComputerTurn {
            position,
            rival_board: duel.rival_board(Side::Rival),
            strength,
            seed: duel.seed,
        }
    }
}

impl Machine for DuelPlay {
    type Move = DuelMove;

    fn play(&mut self, chosen: DuelMove, now: Duration) -> Result<Option<Saved>, Refusal> {
        self.is_overtaken = false;
        if !self.applies(&chosen) {
            return Ok(None);
        }
        let before = self.stage();
        match chosen {
            DuelMove::Secret(code) => self.set_secret(code)?,
            DuelMove::Guess(guess) => self.guess(guess)?,
            DuelMove::Withdraw => self.early = None,
            DuelMove::Note(edit) => self.edit_notes(edit),
            DuelMove::GiveUp => self.give_up(),
            DuelMove::Rematch => self.ask_for_rematch(),
            DuelMove::Leave => self.leave(),
        }
        Ok(self.follow_up(before, now))
    }

    fn wanted_job(&self) -> Option<Job> {
        let duel = &self.duel;
        if let Some(side) = self.uncounted() {
            return Job::codes_left(self.rules(), duel.boards[side].clues(), &self.left[side]);
        }
        if let Opponent::Computer(strength) = duel.opponent
            && self.stage() == DuelStage::Turn(Side::Rival)
        {
            return Some(Job::RivalGuess(self.computer_turn(strength)));
        }
        None
    }

    fn receive(&mut self, finding: Finding, now: Duration) -> Option<Saved> {
        let before = self.stage();
        match finding {
            Finding::CodesLeft(left) => {
                self.take_counts(left);
                // Counts are not saved, so only a verdict that they led to is news.
                if self.stage() == before {
                    return None;
                }
            }
            Finding::RivalGuess(guess) => self.have_scored(Side::Rival, guess),
            _ => return None,
        }
        self.follow_up(before, now)
    }

    fn adopt(&mut self, receipt: Receipt) {
        let Saved::Duel(stored) = receipt.saved else { return };
        if stored.ticket != self.duel.ticket {
            return;
        }
        if stored.boards != self.duel.boards {
            self.left = Pair::default();
        }
        if stored.boards != self.duel.boards || stored.forfeit != self.duel.forfeit {
            self.is_overtaken = true;
            // It was meant for a position that is gone.
            self.early = None;
        }
        self.duel = *stored;
    }
}

/// A duel over the network. Any other has no link and no deadline.
impl DuelPlay {
    /// The link to the other machine that should be open now.
    pub fn wanted_link(&self) -> Option<&Plan> {
        self.remote()?.wanted_link()
    }

    /// Hands over what is to be sent on the link, oldest first.
    pub fn take_outgoing(&mut self) -> Vec<DuelMessage> {
        self.remote.as_mut().map(Remote::take_outgoing).unwrap_or_default()
    }

    /// How the link is to be closed, once it is no longer wanted.
    pub fn close_mode(&self) -> CloseMode {
        self.remote().map_or(CloseMode::Goodbye, Remote::close_mode)
    }

    /// Takes in what has happened on the link.
    pub fn hear(&mut self, event: LinkEvent<DuelMessage>, now: Duration) -> Option<Saved> {
        let before = self.stage();
        self.remote.as_mut()?.hear(event, &mut self.duel);
        self.follow_up(before, now)
    }

    /// The time at which a wait ends, and [`Self::wake`] is to be called.
    pub fn wanted_alarm(&self) -> Option<Duration> {
        self.remote()?.next_deadline()
    }

    /// Acts on a deadline that has passed. Before the alarm is due, it does nothing.
    pub fn wake(&mut self, now: Duration) -> Option<Saved> {
        if now < self.wanted_alarm()? {
            return None;
        }
        let before = self.stage();
        self.convict_of_clash();
        self.remote.as_mut()?.wake(&mut self.duel, now);
        self.follow_up(before, now)
    }
}
