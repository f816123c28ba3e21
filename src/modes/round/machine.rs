//! The round: guess, read the score, guess again.

use std::time::Duration;

use bulls_and_cows::{Code, GuessError};

use super::{Game, Kind, ReviewPlay};
use crate::coach::{Ask, Contradiction, NoteEdit, Position, first_contradiction};
use crate::modes::{
    Finding, Hinter, Job, Machine, Receipt, Refusal, Saved, Stopwatch, check_guess,
};

#[derive(Clone, Copy, Debug)]
pub enum RoundMove {
    Guess(Code),
    /// A guess whose [objection](RoundPlay::objection) the player has seen.
    Insist(Code),
    Ask(Ask),
    /// A step and the best guess, by turns.
    Hint,
    Note(NoteEdit),
    GiveUp,
    Leave,
}

/// The help that comes unasked.
#[derive(Clone, Copy, Debug, Default)]
pub struct Aids {
    pub warns: bool,
    pub shows_left: bool,
    /// Whether the player has yet to win a round.
    pub is_newcomer: bool,
}

pub struct RoundPlay {
    game: Game,
    aids: Aids,
    hinter: Hinter,
    left: Vec<u64>,
    stopwatch: Stopwatch,
    daily_streak: Option<u64>,
    /// The guess that was held back, and is played if it comes again.
    held_back: Option<Code>,
    is_overtaken: bool,
    /// While a round that has just ended is being graded.
    grading: Option<ReviewPlay>,
}

impl RoundPlay {
    pub fn new(game: Game, daily_streak: Option<u64>, aids: Aids, now: Duration) -> Self {
        let (hinter, left, stopwatch) = (Hinter::Idle, Vec::new(), Stopwatch(now));
        Self {
            game,
            aids,
            hinter,
            left,
            stopwatch,
            daily_streak,
            held_back: None,
            is_overtaken: false,
            grading: None,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn hinter(&self) -> &Hinter {
        &self.hinter
    }

    /// The codes left after each row that is counted so far, if they are shown.
    pub fn left(&self) -> Option<&[u64]> {
        self.aids.shows_left.then_some(&self.left)
    }

    /// Whether the rules are to be shown before the first guess.
    pub fn teaches(&self) -> bool {
        self.aids.is_newcomer && self.game.board.clues().is_empty()
    }

    pub fn daily_streak(&self) -> Option<u64> {
        self.daily_streak
    }

    /// Whether another window had played on, by the time of the last move.
    pub fn is_overtaken(&self) -> bool {
        self.is_overtaken
    }

    /// A daily has one attempt. Once that is over, any more guesses at it are practice.
    pub fn second_attempt(&self) -> Option<Game> {
        let is_spent = matches!(self.game.kind, Kind::Daily { .. }) && self.game.is_over();
        is_spent.then(|| self.game.practice(0))
    }

    /// Why `guess` can't be the secret, if the player wants to be told.
    pub fn objection(&self, guess: Code) -> Option<Contradiction> {
        let board = &self.game.board;
        first_contradiction(board.clues(), guess).filter(|_| self.aids.warns || board.is_hard())
    }

    fn guess(&mut self, guess: Code, is_warned: bool) -> Result<(), Refusal> {
        let rules = self.game.board.rules();
        check_guess(&self.game.board, guess)?;
        if let Some(broken) = self.objection(guess).filter(|_| !is_warned) {
            self.held_back = Some(guess);
            return Err(Refusal::HeldBack(broken));
        }
        self.game.play(guess).map_err(|error| Refusal::Guess(error, rules))?;
        (self.hinter, self.held_back) = (Hinter::Idle, None);
        Ok(())
    }

    fn begin_grading(&mut self) {
        let board = &self.game.board;
        // A longer round would keep the machine busy for seconds. It is graded when it is reviewed.
        let is_quick = board.rules().length() <= 6 && (1..=30).contains(&board.clues().len());
        self.grading =
            ReviewPlay::new(&self.game).filter(|_| is_quick && self.game.grade.is_none());
    }

    fn save(&mut self, now: Duration) -> Option<Saved> {
        self.game.elapsed += self.stopwatch.lap(now);
        self.game.is_worth_keeping().then(|| Saved::Round(Box::new(self.game.clone())))
    }
}

impl Machine for RoundPlay {
    type Move = RoundMove;

    fn play(&mut self, chosen: RoundMove, now: Duration) -> Result<Option<Saved>, Refusal> {
        let rules = self.game.board.rules();
        match chosen {
            RoundMove::Leave if self.game.is_over() => return Ok(None),
            _ if self.game.is_over() => return Err(Refusal::Guess(GuessError::RoundOver, rules)),
            RoundMove::Guess(guess) => self.guess(guess, self.held_back == Some(guess))?,
            RoundMove::Insist(guess) => self.guess(guess, true)?,
            RoundMove::Hint => return self.play(RoundMove::Ask(self.hinter.other_ask()), now),
            RoundMove::Ask(ask) => {
                self.hinter = Hinter::Thinking(ask);
                return Ok(None);
            }
            RoundMove::Note(edit) => self.game.notes.edit(edit, rules),
            RoundMove::GiveUp => {
                self.game.board.give_up();
                self.hinter = Hinter::Idle;
            }
            RoundMove::Leave => {}
        }
        self.is_overtaken = false;
        let saved = self.save(now);
        self.begin_grading();
        Ok(saved)
    }

    /// What the player asked for goes first.
    fn wanted_job(&self) -> Option<Job> {
        let Game { board, notes, .. } = &self.game;
        let counts = || Job::codes_left(board.rules(), board.clues(), self.left()?);
        self.hinter
            .wanted_job(|| Position::of(board), notes)
            .or_else(counts)
            .or_else(|| self.grading.as_ref()?.wanted_job())
    }

    fn receive(&mut self, finding: Finding, now: Duration) -> Option<Saved> {
        match finding {
            Finding::CodesLeft(left) => self.left = left,
            Finding::Hint(hint) => {
                hint.note(&mut self.game.notes, self.game.board.rules());
                (self.game.is_assisted, self.hinter) = (true, Hinter::Showing(hint));
                return self.save(now);
            }
            _ => {
                let grading = self.grading.as_mut()?;
                let saved = grading.receive(finding, now);
                self.game.grade = grading.game.grade;
                self.grading.take_if(|grading| grading.game.grade.is_some());
                return saved;
            }
        }
        None
    }

    fn adopt(&mut self, receipt: Receipt) {
        let Saved::Round(stored) = receipt.saved else { return };
        if stored.board != self.game.board {
            let rows = stored.board.clues().iter().zip(self.game.board.clues());
            self.left.truncate(rows.take_while(|(stored, own)| stored == own).count());
            self.is_overtaken = true;
            self.hinter = match stored.is_over() {
                true => Hinter::Idle,
                false => self.hinter.asked_again(),
            };
        }
        (self.game, self.daily_streak) = (*stored, receipt.daily_streak);
        self.begin_grading();
    }
}
