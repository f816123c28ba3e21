//! The review of a duel: each of its two boards in turn.

use ratatui::layout::Size;
use ratatui::text::Text;

use super::review::ReviewScreen;
use crate::modes::duel::{Duel, Pair, Side};
use crate::modes::round::ReviewPlay;
use crate::modes::{Finding, Job};
use crate::text::{duels, past, t};
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, cells, middle, take_rows, wrap};
use crate::tui::context::Context;
use crate::tui::effect::Effect;
use crate::tui::page::{Key, Page, STANDARD_WIDTH};
use crate::tui::screen::Screen;
use crate::tui::screens::help::Topic;
use crate::tui::widgets::history::History;

/// Shows one board of a duel that is over, and switches to the other.
pub struct DuelReviewScreen {
    duel: Box<Duel>,
    side: Side,
    /// A board that can't be judged has none.
    reviews: Pair<Option<ReviewScreen>>,
    /// The selected row of a board that can't be judged, by which a long one scrolls.
    row: usize,
}

impl DuelReviewScreen {
    pub fn new(duel: Box<Duel>, side: Side) -> Self {
        let review = |side| {
            let play = ReviewPlay::new(&duel.as_round(side).ok()?)?;
            Some(ReviewScreen::new(Box::new(play)))
        };
        let reviews = Pair { own: review(Side::Own), rival: review(Side::Rival) };
        Self { duel, side, reviews, row: 0 }
    }

    fn take_action(&mut self, action: Action) -> Option<Effect> {
        if matches!(action, Action::Tab | Action::Left | Action::Right) {
            self.side = self.side.other();
            return None;
        }
        if let Some(review) = &mut self.reviews[self.side] {
            return review.take_action(action);
        }
        if matches!(action, Action::Escape | Action::Char('q')) {
            return Some(Effect::GoBack);
        }
        self.row = action.move_in_list(self.row, self.duel.guesses(self.side))?;
        None
    }

    fn frame(&self) -> Page {
        let duel = &self.duel;
        let mut tags = vec![past::board_title(duel, self.side)];
        if duel.boards.own.is_hard() {
            tags.push(t!("tag-hard"));
        }
        Page {
            keys: vec![
                Key::tab(t!("key-other-board")).also("Shift-Tab ← →"),
                Key::help(),
                Key::back(),
            ],
            ..Page::game(t!("review-title"), tags, duel.setup().rules)
        }
    }

    /// Shows the guesses and their scores, under the reason why that is all.
    fn draw_unjudged(&self, canvas: &mut Canvas) {
        let duel = &self.duel;
        let Err(unjudged) = duel.as_round(self.side) else { return };
        let theme = canvas.theme;
        let width = STANDARD_WIDTH.min(canvas.area.width);
        let mut words = wrap(&past::unjudged(unjudged), theme.accent.bold(), width);
        words.extend(wrap(&past::duel_ending(duel), theme.quiet, width));
        let words_height = cells(words.len()) + 1;

        let clues = duel.boards[self.side].clues();
        let mut board = History::new(duel.setup().rules, clues);
        board.title = duels::name(duel, self.side);
        board.is_growing = false;
        let mut page = self.frame();
        if !clues.is_empty() {
            board.selected = Some(self.row.min(clues.len() - 1));
            page.keys.insert(0, Key::scroll());
        }
        page.body = Size::new(width, words_height + board.full_height());
        let mut area = page.draw(canvas);
        canvas.render(Text::from(words).centered(), take_rows(&mut area, words_height));
        board.draw(canvas, middle(area, Size::new(board.full_width(), area.height)));
    }
}

impl Screen for DuelReviewScreen {
    fn update(&mut self, action: Action, _: &Context) -> Vec<Effect> {
        Vec::from_iter(self.take_action(action))
    }

    fn draw(&self, canvas: &mut Canvas, _: &Context) {
        match &self.reviews[self.side] {
            Some(review) => review.draw_in(canvas, self.frame(), past::duel_ending(&self.duel)),
            None => self.draw_unjudged(canvas),
        }
    }

    /// Only the board on show is judged.
    fn wanted_job(&self) -> Option<Job> {
        self.reviews[self.side].as_ref()?.wanted_job()
    }

    fn receive(&mut self, finding: Finding, context: &Context) -> Vec<Effect> {
        let Some(review) = &mut self.reviews[self.side] else { return Vec::new() };
        review.receive(finding, context)
    }

    fn help(&self) -> Topic {
        Topic::Review
    }
}
