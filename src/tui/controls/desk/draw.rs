//! Laying the desk out, from the smallest window to the largest.

use ratatui::layout::{Constraint, Layout, Rect, Size};

use super::{Desk, Focus};
use crate::coach::Notes;
use crate::reason::Facts;
use crate::text::t;
use crate::tui::action::{Action, Target};
use crate::tui::canvas::{Canvas, cells, take_rows};
use crate::tui::controls::guess_input::GuessInputWidget;
use crate::tui::page::{Page, STANDARD_WIDTH};
use crate::tui::widgets::history::History;
use crate::tui::widgets::message::{Message, PromptPanel};
use crate::tui::widgets::notes_grid::{NotesGrid, PITCHES};
use crate::tui::widgets::tiles::{self, BIG_HEIGHT, BOXED_HEIGHT};

/// The height from which the input's cells have room for their boxes.
const BOXED_FROM: u16 = 17;
/// With few rows, a long reason gets the room.
const LEAST_HEIGHT: u16 = 21;
const NARROWEST_PROMPT: u16 = 44;
/// Around the input: a border, and two lines of message.
const PROMPT_FRAME: u16 = 4;
const COACH_SIZE: Size = Size::new(46, 16);

pub struct Scene<'a> {
    /// One, or the two of a duel.
    pub boards: Vec<History<'a>>,
    /// Which of them the notes are about.
    pub own: usize,
    pub notes: &'a Notes,
    pub prompt: Prompt,
}

/// The words around the input.
pub struct Prompt {
    pub title: String,
    /// The message for when the last key left none.
    pub idle: Message,
    /// From the coach. It stands beside the board where there is room, and otherwise in place of `idle`.
    pub advice: Option<Message>,
    /// What stands there until there is advice. `None` in a game without a coach.
    pub offer: Option<String>,
    /// What the advice has written into the notes.
    pub lit: Facts,
}

impl Desk {
    pub fn draw(&self, canvas: &mut Canvas, page: Page, mut scene: Scene) {
        let grid = NotesGrid { rules: self.rules, cursor: self.cursor.spot, lit: scene.prompt.lit };
        let (is_large, count) = (canvas.is_large(), cells(scene.boards.len()));
        let coach = if is_large && scene.prompt.offer.is_some() { COACH_SIZE } else { Size::ZERO };
        let side = Size::new(grid.width(PITCHES[0]).max(coach.width), grid.height() + coach.height);
        let tiles_height = if is_large && !canvas.is_ascii { BIG_HEIGHT } else { BOXED_HEIGHT };
        let prompt_height = tiles_height + PROMPT_FRAME;
        let room = Size::new(
            canvas.area.width.saturating_sub(side.width) / count,
            canvas.area.height - prompt_height - 2,
        );
        scene.boards = scene.boards.into_iter().map(|board| board.enlarged(canvas, room)).collect();
        let board = &scene.boards[scene.own];
        let width =
            (count * (board.full_width() + 4)).max(if is_large { 70 } else { 0 }) + side.width;
        let height = (board.full_height() + prompt_height).max(side.height).max(LEAST_HEIGHT);
        let area = Page { body: Size::new(width.max(STANDARD_WIDTH), height), ..page }.draw(canvas);

        let in_notes = self.focus == Focus::Notes;
        let widths =
            if is_large { vec![side.width] } else { PITCHES.map(|pitch| grid.width(pitch)).into() };
        let leaving = |needed: u16| {
            widths
                .iter()
                .copied()
                .find(|width| width + (count * needed).max(NARROWEST_PROMPT) <= area.width)
        };
        let beside =
            |width: u16| area.layout(&Layout::horizontal([Constraint::Fill(1), width.into()]));
        let [main, mut side] = match leaving(board.full_width()).or(leaving(board.fair_width())) {
            Some(width) => beside(width),
            // The rows that the player is marking from matter more now than the input.
            None if in_notes => {
                let roomy = PITCHES
                    .into_iter()
                    .find(|pitch| grid.width(*pitch) + board.fair_width() <= area.width);
                let [main, side] = beside(grid.width(roomy.unwrap_or(2)));
                board.draw(canvas, main);
                return grid.draw(canvas, scene.notes, true, side);
            }
            None => beside(0),
        };
        let Prompt { title, idle, mut advice, offer, .. } = scene.prompt;
        if !side.is_empty() {
            let height = if coach.height > 0 { grid.height() } else { side.height };
            grid.draw(canvas, scene.notes, in_notes, take_rows(&mut side, height));
        }
        if let Some(offer) = offer.filter(|_| !side.is_empty()) {
            let inside = canvas.panel(&t!("coach-title"), advice.is_some(), side);
            advice.take().unwrap_or(Message::Quiet(offer)).draw_in(canvas, self.page, inside, side);
        }
        let rows = scene.boards.iter().map(|board| board.clues.len()).max().unwrap_or(0);
        let prompt = PromptPanel {
            title: &title,
            is_focused: self.focus == Focus::Input,
            input_height: if main.height >= BOXED_FROM { tiles_height } else { 1 },
            message: self.message.as_ref().or(advice.as_ref()).unwrap_or(&idle),
            page: self.page,
            kept_above: 3 + cells(rows.clamp(1, 8)),
        };
        let (above, input) = prompt.draw(canvas, main);
        let spots = Layout::horizontal(vec![Constraint::Fill(1); count.into()]).split(above);
        scene.boards.iter().zip(spots.iter()).for_each(|(board, spot)| board.draw(canvas, *spot));
        self.draw_input(canvas, input);
    }

    fn draw_input(&self, canvas: &mut Canvas, area: Rect) {
        let (focused, theme) = (self.focus == Focus::Input, canvas.theme);
        canvas.render(GuessInputWidget { input: &self.input, focused, theme }, area);
        for (place, cell) in tiles::layout(self.rules.length(), area).enumerate() {
            canvas.on_click(cell, Action::Click(Target::Cell(place)));
        }
    }
}
