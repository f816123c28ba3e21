//! What is shown over a screen: a question, or a leaflet to read.

use bulls_and_cows::Code;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::text::{Line, Span, Text};

use super::action::{Action, Question};
use super::canvas::{Canvas, cells, middle, take_rows, wrap};
use super::page::{Key, Page, STANDARD_WIDTH, draw_keys};
use super::screens::help;
use super::theme::Theme;
use super::widgets::{marks, scrollbar};
use crate::text::working::{self, Remark};
use crate::text::{self, t};

pub enum Overlay {
    Question(Question),
    /// With how far it is scrolled.
    Leaflet(Leaflet, usize),
}

pub enum Leaflet {
    Help(help::Topic),
    Working { secret: Code, guess: Code },
    Share(String),
}

pub enum Response {
    Stay,
    Close,
    Yes(Question),
}

impl Overlay {
    pub fn leaflet(leaflet: Leaflet) -> Self {
        Self::Leaflet(leaflet, 0)
    }

    pub fn update(&mut self, action: &Action, scroll_limit: usize) -> Response {
        match (self, action) {
            (Self::Question(question), Action::Char('y')) => Response::Yes(*question),
            (Self::Question(_), Action::Char('n') | Action::Escape) => Response::Close,
            (Self::Question(_), _) => Response::Stay,
            (Self::Leaflet(..), Action::Escape | Action::Enter | Action::Char('q')) => {
                Response::Close
            }
            (Self::Leaflet(_, scroll), _) => {
                *scroll = action.scroll(*scroll, scroll_limit);
                Response::Stay
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        match self {
            Self::Question(question) => draw_question(canvas, *question),
            Self::Leaflet(leaflet, scroll) => leaflet.draw(canvas, *scroll),
        }
    }
}

/// A warning at the top of the window, which takes no keys.
pub fn draw_notice(canvas: &mut Canvas, text: &str) {
    let width = canvas.area.width.min(STANDARD_WIDTH);
    let lines = wrap(text, canvas.theme.warning, width - 4);
    let area = Rect { y: 0, ..middle(canvas.area, Size::new(width, cells(lines.len()) + 2)) };
    canvas.clear(area);
    let inside = canvas.panel("", true, area);
    canvas.render(Text::from(lines).centered(), inside);
}

fn draw_question(canvas: &mut Canvas, question: Question) {
    const WIDTH: u16 = 42;
    let (title, text) = match question {
        Question::GiveUp => (t!("ask-give-up-title"), t!("ask-give-up")),
        Question::Reveal => (t!("ask-give-up-title"), t!("ask-reveal")),
        Question::Resign => (t!("ask-give-up-title"), t!("ask-resign")),
        Question::StopWaiting => (t!("ask-leave-title"), t!("ask-stop-waiting")),
        Question::WalkOut => (t!("ask-leave-title"), t!("ask-resign")),
        Question::Leave => (t!("ask-leave-title"), t!("ask-leave")),
    };
    let theme = canvas.theme;
    let lines = wrap(&text, theme.plain, WIDTH - 4);
    let text_height = cells(lines.len());
    let area = middle(canvas.area, Size::new(WIDTH, text_height + 5));
    canvas.recede();
    canvas.clear(area);
    let mut inside = canvas.panel(&title, true, area);
    take_rows(&mut inside, 1);
    canvas.render(Text::from(lines).centered(), take_rows(&mut inside, text_height + 1));
    draw_keys(canvas, &[Key::new("y", t!("key-yes")), Key::new("n", t!("key-no"))], inside);
}

impl Leaflet {
    fn draw(&self, canvas: &mut Canvas, scroll: usize) {
        let theme = canvas.theme;
        let width = canvas.area.width.min(STANDARD_WIDTH);
        let (title, lines) = match self {
            Self::Help(topic) => (t!("help-title"), help::lines(*topic, &theme, width - 4)),
            Self::Working { secret, guess } => {
                (t!("working-title"), working_lines(secret, guess, &theme, width - 4))
            }
            Self::Share(summary) => return draw_share(canvas, summary, scroll),
        };
        let height = cells(lines.len()) + 2;
        let may_scroll = height + 2 > canvas.area.height;
        let mut keys = Vec::from_iter(may_scroll.then(Key::scroll));
        keys.push(Key::back());
        let body = Page { keys, body: Size::new(width, height), ..Page::default() }.draw(canvas);
        let inside = canvas.panel(&title, true, body).inner(Margin::new(1, 0));

        let rows = lines.len();
        let first = canvas.scrolled(lines, scroll, inside);
        scrollbar(canvas, first, rows, inside, body);
    }
}

/// With no border, which would be selected along with the text.
fn draw_share(canvas: &mut Canvas, summary: &str, scroll: usize) {
    let theme = canvas.theme;
    let width = canvas.area.width.min(STANDARD_WIDTH) - 2;
    let mut lines = wrap(&t!("share-copied"), theme.quiet, width);
    lines.push(Line::default());
    lines.extend(wrap(summary, theme.strong(), width));
    let mut keys = Vec::from_iter((cells(lines.len()) + 5 > canvas.area.height).then(Key::scroll));
    keys.push(Key::back());
    let body = Size::new(width, cells(lines.len()) + 2);
    let page = Page { title: t!("share-heading"), keys, body, ..Page::default() };
    let area = page.draw(canvas).inner(Margin::new(0, 1));
    canvas.scrolled(lines, scroll, area);
}

fn working_lines(secret: &Code, guess: &Code, theme: &Theme, width: u16) -> Vec<Line<'static>> {
    let mut lines = marks::comparison(secret.digits(), guess.digits(), true, theme);
    for remark in working::remarks(secret.digits(), guess.digits()) {
        match remark {
            Remark::Heading(text) => {
                lines.push(Line::default());
                lines.extend(wrap(&text, theme.strong(), width));
            }
            Remark::Detail(text) => {
                let options =
                    text::wrapping(width.into()).initial_indent("  ").subsequent_indent("    ");
                let wrapped = textwrap::wrap(&text, options);
                lines.extend(wrapped.into_iter().map(|line| Span::raw(line.into_owned()).into()));
            }
        }
    }
    lines
}
