//! The moves of the first round. It has no limit on guesses, so it can't be lost.

use std::collections::VecDeque;
use std::time::Duration;

use bulls_and_cows::{Board, Cancel, Clue, Code, Limit, Rules, Seed};

use super::deductions::easy_steps;
use super::quiz::{Quiz, QuizAnswer, QuizMatter, Quizmaster};
use crate::coach::{Contradiction, Fit, FitMove, Notes, Position, first_contradiction};
use crate::modes::lesson::Lesson;
use crate::modes::{Finding, Job, Machine, Receipt, Refusal, Saved, check_guess};
use crate::reason::{Explanation, Facts, Knowledge};

/// What a player can do in the first round.
#[derive(Clone, Copy, Debug)]
pub enum FirstRoundMove {
    /// Goes on to the next thing that the coach says. A question is passed, and its answer told.
    Next,
    Answer(QuizAnswer),
    /// Goes straight to the next guess. The notes still get all that the coach had to say.
    Hurry,
    /// Asks the coach to build a guess that fits.
    Help,
    Guess(Code),
}

/// One thing that the coach says.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Comment {
    /// The answer to a question, and the player's own unless they passed.
    Marking {
        quiz: Quiz,
        given: Option<QuizAnswer>,
    },
    Deduction(Explanation),
    /// The guess that was just played could not have been the secret.
    Slip {
        guess: Code,
        broken: Contradiction,
    },
    /// One move towards a guess that fits.
    Building {
        fit: Box<Fit>,
        shown: FitMove,
    },
}

impl Comment {
    /// The step of reasoning in it, if there is one.
    pub fn step(&self) -> Option<&Explanation> {
        match self {
            Self::Marking { quiz, .. } => quiz.step(),
            Self::Deduction(step) => Some(step),
            Self::Slip { .. } | Self::Building { .. } => None,
        }
    }

    /// What it writes into the notes.
    pub fn facts(&self) -> Facts {
        self.step().map_or(Facts::NONE, Explanation::facts)
    }
}

/// Where the first round stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FirstRoundStage {
    /// The coach says what the goal and a score are.
    Welcome,
    Guessing,
    Asking(Quiz),
    Telling(Comment),
    Won(Code),
}

/// A first round being played.
pub struct FirstRound {
    seed: Seed,
    board: Board,
    stage: FirstRoundStage,
    quizmaster: Quizmaster,
    /// What the coach has yet to say about the newest row.
    unsaid: VecDeque<Comment>,
    /// All that the coach has said so far. The notes hold nothing else.
    said: Facts,
    /// The guess that the coach has built since the newest row.
    offer: Option<Fit>,
}

impl FirstRound {
    pub fn new(seed: Seed) -> Self {
        let rules = Rules::new(3, 1..=6, false).expect("three of six digits make valid rules");
        Self {
            seed,
            board: Board::new(rules).with_limit(Limit::Unlimited),
            stage: FirstRoundStage::Welcome,
            quizmaster: Quizmaster::default(),
            unsaid: VecDeque::new(),
            said: Facts::NONE,
            offer: None,
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn stage(&self) -> &FirstRoundStage {
        &self.stage
    }

    pub fn notes(&self) -> Notes {
        let mut notes = Notes::default();
        notes.write(self.said, self.board.rules());
        notes
    }

    /// The guess that the coach offers, once all the moves that build it are told.
    pub fn offer(&self) -> Option<&Fit> {
        if self.stage != FirstRoundStage::Guessing {
            return None;
        }
        self.offer.as_ref()
    }

    /// Whether the notes have a digit for every place.
    pub fn is_spelled_out(&self) -> bool {
        self.known().code(self.board.rules()).is_some()
    }

    /// Why a code can't be the secret.
    pub fn objection(&self, code: Code) -> Option<Contradiction> {
        first_contradiction(self.board.clues(), code)
    }

    fn known(&self) -> Knowledge {
        let start = Knowledge::of_rules(self.board.rules());
        start.with(self.said).unwrap_or(start)
    }

    fn go_on(&mut self) {
        match self.stage {
            FirstRoundStage::Asking(_) => self.mark(None),
            FirstRoundStage::Welcome | FirstRoundStage::Telling(_) => self.say_next(),
            FirstRoundStage::Guessing | FirstRoundStage::Won(_) => {}
        }
    }

    fn hurry(&mut self) {
        while !matches!(self.stage, FirstRoundStage::Guessing | FirstRoundStage::Won(_)) {
            self.go_on();
        }
    }

    fn help(&mut self) {
        if self.stage != FirstRoundStage::Guessing {
            return;
        }
        let position = Position::of(&self.board);
        // The rows are true and nothing cancels the work, so there always is a code.
        let Ok(Some(fit)) = Fit::build(&position, self.said, &Cancel::default()) else { return };
        // The last move is the offer itself.
        for shown in &fit.moves[..fit.moves.len() - 1] {
            self.unsaid
                .push_back(Comment::Building { fit: Box::new(fit.clone()), shown: shown.clone() });
        }
        self.offer = Some(fit);
        self.say_next();
    }

    fn say_next(&mut self) {
        match self.unsaid.pop_front() {
            Some(comment) => self.tell(comment),
            None => self.stage = FirstRoundStage::Guessing,
        }
    }

    fn mark(&mut self, given: Option<QuizAnswer>) {
        if let FirstRoundStage::Asking(quiz) = &self.stage {
            self.tell(Comment::Marking { quiz: quiz.clone(), given });
        }
    }

    fn tell(&mut self, comment: Comment) {
        self.said = self.said | comment.facts();
        self.stage = FirstRoundStage::Telling(comment);
    }

    fn guess(&mut self, guess: Code) -> Result<Option<Saved>, Refusal> {
        check_guess(&self.board, guess)?;
        self.hurry();
        self.offer = None;
        let rules = self.board.rules();
        let broken = self.objection(guess);
        let clue = Clue::new(guess, self.seed.secret(rules).score(&guess));
        self.board.record(clue).map_err(|error| Refusal::Guess(error, rules))?;
        if clue.is_win() {
            self.stage = FirstRoundStage::Won(guess);
            return Ok(Some(Saved::Lesson(Lesson::FirstRound, Lesson::TASKS)));
        }
        self.ask_about(clue);
        if let Some(broken) = broken {
            self.unsaid.push_back(Comment::Slip { guess, broken });
        }
        Ok(None)
    }

    /// Sets a question on the newest row, and lines up what there is to say after it.
    fn ask_about(&mut self, clue: Clue) {
        let mut steps = easy_steps(&self.board, self.known());
        let quiz = self.quizmaster.ask(&QuizMatter {
            board: &self.board,
            clue,
            step: steps.first(),
            lot: (self.seed.value() as usize).wrapping_add(self.board.clues().len()),
        });
        if quiz.step().is_some() {
            // The answer to the question tells this step.
            steps.remove(0);
        }
        self.unsaid = steps.into_iter().map(Comment::Deduction).collect();
        self.stage = FirstRoundStage::Asking(quiz);
    }
}

impl Machine for FirstRound {
    type Move = FirstRoundMove;

    fn play(&mut self, chosen: FirstRoundMove, _: Duration) -> Result<Option<Saved>, Refusal> {
        match chosen {
            FirstRoundMove::Next => self.go_on(),
            FirstRoundMove::Answer(given) => self.mark(Some(given)),
            FirstRoundMove::Hurry => self.hurry(),
            FirstRoundMove::Help => self.help(),
            FirstRoundMove::Guess(guess) => return self.guess(guess),
        }
        Ok(None)
    }

    /// There are so few codes that nothing here is slow.
    fn wanted_job(&self) -> Option<Job> {
        None
    }

    fn receive(&mut self, _: Finding, _: Duration) -> Option<Saved> {
        None
    }

    fn adopt(&mut self, _: Receipt) {}
}
