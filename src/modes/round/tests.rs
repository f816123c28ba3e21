//! The round's machine with no front end, and its review against brute force.

use std::collections::HashMap;
use std::num::NonZeroU16;
use std::time::Duration;

use bulls_and_cows::{Board, Cancel, Code, GuessError, Limit, Round, Rules, Seed, Status};

use super::{Aids, FrontEnd, Game, Kind, ReviewPlay, RoundMove, RoundPlay};
use crate::coach::tests::{fitting, random_round, small_rules};
use crate::coach::{Ask, Hint, Notes, Position};
use crate::modes::lesson::Lesson;
use crate::modes::review::{Certainty, MistakeKind, Review, to_a_tenth};
use crate::modes::tests::{classic, refused, saved_by, settle, step};
use crate::modes::{Job, Machine, Receipt, Refusal, Saved};
use crate::setup::{Secret, Setup};

const SECRET: &str = "4528";

fn new_game() -> Game {
    Game::new(Setup::of(&Board::new(Rules::CLASSIC)), Secret::Chosen(classic(SECRET)))
}

fn guess(text: &str) -> RoundMove {
    RoundMove::Guess(classic(text))
}

/// The round after a first guess of 0123, which scores 1A0B.
fn begun(game: Game, aids: Aids) -> RoundPlay {
    let mut play = RoundPlay::new(game, None, aids, Duration::ZERO);
    step(&mut play, guess("0123"));
    play
}

fn saved_game(saved: Option<Saved>) -> Game {
    let Some(Saved::Round(game)) = saved else { panic!("{saved:?} is no round") };
    *game
}

#[test]
fn a_round_is_saved_with_its_time_once_it_is_begun() {
    let seconds = Duration::from_secs;
    let mut play = RoundPlay::new(new_game(), None, Aids::default(), seconds(10));
    assert_eq!(play.play(RoundMove::Leave, seconds(12)), Ok(None));
    let game = saved_game(play.play(guess("0123"), seconds(17)).unwrap());
    assert_eq!(game.elapsed, seconds(7));
    assert_eq!(game.board.clues()[0].score().to_string(), "1A0B");
    assert_eq!(game.revealed(), None);
}

#[test]
fn a_won_round_is_graded_and_takes_no_more_moves() {
    let mut play = begun(new_game(), Aids::default());
    let game = saved_game(saved_by(&mut play, guess(SECRET)));
    assert_eq!(game.board.status(), Status::Won);
    assert!(game.grade.is_some() && !game.is_assisted);
    for late in [guess("6789"), RoundMove::Ask(Ask::Fit), RoundMove::GiveUp] {
        assert_eq!(refused(&mut play, late), Refusal::Guess(GuessError::RoundOver, Rules::CLASSIC));
    }
    assert_eq!(saved_by(&mut play, RoundMove::Leave), None);
    assert_eq!(play.game(), &game);
}

#[test]
fn a_repeated_guess_is_refused_and_changes_nothing() {
    let mut play = begun(new_game(), Aids::default());
    let before = play.game().clone();
    assert!(matches!(refused(&mut play, guess("0123")), Refusal::Guess(..)));
    assert_eq!(play.game(), &before);
}

#[test]
fn a_guess_that_cannot_win_is_held_back_once_and_only_in_lines() {
    let warned = |front_end| begun(new_game(), Aids { warns: true, front_end, ..Aids::default() });
    let mut lines = warned(FrontEnd::Lines);
    for text in ["6789", "5678"] {
        assert!(
            matches!(refused(&mut lines, guess(text)), Refusal::HeldBack(broken) if broken.row == 0)
        );
    }
    step(&mut lines, guess("5678"));
    assert_eq!(lines.game().board.clues().len(), 2);

    let mut screen = warned(FrontEnd::Screen);
    step(&mut screen, guess("6789"));
    step(&mut begun(new_game(), Aids { checks: true, ..Aids::default() }), guess("6789"));
}

#[test]
fn hard_mode_refuses_however_often_the_player_insists() {
    let hard = Game { board: Board::new(Rules::CLASSIC).with_hard_mode(true), ..new_game() };
    let mut play = begun(hard, Aids::default());
    for _ in 0..2 {
        assert!(matches!(refused(&mut play, guess("6789")), Refusal::HardMode(_)));
    }
}

#[test]
fn hints_assist_the_round_only_once_they_arrive() {
    let mut play = begun(new_game(), Aids::default());
    assert_eq!(play.play(RoundMove::Ask(Ask::Fit), Duration::ZERO), Ok(None));
    assert!(!play.game().is_assisted);
    assert!(saved_game(settle(&mut play)).is_assisted);
    assert!(!matches!(play.hint_state().shown().unwrap(), Hint::Best(_)));
    step(&mut play, RoundMove::Ask(Ask::Fit));
    assert!(!matches!(play.hint_state().shown().unwrap(), Hint::Best(_)));
    step(&mut play, RoundMove::Ask(Ask::Best));
    assert!(matches!(play.hint_state().shown(), Some(Hint::Best(_))));
    step(&mut play, guess("6789"));
    assert_eq!(play.hint_state().shown(), None);
}

#[test]
fn the_moves_of_another_window_come_first_and_are_counted_afresh() {
    let mut play = begun(new_game(), Aids { shows_left: true, ..Aids::default() });
    let mut stored = play.game().clone();
    stored.play(classic("4567")).unwrap();
    stored.absorb(&saved_game(saved_by(&mut play, guess("6789"))));
    play.adopt(Receipt { saved: Saved::Round(Box::new(stored.clone())), daily: None });
    settle(&mut play);
    assert!(play.is_overtaken());
    let clues = stored.board.clues();
    let counts = [1, 2, 3].map(|rows| fitting(Rules::CLASSIC, &clues[..rows]).len() as u64);
    assert_eq!(play.left().unwrap(), counts);
    step(&mut play, RoundMove::Leave);
    assert!(!play.is_overtaken());
}

#[test]
fn practice_is_never_saved() {
    let mut play = begun(new_game().practice(0), Aids::default());
    assert_eq!(saved_by(&mut play, RoundMove::GiveUp), None);
    assert_eq!(play.game().revealed(), Some(classic(SECRET)));
}

#[test]
fn a_review_waits_for_the_end_and_saves_its_grade_once() {
    let mut game = new_game();
    game.play(classic("0123")).unwrap();
    assert!(ReviewPlay::new(&game).is_none());
    game.play(classic(SECRET)).unwrap();
    let mut play = ReviewPlay::new(&game).unwrap();
    let graded = saved_game(settle(&mut play));
    assert!(graded.grade.is_some());
    assert_eq!(graded.grade, play.review.grade());
    assert_eq!(play.review.certainty(), Certainty::Never(480));
    assert_eq!(settle(&mut ReviewPlay::new(&graded).unwrap()), None);
}

#[test]
fn a_hint_goes_before_the_codes_left() {
    let rules = Rules::CLASSIC;
    let mut game = Game::new(Setup::of(&Board::new(rules)), Secret::Drawn(Seed::new(7)));
    game.play(rules.parse("0123").unwrap()).unwrap();
    let mut play =
        RoundPlay::new(game, None, Aids { shows_left: true, ..Aids::default() }, Duration::ZERO);
    assert!(matches!(play.wanted_job(), Some(Job::CodesLeft { .. })));
    play.play(RoundMove::Ask(Ask::Fit), Duration::ZERO).unwrap();
    assert!(matches!(play.wanted_job(), Some(Job::Hint { .. })));
}

fn reviewed(round: &Round) -> Review {
    let secret = Secret::Chosen(round.secret().unwrap());
    judged(&Game { board: round.board().clone(), secret, ..new_game() })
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
    let mut checked = 0;
    for (rules, seed) in small_rules().into_iter().zip(1..) {
        let round = random_round(rules, seed, 8);
        let (clues, review) = (round.clues(), reviewed(&round));
        let left = Position::of(round.board()).codes_left(&[], &Cancel::default()).unwrap();
        for (row, turn) in review.turns.iter().enumerate() {
            let (before, after) =
                (fitting(rules, &clues[..row]), fitting(rules, &clues[..=row]).len() as u64);
            assert_eq!((turn.before, turn.after, left[row]), (before.len() as u64, after, after));

            let guess = turn.clue.guess();
            // Skill against the totals of a search that shares nothing with the solver.
            if before.len() <= 12 && rules.count() <= 400 {
                let memory = &mut HashMap::new();
                let lost = naive_total_after(rules, &before, guess, memory)
                    - naive_total(rules, &before, memory);
                assert_eq!(turn.cost.map(|cost| cost.extra()), Some(lost));
                assert_eq!(
                    (turn.skill == 100, turn.skill == 0),
                    (lost == 0, lost == before.len() as u64)
                );
                checked += 1;
            }
        }
        let certain = left.iter().zip(clues).position(|(left, clue)| *left == 1 && !clue.is_win());
        assert_eq!(
            certain.is_some(),
            matches!(review.certainty(), Certainty::AfterRow(row) if Some(row) == certain)
        );
    }
    assert!(checked > 20, "{checked}");
}

#[test]
fn losses_and_luck_add_up_with_the_perfect_play_of_brute_force() {
    let rules = Rules::new(3, 1..=4, false).unwrap();
    let memory = &mut HashMap::new();
    let mut wins = 0;
    for seed in 1..=40 {
        let round = random_round(rules, seed, 1 + seed % 9);
        let clues = round.clues();
        let mut lost = 0.0;
        let mut pars = Vec::new();
        for row in 0..=clues.len() {
            let codes = fitting(rules, &clues[..row]);
            let least = naive_total(rules, &codes, memory);
            pars.push(least as f64 / codes.len() as f64);
            if let Some(clue) = clues.get(row) {
                let total = naive_total_after(rules, &codes, clue.guess(), memory);
                lost += (total - least) as f64 / codes.len() as f64;
            }
        }
        let mut rest = pars[clues.len()];
        if round.board().status() == Status::Won {
            rest = 0.0;
            wins += 1;
        }
        let played = clues.len() as f64;
        let loss_and_luck = reviewed(&round).verdict().unwrap().loss_and_luck;
        assert!((loss_and_luck.lost - lost).abs() < 1e-9);
        assert!((pars[0] + lost - loss_and_luck.luck - played - rest).abs() < 1e-9);

        let luck_shown = loss_and_luck.luck_in_tenths() as f64 / 10.0;
        let sum_shown = to_a_tenth(pars[0]) + to_a_tenth(loss_and_luck.lost) - luck_shown;
        assert!((sum_shown - played - to_a_tenth(rest)).abs() < 1e-9);
    }
    assert!((3..37).contains(&wins), "{wins}");
}

#[test]
fn luck_is_even_over_all_secrets() {
    let rules = Rules::new(3, 1..=4, true).unwrap();
    let three = Limit::Guesses(NonZeroU16::new(3).unwrap());
    for (limit, is_hard) in [(Limit::Standard, false), (Limit::Standard, true), (three, false)] {
        let setup = Setup::of(&Board::new(rules).with_limit(limit).with_hard_mode(is_hard));
        let mut lucks = Vec::new();
        for secret in rules.codes() {
            let mut game = Game::new(setup, Secret::Chosen(secret));
            game.play(rules.parse("111").unwrap()).unwrap();
            game.board.give_up();
            let loss_and_luck = judged(&game).verdict().unwrap().loss_and_luck;
            assert!(!loss_and_luck.is_estimate);
            lucks.push(loss_and_luck.luck);
        }
        assert!(lucks.iter().sum::<f64>().abs() < 1e-9);
        // The first secret is the guess itself.
        assert!(lucks[0] > 2.0, "{lucks:?}");
    }
}

fn played(guesses: &str) -> Game {
    let mut game = new_game();
    for guess in guesses.split(' ') {
        game.play(classic(guess)).unwrap();
    }
    game.board.give_up();
    game
}

fn judged(game: &Game) -> Review {
    let mut play = ReviewPlay::new(game).unwrap();
    settle(&mut play);
    play.review
}

#[test]
fn the_advice_is_about_the_costliest_guess_and_a_flawless_round_gets_none() {
    let takeaway = judged(&played("0139 4567 0193 4528")).takeaway().unwrap();
    assert_eq!((takeaway.row, takeaway.kind), (2, MistakeKind::RuledOutDigit));
    let flawless = judged(&played("0139 4567 4258 4528"));
    assert!(flawless.verdict().unwrap().loss_and_luck.is_flawless());
    assert_eq!(flawless.takeaway(), None);
}

#[test]
fn a_round_of_guesses_that_fit_is_never_sent_back_to_the_core() {
    let mut costly_turns = 0;
    for seed in 0..10 {
        let mut round = Round::new(Rules::CLASSIC, Seed::new(seed));
        while round.secret().is_none() {
            round.play(crate::coach::tests::fitting(Rules::CLASSIC, round.clues())[0]).unwrap();
        }
        let review = reviewed(&round);
        let lesson = Lesson::advised_by(&review);
        assert!(lesson.is_none() || lesson == Some(Lesson::SharperGuesses));
        for (row, turn) in review.turns.iter().enumerate() {
            let codes = crate::coach::tests::fitting(Rules::CLASSIC, &round.clues()[..row]);
            assert_eq!(turn.does_best_fit, codes.contains(&turn.best));
            for part in &turn.split.parts {
                let size = |guess| {
                    codes.iter().filter(|code| code.score(&guess) == part.score).count() as u64
                };
                assert_eq!((part.own, part.best), (size(turn.clue.guess()), size(turn.best)));
            }
            assert_eq!(turn.split.parts.iter().map(|part| part.own).sum::<u64>(), turn.before);
            assert!(turn.split.few == codes || (codes.len() > 12 && turn.split.few.is_empty()));
            costly_turns += usize::from(turn.skill <= 75);
        }
    }
    assert!(costly_turns > 0);
}

#[test]
fn giving_up_forfeits_the_grade_but_losing_a_duel_does_not() {
    for (kind, grade, mistake) in [
        (Kind::Practice, None, Some(MistakeKind::GaveUp)),
        (Kind::Duel { is_cut_short: false }, None, Some(MistakeKind::GaveUp)),
        (Kind::Duel { is_cut_short: true }, Some(100), None),
    ] {
        let review = judged(&Game { kind, ..played("0123") });
        assert_eq!(review.grade(), grade);
        assert_eq!(review.takeaway().map(|takeaway| takeaway.kind), mistake);
    }
}

#[test]
fn following_the_hints_matches_the_solver() {
    let long = Rules::new(8, 0..=9, true).unwrap();
    for (rules, is_hard) in [(Rules::CLASSIC, false), (Rules::CLASSIC, true), (long, true)] {
        let mut round = Round::new(rules, Seed::new(5)).with_hard_mode(is_hard);
        while round.secret().is_none() {
            let position = Position::of(round.board());
            let hint = Hint::find(&position, &Notes::default(), Ask::Best, &Cancel::default());
            let Ok(Hint::Best(advice)) = hint else { panic!("{hint:?}") };
            round.play(advice.outlook.guess).unwrap();
        }
        let review = reviewed(&round);
        assert!(review.turns.iter().all(|turn| turn.best == turn.clue.guess()));
        assert_eq!(review.solver_game(), Some(round.clues()));
        assert_eq!(review.turns[0].loss_and_luck.is_estimate, rules == long);
        assert_eq!(review.takeaway(), None);
    }
}

#[test]
fn skill_does_not_depend_on_the_secret_and_luck_does() {
    let rules = Rules::new(4, 0..=9, true).unwrap();
    let first_turn = |seed| {
        let mut round = Round::new(rules, Seed::new(seed));
        round.play(rules.parse("1112").unwrap()).unwrap();
        round.give_up();
        reviewed(&round).turns.remove(0)
    };
    let turns: Vec<_> = (0..10).map(first_turn).collect();
    assert!(turns.iter().all(|turn| turn.skill == turns[0].skill && turn.skill < 90));
    assert!(turns.iter().any(|turn| turn.loss_and_luck.luck != turns[0].loss_and_luck.luck));
}
