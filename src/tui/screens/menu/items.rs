//! What the menu offers, and where each entry leads.

use crate::modes::duel::{Opponent, Strength};
use crate::modes::puzzle::Origin;
use crate::reason::Level;
use crate::session::Start;
use crate::settings::Settings;
use crate::setup::named::Named;
use crate::text::{duels, puzzles, t};
use crate::tui::effect::{Effect, Role, Route};

/// One list of the menu: the first, or one that an entry opens.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Group {
    Top,
    /// Every game with a second party: the duels, and those in which only one side guesses.
    Others,
    Computer,
    Network,
    Puzzles,
}

/// An entry of the menu.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Item {
    Group(Group),
    Play,
    Continue,
    /// The next lesson of the course's core.
    Learn,
    Daily,
    /// It has no row: its key opens it, and so does the daily once that is done.
    Calendar,
    Duel(Opponent),
    Network(Role),
    SetSecret,
    Challenge,
    Helper,
    Lessons,
    /// Without a level, the puzzle is a random one.
    Puzzle(Option<Level>),
    OwnPuzzle,
    Stats,
    Options,
    Quit,
}

/// The keys that open an entry at once. Each works from any group.
pub const KEYS: &[(char, Item)] = &[
    ('n', Item::Play),
    ('b', Item::Learn),
    ('c', Item::Continue),
    ('d', Item::Daily),
    ('m', Item::Calendar),
    ('v', Item::Group(Group::Others)),
    ('f', Item::Duel(Opponent::Friend)),
    ('t', Item::SetSecret),
    ('e', Item::Challenge),
    ('r', Item::Helper),
    ('z', Item::Group(Group::Puzzles)),
    ('l', Item::Lessons),
    ('p', Item::Puzzle(None)),
    ('s', Item::Stats),
    ('o', Item::Options),
    ('q', Item::Quit),
];

impl Group {
    pub fn items(self) -> Vec<Item> {
        match self {
            Self::Top => vec![
                Item::Play,
                Item::Continue,
                Item::Learn,
                Item::Daily,
                Item::Group(Self::Others),
                Item::Group(Self::Puzzles),
                Item::Stats,
                Item::Options,
                Item::Quit,
            ],
            Self::Others => vec![
                Item::Group(Self::Computer),
                Item::Duel(Opponent::Friend),
                Item::Group(Self::Network),
                Item::SetSecret,
                Item::Challenge,
                Item::Helper,
            ],
            Self::Computer => Vec::from_iter(
                Strength::ALL.iter().map(|level| Item::Duel(Opponent::Computer(*level))),
            ),
            Self::Network => vec![Item::Network(Role::Host), Item::Network(Role::Guest)],
            Self::Puzzles => vec![
                Item::Lessons,
                Item::Puzzle(Some(Level::Easy)),
                Item::Puzzle(Some(Level::Medium)),
                Item::Puzzle(Some(Level::Hard)),
                Item::Puzzle(None),
                Item::OwnPuzzle,
            ],
        }
    }

    pub fn parent(self) -> Self {
        match self {
            Self::Top | Self::Others | Self::Puzzles => Self::Top,
            Self::Computer | Self::Network => Self::Others,
        }
    }
}

impl Item {
    pub fn with_key(pressed: char) -> Option<Self> {
        let &(_, item) = KEYS.iter().find(|(key, _)| *key == pressed)?;
        Some(item)
    }

    pub fn key(self) -> Option<char> {
        let &(key, _) = KEYS.iter().find(|(_, item)| *item == self)?;
        Some(key)
    }

    pub fn label(self) -> String {
        match self {
            Self::Group(Group::Top) => t!("title"),
            Self::Group(Group::Others) => t!("menu-others"),
            Self::Group(Group::Puzzles) => t!("menu-lessons-and-puzzles"),
            Self::Group(Group::Computer) => t!("menu-duel-computer"),
            Self::Group(Group::Network) => t!("menu-duel-network"),
            Self::Duel(Opponent::Computer(level)) => duels::strength(level),
            Self::Duel(_) => t!("menu-duel-friend"),
            Self::Network(Role::Host) => t!("menu-host"),
            Self::Network(Role::Guest) => t!("menu-join"),
            Self::SetSecret => t!("menu-set-secret"),
            Self::Play => t!("menu-play"),
            Self::Learn => t!("first-menu"),
            Self::Continue => t!("menu-continue"),
            Self::Daily => t!("menu-daily"),
            Self::Calendar => t!("calendar-title"),
            Self::Challenge => t!("menu-challenge"),
            Self::Helper => t!("menu-reverse"),
            Self::Lessons => t!("menu-lessons"),
            Self::Puzzle(level) => puzzles::origin(level.map_or(Origin::Random, Origin::Level)),
            Self::OwnPuzzle => puzzles::origin(Origin::Own),
            Self::Stats => t!("menu-stats"),
            Self::Options => t!("menu-options"),
            Self::Quit => t!("menu-quit"),
        }
    }

    /// Some labels lean on their group's heading, which the help does not show.
    pub fn label_out_of_group(self) -> String {
        match self {
            Self::Duel(Opponent::Friend) => t!("help-key-friend"),
            Self::Puzzle(None) => t!("help-key-puzzle"),
            _ => self.label(),
        }
    }

    /// What to expect, where the label doesn't say.
    pub fn about(self) -> Option<String> {
        Some(match self {
            Self::Duel(Opponent::Computer(Strength::Easy)) => t!("about-easy-rival"),
            Self::Duel(Opponent::Computer(Strength::Medium)) => t!("about-medium-rival"),
            Self::Duel(Opponent::Computer(Strength::Perfect)) => t!("about-perfect-rival"),
            Self::Lessons => t!("about-lessons"),
            Self::Puzzle(Some(Level::Easy)) => t!("about-easy"),
            Self::Puzzle(Some(Level::Medium)) => t!("about-medium"),
            Self::Puzzle(Some(Level::Hard)) => t!("about-hard"),
            _ => return None,
        })
    }

    /// Where the entry leads. A group leads to no other screen, and the menu knows the lesson.
    pub fn open(self, settings: &Settings) -> Option<Effect> {
        // If the rules allow no code, an entry that needs them does nothing. The menu says why.
        let setup = settings.setup().ok();
        Some(match self {
            Self::Group(_) | Self::Learn => return None,
            Self::Play => Effect::start(Start::Round(setup?, None)),
            Self::Continue => Effect::start(Start::Resume(None)),
            Self::Daily => Effect::start(Start::Daily(None)),
            Self::Calendar => Effect::GoTo(Route::Calendar(None)),
            Self::Duel(opponent) => Effect::start(Start::duel(setup?, opponent, None)),
            Self::Network(role) => Effect::GoTo(Route::Address(role, setup?)),
            Self::SetSecret => Effect::GoTo(Route::SetSecret(setup?)),
            Self::Challenge => Effect::GoTo(Route::EnterCode(String::new())),
            Self::Helper => Effect::start(Start::Helper(setup?)),
            Self::Lessons => Effect::GoTo(Route::Lessons(None)),
            Self::Puzzle(level) => Effect::start(Start::Puzzle(setup?.rules, level, None)),
            Self::OwnPuzzle => Effect::GoTo(Route::EnterClues(String::new())),
            Self::Stats => Effect::GoTo(Route::Stats),
            Self::Options => Effect::GoTo(Route::Options),
            Self::Quit => Effect::QUIT,
        })
    }
}
