//! The one reader of scores: `1A2B`, `12`, `1,2`, `2B1A`, `A1B2`, `1B2C`, `1 bull 2 cows`, `1S 2B`,
//! `1H2B`, `1 EAT 2 BITE`, `+1 -2`, and pegs.

use bulls_and_cows::{Rules, Score};
use itertools::Itertools;

use super::pegs::{self, ScoreWithPegs};
use super::tidy;

/// A count, or a word that says what is counted.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Token {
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
    form: Form,
}

/// How a score was written, where the text around it may give it another meaning.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Form {
    #[default]
    Labelled,
    /// Counts with no labels, which are read as exact and then misplaced.
    Bare,
    /// `2B`, which is read as misplaced.
    LoneB,
    /// `1B2C` or `2C`, beside which `B` is for bulls.
    WithC,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reading {
    pub score: Score,
    pub form: Form,
}

impl Reading {
    pub fn checked(self, length: usize) -> Result<Self, ScoreError> {
        if self.score.exact() + self.score.misplaced() > length {
            return Err(ScoreError::TooLarge(self.score, length));
        }
        Ok(self)
    }

    /// Whether its writer may well have meant another score, and so should be told how it was read.
    pub fn is_doubtful(self) -> bool {
        self.form == Form::LoneB && self.score.misplaced() > 0
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ScoreError {
    NoScore,
    CountMissing,
    /// The score has more digits than a code of this length.
    TooLarge(Score, usize),
    /// With ten digits, `10` could be two scores.
    Ten,
}

pub fn label(word: &str) -> Option<Token> {
    let is_among =
        |list: &str| list.split(' ').any(|it| it == word || Some(it) == word.strip_suffix('s'));
    match word {
        "b" => Some(Token::B),
        "a" | "s" | "h" | "e" | "r" => Some(Token::Exact),
        "c" | "w" => Some(Token::Misplaced),
        _ if is_among("bull strike exact black hit eat red 公牛") => Some(Token::Exact),
        _ if is_among("cow ball misplaced white blow bite 母牛") => Some(Token::Misplaced),
        _ => None,
    }
}

fn tokens(text: &str) -> Option<Vec<Token>> {
    let mut tokens = Vec::new();
    let kind = |character: &char| (character.is_ascii_digit(), character.is_alphabetic());
    for ((are_digits, _), run) in &text.chars().chunk_by(kind) {
        let run = String::from_iter(run);
        let is_filler = matches!(run.as_str(), "and" | "peg" | "pegs")
            || run.chars().all(|c| c.is_whitespace() || ",、:;/()[]".contains(c));
        // A dash parts two counts, and is never a sign.
        let is_dash = run.trim() == "-" && !tokens.is_empty();
        if are_digits {
            tokens.push(Token::Count(count(&run)?));
        } else if !is_filler && !is_dash {
            tokens.push(label(&run)?);
        }
    }
    Some(tokens)
}

fn count(digits: &str) -> Option<usize> {
    let is_padded = digits.len() > 1 && digits.starts_with('0');
    digits.parse().ok().filter(|count| count <= Rules::LENGTHS.end() && !is_padded)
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
        let illustrated = ScoreWithPegs::of(text)?;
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
        let bare = |first, second| Self { form: Form::Bare, ..pair(Some(first), second) };
        if let Some((first, second)) = bare_counts(text) {
            return Some(bare(first, Some(second)));
        }
        let tokens = counts_first(tokens(text)?)?;
        let whole = |exact, misplaced| Self { is_whole: true, ..pair(exact, misplaced) };
        Some(match tokens[..] {
            [] | [Exact | Misplaced | B] => Self::default(),
            [Count(exact)] => Self { is_whole: text.ends_with([',', '、']), ..bare(exact, None) },
            [Count(exact), Exact] => whole(Some(exact), None),
            [Count(misplaced), Misplaced] if text.ends_with('c') => {
                Self { form: Form::WithC, ..whole(None, Some(misplaced)) }
            }
            [Count(misplaced), Misplaced] => whole(None, Some(misplaced)),
            [Count(first), Count(second)] => bare(first, Some(second)),
            [Count(misplaced), B] => Self { form: Form::LoneB, ..whole(None, Some(misplaced)) },
            [Count(exact), B, Count(misplaced), Misplaced]
            | [Count(misplaced), Misplaced, Count(exact), B] => {
                Self { form: Form::WithC, ..pair(Some(exact), Some(misplaced)) }
            }
            // The next letter tells which is which.
            [Count(_), B, Count(_)] => Self::default(),
            [Count(exact), Exact, Count(misplaced)]
            | [Count(exact), Exact, Count(misplaced), Misplaced | B]
            | [Count(misplaced), Misplaced, Count(exact)]
            | [Count(misplaced), Misplaced, Count(exact), Exact]
            | [Count(misplaced), B, Count(exact), Exact] => pair(Some(exact), Some(misplaced)),
            _ => return None,
        })
    }

    /// The counts, once no more will be typed. They may be too large for a code of this length.
    pub fn counts(self, length: usize) -> Result<Reading, ScoreError> {
        let is_whole = self.is_whole || self.exact == Some(length);
        if !is_whole && (self.exact.is_none() || self.misplaced.is_none()) {
            return Err(ScoreError::CountMissing);
        }
        let score = Score::new(self.exact.unwrap_or(0), self.misplaced.unwrap_or(0));
        Ok(Reading { score, form: self.form })
    }
}

/// Reads a whole line, where no boxes show how the counts are being taken. Its size is not checked.
pub fn counts(text: &str, length: usize) -> Result<Reading, ScoreError> {
    if length == 10 && tidy(text) == "10" {
        return Err(ScoreError::Ten);
    }
    Partial::read(text).ok_or(ScoreError::NoScore)?.counts(length)
}

pub fn read(text: &str, length: usize) -> Result<Reading, ScoreError> {
    counts(text, length)?.checked(length)
}
