//! The keys and clicks that mark the notes.

use bulls_and_cows::{Digit, Rules};

use crate::coach::{Mark, NoteEdit, Spot, TrialEdit};
use crate::text::t;
use crate::tui::action::{Action, Target};
use crate::tui::page::Key;

/// The spot of the notes that the keys act on.
pub struct NotesCursor {
    rules: Rules,
    pub spot: Spot,
}

impl NotesCursor {
    pub fn new(rules: Rules) -> Self {
        let digit = rules.digits().next().unwrap_or_default();
        Self { rules, spot: Spot { digit, place: 0 } }
    }

    pub fn keys(&self, has_trial: bool) -> Vec<Key> {
        let mut keys = vec![
            Key::extra("←→↑↓", t!("key-move")).also("h j k l PgUp PgDn Home End"),
            Key::extra("0-9", t!("help-key-jump")),
            Key::new("x", t!("key-rule-out")).explained(t!("help-key-rule-out")),
            Key::new("a", t!("key-rule-out-row")).explained(t!("help-key-rule-out-row")),
            Key::new("i", t!("key-present")).explained(t!("help-key-present")),
        ];
        if self.rules.repeats() {
            keys.push(Key::new("t", t!("key-twice")).explained(t!("help-key-twice")));
        }
        keys.extend([
            Key::new("Enter", t!("key-sure")).explained(t!("help-key-sure")),
            Key::extra("Space", t!("help-key-cycle")),
            Key::extra("Backspace", t!("help-key-unmark")).also("Delete"),
        ]);
        if has_trial {
            keys.push(Key::new("d", t!("key-drop")).explained(t!("help-key-drop")));
            keys.push(Key::new("y", t!("key-keep")).explained(t!("help-key-keep")));
        } else {
            keys.push(Key::new("p", t!("key-pencil")).explained(t!("help-key-pencil")));
        }
        keys.extend([
            Key::new("u", t!("key-undo")).in_footer_if(!has_trial),
            Key::tab(t!("key-back")).also("Shift-Tab Esc"),
            Key::help(),
        ]);
        keys
    }

    /// Returns the edit that the action asks for, or else moves the cursor.
    pub fn update(&mut self, action: &Action) -> Option<NoteEdit> {
        let spot = self.spot;
        match action {
            Action::Click(Target::Note(clicked)) => {
                self.spot = *clicked;
                Some(NoteEdit::Cycle(*clicked))
            }
            Action::Click(Target::NoteRow(digit)) => Some(NoteEdit::CycleDigit(*digit)),
            Action::Char(' ') => Some(NoteEdit::Cycle(spot)),
            Action::Char('x') => Some(NoteEdit::Toggle(spot, Mark::RuledOut)),
            Action::Char('a') => Some(NoteEdit::ToggleDigit(spot.digit)),
            Action::Char('i') => Some(NoteEdit::TogglePresent(spot.digit)),
            Action::Char('t') if self.rules.repeats() => Some(NoteEdit::ToggleTwice(spot.digit)),
            Action::Char('p') => Some(NoteEdit::Trial(TrialEdit::Begin)),
            Action::Char('d') => Some(NoteEdit::Trial(TrialEdit::Drop)),
            Action::Char('y') => Some(NoteEdit::Trial(TrialEdit::Keep)),
            Action::Char('u') => Some(NoteEdit::Undo),
            Action::Enter => Some(NoteEdit::Toggle(spot, Mark::Sure)),
            Action::Backspace | Action::Delete => Some(NoteEdit::Set(spot, Mark::Open)),
            _ => {
                self.move_by(action);
                None
            }
        }
    }

    fn move_by(&mut self, action: &Action) {
        let last_place = self.rules.length() - 1;
        let digits: Vec<Digit> = self.rules.digits().collect();
        let spot = &mut self.spot;
        match action {
            Action::Left | Action::Char('h') => spot.place = spot.place.saturating_sub(1),
            Action::Right | Action::Char('l') => spot.place = last_place.min(spot.place + 1),
            Action::Home => spot.place = 0,
            Action::End => spot.place = last_place,
            Action::Digit(digit) if digits.contains(digit) => spot.digit = *digit,
            _ => {
                let row = spot.digit.value() - digits[0].value();
                if let Some(next_row) = action.move_in_list(row, digits.len()) {
                    spot.digit = digits[next_row];
                }
            }
        }
    }
}
