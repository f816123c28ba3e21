//! One side of the proof: a real machine, driven as a front end drives it, with a clock of its own.

use std::collections::HashMap;
use std::time::Duration;

use bulls_and_cows::Seed;

use crate::modes::duel::message::DuelMessage;
use crate::modes::duel::tests::code;
use crate::modes::duel::{Duel, DuelMove, DuelPlay, DuelStage, Opponent, Side, Verdict};
use crate::modes::tests::settle;
use crate::modes::{Machine, Saved};
use crate::net::{CloseMode, LinkEvent, Plan};
use crate::setup::Setup;

/// Anything that can happen to one side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stimulus {
    /// Its player makes the next guess.
    Guess,
    GiveUp,
    Leave,
    /// Its clock reaches its deadline, and it is woken.
    Alarm,
    /// It sleeps through its deadline, so that it may hear news before it is woken.
    Oversleep,
    Link(LinkEvent<DuelMessage>),
}

/// How one side believes the link to stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkEnd {
    Up,
    Dropped,
    /// It said `BYE` on what it took for a live connection.
    ClosedWithBye,
    ClosedInSilence,
}

/// A machine, its end of the link, and what its player has done.
#[derive(Clone, Debug)]
pub struct Duellist {
    pub play: DuelPlay,
    guesses: &'static [&'static str],
    now: Duration,
    /// It may do so once. Without a bound, the clock would give the search no end.
    pub may_oversleep: bool,
    pub end: LinkEnd,
    pub sent: Vec<DuelMessage>,
    pub received: usize,
    /// Every result that it has asked to be saved.
    pub records: Vec<Verdict>,
    /// Whether its player gave up or left before it had a result.
    pub has_quit: bool,
    pub has_left: bool,
    /// Whether `RESIGN` reached it before it had a result.
    pub has_heard_resignation: bool,
}

impl Duellist {
    pub fn connected(
        plan: Plan,
        setup: Setup,
        secret: &str,
        guesses: &'static [&'static str],
    ) -> Self {
        let duel = Duel::new(setup, Opponent::Network, Seed::new(0));
        let mut duellist = Self {
            play: DuelPlay::new(duel, Some(plan), Some(code(secret))),
            guesses,
            now: Duration::ZERO,
            may_oversleep: false,
            end: LinkEnd::Dropped,
            sent: Vec::new(),
            received: 0,
            records: Vec::new(),
            has_quit: false,
            has_left: false,
            has_heard_resignation: false,
        };
        duellist.undergo(Stimulus::Link(LinkEvent::Connected));
        duellist
    }

    pub fn result(&self) -> Option<Verdict> {
        self.records.first().copied()
    }

    /// Whether both boards hold all the guesses of the duel, of which each side has as many.
    pub fn has_every_score(&self) -> bool {
        Side::BOTH.iter().all(|side| self.play.duel().guesses(*side) == self.guesses.len())
    }

    pub fn is_listening(&self) -> bool {
        matches!(self.end, LinkEnd::Up | LinkEnd::Dropped)
    }

    /// What its player and its clock can do now.
    fn own_stimuli(&self) -> Vec<Stimulus> {
        if self.has_left {
            return Vec::new();
        }
        let mut stimuli = vec![Stimulus::Leave];
        if !self.play.duel().is_over() {
            stimuli.push(Stimulus::GiveUp);
        }
        if self.play.stage() == DuelStage::Turn(Side::Own) {
            stimuli.push(Stimulus::Guess);
        }
        if self.play.wanted_alarm().is_some() {
            stimuli.push(Stimulus::Alarm);
            if self.may_oversleep {
                stimuli.push(Stimulus::Oversleep);
            }
        }
        stimuli
    }

    pub fn undergo(&mut self, stimulus: Stimulus) {
        let saved = match stimulus {
            Stimulus::Guess => self.guess(),
            Stimulus::GiveUp => self.quit(DuelMove::GiveUp),
            Stimulus::Leave => self.leave(),
            Stimulus::Alarm => self.wake(),
            Stimulus::Oversleep => self.oversleep(),
            Stimulus::Link(event) => self.hear(event),
        };
        self.record(saved);
        let saved = settle(&mut self.play);
        self.record(saved);
        self.tend_link();
    }

    fn guess(&mut self) -> Option<Saved> {
        let guess = code(self.guesses[self.play.duel().guesses(Side::Own)]);
        self.play.play(DuelMove::Guess(guess), self.now).unwrap()
    }

    fn quit(&mut self, chosen: DuelMove) -> Option<Saved> {
        if self.records.is_empty() {
            self.has_quit = true;
        }
        self.play.play(chosen, self.now).unwrap()
    }

    fn leave(&mut self) -> Option<Saved> {
        self.has_left = true;
        self.quit(DuelMove::Leave)
    }

    fn wake(&mut self) -> Option<Saved> {
        self.now = self.now.max(self.play.wanted_alarm().unwrap());
        assert!(self.now < Duration::from_secs(24 * 3600), "the alarms never end");
        self.play.wake(self.now)
    }

    fn oversleep(&mut self) -> Option<Saved> {
        self.may_oversleep = false;
        self.now += Duration::from_secs(3600);
        None
    }

    fn hear(&mut self, event: LinkEvent<DuelMessage>) -> Option<Saved> {
        match event {
            LinkEvent::Connected => self.end = LinkEnd::Up,
            LinkEvent::Dropped => self.end = LinkEnd::Dropped,
            LinkEvent::Heard(_) => self.received += 1,
            _ => {}
        }
        if event == LinkEvent::Heard(DuelMessage::Resign) && self.records.is_empty() {
            self.has_heard_resignation = true;
        }
        self.play.hear(event, self.now)
    }

    fn record(&mut self, saved: Option<Saved>) {
        if let Some(Saved::Duel(duel)) = saved {
            self.records.push(duel.verdict().unwrap());
        }
    }

    /// Sends the machine's last words before it closes a link that is no longer wanted.
    fn tend_link(&mut self) {
        if !self.is_listening() {
            return;
        }
        self.sent.extend(self.play.take_outgoing());
        if self.play.wanted_link().is_some() && !self.has_left {
            return;
        }
        let says_bye = self.end == LinkEnd::Up && self.play.close_mode() == CloseMode::Goodbye;
        self.end = if says_bye { LinkEnd::ClosedWithBye } else { LinkEnd::ClosedInSilence };
    }
}

/// The number of one state of a side in a [`Roster`].
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct StateNumber(usize);

/// A state of a side, and where each stimulus that has been tried leads from it.
struct KnownState {
    duellist: Duellist,
    own_stimuli: Vec<Stimulus>,
    exits: Vec<(Stimulus, StateNumber)>,
}

/// Every state that a side has been in. A machine is run once for each state and stimulus,
/// however many schedules lead there.
#[derive(Default)]
pub struct Roster {
    states: Vec<KnownState>,
    /// `Debug` writes every field, so two states are merged only if they are the same.
    by_description: HashMap<String, StateNumber>,
}

impl Roster {
    pub fn number(&mut self, duellist: Duellist) -> StateNumber {
        let next = StateNumber(self.states.len());
        let number = *self.by_description.entry(format!("{duellist:?}")).or_insert(next);
        if number == next {
            let own_stimuli = duellist.own_stimuli();
            self.states.push(KnownState { duellist, own_stimuli, exits: Vec::new() });
        }
        number
    }

    pub fn duellist(&self, number: StateNumber) -> &Duellist {
        &self.states[number.0].duellist
    }

    pub fn own_stimuli(&self, number: StateNumber) -> &[Stimulus] {
        &self.states[number.0].own_stimuli
    }

    pub fn after(&mut self, from: StateNumber, stimulus: &Stimulus) -> StateNumber {
        let state = &self.states[from.0];
        if let Some((_, to)) = state.exits.iter().find(|(tried, _)| tried == stimulus) {
            return *to;
        }
        let mut duellist = state.duellist.clone();
        duellist.undergo(stimulus.clone());
        let to = self.number(duellist);
        self.states[from.0].exits.push((stimulus.clone(), to));
        to
    }
}
