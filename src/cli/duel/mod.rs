//! `bulls duel` line by line, and `bulls challenge`.

mod inbox;
mod play;
mod printer;

use self::play::LineDuel;
use super::args::{self, ChallengeArgs};
use super::console::Console;
use super::driver::Driver;
use super::failure::Failure;
use super::secret_input;
use crate::modes::duel::DuelPlay;
use crate::settings::Settings;
use crate::setup::{self, Secret};
use crate::text::t;

pub fn challenge(args: &ChallengeArgs, console: &mut Console) -> Result<(), Failure> {
    let text = match &args.secret[..] {
        [] => secret_input::read(console, &t!("plain-chosen-prompt"))?.unwrap_or_default(),
        words => words.join(" "),
    };
    if text.is_empty() {
        return Err(Failure::BadInput(t!("cli-no-secret")));
    }
    let (setup, secret) = args::with_secret(&text, &args.setup)?;
    Ok(console.challenge(&setup::challenge::code(setup, Secret::Chosen(secret)))?)
}

pub fn run(play: DuelPlay, settings: &Settings, driver: &mut Driver) -> Result<(), Failure> {
    let mut duel = LineDuel::new(play, settings, driver)?;
    let played = duel.run();
    // The rival is told even after a failure.
    let left = duel.leave();
    duel.obey_signal()?;
    played.and(left)?;
    duel.fail_if_unfinished()
}
