//! The reasoner against brute force.

use bulls_and_cows::{Cancel, Clue, Code, Digit, Rules, Score, Seed, Solver};

use crate::coach::tests::{fitting, small_rules};
use crate::modes::puzzle::Source;
use crate::reason::*;
use crate::settings::Language;
use crate::text::{self, reasons};

fn explain(rules: Rules, clues: &[Clue]) -> Explanation {
    let cancel = Cancel::default();
    let reasoner = Reasoner::new(rules, clues, &cancel).unwrap();
    reasoner.explain(Knowledge::of_rules(rules), Goal::Everything).unwrap()
}

fn read(rules: Rules, clues: &str) -> Vec<Clue> {
    let words = Vec::from_iter(clues.split(' ').map(String::from));
    text::typed::clues::read(&words, rules).unwrap().clues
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
            check(
                &step.inner,
                clues,
                codes.iter().copied().filter(|code| is_true_of(supposed, code)).collect(),
            );
            assert!(step.inner.last().is_none_or(|last| last.is_impossible), "{clues:?} {step:?}");
        }
        codes.retain(|code| is_true_of(step.facts, code));
    }
    codes
}

/// As a person plays: a guess that fits, or now and then any code.
fn played(rules: Rules, seed: u64, guesses: u64) -> Vec<Clue> {
    let (secret, solver, mut clues) =
        (Seed::new(seed).secret(rules), Solver::new(rules), Vec::new());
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
    Source::Random(rules, Seed::new(seed))
        .puzzle(&Cancel::default())
        .unwrap()
        .unwrap()
        .position
        .clues
}

#[test]
fn every_step_follows_from_its_rows_and_earlier_steps_and_none_is_missed() {
    let mut used = std::collections::BTreeSet::new();
    let larger =
        [Rules::CLASSIC, Rules::new(4, 0..=9, true).unwrap(), Rules::new(5, 0..=4, true).unwrap()];
    for (rules, seed) in itertools::iproduct!(small_rules().into_iter().chain(larger), 1..60) {
        let any_digits = Rules::new(rules.length(), 0..=9, true).unwrap();
        let mut clues =
            if seed % 3 == 0 { puzzle(rules, seed) } else { played(rules, seed, 1 + seed % 5) };
        // A clue that breaks the rules, or one that is probably a lie.
        let (guess, secret) =
            (Seed::new(seed).secret(any_digits), Seed::new(seed + seed % 2).secret(rules));
        clues.extend((seed % 7 < 2).then(|| Clue::new(guess, secret.score(&guess))));

        let explanation = explain(rules, &clues);
        let (allowed, left) =
            (check(&explanation.steps, &clues, rules.codes().collect()), fitting(rules, &clues));
        assert_eq!(
            explanation.steps.last().is_some_and(|last| last.is_impossible),
            left.is_empty()
        );
        for digit in rules.digits().filter(|_| !left.is_empty()) {
            let profile = |codes: &[Code]| {
                let at = |place: usize| codes.iter().any(|code| code.digits()[place] == digit);
                (
                    Vec::from_iter((0..rules.length()).map(at)),
                    codes.iter().all(|code| code.digits().contains(&digit)),
                )
            };
            assert_eq!(profile(&allowed), profile(&left), "{rules:?} {clues:?} {digit}");
        }
        for language in [Language::English, Language::Chinese] {
            text::speak(language);
            let words = Vec::from_iter(reasons::explanation(&explanation).lines().map(str::trim))
                .join("\n");
            // An empty list would leave a gap.
            assert!(
                !["  ", " .", " ,", " 。", " ，", "：。", "{"]
                    .iter()
                    .any(|gap| words.contains(gap)),
                "{words}"
            );
        }
        used.extend(explanation.steps.iter().map(|step| step.technique));
    }
    assert!(used.len() >= 18, "{used:?}");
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
        ("1234=3A0B 1567=2A0B", Technique::CountExacts, "1 is first"),
    ] {
        let explanation = explain(Rules::CLASSIC, &read(Rules::CLASSIC, clues));
        let gives = |step: &Step| {
            step.technique == technique
                && reasons::step(step, &explanation.sheet).contains(conclusion)
        };
        let is_told = reasons::explanation(&explanation);
        assert!(
            explanation.steps.iter().any(gives)
                || technique == Technique::CountExacts && is_told.contains(conclusion),
            "{is_told}"
        );
    }
}

#[test]
fn search_is_rare_and_a_classic_puzzle_is_short() {
    for (length, repeats) in itertools::iproduct!(3..=5, [false, true]) {
        let rules = Rules::new(length, 0..=9, repeats).unwrap();
        let (rounds, puzzles) = (
            (0..200).map(|seed| played(rules, seed, 2 + seed % 4)),
            (0..100).map(|seed| puzzle(rules, seed)),
        );
        let chains =
            Vec::from_iter(rounds.chain(puzzles).map(|clues| explain(rules, &clues).steps));
        let searched = chains
            .iter()
            .filter(|steps| steps.iter().any(|step| step.technique == Technique::Search))
            .count();
        let mut lengths = Vec::from_iter(chains[200..].iter().map(Vec::len));
        lengths.sort_unstable();
        println!(
            "{length} digits, repeats {repeats}: search in {searched} of 300, median puzzle {} steps",
            lengths[50]
        );
        assert!(searched <= 3 && (rules != Rules::CLASSIC || lengths[50] <= 12));
    }
}

#[test]
fn a_supposition_shows_nothing_that_its_contradiction_can_spare() {
    let mut seen = 0;
    for seed in 0..60 {
        let Explanation { sheet, steps } = explain(Rules::CLASSIC, &puzzle(Rules::CLASSIC, seed));
        for step in &steps {
            let Argument::Suppose(supposed, _) = step.argument else { continue };
            for spared in 0..step.inner.len() {
                let mut others =
                    step.inner.iter().enumerate().filter(|(index, _)| *index != spared);
                let start = step.before.with(supposed).unwrap();
                assert!(
                    others
                        .try_fold(start, |known, (_, inner)| inner.argument.apply(&sheet, known))
                        .is_some()
                );
                seen += 1;
            }
        }
    }
    assert!(seen > 20);
}

#[test]
fn cancelling_stops_the_reasoner() {
    let (clues, cancel) =
        ([Clue::new(Rules::CLASSIC.parse("0123").unwrap(), Score::new(3, 1))], Cancel::default());
    let long = Rules::new(7, 0..=9, false).unwrap();
    let hard = puzzle(long, 5);
    let reasoner = Reasoner::new(long, &hard, &cancel).unwrap();
    cancel.cancel();
    assert!(reasoner.explain(Knowledge::of_rules(long), Goal::Everything).is_err());
    assert!(Reasoner::new(Rules::CLASSIC, &clues, &cancel).is_err());
}
