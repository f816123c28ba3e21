//! The session on a real file, which a second connection locks to make saves fail.

use bulls_and_cows::{Board, Rules};
use rusqlite::Connection;
use tempfile::TempDir;

use super::*;
use crate::modes::duel::{Duel, Interruption, Opponent};
use crate::modes::round::FrontEnd;
use crate::modes::round::Kind;
use crate::setup::Setup;
use crate::setup::clock::Clock;
use crate::setup::named::Named;

fn session_in(home: &TempDir) -> Session {
    let clock = Clock { fixed: Some("2026-01-31T12:00:00Z".parse().unwrap()) };
    Session::new(Store::new(Some(home.path().into()), clock, Duration::ZERO), || Seed::new(1))
}

/// A session whose file exists.
fn fresh_session() -> (TempDir, Session) {
    let home = tempfile::tempdir().unwrap();
    let mut session = session_in(&home);
    session.keep(Saved::Lesson(Lesson::Scores, 1)).unwrap();
    (home, session)
}

/// Keeps anyone from writing until it is dropped.
fn lock(home: &TempDir) -> Connection {
    let other = Connection::open(home.path().join("bulls.db")).unwrap();
    other.execute_batch("BEGIN IMMEDIATE").unwrap();
    other
}

fn begun_round() -> Game {
    let mut game = Game::new(Setup::of(&Board::new(Rules::CLASSIC)), Secret::Drawn(Seed::new(7)));
    game.play(Rules::CLASSIC.parse("0123").unwrap()).unwrap();
    game
}

fn saved(game: &Game) -> Saved {
    Saved::Round(Box::new(game.clone()))
}

fn open_round(session: &mut Session, start: Start, front_end: FrontEnd) -> Box<RoundPlay> {
    match session.open(start, Aids { front_end, ..Aids::default() }, Duration::ZERO) {
        Ok(Opened::Round(play)) => play,
        _ => panic!("no round was opened"),
    }
}

#[test]
fn an_unfinished_duel_is_kept_with_its_reason_and_is_never_resumed() {
    let (home, mut session) = fresh_session();
    for (number, &reason) in (1..).zip(Interruption::ALL) {
        let setup = Setup::of(&Board::new(Rules::CLASSIC));
        let mut duel = Duel::new(setup, Opponent::Network, Seed::new(7));
        duel.boards.own.record(begun_round().board.clues()[0]).unwrap();
        duel.unfinished = Some(reason);
        session.keep(Saved::Duel(Box::new(duel.clone()))).unwrap();
        assert_eq!(session.store.duel(number), Ok(Some(duel)));
    }
    let mut session = session_in(&home);
    assert_eq!(session.unfinished(), Ok(None));
    let stats = session.store.stats().unwrap();
    assert_eq!(stats.unfinished_against(Opponent::Network), Interruption::ALL.len());
    assert_eq!(stats.against(Opponent::Network), Default::default());
    assert_eq!(session.take_notices(), []);
}

#[test]
fn a_failed_save_waits_and_is_written_once_the_file_is_free() {
    let (home, mut session) = fresh_session();
    let game = begun_round();
    let other = lock(&home);
    assert!(session.keep(saved(&game)).is_none());
    assert!(session.is_in_trouble());
    assert_eq!(open_round(&mut session, Start::Resume(None), FrontEnd::Screen).game(), &game);
    assert_eq!(session.close().map(|trouble| trouble.cause), Some(Cause::Busy));

    drop(other);
    assert_eq!(session_in(&home).unfinished(), Ok(None));
    assert_eq!(session.close(), None);
    assert!(!session.is_in_trouble());
    assert_eq!(session_in(&home).unfinished(), Ok(Some(saved(&game))));
}

#[test]
fn waiting_games_are_written_in_order_and_each_in_its_newest_state() {
    let (home, mut session) = fresh_session();
    let mut first = begun_round();
    let mut second = Game { secret: Secret::Drawn(Seed::new(8)), ..begun_round() };
    second.board = Board::new(Rules::CLASSIC);
    let other = lock(&home);
    session.keep(saved(&first));
    first.board.give_up();
    session.keep(saved(&first));
    second.play(Rules::CLASSIC.parse("4567").unwrap()).unwrap();
    session.keep(saved(&second));
    assert_eq!(session.waiting, [saved(&first), saved(&second)]);

    drop(other);
    session.keep(Saved::Lesson(Lesson::Scores, 2)).unwrap();
    let mut store = session_in(&home).store;
    assert_eq!(store.round(1), Ok(Some(first)));
    assert_eq!(store.round(2), Ok(Some(second)));
}

#[test]
fn a_round_whose_ending_waits_is_not_offered_again() {
    let (home, mut session) = fresh_session();
    let mut game = begun_round();
    session.keep(saved(&game)).unwrap();
    let _other = lock(&home);
    game.board.give_up();
    session.keep(saved(&game));
    assert_eq!(session.unfinished(), Ok(None));
}

#[test]
fn a_trouble_is_told_once_and_again_if_it_comes_back() {
    let (home, mut session) = fresh_session();
    let game = saved(&begun_round());
    for _ in 0..2 {
        let other = lock(&home);
        session.keep(game.clone());
        assert!(matches!(session.take_notices(), [Notice::Unsaved(_)]));
        session.keep(game.clone());
        assert_eq!(session.take_notices(), []);
        drop(other);
        session.keep(game.clone()).unwrap();
    }
}

#[test]
fn a_finished_daily_opens_as_its_result_on_the_screen_and_as_practice_in_lines() {
    let (_home, mut session) = fresh_session();
    let first = open_round(&mut session, Start::Daily(None), FrontEnd::Lines);
    assert_eq!(session.take_notices(), []);
    let mut daily = first.game().clone();
    daily.board.give_up();
    session.keep(saved(&daily)).unwrap();

    assert!(open_round(&mut session, Start::Daily(None), FrontEnd::Screen).game().is_over());
    let again = open_round(&mut session, Start::Daily(None), FrontEnd::Lines);
    assert_eq!(session.take_notices(), [Notice::Practice]);
    assert!(!again.game().is_over());
    assert_eq!(again.game().kind, Kind::Practice);
    assert_eq!(again.game().secret, daily.secret);
}
