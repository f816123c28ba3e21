//! The keys and clicks that mark the notes.

use bulls_and_cows::{Digit, Rules};

use crate::coach::{Mark, NoteEdit, Spot};
use crate::text::t;
use crate::tui::action::{Action, Target};
use crate::tui::page::Key;

pub struct NotesCursor {
    rules: Rules,
    pub spot: Spot,
}

impl NotesCursor {
    pub fn new(rules: Rules) -> Self {
        Self { rules, spot: Spot { digit: rules.digits().next().unwrap_or_default(), place: 0 } }
    }

    pub fn keys() -> Vec<Key> {
        vec![
            Key::new("←↑↓→", t!("key-move")),
            Key::new("x", t!("key-rule-out")),
            Key::new("a", t!("key-rule-out-row")),
            Key::new("i", t!("key-present")),
            Key::new("Enter", t!("key-sure")),
            Key::new("Tab", t!("key-back")),
            Key::help(),
        ]
    }

    pub fn update(&mut self, action: &Action) -> Option<NoteEdit> {
        let (spot, last_place) = (&mut self.spot, self.rules.length() - 1);
        let digits: Vec<Digit> = self.rules.digits().collect();
        match action {
            Action::Click(Target::Note(clicked)) => {
                *spot = *clicked;
                return Some(NoteEdit::Cycle(*spot));
            }
            Action::Click(Target::NoteRow(digit)) => return Some(NoteEdit::CycleDigit(*digit)),
            Action::Char(' ') => return Some(NoteEdit::Cycle(*spot)),
            Action::Char('x') => return Some(NoteEdit::Toggle(*spot, Mark::RuledOut)),
            Action::Char('a') => return Some(NoteEdit::ToggleDigit(spot.digit)),
            Action::Char('i') => return Some(NoteEdit::TogglePresent(spot.digit)),
            Action::Enter => return Some(NoteEdit::Toggle(*spot, Mark::Sure)),
            Action::Backspace | Action::Delete => return Some(NoteEdit::Set(*spot, Mark::Open)),
            Action::Left => spot.place = spot.place.saturating_sub(1),
            Action::Right => spot.place = last_place.min(spot.place + 1),
            Action::Home => spot.place = 0,
            Action::End => spot.place = last_place,
            Action::Digit(digit) if digits.contains(digit) => spot.digit = *digit,
            _ => {
                spot.digit = digits
                    [action.move_in_list(spot.digit.value() - digits[0].value(), digits.len())?]
            }
        }
        None
    }
}
