//! The flags of `bulls duel` and `bulls challenge`.

use bulls_and_cows::{Code, CodeError, Digit, Rules, Seed};
use clap::{ArgGroup, Args};

use super::flags::SetupFlags;
use super::values::{one_of, seed};
use crate::cli::failure::Failure;
use crate::modes::duel::{Opponent, Strength};
use crate::net::{Address, Invite, Plan};
use crate::parse::guess;
use crate::session::{DuelStart, Start};
use crate::settings::Overrides;
use crate::setup::Setup;
use crate::setup::codes::any_digits;
use crate::text::{phrases, refusals, t};

/// The arguments of `bulls duel`.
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
    #[arg(long, help = t!("flag-no-bell"))]
    no_bell: bool,
    #[command(flatten)]
    setup: SetupFlags,
}

impl DuelArgs {
    pub fn start(&self) -> Result<Start, Failure> {
        let (setup, secret) = self.setup_and_secret()?;
        let start = DuelStart {
            setup,
            opponent: self.opponent(),
            plan: self.plan(),
            seed: self.seed,
            secret,
        };
        Ok(Start::Duel(Box::new(start)))
    }

    pub fn overrides(&self) -> Overrides {
        Overrides { mutes_bell: self.no_bell, ..Overrides::default() }
    }

    fn setup_and_secret(&self) -> Result<(Setup, Option<Code>), Failure> {
        let Some(text) = &self.secret else { return Ok((self.setup.setup(None)?, None)) };
        if self.join.is_some() {
            // A guest's secret can be checked only once the host has sent the rules.
            let placeholder = SetupFlags::default().setup(None)?;
            return Ok((placeholder, Some(any_code(text)?)));
        }
        let (setup, secret) = with_secret(text, &self.setup)?;
        Ok((setup, Some(secret)))
    }

    fn opponent(&self) -> Opponent {
        if let Some(strength) = self.computer {
            return Opponent::Computer(strength);
        }
        if self.friend { Opponent::Friend } else { Opponent::Network }
    }

    fn plan(&self) -> Option<Plan> {
        if let Some(address) = &self.host {
            return Some(Plan::Host(address.clone()));
        }
        self.join.clone().map(Plan::Join)
    }

    /// Whether a guest has given rules, which do nothing, since the host's apply.
    pub fn has_idle_rules(&self) -> bool {
        self.join.is_some() && self.setup != SetupFlags::default()
    }
}

/// The arguments of `bulls challenge`.
#[derive(Args)]
pub struct ChallengeArgs {
    // It takes several values, since the shell cuts a code with spaces in it into words.
    #[arg(value_name = "SECRET", help = t!("arg-chosen"))]
    pub secret: Vec<String>,
    #[command(flatten)]
    pub setup: SetupFlags,
}

fn refuse(error: CodeError, rules: Rules) -> Failure {
    let mut sentences = vec![refusals::code_error(error, rules)];
    if matches!(error, CodeError::Repeated(_)) {
        sentences.push(t!("cli-add-repeats"));
    }
    Failure::BadInput(phrases::sentences(sentences))
}

/// Reads a code whose rules are not known yet.
fn any_code(text: &str) -> Result<Code, Failure> {
    let digits: Vec<Digit> = guess::digits(text).map_err(|error| refuse(error, Rules::CLASSIC))?;
    let rules = any_digits(digits.len())
        .map_err(|_| Failure::BadInput(t!("cli-secret-length", found = digits.len())))?;
    rules.code(&digits).map_err(|error| refuse(error, rules))
}

/// Reads a secret, along with its setup. The secret gives the length, unless a flag does.
pub fn with_secret(text: &str, flags: &SetupFlags) -> Result<(Setup, Code), Failure> {
    let code = any_code(text)?;
    let setup = flags.setup(Some(code.digits().len()))?;
    let secret = setup.rules.code(code.digits()).map_err(|error| refuse(error, setup.rules))?;
    Ok((setup, secret))
}

fn read_address(text: &str) -> Result<Address, String> {
    Address::parse(text).ok_or_else(|| t!("link-bad-address"))
}

fn read_invite(text: &str) -> Result<Invite, String> {
    Invite::parse(text).ok_or_else(|| t!("link-bad-invite"))
}
