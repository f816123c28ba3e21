//! The rules, checked against naive versions and pinned values.
#![allow(clippy::unwrap_used)]

use std::collections::HashMap;

use bulls_and_cows::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

fn digits(text: &str) -> Vec<Digit> {
    Digit::parse_all(text).unwrap()
}

/// Crosses digits off one pair at a time, as a person with a pencil would.
fn naive_score(secret: &[Digit], guess: &[Digit]) -> Score {
    let exact = secret.iter().zip(guess).filter(|(a, b)| a == b).count();
    let mut unclaimed = secret.to_vec();
    for digit in guess {
        if let Some(found) = unclaimed.iter().position(|other| other == digit) {
            unclaimed.remove(found);
        }
    }
    Score::new(exact, secret.len() - unclaimed.len() - exact)
}

#[test]
fn known_scores() {
    for (secret, guess, exact, misplaced) in [
        ("1123", "9111", 1, 1),
        ("122211", "821100", 1, 2),
        ("1807", "7810", 1, 3),
        ("1234", "1111", 1, 0),
    ] {
        let score = Score::between(&digits(secret), &digits(guess));
        assert_eq!(score, Some(Score::new(exact, misplaced)));
    }
    assert_eq!(Score::between(&digits("123"), &digits("12")), None);
}

#[test]
fn every_pair_of_three_digit_codes_scores_as_the_naive_version() {
    let codes: Vec<_> = Rules::new(3, 0..=9, true).unwrap().codes().collect();
    assert_eq!(codes.len(), 1000);
    for secret in &codes {
        for guess in &codes {
            assert_eq!(secret.score(guess), naive_score(secret.digits(), guess.digits()));
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn long_sequences_score_as_the_naive_version(
        pairs in prop::collection::vec((0..10u8, 0..10u8), 0..700),
    ) {
        let digit = |value| Digit::new(value).unwrap();
        let (secret, guess): (Vec<_>, Vec<_>) =
            pairs.into_iter().map(|(a, b)| (digit(a), digit(b))).unzip();
        prop_assert_eq!(Score::between(&secret, &guess), Some(naive_score(&secret, &guess)));
    }
}

#[test]
fn rules_list_exactly_the_codes_that_they_accept() {
    for (range, repeats) in [(0..=9, false), (0..=9, true), (1..=6, true), (0..=3, false)] {
        let plain = Rules::new(4, range, repeats).unwrap();
        for rules in [plain, plain.without_leading_zero().unwrap()] {
            let accepted: Vec<_> =
                (0..10_000).filter_map(|n| rules.parse(&format!("{n:04}")).ok()).collect();
            assert_eq!(rules.codes().collect::<Vec<_>>(), accepted);
        }
    }
    assert_eq!(Rules::CLASSIC.count(), 5040);
    assert_eq!(Rules::new(10, 0..=9, true).unwrap().count(), 10_000_000_000);
}

#[test]
fn rules_without_a_code_cannot_be_built() {
    assert_eq!(Rules::new(2, 0..=9, true), Err(RulesError::Length));
    assert_eq!(Rules::new(11, 0..=9, true), Err(RulesError::Length));
    assert_eq!(Rules::new(4, 0..=10, true), Err(RulesError::Range));
    assert_eq!(
        Rules::new(7, 1..=6, false),
        Err(RulesError::TooFewDigits { length: 7, available: 6 })
    );
    assert_eq!(
        Rules::new(3, 0..=0, true).unwrap().without_leading_zero(),
        Err(RulesError::OnlyZero)
    );
}

#[test]
fn codes_are_read_as_people_type_them() {
    let rules = Rules::CLASSIC;
    assert_eq!(rules.parse(" ０1\u{3000}2 ３\r\n").unwrap().to_string(), "0123");
    assert_eq!(rules.parse("+123"), Err(CodeError::NotADigit('+')));
    assert_eq!(rules.parse("①234"), Err(CodeError::NotADigit('①')));
    assert_eq!(rules.parse("1231"), Err(CodeError::Repeated(Digit::new(1).unwrap())));
}

/// The values come from a separate implementation of ChaCha8. They may never change.
#[test]
fn seeds_give_the_same_secret_forever() {
    let rules = |length, range, repeats| Rules::new(length, range, repeats).unwrap();
    for (rules, seed, secret) in [
        (Rules::CLASSIC, 0, "1097"),
        (Rules::CLASSIC, 1, "8032"),
        (Rules::CLASSIC, 7, "4528"),
        (Rules::CLASSIC, u64::MAX, "5376"),
        (Rules::CLASSIC.without_leading_zero().unwrap(), 7, "2538"),
        (rules(4, 1..=6, true), 7, "1354"),
        (rules(9, 1..=9, false), 7, "185293674"),
        (rules(10, 0..=9, true), 7, "3061994099"),
    ] {
        assert_eq!(Seed::new(seed).secret(rules).to_string(), secret);
    }
}

#[test]
fn secrets_are_uniform() {
    let rules = Rules::new(3, 0..=4, false).unwrap().without_leading_zero().unwrap();
    let mut seen = HashMap::new();
    for seed in 0..48_000 {
        *seen.entry(Seed::new(seed).secret(rules)).or_insert(0.0) += 1.0;
    }
    assert_eq!(seen.len(), 48);
    let chi_squared: f64 = seen.values().map(|n: &f64| (n - 1000.0).powi(2) / 1000.0).sum();
    // The 99.9th percentile for 47 degrees of freedom.
    assert!(chi_squared < 82.7, "{chi_squared}");
}

#[test]
fn a_round_ends_once_and_refusals_cost_no_turn() {
    let rules = Rules::CLASSIC;
    let seed = Seed::new(1);
    let secret = seed.secret(rules);
    let wrong: Vec<_> = rules.codes().filter(|code| *code != secret).take(10).collect();
    let mut round = Round::new(rules, seed);
    round.play(wrong[0]).unwrap();
    assert_eq!(round.play(wrong[0]), Err(GuessError::AlreadyPlayed(0)));
    let foreign = Rules::new(4, 0..=9, true).unwrap().parse("1111").unwrap();
    assert!(matches!(round.play(foreign), Err(GuessError::Illegal(_))));
    for guess in &wrong[1..9] {
        round.play(*guess).unwrap();
    }
    assert_eq!(round.clues().len(), 9);
    assert_eq!(round.secret(), None);

    for (last, status) in
        [(Some(secret), Status::Won), (Some(wrong[9]), Status::Lost), (None, Status::GivenUp)]
    {
        let mut round = round.clone();
        if let Some(guess) = last {
            round.play(guess).unwrap();
        }
        round.give_up();
        assert_eq!(round.status(), status);
        assert_eq!(round.secret(), Some(secret));
        assert_eq!(round.play(secret), Err(GuessError::RoundOver));
    }
}

#[test]
fn a_board_follows_a_round_without_its_secret() {
    let rules = Rules::CLASSIC;
    let mut round = Round::new(rules, Seed::new(7));
    let mut board = Board::new(rules);
    let first = rules.parse("0123").unwrap();
    for score in [Score::new(3, 1), Score::new(2, 3), Score::new(usize::MAX, 1)] {
        assert_eq!(board.record(Clue::new(first, score)), Err(GuessError::ImpossibleScore(score)));
    }
    for guess in ["0123", "4567", "4528"].map(|guess| rules.parse(guess).unwrap()) {
        board.record(Clue::new(guess, round.play(guess).unwrap())).unwrap();
        assert_eq!(&board, round.board());
    }
    assert_eq!(board.status(), Status::Won);
    assert_eq!(board.check(first), Err(GuessError::RoundOver));
}

#[test]
fn a_round_hides_any_legal_code_that_it_is_given() {
    let rules = Rules::new(3, 1..=4, false).unwrap();
    let guess = rules.parse("123").unwrap();
    for secret in rules.codes() {
        let mut round = Round::hiding(rules, secret).unwrap();
        assert_eq!(round.secret(), None);
        assert_eq!(round.play(guess), Ok(naive_score(secret.digits(), guess.digits())));
        round.give_up();
        assert_eq!(round.secret(), Some(secret));
    }
    let repeated = Rules::new(3, 1..=4, true).unwrap().parse("121").unwrap();
    assert_eq!(Round::hiding(rules, repeated), Err(CodeError::Repeated(digits("1")[0])));
}

#[test]
fn a_printed_round_shows_its_secret_only_once_it_is_over() {
    let rules = Rules::CLASSIC;
    let mut drawn = Round::new(rules, Seed::new(u64::MAX));
    let given = Round::hiding(rules, rules.parse("5376").unwrap()).unwrap();
    drawn.play(rules.parse("0123").unwrap()).unwrap();
    let printed = format!("{drawn:?} {given:#?}");
    assert!(printed.contains("0123"), "{printed}");
    assert!(!printed.contains("5376") && !printed.contains(&u64::MAX.to_string()), "{printed}");
    drawn.give_up();
    assert!(format!("{drawn:?}").contains("5376"));
}
