//! The first screen: pick a length and press Enter.

use bulls_and_cows::Rules;
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};

use super::options::Options;
use super::{Go, Screen};
use crate::text::{self, phrases, t};
use crate::tui::action::Action;
use crate::tui::canvas::{Canvas, cells, first_visible, middle, take_rows};
use crate::tui::context::{Context, Effect};
use crate::tui::page::{Key, Page, STANDARD_WIDTH};
use crate::tui::widgets::big_text::{self, big};
use crate::tui::widgets::tiles::{BOXED_HEIGHT, Tile, Tiles};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Entry {
    #[default]
    Play,
    Puzzle,
    Reverse,
    Options,
    Quit,
}

impl Entry {
    fn label(self) -> String {
        match self {
            Self::Play => t!("menu-play"),
            Self::Puzzle => t!("menu-puzzle"),
            Self::Reverse => t!("menu-reverse"),
            Self::Options => t!("menu-options"),
            Self::Quit => t!("menu-quit"),
        }
    }

    fn shortcut(self) -> Option<char> {
        match self {
            Self::Play => None,
            Self::Puzzle => Some('p'),
            Self::Reverse => Some('r'),
            Self::Options => Some('o'),
            Self::Quit => Some('q'),
        }
    }
}

fn entries(_context: &Context) -> Vec<Entry> {
    vec![Entry::Play, Entry::Puzzle, Entry::Reverse, Entry::Options, Entry::Quit]
}

#[derive(Default)]
pub struct Menu {
    selected: usize,
}

impl Menu {
    pub fn update(&mut self, action: Action, context: &mut Context) -> Option<Go> {
        let entries = entries(context);
        let length = context.settings.choice.length;
        if let Some(row) = action.move_in_list(self.selected, entries.len()) {
            self.selected = row;
            return None;
        }
        match action {
            Action::Left => self.choose_length(length - 1, context),
            Action::Right => self.choose_length(length + 1, context),
            Action::Digit(digit) if digit.value() == 0 => self.choose_length(10, context),
            Action::Digit(digit) => self.choose_length(digit.value(), context),
            Action::Enter => return open(*entries.get(self.selected)?, context),
            Action::Char(key) => {
                return open(
                    entries.into_iter().find(|entry| entry.shortcut() == Some(key))?,
                    context,
                );
            }
            _ => {}
        }
        None
    }

    fn choose_length(&mut self, length: usize, context: &mut Context) {
        if Rules::LENGTHS.contains(&length) {
            context.settings.choice.length = length;
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let theme = canvas.theme;
        let entries = entries(context);
        let keys = vec![
            Key::new("←→", t!("key-length")),
            Key::new("↑↓", t!("key-choose")),
            Key::new("Enter", if self.selected == 0 { t!("key-play") } else { t!("key-open") }),
            Key::help(),
        ];
        let list_height = cells(entries.len());
        let body = Size::new(STANDARD_WIDTH, list_height + 14);
        let mut area = Page { keys, body, ..Page::default() }.draw(canvas);

        let title = big(&[("BULLS", theme.exact), (" & ", theme.dim), ("COWS", theme.misplaced)]);
        if area.height >= list_height + 13 && title.width() <= area.width.into() {
            let spare = area.height - (list_height + 13);
            take_rows(&mut area, spare);
            canvas.render(title, take_rows(&mut area, big_text::HEIGHT));
            canvas.centred(Span::styled(t!("menu-tagline"), theme.dim), take_rows(&mut area, 2));
        } else {
            let height = 1 + u16::from(area.height >= list_height + 9);
            canvas.centred(
                Span::styled(t!("title"), theme.accent.bold()),
                take_rows(&mut area, height),
            );
        }
        draw_length(canvas, context, &mut area);
        if area.height > list_height {
            take_rows(&mut area, 1);
        }
        self.draw_entries(canvas, &entries, area);
    }

    fn draw_entries(&self, canvas: &mut Canvas, entries: &[Entry], area: Rect) {
        const WIDTH: u16 = 30;
        let theme = canvas.theme;
        let list = middle(area, Size::new(WIDTH, area.height));
        let first = first_visible(self.selected, entries.len(), list.height.into());
        for ((index, entry), row) in entries.iter().enumerate().skip(first).zip(list.rows()) {
            let (marker, style, key_style) = match index == self.selected {
                true => ('›', theme.selected(), theme.selected()),
                false => (' ', theme.plain, theme.dim),
            };
            let label = entry.label();
            let padding = " ".repeat(usize::from(WIDTH).saturating_sub(text::width(&label) + 5));
            let label = Span::styled(format!(" {marker} {label}{padding}"), style);
            let key = Span::styled(format!("{} ", entry.shortcut().unwrap_or(' ')), key_style);
            canvas.render(label + key, row);
        }
    }
}

fn open(entry: Entry, context: &mut Context) -> Option<Go> {
    // Rules that allow no code are explained under the length already.
    let setup = context.settings.setup().ok();
    match entry {
        Entry::Play => context.request(Effect::NewRound(setup?)),
        Entry::Puzzle => context.request(Effect::NewPuzzle(setup?.rules)),
        Entry::Reverse => return Some(Go::To(Screen::reverse(setup?.rules))),
        Entry::Options => return Some(Go::To(Screen::Options(Options::default()))),
        Entry::Quit => context.quit(),
    }
    None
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
    canvas.render(
        Tiles { tiles: Rules::LENGTHS.map(tile).collect(), theme },
        take_rows(area, tiles_height),
    );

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
        Err(error) => canvas.prose(&phrases::rules_error(error), theme.warning, summary),
    }
}
