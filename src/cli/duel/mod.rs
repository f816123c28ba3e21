//! `bulls duel` line by line, and `bulls challenge`.

mod inbox;
mod narrator;
mod sitting;

use self::sitting::DuelSitting;
use super::args::{self, ChallengeArgs};
use super::console::Console;
use super::driver::Driver;
use super::failure::Failure;
use super::hidden;
use crate::modes::duel::DuelPlay;
use crate::settings::Settings;
use crate::setup::{self, Secret};
use crate::text::t;

pub fn challenge(args: &ChallengeArgs, console: &mut Console) -> Result<(), Failure> {
    let text = match &args.secret[..] {
        [] => hidden::read(console, &t!("plain-chosen-prompt"))?.unwrap_or_default(),
        words => words.join(" "),
    };
    if text.is_empty() {
        return Err(Failure::BadInput(t!("cli-no-secret")));
    }
    let (setup, secret) = args::with_secret(&text, &args.setup)?;
    Ok(console.challenge(&setup::challenge::code(setup, Secret::Chosen(secret)))?)
}

pub fn run(play: DuelPlay, settings: &Settings, driver: &mut Driver) -> Result<(), Failure> {
    let mut sitting = DuelSitting::new(play, settings, driver)?;
    let played = sitting.run();
    // The rival is told even after a failure.
    let left = sitting.leave();
    sitting.obey_signal()?;
    played.and(left)?;
    sitting.fail_if_unfinished()
}
