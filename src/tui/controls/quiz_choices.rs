//! The answers to a question of the first round, which stand in the place of the input.

use bulls_and_cows::Digit;
use itertools::izip;
use ratatui::layout::{Flex, Layout, Rect, Size};
use ratatui::text::{Line, Span};

use crate::coach::Quiz;
use crate::parse::answer::{self, QuizAnswer};
use crate::text::{first_round, t};
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, cells, middle};
use crate::tui::key::Key;
use crate::tui::theme::Theme;

/// What a key has done to the choices.
pub enum Choosing {
    GoesOn,
    NoSuchChoice,
    /// The answer is given, or the question passed.
    Done(Option<QuizAnswer>),
}

/// The answers on offer, and the one that is picked and not yet given.
pub struct QuizChoices {
    choices: Vec<QuizAnswer>,
    picked: Option<QuizAnswer>,
}

impl QuizChoices {
    pub fn new(quiz: &Quiz) -> Self {
        Self { choices: quiz.choices(), picked: None }
    }

    /// `None` for a key that is the round's own.
    pub fn update(&mut self, action: &Action) -> Option<Choosing> {
        let choices = self.choices.iter().copied();
        match *action {
            Action::Enter => return Some(Choosing::Done(self.picked)),
            Action::Char('h') => return Some(Choosing::Done(None)),
            Action::Digit(digit) => return Some(self.pick(&digit.to_string())),
            Action::Char(letter @ ('y' | 'n')) => return Some(self.pick(&letter.to_string())),
            Action::Paste(ref text) => return Some(self.pick(text.trim())),
            Action::Left => self.picked = neighbour(self.picked, choices.rev()),
            Action::Right => self.picked = neighbour(self.picked, choices),
            Action::Backspace | Action::Delete => self.picked = None,
            _ => return None,
        }
        Some(Choosing::GoesOn)
    }

    fn pick(&mut self, typed: &str) -> Choosing {
        self.picked = answer::read(typed, &self.choices);
        if self.picked.is_some() { Choosing::GoesOn } else { Choosing::NoSuchChoice }
    }

    pub fn keys(&self) -> Vec<Key> {
        let enter = if self.picked.is_some() { t!("key-answer") } else { t!("first-key-pass") };
        vec![
            Key::new("←→", t!("key-choose")),
            Key::extra("0-9", t!("help-key-pick-answer")).also("y n"),
            Key::extra("Backspace", t!("help-key-unpick")).also("Delete"),
            Key::new("Enter", enter),
        ]
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let theme = canvas.theme;
        let labels = Vec::from_iter(self.choices.iter().map(|&choice| self.label(choice, &theme)));
        let widths = labels.iter().map(|label| cells(label.width()));
        let line = middle(area, Size::new(area.width, 1));
        let spots = Layout::horizontal(widths).flex(Flex::Center).spacing(1).split(line);
        for (&choice, label, &spot) in izip!(&self.choices, labels, spots.iter()) {
            canvas.render(label, spot);
            // A click picks an answer, and another gives it.
            if self.picked == Some(choice) {
                canvas.on_click(spot, Action::Enter);
            } else if let Some(digit) = Digit::new(choice.number() as u8) {
                canvas.on_click(spot, Action::Digit(digit));
            }
        }
    }

    fn label(&self, choice: QuizAnswer, theme: &Theme) -> Line<'static> {
        let number = choice.number();
        let words = first_round::answer(choice);
        if self.picked == Some(choice) {
            return Line::styled(format!("›{number} {words} "), theme.selected());
        }
        Span::styled(format!(" {number}"), theme.accent.bold())
            + Span::styled(format!(" {words} "), theme.plain)
    }
}

/// The choice after the one that is picked, or else the first.
fn neighbour(
    picked: Option<QuizAnswer>,
    mut choices: impl Iterator<Item = QuizAnswer> + Clone,
) -> Option<QuizAnswer> {
    let following = choices.clone().skip_while(|choice| Some(*choice) != picked).nth(1);
    following.or(choices.next())
}
