//! The reasoner against brute force.

use std::collections::BTreeSet;

use bulls_and_cows::{Cancel, Clue, Code, Digit, Rules, Score, Seed, Solver};
use itertools::Itertools;

use crate::coach::tests::{fitting, small_rules};
use crate::modes::puzzle::Source;
use crate::parse::pasted;
use crate::reason::*;
use crate::settings::Language;
use crate::setup::codes::any_digits;
use crate::text::{self, hints};

fn explain(rules: Rules, clues: &[Clue]) -> Explanation {
    let cancel = Cancel::default();
    let reasoner = Reasoner::new(rules, clues, &cancel).unwrap();
    reasoner.explain(Knowledge::of_rules(rules), Goal::Everything).unwrap()
}

fn read(rules: Rules, clues: &str) -> Vec<Clue> {
    pasted::read(clues, Some(rules.length()), Default::default()).unwrap().clues
}

/// Shares nothing with the reasoner's own bookkeeping.
fn is_true_of(facts: Facts, code: &Code) -> bool {
    let copies = |digit: Digit| code.digits().iter().filter(|own| **own == digit).count();
    let is_at = |(digit, place): (Digit, usize)| code.digits().get(place) == Some(&digit);
    facts.at.iter().all(is_at)
        && !facts.not_at.iter().any(is_at)
        && facts.has.iter().all(|(digit, rank)| copies(digit) > rank)
        && facts.lacks.iter().all(|(digit, rank)| copies(digit) <= rank)
}

/// `codes` are those that the earlier steps allow. Returns those that these steps do too.
fn check(steps: &[Step], clues: &[Clue], mut codes: Vec<Code>) -> Vec<Code> {
    for step in steps {
        let rows = step.argument.rows();
        let mut fitting = codes.iter().filter(|code| rows.iter().all(|row| clues[*row].fits(code)));
        assert!(
            fitting.all(|code| !step.is_impossible && is_true_of(step.facts, code)),
            "{clues:?} {step:?}"
        );
        if let Argument::Suppose(supposed, _) = step.argument {
            let supposing = codes.iter().copied().filter(|code| is_true_of(supposed, code));
            check(&step.inner, clues, supposing.collect());
            assert!(step.inner.last().is_none_or(|last| last.is_impossible), "{clues:?} {step:?}");
        }
        codes.retain(|code| is_true_of(step.facts, code));
    }
    codes
}

/// As a person plays: a guess that fits, or now and then any code.
fn played(rules: Rules, seed: u64, guesses: u64) -> Vec<Clue> {
    let secret = Seed::new(seed).secret(rules);
    let solver = Solver::new(rules);
    let mut clues = Vec::new();
    for draw in (1..=guesses).map(|turn| Seed::new(1000 * seed + turn)) {
        let is_careful = !(draw.value() + seed).is_multiple_of(3);
        let guess = if is_careful {
            solver.analyse(&clues).unwrap().sample(1, draw)[0]
        } else {
            draw.secret(rules)
        };
        clues.push(Clue::new(guess, secret.score(&guess)));
    }
    clues
}

fn puzzle(rules: Rules, seed: u64) -> Vec<Clue> {
    let source = Source::Random(rules, Seed::new(seed));
    let puzzle = source.puzzle(&Cancel::default()).unwrap().unwrap();
    puzzle.position.clues
}

/// A puzzle or a round. Now and then a last clue breaks the rules, or is probably a lie.
fn varied_clues(rules: Rules, seed: u64) -> Vec<Clue> {
    let mut clues = if seed.is_multiple_of(3) {
        puzzle(rules, seed)
    } else {
        played(rules, seed, 1 + seed % 5)
    };
    if seed % 7 < 2 {
        let guess = Seed::new(seed).secret(any_digits(rules.length()).unwrap());
        let secret = Seed::new(seed + seed % 2).secret(rules);
        clues.push(Clue::new(guess, secret.score(&guess)));
    }
    clues
}

/// The places where some of the codes have a digit, and whether all of them have it.
fn profile(codes: &[Code], digit: Digit) -> (BTreeSet<usize>, bool) {
    let places = codes.iter().flat_map(|code| code.digits().iter().positions(|own| *own == digit));
    let is_in_all = codes.iter().all(|code| code.digits().contains(&digit));
    (places.collect(), is_in_all)
}

/// A supposition has at most four moves and its clash, and only the last step may be a search.
fn assert_is_short(steps: &[Step]) {
    for step in steps {
        assert!(step.inner.len() <= 5, "{step:?}");
        assert!(step.inner.iter().all(|inner| inner.technique < Technique::Suppose), "{step:?}");
    }
    assert!(!steps.iter().rev().skip(1).any(is_search), "{steps:?}");
}

fn is_search(step: &Step) -> bool {
    step.technique == Technique::Search
}

/// An empty list would leave a gap in a sentence.
fn assert_is_told_without_gaps(explanation: &Explanation) {
    for language in [Language::English, Language::Chinese, Language::TraditionalChinese] {
        text::speak(language);
        let words = in_words(explanation).lines().map(str::trim).join("\n");
        for gap in ["  ", " .", " ,", " 。", " ，", "：。", "{"] {
            assert!(!words.contains(gap), "{words}");
        }
    }
}

fn in_words(explanation: &Explanation) -> String {
    explanation.steps.iter().map(|step| hints::step(step, &explanation.sheet)).join("\n")
}

#[test]
fn every_step_follows_from_its_rows_and_earlier_steps_and_none_is_missed() {
    let mut used = BTreeSet::new();
    let larger =
        [Rules::CLASSIC, Rules::new(4, 0..=9, true).unwrap(), Rules::new(5, 0..=4, true).unwrap()];
    for (rules, seed) in itertools::iproduct!(small_rules().into_iter().chain(larger), 1..60) {
        let clues = varied_clues(rules, seed);
        let explanation = explain(rules, &clues);
        let allowed = check(&explanation.steps, &clues, rules.codes().collect());
        let left = fitting(rules, &clues);
        let ends_in_a_clash = explanation.steps.last().is_some_and(|last| last.is_impossible);
        assert_eq!(ends_in_a_clash, left.is_empty());
        if !left.is_empty() {
            for digit in rules.digits() {
                assert_eq!(
                    profile(&allowed, digit),
                    profile(&left, digit),
                    "{rules:?} {clues:?} {digit}"
                );
            }
        }
        assert_is_short(&explanation.steps);
        assert_is_told_without_gaps(&explanation);
        used.extend(explanation.steps.iter().map(|step| step.technique));
    }
    assert!(used.len() == 18, "{used:?}");
}

#[test]
fn each_rung_of_the_ladder_gives_what_it_should() {
    for (clues, technique, conclusion) in [
        ("1234=0A0B", Technique::NothingMatches, "1, 2, 3 and 4 are out"),
        ("1234=0A2B", Technique::NoneExact, "1 is not first"),
        ("1234=2A2B", Technique::AllFound, "0, 5, 6, 7, 8 and 9 are out"),
        ("1234=0A0B 1235=1A0B", Technique::ExactDigits, "5 is fourth"),
        ("1234=0A4B 2143=0A4B 3412=0A4B", Technique::OnlyPlaceLeft, "1 is fourth"),
        ("1234=0A1B 5678=0A1B", Technique::AddRows, "0 and 9 are in"),
        ("1234=0A1B 1235=0A2B", Technique::OneDigitChanged, "5 is in, and 4 is out"),
        ("1234=0A1B 1256=0A3B", Technique::SubtractRows, "5 and 6 are in, and 3 and 4 are out"),
        ("1234=2A1B 2351=2A1B", Technique::CountExacts, "the first digit is 1 or 2"),
    ] {
        let explanation = explain(Rules::CLASSIC, &read(Rules::CLASSIC, clues));
        let gives = |step: &Step| {
            step.technique == technique
                && hints::step(step, &explanation.sheet).contains(conclusion)
        };
        assert!(explanation.steps.iter().any(gives), "{}", in_words(&explanation));
    }
}

#[test]
fn a_classic_puzzle_is_short_and_needs_no_search() {
    let solution = |seed| explain(Rules::CLASSIC, &puzzle(Rules::CLASSIC, seed)).steps;
    let solutions = Vec::from_iter((0..300).map(solution));
    let searched = solutions.iter().filter(|steps| steps.iter().any(is_search)).count();
    let lengths = Vec::from_iter(solutions.iter().map(Vec::len).sorted());
    println!("search in {searched} of 300, median {} steps", lengths[150]);
    assert_eq!(searched, 0);
    assert!(lengths[150] <= 12);
}

#[test]
fn places_that_settle_nothing_are_left_to_the_search() {
    let rules = Rules::CLASSIC;
    let steps = explain(rules, &read(rules, "2835=0A0B 6074=1A2B 9704=1A2B")).steps;
    assert!(steps.iter().all(|step| step.inner.is_empty()), "{steps:?}");
    assert!(steps.last().is_some_and(is_search));
}

#[test]
fn single_steps_never_search_and_a_wrong_note_has_a_short_reason_or_none() {
    let rules = Rules::CLASSIC;
    let blank = Knowledge::of_rules(rules);
    let cancel = Cancel::default();
    let mut searches = 0;
    for seed in 0..25 {
        let clues = played(rules, seed, 2 + seed % 3);
        let reasoner = Reasoner::new(rules, &clues, &cancel).unwrap();
        let mut known = blank;
        while let Some(step) = reasoner.explain(known, Goal::NextStep).unwrap().steps.pop() {
            assert!(!is_search(&step));
            known = known.with(step.facts).unwrap();
        }
        for fact in (reasoner.proven().unwrap() - *blank).singles().step_by(5) {
            let reason = reasoner.explain(blank, Goal::AnyOf(fact)).unwrap();
            assert!(blank.with(reason.facts()).unwrap().includes(fact));
            if reason.steps.iter().any(is_search) {
                assert_eq!(reason.steps.len(), 1);
                searches += 1;
            }
        }
    }
    assert!(searches > 0);
}

#[test]
fn ruling_out_places_is_a_step() {
    let rules = Rules::CLASSIC;
    let cancel = Cancel::default();
    let reasoner = Reasoner::new(rules, &read(rules, "1234=0A2B"), &cancel).unwrap();
    let steps = |goal| reasoner.explain(Knowledge::of_rules(rules), goal).unwrap().steps;
    assert_eq!(steps(Goal::NextStep).len(), 1);
}

#[test]
fn a_step_on_misplaced_digits_gives_one_kind_of_fact() {
    let rules = Rules::CLASSIC;
    let mut seen = 0;
    for seed in 0..60 {
        for step in explain(rules, &played(rules, seed, 4)).steps {
            if step.technique == Technique::MisplacedDigits && step.facts.has.is_empty() {
                let Facts { at, not_at, lacks, .. } = step.facts;
                let kinds = [at.len(), not_at.len(), lacks.len()];
                assert_eq!(kinds.iter().filter(|count| **count > 0).count(), 1, "{step:?}");
                seen += 1;
            }
        }
    }
    assert!(seen > 5);
}

#[test]
fn a_supposition_shows_nothing_that_its_contradiction_can_spare() {
    let mut seen = 0;
    for seed in 0..60 {
        let Explanation { sheet, steps } = explain(Rules::CLASSIC, &puzzle(Rules::CLASSIC, seed));
        for step in &steps {
            let Argument::Suppose(supposed, _) = step.argument else { continue };
            for spared in 0..step.inner.len() {
                let mut others = step.inner.clone();
                others.remove(spared);
                let mut known = step.before.with(supposed).unwrap();
                for inner in &others {
                    known = inner.argument.apply(&sheet, known).expect("the spared step is needed");
                }
                seen += 1;
            }
        }
    }
    assert!(seen > 20);
}

#[test]
fn cancelling_stops_the_reasoner() {
    let clues = [Clue::new(Rules::CLASSIC.parse("0123").unwrap(), Score::new(3, 1))];
    let cancel = Cancel::default();
    let long = Rules::new(7, 0..=9, false).unwrap();
    let hard = puzzle(long, 5);
    let reasoner = Reasoner::new(long, &hard, &cancel).unwrap();
    cancel.cancel();
    assert!(reasoner.explain(Knowledge::of_rules(long), Goal::Everything).is_err());
    assert!(Reasoner::new(Rules::CLASSIC, &clues, &cancel).is_err());
}
