//! The coach against brute force.

mod reasoner;

use std::collections::HashMap;

use bulls_and_cows::{Digit, Limit, Round};

use super::*;
use crate::modes::puzzle::{Puzzle, Source};
use crate::modes::round::{Certainty, Review};

pub fn small_rules() -> Vec<Rules> {
    let shapes = [
        (3, 0..=9, false),
        (3, 0..=1, true),
        (4, 1..=6, true),
        (4, 0..=5, false),
        (5, 0..=4, false),
        (7, 0..=2, true),
    ];
    let plain = shapes.map(|(length, range, repeats)| Rules::new(length, range, repeats).unwrap());
    plain.into_iter().flat_map(|rules| [rules, rules.without_leading_zero().unwrap()]).collect()
}

pub fn fitting(rules: Rules, clues: &[Clue]) -> Vec<Code> {
    rules.codes().filter(|code| clues.iter().all(|clue| clue.fits(code))).collect()
}

/// Random guesses, and then the secret given up unless one of them hit it.
fn random_round(rules: Rules, seed: u64, guesses: u64) -> Round {
    let mut round = Round::new(rules, Seed::new(seed)).with_limit(Limit::Unlimited);
    for index in 1..=guesses {
        let _ = round.play(Seed::new(1000 * seed + index).secret(rules));
    }
    round.give_up();
    round
}

fn reviewed(round: &Round) -> Review {
    let mut review = Review::new(round.board(), round.secret().unwrap());
    while let Some(step) = review.next_step() {
        review.record(step.run(&Cancel::default()).unwrap());
    }
    review
}

fn why(position: &Position, notes: &mut Notes) -> Hint {
    let hint = Hint::find(position, notes, Ask::Why, &Cancel::default()).unwrap();
    hint.note(notes, position.rules);
    hint
}

#[test]
fn hints_mend_any_notes_and_end_with_all_that_is_proven() {
    let (mut steps, mut corrections) = (0, 0);
    for (rules, seed) in itertools::iproduct!(small_rules(), 1..13) {
        let position = Position::of(random_round(rules, seed, 1 + seed % 6).board());
        let (mut notes, left) = (Notes::default(), fitting(rules, &position.clues));
        let scribble = Seed::new(seed + 99).secret(rules);
        let [first, second] = [0, 1].map(|place| Spot { digit: scribble.digits()[place], place });
        let edits = [
            NoteEdit::Set(first, Mark::Sure),
            NoteEdit::ToggleDigit(second.digit),
            NoteEdit::TogglePresent(second.digit),
        ];
        let is_clean = seed % 4 == 3;
        edits.into_iter().skip(seed as usize % 4).take(1).for_each(|edit| notes.edit(edit, rules));
        for turn in 0.. {
            assert!(turn < 99, "{position:?} goes round in circles");
            match why(&position, &mut notes) {
                Hint::Step { .. } => steps += 1,
                Hint::WrongNote { .. } if !is_clean => corrections += 1,
                Hint::NothingNew | Hint::NothingProven => break,
                other => panic!("{other:?}"),
            }
        }
        for (digit, place) in itertools::iproduct!(rules.digits(), 0..rules.length()) {
            let (spot, occurs) =
                (Spot { digit, place }, |code: Code| code.digits()[place] == digit);
            let is_excluded = notes.get(spot) == Mark::RuledOut
                || (notes.get(spot) == Mark::Open && notes.is_crowded_out(spot, rules));
            if is_clean && rules.codes().any(occurs) {
                assert_eq!(is_excluded, !left.iter().copied().any(occurs), "{position:?} {spot:?}");
            }
            assert!(notes.get(spot) != Mark::Sure || left.iter().copied().any(occurs));
        }
    }
    assert!(steps > 400 && corrections > 20, "{steps} {corrections}");
}

#[test]
fn the_obvious_is_filled_in_and_the_hint_is_the_next_real_step() {
    let rules = Rules::CLASSIC;
    let clue = |guess, exact| Clue::new(rules.parse(guess).unwrap(), Score::new(exact, 0));
    let (position, mut notes) =
        (Position::new(rules, vec![clue("1234", 0), clue("1235", 1)]), Notes::default());
    assert_eq!(
        why(&position, &mut notes).lit().iter().map(|(row, _)| *row).collect::<Vec<_>>(),
        [1]
    );
    assert!(notes.rules_out(Digit::new(4).unwrap(), rules));
}

#[test]
fn puzzles_are_unique_and_minimal() {
    for rules in
        small_rules().into_iter().chain([Rules::CLASSIC, Rules::new(3, 5..=5, true).unwrap()])
    {
        for seed in 0..15 {
            let Puzzle { position, answer, .. } =
                Source::Random(rules, Seed::new(seed)).puzzle(&Cancel::default()).unwrap().unwrap();
            let clues = position.clues;
            assert_eq!(fitting(rules, &clues), [answer]);
            assert!(!clues.iter().any(Clue::is_win));
            for spared in 0..clues.len() {
                assert!(
                    fitting(rules, &[&clues[..spared], &clues[spared + 1..]].concat()).len() > 1
                );
            }
        }
    }
}

type Totals = HashMap<Vec<Code>, u64>;

fn naive_total(rules: Rules, secrets: &[Code], known: &mut Totals) -> u64 {
    if let Some(total) = known.get(secrets) {
        return *total;
    }
    let splits = |guess: &Code| {
        secrets.contains(guess)
            || secrets.iter().any(|code| code.score(guess) != secrets[0].score(guess))
    };
    let total = rules
        .codes()
        .filter(splits)
        .map(|guess| naive_total_after(rules, secrets, guess, known))
        .min()
        .unwrap();
    known.insert(secrets.to_vec(), total);
    total
}

fn naive_total_after(rules: Rules, secrets: &[Code], guess: Code, known: &mut Totals) -> u64 {
    let mut parts: HashMap<_, Vec<_>> = HashMap::new();
    secrets
        .iter()
        .filter(|code| **code != guess)
        .for_each(|code| parts.entry(code.score(&guess)).or_default().push(*code));
    secrets.len() as u64 + parts.values().map(|part| naive_total(rules, part, known)).sum::<u64>()
}

#[test]
fn a_review_agrees_with_brute_force() {
    let mut judged = 0;
    for (rules, seed) in small_rules().into_iter().zip(1..) {
        let round = random_round(rules, seed, 8);
        let (clues, review) = (round.clues(), reviewed(&round));
        let left = Position::of(round.board()).codes_left(&[], &Cancel::default()).unwrap();
        for (row, turn) in review.turns.iter().enumerate() {
            let (before, after) =
                (fitting(rules, &clues[..row]), fitting(rules, &clues[..=row]).len() as u64);
            assert_eq!((turn.before, turn.after, left[row]), (before.len() as u64, after, after));

            let guess = turn.clue.guess();
            let mut sizes = HashMap::new();
            before.iter().for_each(|code| *sizes.entry(code.score(&guess)).or_insert(0) += 1);
            let burden = |code: &Code| if *code == guess { 0 } else { sizes[&code.score(&guess)] };
            let own = burden(&round.secret().unwrap());
            let halves: usize =
                before.iter().map(|code| (burden(code).cmp(&own) as i8 + 1) as usize).sum();
            assert!(
                (f64::from(turn.luck) - 50.0 * halves as f64 / before.len() as f64).abs() <= 0.51
            );
            // Skill against the totals of a search that shares nothing with the solver.
            if before.len() <= 12 && rules.count() <= 400 {
                let memory = &mut HashMap::new();
                let lost = naive_total_after(rules, &before, guess, memory)
                    - naive_total(rules, &before, memory);
                assert_eq!(turn.cost.map(|cost| cost.extra), Some(lost));
                assert_eq!(
                    (turn.skill == 100, turn.skill == 0),
                    (lost == 0, lost == before.len() as u64)
                );
                judged += 1;
            }
        }
        let certain = left.iter().zip(clues).position(|(left, clue)| *left == 1 && !clue.is_win());
        assert_eq!(
            certain.is_some(),
            matches!(review.certainty(), Certainty::AfterRow(row) if Some(row) == certain)
        );
    }
    assert!(judged > 20, "{judged}");
}

#[test]
fn following_the_hints_matches_the_solver() {
    let long = Rules::new(8, 0..=9, true).unwrap();
    for (rules, is_hard) in
        [(Rules::CLASSIC, false), (Rules::CLASSIC, true), (long, false), (long, true)]
    {
        let mut round = Round::new(rules, Seed::new(5)).with_hard_mode(is_hard);
        while round.secret().is_none() {
            let position = Position::of(round.board());
            let hint = Hint::find(&position, &Notes::default(), Ask::Best, &Cancel::default());
            let Ok(Hint::Best(advice)) = hint else { panic!("{hint:?}") };
            round.play(advice.outlook.guess).unwrap();
        }
        let review = reviewed(&round);
        assert!(review.turns.iter().all(|turn| turn.best == turn.clue.guess()));
        assert_eq!(review.solver_guesses, Some(round.clues().len()));
        assert_eq!(review.turns[0].is_estimate, rules == long);
    }
}

#[test]
fn skill_does_not_depend_on_the_secret_and_luck_does() {
    let rules = Rules::new(4, 0..=9, true).unwrap();
    let first_turn = |seed| {
        let mut round = Round::new(rules, Seed::new(seed));
        round.play(rules.parse("1112").unwrap()).unwrap();
        round.give_up();
        reviewed(&round).turns[0]
    };
    let turns: Vec<_> = (0..10).map(first_turn).collect();
    assert!(turns.iter().all(|turn| turn.skill == turns[0].skill && turn.skill < 90));
    assert!(turns.iter().any(|turn| turn.luck != turns[0].luck));
}
