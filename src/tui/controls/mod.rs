//! The parts that screens share, which keep state and take keys.

pub mod guess_input;
pub mod guess_panel;
pub mod line_input;
mod notes_cursor;
pub mod puzzle_panel;
pub mod quiz_choices;
pub mod result_view;
pub mod score_input;
pub mod secret_entry;

use bulls_and_cows::Code;

use super::overlay::TextPopup;
use crate::coach::NoteEdit;

/// What a key leaves for the screen to do.
pub enum Request {
    Submit(Code),
    Note(NoteEdit),
    Read(TextPopup),
    Again,
    Leave,
}
