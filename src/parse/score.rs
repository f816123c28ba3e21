//! The one reader of scores: `1A2B`, `12`, `1,2`, `2B1A`, `A1B2`, `1B2C`, `1 bull 2 cows`, `1S 2B`,
//! `1H2B`, `1 EAT 2 BITE`, `+1 -2`, and pegs.

use bulls_and_cows::{Rules, Score};
use itertools::Itertools;

use super::pegs::{self, Illustrated};
use super::tidy;
use crate::codes::right_digits;
use crate::text::t;

/// A count, or a word that says what is counted.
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
        "h" | "hit" | "hits" | "e" | "eat" | "eats" | "r" | "red" => Some(Token::Exact),
        "blow" | "blows" | "bite" | "bites" => Some(Token::Misplaced),
        "b" => Some(Token::B),
        _ => None,
    }
}

/// What a run of like characters is made of.
#[derive(PartialEq, Eq)]
enum RunKind {
    Digits,
    Letters,
    Marks,
}

impl RunKind {
    fn of(character: char) -> Self {
        if character.is_ascii_digit() {
            Self::Digits
        } else if character.is_alphabetic() {
            Self::Letters
        } else {
            Self::Marks
        }
    }
}

fn tokens(text: &str) -> Option<Vec<Token>> {
    let mut tokens = Vec::new();
    for (kind, run) in &text.chars().chunk_by(|character| RunKind::of(*character)) {
        let run = String::from_iter(run);
        match kind {
            RunKind::Digits => tokens.push(Token::Count(count(&run)?)),
            RunKind::Letters if run == "and" => {}
            RunKind::Letters => tokens.push(label(&run)?),
            RunKind::Marks => {
                let is_filler = run.chars().all(|c| c.is_whitespace() || ",、:;/()[]".contains(c));
                // A dash parts two counts, and is never a sign.
                let is_dash = run.trim() == "-" && !tokens.is_empty();
                if !is_filler && !is_dash {
                    return None;
                }
            }
        }
    }
    Some(tokens)
}

fn count(digits: &str) -> Option<usize> {
    digits.parse().ok().filter(|count| count <= Rules::LENGTHS.end())
}

/// Puts each label behind its count, so that `A1B2` reads as `1A2B`.
fn counts_first(tokens: Vec<Token>) -> Option<Vec<Token>> {
    use Token::{B, Count, Exact, Misplaced};
    let [first @ (Exact | Misplaced | B), one @ Count(_), ref rest @ ..] = tokens[..] else {
        return Some(tokens);
    };
    match *rest {
        [] | [Exact | Misplaced | B] => Some(vec![one, first]),
        [second @ (Exact | Misplaced | B), other @ Count(_)] => {
            Some(vec![one, first, other, second])
        }
        _ => None,
    }
}

/// Two counts with nothing between them, as in `12`.
fn bare_counts(text: &str) -> Option<(usize, usize)> {
    match *text.as_bytes() {
        [exact @ b'0'..=b'9', misplaced @ b'0'..=b'9'] => {
            Some(((exact - b'0').into(), (misplaced - b'0').into()))
        }
        [b'1', b'0', b'0'] => Some((10, 0)),
        [b'0', b'1', b'0'] => Some((0, 10)),
        _ => None,
    }
}

impl Partial {
    /// `None` if the text can become no score.
    pub fn read(text: &str) -> Option<Self> {
        let text = tidy(text);
        if let Some(score) = pegs::read(&text) {
            return Some(Self::of(score));
        }
        Self::counted(&text).or_else(|| Self::signed(&text)).or_else(|| Self::illustrated(&text))
    }

    fn of(score: Score) -> Self {
        Self { exact: Some(score.exact()), misplaced: Some(score.misplaced()), ..Self::default() }
    }

    /// Reads `+1 -2`, where plus is exact and minus is misplaced. Either may be left out.
    fn signed(text: &str) -> Option<Self> {
        let text = text.replace('−', "-");
        let mut partial = Self::default();
        let mut rest = text.as_str();
        while !rest.is_empty() {
            // A sign whose count is still to be typed.
            if rest == "+" || (rest == "-" && partial.exact.is_some()) {
                return Some(Self { is_whole: false, ..partial });
            }
            let after_sign = rest.strip_prefix(['+', '-'])?;
            let after_count = after_sign.trim_start_matches(|c: char| c.is_ascii_digit());
            let number = count(after_sign.strip_suffix(after_count)?)?;
            let slot =
                if rest.starts_with('+') { &mut partial.exact } else { &mut partial.misplaced };
            if slot.replace(number).is_some() {
                return None;
            }
            rest = after_count.trim_start_matches([' ', '\t', ',', '/']);
        }
        Some(Self { is_whole: true, ..partial })
    }

    /// Reads counts that come with their pegs, as the board shows them.
    fn illustrated(text: &str) -> Option<Self> {
        let illustrated = Illustrated::of(text)?;
        let counts = Self::counted(illustrated.counts.trim())?;
        let score = Score::new(counts.exact?, counts.misplaced?);
        if !illustrated.agrees_with(score) {
            return None;
        }
        Some(Self::of(score))
    }

    /// Reads counts, bare or with labels.
    fn counted(text: &str) -> Option<Self> {
        use Token::{B, Count, Exact, Misplaced};
        let pair = |exact, misplaced| Self { exact, misplaced, ..Self::default() };
        if let Some((exact, misplaced)) = bare_counts(text) {
            return Some(pair(Some(exact), Some(misplaced)));
        }
        let tokens = counts_first(tokens(text)?)?;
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

    /// The score, once no more will be typed.
    pub fn finish(self, rules: Rules) -> Result<Reading, String> {
        let is_whole = self.is_whole || self.exact == Some(rules.length());
        if !is_whole && (self.exact.is_none() || self.misplaced.is_none()) {
            return Err(t!("score-need-both"));
        }
        let score = Score::new(self.exact.unwrap_or(0), self.misplaced.unwrap_or(0));
        if right_digits(score) > rules.length() {
            return Err(t!("score-too-large", score = score.to_string(), length = rules.length()));
        }
        let mut reading = Reading { score, remark: None };
        if self.is_lone_b && score.misplaced() > 0 {
            reading.remark = Some(t!("score-lone-b", count = score.misplaced()));
        }
        Ok(reading)
    }
}

/// A whole line, where no boxes show how the counts are being taken.
pub fn read(text: &str, rules: Rules) -> Result<Reading, String> {
    if rules.length() == 10 && tidy(text) == "10" {
        return Err(t!("score-ten"));
    }
    Partial::read(text).ok_or_else(|| t!("score-form"))?.finish(rules)
}
