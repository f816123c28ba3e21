//! The coach: the hints, advice and notes that every game shares.
//! Whatever asks the solver may take a while, and so can be cancelled.

mod advice;
mod candidates;
mod contradiction;
mod easy_steps;
mod fit;
mod fit_frames;
mod frames;
mod hint;
mod matches;
mod notes;
mod partial_code;
mod position;
mod quiz;
mod quiz_frames;
mod rating;
mod rival_board;
mod single_rows;
mod split;
mod suggestion;
#[cfg(test)]
pub mod tests;

pub use advice::{Advice, Chance, Cost, Probe};
pub use candidates::{Candidates, Outlook};
pub use contradiction::{Contradiction, contradictions, first_contradiction};
pub use easy_steps::easy_facts;
pub use fit::{Act, Choice, Fit, FitMove, Flaw, Pick, Stage};
pub use frames::{Caption, Frame, HintSteps};
pub use hint::{Ask, Hint};
pub use matches::{Match, matches};
pub use notes::{Amount, Mark, Marks, NoteEdit, Notes, Presence, Spot, TrialEdit};
pub use partial_code::{Excess, PartialCode, RowState};
pub use position::Position;
pub use quiz::{Quiz, QuizKind};
pub use rating::{NOTABLE_LOSS, Rating};
pub use rival_board::RivalBoard;
pub use split::{MOST_LISTED, Split};
pub use suggestion::{Drawback, Sharper, Suggestion};
