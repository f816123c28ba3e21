//! Laying the guess panel out, from the smallest window to the largest.
//!
//! The main column has the boards above the input. The side column has the notes and, in a large
//! window, the coach below them. A narrow window shows the input or the notes, but not both.

use ratatui::layout::{Constraint, Layout, Margin, Rect, Size};
use ratatui::text::{Line, Span, Text};

use super::{Focus, GuessPanel};
use crate::coach::{HintSteps, Notes};
use crate::text::phrases::row_number;
use crate::text::{hints, t};
use crate::tui::action::{Action, Target};
use crate::tui::canvas::{Canvas, cells, take_rows};
use crate::tui::controls::guess_input::GuessInputWidget;
use crate::tui::page::{Page, STANDARD_WIDTH};
use crate::tui::theme::Theme;
use crate::tui::widgets::history::History;
use crate::tui::widgets::message::{Message, NO_PANEL, PromptPanel};
use crate::tui::widgets::notes_grid::{NotesGrid, NotesScale, PITCHES};
use crate::tui::widgets::tiles::{self, BIG_HEIGHT, BOXED_HEIGHT};

/// The height from which the input's cells have room for their boxes.
const BOXED_FROM: u16 = 17;
/// The body is never shorter, so that a long reason has room under a board of few rows.
const LEAST_HEIGHT: u16 = 21;
/// The page's heading and footer take a row each.
const PAGE_FRAME: u16 = 2;
/// A board would like this many columns more than it needs.
const BOARD_PADDING: u16 = 4;
/// In a large window, the main column is at least this wide.
const LARGE_MAIN_WIDTH: u16 = 70;
const NARROWEST_PROMPT: u16 = 44;
/// The input has a border around it, and two lines of message above it.
const PROMPT_FRAME: u16 = 4;
/// A board's border and headings take this many rows.
const BOARD_FRAME: u16 = 3;
/// A long message leaves up to this many of a board's rows in view.
const ROWS_KEPT: u16 = 8;
/// To stay on one page, it may leave as few as this.
const FEWEST_ROWS_KEPT: u16 = 4;
/// In a narrower window, two boards need all the room that the notes can spare.
const WIDE_DUEL: u16 = 160;
const COACH_SIZE: Size = Size::new(46, 16);
/// With less room than this under the notes, the coach speaks above the input.
const LEAST_COACH_HEIGHT: u16 = 10;
/// A panel's two opposite borders take this many rows, or columns.
const BORDERS: u16 = 2;

/// What a screen puts on the guess panel for one frame.
pub struct Scene<'a> {
    /// There is one board, or two in a duel.
    pub boards: Vec<History<'a>>,
    /// The index of the board that the notes are about.
    pub own: usize,
    pub notes: &'a Notes,
    /// Whose the notes are, where two players share the screen.
    pub notes_owner: Option<String>,
    pub prompt: Prompt<'a>,
}

/// The words around the input.
pub struct Prompt<'a> {
    pub title: String,
    /// The message for when the last key left none.
    pub idle: Message,
    /// What the coach says. It has its own panel where there is room, and otherwise replaces `idle`.
    pub advice: Option<Message>,
    /// What the coach's panel says until there is advice. A game without a coach has `None`.
    pub offer: Option<String>,
    /// The moves of the advice, of which one is drawn on the board and the notes.
    pub hint_steps: Option<&'a HintSteps>,
}

impl GuessPanel {
    pub fn draw(&self, canvas: &mut Canvas, page: Page, mut scene: Scene) {
        let frame = scene.prompt.hint_steps.map(HintSteps::frame).cloned().unwrap_or_default();
        let trial = scene.notes.trial().map(|trial| trial.claims(self.rules));
        let grid = NotesGrid {
            rules: self.rules,
            owner: scene.notes_owner.clone(),
            cursor: self.cursor.spot,
            lit: frame.news,
            // Two lines of thought in one pencil could not be told apart, so a hint's goes first.
            pencil: if frame.pencil.is_empty() {
                trial.unwrap_or(frame.pencil)
            } else {
                frame.pencil
            },
            scale: self.notes_scale(canvas, scene.boards.len()),
        };
        scene.boards[scene.own].flagged.extend(frame.lit);
        scene.boards[scene.own].broken.extend(frame.broken);
        let side_size = wanted_side_size(canvas, &grid, &scene.prompt);
        scene.boards = enlarge_boards(canvas, scene.boards, side_size);
        let body = wanted_body_size(canvas, &scene, side_size);
        let area = Page { body, ..page }.draw(canvas);

        if let Some(side_width) = fitting_side_width(canvas, &scene, &grid, area) {
            self.draw_both_columns(canvas, &scene, &grid, side_width, area);
        } else if self.focus == Focus::Notes {
            draw_notes_without_input(canvas, &scene, &grid, area);
        } else {
            self.draw_main_column(canvas, &scene, scene.prompt.advice.as_ref(), area);
        }
    }

    /// The notes grow in a large window, but leave the boards about two thirds of it.
    fn notes_scale(&self, canvas: &Canvas, boards: usize) -> NotesScale {
        if !canvas.is_large() || (boards > 1 && canvas.area.width < WIDE_DUEL) {
            return NotesScale::Small;
        }
        NotesScale::ruled_within(self.rules, (canvas.area.width / 3 + 3).max(COACH_SIZE.width))
    }

    fn draw_both_columns(
        &self,
        canvas: &mut Canvas,
        scene: &Scene,
        grid: &NotesGrid,
        side_width: u16,
        area: Rect,
    ) {
        let [main, mut side] = split_columns(area, side_width);
        let notes_height = if canvas.is_large() { grid.height() } else { side.height };
        grid.draw(canvas, scene.notes, self.is_in_notes(), take_rows(&mut side, notes_height));
        if has_coach_panel(canvas, grid, &scene.prompt) {
            self.draw_coach(canvas, &scene.prompt, side);
            self.draw_main_column(canvas, scene, None, main);
        } else {
            self.draw_main_column(canvas, scene, scene.prompt.advice.as_ref(), main);
        }
    }

    fn draw_coach(&self, canvas: &mut Canvas, prompt: &Prompt, area: Rect) {
        let Some(message) = &prompt.advice else { return draw_offer(canvas, prompt, area) };
        let inside = canvas.panel(&t!("coach-title"), true, area);
        let lines = message.lines(&canvas.theme, inside.width);
        if matches!(message, Message::Waiting(_)) || lines.len() > inside.height.into() {
            message.draw_in(canvas, self.message_page, inside, area);
        } else {
            let mut all = earlier_moves(prompt, &canvas.theme, inside.width);
            all.extend(lines);
            let hidden = all.len().saturating_sub(inside.height.into());
            canvas.render(Text::from(all.split_off(hidden)), inside.inner(Margin::new(1, 0)));
        }
        self.draw_progress(canvas, prompt, area);
    }

    /// Says on the lower border of `panel` which move of a hint this is, and how to go on.
    fn draw_progress(&self, canvas: &mut Canvas, prompt: &Prompt, panel: Rect) {
        let Some(hint_steps) = prompt.hint_steps else { return };
        if hint_steps.count() == 1 {
            return;
        }
        let theme = canvas.theme;
        let progress = format!(" {}/{} ", row_number(hint_steps.at()), hint_steps.count());
        let mut line = Line::from(Span::styled(progress, theme.quiet.not_dim()));
        if hint_steps.has_more() && !self.is_in_notes() {
            line.push_span(Span::styled(" h", theme.accent.bold().not_dim()));
            line.push_span(Span::styled(format!(" {} ", t!("key-next")), theme.plain.not_dim()));
        }
        canvas.left_footnote(line, panel);
    }

    /// Draws the boards above the input. `advice` is any that has no panel of its own.
    fn draw_main_column(
        &self,
        canvas: &mut Canvas,
        scene: &Scene,
        advice: Option<&Message>,
        area: Rect,
    ) {
        let prompt = self.fitting_prompt(canvas, scene, advice, area);
        let above = prompt.room_above(canvas, area);
        let mut boards = scene.boards.clone();
        if let Some(input_row) = &mut boards[scene.own].input_row
            && prompt.input_height == NO_PANEL
            && self.focus == Focus::Input
        {
            input_row.cursor = Some(self.input.cursor());
        }
        // Going by the window alone, the rows stay where they are as the input gives way.
        let is_tight = boards[scene.own].full_height() + prompt_height(canvas) > area.height;
        let equal_shares = Layout::horizontal(vec![Constraint::Fill(1); boards.len()]);
        for (board, share) in boards.into_iter().zip(equal_shares.split(above).iter()) {
            History { is_tight, ..board }.draw(canvas, *share);
        }

        let (_, input_area) = prompt.draw(canvas, area);
        self.draw_input(canvas, input_area);
        if advice.is_some() && self.message.is_none() {
            let bordered = if prompt.input_height == NO_PANEL { above } else { area };
            self.draw_progress(canvas, &scene.prompt, bordered);
        }
    }

    /// The input gives up its boxes, and then its panel, before a row goes out of view. Rows go
    /// before a reason is cut in two.
    fn fitting_prompt<'a>(
        &self,
        canvas: &Canvas,
        scene: &'a Scene,
        advice: Option<&Message>,
        area: Rect,
    ) -> PromptPanel<'a> {
        let boards_height = scene.boards.iter().map(History::least_height).max().unwrap_or(0);
        let mut prompt = PromptPanel {
            title: &scene.prompt.title,
            is_focused: self.focus == Focus::Input,
            input_height: NO_PANEL,
            message: self.message.as_ref().or(advice).unwrap_or(&scene.prompt.idle).clone(),
            page: self.message_page,
            kept_above: boards_height,
        };
        for input_height in self.input_heights(canvas, scene, area) {
            prompt.input_height = input_height;
            if prompt.fits_whole(canvas, area) {
                return prompt;
            }
        }
        if prompt.input_height == NO_PANEL && matches!(prompt.message, Message::Quiet(_)) {
            prompt.message = Message::silence();
            return prompt;
        }
        prompt.kept_above = boards_height.min(BOARD_FRAME + ROWS_KEPT);
        if prompt.needs_second_page(canvas, area) {
            prompt.kept_above = prompt.kept_above.min(BOARD_FRAME + FEWEST_ROWS_KEPT);
        }
        prompt
    }

    /// The heights that the input may have, from the roomiest down.
    fn input_heights(&self, canvas: &Canvas, scene: &Scene, area: Rect) -> Vec<u16> {
        let mut heights = Vec::new();
        if area.height >= BOXED_FROM {
            heights.extend([tiles_height(canvas), BOXED_HEIGHT]);
        }
        heights.push(1);
        let board = &scene.boards[scene.own];
        if board.input_row.is_some() && !board.teaches && self.choices.is_none() {
            heights.push(NO_PANEL);
        }
        heights
    }

    fn draw_input(&self, canvas: &mut Canvas, area: Rect) {
        if area.is_empty() {
            return;
        }
        if let Some(choices) = &self.choices {
            return choices.draw(canvas, area);
        }
        let focused = self.focus == Focus::Input;
        let theme = canvas.theme;
        canvas.render(GuessInputWidget { input: &self.input, focused, theme }, area);
        for (place, cell) in tiles::layout(self.rules.length(), area).enumerate() {
            canvas.on_click(cell, Action::Click(Target::Cell(place)));
        }
    }
}

/// In a narrow window, the rows that the player is marking from matter more than the input.
fn draw_notes_without_input(canvas: &mut Canvas, scene: &Scene, grid: &NotesGrid, area: Rect) {
    let board = &scene.boards[scene.own];
    let pitch = grid.pitch_for(area.width.saturating_sub(board.fair_width()));
    let [main, side] = split_columns(area, grid.width(pitch));
    board.draw(canvas, main);
    grid.draw(canvas, scene.notes, true, side);
}

/// A regular knows how to call the coach, whose panel then stays away until it has advice.
fn draw_offer(canvas: &mut Canvas, prompt: &Prompt, area: Rect) {
    if canvas.is_regular {
        return;
    }
    let offer = Message::Quiet(prompt.offer.clone().unwrap_or_default());
    let height = offer.height(canvas, area.width.saturating_sub(BORDERS)) + BORDERS;
    let inside =
        canvas.panel(&t!("coach-title"), false, Rect { height, ..area }.intersection(area));
    offer.draw(canvas, inside);
}

/// What the hint on show has said so far, so that a supposition's premise stays in view.
fn earlier_moves(prompt: &Prompt, theme: &Theme, width: u16) -> Vec<Line<'static>> {
    let mut lines = Vec::new();
    for frame in prompt.hint_steps.map_or(&[][..], HintSteps::earlier) {
        lines.extend(Message::Quiet(hints::caption(&frame.caption)).lines(theme, width));
        lines.push(Line::default());
    }
    lines
}

fn has_coach_panel(canvas: &Canvas, grid: &NotesGrid, prompt: &Prompt) -> bool {
    let has_room = canvas.area.height >= PAGE_FRAME + grid.height() + LEAST_COACH_HEIGHT;
    canvas.is_large() && has_room && prompt.offer.is_some()
}

fn tiles_height(canvas: &Canvas) -> u16 {
    if canvas.is_large() && !canvas.is_ascii { BIG_HEIGHT } else { BOXED_HEIGHT }
}

fn prompt_height(canvas: &Canvas) -> u16 {
    tiles_height(canvas) + PROMPT_FRAME
}

fn wanted_side_size(canvas: &Canvas, grid: &NotesGrid, prompt: &Prompt) -> Size {
    let notes = Size::new(grid.width(grid.roomiest_pitch()), grid.height());
    if !has_coach_panel(canvas, grid, prompt) {
        return notes;
    }
    Size::new(notes.width.max(COACH_SIZE.width), notes.height + COACH_SIZE.height)
}

/// Lets each board grow into its share of what the side column and the input leave.
fn enlarge_boards<'a>(canvas: &Canvas, boards: Vec<History<'a>>, side: Size) -> Vec<History<'a>> {
    let width = canvas.area.width.saturating_sub(side.width) / cells(boards.len());
    let height = canvas.area.height - prompt_height(canvas) - PAGE_FRAME;
    boards.into_iter().map(|board| board.enlarged(canvas, Size::new(width, height))).collect()
}

fn wanted_body_size(canvas: &Canvas, scene: &Scene, side: Size) -> Size {
    let board = &scene.boards[scene.own];
    let mut main_width = cells(scene.boards.len()) * (board.full_width() + BOARD_PADDING);
    if canvas.is_large() {
        main_width = main_width.max(LARGE_MAIN_WIDTH);
    }
    let main_height = board.full_height() + prompt_height(canvas);

    let width = main_width + side.width;
    let height = main_height.max(side.height);
    Size::new(width.max(STANDARD_WIDTH), height.max(LEAST_HEIGHT))
}

/// The width of the side column, if it fits beside the main one. The notes tighten before the boards do.
fn fitting_side_width(canvas: &Canvas, scene: &Scene, grid: &NotesGrid, area: Rect) -> Option<u16> {
    let side_widths = if canvas.is_large() {
        vec![wanted_side_size(canvas, grid, &scene.prompt).width]
    } else {
        PITCHES.map(|pitch| grid.width(pitch)).to_vec()
    };
    let board = &scene.boards[scene.own];
    for board_width in [board.full_width(), board.headed_width(), board.fair_width()] {
        let main_width = (cells(scene.boards.len()) * board_width).max(NARROWEST_PROMPT);
        for &side_width in &side_widths {
            if main_width + side_width <= area.width {
                return Some(side_width);
            }
        }
    }
    None
}

/// Returns the main column, and then the side one.
fn split_columns(area: Rect, side_width: u16) -> [Rect; 2] {
    area.layout(&Layout::horizontal([Constraint::Fill(1), Constraint::Length(side_width)]))
}
