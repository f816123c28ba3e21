//! The duel's machine with no front end and no socket.

mod computer;
mod local;
mod network;
mod proof;

use std::time::Duration;

use bulls_and_cows::{Board, Code, Rules};

use super::{DuelMove, DuelPlay, DuelStage, Verdict};
use crate::modes::Machine;
use crate::modes::tests::{settle, step};
use crate::setup::Setup;
use crate::setup::codes::any_digits;

const WON: DuelStage = DuelStage::Over(Verdict::Won);
const DRAWN: DuelStage = DuelStage::Over(Verdict::Draw);
const LOST: DuelStage = DuelStage::Over(Verdict::Lost);

fn classic() -> Setup {
    Setup::of(&Board::new(Rules::CLASSIC))
}

/// The code need not follow the duel's rules.
fn code(text: &str) -> Code {
    any_digits(text.len()).unwrap().parse(text).unwrap()
}

fn guess(play: &mut DuelPlay, text: &str) {
    step(play, DuelMove::Guess(code(text)));
}

/// Makes the move, and tells whether the machine asked for a save.
fn saves(play: &mut DuelPlay, chosen: DuelMove) -> bool {
    let saved = play.play(chosen, Duration::ZERO).unwrap();
    settle(play);
    saved.is_some()
}
