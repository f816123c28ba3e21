//! The first screen: pick a length and press Enter.

mod items;
mod summary;

use std::collections::BTreeMap;

use bulls_and_cows::Rules;
use ratatui::layout::{Rect, Size};
use ratatui::text::Span;

use self::items::{Group, Item};
use super::challenge;
use crate::modes::Saved;
use crate::modes::lesson::Lesson;
use crate::modes::round::Kind;
use crate::parse::pasted;
use crate::session::Start;
use crate::settings::Settings;
use crate::stats::DailyStreak;
use crate::text::{phrases, puzzles, t};
use crate::tui::action::{Action, Target};
use crate::tui::canvas::{Canvas, take_rows};
use crate::tui::context::Context;
use crate::tui::effect::{Effect, Route};
use crate::tui::page::{Key, Page, STANDARD_WIDTH};
use crate::tui::screen::Screen;
use crate::tui::screens::help::Topic;
use crate::tui::unmarked_paste::TextUse;
use crate::tui::widgets::big_text::{self, big};
use crate::tui::widgets::list::{self, ListRow};
use crate::tui::widgets::tiles::{self, BOXED_HEIGHT, Tile, Tiles};

/// The room that is kept for the list, so that nothing above it moves as groups open.
const LIST_HEIGHT: u16 = 9;
/// The list, the choice of length and the title in large letters take this many rows.
const HEIGHT_WITH_BIG_TITLE: u16 = LIST_HEIGHT + 13;
/// The same take this many with a plain title and a blank row under it.
const HEIGHT_WITH_PLAIN_TITLE: u16 = LIST_HEIGHT + 9;

/// The menu: the choice of length, over the entries of one group.
pub struct Menu {
    group: Group,
    selected: usize,
    /// The game that Continue would bring back.
    unfinished: Option<Saved>,
    daily: DailyStreak,
    /// The lesson that "Learn to play" opens, while that is offered.
    core_lesson: Option<Lesson>,
    /// The player's own guesses a win.
    averages: BTreeMap<Rules, f64>,
}

impl Menu {
    pub fn new(
        unfinished: Option<Saved>,
        daily: DailyStreak,
        core_lesson: Option<Lesson>,
        averages: BTreeMap<Rules, f64>,
    ) -> Self {
        Self { group: Group::Top, selected: 0, unfinished, daily, core_lesson, averages }
    }

    fn offers(&self, item: Item) -> bool {
        match item {
            Item::Continue => self.unfinished.is_some(),
            Item::Learn => self.core_lesson.is_some(),
            _ => true,
        }
    }

    fn items(&self) -> Vec<Item> {
        self.group.items().into_iter().filter(|item| self.offers(*item)).collect()
    }

    fn take_action(&mut self, action: Action, context: &Context) -> Option<Effect> {
        let settings = &context.settings;
        let items = self.items();
        if let Some(row) = action.move_in_list(self.selected, items.len()) {
            self.selected = row;
            if matches!(action, Action::Click(_)) {
                return self.open(items[row], settings);
            }
            return None;
        }
        match action {
            Action::Click(Target::Length(length)) => choose_length(length, settings),
            Action::Left => choose_length(settings.choice.length - 1, settings),
            Action::Right => choose_length(settings.choice.length + 1, settings),
            Action::Digit(digit) if digit.value() == 0 => choose_length(10, settings),
            Action::Digit(digit) => choose_length(digit.value(), settings),
            Action::Enter => self.open(*items.get(self.selected)?, settings),
            Action::Escape | Action::Backspace | Action::Char('q') if self.group != Group::Top => {
                self.show_group(self.group.parent());
                None
            }
            Action::Char(key) => self.open(Item::with_key(key)?, settings),
            Action::Paste(text) => Some(open_pasted(text)),
            _ => None,
        }
    }

    fn open(&mut self, item: Item, settings: &Settings) -> Option<Effect> {
        if !self.offers(item) {
            return None;
        }
        if item == Item::Daily && self.daily.is_done_today {
            return Item::Calendar.open(settings);
        }
        if item == Item::Learn {
            return Some(Effect::start(Start::Lesson(self.core_lesson?)));
        }
        if let Item::Group(group) = item {
            self.show_group(group);
        }
        item.open(settings)
    }

    /// On the way back up, the entry of the group that was left is selected.
    fn show_group(&mut self, group: Group) {
        let came_from = Item::Group(self.group);
        self.group = group;
        self.selected = self.items().iter().position(|item| *item == came_from).unwrap_or(0);
    }

    /// The letters that open an entry. Inside a group, `q` goes back instead.
    fn shortcuts(&self) -> Vec<Key> {
        let mut keys = Vec::new();
        for &(letter, item) in items::KEYS {
            let is_taken = item == Item::Quit && self.group != Group::Top;
            if self.offers(item) && !is_taken {
                keys.push(Key::extra(&letter.to_string(), item.label_out_of_group()));
            }
        }
        keys
    }

    fn keys(&self) -> Vec<Key> {
        let is_on_play = self.items()[self.selected] == Item::Play;
        let enter = if is_on_play { t!("key-play") } else { t!("key-open") };
        let mut keys = vec![
            Key::new("←→", t!("key-length")),
            Key::extra("0-9", t!("help-key-length")),
            Key::rows(t!("key-choose")),
            Key::new("Enter", enter),
            Key::help(),
        ];
        if self.items()[self.selected] == Item::Daily {
            keys.insert(keys.len() - 1, Key::new("m", t!("key-calendar")));
        }
        if self.group != Group::Top {
            keys.push(Key::back().also("q Backspace"));
        }
        keys.extend(self.shortcuts());
        keys
    }

    fn draw_group(&self, canvas: &mut Canvas, mut area: Rect) {
        if self.group != Group::Top {
            let name = Span::styled(Item::Group(self.group).label(), canvas.theme.strong());
            canvas.centred(name, take_rows(&mut area, 1));
        }
        let rows = Vec::from_iter(self.items().into_iter().map(|item| self.row(item)));
        list::draw(canvas, &rows, self.selected, area);
    }

    fn row(&self, item: Item) -> ListRow {
        let detail = match item {
            Item::Continue => self.unfinished.as_ref().and_then(describe_unfinished),
            Item::Learn => self.core_lesson.map(describe_lesson),
            Item::Daily => Some(describe_daily(self.daily)),
            _ => item.about(),
        };
        let mut label = item.label();
        if matches!(item, Item::Group(_)) {
            label.push_str(" →");
        }
        ListRow {
            label,
            detail: detail.unwrap_or_default(),
            end: item.key().map(String::from).unwrap_or_default(),
            // The games that are not duels stand apart from those that are.
            heading: if item == Item::SetSecret { Some(String::new()) } else { None },
        }
    }
}

impl Screen for Menu {
    fn update(&mut self, action: Action, context: &Context) -> Vec<Effect> {
        Vec::from_iter(self.take_action(action, context))
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let body = Size::new(STANDARD_WIDTH, HEIGHT_WITH_BIG_TITLE + 1);
        let mut area = Page { keys: self.keys(), body, ..Page::default() }.draw(canvas);
        draw_title(canvas, &mut area);
        draw_lengths(canvas, context.settings.choice.length, &mut area);
        summary::draw(canvas, &context.settings, &self.averages, take_rows(&mut area, 2));
        if area.height > LIST_HEIGHT {
            take_rows(&mut area, 1);
        }
        self.draw_group(canvas, area);
    }

    fn text_use(&self) -> TextUse {
        TextUse::Menu
    }

    fn help(&self) -> Topic {
        Topic::Menu
    }
}

fn choose_length(length: usize, settings: &Settings) -> Option<Effect> {
    if !Rules::LENGTHS.contains(&length) || length == settings.choice.length {
        return None;
    }
    let mut chosen = settings.clone();
    chosen.choice.length = length;
    Some(Effect::Configure(chosen))
}

/// A pasted challenge starts at once, and a lock opens among the player's own clues. Any other
/// text goes to the prompt for a code, which says what is wrong.
fn open_pasted(text: String) -> Effect {
    if let Ok(start) = challenge::start(&text) {
        return start;
    }
    let has_clues =
        pasted::read(&text, None, Default::default()).map(|pasted| !pasted.clues.is_empty());
    if has_clues.unwrap_or(true) {
        return Effect::GoTo(Route::EnterClues(text));
    }
    Effect::GoTo(Route::EnterCode(text))
}

/// Says what kind of game Continue would bring back, and where it stands.
fn describe_unfinished(saved: &Saved) -> Option<String> {
    let parts = match saved {
        Saved::Round(game) => {
            let kind = match game.kind {
                Kind::Daily { .. } => t!("past-daily"),
                _ => t!("rules-length", length = game.board.rules().length()),
            };
            [kind, next_turn(game.board.clues().len())]
        }
        Saved::Puzzle(attempt) => [t!("menu-a-puzzle"), puzzles::origin(attempt.origin)],
        Saved::Duel(duel) => [t!("menu-a-duel"), next_turn(duel.guesses(duel.starter.other()))],
        Saved::Helper(game) => [t!("menu-a-helper"), next_turn(game.clues.len())],
        Saved::Lesson(..) => return None,
    };
    Some(parts.join(" · "))
}

fn describe_lesson(lesson: Lesson) -> String {
    if lesson == Lesson::FirstRound {
        return t!("about-core");
    }
    t!("about-core-lesson", number = lesson.number(), last = Lesson::OwnRound.number())
}

fn next_turn(guesses_made: usize) -> String {
    t!("turn", number = phrases::row_number(guesses_made))
}

fn describe_daily(daily: DailyStreak) -> String {
    let mut parts = Vec::new();
    if daily.is_done_today {
        parts.push(t!("menu-daily-done"));
    }
    if daily.current > 0 {
        parts.push(t!("menu-daily-streak", days = daily.current));
    }
    parts.join(" · ")
}

/// Draws the title, in large letters if they fit, and takes its rows off the top of `area`.
fn draw_title(canvas: &mut Canvas, area: &mut Rect) {
    let theme = canvas.theme;
    let title = big(&[("BULLS", theme.exact), (" & ", theme.dim), ("COWS", theme.misplaced)]);
    if area.height >= HEIGHT_WITH_BIG_TITLE && canvas.takes_big(&title, *area) {
        let spare = area.height - HEIGHT_WITH_BIG_TITLE;
        take_rows(area, spare);
        canvas.render(title, take_rows(area, big_text::HEIGHT));
        canvas.centred(Span::styled(t!("menu-tagline"), theme.quiet), take_rows(area, 2));
        return;
    }
    let height = if area.height >= HEIGHT_WITH_PLAIN_TITLE { 2 } else { 1 };
    let spare = area.height.saturating_sub(HEIGHT_WITH_PLAIN_TITLE);
    take_rows(area, spare / 2);
    canvas.centred(Span::styled(t!("title"), theme.accent.bold()), take_rows(area, height));
}

/// Draws a tile for each length, and takes their rows off the top of `area`.
fn draw_lengths(canvas: &mut Canvas, chosen: usize, area: &mut Rect) {
    let theme = canvas.theme;
    let tile = |length: usize| Tile {
        text: length.to_string(),
        style: if length == chosen { theme.accent.bold() } else { theme.quiet },
        focused: length == chosen,
    };
    canvas.centred(Span::styled(t!("menu-how-many"), theme.strong()), take_rows(area, 1));
    let has_room_for_boxes = area.height >= 14 || area.width >= 60;
    let row = take_rows(area, if has_room_for_boxes { BOXED_HEIGHT } else { 1 });
    canvas.render(Tiles { tiles: Rules::LENGTHS.map(tile).collect(), theme }, row);
    for (length, spot) in Rules::LENGTHS.zip(tiles::layout(Rules::LENGTHS.count(), row)) {
        canvas.on_click(spot, Action::Click(Target::Length(length)));
    }
}
