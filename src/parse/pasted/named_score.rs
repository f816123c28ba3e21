//! Finds a score that names its counts, such as `1A2B` or "one bull and no cows", among any words.

use super::Reason;
use crate::parse::lexicon::pieces;
use crate::parse::score::{self, Reading};

const NUMBERS: &str = "no one two three four five six seven eight nine ten";
const SYNONYMS: [(&str, &str); 4] =
    [("well placed", "exact"), ("zero", "no"), ("公牛", " bull "), ("母牛", " cow ")];

/// A score, and the texts that its counts cut the rest into. It has one count or two.
pub struct NamedScore {
    pub reading: Reading,
    pub around: Vec<String>,
}

pub fn find(text: &str, length: usize) -> Result<NamedScore, Reason> {
    let text = SYNONYMS.iter().fold(text.to_owned(), |text, (long, one)| text.replace(long, one));
    let words = pieces(&text);
    let leading = cut(&words, 2, |run| count(&run[0], &run[1]));
    let trailing = cut(&words, 2, |run| count(&run[1], &run[0]));
    let listed =
        cut(&words, 3, |run| if ":=".contains(&run[1]) { count(&run[2], &run[0]) } else { None });
    // "3 bulls 1 cows 2" and `1A2B3` read both ways, while `1A2B 3` does not.
    let is_spelt_out = trailing.0.len() > 1 && trailing.0.iter().all(|count| count.len() > 5);
    let is_run_on = text.as_bytes().windows(4).any(|it| matches!(it, [b'a', _, b'b', b'0'..=b'9']));
    let reads_both_ways = (is_spelt_out || is_run_on) && leading.0.len() > 1;
    let fullest = [trailing, leading, listed].into_iter().max_by_key(|(it, _)| it.len().min(2));
    let (counts, around) = fullest.unwrap_or_default();

    let mut readings = counts.chunks(2).map(|pair| score::counts(&pair.join(" "), length).ok());
    let reading = readings.next().ok_or(Reason::NoScore)?.ok_or(Reason::Pairing)?;
    let pegs = [text.matches('●').count(), text.matches('○').count()];
    let are_pegs_off = pegs != [0, 0] && pegs != [reading.score.exact(), reading.score.misplaced()];
    if reads_both_ways || are_pegs_off || readings.any(|other| other != Some(reading)) {
        return Err(Reason::Pairing);
    }
    Ok(NamedScore { reading, around })
}

type CountReader = fn(&[String]) -> Option<String>;

/// The counts that `read` finds in runs of `size` words, and the texts between them.
fn cut(words: &[String], size: usize, read: CountReader) -> (Vec<String>, Vec<String>) {
    let mut counts = Vec::new();
    let mut around = Vec::new();
    let mut end = 0;
    for (start, run) in words.windows(size).enumerate() {
        if start < end {
            continue;
        }
        let Some(count) = read(run) else { continue };
        counts.push(count);
        around.push(words[end..start].join(" "));
        end = start + size;
    }
    around.push(words[end..].join(" "));
    (counts, around)
}

/// The count as `score` reads it. Beside a single letter, a word is none: "one a day".
fn count(number: &str, label: &str) -> Option<String> {
    let word = if number == "a" { "one" } else { number };
    let spelt = if label.len() > 1 { NUMBERS.split(' ').position(|it| it == word) } else { None };
    let number = number.parse().ok().or(spelt).filter(|number| *number <= 10)?;
    score::label(label).map(|_| format!("{number} {label}"))
}
