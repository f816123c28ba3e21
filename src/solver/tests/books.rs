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
use crate::solver::partition::{Partition, Weighed};
use crate::solver::symmetry::Symmetry;
use crate::{Code, Rules, Solver};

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
    /// The line for each set met so far, by fingerprint. A set that is quick to solve has none.
    lines: BTreeMap<u64, Option<String>>,
}

impl Survey<'_> {
    /// Charts a set if it is slow, and then the sets after its best guess, or after any guess
    /// for `wide_turns` more turns.
    fn chart(&mut self, secrets: &[Code], played: &[Code], wide_turns: usize) {
        let name = Canonical::of(secrets, self.solver.rules);
        if self.lines.contains_key(&name.fingerprint.wide) && wide_turns == 0 {
            return;
        }
        // A quick set is well inside the budget, since a relabelling of it may take more work.
        let limited = Exact::within(self.solver, EXACT_BUDGET / 3, None);
        let is_quick = limited.optimum(secrets, Some(played)).is_ok();
        let optimum = if is_quick && !played.is_empty() {
            None
        } else {
            Some(self.exact.optimum(secrets, Some(played)).unwrap())
        };
        let line = |Weighed { cost, guess }| {
            format!("{} {cost} {}", secrets.len(), name.relabelling.apply(&guess))
        };
        self.lines.entry(name.fingerprint.wide).or_insert(optimum.map(line));
        let guesses = match wide_turns {
            0 => Vec::from_iter(optimum.map(|optimum| optimum.guess)),
            _ => distinct_guesses(self.solver, played, secrets),
        };
        for guess in guesses {
            for part in split(secrets, guess).parts().filter(|part| part.len() > 2) {
                self.chart(part, &[played, &[guess]].concat(), wide_turns.saturating_sub(1));
            }
        }
    }
}

fn check_atlas(atlas: &Atlas) {
    let solver = &Solver::new(atlas.rules().unwrap());
    let mut survey = Survey { solver, exact: Exact::unlimited(solver), lines: BTreeMap::new() };
    survey.chart(solver.every_code().codes(), &[], if atlas.is_wide { 2 } else { 0 });
    let mut text = "# Proven optima, written by the search: see docs/solver.md.\n".to_owned();
    for (name, line) in survey.lines {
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
            let total = beam.best(part).unwrap().cost;
            write_branch(&mut text, &mut beam, &partition, part, fewest_secrets, 1);
            (total, text)
        };
        let (totals, texts): (Vec<u32>, String) =
            Vec::from_iter(partition.parts()).into_par_iter().map(branch).unzip();
        (totals.iter().sum::<u32>(), format!("{opening}\n{texts}"))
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
        let guess = beam.best(secrets).unwrap().guess;
        writeln!(text, "{:depth$}{} {guess}", "", parent.clue(secrets).score()).unwrap();
        let partition = split(secrets, guess);
        for part in partition.parts() {
            write_branch(text, beam, &partition, part, fewest_secrets, depth + 1);
        }
    }
}

/// Compares a file with what the search wrote, or replaces it if `BULLS_WRITE_BOOKS` is set.
fn check(folder: &str, rules: Rules, written: String, shipped: &str) {
    let repeats = if rules.repeats() { "-repeats" } else { "" };
    let name = format!("{folder}/{}-of-{}{repeats}.txt", rules.length(), rules.digits().count());
    if std::env::var_os("BULLS_WRITE_BOOKS").is_some() {
        std::fs::write(format!("{}/assets/{name}", env!("CARGO_MANIFEST_DIR")), written).unwrap();
    } else {
        assert!(written == shipped, "{name} is out of date");
    }
}

#[test]
fn the_small_atlases_are_what_the_search_writes() {
    ATLASES[..3].iter().for_each(check_atlas);
}

#[test]
#[ignore = "takes minutes"]
fn the_large_atlases_are_what_the_search_writes() {
    ATLASES[3..].iter().for_each(check_atlas);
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
