//! The first screen: pick a length and press Enter.

use bulls_and_cows::Rules;
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};

use super::challenge;
use crate::lobby::Start;
use crate::play::{Kind, Saved};
use crate::settings::Settings;
use crate::stats::DailyStreak;
use crate::text::{self, phrases, refusals, t};
use crate::tui::action::{Action, Target};
use crate::tui::canvas::{Canvas, cells, first_visible, middle, take_rows};
use crate::tui::context::Context;
use crate::tui::effect::{Effect, Place};
use crate::tui::page::{Key, Page, STANDARD_WIDTH};
use crate::tui::widgets::big_text::{self, big};
use crate::tui::widgets::scrollbar;
use crate::tui::widgets::tiles::{self, BOXED_HEIGHT, Tile, Tiles};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Play,
    Continue,
    Daily,
    Puzzle,
    Reverse,
    Challenge,
    Stats,
    Options,
    Quit,
}

impl Item {
    fn label(self) -> String {
        match self {
            Self::Play => t!("menu-play"),
            Self::Continue => t!("menu-continue"),
            Self::Daily => t!("menu-daily"),
            Self::Puzzle => t!("menu-puzzle"),
            Self::Reverse => t!("menu-reverse"),
            Self::Challenge => t!("menu-challenge"),
            Self::Stats => t!("menu-stats"),
            Self::Options => t!("menu-options"),
            Self::Quit => t!("menu-quit"),
        }
    }

    /// A few words beside the label.
    fn detail(self, menu: &Menu) -> Vec<String> {
        let daily = menu.daily;
        let words = match (self, &menu.unfinished) {
            (Self::Continue, Some(Saved::Round(game))) => {
                let what = match game.kind {
                    Kind::Daily { .. } => t!("past-daily"),
                    _ => t!("rules-length", length = game.board.rules().length()),
                };
                let number = phrases::row_number(game.board.clues().len());
                [Some(what), Some(t!("turn", number = number))]
            }
            (Self::Daily, _) => [
                daily.is_done_today.then(|| t!("menu-daily-done")),
                (daily.current > 0).then(|| t!("menu-daily-streak", days = daily.current)),
            ],
            _ => [None, None],
        };
        words.into_iter().flatten().collect()
    }
}

/// With the key that opens each.
fn items(menu: &Menu) -> Vec<(Item, char)> {
    let mut items = vec![
        (Item::Play, 'n'),
        (Item::Continue, 'c'),
        (Item::Daily, 'd'),
        (Item::Puzzle, 'p'),
        (Item::Reverse, 'r'),
        (Item::Challenge, 'e'),
        (Item::Stats, 's'),
        (Item::Options, 'o'),
        (Item::Quit, 'q'),
    ];
    items.retain(|(item, _)| *item != Item::Continue || menu.unfinished.is_some());
    items
}

pub struct Menu {
    selected: usize,
    /// The game that Continue would bring back.
    unfinished: Option<Saved>,
    daily: DailyStreak,
}

impl Menu {
    pub fn new(unfinished: Option<Saved>, daily: DailyStreak) -> Self {
        Self { selected: 0, unfinished, daily }
    }

    pub fn update(&mut self, action: Action, context: &Context) -> Option<Effect> {
        let (items, settings) = (items(self), &context.settings);
        if let Some(row) = action.move_in_list(self.selected, items.len()) {
            self.selected = row;
            return open(items[row].0, settings).filter(|_| matches!(action, Action::Click(_)));
        }
        let length = match action {
            Action::Click(Target::Length(length)) => length,
            Action::Left => settings.choice.length - 1,
            Action::Right => settings.choice.length + 1,
            Action::Digit(digit) if digit.value() == 0 => 10,
            Action::Digit(digit) => digit.value(),
            Action::Enter => return open(items.get(self.selected)?.0, settings),
            Action::Char(key) => return open(items.iter().find(|item| item.1 == key)?.0, settings),
            Action::Paste(text) => {
                return challenge::start(&text).ok().or(Some(Effect::GoTo(Place::EnterCode(text))));
            }
            _ => return None,
        };
        let mut chosen = settings.clone();
        chosen.choice.length = length;
        (Rules::LENGTHS.contains(&length) && chosen != *settings)
            .then_some(Effect::Configure(chosen))
    }

    pub fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let theme = canvas.theme;
        let keys = vec![
            Key::new("←→", t!("key-length")),
            Key::new("↑↓", t!("key-choose")),
            Key::new("Enter", if self.selected == 0 { t!("key-play") } else { t!("key-open") }),
            Key::help(),
        ];
        let list_height = cells(items(self).len());
        let body = Size::new(STANDARD_WIDTH, list_height + 14);
        let mut area = Page { keys, body, ..Page::default() }.draw(canvas);

        let title = big(&[("BULLS", theme.exact), (" & ", theme.dim), ("COWS", theme.misplaced)]);
        if area.height >= list_height + 13 && canvas.takes_big(&title, area) {
            let spare = area.height - (list_height + 13);
            take_rows(&mut area, spare);
            canvas.render(title, take_rows(&mut area, big_text::HEIGHT));
            canvas.centred(Span::styled(t!("menu-tagline"), theme.dim), take_rows(&mut area, 2));
        } else {
            let height = 1 + u16::from(area.height >= list_height + 9);
            let spare = area.height.saturating_sub(list_height + 9) / 2;
            take_rows(&mut area, spare);
            canvas.centred(
                Span::styled(t!("title"), theme.accent.bold()),
                take_rows(&mut area, height),
            );
        }
        draw_length(canvas, context, &mut area);
        if area.height > list_height {
            take_rows(&mut area, 1);
        }
        self.draw_items(canvas, area);
    }

    fn draw_items(&self, canvas: &mut Canvas, area: Rect) {
        const WIDTH: u16 = 36;
        let (theme, items) = (canvas.theme, items(self));
        let list = middle(area, Size::new(WIDTH, area.height));
        let first = first_visible(self.selected, items.len(), list.height.into());
        for ((index, (item, key)), row) in items.iter().enumerate().skip(first).zip(list.rows()) {
            let (marker, style, aside) = match index == self.selected {
                true => ('›', theme.selected(), theme.selected()),
                false => (' ', theme.plain, theme.dim),
            };
            let label = Span::styled(format!(" {marker} {}  ", item.label()), style);
            let room = usize::from(WIDTH).saturating_sub(label.width() + 2);
            let detail = text::padded(&item.detail(self).join(" · "), room);
            canvas.render(label + Span::styled(format!("{detail}{key} "), aside), row);
        }
        canvas.clickable_rows(list, first..items.len());
        scrollbar(canvas, first, items.len(), list, Rect { width: WIDTH + 2, ..list });
    }
}

fn open(item: Item, settings: &Settings) -> Option<Effect> {
    // Rules that allow no code are explained under the length already.
    let setup = settings.setup().ok();
    Some(match item {
        Item::Play => Effect::start(Start::Round(setup?, None)),
        Item::Continue => Effect::start(Start::Resume),
        Item::Daily => Effect::start(Start::Daily(None)),
        Item::Puzzle => Effect::start(Start::Puzzle(setup?.rules, None)),
        Item::Reverse => Effect::start(Start::Reverse(setup?.rules)),
        Item::Challenge => Effect::GoTo(Place::EnterCode(String::new())),
        Item::Stats => Effect::GoTo(Place::Stats),
        Item::Options => Effect::GoTo(Place::Options),
        Item::Quit => Effect::QUIT,
    })
}

fn draw_length(canvas: &mut Canvas, context: &Context, area: &mut Rect) {
    let theme = canvas.theme;
    let choice = &context.settings.choice;
    let tile = |length: usize| Tile {
        text: length.to_string(),
        style: if length == choice.length { theme.accent.bold() } else { theme.dim },
        focused: length == choice.length,
    };
    canvas.centred(Span::styled(t!("menu-how-many"), theme.strong()), take_rows(area, 1));
    let tiles_height = if area.height >= 14 || area.width >= 60 { BOXED_HEIGHT } else { 1 };
    let row = take_rows(area, tiles_height);
    canvas.render(Tiles { tiles: Rules::LENGTHS.map(tile).collect(), theme }, row);
    for (length, spot) in Rules::LENGTHS.zip(tiles::layout(Rules::LENGTHS.count(), row)) {
        canvas.on_click(spot, Action::Click(Target::Length(length)));
    }

    let mut summary = take_rows(area, 2);
    match choice.rules() {
        Ok(rules) => {
            let count =
                t!("menu-secrets", count = rules.count(), shown = phrases::count(rules.count()));
            canvas.centred(Line::styled(count, theme.accent), take_rows(&mut summary, 1));
            canvas.centred(
                Span::styled(phrases::rule_parts(rules)[1..].join(" · "), theme.dim),
                summary,
            );
        }
        Err(error) => canvas.prose(&refusals::rules_error(error), theme.warning, summary),
    }
}
