//! Practice on past mistakes, in words.

use super::phrases::{row_number, sentences};
use super::{review, t, trend, verdict};
use crate::modes::mistakes::{MistakePlay, PastMistake, RECENT_ROUNDS};
use crate::modes::review::Turn;

pub fn progress(play: &MistakePlay) -> String {
    t!("mistakes-progress", number = row_number(play.at()), count = play.count())
}

pub fn question(mistake: &PastMistake) -> String {
    t!("mistakes-question", lost = trend::loss(mistake.lost, mistake.is_estimate))
}

/// What the new guess cost, beside the old one.
pub fn verdict(turn: &Turn, mistake: &PastMistake) -> String {
    let guess = turn.clue.guess().to_string();
    let opening = match verdict::advice(turn, mistake.game.board.clues().len(), false) {
        Some(advice) => advice,
        None if turn.fits => t!("mistakes-fits", guess = guess),
        None => t!("mistakes-sound", guess = guess),
    };
    let mut parts = vec![opening, review::skill(turn)];
    let lost = trend::loss(mistake.lost, mistake.is_estimate);
    parts.push(t!("mistakes-before", guess = mistake.guess.to_string(), lost = lost));
    sentences(parts)
}

/// What is said once there is no position left, or if there never was one.
pub fn ending(play: &MistakePlay) -> String {
    if play.count() == 0 {
        return t!("mistakes-none", rounds = RECENT_ROUNDS);
    }
    t!("mistakes-done")
}
