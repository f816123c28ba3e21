//! A puzzle's moves: answers, notes and hints, and afterwards the walk through its solution.

use std::time::Duration;

use bulls_and_cows::{Clue, Code, GuessError, Rules};

use super::{Attempt, Ending, NoPuzzle, Origin, Puzzle, SolutionSteps, Source, Wanted};
use crate::coach::{Ask, Contradiction, Hint, NoteEdit, Position, contradictions};
use crate::modes::{Finding, HintState, Job, Machine, Receipt, Refusal, Saved, Stopwatch};
use crate::setup::codes::right_digits;

/// What a player can do in a puzzle.
#[derive(Clone, Copy, Debug)]
pub enum PuzzleMove {
    Answer(Code),
    Hint,
    /// Goes on to the next move of the hint, or of the solution, that is on show.
    Onward,
    Note(NoteEdit),
    GiveUp,
    Leave,
    /// Once it is over: shows this step of the solution or, with none, puts that away.
    ShowStep(Option<usize>),
}

/// Whether the solution is on show. It is worked out when it is first asked for, and then kept.
enum Solution {
    NotAsked,
    Wanted,
    Shown(SolutionSteps),
    PutAway(SolutionSteps),
}

/// A puzzle being made, played or explained.
pub struct PuzzlePlay {
    source: Source,
    /// This is `None` while the puzzle is being made.
    puzzle: Option<Result<Puzzle, NoPuzzle>>,
    attempt: Attempt,
    /// A puzzle that was only looked at is not saved.
    is_begun: bool,
    stopwatch: Stopwatch,
    pub hint_state: HintState,
    /// The clue that the last move broke, if that was a wrong answer.
    pub broken: Option<Contradiction>,
    solution: Solution,
    /// A walkthrough is only read. It takes no answer, and is never saved.
    is_walkthrough: bool,
}

impl PuzzlePlay {
    pub fn new(source: Source) -> Self {
        let attempt = match source {
            Source::Random(rules, _) => Attempt::new(Origin::Random, rules, Vec::new()),
            Source::Level(rules, level, _) => Attempt::new(Origin::Level(level), rules, Vec::new()),
            Source::Task(task, _) => Attempt::new(Origin::Lesson, task.rules(), Vec::new()),
            Source::Given(ref given) => Attempt::new(Origin::Own, given.rules, given.clues.clone()),
        };
        Self {
            source,
            puzzle: None,
            attempt,
            is_begun: false,
            stopwatch: Stopwatch(Duration::ZERO),
            hint_state: HintState::Idle,
            broken: None,
            solution: Solution::NotAsked,
            is_walkthrough: false,
        }
    }

    /// Opens on the first step of the solution.
    pub fn walkthrough(position: Position) -> Self {
        let play = Self::new(Source::Given(position));
        Self { solution: Solution::Wanted, is_walkthrough: true, ..play }
    }

    pub fn is_walkthrough(&self) -> bool {
        self.is_walkthrough
    }

    pub fn resume(attempt: Attempt) -> Self {
        let source = Source::Given(Position::new(attempt.rules, attempt.clues.clone()));
        Self { is_begun: !attempt.elapsed.is_zero(), attempt, ..Self::new(source) }
    }

    pub fn attempt(&self) -> &Attempt {
        &self.attempt
    }

    pub fn rules(&self) -> Rules {
        self.attempt.rules
    }

    pub fn clues(&self) -> &[Clue] {
        &self.attempt.clues
    }

    pub fn wanted(&self) -> Wanted {
        match self.source {
            Source::Task(task, _) => task.wanted(),
            _ => Wanted::Code,
        }
    }

    /// Whether the rows say how they stand against what is typed. In a puzzle, to see that is the
    /// whole task, and where only the digits are asked for, their places mean nothing.
    pub fn do_rows_answer(&self) -> bool {
        self.attempt.origin == Origin::Lesson && self.wanted() == Wanted::Code
    }

    /// `None` while it is being made.
    pub fn puzzle(&self) -> Option<Result<&Puzzle, &NoPuzzle>> {
        self.puzzle.as_ref().map(Result::as_ref)
    }

    pub fn walk(&self) -> Option<&SolutionSteps> {
        match &self.solution {
            Solution::Shown(walk) => Some(walk),
            _ => None,
        }
    }

    /// Whether the solution was asked for, and is still being worked out.
    pub fn awaits_solution(&self) -> bool {
        matches!(self.solution, Solution::Wanted)
    }

    fn position(&self) -> Position {
        Position::new(self.rules(), self.clues().to_vec())
    }

    /// Any code that fits solves the puzzle. `known` is the one that was found when it was made.
    fn answer(&mut self, code: Code, known: Code) {
        self.hint_state = HintState::Idle;
        self.broken = self.first_broken_clue(code);
        if self.broken.is_some() {
            return;
        }
        let answer = match self.wanted() {
            Wanted::Code => code,
            Wanted::Digits => known,
        };
        self.attempt.ending = Some(Ending { answer, is_solved: true });
    }

    fn first_broken_clue(&self, code: Code) -> Option<Contradiction> {
        let mut broken = contradictions(self.clues(), code);
        match self.wanted() {
            Wanted::Code => broken.next(),
            Wanted::Digits => {
                broken.find(|one| right_digits(one.would_score) != right_digits(one.clue.score()))
            }
        }
    }

    fn give_up(&mut self, answer: Code) {
        self.hint_state = HintState::Idle;
        self.attempt.ending = Some(Ending { answer, is_solved: false });
    }

    fn ask_for_hint(&mut self) {
        let ask = match self.source {
            Source::Task(task, _) => task.ask(),
            _ => Ask::Next,
        };
        self.hint_state = HintState::Thinking(ask);
    }

    fn take_hint(&mut self, hint: Box<Hint>) {
        self.attempt.is_assisted |= hint.tells_something();
        self.hint_state.show(hint, &mut self.attempt.notes, self.attempt.rules);
        self.is_begun = true;
    }

    fn go_onward(&mut self, now: Duration) -> Option<Saved> {
        let has_noted = self.hint_state.advance(&mut self.attempt.notes, self.attempt.rules);
        if has_noted { self.save(now) } else { None }
    }

    /// The clock starts only now, when there is something to look at.
    fn take_puzzle(&mut self, made: Result<Puzzle, NoPuzzle>, now: Duration) {
        if let Ok(puzzle) = &made {
            self.attempt.clues = puzzle.position.clues.clone();
        }
        self.puzzle = Some(made);
        self.stopwatch = Stopwatch(now);
    }

    fn show_step(&mut self, step: usize) {
        self.solution = match std::mem::replace(&mut self.solution, Solution::NotAsked) {
            Solution::NotAsked | Solution::Wanted => Solution::Wanted,
            Solution::Shown(mut walk) | Solution::PutAway(mut walk) => {
                walk.go_to(step);
                Solution::Shown(walk)
            }
        };
    }

    fn put_solution_away(&mut self) {
        self.solution = match std::mem::replace(&mut self.solution, Solution::NotAsked) {
            Solution::NotAsked | Solution::Wanted => Solution::NotAsked,
            Solution::Shown(walk) | Solution::PutAway(walk) => Solution::PutAway(walk),
        };
    }

    fn play_after_ending(&mut self, chosen: PuzzleMove) -> Result<(), Refusal> {
        match chosen {
            PuzzleMove::ShowStep(Some(step)) => self.show_step(step),
            PuzzleMove::ShowStep(None) => self.put_solution_away(),
            PuzzleMove::Onward => {
                if let Solution::Shown(walk) = &mut self.solution {
                    walk.advance();
                }
            }
            PuzzleMove::Leave => {}
            _ => return Err(Refusal::Guess(GuessError::RoundOver, self.rules())),
        }
        Ok(())
    }

    fn save(&mut self, now: Duration) -> Option<Saved> {
        self.attempt.elapsed += self.stopwatch.lap(now);
        if !self.is_begun || self.attempt.origin == Origin::Lesson {
            return None;
        }
        Some(Saved::Puzzle(Box::new(self.attempt.clone())))
    }
}

impl Machine for PuzzlePlay {
    type Move = PuzzleMove;

    fn play(&mut self, chosen: PuzzleMove, now: Duration) -> Result<Option<Saved>, Refusal> {
        let Some(Ok(Puzzle { answer, .. })) = self.puzzle else { return Ok(None) };
        self.broken = None;
        if self.attempt.ending.is_some() || self.is_walkthrough {
            self.play_after_ending(chosen)?;
            return Ok(None);
        }
        match chosen {
            PuzzleMove::ShowStep(_) => return Ok(None),
            PuzzleMove::Leave => return Ok(self.save(now)),
            PuzzleMove::Onward => return Ok(self.go_onward(now)),
            PuzzleMove::Hint => {
                self.ask_for_hint();
                return Ok(None);
            }
            PuzzleMove::Note(edit) => self.attempt.notes.edit(edit, self.attempt.rules),
            PuzzleMove::Answer(code) => self.answer(code, answer),
            PuzzleMove::GiveUp => self.give_up(answer),
        }
        self.is_begun = true;
        Ok(self.save(now))
    }

    fn wanted_job(&self) -> Option<Job> {
        if self.puzzle.is_none() {
            return Some(Job::Puzzle(self.source.clone()));
        }
        if self.awaits_solution() {
            return Some(Job::Solution(self.position()));
        }
        self.hint_state.wanted_job(|| self.position(), || self.attempt.notes.clone())
    }

    fn receive(&mut self, finding: Finding, now: Duration) -> Option<Saved> {
        match finding {
            Finding::Puzzle(made) => self.take_puzzle(made, now),
            Finding::Solution(explanation) => {
                self.solution = Solution::Shown(SolutionSteps::new(explanation, self.wanted()));
            }
            Finding::Hint(hint) => {
                self.take_hint(hint);
                return self.save(now);
            }
            _ => {}
        }
        None
    }

    fn adopt(&mut self, receipt: Receipt) {
        if let Saved::Puzzle(stored) = receipt.saved {
            self.attempt = *stored;
        }
    }
}
