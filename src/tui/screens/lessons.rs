//! The list of lessons.

use ratatui::layout::{Margin, Size};

use crate::lobby::Start;
use crate::modes::lesson::{Course, Lesson};
use crate::text::{lessons, t};
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, cells};
use crate::tui::effect::Effect;
use crate::tui::page::{Key, Page};
use crate::tui::widgets::list::{self, ListRow};

pub struct LessonsScreen {
    course: Course,
    selected: usize,
}

impl LessonsScreen {
    pub fn new(course: Course) -> Self {
        Self { course, selected: course.first_open().map_or(0, |lesson| lesson as usize) }
    }

    pub fn update(&mut self, action: Action) -> Option<Effect> {
        self.selected = action.move_in_list(self.selected, Lesson::COUNT).unwrap_or(self.selected);
        match action {
            Action::Escape | Action::Char('q') => Some(Effect::GoBack),
            Action::Enter | Action::Click(_) => {
                Some(Effect::start(Start::Lesson(Lesson::all()[self.selected])))
            }
            _ => None,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let page = Page {
            title: t!("menu-lessons"),
            status: lessons::total(&self.course),
            keys: vec![
                Key::new("↑↓", t!("key-choose")),
                Key::new("Enter", t!("key-open")),
                Key::help(),
                Key::menu(),
            ],
            body: Size::new(44, cells(Lesson::COUNT) + 2),
            ..Page::default()
        };
        let area = page.draw(canvas);
        let row = |&lesson: &Lesson| ListRow {
            label: format!("{:>2}  {}", lesson.number(), lessons::title(lesson)),
            detail: String::new(),
            end: if self.course.is_done(lesson) {
                "✓".into()
            } else {
                lessons::progress(&self.course, lesson)
            },
        };
        let gap = u16::from(usize::from(area.height) >= Lesson::COUNT + 2);
        list::draw(
            canvas,
            &Vec::from_iter(Lesson::all().iter().map(row)),
            self.selected,
            area.inner(Margin::new(0, gap)),
        );
    }
}
