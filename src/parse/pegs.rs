//! Scores with a mark for each digit: `●○○·`, `*oo-`, `RWW`, `BWW`, `BCC`, `Fermi Pico Pico`, `Bagels`.

use bulls_and_cows::{Rules, Score};

/// The game's own pegs come first, then what `--ascii` makes of them.
const EXACT: [char; 4] = ['●', '*', '⚫', '🔴'];
const MISPLACED: [char; 3] = ['○', 'o', '⚪'];
const MISSES: [char; 3] = ['·', '-', '_'];

/// The score of a tidy text that is nothing but pegs.
pub fn read(text: &str) -> Option<Score> {
    words(text).or_else(|| marks(text))
}

/// The answers of the game Bagels.
fn words(text: &str) -> Option<Score> {
    let words = Vec::from_iter(text.split([' ', '\t', ',', '!', '.']).filter(|it| !it.is_empty()));
    let count = |names: &[&str]| words.iter().filter(|word| names.contains(word)).count();
    let exact = count(&["fermi"]);
    let misplaced = count(&["pico", "pica"]);
    if words.is_empty() || exact + misplaced + count(&["bagel", "bagels"]) < words.len() {
        return None;
    }
    score(exact, misplaced)
}

fn marks(text: &str) -> Option<Score> {
    // No game has two letters for one kind of peg, so these are words such as "row" and "cow".
    let has_two_of = |letters: &str| letters.chars().filter(|it| text.contains(*it)).count() > 1;
    if has_two_of("orb") || has_two_of("owc") {
        return None;
    }
    let marks = text.replace(|c: char| c.is_whitespace() || matches!(c, ',' | '\u{fe0f}'), "");
    let exact = marks.matches(EXACT).count() + marks.matches(['r', 'b']).count();
    let misplaced = marks.matches(MISPLACED).count() + marks.matches(['w', 'c']).count();
    let misses = marks.matches(MISSES).count();
    if exact + misplaced + misses < marks.chars().count() {
        return None;
    }
    // A dash or two may be punctuation. Misses alone are a score only if they fill a row.
    if exact + misplaced == 0 && !Rules::LENGTHS.contains(&misses) {
        return None;
    }
    score(exact, misplaced)
}

fn score(exact: usize, misplaced: usize) -> Option<Score> {
    if exact + misplaced > *Rules::LENGTHS.end() {
        return None;
    }
    Some(Score::new(exact, misplaced))
}

/// A score that has both counts and pegs, as in `1A2B ●○○·` or `1● 2○`, taken apart.
pub struct ScoreWithPegs {
    /// The text without its pegs.
    pub counts: String,
    pegs: String,
}

impl ScoreWithPegs {
    /// `None` if the text has no pegs.
    pub fn of(text: &str) -> Option<Self> {
        let is_peg = |mark: char| EXACT.contains(&mark) || MISPLACED.contains(&mark);
        let counts = text.trim_end_matches(MISSES).replace(is_peg, " ");
        let pegs = String::from_iter(text.chars().filter(|mark| is_peg(*mark)));
        let misses = text.chars().rev().take_while(|mark| MISSES.contains(mark)).count();
        if pegs.is_empty() && !Rules::LENGTHS.contains(&misses) {
            return None;
        }
        Some(Self { counts, pegs })
    }

    /// Whether the pegs show this score, or are only the labels of its two counts.
    pub fn agrees_with(&self, score: Score) -> bool {
        let is_labelled = !self.counts.contains(char::is_alphabetic);
        if is_labelled && matches!(self.pegs.as_str(), "●○" | "*o") {
            return true;
        }
        self.pegs.matches(EXACT).count() == score.exact()
            && self.pegs.matches(MISPLACED).count() == score.misplaced()
    }
}
