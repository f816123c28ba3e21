//! The list of lessons.

use ratatui::layout::{Margin, Rect, Size};

use crate::lobby::Start;
use crate::modes::lesson::{Course, Lesson};
use crate::text::{lessons, t};
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, cells};
use crate::tui::effect::Effect;
use crate::tui::page::{Key, Page, draw_keys};
use crate::tui::widgets::list::{self, ListRow};

/// The course as a list, with the progress made in each lesson.
pub struct LessonsScreen {
    course: Course,
    selected: usize,
}

impl LessonsScreen {
    pub fn new(course: Course) -> Self {
        let selected = course.first_open().map_or(0, |lesson| lesson as usize);
        Self { course, selected }
    }

    pub fn update(&mut self, action: Action) -> Option<Effect> {
        if let Some(row) = action.move_in_list(self.selected, Lesson::COUNT) {
            self.selected = row;
        }
        match action {
            Action::Escape | Action::Char('q') => Some(Effect::GoBack),
            Action::Enter | Action::Click(_) => {
                Some(Effect::start(Start::Lesson(Lesson::all()[self.selected])))
            }
            _ => None,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        // The list has a blank row above and below, if there is room.
        let full_height = cells(Lesson::COUNT) + 2;
        let page = Page {
            title: t!("menu-lessons"),
            status: lessons::total(&self.course),
            body: Size::new(44, full_height),
            ..Page::default()
        };
        let mut area = page.draw(canvas);
        if area.height < cells(Lesson::COUNT) {
            // A narrow window keeps two rows for the keys. These need one, and the list the other.
            area.height += 1;
        }
        let gap = if area.height >= full_height { 1 } else { 0 };
        let rows: Vec<_> = Lesson::all().iter().map(|&lesson| self.row(lesson)).collect();
        list::draw(canvas, &rows, self.selected, area.inner(Margin::new(0, gap)));

        let keys = [
            Key::rows(t!("key-choose")),
            Key::new("Enter", t!("key-open")),
            Key::help(),
            Key::menu(),
        ];
        draw_keys(canvas, &keys, Rect { y: area.bottom(), height: 1, ..area });
    }

    fn row(&self, lesson: Lesson) -> ListRow {
        let label = format!("{:>2}  {}", lesson.number(), lessons::title(lesson));
        let progress = if self.course.is_done(lesson) {
            "✓".into()
        } else {
            lessons::progress(&self.course, lesson)
        };
        ListRow { label, detail: String::new(), end: progress }
    }
}
