//! The round's moves, with the hints, warnings and grading that go with them.

use std::time::Duration;

use bulls_and_cows::{Clue, Code, GuessError, SolveError, Solver};

use super::{Game, ReviewPlay};
use crate::coach::{Ask, Hint, NoteEdit, Notes, Position, Quiz, easy_facts, first_contradiction};
use crate::modes::lesson::Lesson;
use crate::modes::review::{Review, Reviewed};
use crate::modes::{
    DailyStanding, Finding, HintState, Job, Machine, Receipt, Refusal, Saved, Stopwatch,
    check_guess,
};
use crate::parse::answer::QuizAnswer;

/// What a player can do in a round.
#[derive(Clone, Copy, Debug)]
pub enum RoundMove {
    Guess(Code),
    Ask(Ask),
    /// Goes on to the next move of the hint on show.
    Onward,
    /// Answers the question of the first round, or passes it.
    Answer(Option<QuizAnswer>),
    Note(NoteEdit),
    GiveUp,
    Leave,
}

/// How the game reaches the player.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum FrontEnd {
    /// Nothing can be said about a guess until it is sent.
    #[default]
    Lines,
    /// The rows can answer a guess as it is typed.
    Screen,
}

/// The help that comes unasked.
#[derive(Clone, Copy, Debug, Default)]
pub struct Aids {
    /// Whether the rows answer what is typed.
    pub checks: bool,
    /// Whether to hold back, line by line, a guess that can't be the secret.
    pub warns: bool,
    pub shows_left: bool,
    pub has_bookkeeping: bool,
    /// Whether the player has yet to win a round or finish a lesson.
    pub is_newcomer: bool,
    pub front_end: FrontEnd,
}

/// A round being played.
pub struct RoundPlay {
    game: Game,
    aids: Aids,
    hint_state: HintState,
    left: Vec<u64>,
    stopwatch: Stopwatch,
    daily: Option<DailyStanding>,
    /// The guess that was held back, and is played if it comes again.
    held_back: Option<Code>,
    is_overtaken: bool,
    /// It judges each row while the player thinks about the next, and is shown only at the end.
    review: Review,
}

impl RoundPlay {
    pub fn new(game: Game, daily: Option<DailyStanding>, aids: Aids, now: Duration) -> Self {
        Self {
            review: game.review(),
            game,
            aids,
            hint_state: HintState::Idle,
            left: Vec::new(),
            stopwatch: Stopwatch(now),
            daily,
            held_back: None,
            is_overtaken: false,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The notes as the player sees them, which is also what hints go on from.
    pub fn notes(&self) -> Notes {
        self.game.notes.shown(&self.game.board, self.aids.has_bookkeeping)
    }

    pub fn is_first_round(&self) -> bool {
        self.game.lesson() == Some(Lesson::FirstRound)
    }

    /// The question that waits for an answer.
    pub fn question(&self) -> Option<&Quiz> {
        let Some(Hint::Question(quiz)) = self.hint_state.shown() else { return None };
        Some(quiz)
    }

    pub fn hint_state(&self) -> &HintState {
        &self.hint_state
    }

    /// The codes left after each row that is counted so far, if they are shown.
    pub fn left(&self) -> Option<&[u64]> {
        self.aids.shows_left.then_some(&self.left)
    }

    /// The codes left now, for a player who asks. The earlier rows need no count for it.
    pub fn count_left(&self) -> Result<u64, SolveError> {
        let board = &self.game.board;
        Ok(Solver::for_board(board).analyse(board.clues())?.count())
    }

    /// Whether the rules are to be shown before the first guess.
    pub fn teaches(&self) -> bool {
        self.aids.is_newcomer && self.game.board.clues().is_empty()
    }

    pub fn daily(&self) -> Option<DailyStanding> {
        self.daily
    }

    /// How the solver plays a daily that is over.
    pub fn solver_game(&self) -> Option<&[Clue]> {
        if self.game.daily_date().is_none() || !self.game.is_over() {
            return None;
        }
        self.review.solver_game()
    }

    /// The review as far as it has got, for a front end to go on with.
    pub fn review(&self) -> &Review {
        &self.review
    }

    /// The same, to be shown. `None` until the round is over.
    pub fn review_play(&self) -> Option<ReviewPlay> {
        if !self.game.is_over() {
            return None;
        }
        Some(ReviewPlay { game: self.game.clone(), review: self.review.clone() })
    }

    /// Whether another window had played on, by the time of the last move.
    pub fn is_overtaken(&self) -> bool {
        self.is_overtaken
    }

    /// Whether the rows answer what is typed.
    pub fn checks(&self) -> bool {
        self.aids.checks
    }

    /// With warnings, a guess that can't be the secret is played only when it comes again.
    fn guess(&mut self, guess: Code) -> Result<(), Refusal> {
        check_guess(&self.game.board, guess)?;
        let may_hold_back = self.aids.warns && self.aids.front_end == FrontEnd::Lines;
        if may_hold_back
            && self.held_back != Some(guess)
            && let Some(broken) = first_contradiction(self.game.board.clues(), guess)
        {
            self.held_back = Some(guess);
            return Err(Refusal::HeldBack(broken));
        }
        let rules = self.game.board.rules();
        self.game.play(guess).map_err(|error| Refusal::Guess(error, rules))?;
        self.hint_state = HintState::Idle;
        self.held_back = None;
        if self.is_first_round() && !self.game.is_over() {
            self.set_question();
        }
        Ok(())
    }

    fn set_question(&mut self) {
        let Game { board, notes, .. } = &mut self.game;
        let rules = board.rules();
        let Some((newest, earlier)) = board.clues().split_last() else { return };
        // The notes get what the coach had yet to say when the guess cut it short.
        notes.write(*easy_facts(rules, earlier), rules);
        let lot = newest.guess().digits().iter().map(|digit| digit.value()).sum();
        if let Some(quiz) = Quiz::on_newest_row(board, lot) {
            self.hint_state.show(Box::new(Hint::Question(Box::new(quiz))), notes, rules);
        }
    }

    fn answer(&mut self, given: Option<QuizAnswer>) {
        let Some(quiz) = self.question().cloned() else { return };
        let Game { board, notes, .. } = &mut self.game;
        let answer = Hint::Answer { board: board.clone(), quiz: Box::new(quiz), given };
        self.hint_state.show(Box::new(answer), notes, board.rules());
    }

    fn give_up(&mut self) {
        self.game.board.give_up();
        self.hint_state = HintState::Idle;
    }

    /// Nothing is saved for the asking: the round counts as assisted once a hint tells something.
    fn ask(&mut self, ask: Ask) -> Option<Saved> {
        self.hint_state = HintState::Thinking(ask);
        None
    }

    fn take_hint(&mut self, hint: Box<Hint>, now: Duration) -> Option<Saved> {
        self.game.is_assisted |= hint.tells_something();
        self.hint_state.show(hint, &mut self.game.notes, self.game.board.rules());
        self.save(now)
    }

    fn go_onward(&mut self, now: Duration) -> Option<Saved> {
        let has_noted = self.hint_state.advance(&mut self.game.notes, self.game.board.rules());
        if has_noted { self.save(now) } else { None }
    }

    /// A round that is given up may have all its guesses judged already.
    fn update_review(&mut self) {
        self.review.follow(&self.game.board, self.game.circumstances());
        self.game.take_figures(&self.review);
    }

    fn take_reviewed(&mut self, reviewed: Reviewed) -> Option<Saved> {
        self.review.record(reviewed);
        if self.game.take_figures(&self.review) { Saved::of_round(&self.game) } else { None }
    }

    /// Drops what was worked out for rows that another window's moves have displaced.
    fn give_way_to(&mut self, stored: &Game) {
        let rows = stored.board.clues().iter().zip(self.game.board.clues());
        let shared_rows = rows.take_while(|(stored, own)| stored == own).count();
        self.left.truncate(shared_rows);
        self.is_overtaken = true;
        self.hint_state =
            if stored.is_over() { HintState::Idle } else { self.hint_state.asked_again() };
    }

    fn save(&mut self, now: Duration) -> Option<Saved> {
        self.game.elapsed += self.stopwatch.lap(now);
        Saved::of_round(&self.game)
    }
}

impl Machine for RoundPlay {
    type Move = RoundMove;

    fn play(&mut self, chosen: RoundMove, now: Duration) -> Result<Option<Saved>, Refusal> {
        let rules = self.game.board.rules();
        if self.game.is_over() {
            return match chosen {
                RoundMove::Leave => Ok(None),
                _ => Err(Refusal::Guess(GuessError::RoundOver, rules)),
            };
        }
        match chosen {
            RoundMove::Ask(ask) => return Ok(self.ask(ask)),
            RoundMove::Onward => return Ok(self.go_onward(now)),
            RoundMove::Guess(guess) => self.guess(guess)?,
            RoundMove::Answer(given) => self.answer(given),
            RoundMove::Note(edit) => self.game.notes.edit(edit, rules),
            RoundMove::GiveUp => self.give_up(),
            RoundMove::Leave => {}
        }
        self.is_overtaken = false;
        self.update_review();
        Ok(self.save(now))
    }

    /// What the player asked for goes first.
    fn wanted_job(&self) -> Option<Job> {
        let board = &self.game.board;
        if let Some(hint) = self.hint_state.wanted_job(|| Position::of(board), || self.notes()) {
            return Some(hint);
        }
        if let Some(known) = self.left()
            && let Some(counts) = Job::codes_left(board.rules(), board.clues(), known)
        {
            return Some(counts);
        }
        self.review.next_step().map(Job::Review)
    }

    fn receive(&mut self, finding: Finding, now: Duration) -> Option<Saved> {
        match finding {
            Finding::CodesLeft(left) => {
                self.left = left;
                None
            }
            Finding::Hint(hint) => self.take_hint(hint, now),
            Finding::Review(reviewed) => self.take_reviewed(reviewed),
            _ => None,
        }
    }

    fn adopt(&mut self, receipt: Receipt) {
        let Saved::Round(stored) = receipt.saved else { return };
        if stored.board != self.game.board {
            self.give_way_to(&stored);
        }
        self.game = *stored;
        self.daily = receipt.daily;
        self.update_review();
    }
}
