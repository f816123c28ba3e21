//! One file a screen. Each owns its state; its `update` returns what it wants done.

mod address;
mod calendar;
mod challenge;
mod clues;
pub mod duel;
mod duel_review;
mod first_round;
pub mod help;
mod helper;
mod lesson;
mod lessons;
mod menu;
mod options;
mod past;
mod puzzle;
mod result;
mod review;
mod room;
mod round;
mod set_secret;
mod stats;

use std::time::Duration;

use self::help::Topic;
use super::action::{Action, Question};
use super::canvas::Canvas;
use super::context::Context;
use super::effect::{Effect, Place, Role};
use crate::lobby::Opened;
use crate::modes::duel::message::DuelMessage;
use crate::modes::duel::{Duel, Side};
use crate::modes::lesson::{Course, Reset};
use crate::modes::round::{Game, NumberedRound};
use crate::modes::{Finding, Job, Parting, Receipt, Saved};
use crate::net::{LinkEvent, Plan};
use crate::setup::Setup;
use crate::stats::{Calendar, DailyStreak, PastGame, Stats};

/// A screen that is open, with its state.
///
/// What every screen needs is matched with no wildcard arm, so that the compiler lists it for a new one.
pub enum Screen {
    Menu(menu::Menu),
    Options(options::Options),
    Round(round::RoundScreen),
    Review(review::ReviewScreen),
    Puzzle(puzzle::PuzzleScreen),
    Duel(duel::DuelScreen),
    DuelReview(duel_review::DuelReviewScreen),
    SetSecret(set_secret::SetSecretScreen),
    Address(address::AddressScreen),
    Clues(clues::CluesScreen),
    Lessons(lessons::LessonsScreen),
    FirstRound(first_round::FirstRoundScreen),
    Lesson(lesson::LessonScreen),
    Helper(helper::HelperScreen),
    Challenge(challenge::ChallengeScreen),
    Calendar(calendar::CalendarScreen),
    Stats(stats::StatsScreen),
    Past(past::PastScreen),
}

impl Screen {
    pub fn menu(unfinished: Option<Saved>, daily: DailyStreak, is_newcomer: bool) -> Self {
        Self::Menu(menu::Menu::new(unfinished, daily, is_newcomer))
    }

    pub fn options() -> Self {
        Self::Options(options::Options::default())
    }

    pub fn challenge(pasted: &str) -> Self {
        Self::Challenge(challenge::ChallengeScreen::new(pasted))
    }

    pub fn calendar(calendar: Calendar) -> Self {
        Self::Calendar(calendar::CalendarScreen::new(calendar))
    }

    pub fn set_secret(setup: Setup) -> Self {
        Self::SetSecret(set_secret::SetSecretScreen::new(setup))
    }

    pub fn address(role: Role, setup: Setup) -> Self {
        Self::Address(address::AddressScreen::new(role, setup))
    }

    pub fn clues(context: &Context) -> Self {
        Self::Clues(clues::CluesScreen::new(context.settings.choice.clone()))
    }

    pub fn lessons(course: Course) -> Self {
        Self::Lessons(lessons::LessonsScreen::new(course))
    }

    pub fn lessons_after(reset: Reset, course: Course) -> Self {
        Self::Lessons(lessons::LessonsScreen::after(reset, course))
    }

    pub fn game(opened: Opened, context: &Context) -> Self {
        match opened {
            Opened::Round(play) => Self::Round(round::RoundScreen::new(play, context)),
            Opened::Puzzle(play) => Self::Puzzle(puzzle::PuzzleScreen::new(play)),
            Opened::FirstRound(round) => {
                Self::FirstRound(first_round::FirstRoundScreen::new(round))
            }
            Opened::Lesson(play) => Self::Lesson(lesson::LessonScreen::new(play)),
            Opened::Duel(play) => Self::Duel(duel::DuelScreen::new(play)),
            Opened::Helper(play) => Self::Helper(helper::HelperScreen::new(*play)),
        }
    }

    /// There is a review only of a round that is over and has a guess.
    pub fn review(game: &Game) -> Option<Self> {
        review::ReviewScreen::new(game).map(Self::Review)
    }

    pub fn duel_review(duel: Box<Duel>, side: Side) -> Self {
        Self::DuelReview(duel_review::DuelReviewScreen::new(duel, side))
    }

    pub fn stats(stats: Stats, batch: Vec<NumberedRound>) -> Self {
        Self::Stats(stats::StatsScreen::new(stats, batch))
    }

    /// There is a list only if there are games.
    pub fn past(games: Vec<PastGame>) -> Option<Self> {
        past::PastScreen::new(games).map(Self::Past)
    }

    pub fn update(&mut self, action: Action, context: &Context) -> Vec<Effect> {
        match self {
            Self::Menu(screen) => Vec::from_iter(screen.update(action, context)),
            Self::Options(screen) => Vec::from_iter(screen.update(action, context)),
            Self::Round(screen) => screen.update(action, context),
            Self::Review(screen) => Vec::from_iter(screen.update(action)),
            Self::DuelReview(screen) => Vec::from_iter(screen.update(action)),
            Self::Puzzle(screen) => screen.update(action, context),
            Self::Duel(screen) => screen.update(action, context),
            Self::SetSecret(screen) => Vec::from_iter(screen.update(action)),
            Self::Address(screen) => Vec::from_iter(screen.update(action)),
            Self::Clues(screen) => Vec::from_iter(screen.update(action, context)),
            Self::Lessons(screen) => Vec::from_iter(screen.update(action)),
            Self::FirstRound(screen) => screen.update(action, context),
            Self::Lesson(screen) => screen.update(action, context),
            Self::Helper(screen) => Vec::from_iter(screen.update(action, context)),
            Self::Calendar(screen) => screen.update(action, context),
            Self::Challenge(screen) => Vec::from_iter(screen.update(action)),
            Self::Stats(screen) => Vec::from_iter(screen.update(action, context)),
            Self::Past(screen) => Vec::from_iter(screen.update(action)),
        }
    }

    /// The slow work that the screen is waiting for.
    pub fn wanted_job(&self) -> Option<Job> {
        match self {
            Self::Round(screen) => screen.wanted_job(),
            Self::Review(screen) => screen.wanted_job(),
            Self::DuelReview(screen) => screen.wanted_job(),
            Self::Puzzle(screen) => screen.wanted_job(),
            Self::Helper(screen) => screen.wanted_job(),
            Self::Duel(screen) => screen.wanted_job(),
            Self::Clues(screen) => screen.wanted_job(),
            Self::Lesson(screen) => screen.wanted_job(),
            Self::Stats(screen) => screen.wanted_job(),
            Self::Menu(_)
            | Self::Options(_)
            | Self::SetSecret(_)
            | Self::Address(_)
            | Self::Lessons(_)
            | Self::FirstRound(_)
            | Self::Challenge(_)
            | Self::Calendar(_)
            | Self::Past(_) => None,
        }
    }

    /// Takes the result of the wanted job.
    pub fn receive(&mut self, finding: Finding, context: &Context) -> Vec<Effect> {
        match self {
            Self::Round(screen) => screen.receive(finding, context),
            Self::Puzzle(screen) => screen.receive(finding, context),
            Self::Review(screen) => screen.receive(finding, context),
            Self::DuelReview(screen) => screen.receive(finding, context),
            Self::Duel(screen) => screen.receive(finding, context),
            Self::Helper(screen) => {
                screen.receive(finding, context);
                Vec::new()
            }
            Self::Clues(screen) => {
                screen.receive(finding, context);
                Vec::new()
            }
            Self::Lesson(screen) => {
                screen.receive(finding, context);
                Vec::new()
            }
            Self::Stats(screen) => Vec::from_iter(screen.receive(finding)),
            Self::Menu(_)
            | Self::Options(_)
            | Self::SetSecret(_)
            | Self::Address(_)
            | Self::Lessons(_)
            | Self::FirstRound(_)
            | Self::Challenge(_)
            | Self::Calendar(_)
            | Self::Past(_) => Vec::new(),
        }
    }

    /// Takes back what a save has stored.
    pub fn adopt(&mut self, receipt: Receipt, context: &Context) {
        match self {
            Self::Round(screen) => screen.adopt(receipt, context),
            Self::Duel(screen) => screen.adopt(receipt, context),
            Self::Puzzle(screen) => screen.adopt(receipt, context),
            Self::Clues(_)
            | Self::Lesson(_)
            | Self::Review(_)
            | Self::DuelReview(_)
            | Self::Helper(_)
            | Self::Menu(_)
            | Self::Options(_)
            | Self::SetSecret(_)
            | Self::Address(_)
            | Self::Lessons(_)
            | Self::FirstRound(_)
            | Self::Challenge(_)
            | Self::Calendar(_)
            | Self::Stats(_)
            | Self::Past(_) => {}
        }
    }

    /// Whether a question still stands. A rival, or another window, may have ended the game.
    pub fn still_asks(&self, question: Question) -> bool {
        match (self, question) {
            (Self::Duel(screen), _) => screen.still_asks(question),
            (Self::Round(screen), Question::GiveUp) => screen.finale.is_none(),
            (Self::Puzzle(screen), Question::Reveal) => screen.table.finale.is_none(),
            _ => true,
        }
    }

    /// Whether the screen tells the player to select a text, in case copying it did not work.
    pub fn offers_text_to_select(&self) -> bool {
        match self {
            Self::Duel(screen) => screen.offers_text_to_select(),
            Self::SetSecret(screen) => screen.offers_text_to_select(),
            _ => false,
        }
    }

    /// Where a fresh copy of the screen is, if a game played on top of it changes what it shows.
    pub fn place_to_refresh(&self) -> Option<Place> {
        let Self::Calendar(screen) = self else { return None };
        Some(Place::Calendar(Some(screen.picked())))
    }

    pub fn wanted_link(&self) -> Option<&Plan> {
        let Self::Duel(screen) = self else { return None };
        screen.wanted_link()
    }

    pub fn take_outgoing(&mut self) -> Vec<DuelMessage> {
        let Self::Duel(screen) = self else { return Vec::new() };
        screen.take_outgoing()
    }

    pub fn hear(&mut self, event: LinkEvent<DuelMessage>, context: &Context) -> Vec<Effect> {
        let Self::Duel(screen) = self else { return Vec::new() };
        screen.hear(event, context)
    }

    pub fn parting(&self) -> Option<Parting> {
        let Self::Duel(screen) = self else { return None };
        Some(screen.parting())
    }

    pub fn wanted_alarm(&self) -> Option<Duration> {
        let Self::Duel(screen) = self else { return None };
        screen.wanted_alarm()
    }

    pub fn wake(&mut self, context: &Context) -> Vec<Effect> {
        let Self::Duel(screen) = self else { return Vec::new() };
        screen.wake(context)
    }

    pub fn draw(&self, canvas: &mut Canvas, context: &Context) {
        match self {
            Self::Menu(screen) => screen.draw(canvas, context),
            Self::Options(screen) => screen.draw(canvas, context),
            Self::Round(screen) => screen.draw(canvas, context),
            Self::Review(screen) => screen.draw(canvas),
            Self::DuelReview(screen) => screen.draw(canvas),
            Self::Puzzle(screen) => screen.draw(canvas, context),
            Self::Helper(screen) => screen.draw(canvas, context),
            Self::Duel(screen) => screen.draw(canvas, context),
            Self::SetSecret(screen) => screen.draw(canvas),
            Self::Address(screen) => screen.draw(canvas),
            Self::Clues(screen) => screen.draw(canvas),
            Self::Lessons(screen) => screen.draw(canvas),
            Self::FirstRound(screen) => screen.draw(canvas, context),
            Self::Lesson(screen) => screen.draw(canvas, context),
            Self::Calendar(screen) => screen.draw(canvas),
            Self::Challenge(screen) => screen.draw(canvas),
            Self::Stats(screen) => screen.draw(canvas, context),
            Self::Past(screen) => screen.draw(canvas),
        }
    }

    pub fn help(&self) -> Topic {
        match self {
            Self::Menu(_) => Topic::Menu,
            Self::Options(_) | Self::Address(_) => Topic::KeysOnly,
            Self::Challenge(_) => Topic::Challenge,
            Self::SetSecret(_) => Topic::SetSecret,
            Self::Stats(_) | Self::Past(_) => Topic::Stats,
            Self::Round(screen) if screen.finale.is_some() => Topic::Result,
            Self::Round(_) => Topic::Round,
            Self::Review(_) | Self::DuelReview(_) => Topic::Review,
            Self::Puzzle(_) => Topic::Puzzle,
            Self::Calendar(_) => Topic::Calendar,
            Self::Helper(_) => Topic::Helper,
            Self::Clues(_) => Topic::Clues,
            Self::Duel(_) => Topic::Duel,
            Self::FirstRound(_) => Topic::FirstRound,
            Self::Lessons(_) | Self::Lesson(_) => Topic::Lesson,
        }
    }

    /// Whether an animation is running, so that the screen must be drawn again soon.
    pub fn is_moving(&self, context: &Context) -> bool {
        let finale = match self {
            Self::Duel(screen) => return screen.is_moving(context),
            Self::Round(screen) => screen.finale.as_ref(),
            Self::Puzzle(screen) => screen.table.finale.as_ref(),
            Self::Lesson(screen) => screen.table.as_ref().and_then(|table| table.finale.as_ref()),
            Self::FirstRound(screen) => screen.finale.as_ref(),
            Self::Helper(screen) => screen.finale.as_ref(),
            Self::Review(_)
            | Self::DuelReview(_)
            | Self::Menu(_)
            | Self::Options(_)
            | Self::SetSecret(_)
            | Self::Address(_)
            | Self::Lessons(_)
            | Self::Challenge(_)
            | Self::Calendar(_)
            | Self::Stats(_)
            | Self::Clues(_)
            | Self::Past(_) => None,
        };
        finale.is_some_and(|finale| finale.is_moving(context))
    }
}
