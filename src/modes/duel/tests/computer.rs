//! How well the computer plays.

use bulls_and_cows::{Cancel, Clue, Rules, Seed};

use crate::coach::Position;
use crate::modes::duel::{Strength, rival_guess};

/// The mean number of guesses over this many classic secrets, each game with a seed of its own.
fn average(strength: Strength, games: u64, is_hard: bool) -> f64 {
    let guesses = |game: u64| {
        let secret = Seed::new(!game).secret(Rules::CLASSIC);
        let mut position = Position { is_hard, ..Position::new(Rules::CLASSIC, Vec::new()) };
        while !position.clues.last().is_some_and(Clue::is_win) {
            let guess =
                rival_guess(&position, strength, Seed::new(game), &Cancel::default()).unwrap();
            let clues = &position.clues;
            assert!(clues.iter().all(|clue| clue.guess() != guess));
            // A beginner forgets old rows, but is never at odds with the newest.
            let minded = if is_hard { 0 } else { clues.len().saturating_sub(1) };
            assert!(
                strength == Strength::Perfect
                    || clues[minded..].iter().all(|clue| clue.fits(&guess))
            );
            position.clues.push(Clue::new(guess, secret.score(&guess)));
        }
        position.clues.len() as f64
    };
    (0..games).map(guesses).sum::<f64>() / games as f64
}

#[test]
fn each_strength_averages_what_it_should() {
    for (strength, games, range) in [
        (Strength::Easy, 3000, 7.9..8.6),
        (Strength::Medium, 3000, 6.0..6.3),
        (Strength::Perfect, 100, 5.0..5.4),
    ] {
        let average = average(strength, games, false);
        println!("{strength:?}: {average:.2}");
        assert!(range.contains(&average), "{strength:?}: {average}");
    }
    assert!(average(Strength::Easy, 100, true) < 6.0);
}
