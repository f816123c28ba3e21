//! Pairs a guess with a score that stands apart from it.

use super::cues::{self, Cue};
use super::entries::Entry;
use super::stated_score::StatedScore;
use super::{Reason, figures, labels};

/// This many sentences may stand between a guess and a score that names its counts.
const MOST_BETWEEN: usize = 3;

pub fn paired(mut entries: Vec<Entry>) -> Vec<Entry> {
    let is_half = |entry: &Entry| entry.is_lone_guess() || entry.is_lone_score();
    let is_reversed =
        |pair: &[&Entry]| matches!(pair, [a, b] if a.is_lone_score() && b.is_lone_guess());
    let has_scores_first =
        |halves: Vec<&Entry>| !halves.is_empty() && halves.chunks(2).all(is_reversed);
    // Words may stand above their guess. Counts that do are left in doubt.
    for run in entries.chunk_by_mut(|a, b| is_half(a) && is_half(b)) {
        if has_scores_first(Vec::from_iter(&*run)) && run.iter().step_by(2).all(Entry::is_worded) {
            run.chunks_mut(2).for_each(|pair| pair.swap(0, 1));
        }
    }
    if has_scores_first(Vec::from_iter(entries.iter().filter(|entry| is_half(entry)))) {
        return entries;
    }
    let mut paired: Vec<Entry> = Vec::new();
    for (index, entry) in entries.iter().enumerate() {
        // A terminal shows a guess as it was typed, and then the game's row for it.
        paired.pop_if(|last| last.is_lone_guess() && last.segment.guess == entry.segment.guess);
        let is_one_of_several = entries.get(index + 1).is_some_and(Entry::is_lone_score);
        let guess_at = if is_one_of_several { None } else { guess_for(entry, &paired) };
        let Some(at) = guess_at else {
            paired.push(entry.clone());
            continue;
        };
        let guess = &mut paired[at];
        guess.segment.rest += &format!(" {}", entry.segment.rest);
        guess.lines.extend(&entry.lines);
        guess.score = entry.score.clone();
    }
    paired
}

/// The index of the guess among `earlier` that a lone score belongs to, if that is beyond doubt.
fn guess_for(score: &Entry, earlier: &[Entry]) -> Option<usize> {
    if !score.is_lone_score() {
        return None;
    }
    let reach = if matches!(score.score, Ok(StatedScore::Named(_))) { MOST_BETWEEN } else { 0 };
    let is_talk = |entry: &&Entry| {
        matches!(entry.score, Err(Reason::NoScore))
            && figures::find(&entry.segment.text()).is_empty()
    };
    let between = earlier.iter().rev().take(reach).take_while(is_talk).count();
    let (guess, before) = earlier[..earlier.len() - between].split_last()?;
    // A title such as "Lock 519" may stand above a guess, but a second guess may not.
    let lead = cues::of(labels::strip(&guess.segment.lead));
    let is_rival = |other: &Entry| {
        let text = other.segment.text();
        let is_title = text.contains(char::is_alphabetic) && !cues::of(&text).contains(&Cue::Plays);
        other.is_lone_guess() && !is_title
    };
    let is_sure = lead.contains(&Cue::Plays) || !before.last().is_some_and(is_rival);
    let is_told = reach > 0 || cues::only_narrate(&lead);
    (guess.is_lone_guess() && is_sure && is_told).then_some(before.len())
}
