//! A duel as it is saved: two boards, and whose turn it is.

use std::ops::{Index, IndexMut};

use bulls_and_cows::{Board, Code, Limit, Seed, Status};

use crate::coach::{Notes, RivalBoard};
use strum::{IntoStaticStr, VariantArray};

use crate::setup::Setup;

/// One of the two players. Against a friend at one keyboard, `Own` is the first player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Own,
    Rival,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Own, Self::Rival];

    pub fn other(self) -> Self {
        match self {
            Self::Own => Self::Rival,
            Self::Rival => Self::Own,
        }
    }
}

/// A value for each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pair<T> {
    pub own: T,
    pub rival: T,
}

impl<T> Index<Side> for Pair<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        match side {
            Side::Own => &self.own,
            Side::Rival => &self.rival,
        }
    }
}

impl<T> IndexMut<Side> for Pair<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        match side {
            Side::Own => &mut self.own,
            Side::Rival => &mut self.rival,
        }
    }
}

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum Strength {
    #[strum(serialize = "easy")]
    Easy,
    #[strum(serialize = "medium")]
    Medium,
    #[strum(serialize = "perfect")]
    Perfect,
}

/// Who plays [`Side::Rival`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opponent {
    Computer(Strength),
    Friend,
    Network,
}

impl VariantArray for Opponent {
    const VARIANTS: &'static [Self] = &[
        Self::Computer(Strength::Easy),
        Self::Computer(Strength::Medium),
        Self::Computer(Strength::Perfect),
        Self::Friend,
        Self::Network,
    ];
}

impl From<Opponent> for &'static str {
    fn from(opponent: Opponent) -> Self {
        match opponent {
            Opponent::Computer(strength) => strength.into(),
            Opponent::Friend => "friend",
            Opponent::Network => "network",
        }
    }
}

/// How a duel ended for [`Side::Own`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum Verdict {
    #[strum(serialize = "won")]
    Won,
    #[strum(serialize = "draw")]
    Draw,
    #[strum(serialize = "lost")]
    Lost,
    /// Over the network, it ended with no evidence for a result.
    #[strum(serialize = "unfinished")]
    Unfinished,
}

/// Why a duel over the network is unfinished.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
pub enum Interruption {
    /// Our guess was not scored in time.
    #[strum(serialize = "no-score")]
    NoScore,
    /// The rival's secret, which was to confirm a loss or a draw, did not come in time.
    #[strum(serialize = "no-reveal")]
    NoReveal,
    /// The link went down, and was not back when the duel was closed.
    #[strum(serialize = "link-lost")]
    LinkLost,
    /// We left before the rival's secret had confirmed a loss or a draw.
    #[strum(serialize = "left-unchecked")]
    LeftUnchecked,
}

/// How many duels ended each way for [`Side::Own`]. An unfinished one is not among them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
}

impl Tally {
    pub fn with(mut self, verdict: Verdict) -> Self {
        let count = match verdict {
            Verdict::Won => &mut self.won,
            Verdict::Draw => &mut self.drawn,
            Verdict::Lost => &mut self.lost,
            Verdict::Unfinished => return self,
        };
        *count = count.saturating_add(1);
        self
    }
}

/// One duel: all that is needed to judge it, or to take it up again.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Duel {
    /// A random number that tells it from every other, in every process.
    pub ticket: i64,
    pub opponent: Opponent,
    /// It drives the computer's play, and gives the secrets that are drawn.
    pub seed: Seed,
    pub starter: Side,
    /// The secret that each side keeps, as far as this machine knows it.
    pub secrets: Pair<Option<Code>>,
    /// Each side's guesses at the other's secret.
    pub boards: Pair<Board>,
    pub notes: Pair<Notes>,
    /// The side that gave up, left or broke the rules.
    pub forfeit: Option<Side>,
    /// What ended it with no result, whatever the boards say.
    pub unfinished: Option<Interruption>,
    /// The results of the duels that this is a rematch of.
    pub earlier: Tally,
    /// Whether another game showed the rival's secret before it ended, so that it does not count.
    pub is_secret_seen: bool,
}

impl Duel {
    /// A race needs no guess limit, so only one that was set as a number applies.
    pub fn new(setup: Setup, opponent: Opponent, seed: Seed) -> Self {
        let limit = if setup.limit == Limit::Standard { Limit::Unlimited } else { setup.limit };
        let board = Setup { limit, ..setup }.board();
        let mut duel = Self {
            ticket: rand::random(),
            opponent,
            seed,
            starter: Side::Own,
            secrets: Pair::default(),
            boards: Pair { own: board.clone(), rival: board },
            notes: Pair::default(),
            forfeit: None,
            unfinished: None,
            earlier: Tally::default(),
            is_secret_seen: false,
        };
        if let Opponent::Computer(_) = opponent {
            duel.secrets.rival = Some(duel.drawn_secret(Side::Rival));
        }
        duel
    }

    pub fn rematch(&self) -> Self {
        // Odd, and far from any seed that a person would type.
        const STRIDE: u64 = 0x9e37_79b9_7f4a_7c15;
        let seed = Seed::new(self.seed.value().wrapping_add(STRIDE));
        Self {
            starter: self.starter.other(),
            earlier: self.tally(),
            ..Self::new(self.setup(), self.opponent, seed)
        }
    }

    pub fn setup(&self) -> Setup {
        Setup::of(&self.boards.own)
    }

    /// The seed that draws a side's secret. The rival's is that of a round with the duel's seed.
    pub fn seed_of(&self, side: Side) -> Seed {
        match side {
            Side::Own => Seed::new(!self.seed.value()),
            Side::Rival => self.seed,
        }
    }

    pub fn drawn_secret(&self, side: Side) -> Code {
        self.seed_of(side).secret(self.setup().rules)
    }

    /// False for a duel that was only looked at.
    pub fn is_worth_keeping(&self) -> bool {
        let has_notes = Side::BOTH.iter().any(|side| !self.notes[*side].is_blank());
        self.is_begun() || self.is_over() || has_notes
    }

    pub fn guesses(&self, side: Side) -> usize {
        self.boards[side].clues().len()
    }

    pub fn is_begun(&self) -> bool {
        self.guesses(self.starter) > 0
    }

    /// The side to play, until the duel is over.
    pub fn turn(&self) -> Option<Side> {
        if self.forfeit.is_some() || self.unfinished.is_some() {
            return None;
        }
        // The second side always gets as many guesses as the starter.
        let second = self.starter.other();
        if self.guesses(second) < self.guesses(self.starter) {
            return Some(second);
        }
        let is_open = |side| self.boards[side].status() == Status::Playing;
        if is_open(self.starter) && is_open(second) { Some(self.starter) } else { None }
    }

    pub fn is_over(&self) -> bool {
        self.turn().is_none()
    }

    pub fn has_found(&self, side: Side) -> bool {
        self.boards[side].status() == Status::Won
    }

    /// Whether the side to play must find the secret now, or lose.
    pub fn is_last_chance(&self) -> bool {
        self.turn().is_some() && self.has_found(self.starter)
    }

    /// The other board, as this side sees it.
    pub fn rival_board(&self, side: Side) -> RivalBoard {
        let rival_clues = self.boards[side.other()].clues().to_vec();
        RivalBoard { rival_clues, is_behind: side != self.starter }
    }

    pub fn notes_shown(&self, side: Side, has_bookkeeping: bool) -> Notes {
        self.notes[side].shown(&self.boards[side], has_bookkeeping)
    }

    pub fn verdict(&self) -> Option<Verdict> {
        if !self.is_over() {
            return None;
        }
        if self.unfinished.is_some() {
            return Some(Verdict::Unfinished);
        }
        Some(match self.winner() {
            Some(Side::Own) => Verdict::Won,
            Some(Side::Rival) => Verdict::Lost,
            None => Verdict::Draw,
        })
    }

    /// The side that won a duel that is over. A draw has none.
    fn winner(&self) -> Option<Side> {
        if let Some(loser) = self.forfeit {
            return Some(loser.other());
        }
        Side::BOTH.into_iter().find(|side| self.has_found(*side) && !self.has_found(side.other()))
    }

    /// The results of the series, which take in this duel once it is over.
    pub fn tally(&self) -> Tally {
        match self.verdict() {
            Some(verdict) => self.earlier.with(verdict),
            None => self.earlier,
        }
    }

    /// Whether the side's secret is known, and gives every score that the other side got.
    pub fn is_honest(&self, side: Side) -> bool {
        self.secrets[side].is_some_and(|secret| secret.fits(self.boards[side.other()].clues()))
    }

    /// Takes in the moves of another copy, if they go on from its own.
    pub fn absorb(&mut self, other: &Self) {
        if self.is_over() {
            return;
        }
        for side in Side::BOTH {
            self.notes[side].absorb(&other.notes[side]);
        }
        let goes_on = |side| other.boards[side].clues().starts_with(self.boards[side].clues());
        if goes_on(Side::Own) && goes_on(Side::Rival) {
            self.boards = other.boards.clone();
            self.forfeit = other.forfeit;
            self.unfinished = other.unfinished;
        }
    }
}
