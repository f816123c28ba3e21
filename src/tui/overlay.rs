//! What is shown over a screen: a question, a popup to read, or the help.

use bulls_and_cows::Code;
use ratatui::layout::{Margin, Rect, Size};
use ratatui::text::{Line, Span, Text};

use super::action::{Action, Question};
use super::canvas::{Canvas, cells, middle, take_rows, wrap};
use super::page::{Key, Page, STANDARD_WIDTH, TALLEST_FOOTER, draw_keys};
use super::screens::help;
use super::theme::Theme;
use super::widgets::{marks, scrollbar};
use crate::modes::duel::Verdict;
use crate::text::score_steps::{self, Remark};
use crate::text::{self, lessons, t};

/// A panel's border and the margin inside it take this many columns.
const PANEL_SIDES: u16 = 4;
/// A panel's border takes this many rows.
const PANEL_ENDS: u16 = 2;

/// What takes the keys in place of the screen, until it is closed.
pub enum Overlay {
    Question(Question),
    /// The number says by how many lines the popup is scrolled.
    TextPopup(TextPopup, usize),
}

/// A text to read and then close.
pub enum TextPopup {
    /// How this guess is scored against this secret, step by step.
    ScoreSteps { secret: Code, guess: Code },
    /// The summary of a round, to be copied.
    Share(String),
}

/// The help, while it is open.
#[derive(Clone, Copy, Default)]
pub struct HelpSheet {
    scroll: usize,
}

/// What becomes of an overlay after a key.
pub enum Response {
    Stay,
    Close,
    Yes(Question),
}

impl Overlay {
    pub fn popup(popup: TextPopup) -> Self {
        Self::TextPopup(popup, 0)
    }

    pub fn update(&mut self, action: &Action, scroll_limit: usize) -> Response {
        match self {
            Self::Question(question) => match action {
                Action::Char('y') => Response::Yes(*question),
                Action::Char('n') | Action::Escape => Response::Close,
                _ => Response::Stay,
            },
            Self::TextPopup(_, scroll) => {
                if ends_reading(action) {
                    return Response::Close;
                }
                *scroll = action.scroll(*scroll, scroll_limit);
                Response::Stay
            }
        }
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        match self {
            Self::Question(question) => draw_question(canvas, *question),
            Self::TextPopup(popup, scroll) => popup.draw(canvas, *scroll),
        }
    }
}

impl HelpSheet {
    /// The sheet after a key, unless that closes it.
    pub fn after(self, action: &Action, scroll_limit: usize) -> Option<Self> {
        if ends_reading(action) {
            return None;
        }
        Some(Self { scroll: action.scroll(self.scroll, scroll_limit) })
    }

    pub fn draw(self, canvas: &mut Canvas, topic: help::Topic, keys: &[Key]) {
        let width = canvas.area.width.min(STANDARD_WIDTH);
        let lines = help::lines(topic, keys, &canvas.theme, width - PANEL_SIDES);
        draw_in_panel(canvas, &t!("help-title"), lines, width, self.scroll);
    }
}

fn ends_reading(action: &Action) -> bool {
    matches!(action, Action::Escape | Action::Enter | Action::Char('q'))
}

/// A warning at the top of the window, which takes no keys.
pub fn draw_notice(canvas: &mut Canvas, text: &str) {
    let width = canvas.area.width.min(STANDARD_WIDTH);
    let lines = wrap(text, canvas.theme.warning, width - PANEL_SIDES);
    let size = Size::new(width, cells(lines.len()) + PANEL_ENDS);
    let area = Rect { y: 0, ..middle(canvas.area, size) };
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
        Question::WalkOut(verdict) => (t!("ask-leave-title"), what_leaving_means(verdict)),
        Question::Reset(reset) => (t!("ask-reset-title"), lessons::reset_warning(reset)),
        Question::Leave => (t!("ask-leave-title"), t!("ask-leave")),
    };
    let theme = canvas.theme;
    let lines = wrap(&text, theme.plain, WIDTH - PANEL_SIDES);
    let text_height = cells(lines.len());
    // The text has a blank line above and below it, and then come the keys.
    let height = text_height + 3 + PANEL_ENDS;
    let area = middle(canvas.area, Size::new(WIDTH, height));
    canvas.recede();
    canvas.clear(area);
    let mut inside = canvas.panel(&title, true, area);
    take_rows(&mut inside, 1);
    canvas.render(Text::from(lines).centered(), take_rows(&mut inside, text_height + 1));
    let keys = [Key::new("y", t!("key-yes")), Key::new("n", t!("key-no")).also("Esc")];
    draw_keys(canvas, &keys, inside);
}

fn what_leaving_means(verdict: Verdict) -> String {
    match verdict {
        Verdict::Lost => t!("ask-resign"),
        Verdict::Won => t!("ask-leave-won"),
        // A draw needs the rival's secret, so leaving never makes one.
        Verdict::Draw | Verdict::Unfinished => t!("ask-stop-waiting"),
    }
}

impl TextPopup {
    fn draw(&self, canvas: &mut Canvas, scroll: usize) {
        let theme = canvas.theme;
        let width = canvas.area.width.min(STANDARD_WIDTH);
        let text_width = width - PANEL_SIDES;
        match self {
            Self::ScoreSteps { secret, guess } => {
                let lines = working_lines(secret, guess, &theme, text_width);
                draw_in_panel(canvas, &t!("working-title"), lines, width, scroll);
            }
            Self::Share(summary) => draw_share(canvas, summary, scroll),
        }
    }
}

fn draw_in_panel(canvas: &mut Canvas, title: &str, lines: Vec<Line>, width: u16, scroll: usize) {
    let rows = lines.len();
    let height = cells(rows) + PANEL_ENDS;
    let keys = popup_keys(canvas, height);
    let body = Page { keys, body: Size::new(width, height), ..Page::default() }.draw(canvas);
    let inside = canvas.panel(title, true, body).inner(Margin::new(1, 0));
    let first = canvas.scrolled(lines, scroll, inside);
    scrollbar(canvas, first, rows, inside, body);
}

/// The summary has no border, which would be selected along with the text.
fn draw_share(canvas: &mut Canvas, summary: &str, scroll: usize) {
    let theme = canvas.theme;
    let width = canvas.area.width.min(STANDARD_WIDTH) - 2;
    let mut lines = wrap(&t!("share-copied"), theme.quiet, width);
    lines.push(Line::default());
    lines.extend(wrap(summary, theme.strong(), width));

    // The text has a blank line above and below it, and the heading takes one more.
    let body = Size::new(width, cells(lines.len()) + 2);
    let keys = popup_keys(canvas, body.height + 1);
    let page = Page { title: t!("share-heading"), keys, body, ..Page::default() };
    let area = page.draw(canvas).inner(Margin::new(0, 1));
    canvas.scrolled(lines, scroll, area);
}

/// The footer offers scrolling if `height` rows may not fit above it.
fn popup_keys(canvas: &Canvas, height: u16) -> Vec<Key> {
    let close = Key::back().also("q Enter");
    if height + TALLEST_FOOTER > canvas.area.height {
        vec![Key::scroll(), close]
    } else {
        vec![close]
    }
}

fn working_lines(secret: &Code, guess: &Code, theme: &Theme, width: u16) -> Vec<Line<'static>> {
    let mut lines = marks::comparison(secret.digits(), guess.digits(), true, theme);
    for remark in score_steps::remarks(secret.digits(), guess.digits()) {
        match remark {
            Remark::Heading(text) => {
                lines.push(Line::default());
                lines.extend(wrap(&text, theme.strong(), width));
            }
            Remark::Detail(text) => {
                let options =
                    text::wrapping(width.into()).initial_indent("  ").subsequent_indent("    ");
                for line in textwrap::wrap(&text, options) {
                    lines.push(Span::raw(line.into_owned()).into());
                }
            }
        }
    }
    lines
}
