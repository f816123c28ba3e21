//! How any game ends: a verdict, the secret, and the history marked against it.

use std::time::Duration;

use bulls_and_cows::{Clue, Code};
use ratatui::layout::{Constraint, Layout, Rect, Size};
use ratatui::text::Span;

use super::Request;
use crate::text::{self, t};
use crate::tui::action::{Action, Target};
use crate::tui::canvas::{Canvas, cells, middle, take_rows};
use crate::tui::context::Context;
use crate::tui::overlay::TextPopup;
use crate::tui::page::{Key, Page, STANDARD_WIDTH};
use crate::tui::widgets::big_text::{self, big};
use crate::tui::widgets::confetti::{self, Confetti};
use crate::tui::widgets::history::{Digits, History, Scale};
use crate::tui::widgets::marks;

/// An Enter this soon after the last one is a bounce, and must not sweep the result away.
pub const BOUNCE: Duration = Duration::from_millis(400);
const BANNER_HEIGHT: u16 = big_text::HEIGHT + 6;
/// A small banner has a line each for the verdict, the secret and the facts.
const SMALL_BANNER_HEIGHT: u16 = 3;
const LABELLED_BANNER_HEIGHT: u16 = SMALL_BANNER_HEIGHT + 2;
const LEAST_HISTORY_WIDTH: u16 = 52;
/// The history and the banner's words each get this many columns more than they need.
const PADDING: u16 = 4;
/// The page's heading and footer take a row each.
const PAGE_FRAME: u16 = 2;

/// The end of a game on the screen, where a row can be picked to see how it was scored.
pub struct ResultView {
    secret: Code,
    is_win: bool,
    selected: Option<usize>,
    /// When the confetti was thrown, until a key skips it.
    thrown: Option<Duration>,
    last_enter: Duration,
}

/// The words of the banner.
pub struct Banner {
    pub verdict: String,
    pub facts: Vec<String>,
    /// What the code is, where it is not the one secret. Such a code is written small.
    pub label: Option<String>,
}

impl ResultView {
    pub fn new(secret: Code, is_win: bool, context: &Context) -> Self {
        let thrown = if is_win && context.settings.animates { Some(context.now) } else { None };
        Self { secret, is_win, selected: None, thrown, last_enter: context.now }
    }

    /// The same view, for a success that is too routine for confetti.
    pub fn without_confetti(self) -> Self {
        Self { thrown: None, ..self }
    }

    pub fn is_moving(&self, context: &Context) -> bool {
        self.confetti_age(context) < confetti::FLIGHT
    }

    fn confetti_age(&self, context: &Context) -> Duration {
        self.thrown.map_or(confetti::FLIGHT, |thrown| context.now - thrown)
    }

    pub fn update(
        &mut self,
        action: &Action,
        clues: &[Clue],
        context: &Context,
    ) -> Option<Request> {
        self.thrown = None;
        match action.clone().or_enter(self.selected) {
            Action::Enter => return self.take_enter(clues, context),
            Action::Char('n') => return Some(Request::Again),
            Action::Escape if self.selected.is_some() => self.selected = None,
            Action::Escape | Action::Char('q') => return Some(Request::Leave),
            Action::Click(Target::Row(row)) => self.selected = Some(row),
            other => self.move_selection(&other, clues.len()),
        }
        None
    }

    fn take_enter(&mut self, clues: &[Clue], context: &Context) -> Option<Request> {
        if let Some(row) = self.selected {
            let working = TextPopup::ScoreSteps { secret: self.secret, guess: clues[row].guess() };
            return Some(Request::Read(working));
        }
        if context.now < self.last_enter + BOUNCE {
            self.last_enter = context.now;
            return None;
        }
        Some(Request::Again)
    }

    fn move_selection(&mut self, action: &Action, rows: usize) {
        if rows == 0 {
            return;
        }
        if let Some(row) = self.selected {
            self.selected = Some(action.move_in_list(row, rows).unwrap_or(row));
        } else if action.is_up() {
            self.selected = Some(rows - 1);
        } else if action.is_down() {
            self.selected = Some(0);
        }
    }

    /// The footer, with the screen's `own` keys in it. `again` names what Enter does.
    pub fn keys(&self, again: String, has_clues: bool, own: Vec<Key>, leave: Key) -> Vec<Key> {
        // A screen may give `n` a meaning of its own.
        let is_letter_free = own.iter().all(|key| key.label != "n");
        if self.selected.is_some() {
            let mut keys =
                vec![Key::rows(t!("key-pick-row")), Key::new("Enter", t!("key-working"))];
            if is_letter_free {
                keys.push(Key::extra("n", again));
            }
            keys.extend(own.into_iter().map(Key::off_footer));
            keys.extend([Key::help(), Key::back().alone(), leave.by_letter()]);
            return keys;
        }
        let aliases = if is_letter_free { "n" } else { "" };
        let mut keys = vec![Key::new("Enter", again).also(aliases)];
        keys.extend(own);
        if has_clues {
            let explain = Key::new("↑", t!("key-explain")).explained(t!("help-key-explain"));
            keys.push(explain.also("↓ k j PgUp PgDn"));
        }
        keys.extend([Key::help(), leave]);
        keys
    }

    /// The first of `boards` is the player's own. A second stands beside it, if there is room.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        context: &Context,
        page: Page,
        banner: Banner,
        mut boards: Vec<History>,
    ) {
        if canvas.area.width < STANDARD_WIDTH {
            boards.truncate(1);
        }
        boards[0].selected = self.selected;
        let boards = self.marked_and_enlarged(boards, canvas);
        let widest = boards.iter().map(History::full_width).max().unwrap_or(0);
        let width = cells(boards.len()) * (widest.max(LEAST_HISTORY_WIDTH) + PADDING);
        let history_height = boards.iter().map(History::full_height).max().unwrap_or(0);
        let wanted_height =
            if banner.label.is_some() { LABELLED_BANNER_HEIGHT } else { BANNER_HEIGHT };
        let body = Size::new(STANDARD_WIDTH.max(width), wanted_height + history_height);
        let mut area = Page { body, ..page }.draw(canvas);

        // The banner shrinks before a row goes out of view.
        let least_height = boards.iter().map(History::least_height).max().unwrap_or(0);
        let has_room = area.height >= wanted_height + least_height;
        let banner_height = if has_room { wanted_height } else { SMALL_BANNER_HEIGHT };
        self.draw_banner(canvas, context, banner, take_rows(&mut area, banner_height));
        let shares = Layout::horizontal(vec![Constraint::Fill(1); boards.len()]);
        let shares = shares.split(middle(area, Size::new(width, area.height)));
        for (board, share) in boards.iter().zip(shares.iter()) {
            if board.rows > 0 {
                board.draw(canvas, *share);
            }
        }
    }

    /// Boards that stand side by side take one scale, which is the largest that suits them all.
    fn marked_and_enlarged<'a>(
        &self,
        boards: Vec<History<'a>>,
        canvas: &Canvas,
    ) -> Vec<History<'a>> {
        let width = canvas.area.width / cells(boards.len()) - PADDING;
        let room = Size::new(width, canvas.area.height - BANNER_HEIGHT - PAGE_FRAME);
        let scales = boards.iter().map(|board| board.clone().enlarged(canvas, room).scale);
        let scale = scales.min().unwrap_or(Scale::Small);
        let digits = Digits::Marked(self.secret);
        boards.into_iter().map(|board| History { digits, scale, ..board }).collect()
    }

    fn draw_banner(&self, canvas: &mut Canvas, context: &Context, banner: Banner, area: Rect) {
        let theme = canvas.theme;
        let style = if self.is_win { theme.exact } else { theme.plain };
        let verdict = Span::styled(banner.verdict, style.bold());
        let facts = Span::styled(fitting_facts(&banner.facts, area.width), theme.quiet);
        let secret = big(&[(&self.secret.to_string(), style)]);

        if self.is_win {
            let widest = verdict.width().max(facts.width()).max(secret.width());
            let clear_width = cells(widest) + PADDING;
            canvas.render(Confetti { age: self.confetti_age(context), clear_width, theme }, area);
        }
        if area.height >= BANNER_HEIGHT && canvas.takes_big(&secret, area) {
            // A blank line stands above and below each of the three parts.
            let mut rows = middle(area, Size::new(area.width, BANNER_HEIGHT - 2));
            canvas.centred(verdict, take_rows(&mut rows, 1));
            let above_secret = take_rows(&mut rows, 1);
            // After a win it goes without saying.
            if !self.is_win {
                canvas.centred(Span::styled(t!("label-secret-was"), theme.quiet), above_secret);
            }
            canvas.render(secret, take_rows(&mut rows, big_text::HEIGHT + 1));
            canvas.centred(facts, rows);
        } else {
            let mut secret = marks::spaced(self.secret, style.bold());
            let label = banner.label.unwrap_or_else(|| t!("label-secret"));
            secret.spans.insert(0, Span::styled(format!("{label}  "), theme.quiet));
            let mut rows = middle(area, Size::new(area.width, SMALL_BANNER_HEIGHT));
            canvas.centred(verdict, take_rows(&mut rows, 1));
            canvas.centred(secret, take_rows(&mut rows, 1));
            canvas.centred(facts, rows);
        }
    }
}

/// Where the facts don't all fit, the first ones go: the later ones are the rarer news.
fn fitting_facts(mut facts: &[String], width: u16) -> String {
    while facts.len() > 1 && text::width(&facts.join(" · ")) > width.into() {
        facts = &facts[1..];
    }
    facts.join(" · ")
}
