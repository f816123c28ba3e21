//! The pages of each lesson: the small board that each page's words are about.

use std::ops::RangeInclusive;

use bulls_and_cows::{Clue, Code, Rules};

use super::Lesson;
use crate::coach::{PartialCode, Position};
use crate::parse::guess;
use crate::reason::Spots;
use crate::setup::codes::any_digits;

/// What a page shows beside its rows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PageFigure {
    Nothing,
    /// The secret, with every row marked against it.
    Secret(Code),
    /// A guess that is built, and not yet checked.
    Placed(Code),
    /// A guess as it is typed, with the rows' answers.
    Typed(PartialCode),
}

/// The board on one page of a lesson.
#[derive(Clone, Debug)]
pub struct Example {
    pub position: Position,
    /// The code that the rows were scored against.
    pub secret: Code,
    pub figure: PageFigure,
    /// The digits that the words point at, by row.
    pub lit: Vec<(usize, Spots)>,
}

impl Example {
    /// One for each page of the lesson, in order.
    pub fn pages(lesson: Lesson) -> Vec<Self> {
        match lesson {
            Lesson::FirstRound => vec![Self::first_round()],
            Lesson::Scores => vec![Self::open(digits(3, 0..=9), "427", "135 489 270 472")],
            Lesson::NothingRight => vec![
                Self::hidden(digits(3, 1..=7), "574", "415 123 236")
                    .lighting(2, "123")
                    .lighting(3, "6"),
            ],
            Lesson::WhatIsLeft => vec![Self::hidden(digits(3, 1..=9), "574", "123 125")],
            Lesson::NotThere => vec![Self::hidden(digits(3, 1..=6), "312", "123 231")],
            Lesson::Exact => vec![Self::hidden(digits(3, 1..=9), "754", "123 152")],
            Lesson::Misplaced => vec![Self::hidden(digits(3, 0..=9), "042", "682 614")],
            Lesson::Outside => vec![Self::hidden(digits(3, 1..=5), "451", "123")],
            Lesson::AddRows => vec![Self::hidden(digits(4, 0..=9), "5162", "1234 5678")],
            Lesson::OneChange => Self::one_change(),
            Lesson::CompareExacts => Self::compare_exacts(),
            Lesson::Suppose => Self::suppose(),
            Lesson::GuessWhatFits => Self::building_a_guess(),
            Lesson::OwnRound => Vec::new(),
            Lesson::SharperGuesses => Self::sharper_guesses(),
            Lesson::Repeats => Self::repeats(),
            Lesson::LongCodes => Self::long_codes(),
        }
    }

    /// The one row that lesson 0 opens with.
    pub fn first_round() -> Self {
        Self::open(digits(3, 1..=6), "425", "453")
    }

    fn one_change() -> Vec<Self> {
        let rules = digits(4, 0..=9);
        vec![
            Self::hidden(rules, "5162", "1374 7513").lighting(1, "4").lighting(2, "5"),
            Self::hidden(rules, "5162", "1374 7813").lighting(1, "4").lighting(2, "8"),
        ]
    }

    fn compare_exacts() -> Vec<Self> {
        let rules = digits(4, 0..=9);
        vec![
            Self::hidden(rules, "1385", "1234 1235").lighting(1, "4").lighting(2, "5"),
            Self::hidden(rules, "1543", "1234 1243").lighting(1, "34").lighting(2, "43"),
        ]
    }

    fn suppose() -> Vec<Self> {
        let board = Self::hidden(digits(3, 1..=9), "437", "123 145 254");
        vec![
            board.clone().lighting(1, "1").lighting(2, "1"),
            board.clone().lighting(1, "23").lighting(2, "45"),
            board.lighting(3, "254"),
        ]
    }

    fn building_a_guess() -> Vec<Self> {
        let board = Self::hidden(digits(4, 0..=9), "4259", "0123 4567 1468");
        ["____", "4___", "405_", "4058", "4059"].map(|typed| board.typing(typed)).into()
    }

    fn long_codes() -> Vec<Self> {
        let guesses = ["01234567", "89012345", "45678901", "80519634", "50819634"];
        let after = |rows| Self::hidden(digits(8, 0..=9), "50819346", &guesses[..rows].join(" "));
        vec![
            after(1),
            after(3),
            after(4),
            after(5).lighting(4, "85").lighting(5, "58"),
            after(5).typing("50819___"),
        ]
    }

    fn sharper_guesses() -> Vec<Self> {
        let rules = digits(4, 0..=9);
        let with_repeats = any_digits(4).expect("every example has valid rules");
        let five_left = Self::hidden(rules, "1237", "1230 1234");
        vec![
            five_left.clone().lighting(1, "123").lighting(2, "123"),
            five_left.showing(PageFigure::Placed(code(rules, "5607"))),
            five_left.showing(PageFigure::Placed(code(rules, "5607"))),
            five_left.showing(PageFigure::Placed(code(rules, "4012"))),
            Self::hidden(with_repeats, "7407", "0000 0111 2022"),
            five_left,
        ]
    }

    fn repeats() -> Vec<Self> {
        let rules = Rules::new(3, 1..=6, true).expect("every example has valid rules");
        vec![
            Self::open(rules, "355", "555 512 533 553"),
            Self::hidden(rules, "355", "555 512").lighting(1, "5").lighting(2, "5"),
        ]
    }

    /// The rows that these guesses get from a secret that is not shown.
    fn hidden(rules: Rules, secret: &str, guesses: &str) -> Self {
        let secret = code(rules, secret);
        let guesses = guesses.split(' ').map(|guess| code(rules, guess));
        let clues = guesses.map(|guess| Clue::new(guess, secret.score(&guess))).collect();
        Self {
            position: Position::new(rules, clues),
            secret,
            figure: PageFigure::Nothing,
            lit: Vec::new(),
        }
    }

    /// The same, with the secret in the open.
    fn open(rules: Rules, secret: &str, guesses: &str) -> Self {
        Self::hidden(rules, secret, guesses).showing(PageFigure::Secret(code(rules, secret)))
    }

    fn showing(&self, figure: PageFigure) -> Self {
        Self { figure, ..self.clone() }
    }

    fn typing(&self, text: &str) -> Self {
        let typed =
            guess::cells(text).and_then(|cells| PartialCode::new(self.position.rules, cells));
        self.showing(PageFigure::Typed(typed.expect("every example keeps to its rules")))
    }

    /// Lights these digits of a row. Rows count from 1 here, as they do in the lesson's words.
    fn lighting(mut self, row_number: usize, digits: &str) -> Self {
        let row = row_number - 1;
        let guess = self.position.clues[row].guess();
        let mut spots = Spots::NONE;
        for (place, digit) in guess.digits().iter().enumerate() {
            if digits.contains(&digit.to_string()) {
                spots |= Spots::one(*digit, place);
            }
        }
        self.lit.push((row, spots));
        self
    }
}

/// Rules without repeats.
fn digits(length: usize, range: RangeInclusive<u8>) -> Rules {
    Rules::new(length, range, false).expect("every example has valid rules")
}

fn code(rules: Rules, text: &str) -> Code {
    rules.parse(text).expect("every example keeps to its rules")
}
