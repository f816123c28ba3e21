//! The moves that build a code, as they are drawn on the board and the notes.

use super::{Act, Fit, FitMove, Stage};
use crate::coach::Frame;
use crate::reason::{Facts, Spots};

impl Fit {
    /// A frame for each move. All is in pencil, since a choice proves nothing.
    pub fn frames(&self) -> Vec<Frame> {
        self.moves.iter().map(|one| self.frame(one)).collect()
    }

    fn frame(&self, one: &FitMove) -> Frame {
        let pencil = self.start.news(*one.sketch);
        let mut frame = Frame { pencil, news: one.act.facts(), ..Frame::default() };
        match &one.act {
            Act::Pick(pick) => frame.lit.push(self.lit(pick.row, pick.held | pick.taken)),
            Act::RuleOut { rows, ruled_out, .. } => {
                frame.lit.extend(rows.iter().map(|row| self.lit(*row, *ruled_out)));
            }
            Act::BackUp { stage, flaw, .. } => {
                if let Some(row) = flaw.row() {
                    let parts = stage.parts(self.position.clues[row].guess());
                    frame.lit.push(self.lit(row, parts & *one.sketch));
                    frame.broken.push(row);
                }
            }
            Act::Check => {
                let digits = Stage::Digits.parts(self.code);
                frame.lit.extend((0..self.position.clues.len()).map(|row| self.lit(row, digits)));
            }
            _ => {}
        }
        frame
    }

    /// The digits of a row that these parts speak of.
    fn lit(&self, row: usize, parts: Facts) -> (usize, Spots) {
        let guess = Facts::of_code(self.position.clues[row].guess());
        (row, guess.at & (parts.at | parts.has.whole_rows()))
    }
}
