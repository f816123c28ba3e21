//! The books are what the search writes. To check that, which takes a few minutes:
//!
//! ```sh
//! cargo test --release --lib books -- --ignored
//! ```
//!
//! With `BULLS_WRITE_BOOKS=1` the same command replaces the files that differ.

use std::fmt::Write;

use crate::solver::book::{BOOKS, Book};
use crate::solver::kernel::PackedCodes;
use crate::solver::partition::Partition;
use crate::solver::search::{Plan, Search, Width};
use crate::{Code, Solver, Strategy};

fn write(book: &Book) -> String {
    let rules = book.rules().unwrap();
    // An optimal book must hold every choice; the others leave small sets to the live search.
    let (width, fewest_secrets, kind) = match rules.count() {
        _ if Strategy::Optimal.most_games(rules) > 0 => (Width::Full, 3, "Optimal"),
        0..=10_000 => (Width::Best(16), 20, "Heuristic"),
        10_001..=50_000 => (Width::Best(6), 40, "Heuristic"),
        _ => (Width::Best(3), 60, "Heuristic"),
    };
    let solver = Solver::new(rules);
    let plan = Search::whole_game(&solver, width, None, &|_| ()).unwrap();
    let mut text = format!("# {kind} play, written by the search: see docs/solver.md.\n");
    write_branch(&mut text, &plan, solver.every_code().codes(), fewest_secrets, 1);
    text
}

fn write_branch(
    text: &mut String,
    plan: &Plan,
    secrets: &[Code],
    fewest_secrets: usize,
    depth: usize,
) {
    let guess = plan.guess(secrets);
    writeln!(text, "{guess}").unwrap();
    let partition = Partition::new(&PackedCodes::new(secrets.to_vec()), guess);
    for part in partition.parts().filter(|part| part.len() >= fewest_secrets) {
        write!(text, "{:depth$}{} ", "", partition.clue(part).score()).unwrap();
        write_branch(text, plan, part, fewest_secrets, depth + 1);
    }
}

fn check(book: &Book) {
    let text = write(book);
    if std::env::var_os("BULLS_WRITE_BOOKS").is_some() {
        std::fs::write(
            format!("{}/assets/books/{}.txt", env!("CARGO_MANIFEST_DIR"), book.name),
            text,
        )
        .unwrap();
    } else {
        assert!(text == book.text, "{} is out of date", book.name);
    }
}

#[test]
fn the_small_books_are_what_the_search_writes() {
    BOOKS[..3].iter().for_each(check);
}

#[test]
#[ignore = "takes minutes"]
fn all_books_are_what_the_search_writes() {
    BOOKS.iter().for_each(check);
}
