//! Past games in words: their lines in the list, and what the review of a duel adds.

use bulls_and_cows::{Limit, Status};

use super::phrases::{self, rule_parts, sentences};
use super::{duels, puzzles, t};
use crate::modes::duel::{Duel, Interruption, Opponent, Side, Unjudged, Verdict};
use crate::setup::Setup;
use crate::stats::{DuelSummary, PastGame, PuzzleSummary, RoundSummary};

pub fn started(game: &PastGame) -> String {
    game.started().local().strftime("%Y-%m-%d %H:%M").to_string()
}

pub fn outcome(game: &PastGame) -> String {
    match game {
        PastGame::Round(round) => round_outcome(round),
        PastGame::Duel(duel) => duel_outcome(duel),
        PastGame::Puzzle(puzzle) => puzzle_outcome(puzzle),
    }
}

fn round_outcome(round: &RoundSummary) -> String {
    match round.status {
        Status::Playing => t!("past-unfinished"),
        Status::Won => t!("past-won", guesses = round.guesses),
        Status::Lost => t!("past-lost"),
        Status::GivenUp => t!("past-given-up"),
    }
}

/// The grade of a round that has one.
pub fn grade(game: &PastGame) -> Option<String> {
    let PastGame::Round(round) = game else { return None };
    Some(t!("grade-short", grade = round.grade?))
}

/// Between friends at one keyboard, a win names its player.
fn duel_outcome(duel: &DuelSummary) -> String {
    match (duel.verdict.unwrap_or(Verdict::Unfinished), duel.opponent) {
        (Verdict::Won, Opponent::Friend) => t!("past-player-won", number = 1),
        (Verdict::Lost, Opponent::Friend) => t!("past-player-won", number = 2),
        (Verdict::Won, _) => t!("past-duel-won"),
        (Verdict::Lost, _) => t!("past-duel-lost"),
        (Verdict::Draw, _) => t!("past-duel-drawn"),
        (Verdict::Unfinished, _) => t!("past-unfinished"),
    }
}

fn puzzle_outcome(puzzle: &PuzzleSummary) -> String {
    let Some(ending) = puzzle.attempt.ending else { return t!("past-unfinished") };
    if ending.is_solved { t!("past-solved") } else { t!("past-given-up") }
}

/// What kind of game it was, the most telling words first.
pub fn description(game: &PastGame) -> Vec<String> {
    match game {
        PastGame::Round(round) => round_description(round),
        PastGame::Duel(duel) => duel_description(duel),
        PastGame::Puzzle(puzzle) => puzzle_description(puzzle),
    }
}

fn round_description(round: &RoundSummary) -> Vec<String> {
    let mut parts = Vec::new();
    if round.is_secret_seen {
        parts.push(t!("tag-practice"));
    }
    if round.is_chosen {
        parts.push(t!("tag-chosen"));
    }
    if let Some(date) = round.daily {
        // The row has the day on which it was played, which is mostly the daily's own.
        let is_late = date != round.started.local().date();
        parts.push(if is_late {
            t!("tag-daily", date = date.to_string())
        } else {
            t!("past-daily")
        });
    }
    if round.is_assisted {
        parts.push(t!("tag-assisted"));
    }
    if round.daily.is_none() {
        parts.extend(terms(round.setup, Limit::Standard));
        parts.extend(rule_parts(round.setup.rules));
    }
    parts
}

/// Hard mode, and a limit other than the `usual` one.
fn terms(setup: Setup, usual: Limit) -> Vec<String> {
    let mut terms = phrases::terms(&setup.board());
    if setup.limit != usual {
        terms.push(match setup.limit.guesses(setup.rules.length()) {
            Some(tries) => t!("tag-tries", tries = tries),
            None => t!("tag-no-limit"),
        });
    }
    terms
}

fn duel_description(duel: &DuelSummary) -> Vec<String> {
    let mut parts = vec![t!("tag-duel"), duels::opponent(duel.opponent)];
    if duel.is_secret_seen {
        parts.push(t!("tag-practice"));
    }
    parts.extend(duel.unfinished.map(interruption));
    parts.extend(terms(duel.setup, Limit::Unlimited));
    parts.extend(rule_parts(duel.setup.rules));
    parts
}

fn puzzle_description(puzzle: &PuzzleSummary) -> Vec<String> {
    let mut parts = vec![t!("past-puzzle"), puzzles::origin(puzzle.attempt.origin)];
    if puzzle.attempt.is_second_try {
        parts.push(t!("tag-second-try"));
    }
    if puzzle.attempt.is_assisted {
        parts.push(t!("tag-assisted"));
    }
    parts.extend(rule_parts(puzzle.attempt.rules));
    parts
}

/// Why a duel is unfinished, in a few words.
fn interruption(interruption: Interruption) -> String {
    match interruption {
        Interruption::NoScore => t!("past-no-score"),
        Interruption::NoReveal => t!("past-no-reveal"),
        Interruption::LinkLost => t!("past-link-lost"),
        Interruption::LeftUnchecked => t!("past-left-unchecked"),
    }
}

/// Who won a duel that is over, and how, unless the boards show that.
pub fn duel_ending(duel: &Duel) -> String {
    let Some(verdict) = duel.verdict() else { return String::new() };
    let headline = duels::headline(duel, verdict);
    if duel.forfeit.is_none() && duel.unfinished.is_none() {
        return headline;
    }
    // A saved duel does not tell giving up from a foul.
    if duel.opponent == Opponent::Network && duel.forfeit == Some(Side::Rival) {
        return sentences([headline, t!("past-rival-forfeited")]);
    }
    sentences([headline, duels::plain_reason(duel)])
}

pub fn board_title(duel: &Duel, side: Side) -> String {
    if side == Side::Own && duel.opponent != Opponent::Friend {
        return t!("past-own-board");
    }
    t!("past-board-of", name = duels::name(duel, side))
}

pub fn unjudged(unjudged: Unjudged) -> String {
    match unjudged {
        Unjudged::NoGuess => t!("duel-no-review"),
        Unjudged::SecretUnseen => t!("past-secret-unseen"),
        Unjudged::FalseScores => t!("past-false-scores"),
    }
}
