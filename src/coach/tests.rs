//! The coach against brute force.

use std::collections::HashMap;

use bulls_and_cows::{Digit, Limit, Round};

use super::*;
use crate::play::{Mark, NoteEdit, Notes, Spot};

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

fn is_true_of(fact: &Fact, code: &Code) -> bool {
    let digits = code.digits();
    match fact {
        Fact::Absent(absent) => !digits.iter().any(|digit| absent.contains(digit)),
        Fact::Sure(spot) => digits[spot.place] == spot.digit,
        Fact::NotAt { digit, places } => places.iter().all(|place| digits[*place] != *digit),
    }
}

#[test]
fn every_deduction_is_true_needs_its_rows_and_none_is_missed() {
    let mut stated = 0;
    for (rules, seed) in
        small_rules().into_iter().flat_map(|rules| (1..13).map(move |seed| (rules, seed)))
    {
        let position = Position::of(random_round(rules, seed, 1 + seed % 6).board());
        let mut notes = Notes::default();
        while let Some(Deduction { fact, rows }) =
            Deduction::find(&position, &notes, &Cancel::default()).unwrap()
        {
            let follows = |spared: Option<usize>| {
                let used = rows.iter().filter(|row| Some(**row) != spared);
                let clues: Vec<_> = used.map(|row| position.clues[*row]).collect();
                fitting(rules, &clues).iter().all(|code| is_true_of(&fact, code))
            };
            assert!(follows(None) && !rows.is_empty(), "{position:?} {fact:?} {rows:?}");
            assert!(!rows.iter().any(|row| follows(Some(*row))), "{position:?} {fact:?} {rows:?}");
            let before = notes.clone();
            fact.note(&mut notes, rules);
            assert_ne!(notes, before);
            stated += 1;
        }

        let left = fitting(rules, &position.clues);
        for (digit, place) in
            rules.digits().flat_map(|digit| (0..rules.length()).map(move |place| (digit, place)))
        {
            let occurs = |code: Code| code.digits()[place] == digit;
            if rules.codes().any(occurs) {
                assert_eq!(
                    notes.excludes(Spot { digit, place }, rules),
                    !left.iter().copied().any(occurs)
                );
            }
        }
    }
    assert!(stated > 400, "{stated}");
}

#[test]
fn a_hint_corrects_a_wrong_note_and_skips_a_right_one() {
    let rules = Rules::CLASSIC;
    let position =
        Position::new(rules, vec![Clue::new(rules.parse("0123").unwrap(), Score::new(0, 0))]);
    let [zero, one, two, three] = [0, 1, 2, 3].map(|value| Digit::new(value).unwrap());
    let mut notes = Notes::default();
    [zero, one, two].into_iter().for_each(|digit| notes.edit(NoteEdit::ToggleDigit(digit), rules));
    notes.set(Spot { digit: one, place: 2 }, Mark::Sure);
    let found = Deduction::find(&position, &notes, &Cancel::default()).unwrap();
    assert_eq!(found, Some(Deduction { fact: Fact::Absent(vec![one, three]), rows: vec![0] }));
}

#[test]
fn puzzles_are_unique_and_minimal() {
    for rules in
        small_rules().into_iter().chain([Rules::CLASSIC, Rules::new(3, 5..=5, true).unwrap()])
    {
        for seed in 0..15 {
            let Puzzle { position, answer } =
                Puzzle::new(rules, Seed::new(seed), &Cancel::default()).unwrap();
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

#[test]
fn a_review_agrees_with_brute_force() {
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
            let worth = |guess: Code| {
                let share = |code: &Code| {
                    let alike =
                        before.iter().filter(|other| other.score(&guess) == code.score(&guess));
                    alike.count() as f64 / before.len() as f64
                };
                let hit = f64::from(u8::from(before.contains(&guess)));
                before.iter().map(|code| -share(code).log2()).sum::<f64>() + 2.0 * hit
            };
            let skill = (100.0 * worth(guess) / worth(turn.best)).min(100.0);
            assert!((f64::from(turn.skill) - skill).abs() <= 0.51 && !turn.is_estimate);
        }
        let certain = left.iter().zip(clues).position(|(left, clue)| *left == 1 && !clue.is_win());
        assert_eq!(
            certain.is_some(),
            matches!(review.certainty(), Certainty::AfterRow(row) if Some(row) == certain)
        );
    }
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
            let hint =
                Hint::find(&position, &Notes::default(), HintStep::Guess, &Cancel::default());
            let Ok(Hint::Best(outlook)) = hint else { panic!("{hint:?}") };
            round.play(outlook.guess).unwrap();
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
