//! The machines, with no front end.

use std::time::Duration;

use bulls_and_cows::{Board, Cancel, Code, Rules, Seed};

use super::duel::{DuelMove, DuelPlay, DuelStage};
use super::reverse::{ReverseMove, ReversePlay};
use super::round::{Aids, RoundMove, RoundPlay};
use super::{Job, Machine};
use crate::coach::tests::{fitting, small_rules};
use crate::modes::duel::{Duel, Opponent, Side, Verdict};
use crate::modes::reverse::Standing;
use crate::modes::round::Game;
use crate::net::{Address, LinkEvent, Message, Plan, Salt, Seal};
use crate::setup::{Secret, Setup};

fn settle(machine: &mut impl Machine) {
    while let Some(job) = machine.wanted_job() {
        machine.receive(job.run(&Cancel::default()).unwrap(), Duration::ZERO);
    }
}

fn step<M: Machine>(machine: &mut M, chosen: M::Move) {
    machine.play(chosen, Duration::ZERO).unwrap();
    settle(machine);
}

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

#[test]
fn the_computer_finds_a_lie_and_wins_once_it_is_corrected() {
    let mut caught = 0;
    for (rules, seed) in small_rules().into_iter().zip(1..) {
        let (secret, decoy) = (Seed::new(seed).secret(rules), Seed::new(seed + 50).secret(rules));
        let play = &mut ReversePlay::new(rules, true);
        let score = |play: &ReversePlay, row, code: Code| code.score(&play.guess(row).unwrap());
        settle(play);
        step(play, ReverseMove::Score(score(play, 0, decoy)));
        loop {
            let clues = play.clues().to_vec();
            assert_eq!(play.left().unwrap().last(), Some(&(fitting(rules, &clues).len() as u64)));
            match play.standing().unwrap().clone() {
                Standing::Guessing(guess) => step(play, ReverseMove::Score(secret.score(&guess))),
                Standing::Clash(rows) => {
                    let clashing = Vec::from_iter(rows.iter().map(|row| clues[*row]));
                    assert!(rows.contains(&0) && fitting(rules, &clashing).is_empty());
                    step(play, ReverseMove::Tell(secret));
                    assert_eq!(play.suspects(), [0]);
                    caught += 1;
                    step(play, ReverseMove::Fix(0, score(play, 0, secret)));
                }
                Standing::Solved { code, guesses } => {
                    break assert!(code == secret || guesses == 1);
                }
            }
        }
    }
    assert!(caught > 5);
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

fn heard(line: &str) -> LinkEvent {
    LinkEvent::Heard(Message::parse(line).unwrap())
}

fn hear(play: &mut DuelPlay, events: impl IntoIterator<Item = LinkEvent>) -> DuelStage {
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
