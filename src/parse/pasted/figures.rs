//! Finds what is written like a guess: `519`, `5 1 9`, `(8, 4, 6)`, `[2][7][5][0]`, `3、7、0`.

use std::ops::Range;

use bulls_and_cows::Rules;

use super::cues::{self, Cue};

const SHORTEST: usize = *Rules::LENGTHS.start();
/// Besides space, these may stand between the digits of a guess.
const SEPARATORS: &str = ",-–—、|│[]()【】{}<>*/._`\"'·•";

/// Three or more digits that may be a guess.
#[derive(Clone)]
pub struct Figure {
    /// Where each digit stands in its line.
    places: Vec<usize>,
    /// Whether a row number was taken from among digits that stand apart.
    pub is_numbered: bool,
}

impl Figure {
    pub fn length(&self) -> usize {
        self.places.len()
    }

    pub fn span(&self) -> Range<usize> {
        self.places[0]..self.places[self.length() - 1] + 1
    }

    pub fn digits(&self, line: &str) -> String {
        self.places.iter().map(|&place| &line[place..=place]).collect()
    }

    /// Whether its digits stand apart, so that a row number or a count may be among them.
    pub fn is_spread(&self) -> bool {
        self.span().len() > self.length()
    }

    /// The guess in this figure, if it holds one of that length. Only `row` can be its row number.
    pub fn guess(&self, line: &str, length: usize, row: usize) -> Option<Self> {
        if self.length() == length {
            return Some(self.clone());
        }
        if !self.is_spread() {
            return None;
        }
        let is_numbered = line[self.places[0]..=self.places[0]].parse() == Ok(row);
        let may_end_in_count =
            matches!(next_cues(&line[self.span().end..])[..], [Cue::Is | Cue::Filler, ..]);
        let places = match self.length().checked_sub(length)? {
            1 if is_numbered => &self.places[1..],
            1 if may_end_in_count => &self.places[..length],
            2 if is_numbered && may_end_in_count => &self.places[1..=length],
            _ => return None,
        };
        Some(Self { places: places.to_vec(), is_numbered: places[0] > self.places[0] })
    }
}

pub fn find(line: &str) -> Vec<Figure> {
    let mut numbers = numbers(line);
    let mut figures = Vec::new();
    // In `45 28=1A2B`, the sign shows how far the guess goes.
    if let Some((guess, _)) = line.split_once('=')
        && guess
            .split(' ')
            .all(|part| part.len() < SHORTEST && part.bytes().all(|b| b.is_ascii_digit()))
        && guess.replace(' ', "").len() >= SHORTEST
    {
        let places = guess.match_indices(|c| c != ' ').map(|(place, _)| place).collect();
        figures.push(Figure { places, is_numbered: false });
        numbers.retain(|number| number.start > guess.len());
    }
    let mut rest = &numbers[..];
    while let Some(first) = rest.first() {
        let mut places = spread_digits(line, rest);
        if first.len() >= SHORTEST {
            places = first.clone().collect();
            rest = &rest[1..];
        } else if places.len() >= SHORTEST {
            rest = &rest[places.len()..];
            if places.len() > SHORTEST && follows_a_count(&line[places[places.len() - 1] + 1..]) {
                places.pop();
            }
        } else {
            rest = &rest[1..];
            continue;
        }
        figures.push(Figure { places, is_numbered: false });
    }
    figures
}

/// Every run of digits, but for those such as `100%`, `#3` and `第1` that are plainly something else.
fn numbers(line: &str) -> Vec<Range<usize>> {
    let mut numbers: Vec<Range<usize>> = Vec::new();
    for (place, _) in line.match_indices(|c: char| c.is_ascii_digit()) {
        match numbers.last_mut() {
            Some(number) if number.end == place => number.end += 1,
            _ => numbers.push(place..place + 1),
        }
    }
    numbers.retain(|number| {
        !line[..number.start].ends_with(['#', '第']) && !line[number.end..].starts_with('%')
    });
    numbers
}

/// The single digits at the start of `numbers` that are all parted in the same way.
fn spread_digits(line: &str, numbers: &[Range<usize>]) -> Vec<usize> {
    let mut places: Vec<usize> = Vec::new();
    let mut separator = None;
    for number in numbers.iter().take_while(|number| number.len() == 1) {
        let Some(&previous) = places.last() else {
            places.push(number.start);
            continue;
        };
        let gap = line[previous + 1..number.start].replace(char::is_whitespace, "");
        let ends_a_list = matches!(separator.as_deref(), Some("," | "、"))
            && matches!(gap.as_str(), "and" | ",and" | "&" | "和");
        if ends_a_list {
            places.push(number.start);
            break;
        }
        let is_separator = gap.chars().all(|character| SEPARATORS.contains(character));
        if !is_separator || *separator.get_or_insert_with(|| gap.clone()) != gap {
            break;
        }
        places.push(number.start);
    }
    if opens_with_own_column(line, &places) {
        places.truncate(1);
    }
    places
}

/// Whether the first digit stands further off than the rest, as a row number does in a table.
fn opens_with_own_column(line: &str, places: &[usize]) -> bool {
    let [first, second, third, _, ..] = *places else { return false };
    let first_gap = &line[first + 1..second];
    let is_wide = first_gap == "\t" || (first_gap.len() > 1 && first_gap.trim().is_empty());
    is_wide && &line[second + 1..third] == " " && !line[first..].starts_with('0')
}

/// In `6 8 2 1 number is right` and `6 8 2 1A0B`, the last digit belongs to what follows.
fn follows_a_count(rest: &str) -> bool {
    let is_glued = rest.starts_with(|c: char| c.is_ascii_alphabetic() || "●○".contains(c));
    let is_second_count = matches!(rest.as_bytes(), [b',' | b'-' | b':' | b'/', b'0'..=b'9']);
    let is_counted = match next_cues(rest)[..] {
        // In `bulls: 1` the count comes after its word.
        [_, Cue::Means, ..] => false,
        [Cue::Digit | Cue::Digits | Cue::Code | Cue::Judges | Cue::Bull | Cue::Cow, ..] => true,
        _ => rest.trim_start().starts_with(['个', '個']),
    };
    is_glued || is_second_count || is_counted
}

/// The cues of the first few words, if a word comes next.
fn next_cues(rest: &str) -> Vec<Cue> {
    let start = String::from_iter(rest.trim_start().chars().take(20));
    if start.starts_with(|c: char| c.is_ascii_alphabetic()) { cues::of(&start) } else { Vec::new() }
}
