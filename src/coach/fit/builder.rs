//! Choosing the moves that lead to a code.

use bulls_and_cows::Code;
use itertools::Itertools;

use super::sketch::{RowNeed, Sketch};
use super::{Act, Choice, FitMove, Stage};
use crate::coach::Position;
use crate::reason::{Facts, Knowledge};

/// A choice that fails is shown only this early in a stage, so that a hint stays short.
const LATEST_FALSE_START: usize = 2;
/// It must fail within this many moves, counting the choice itself.
const LONGEST_FALSE_START: usize = 2;
/// This many of a row's choices are looked at for one that does.
const MOST_TRIED: usize = 6;

/// Lays out the way from what is certain to one code that fits.
pub struct Builder<'a> {
    sketch: Sketch<'a>,
    goal: Code,
    moves: Vec<FitMove>,
}

impl<'a> Builder<'a> {
    pub fn new(position: &'a Position, start: Knowledge, goal: Code) -> Self {
        let sketch = Sketch { position, stage: Stage::Digits, known: start };
        Self { sketch, goal, moves: Vec::new() }
    }

    pub fn build(mut self) -> Vec<FitMove> {
        let is_known = self.sketch.known.code(self.sketch.position.rules).is_some();
        if !is_known {
            self.make(Act::Begin);
        }
        self.work_through(Stage::Digits);
        self.work_through(Stage::Places);
        self.make(Act::Offer);
        self.moves
    }

    fn make(&mut self, act: Act) {
        // A move towards a code that fits always agrees with the sketch.
        self.sketch = self.sketch.after(&act).unwrap_or(self.sketch);
        self.moves.push(FitMove { act, sketch: self.sketch.known });
    }

    fn work_through(&mut self, stage: Stage) {
        self.sketch.stage = stage;
        let first = self.moves.len();
        loop {
            let lacking = stage.parts(self.goal) - *self.sketch.known;
            if lacking.is_empty() {
                return;
            }
            let Some(need) = self.sketch.tightest_row() else {
                return self.make(Act::Fill { stage, added: lacking });
            };
            let made = self.moves.len() - first;
            match self.sketch.forced_act() {
                Some(act) => self.make(act),
                None => self.choose(need, need.open & lacking, made),
            }
        }
    }

    /// Takes `right` from the row, perhaps after a choice that fails.
    fn choose(&mut self, need: RowNeed, right: Facts, made: usize) {
        let mut pick = need.pick(right);
        if made <= LATEST_FALSE_START
            && let Some(moves) = self.false_start(need, right)
        {
            self.moves.extend(moves);
            pick.choice = Choice::Second;
        }
        self.make(Act::Pick(pick));
    }

    /// The moves of a choice that a person would try before `right`, and that soon fails.
    fn false_start(&self, need: RowNeed, right: Facts) -> Option<Vec<FitMove>> {
        let parts = need.open.singles().collect_vec();
        for choice in parts.into_iter().combinations(need.missing()).take(MOST_TRIED) {
            let tried = choice.into_iter().fold(Facts::NONE, |all, part| all | part);
            if tried == right {
                return None;
            }
            if let Some(moves) = self.failure(need, tried) {
                return Some(moves);
            }
        }
        None
    }

    /// The moves from a choice to its flaw, if that is near.
    fn failure(&self, need: RowNeed, tried: Facts) -> Option<Vec<FitMove>> {
        let mut sketch = self.sketch;
        let mut act = Act::Pick(need.pick(tried));
        let mut moves = Vec::new();
        for _ in 0..LONGEST_FALSE_START {
            sketch = sketch.after(&act)?;
            moves.push(FitMove { act, sketch: sketch.known });
            if let Some(flaw) = sketch.flaw() {
                let act = Act::BackUp { stage: sketch.stage, flaw, tried };
                moves.push(FitMove { act, sketch: sketch.known });
                return Some(moves);
            }
            act = sketch.forced_act()?;
        }
        None
    }
}
