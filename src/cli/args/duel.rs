//! The flags of `bulls duel` and `bulls challenge`.

use bulls_and_cows::{Code, CodeError, Digit, Rules, Seed};
use clap::{ArgGroup, Args};

use super::flags::SetupFlags;
use super::values::{one_of, seed};
use crate::cli::failure::Failure;
use crate::codes::any_digits;
use crate::lobby::{DuelStart, Start};
use crate::modes::duel::{Opponent, Strength};
use crate::net::{Address, Invite, Plan};
use crate::setup::Setup;
use crate::text::duels::{read_address, read_invite};
use crate::text::typed::guess;
use crate::text::{phrases, refusals, t};

#[derive(Args)]
#[command(group = ArgGroup::new("opponent").required(true))]
pub struct DuelArgs {
    #[arg(long, group = "opponent", value_name = "LEVEL", value_parser = one_of::<Strength>(), ignore_case = true, help = t!("flag-computer"))]
    computer: Option<Strength>,
    #[arg(long, group = "opponent", help = t!("flag-friend"))]
    friend: bool,
    #[arg(long, group = "opponent", value_name = "ADDRESS:PORT", num_args = 0..=1, default_missing_value = "", value_parser = read_address, help = t!("flag-host"))]
    host: Option<Address>,
    #[arg(long, group = "opponent", value_name = "ADDRESS:PORT/KEY", value_parser = read_invite, help = t!("flag-join"))]
    join: Option<Invite>,
    #[arg(long, value_name = "CODE", help = t!("flag-secret"))]
    secret: Option<String>,
    #[arg(long, value_name = "N", value_parser = seed, help = t!("flag-duel-seed"))]
    seed: Option<Seed>,
    #[command(flatten)]
    setup: SetupFlags,
}

impl DuelArgs {
    pub fn start(&self) -> Result<Start, Failure> {
        // A guest's secret can be checked only once the host has sent the rules.
        let (setup, secret) = match (&self.secret, &self.join) {
            (Some(text), None) => {
                with_secret(text, &self.setup).map(|(setup, secret)| (setup, Some(secret)))?
            }
            (Some(text), Some(_)) => (SetupFlags::default().setup(None)?, Some(any_code(text)?)),
            (None, _) => (self.setup.setup(None)?, None),
        };
        let plan = self.host.clone().map(Plan::Host).or(self.join.clone().map(Plan::Join));
        let here = self.computer.map_or(Opponent::Friend, Opponent::Computer);
        let opponent = if plan.is_some() { Opponent::Network } else { here };
        Ok(Start::Duel(Box::new(DuelStart { setup, opponent, plan, seed: self.seed, secret })))
    }

    pub fn has_idle_rules(&self) -> bool {
        self.join.is_some() && self.setup != SetupFlags::default()
    }
}

#[derive(Args)]
pub struct ChallengeArgs {
    // Several values, since the shell cuts a code with spaces in it into words.
    #[arg(value_name = "SECRET", help = t!("arg-chosen"))]
    pub secret: Vec<String>,
    #[command(flatten)]
    pub setup: SetupFlags,
}

fn refuse(error: CodeError, rules: Rules) -> Failure {
    let pointer = matches!(error, CodeError::Repeated(_)).then(|| t!("cli-add-repeats"));
    Failure::BadInput(phrases::sentences(
        [refusals::code_error(error, rules)].into_iter().chain(pointer),
    ))
}

fn any_code(text: &str) -> Result<Code, Failure> {
    let digits: Vec<Digit> = guess::digits(text).map_err(|error| refuse(error, Rules::CLASSIC))?;
    let rules = any_digits(digits.len())
        .map_err(|_| Failure::BadInput(t!("cli-secret-length", found = digits.len())))?;
    rules.code(&digits).map_err(|error| refuse(error, rules))
}

/// The secret gives the length, unless a flag does.
pub fn with_secret(text: &str, flags: &SetupFlags) -> Result<(Setup, Code), Failure> {
    let code = any_code(text)?;
    let setup = flags.setup(Some(code.digits().len()))?;
    Ok((setup, setup.rules.code(code.digits()).map_err(|error| refuse(error, setup.rules))?))
}
