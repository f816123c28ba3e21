//! The one reader of scores: `1A2B`, `12`, `1,2`, `2B1A`, `A1B2`, `1B2C`, `1 bull 2 cows`, `1S 2B`.

use bulls_and_cows::{Rules, Score};
use itertools::Itertools;

use super::tidy;
use crate::codes::right_digits;
use crate::text::t;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Token {
    Count(usize),
    Exact,
    Misplaced,
    /// Misplaced in `1A2B`, but bulls in `1B2C`.
    B,
}

/// A score as far as it is typed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Partial {
    pub exact: Option<usize>,
    pub misplaced: Option<usize>,
    /// Whether a count that is left out means none, as in `2A`.
    is_whole: bool,
    is_lone_b: bool,
}

/// A score, with how it was read if its writer may have meant another.
#[derive(Debug, PartialEq, Eq)]
pub struct Reading {
    pub score: Score,
    pub remark: Option<String>,
}

fn label(word: &str) -> Option<Token> {
    match word {
        "a" | "s" | "bull" | "bulls" | "strike" | "strikes" | "exact" | "black" | "公牛" => {
            Some(Token::Exact)
        }
        "c" | "w" | "cow" | "cows" | "ball" | "balls" | "misplaced" | "white" | "母牛" => {
            Some(Token::Misplaced)
        }
        "b" => Some(Token::B),
        _ => None,
    }
}

fn tokens(text: &str) -> Option<Vec<Token>> {
    let mut tokens = Vec::new();
    let runs = text.chars().chunk_by(|c| (c.is_ascii_digit(), c.is_alphabetic()));
    for (kind, run) in &runs {
        let run = String::from_iter(run);
        match kind {
            (true, _) => tokens.push(Token::Count(run.parse::<u16>().ok()?.into())),
            (_, true) if run == "and" => {}
            (_, true) => tokens.push(label(&run)?),
            _ if run.chars().all(|c| c.is_whitespace() || ",、:;/()[]".contains(c)) => {}
            // A dash parts two counts, and is never a sign.
            _ if run.trim() == "-" && !tokens.is_empty() => {}
            _ => return None,
        }
    }
    Some(tokens)
}

impl Partial {
    /// `None` if the text can become no score.
    pub fn read(text: &str) -> Option<Self> {
        use Token::{B, Count, Exact, Misplaced};
        let text = tidy(text);
        let pair = |exact, misplaced| Self { exact, misplaced, ..Self::default() };
        let digit = |byte: u8| Some(usize::from(byte - b'0'));
        match *text.as_bytes() {
            [a @ b'0'..=b'9', b @ b'0'..=b'9'] => return Some(pair(digit(a), digit(b))),
            [b'1', b'0', b'0'] => return Some(pair(Some(10), Some(0))),
            [b'0', b'1', b'0'] => return Some(pair(Some(0), Some(10))),
            _ => {}
        }
        let tokens = tokens(&text)?;
        if tokens.iter().any(|token| matches!(token, Count(11..))) {
            return None;
        }
        let tokens = match tokens[..] {
            // Whichever comes first, a label is put behind its count.
            [first @ (Exact | Misplaced | B), one @ Count(_), ref rest @ ..] => match *rest {
                [] | [Exact | Misplaced | B] => vec![one, first],
                [second @ (Exact | Misplaced | B), other @ Count(_)] => {
                    vec![one, first, other, second]
                }
                _ => return None,
            },
            _ => tokens,
        };
        let whole = |exact, misplaced| Self { is_whole: true, ..pair(exact, misplaced) };
        Some(match tokens[..] {
            [] | [Exact | Misplaced | B] => Self::default(),
            [Count(exact)] => {
                Self { is_whole: text.ends_with([',', '、']), ..pair(Some(exact), None) }
            }
            [Count(exact), Exact] => whole(Some(exact), None),
            [Count(misplaced), Misplaced] => whole(None, Some(misplaced)),
            [Count(misplaced), B] => Self { is_lone_b: true, ..whole(None, Some(misplaced)) },
            // The next letter tells which is which.
            [Count(_), B, Count(_)] => Self::default(),
            [Count(exact), Count(misplaced)]
            | [Count(exact), Exact, Count(misplaced)]
            | [Count(exact), Exact, Count(misplaced), Misplaced | B]
            | [Count(exact), B, Count(misplaced), Misplaced]
            | [Count(misplaced), Misplaced, Count(exact)]
            | [Count(misplaced), Misplaced, Count(exact), Exact | B]
            | [Count(misplaced), B, Count(exact), Exact] => pair(Some(exact), Some(misplaced)),
            _ => return None,
        })
    }

    pub fn finish(self, rules: Rules) -> Result<Reading, String> {
        let is_whole = self.is_whole || self.exact == Some(rules.length());
        let count = |count: Option<usize>| {
            count.or(is_whole.then_some(0)).ok_or_else(|| t!("score-need-both"))
        };
        let score = Score::new(count(self.exact)?, count(self.misplaced)?);
        if right_digits(score) > rules.length() {
            return Err(t!("score-too-large", score = score.to_string(), length = rules.length()));
        }
        let is_doubtful = self.is_lone_b && score.misplaced() > 0;
        Ok(Reading {
            score,
            remark: is_doubtful.then(|| t!("score-lone-b", count = score.misplaced())),
        })
    }
}

/// A whole line, where no boxes show how the counts are being taken.
pub fn read(text: &str, rules: Rules) -> Result<Reading, String> {
    if rules.length() == 10 && tidy(text) == "10" {
        return Err(t!("score-ten"));
    }
    Partial::read(text).ok_or_else(|| t!("score-form"))?.finish(rules)
}
