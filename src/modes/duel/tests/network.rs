//! Duels against another machine, whose lines the tests write.

use std::time::Duration;

use bulls_and_cows::Seed;

use super::{DRAWN, LOST, WON, classic, code, guess, saves};
use crate::modes::Saved;
use crate::modes::duel::message::{DuelMessage, Hex, Salt, Seal};
use crate::modes::duel::{
    Duel, DuelMove, DuelPlay, DuelStage, Foul, Interruption, Opponent, Side, Typist, Verdict,
};
use crate::modes::tests::{settle, step};
use crate::net::{Address, CloseMode, CloseReason, Invite, LinkEvent, Plan, Wire};

const SALT: Salt = Hex([7; 16]);
const UNFINISHED: DuelStage = DuelStage::Over(Verdict::Unfinished);

fn connected(plan: Plan, secret: &str) -> DuelPlay {
    let duel = Duel::new(classic(), Opponent::Network, Seed::new(0));
    let mut play = DuelPlay::new(duel, Some(plan), Some(code(secret)));
    tell(&mut play, LinkEvent::Connected);
    play
}

/// A host that hides 1234.
fn host() -> DuelPlay {
    connected(Plan::Host(Address::parse("127.0.0.1").unwrap()), "1234")
}

fn guest(secret: &str) -> DuelPlay {
    connected(Plan::Join(Invite::parse("127.0.0.1:9/ABCD0111").unwrap()), secret)
}

/// A host whose rival has sealed `secret`, and whose first guess, 0123, has gone out.
fn asking(secret: &str) -> DuelPlay {
    let mut play = host();
    hear(&mut play, &seal(secret));
    guess(&mut play, "0123");
    play
}

/// A host whose secret was found at once, and who waits for the rival's.
fn beaten(secret: &str, score: &str) -> DuelPlay {
    let mut play = asking(secret);
    hear(&mut play, &format!("SCORE {score}"));
    hear(&mut play, "GUESS 1234");
    assert_eq!(play.stage(), DuelStage::Checking);
    play
}

fn seal(secret: &str) -> String {
    format!("SEAL {}", Seal::of(code(secret), SALT))
}

fn reveal(secret: &str) -> String {
    format!("REVEAL {secret} {SALT}")
}

fn tell(play: &mut DuelPlay, event: LinkEvent<DuelMessage>) {
    tell_at(play, 0, event);
}

fn tell_at(play: &mut DuelPlay, second: u64, event: LinkEvent<DuelMessage>) {
    play.hear(event, Duration::from_secs(second));
    settle(play);
}

fn hear_at(play: &mut DuelPlay, second: u64, line: &str) {
    tell_at(play, second, LinkEvent::Heard(DuelMessage::parse(line).unwrap()));
}

fn hear(play: &mut DuelPlay, line: &str) {
    hear_at(play, 0, line);
}

/// Returns the verdict that the machine asks to have saved.
fn wake_at(play: &mut DuelPlay, second: u64) -> Option<Verdict> {
    let Saved::Duel(duel) = play.wake(Duration::from_secs(second))? else { return None };
    duel.verdict()
}

fn alarm(play: &DuelPlay) -> Option<u64> {
    play.wanted_alarm().map(|alarm| alarm.as_secs())
}

fn said(play: &mut DuelPlay) -> Vec<String> {
    play.take_outgoing().iter().map(DuelMessage::to_string).collect()
}

fn foul(play: &DuelPlay) -> Option<Foul> {
    play.remote().unwrap().foul()
}

/// Carries what two machines say to each other. No exchange takes as many as four trips.
fn converse(host: &mut DuelPlay, guest: &mut DuelPlay) {
    for _ in 0..4 {
        for line in said(host) {
            hear(guest, &line);
        }
        for line in said(guest) {
            hear(host, &line);
        }
    }
}

#[test]
fn two_machines_play_a_duel_and_agree_on_a_rematch() {
    let mut host = host();
    let mut guest = guest("5678");
    assert_eq!(guest.stage(), DuelStage::Meeting);
    converse(&mut host, &mut guest);
    guess(&mut guest, "1234");
    assert!(said(&mut guest).is_empty(), "a guess waits for its turn");
    guess(&mut host, "5678");
    converse(&mut host, &mut guest);
    assert_eq!([host.stage(), guest.stage()], [DRAWN, DRAWN]);
    assert_eq!(host.duel().secrets.rival, Some(code("5678")));

    step(&mut host, DuelMove::Rematch);
    step(&mut host, DuelMove::Rematch);
    converse(&mut host, &mut guest);
    assert!(host.is_decided() && !host.awaits_move());
    step(&mut guest, DuelMove::Rematch);
    converse(&mut host, &mut guest);
    step(&mut host, DuelMove::Secret(None));
    step(&mut guest, DuelMove::Secret(None));
    converse(&mut host, &mut guest);
    assert_eq!(host.stage(), DuelStage::Turn(Side::Rival));
    assert_eq!(guest.stage(), DuelStage::Turn(Side::Own));
}

#[test]
fn our_secret_goes_out_once_and_only_after_the_last_score() {
    let mut play = asking("5678");
    hear(&mut play, "SCORE 0A0B");
    assert!(!said(&mut play).iter().any(|line| line.starts_with("REVEAL")));
    hear(&mut play, "GUESS 1234");
    wake_at(&mut play, 1);
    let lines = said(&mut play);
    assert_eq!(lines.len(), 2);
    assert_eq!(lines[0], "SCORE 4A0B");
    assert!(lines[1].starts_with("REVEAL 1234 "));
}

#[test]
fn a_loss_stands_only_if_the_revealed_secret_bears_it_out() {
    for (sealed, revealed, stage, expected) in [
        ("5678", "5678", LOST, None),
        ("5678", "5679", WON, Some(Foul::SwappedSecret)),
        ("5566", "5566", WON, Some(Foul::IllegalSecret)),
        ("567", "567", WON, Some(Foul::IllegalSecret)),
    ] {
        let mut play = beaten(sealed, "0A0B");
        hear(&mut play, &reveal(revealed));
        assert_eq!(play.stage(), stage, "{revealed}");
        assert_eq!(foul(&play), expected);
    }
    let mut play = beaten("5678", "0A1B");
    hear(&mut play, &reveal("5678"));
    assert_eq!(play.stage(), WON);
    assert!(matches!(foul(&play), Some(Foul::WrongScore(wrong)) if wrong.row == 0));
}

#[test]
fn a_copy_of_our_seal_ends_the_duel_with_no_result() {
    let mut play = host();
    let own_seal = said(&mut play).pop().unwrap();
    hear(&mut play, &own_seal);
    assert_eq!(foul(&play), Some(Foul::IllegalSecret));
    assert_eq!(play.stage(), DuelStage::Meeting);
    assert_eq!(play.wanted_link(), None);
}

#[test]
fn a_guests_secret_is_not_sealed_if_the_hosts_rules_forbid_it() {
    let mut play = guest("1123");
    hear(&mut play, "RULES 4 0-9 no yes none no");
    assert!(play.unfit_secret().is_some());
    assert!(said(&mut play).is_empty());

    let mut play = guest("1123");
    hear(&mut play, "RULES 4 0-9 yes yes none no");
    assert_eq!(play.stage(), DuelStage::Choosing(Side::Rival));
}

#[test]
fn each_breach_of_the_protocol_is_named_and_loses() {
    let second_seal = seal("5678");
    let early_reveal = reveal("5678");
    let breaches: [(&[&str], Foul); 9] = [
        (&["RULES 4 0-9 no yes none no"], Foul::OutOfTurn),
        (&[&second_seal], Foul::OutOfTurn),
        (&[&early_reveal], Foul::OutOfTurn),
        (&["GUESS 0123"], Foul::OutOfTurn),
        (&["REMATCH"], Foul::OutOfTurn),
        (&["SCORE 0A0B", "SCORE 0A0B"], Foul::OutOfTurn),
        (&["SCORE 3A1B"], Foul::ImpossibleScore),
        (&["SCORE 0A0B", "GUESS 1123"], Foul::IllegalGuess),
        (&["SCORE 0A0B", "GUESS 12345"], Foul::IllegalGuess),
    ];
    for (lines, expected) in breaches {
        let mut play = asking("5678");
        for line in lines {
            hear(&mut play, line);
        }
        assert_eq!(foul(&play), Some(expected), "{lines:?}");
        assert_eq!(play.stage(), WON, "{lines:?}");
    }
}

#[test]
fn scores_that_no_code_fits_lose_at_once() {
    let mut play = asking("5678");
    hear(&mut play, "SCORE 0A0B");
    hear(&mut play, "GUESS 0123");
    guess(&mut play, "3210");
    hear(&mut play, "SCORE 0A1B");
    assert_eq!(foul(&play), Some(Foul::Clash));
    assert_eq!(play.stage(), WON);
}

#[test]
fn a_late_score_leaves_the_duel_unfinished_and_hands_the_rival_nothing() {
    let mut play = asking("5678");
    said(&mut play);
    assert_eq!(wake_at(&mut play, 19), None);
    assert_eq!(play.stage(), DuelStage::Checking);
    assert_eq!(wake_at(&mut play, 20), Some(Verdict::Unfinished));
    assert_eq!(play.duel().unfinished, Some(Interruption::NoScore));
    assert!(said(&mut play).is_empty(), "an early reveal would be a foul");
    assert_eq!(play.wanted_link(), None);
    assert_eq!(play.close_mode(), CloseMode::Silent);
    assert_eq!(alarm(&play), None);
}

#[test]
fn a_score_outlasts_a_cut_and_a_guess_may_take_for_ever() {
    let mut play = asking("5678");
    tell_at(&mut play, 10, LinkEvent::Dropped);
    assert_eq!(wake_at(&mut play, 100), None);
    tell_at(&mut play, 100, LinkEvent::Connected);
    hear_at(&mut play, 101, "SCORE 0A0B");
    assert_eq!(play.stage(), DuelStage::Turn(Side::Rival));
    assert_eq!(alarm(&play), None);
    tell_at(&mut play, 500, LinkEvent::Dropped);
    assert_eq!(alarm(&play), Some(620), "a new row gives the link its whole time again");
}

#[test]
fn redialling_gives_no_time_back() {
    let mut play = asking("5678");
    for second in [5, 10, 15] {
        tell_at(&mut play, second, LinkEvent::Dropped);
        tell_at(&mut play, second, LinkEvent::Connected);
    }
    assert_eq!(alarm(&play), Some(20));

    hear_at(&mut play, 16, "SCORE 0A0B");
    tell_at(&mut play, 100, LinkEvent::Dropped);
    tell_at(&mut play, 200, LinkEvent::Connected);
    tell_at(&mut play, 200, LinkEvent::Dropped);
    assert_eq!(wake_at(&mut play, 220), Some(Verdict::Unfinished));
    assert_eq!(play.duel().unfinished, Some(Interruption::LinkLost));
}

#[test]
fn a_reveal_has_one_deadline_and_a_loss_without_it_is_unfinished() {
    let mut play = beaten("5678", "0A0B");
    tell_at(&mut play, 5, LinkEvent::Dropped);
    tell_at(&mut play, 15, LinkEvent::Connected);
    tell_at(&mut play, 19, LinkEvent::Dropped);
    assert_eq!(wake_at(&mut play, 20), Some(Verdict::Unfinished));
    assert_eq!(play.duel().unfinished, Some(Interruption::NoReveal));
    hear_at(&mut play, 21, &reveal("5678"));
    assert_eq!(play.stage(), UNFINISHED, "a result never changes");
}

#[test]
fn a_win_by_the_rivals_own_scores_needs_no_reveal_but_a_draw_does() {
    for (last_guess, verdict) in [("GUESS 5678", Verdict::Won), ("GUESS 1234", Verdict::Unfinished)]
    {
        let mut play = asking("0123");
        hear(&mut play, "SCORE 4A0B");
        hear(&mut play, last_guess);
        assert_eq!(wake_at(&mut play, 20), Some(verdict));
        assert_eq!(foul(&play), None);
    }
}

#[test]
fn giving_up_loses_whatever_becomes_of_the_link() {
    let events = [
        LinkEvent::Dropped,
        LinkEvent::Closed(CloseReason::PeerLeft),
        LinkEvent::Closed(CloseReason::Lost),
        LinkEvent::Heard(DuelMessage::Resign),
    ];
    for event in events {
        let mut play = asking("5678");
        step(&mut play, DuelMove::GiveUp);
        tell_at(&mut play, 15, event.clone());
        wake_at(&mut play, 20);
        assert_eq!(play.stage(), LOST, "{event:?}");
    }

    let mut play = asking("5678");
    tell(&mut play, LinkEvent::Dropped);
    assert!(saves(&mut play, DuelMove::GiveUp));
    assert_eq!(play.stage(), LOST);
}

#[test]
fn a_resignation_that_crosses_the_last_score_counts() {
    let mut play = beaten("5678", "0A0B");
    hear_at(&mut play, 15, "RESIGN");
    assert_eq!(alarm(&play), Some(20));
    hear_at(&mut play, 15, &reveal("5678"));
    assert_eq!(play.stage(), WON);
}

#[test]
fn a_repeated_resignation_ends_the_wait() {
    let mut play = beaten("5678", "0A1B");
    hear(&mut play, "RESIGN");
    hear(&mut play, "RESIGN");
    assert_eq!(play.stage(), WON);
}

#[test]
fn scores_that_no_code_fits_lose_without_a_reveal() {
    let mut play = guest("1234");
    hear(&mut play, "RULES 4 0-9 no yes none no");
    hear(&mut play, &seal("5678"));
    hear(&mut play, "GUESS 5678");
    guess(&mut play, "0123");
    hear(&mut play, "SCORE 0A0B");
    hear(&mut play, "GUESS 1234");
    guess(&mut play, "3210");
    hear(&mut play, "SCORE 0A1B");
    assert_eq!(wake_at(&mut play, 20), Some(Verdict::Won));
    assert_eq!(foul(&play), Some(Foul::Clash));
}

#[test]
fn only_a_goodbye_shows_that_the_rival_left() {
    for (closure, stage) in [
        (CloseReason::PeerLeft, WON),
        (CloseReason::Lost, UNFINISHED),
        (CloseReason::SeatTaken, UNFINISHED),
    ] {
        let mut play = beaten("5678", "0A0B");
        tell(&mut play, LinkEvent::Closed(closure));
        assert_eq!(play.stage(), stage);
    }
}

#[test]
fn a_guest_does_not_wait_for_ever_for_the_rules() {
    let mut play = guest("5678");
    assert_eq!(wake_at(&mut play, 20), None);
    assert_eq!(play.stage(), DuelStage::Meeting);
    assert!(play.is_link_closed());
}

#[test]
fn leaving_loses_once_our_first_guess_is_out() {
    let mut play = asking("5678");
    assert!(saves(&mut play, DuelMove::Leave));
    assert_eq!(play.stage(), LOST);
}

#[test]
fn a_rival_that_goes_loses_only_once_a_guess_is_scored() {
    let mut play = asking("5678");
    tell(&mut play, LinkEvent::Closed(CloseReason::PeerLeft));
    assert_eq!(play.duel().verdict(), None);

    for (last_words, expected) in [("GUESS 0123", Some(Foul::Left)), ("RESIGN", None)] {
        let mut play = asking("5678");
        hear(&mut play, "SCORE 0A0B");
        hear(&mut play, last_words);
        assert!(play.hear(LinkEvent::Closed(CloseReason::PeerLeft), Duration::ZERO).is_some());
        assert_eq!(play.stage(), WON);
        assert_eq!(foul(&play), expected);
    }
}

#[test]
fn what_crosses_our_resignation_is_passed_over() {
    for line in ["SCORE 0A0B", "GUESS 0123", "RESIGN"] {
        let mut play = asking("5678");
        step(&mut play, DuelMove::GiveUp);
        hear(&mut play, line);
        hear(&mut play, &reveal("5678"));
        assert_eq!(play.stage(), LOST, "{line}");
    }
}

#[test]
fn leaving_loses_on_a_live_link_and_is_unfinished_on_a_dropped_one() {
    let mut play = asking("5678");
    hear(&mut play, "SCORE 0A0B");
    assert!(play.would_forfeit() && !play.would_abandon());
    assert!(saves(&mut play, DuelMove::Leave));
    assert_eq!(play.stage(), LOST);
    assert!(said(&mut play).contains(&"RESIGN".to_owned()));

    let mut play = asking("5678");
    hear(&mut play, "SCORE 0A0B");
    tell(&mut play, LinkEvent::Dropped);
    assert!(play.would_abandon());
    assert!(saves(&mut play, DuelMove::Leave));
    assert_eq!(play.duel().unfinished, Some(Interruption::LinkLost));
    assert_eq!(play.close_mode(), CloseMode::Silent);
}

#[test]
fn a_loss_that_was_never_checked_is_saved_as_unfinished() {
    let mut play = beaten("5678", "0A0B");
    assert!(saves(&mut play, DuelMove::Leave));
    assert_eq!(play.duel().unfinished, Some(Interruption::LeftUnchecked));
}

#[test]
fn a_scripts_line_waits_for_its_turn_and_a_persons_only_behind_an_early_guess() {
    assert!(!guest("5678").takes_line_from(Typist::Person));
    let mut play = asking("5678");
    assert!(play.takes_line_from(Typist::Person));
    assert!(!play.takes_line_from(Typist::Script));
    guess(&mut play, "4567");
    assert!(!play.takes_line_from(Typist::Person));
    step(&mut play, DuelMove::Withdraw);
    hear(&mut play, "SCORE 0A0B");
    hear(&mut play, "GUESS 0123");
    assert!(play.takes_line_from(Typist::Script));
    tell(&mut play, LinkEvent::Dropped);
    assert!(!play.takes_line_from(Typist::Script));
}
