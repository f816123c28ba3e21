//! The moves that build a code, as they are drawn on the board and the notes.

use super::{Act, Caption, Fit, FitMove, Frame, Stage};
use crate::reason::{Facts, Spots};

/// A frame for each move. All is in pencil, since a choice proves nothing.
pub fn building_frames(fit: &Fit) -> Vec<Frame> {
    fit.moves.iter().map(|one| building_frame(fit, one)).collect()
}

fn building_frame(fit: &Fit, one: &FitMove) -> Frame {
    let pencil = fit.start.news(*one.sketch);
    let caption = Caption::Building(Box::new(fit.clone()), one.clone());
    let mut frame = Frame { pencil, news: one.act.facts(), ..Frame::saying(caption) };
    match &one.act {
        Act::Pick(pick) => frame.lit.push(lit(fit, pick.row, pick.held | pick.taken)),
        Act::RuleOut { rows, ruled_out, .. } => {
            frame.lit.extend(rows.iter().map(|row| lit(fit, *row, *ruled_out)));
        }
        Act::BackUp { stage, flaw, .. } => {
            if let Some(row) = flaw.row() {
                let parts = stage.parts(fit.position.clues[row].guess());
                frame.lit.push(lit(fit, row, parts & *one.sketch));
                frame.broken.push(row);
            }
        }
        Act::Offer => {
            let digits = Stage::Digits.parts(fit.code);
            frame.lit.extend((0..fit.position.clues.len()).map(|row| lit(fit, row, digits)));
        }
        _ => {}
    }
    frame
}

/// The digits of a row that these parts speak of.
fn lit(fit: &Fit, row: usize, parts: Facts) -> (usize, Spots) {
    let guess = Facts::of_code(fit.position.clues[row].guess());
    (row, guess.at & (parts.at | parts.has.whole_rows()))
}
