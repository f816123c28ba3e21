//! `bulls score`, which scores one guess against one secret.

use bulls_and_cows::{CodeError, Digit, Score};
use serde_json::json;

use super::args::ScoreArgs;
use super::console::Console;
use super::failure::Failure;
use crate::parse::guess;
use crate::text::score_steps::{self, Remark};
use crate::text::{refusals, t};

pub fn run(args: &ScoreArgs, console: &Console) -> Result<(), Failure> {
    let secret = digits(&args.secret, t!("score-secret"))?;
    let guess = digits(&args.guess, t!("score-guess"))?;
    let score = Score::between(&secret, &guess).ok_or_else(|| {
        Failure::BadInput(t!("score-unequal", secret = secret.len(), guess = guess.len()))
    })?;
    if args.explain {
        for remark in score_steps::remarks(&secret, &guess) {
            match remark {
                Remark::Heading(text) => console.say(text)?,
                Remark::Detail(text) => console.say(format!("  {text}"))?,
            }
        }
    }
    if args.json {
        console.say(json!({ "exact": score.exact(), "misplaced": score.misplaced() }))?;
    } else {
        console.say(format!("{},{}", score.exact(), score.misplaced()))?;
    }
    Ok(())
}

/// Reads an argument, which a refusal calls by `name`.
fn digits(text: &str, name: String) -> Result<Vec<Digit>, Failure> {
    let digits = guess::digits(text).map_err(|error| unreadable(error, &name))?;
    if digits.is_empty() {
        return Err(Failure::BadInput(t!("score-empty", name = name)));
    }
    Ok(digits)
}

fn unreadable(error: CodeError, name: &str) -> Failure {
    let cause = match error {
        CodeError::NotADigit(character) => refusals::not_a_digit(character),
        other => other.to_string(),
    };
    Failure::BadInput(t!("score-unreadable", name = name, cause = cause))
}
