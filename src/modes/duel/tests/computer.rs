//! How well the computer plays.

use std::collections::BTreeSet;
use std::num::NonZeroU16;

use bulls_and_cows::{Board, Cancel, Clue, Code, Limit, Rules, Seed};

use crate::coach::tests::small_rules;
use crate::coach::{Position, RivalBoard};
use crate::modes::duel::{ComputerTurn, Duel, DuelMove, DuelPlay, Opponent, Side, Strength};
use crate::modes::tests::step;
use crate::setup::Setup;

/// The computer's rows, up to its win.
fn line(mut position: Position, strength: Strength, seed: Seed, secret: Code) -> Vec<Clue> {
    while !position.clues.last().is_some_and(Clue::is_win) {
        let rival_board = RivalBoard { rival_clues: Vec::new(), is_behind: false };
        let turn = ComputerTurn { position: position.clone(), rival_board, strength, seed };
        let guess = turn.guess(&Cancel::default()).unwrap();
        let clues = &position.clues;
        assert!(clues.iter().all(|clue| clue.guess() != guess));
        // A beginner forgets old rows, but is never at odds with the newest.
        let minded = if position.is_hard { 0 } else { clues.len().saturating_sub(1) };
        if strength != Strength::Perfect || position.is_hard {
            assert!(clues[minded..].iter().all(|clue| clue.fits(&guess)));
        }
        position.clues.push(Clue::new(guess, secret.score(&guess)));
    }
    position.clues
}

/// The mean number of guesses over this many classic secrets, each game with a seed of its own.
fn average(strength: Strength, games: u64, is_hard: bool) -> f64 {
    let mut guesses = 0;
    for game in 0..games {
        let secret = Seed::new(!game).secret(Rules::CLASSIC);
        let start = Position { is_hard, ..Position::new(Rules::CLASSIC, Vec::new()) };
        guesses += line(start, strength, Seed::new(game), secret).len();
    }
    guesses as f64 / games as f64
}

#[test]
#[ignore = "exhaustive"]
fn each_strength_averages_what_it_should_exhaustively() {
    for (strength, games, range) in [
        (Strength::Easy, 3000, 7.9..8.6),
        (Strength::Medium, 3000, 6.0..6.3),
        (Strength::Perfect, 300, 5.1..5.35),
    ] {
        let average = average(strength, games, false);
        println!("{strength:?}: {average:.2}");
        assert!(range.contains(&average), "{strength:?}: {average}");
    }
    assert!(average(Strength::Easy, 100, true) < 6.0);
}

#[test]
fn each_strength_beats_the_one_below() {
    let strengths = [Strength::Perfect, Strength::Medium, Strength::Easy];
    assert!(strengths.map(|strength| average(strength, 40, false)).is_sorted_by(|a, b| a < b));
}

#[test]
fn perfect_varies_its_line_with_the_seed_alone() {
    // The solver's own line needs seven guesses for this secret.
    let secret = Rules::CLASSIC.parse("7382").unwrap();
    let start = Position::new(Rules::CLASSIC, Vec::new());
    let play = |seed| line(start.clone(), Strength::Perfect, Seed::new(seed), secret);
    let lines: Vec<Vec<Clue>> = (0..20).map(play).collect();
    let openings: BTreeSet<String> = lines.iter().map(|line| line[0].guess().to_string()).collect();
    assert!(openings.len() > 15);
    assert!(lines.iter().filter(|line| line.len() == 7).count() < 3);
    assert_eq!(play(3), lines[3]);
}

#[test]
fn a_shuffle_costs_nothing_under_any_rules() {
    let no_leading_zero = Rules::new(3, 0..=4, false).unwrap().without_leading_zero().unwrap();
    for rules in small_rules().into_iter().chain([no_leading_zero]) {
        if rules.count() > 130 {
            continue;
        }
        let start = Position::new(rules, Vec::new());
        let total = |seed| -> usize {
            let play = |secret| line(start.clone(), Strength::Perfect, Seed::new(seed), secret);
            rules.codes().map(|secret| play(secret).len()).sum()
        };
        assert_eq!(total(1), total(2), "{rules:?}");
    }
}

/// Plays these guesses against `perfect`, and tells whether its last one could be the secret.
fn last_guess_fits(setup: Setup, seed: u64, guesses: impl Fn(&Duel) -> [Code; 3]) -> bool {
    let duel = Duel::new(setup, Opponent::Computer(Strength::Perfect), Seed::new(seed));
    let guesses = guesses(&duel);
    let secret = duel.drawn_secret(Side::Own);
    let mut play = DuelPlay::new(duel, None, Some(secret));
    for guess in guesses {
        if !play.duel().is_over() {
            step(&mut play, DuelMove::Guess(guess));
        }
    }
    assert!(play.duel().is_over());
    let (last, earlier) = play.duel().boards.rival.clues().split_last().unwrap();
    earlier.iter().all(|clue| clue.fits(&last.guess()))
}

#[test]
fn perfect_takes_its_last_chance() {
    let [one, two, three] =
        ["0123", "4567", "8901"].map(|text| Rules::CLASSIC.parse(text).unwrap());
    let classic = Setup::of(&Board::new(Rules::CLASSIC));
    let limited = Setup { limit: Limit::Guesses(NonZeroU16::new(3).unwrap()), ..classic };
    for seed in 0..15 {
        assert!(last_guess_fits(classic, seed, |duel| [one, two, duel.drawn_secret(Side::Rival)]));
        assert!(last_guess_fits(limited, seed, |_| [one, two, three]));
    }
}
