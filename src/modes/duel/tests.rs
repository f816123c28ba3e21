//! The duel's machine with no front end, and how well the computer plays.

use std::time::Duration;

use bulls_and_cows::{Board, Cancel, Clue, Rules, Seed};

use super::{Duel, DuelMove, DuelPlay, DuelStage, Opponent, Side, Strength, Verdict, rival_guess};
use crate::coach::Position;
use crate::modes::Machine;
use crate::modes::duel::message::{DuelMessage, Salt, Seal};
use crate::modes::tests::step;
use crate::net::{Address, LinkEvent, Plan, Wire};
use crate::setup::Setup;

/// Over this many classic secrets, each game with a seed of its own.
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

/// A host whose first guess has gone out.
fn hosted_duel() -> DuelPlay {
    let code = |text| Rules::CLASSIC.parse(text).unwrap();
    let duel = Duel::new(Setup::of(&Board::new(Rules::CLASSIC)), Opponent::Network, Seed::new(0));
    let mut play =
        DuelPlay::new(duel, Address::parse("127.0.0.1").map(Plan::Host), Some(code("1234")));
    hear(
        &mut play,
        [LinkEvent::Connected, heard(&format!("SEAL {}", Seal::of(code("5678"), Salt::fresh())))],
    );
    step(&mut play, DuelMove::Guess(code("0123")));
    play
}

fn heard(line: &str) -> LinkEvent<DuelMessage> {
    LinkEvent::Heard(DuelMessage::parse(line).unwrap())
}

fn hear(
    play: &mut DuelPlay,
    events: impl IntoIterator<Item = LinkEvent<DuelMessage>>,
) -> DuelStage {
    events.into_iter().for_each(|event| step(play, DuelMove::Link(event)));
    play.stage()
}

#[test]
fn a_rival_may_think_for_ever_but_not_sit_on_a_score_or_its_secret() {
    let (minute, won) = (|| vec![LinkEvent::Second; 60], DuelStage::Over(Verdict::Won));
    assert_eq!(hear(&mut hosted_duel(), minute()), won);

    let mut play = hosted_duel();
    assert_eq!(hear(&mut play, [vec![LinkEvent::Dropped], minute()].concat()), DuelStage::Checking);
    let scored = [vec![LinkEvent::Connected, heard("SCORE 0A0B")], minute()].concat();
    assert_eq!(hear(&mut play, scored), DuelStage::Turn(Side::Rival));
    assert_eq!(
        hear(&mut play, [vec![heard("GUESS 1234"), LinkEvent::Dropped], minute()].concat()),
        won
    );
}

#[test]
fn with_the_link_down_giving_up_ends_the_duel_and_leaving_does_not_count() {
    let dropped = || {
        let mut play = hosted_duel();
        hear(&mut play, [heard("SCORE 0A0B"), LinkEvent::Dropped]);
        play
    };
    assert!(dropped().would_abandon());
    assert_eq!(dropped().play(DuelMove::Leave, Duration::ZERO), Ok(None));
    let mut play = dropped();
    step(&mut play, DuelMove::GiveUp);
    assert_eq!(play.stage(), DuelStage::Over(Verdict::Lost));
}
