//! The atlases and books are what the searches write. docs/solver.md says how to write them again.

use std::collections::BTreeMap;
use std::fmt::Write;

use rayon::prelude::*;

use crate::solver::beam::Beam;
use crate::solver::best::EXACT_BUDGET;
use crate::solver::book::{BOOKS, Book};
use crate::solver::exact::atlas::{ATLASES, Atlas};
use crate::solver::exact::{Canonical, Exact};
use crate::solver::kernel::PackedCodes;
use crate::solver::partition::Partition;
use crate::solver::symmetry::Symmetry;
use crate::solver::terms::{Terms, Totalled};
use crate::{Code, Rules, Solver};

const UNLIMITED: Terms = Terms { guesses_left: None, is_hard: false };

fn split(secrets: &[Code], guess: Code) -> Partition {
    Partition::new(&PackedCodes::new(secrets.to_vec()), guess)
}

fn distinct_guesses(solver: &Solver, played: &[Code], secrets: &[Code]) -> Vec<Code> {
    let symmetry = Symmetry::new(solver.rules, played, secrets);
    solver.rules.codes().filter(|code| symmetry.is_lowest(code)).collect()
}

/// A walk through a game that writes its atlas.
struct Survey<'a> {
    solver: &'a Solver,
    exact: Exact<'a>,
    /// The line for each set met so far, by fingerprint and terms. One that is quick has none.
    lines: BTreeMap<(u64, Terms), Option<String>>,
}

impl Survey<'_> {
    /// Charts a set if it is slow, and then the sets after its best guess, or after any guess
    /// for `wide_turns` more turns.
    fn chart(&mut self, secrets: &[Code], terms: Terms, played: &[Code], wide_turns: usize) {
        let name = Canonical::of(secrets, self.solver.rules);
        let key = (name.fingerprint.wide, terms);
        let is_known = self.lines.contains_key(&key);
        if terms.needs_no_search(secrets.len()) || is_known && wide_turns == 0 {
            return;
        }
        let mut guesses = Vec::new();
        let mut line = None;
        if !is_known && self.needs_a_line(secrets, terms, played) {
            let Totalled { total, guess } = self.optimum(secrets, terms, played);
            let mode = if terms.is_hard { "hard" } else { "any" };
            let left = match terms.guesses_left {
                Some(left) => left.to_string(),
                None => format!("{}+", self.longest_game(secrets, terms, played)),
            };
            let size = secrets.len();
            let renamed = name.relabelling.apply(&guess);
            line =
                Some(format!("{size} {mode} {left} {} {} {renamed}", total.missed, total.guesses));
            guesses.push(guess);
        }
        self.lines.entry(key).or_insert(line);
        if wide_turns > 0 {
            guesses = distinct_guesses(self.solver, played, secrets);
        }
        for guess in guesses {
            for part in split(secrets, guess).parts() {
                let played = [played, &[guess]].concat();
                self.chart(part, terms.next(), &played, wide_turns.saturating_sub(1));
            }
        }
    }

    fn optimum(&self, secrets: &[Code], terms: Terms, played: &[Code]) -> Totalled {
        self.exact.optimum(secrets, terms, Some(played)).unwrap()
    }

    fn needs_a_line(&self, secrets: &[Code], terms: Terms, played: &[Code]) -> bool {
        let unlimited = Terms { guesses_left: None, ..terms };
        if played.is_empty() && terms == unlimited {
            return true;
        }
        // A quick set is well inside the budget, since a relabelling of it may take more work.
        let limited = Exact::within(self.solver, EXACT_BUDGET / 3, None);
        if limited.optimum(secrets, terms, Some(played)).is_ok() {
            return false;
        }
        let Some(left) = terms.guesses_left else { return true };
        // The line for no limit serves every limit that its games stay within.
        let wide = Canonical::of(secrets, self.solver.rules).fingerprint.wide;
        let has_line = matches!(self.lines.get(&(wide, unlimited)), Some(Some(_)));
        !has_line || left < self.longest_game(secrets, unlimited, played)
    }

    /// The most guesses that perfect play takes for any of the secrets, with no limit.
    fn longest_game(&self, secrets: &[Code], terms: Terms, played: &[Code]) -> usize {
        if secrets.len() <= 2 {
            return secrets.len();
        }
        let guess = self.optimum(secrets, terms, played).guess;
        let played = [played, &[guess]].concat();
        let partition = split(secrets, guess);
        1 + partition.parts().map(|part| self.longest_game(part, terms, &played)).max().unwrap()
    }
}

/// The terms of the first guess in each game that an atlas covers. Those with no limit go first.
fn opening_terms(atlas: &Atlas) -> Vec<Terms> {
    if !atlas.is_wide {
        return vec![UNLIMITED];
    }
    let mut terms = Vec::new();
    for is_hard in [false, true] {
        terms.push(Terms { guesses_left: None, is_hard });
        terms.extend((2..=10).map(|limit| Terms { guesses_left: Some(limit), is_hard }));
    }
    terms
}

fn check_atlas(atlas: &Atlas) {
    let solver = &Solver::new(atlas.rules().unwrap());
    let mut survey =
        Survey { solver, exact: Exact::unlimited(solver, None), lines: BTreeMap::new() };
    for terms in opening_terms(atlas) {
        survey.chart(solver.every_code().codes(), terms, &[], if atlas.is_wide { 2 } else { 0 });
    }
    let mut text = "# Proven optima, written by the search: see docs/solver.md.\n".to_owned();
    for ((name, _), line) in survey.lines {
        if let Some(line) = line {
            writeln!(text, "{name:016x} {line}").unwrap();
        }
    }
    check("atlases", solver.rules, text, atlas.text);
}

fn check_book(book: &Book) {
    let solver = &Solver::new(book.rules().unwrap());
    // Smaller sets are left to the search during the game.
    let (width, fewest_secrets) = match solver.rules.count() {
        ..=50_000 => (6, 40),
        _ => (3, 60),
    };
    let all = solver.every_code().codes();
    let plan = |opening: Code| {
        let partition = split(all, opening);
        let branch = |part: &[Code]| {
            let mut beam = Beam::new(solver, width);
            let mut text = String::new();
            let total = beam.best(part, UNLIMITED).unwrap().total.guesses;
            write_branch(&mut text, &mut beam, &partition, part, fewest_secrets, 1);
            (total, text)
        };
        let (totals, texts): (Vec<i32>, String) =
            Vec::from_iter(partition.parts()).into_par_iter().map(branch).unzip();
        (totals.iter().sum::<i32>(), format!("{opening}\n{texts}"))
    };
    let (_, text) = distinct_guesses(solver, &[], all).into_iter().map(plan).min().unwrap();
    let header = "# Heuristic play, written by the search: see docs/solver.md.\n";
    check("books", solver.rules, header.to_owned() + &text, book.text);
}

fn write_branch(
    text: &mut String,
    beam: &mut Beam,
    parent: &Partition,
    secrets: &[Code],
    fewest_secrets: usize,
    depth: usize,
) {
    if secrets.len() >= fewest_secrets {
        let guess = beam.best(secrets, UNLIMITED).unwrap().guess;
        writeln!(text, "{:depth$}{} {guess}", "", parent.clue(secrets).score()).unwrap();
        let partition = split(secrets, guess);
        for part in partition.parts() {
            write_branch(text, beam, &partition, part, fewest_secrets, depth + 1);
        }
    }
}

fn check(folder: &str, rules: Rules, written: String, shipped: &str) {
    let repeats = if rules.repeats() { "-repeats" } else { "" };
    let name = format!("{folder}/{}-of-{}{repeats}.txt", rules.length(), rules.digits().count());
    check_file(&name, written, shipped);
}

/// Compares a file with what the search wrote, or replaces it if `BULLS_WRITE_BOOKS` is set.
pub fn check_file(name: &str, written: String, shipped: &str) {
    if std::env::var_os("BULLS_WRITE_BOOKS").is_some() {
        std::fs::write(format!("{}/assets/{name}", env!("CARGO_MANIFEST_DIR")), written).unwrap();
    } else {
        assert!(written == shipped, "{name} is out of date");
    }
}

#[test]
fn the_smallest_atlas_is_what_the_search_writes() {
    check_atlas(&ATLASES[0]);
}

#[test]
#[ignore = "takes minutes"]
fn the_other_atlases_are_what_the_search_writes() {
    ATLASES[1..].iter().for_each(check_atlas);
}

#[test]
#[ignore = "takes minutes"]
fn super_mastermind_is_what_the_search_writes() {
    check_book(&BOOKS[0]);
}

#[test]
#[ignore = "takes minutes"]
fn the_other_books_are_what_the_search_writes() {
    BOOKS[1..].iter().for_each(check_book);
}
