//! The openings are what self-play chooses. docs/solver.md says how to write them again.

use std::collections::BTreeMap;

use super::books::check_file;
use crate::solver::openings::{OPENINGS, heading};
use crate::solver::{Report, book};
use crate::{Code, Digit, Rules, Seed, Selfplay, Solver, Strategy};

/// The patterns are ranked on this many secrets.
const RANKING_SAMPLE: usize = 400_000;
/// So many of the best are played where every secret can be, and where only a sample can.
const PLAYED_IN_FULL: usize = 5;
const PLAYED_ON_A_SAMPLE: usize = 3;
/// A smaller sample can't tell promising patterns apart, so only the first is played.
const SMALLEST_TELLING_SAMPLE: u64 = 2_000;

/// Every size of range and, with all ten digits, the rules that ban a leading zero too.
fn covered_rules() -> Vec<Rules> {
    let mut covered = Vec::new();
    for length in Rules::LENGTHS {
        for repeats in [false, true] {
            covered.extend((1..=9).filter_map(|last| Rules::new(length, 0..=last, repeats).ok()));
            let every_digit = Rules::new(length, 0..=9, repeats).unwrap();
            covered.push(every_digit.without_leading_zero().unwrap());
        }
    }
    covered
}

/// The ways to share `places` among digits, as each digit's copies, none above `most`.
fn sharings(places: usize, most: usize) -> Vec<Vec<usize>> {
    if places == 0 {
        return vec![Vec::new()];
    }
    let mut found = Vec::new();
    for first in 1..=most.min(places) {
        for rest in sharings(places - first, first) {
            found.push([vec![first], rest].concat());
        }
    }
    found
}

/// The code that has these copies of the digits from `lowest` up.
fn spelled(copies: &[usize], lowest: u8) -> Vec<Digit> {
    let runs = copies.iter().zip(lowest..).map(|(count, digit)| vec![Digit(digit); *count]);
    runs.flatten().collect()
}

/// One code for each way to open.
fn patterns(rules: Rules) -> Vec<Code> {
    let length = rules.length();
    let mut patterns = Vec::new();
    if rules.leading_zero() {
        patterns.extend(sharings(length, length).iter().map(|copies| spelled(copies, 0)));
    } else {
        patterns.extend(patterns_without_leading_zero(length));
    }
    patterns.iter().filter_map(|digits| rules.code(digits).ok()).collect()
}

/// Here it also matters how many copies the first digit has, and how many 0 has.
fn patterns_without_leading_zero(length: usize) -> Vec<Vec<Digit>> {
    let mut patterns = Vec::new();
    for first in 1..=length {
        for zeros in 0..=length - first {
            for others in sharings(length - first - zeros, length) {
                let parts = [spelled(&[first], 1), spelled(&[zeros], 0), spelled(&others, 2)];
                patterns.push(parts.concat());
            }
        }
    }
    patterns
}

/// The patterns, with those whose score tells most first.
fn ranked_patterns(solver: &Solver) -> Vec<Code> {
    let secrets = solver.analyse(&[]).unwrap().sample(RANKING_SAMPLE, Seed::new(0));
    let mut patterns = patterns(solver.rules);
    patterns.sort_by_cached_key(|pattern| {
        let mut sizes = BTreeMap::new();
        for secret in &secrets {
            *sizes.entry(secret.score(pattern)).or_insert(0.0) += 1.0;
        }
        sizes.values().map(|size: &f64| size * size.log2()).sum::<f64>() as u64
    });
    patterns
}

/// The openings that are worth playing this many games from.
fn promising(solver: &Solver, games: u64) -> Vec<Code> {
    let analysis = solver.analyse(&[]).unwrap();
    if analysis.prospect().unwrap().is_some() || book::guess(solver.rules, &[]).is_some() {
        return vec![analysis.best_guess().unwrap()];
    }
    let mut patterns = ranked_patterns(solver);
    if games == solver.rules.count() {
        patterns.truncate(PLAYED_IN_FULL);
    } else if games >= SMALLEST_TELLING_SAMPLE {
        patterns.truncate(PLAYED_ON_A_SAMPLE);
    } else {
        patterns.truncate(1);
    }
    patterns
}

/// The variance of a sample's total.
fn variance(report: &Report) -> f64 {
    let mean = report.total() as f64 / report.games() as f64;
    let by_guesses = report.histogram().iter().zip(1..);
    by_guesses.map(|(games, guesses)| *games as f64 * (f64::from(guesses) - mean).powi(2)).sum()
}

/// On a sample, a lead counts from two standard errors on.
fn beats(challenger: &Report, holder: &Report, rules: Rules) -> bool {
    let lead = holder.total() as f64 - challenger.total() as f64;
    if holder.games() == rules.count() {
        return lead > 0.0;
    }
    lead > 2.0 * (variance(challenger) + variance(holder)).sqrt()
}

fn line(rules: Rules) -> String {
    let solver = Solver::new(rules);
    let games = Strategy::Best.most_games(rules, solver.terms_after(0));
    let sample = Selfplay::new(Strategy::Best).with_sample(games, Seed::new(0));
    let play = |opening| (opening, solver.selfplay(sample.with_opening(opening), |_| ()).unwrap());
    let mut played = promising(&solver, games).into_iter().map(play);
    let mut best = played.next().unwrap();
    for challenger in played {
        if beats(&challenger.1, &best.1, rules) {
            best = challenger;
        }
    }
    let (opening, report) = best;
    let wins = Vec::from_iter(report.histogram().iter().map(u64::to_string));
    format!("{}{opening} {}\n", heading(rules), wins.join(" "))
}

#[test]
fn the_openings_of_small_games_are_what_selfplay_chooses() {
    for rules in covered_rules().into_iter().filter(|rules| rules.count() <= 1000) {
        assert!(OPENINGS.contains(&line(rules)), "{rules:?}");
    }
}

#[test]
#[ignore = "takes about 20 minutes"]
fn the_openings_are_what_selfplay_chooses() {
    let mut text = "# Written by self-play: see docs/solver.md.\n".to_owned();
    for rules in covered_rules() {
        let line = line(rules);
        print!("{line}");
        text += &line;
    }
    check_file("openings.txt", text, OPENINGS);
}

#[test]
fn the_patterns_are_every_way_to_open() {
    let plain = Rules::new(5, 0..=3, true).unwrap();
    for rules in [plain, plain.without_leading_zero().unwrap()] {
        let all = Vec::from_iter(rules.codes());
        let split = |guess: &Code| {
            let mut scores = Vec::from_iter(all.iter().map(|secret| secret.score(guess)));
            scores.sort();
            scores
        };
        let splits = Vec::from_iter(patterns(rules).iter().map(split));
        assert!(all.iter().all(|guess| splits.contains(&split(guess))));
    }
}
