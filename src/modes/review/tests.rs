//! The verdict, on rounds that simulated players make and on rounds of a known kind.

use std::ops::Range;

use bulls_and_cows::{Board, Cancel, Code, Rules, Seed, Status};
use itertools::{Itertools, iproduct};
use rayon::prelude::*;

use super::{MistakeKind, Review, Shortfall, Summary};
use crate::coach::{Ask, Hint, Notes, Position};
use crate::modes::lesson::Lesson;
use crate::modes::round::{Game, ReviewPlay};
use crate::settings::Language;
use crate::setup::named::Named;
use crate::setup::{Secret, Setup};
use crate::text::{speak, verdict};

/// A way of choosing guesses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    FollowsHints,
    /// It plays the code that fits, and is most like its last guess.
    ChangesLittle,
    /// It plays a code that fits its newest row and about half of the others.
    ForgetsRows,
    /// It opens with 0000, 1111 and 2222 or, without repeats, changes one digit of its first guess.
    TriesFewDigits,
}

const STYLES: [Style; 4] =
    [Style::FollowsHints, Style::ChangesLittle, Style::ForgetsRows, Style::TriesFewDigits];

impl Style {
    fn guess(self, board: &Board, seed: u64) -> Code {
        let rules = board.rules();
        let clues = board.clues();
        let draw = Seed::new(1000 * seed + clues.len() as u64 + 500);
        let mut position = Position::of(board);
        if self == Self::FollowsHints {
            let hint = Hint::find(&position, &Notes::default(), Ask::Guess, &Cancel::default());
            return hint.unwrap().offer().unwrap();
        }
        if self == Self::TriesFewDigits && clues.len() < 3 {
            return narrow_opening(rules, clues.len());
        }
        if self == Self::ForgetsRows {
            let is_kept = |row: &usize| (row + clues.len()) % 2 == 1;
            position.clues = (0..clues.len()).filter(is_kept).map(|row| clues[row]).collect();
        }
        let solver = position.solver(&Cancel::default());
        let mut codes = solver.analyse(&position.clues).unwrap().sample(500, draw);
        codes.retain(|code| board.check(*code).is_ok());
        if self == Self::ChangesLittle
            && let Some(last) = clues.last()
        {
            // Every code that fits keeps as many places of the last guess, so the next digits decide.
            let shared = |code: &Code| {
                code.digits().iter().zip(last.guess().digits()).take_while(|(a, b)| a == b).count()
            };
            return codes.into_iter().rev().max_by_key(shared).unwrap();
        }
        codes[draw.value() as usize % codes.len()]
    }

    pub fn play(self, rules: Rules, seed: u64) -> Game {
        let mut game = Game::new(Setup::of(&Board::new(rules)), Secret::Drawn(Seed::new(seed)));
        game.is_assisted = self == Self::FollowsHints;
        while !game.is_over() {
            game.play(self.guess(&game.board, seed)).unwrap();
        }
        game
    }
}

fn narrow_opening(rules: Rules, row: usize) -> Code {
    let length = rules.length();
    if rules.repeats() {
        return rules.parse(&row.to_string().repeat(length)).unwrap();
    }
    rules.codes().nth(row).unwrap()
}

fn judged(game: &Game) -> Review {
    let mut review = ReviewPlay::new(game).unwrap().review;
    review.judge_guesses(&Cancel::default()).unwrap();
    review
}

/// Checks the verdict against the turns, and its words, marks, lesson and figures against each other.
fn check_agreement(style: Style, game: &Game) -> Summary {
    speak(Language::English);
    let review = judged(game);
    let verdict = review.verdict().unwrap();
    let words = verdict::sentence(&review).unwrap();
    let rows = game.board.clues().iter().map(|clue| format!("{}={}", clue.guess(), clue.score()));
    let story = format!("{style:?} {}\n  {:?} {words}", { rows }.join(" "), verdict.grade);
    println!("{story}");

    let is_praised = words.starts_with("Well played") || words.starts_with("Flawless");
    assert!(!is_praised || verdict.grade.unwrap() >= 90, "{story}");
    assert_eq!(words.matches(['.', '!', '?']).count(), 1, "{story}");
    let shortfall = Shortfall::of(&review).unwrap();
    assert_eq!(Lesson::advised_by(&review), shortfall.habit.map(Lesson::remedy));
    if style == Style::FollowsHints {
        assert_eq!((verdict.summary, game.board.status()), (Summary::Hinted, Status::Won));
    }

    let kind_of = |row: &usize| review.turns[*row].fault.map(|fault| fault.kind());
    let rows_of = |kind| (0..review.turns.len()).filter(move |row| kind_of(row) == Some(kind));
    let lost = |kind| rows_of(kind).map(|row| review.turns[row].loss_and_luck.lost).sum::<f64>();
    let throws = |kind| rows_of(kind).any(|row| review.turns[row].thrown_chance().is_some());
    let costly = MistakeKind::ALL.iter().filter(|kind| lost(**kind) >= 0.25 || throws(**kind));
    let marked = costly.clone().flat_map(|kind| rows_of(*kind)).sorted().collect_vec();
    assert_eq!(marked, verdict.mistakes, "{story}");
    assert_eq!(marked, shortfall.mistakes.iter().map(|mistake| mistake.row).collect_vec());
    let Some(takeaway) = review.takeaway() else {
        assert!(marked.is_empty(), "{story}");
        return verdict.summary;
    };
    assert!(!is_praised && marked.contains(&takeaway.row), "{story}");
    assert!({ costly }.all(|kind| lost(*kind) <= takeaway.lost), "{story}");
    assert!(words.contains(&review.turns[takeaway.row].clue.guess().to_string()), "{story}");
    let did_all_fit = review.turns.iter().all(|turn| turn.fits);
    assert_eq!(words.starts_with("Every guess fit"), did_all_fit, "{story}");
    if did_all_fit {
        assert_eq!(Lesson::advised_by(&review), Some(Lesson::SharperGuesses), "{story}");
    }
    verdict.summary
}

fn check_players(lengths: &[usize], seeds: Range<u64>) {
    let rounds = iproduct!(STYLES, lengths, [false, true], seeds).collect_vec();
    let check = |(style, length, repeats, seed): (Style, &usize, bool, u64)| {
        let game = style.play(Rules::new(*length, 0..=9, repeats).unwrap(), seed);
        (style, matches!(check_agreement(style, &game), Summary::Advice(_)))
    };
    let advised: Vec<_> = rounds.into_par_iter().map(check).collect();
    for style in [Style::ForgetsRows, Style::TriesFewDigits] {
        let own = advised.iter().filter(|(played, _)| *played == style);
        assert!(2 * own.clone().filter(|(_, is_advised)| *is_advised).count() > own.count());
    }
}

#[test]
fn grade_words_and_lesson_agree_for_simulated_players() {
    check_players(&[3, 4], 0..4);
}

#[test]
#[ignore = "exhaustive"]
fn grade_words_and_lesson_agree_at_every_size_exhaustively() {
    check_players(&[3, 4], 4..20);
    check_players(&[6, 8, 10], 0..3);
}

/// The advice on a round with this seed and these guesses, which must end it.
fn advice(length: usize, repeats: bool, seed: u64, guesses: &str) -> Option<(MistakeKind, usize)> {
    let rules = Rules::new(length, 0..=9, repeats).unwrap();
    let mut game = Game::new(Setup::of(&Board::new(rules)), Secret::Drawn(Seed::new(seed)));
    for guess in guesses.split(' ') {
        game.play(rules.parse(guess).unwrap()).unwrap();
    }
    check_agreement(Style::ChangesLittle, &game);
    judged(&game).takeaway().map(|takeaway| (takeaway.kind, takeaway.row + 1))
}

fn seed_of(secret: &str) -> u64 {
    let secret = Rules::CLASSIC.parse(secret).unwrap();
    (0..).find(|seed| Seed::new(*seed).secret(Rules::CLASSIC) == secret).unwrap()
}

#[test]
fn each_habit_is_named_on_a_round_of_its_kind() {
    let few_digits = advice(4, true, 1, "0000 0111 2022 3303 4404 4505 6406 7407");
    assert_eq!(few_digits.unwrap().0, MistakeKind::TooFewDigits);
    for opening in ["1234", "1230 1240"] {
        let guesses = format!("{opening} 1250 1260 1270 1280 1290");
        assert_eq!(advice(4, false, seed_of("1290"), &guesses).unwrap().0, MistakeKind::OneAtATime);
    }
    let at_the_limit = advice(3, true, 29, "012 154 428 580 640 881 381 781");
    assert_eq!(Lesson::remedy(at_the_limit.unwrap().0), Lesson::SharperGuesses);
    let nothing = advice(3, false, 1003, "426 296 324 256 549 461 467 460");
    assert_eq!(nothing, Some((MistakeKind::ToldNothing, 5)));
}

#[test]
fn a_small_loss_gets_no_advice() {
    assert_eq!(advice(4, false, 7, "0123 4567 4528"), None);
}

#[test]
fn each_way_to_break_a_row_is_told_from_the_others() {
    let code = |text| Rules::new(4, 0..=9, true).unwrap().parse(text).unwrap();
    let secret = code("4528");
    for (row, guess, better, kind) in [
        ("0139", "4561", "4528", Some(MistakeKind::RuledOutDigit)),
        ("5401", "5467", "4528", Some(MistakeKind::RuledOutPlace)),
        ("0123", "2456", "4528", Some(MistakeKind::MovedDigit)),
        ("5504", "4655", "4528", Some(MistakeKind::MiscountedRepeats)),
        ("5401", "6789", "4528", Some(MistakeKind::TooFewKept)),
        ("5401", "4510", "4528", Some(MistakeKind::TooManyKept)),
        ("4201", "4267", "4528", Some(MistakeKind::WrongExacts)),
        ("0123", "0456", "4528", None),
        // The better guess uses a dead digit too.
        ("0139", "4561", "4520", None),
    ] {
        let clues = [bulls_and_cows::Clue::new(code(row), secret.score(&code(row)))];
        let found = super::fault::plainest_break(&clues, code(guess), code(better));
        assert_eq!(found.map(|(kind, _)| kind), kind, "{guess}");
    }
}
