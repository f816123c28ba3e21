//! The first screen: pick a length and press Enter.

mod items;

use bulls_and_cows::Rules;
use itertools::Itertools;
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};

use self::items::{Group, Item, KEYS};
use super::challenge;
use crate::modes::Saved;
use crate::modes::round::Kind;
use crate::settings::Settings;
use crate::stats::DailyStreak;
use crate::text::{phrases, puzzles, refusals, t};
use crate::tui::action::{Action, Target};
use crate::tui::canvas::{Canvas, take_rows};
use crate::tui::context::Context;
use crate::tui::effect::{Effect, Place};
use crate::tui::page::{Key, Page, STANDARD_WIDTH};
use crate::tui::widgets::big_text::{self, big};
use crate::tui::widgets::list::{self, ListRow};
use crate::tui::widgets::tiles::{self, BOXED_HEIGHT, Tile, Tiles};

/// The room that is kept for the list, so that nothing above it moves as groups open.
const LIST_HEIGHT: u16 = 8;

pub struct Menu {
    group: Group,
    selected: usize,
    /// The game that Continue would bring back.
    unfinished: Option<Saved>,
    daily: DailyStreak,
}

impl Menu {
    pub fn new(unfinished: Option<Saved>, daily: DailyStreak) -> Self {
        Self { group: Group::Top, selected: 0, unfinished, daily }
    }

    fn offers(&self, item: Item) -> bool {
        item != Item::Continue || self.unfinished.is_some()
    }

    fn items(&self) -> Vec<Item> {
        self.group.items().into_iter().filter(|item| self.offers(*item)).collect()
    }

    fn open(&mut self, item: Item, settings: &Settings) -> Option<Effect> {
        if let Item::Group(group) = item {
            let from = Item::Group(std::mem::replace(&mut self.group, group));
            self.selected = self.items().iter().position(|item| *item == from).unwrap_or(0);
        }
        item.open(settings).filter(|_| self.offers(item))
    }

    fn row(&self, item: Item) -> ListRow {
        let daily = self.daily;
        let words = match (item, &self.unfinished) {
            (Item::Continue, Some(Saved::Round(game))) => {
                let what = match game.kind {
                    Kind::Daily { .. } => t!("past-daily"),
                    _ => t!("rules-length", length = game.board.rules().length()),
                };
                let number = phrases::row_number(game.board.clues().len());
                [Some(what), Some(t!("turn", number = number))]
            }
            (Item::Continue, Some(Saved::Puzzle(attempt))) => {
                [Some(t!("menu-a-puzzle")), Some(puzzles::origin(attempt.origin))]
            }
            (Item::Continue, Some(Saved::Duel(duel))) => [
                Some(t!("menu-a-duel")),
                Some(t!("turn", number = phrases::row_number(duel.guesses(duel.starter.other())))),
            ],
            (Item::Daily, _) => [
                daily.is_done_today.then(|| t!("menu-daily-done")),
                (daily.current > 0).then(|| t!("menu-daily-streak", days = daily.current)),
            ],
            (Item::Group(_), _) => [Some("→".into()), None],
            _ => [item.about(), None],
        };
        let key = KEYS.iter().find(|(_, own)| *own == item).map(|(key, _)| key.to_string());
        ListRow {
            label: item.label(),
            detail: words.into_iter().flatten().join(" · "),
            end: key.unwrap_or_default(),
        }
    }

    pub fn update(&mut self, action: Action, context: &Context) -> Option<Effect> {
        let (items, settings) = (self.items(), &context.settings);
        if let Some(row) = action.move_in_list(self.selected, items.len()) {
            self.selected = row;
            return matches!(action, Action::Click(_)).then(|| self.open(items[row], settings))?;
        }
        let length = match action {
            Action::Click(Target::Length(length)) => length,
            Action::Left => settings.choice.length - 1,
            Action::Right => settings.choice.length + 1,
            Action::Digit(digit) if digit.value() == 0 => 10,
            Action::Digit(digit) => digit.value(),
            Action::Enter => return self.open(*items.get(self.selected)?, settings),
            Action::Escape | Action::Backspace | Action::Char('q') if self.group != Group::Top => {
                return self.open(Item::Group(self.group.parent()), settings);
            }
            Action::Char(key) => {
                return self.open(KEYS.iter().find(|item| item.0 == key)?.1, settings);
            }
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
        let mut keys = vec![
            Key::new("←→", t!("key-length")),
            Key::new("↑↓", t!("key-choose")),
            Key::new(
                "Enter",
                if self.items()[self.selected] == Item::Play {
                    t!("key-play")
                } else {
                    t!("key-open")
                },
            ),
            Key::help(),
        ];
        keys.extend((self.group != Group::Top).then(Key::back));
        let body = Size::new(STANDARD_WIDTH, LIST_HEIGHT + 14);
        let mut area = Page { keys, body, ..Page::default() }.draw(canvas);

        let title = big(&[("BULLS", theme.exact), (" & ", theme.dim), ("COWS", theme.misplaced)]);
        if area.height >= LIST_HEIGHT + 13 && canvas.takes_big(&title, area) {
            let spare = area.height - (LIST_HEIGHT + 13);
            take_rows(&mut area, spare);
            canvas.render(title, take_rows(&mut area, big_text::HEIGHT));
            canvas.centred(Span::styled(t!("menu-tagline"), theme.quiet), take_rows(&mut area, 2));
        } else {
            let height = 1 + u16::from(area.height >= LIST_HEIGHT + 9);
            let spare = area.height.saturating_sub(LIST_HEIGHT + 9) / 2;
            take_rows(&mut area, spare);
            canvas.centred(
                Span::styled(t!("title"), theme.accent.bold()),
                take_rows(&mut area, height),
            );
        }
        draw_length(canvas, context, &mut area);
        let gap = u16::from(area.height > LIST_HEIGHT);
        take_rows(&mut area, gap);
        if self.group != Group::Top {
            canvas.centred(
                Span::styled(Item::Group(self.group).label(), theme.strong()),
                take_rows(&mut area, 1),
            );
        }
        list::draw(
            canvas,
            &Vec::from_iter(self.items().into_iter().map(|item| self.row(item))),
            self.selected,
            area,
        );
    }
}

fn draw_length(canvas: &mut Canvas, context: &Context, area: &mut Rect) {
    let theme = canvas.theme;
    let choice = &context.settings.choice;
    let tile = |length: usize| Tile {
        text: length.to_string(),
        style: if length == choice.length { theme.accent.bold() } else { theme.quiet },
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
                Span::styled(phrases::rule_parts(rules)[1..].join(" · "), theme.quiet),
                summary,
            );
        }
        Err(error) => canvas.prose(&refusals::rules_error(error), theme.warning, summary),
    }
}
