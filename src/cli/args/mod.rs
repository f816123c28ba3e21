//! The commands and their flags.

mod duel;
mod flags;
mod values;

use std::num::NonZeroU64;

use bulls_and_cows::{Seed, Strategy};
use clap::{ArgAction, Args, CommandFactory, FromArgMatches, Parser, Subcommand};
use clap_complete::Shell;
use jiff::civil::Date;

pub use self::duel::{ChallengeArgs, DuelArgs, with_secret};
pub use self::flags::{CoachFlags, RoundFlags, RuleFlags, SetupFlags, TermsFlags, flag_code};
use self::values::{LanguageName, date, game_label, lesson, one_of, puzzle_number, sample, seed};
use super::failure::Failure;
use crate::coach::Position;
use crate::modes::lesson::Lesson;
use crate::modes::rows::ClueSheet;
use crate::session::Start;
use strum::{IntoStaticStr, VariantArray};

use crate::reason::Level;
use crate::settings::Language;
use crate::stats::GameLabel;
use crate::text::t;

/// The whole command line. Help comes from the catalogues, in place of doc comments such as this.
#[derive(Parser, Default)]
#[command(name = "bulls", version, about = t!("cli-about"), after_help = t!("cli-examples"))]
#[command(disable_help_flag = true, disable_version_flag = true)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub round: RoundFlags,
    #[arg(long, global = true, display_order = 100, help = t!("flag-plain"))]
    pub plain: bool,
    #[arg(long, global = true, display_order = 101, help = t!("flag-ascii"))]
    pub ascii: bool,
    #[arg(long, global = true, display_order = 102, value_parser = LanguageName, help = t!("flag-lang"))]
    pub lang: Option<Language>,
    #[arg(short, long, global = true, display_order = 103, action = ArgAction::Help, help = t!("flag-help"))]
    help: (),
    #[arg(short = 'V', long, display_order = 104, action = ArgAction::Version, help = t!("flag-version"))]
    version: (),
}

impl Cli {
    pub fn read() -> Result<Self, clap::Error> {
        // The menu should not wait for every command's help to be put together.
        if std::env::args_os().len() == 1 {
            return Ok(Self::default());
        }
        let matches = with_headings(Self::command()).try_get_matches()?;
        Self::from_arg_matches(&matches)
    }
}

/// Puts the headings of `--help` into the player's language.
fn with_headings(command: clap::Command) -> clap::Command {
    let template =
        format!("{{about}}\n\n{} {{usage}}\n\n{{all-args}}{{after-help}}", t!("cli-usage"));
    command
        .help_template(template)
        .subcommand_help_heading(t!("cli-commands"))
        .mut_args(under_heading)
        .mut_subcommands(with_headings)
}

fn under_heading(argument: clap::Arg) -> clap::Arg {
    let heading = if argument.is_positional() { t!("cli-arguments") } else { t!("cli-options") };
    argument.help_heading(heading)
}

/// What `--lang` and `--ascii` say. They are read ahead of clap, whose help and errors need them.
pub struct DisplayFlags {
    pub language: Option<Language>,
    pub is_ascii: bool,
}

impl DisplayFlags {
    pub fn read() -> Self {
        let arguments: Vec<String> =
            std::env::args_os().map(|word| word.to_string_lossy().into_owned()).collect();
        // `--lang=zh` becomes the same two words as `--lang zh`.
        let words = arguments.iter().flat_map(|argument| argument.splitn(2, '='));
        let locale = words.skip_while(|word| *word != "--lang").nth(1);
        Self {
            language: locale.and_then(Language::of_locale),
            is_ascii: arguments.iter().any(|word| word == "--ascii"),
        }
    }
}

/// What `bulls` is asked to do.
#[derive(Subcommand)]
pub enum Command {
    #[command(about = t!("command-play"), after_help = t!("examples-play"))]
    Play(RoundFlags),
    #[command(about = t!("command-resume"))]
    Resume {
        #[arg(value_name = "N", value_parser = game_label, help = t!("arg-round"))]
        game: Option<GameLabel>,
        #[command(flatten)]
        coach: CoachFlags,
    },
    #[command(about = t!("command-daily"), after_help = t!("examples-daily"))]
    Daily {
        #[arg(long, value_name = "YYYY-MM-DD", value_parser = date, help = t!("flag-date"))]
        date: Option<Date>,
        #[arg(long, help = t!("flag-calendar"))]
        calendar: bool,
        #[command(flatten)]
        coach: CoachFlags,
    },
    #[command(about = t!("command-duel"), after_help = t!("examples-duel"))]
    Duel(DuelArgs),
    #[command(about = t!("command-challenge"), after_help = t!("examples-challenge"))]
    Challenge(ChallengeArgs),
    #[command(about = t!("command-puzzle"), after_help = t!("examples-puzzle"))]
    Puzzle(PuzzleArgs),
    #[command(about = t!("command-learn"), after_help = t!("examples-learn"))]
    Learn {
        #[arg(value_name = "N", value_parser = lesson, help = t!("arg-lesson"))]
        lesson: Option<Lesson>,
        #[arg(long, help = t!("flag-reset"))]
        reset: bool,
        #[arg(long, conflicts_with_all = ["lesson", "reset"], help = t!("flag-mistakes"))]
        mistakes: bool,
    },
    #[command(about = t!("command-reverse"), after_help = t!("examples-reverse"))]
    Reverse {
        #[command(flatten)]
        rules: RuleFlags,
        #[command(flatten)]
        terms: TermsFlags,
    },
    #[command(about = t!("command-stats"))]
    Stats {
        #[arg(long, help = t!("flag-json"))]
        json: bool,
    },
    #[command(about = t!("command-review"), after_help = t!("examples-review"))]
    Review {
        #[arg(value_name = "N", value_parser = game_label, help = t!("arg-round"))]
        game: Option<GameLabel>,
        #[arg(long, help = t!("flag-json"))]
        json: bool,
    },
    #[command(about = t!("command-score"), after_help = t!("examples-score"))]
    Score(ScoreArgs),
    #[command(about = t!("command-solve"), after_help = t!("examples-solve"))]
    Solve(SolveArgs),
    #[command(about = t!("command-selfplay"), after_help = t!("examples-selfplay"))]
    Selfplay(SelfplayArgs),
    #[command(about = t!("command-completions"), after_help = t!("examples-completions"))]
    Completions {
        #[arg(ignore_case = true, help = t!("arg-shell"))]
        shell: Shell,
    },
    #[command(about = t!("command-man"), after_help = t!("examples-man"))]
    Man,
}

/// The arguments of `bulls puzzle`.
#[derive(Args)]
pub struct PuzzleArgs {
    #[arg(value_name = "GUESS=SCORE", allow_negative_numbers = true, conflicts_with_all = ["level", "seed"], help = t!("arg-own-clues"))]
    pub clues: Vec<String>,
    #[arg(long, value_parser = one_of::<Level>(), ignore_case = true, help = t!("flag-level"))]
    pub level: Option<Level>,
    #[command(flatten)]
    pub rules: RuleFlags,
    #[arg(long, value_name = "N", value_parser = seed, help = t!("flag-seed"))]
    pub seed: Option<Seed>,
    #[arg(long, value_name = "N", value_parser = puzzle_number, conflicts_with_all = ["clues", "level", "RuleFlags", "seed"], help = t!("flag-retry"))]
    pub retry: Option<i64>,
    #[arg(long, help = t!("flag-puzzle-json"))]
    pub json: bool,
}

impl PuzzleArgs {
    /// The puzzle to open: that of these clues or, if there are none, a new one.
    pub fn start(&self, sheet: &ClueSheet) -> Result<Start, Failure> {
        if let Some(number) = self.retry {
            return Ok(Start::PuzzleAgain(number));
        }
        let rules = sheet.rules()?;
        if sheet.clues.is_empty() {
            return Ok(Start::Puzzle(rules, self.level, self.seed));
        }
        Ok(Start::OwnPuzzle(Position::new(rules, sheet.clues.clone())))
    }
}

/// The arguments of `bulls score`.
#[derive(Args)]
pub struct ScoreArgs {
    #[arg(help = t!("arg-secret"))]
    pub secret: String,
    #[arg(help = t!("arg-guess"))]
    pub guess: String,
    #[arg(long, help = t!("flag-json"))]
    pub json: bool,
    #[arg(long, conflicts_with = "json", help = t!("flag-explain"))]
    pub explain: bool,
}

/// The arguments of `bulls solve`.
#[derive(Args)]
pub struct SolveArgs {
    #[arg(value_name = "GUESS=SCORE", allow_negative_numbers = true, help = t!("arg-clues"))]
    pub clues: Vec<String>,
    #[command(flatten)]
    pub rules: RuleFlags,
    #[command(flatten)]
    pub terms: TermsFlags,
    #[arg(long = "try", value_name = "GUESS", help = t!("flag-try"))]
    pub tried: Option<String>,
    #[arg(long, help = t!("flag-solve-explain"))]
    pub explain: bool,
    #[arg(long, help = t!("flag-json"))]
    pub json: bool,
}

/// The arguments of `bulls selfplay`.
#[derive(Args)]
pub struct SelfplayArgs {
    #[arg(long, value_parser = one_of::<StrategyName>(), ignore_case = true, default_value = "best", help = t!("flag-strategy"))]
    pub strategy: StrategyName,
    #[arg(long, value_name = "N", value_parser = sample, help = t!("flag-sample"))]
    pub sample: Option<NonZeroU64>,
    #[arg(long, value_name = "S", value_parser = seed, help = t!("flag-sample-seed"))]
    pub seed: Option<Seed>,
    #[arg(long, value_name = "GUESS", help = t!("flag-opening"))]
    pub opening: Option<String>,
    #[command(flatten)]
    pub rules: RuleFlags,
    #[command(flatten)]
    pub terms: TermsFlags,
    #[arg(long, help = t!("flag-json"))]
    pub json: bool,
}

/// A [`Strategy`] that `--strategy` can name.
#[derive(Clone, Copy, IntoStaticStr, VariantArray)]
pub enum StrategyName {
    #[strum(serialize = "best")]
    Best,
    #[strum(serialize = "entropy")]
    Entropy,
    #[strum(serialize = "minimax")]
    Minimax,
    #[strum(serialize = "optimal")]
    Optimal,
}

impl From<StrategyName> for Strategy {
    fn from(name: StrategyName) -> Self {
        match name {
            StrategyName::Best => Self::Best,
            StrategyName::Entropy => Self::Entropy,
            StrategyName::Minimax => Self::Minimax,
            StrategyName::Optimal => Self::Optimal,
        }
    }
}
