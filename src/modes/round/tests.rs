//! The round's machine with no front end, and its review against brute force.

use std::collections::HashMap;
use std::time::Duration;

use bulls_and_cows::{Board, Cancel, Code, Round, Rules, Seed};

use super::{Aids, Certainty, Game, Review, RoundMove, RoundPlay};
use crate::coach::tests::{fitting, random_round, small_rules};
use crate::coach::{Ask, Hint, Notes, Position};
use crate::modes::{Job, Machine};
use crate::setup::{Secret, Setup};

#[test]
fn a_hint_goes_before_the_codes_left() {
    let rules = Rules::CLASSIC;
    let mut game = Game::new(Setup::of(&Board::new(rules)), Secret::Drawn(Seed::new(7)));
    game.play(rules.parse("0123").unwrap()).unwrap();
    let mut play =
        RoundPlay::new(game, None, Aids { shows_left: true, ..Aids::default() }, Duration::ZERO);
    assert!(matches!(play.wanted_job(), Some(Job::CodesLeft { .. })));
    play.play(RoundMove::Hint, Duration::ZERO).unwrap();
    assert!(matches!(play.wanted_job(), Some(Job::Hint { .. })));
}

fn reviewed(round: &Round) -> Review {
    let mut review = Review::new(round.board(), round.secret().unwrap());
    while let Some(step) = review.next_step() {
        review.record(step.run(&Cancel::default()).unwrap());
    }
    review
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
