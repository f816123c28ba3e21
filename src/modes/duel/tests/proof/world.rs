//! Two sides and the link between them, and every step that they can take.
//!
//! The link is that of `net::Link`: messages come in order and once, those that a cut loses are
//! sent again, each side notices a cut for itself, and `BYE` is never sent again. No step is ever
//! forced, so any message may be delayed, and either side may sleep, for any time.

use super::duellist::{Duellist, LinkEnd, Roster, StateNumber, Stimulus};
use crate::net::{CloseReason, LinkEvent};

/// Which end of the link a side holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Party {
    Host,
    Guest,
}

impl Party {
    pub const BOTH: [Self; 2] = [Self::Host, Self::Guest];

    pub fn other(self) -> Self {
        match self {
            Self::Host => Self::Guest,
            Self::Guest => Self::Host,
        }
    }
}

/// How the connection really stands, whatever the sides believe.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Cable {
    Live,
    Cut,
    /// The host has answered a new call, and its `WELCOME` is on the way.
    Answered,
}

/// One thing that happens.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Happening {
    To(Party, Stimulus),
    Cut,
    /// The guest's new call reaches the host, which may not have noticed the cut.
    Redial,
    Welcome,
    /// The guest's new call finds another duel at the address of a host that has gone.
    WrongDuel,
}

impl Happening {
    /// Whether it comes about in time, if the players play on and the network stays as it is.
    pub fn is_bound_to_come(&self) -> bool {
        match self {
            Self::Cut | Self::Redial | Self::WrongDuel => false,
            Self::To(_, Stimulus::GiveUp | Stimulus::Leave | Stimulus::Oversleep) => false,
            Self::To(..) | Self::Welcome => true,
        }
    }
}

/// The state of both sides and of the link.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct World {
    host: StateNumber,
    guest: StateNumber,
    cable: Cable,
}

impl World {
    /// The world in which each side has the other's seal.
    pub fn sealed(mut host: Duellist, mut guest: Duellist, roster: &mut Roster) -> Self {
        for message in &host.sent {
            guest.undergo(Stimulus::Link(LinkEvent::Heard(*message)));
        }
        for message in &guest.sent {
            host.undergo(Stimulus::Link(LinkEvent::Heard(*message)));
        }
        Self { host: roster.number(host), guest: roster.number(guest), cable: Cable::Live }
    }

    fn state(self, party: Party) -> StateNumber {
        match party {
            Party::Host => self.host,
            Party::Guest => self.guest,
        }
    }

    pub fn duellist(self, party: Party, roster: &Roster) -> &Duellist {
        roster.duellist(self.state(party))
    }

    /// All that can happen next.
    pub fn happenings(self, roster: &Roster) -> Vec<Happening> {
        let mut happenings = Vec::new();
        for party in Party::BOTH {
            for stimulus in roster.own_stimuli(self.state(party)) {
                happenings.push(Happening::To(party, stimulus.clone()));
            }
            if let Some(news) = self.news_for(party, roster) {
                happenings.push(Happening::To(party, news));
            }
        }
        let host = roster.duellist(self.host);
        let guest = roster.duellist(self.guest);
        match self.cable {
            Cable::Live => happenings.push(Happening::Cut),
            Cable::Answered => happenings.extend([Happening::Cut, Happening::Welcome]),
            Cable::Cut => {
                if guest.end == LinkEnd::Dropped && host.is_listening() {
                    happenings.push(Happening::Redial);
                }
                if guest.end == LinkEnd::Dropped && !host.is_listening() {
                    happenings.push(Happening::WrongDuel);
                }
            }
        }
        happenings
    }

    /// The next thing that the link has to tell a side.
    fn news_for(self, party: Party, roster: &Roster) -> Option<Stimulus> {
        let listener = self.duellist(party, roster);
        let speaker = self.duellist(party.other(), roster);
        if listener.end != LinkEnd::Up || self.cable == Cable::Answered {
            return None;
        }
        if self.cable == Cable::Cut {
            return Some(Stimulus::Link(LinkEvent::Dropped));
        }
        if let Some(message) = speaker.sent.get(listener.received) {
            return Some(Stimulus::Link(LinkEvent::Heard(*message)));
        }
        match speaker.end {
            LinkEnd::ClosedWithBye => {
                Some(Stimulus::Link(LinkEvent::Closed(CloseReason::PeerLeft)))
            }
            LinkEnd::ClosedInSilence => Some(Stimulus::Link(LinkEvent::Dropped)),
            LinkEnd::Up | LinkEnd::Dropped => None,
        }
    }

    pub fn after(mut self, happening: &Happening, roster: &mut Roster) -> Self {
        let connected = Stimulus::Link(LinkEvent::Connected);
        match happening {
            Happening::To(Party::Host, stimulus) => self.host = roster.after(self.host, stimulus),
            Happening::To(Party::Guest, stimulus) => {
                self.guest = roster.after(self.guest, stimulus);
            }
            Happening::Cut => self.cable = Cable::Cut,
            Happening::Redial => {
                self.cable = Cable::Answered;
                if roster.duellist(self.host).end == LinkEnd::Dropped {
                    self.host = roster.after(self.host, &connected);
                }
            }
            Happening::Welcome => {
                self.cable = Cable::Live;
                self.guest = roster.after(self.guest, &connected);
            }
            Happening::WrongDuel => {
                let lost = Stimulus::Link(LinkEvent::Closed(CloseReason::Lost));
                self.guest = roster.after(self.guest, &lost);
            }
        }
        // A guest that goes in the middle of a call leaves the host with a dead connection.
        if self.cable == Cable::Answered && !roster.duellist(self.guest).is_listening() {
            self.cable = Cable::Cut;
        }
        self
    }
}
