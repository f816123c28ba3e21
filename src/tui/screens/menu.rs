//! The first screen: pick a length and press Enter.

use bulls_and_cows::Rules;
use ratatui::layout::{Rect, Size};
use ratatui::text::{Line, Span};

use super::challenge::ChallengeScreen;
use super::options::Options;
use super::{Go, Screen};
use crate::play::Kind;
use crate::text::{self, phrases, t};
use crate::tui::action::{Action, Target};
use crate::tui::canvas::{Canvas, cells, first_visible, middle, take_rows};
use crate::tui::context::{Context, Effect};
use crate::tui::page::{Key, Page, STANDARD_WIDTH};
use crate::tui::widgets::big_text::{self, big};
use crate::tui::widgets::scrollbar;
use crate::tui::widgets::tiles::{self, BOXED_HEIGHT, Tile, Tiles};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Entry {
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

impl Entry {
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
    fn detail(self, context: &Context) -> Vec<String> {
        let daily = context.daily;
        let words = match (self, &context.unfinished) {
            (Self::Continue, Some(game)) => {
                let what = match game.kind {
                    Kind::Daily { .. } => t!("past-daily"),
                    _ => t!("rules-length", length = game.round.rules().length()),
                };
                let number = phrases::row_number(game.round.clues().len());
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
fn entries(context: &Context) -> Vec<(Entry, char)> {
    let mut entries = vec![
        (Entry::Play, 'n'),
        (Entry::Continue, 'c'),
        (Entry::Daily, 'd'),
        (Entry::Puzzle, 'p'),
        (Entry::Reverse, 'r'),
        (Entry::Challenge, 'e'),
        (Entry::Stats, 's'),
        (Entry::Options, 'o'),
        (Entry::Quit, 'q'),
    ];
    entries.retain(|(entry, _)| *entry != Entry::Continue || context.unfinished.is_some());
    entries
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
            return if let Action::Click(_) = action {
                open(entries[row].0, context)
            } else {
                None
            };
        }
        match action {
            Action::Click(Target::Length(length)) => self.choose_length(length, context),
            Action::Left => self.choose_length(length - 1, context),
            Action::Right => self.choose_length(length + 1, context),
            Action::Digit(digit) if digit.value() == 0 => self.choose_length(10, context),
            Action::Digit(digit) => self.choose_length(digit.value(), context),
            Action::Enter => return open(entries.get(self.selected)?.0, context),
            Action::Char(key) => {
                return open(entries.iter().find(|entry| entry.1 == key)?.0, context);
            }
            Action::Paste(_) => {
                let mut screen = ChallengeScreen::default();
                screen.update(action, context);
                return screen
                    .update(Action::Enter, context)
                    .or(Some(Go::To(Screen::Challenge(screen))));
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
        let keys = vec![
            Key::new("←→", t!("key-length")),
            Key::new("↑↓", t!("key-choose")),
            Key::new("Enter", if self.selected == 0 { t!("key-play") } else { t!("key-open") }),
            Key::help(),
        ];
        let list_height = cells(entries(context).len());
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
        self.draw_entries(canvas, context, area);
    }

    fn draw_entries(&self, canvas: &mut Canvas, context: &Context, area: Rect) {
        const WIDTH: u16 = 36;
        let (theme, entries) = (canvas.theme, entries(context));
        let list = middle(area, Size::new(WIDTH, area.height));
        let first = first_visible(self.selected, entries.len(), list.height.into());
        for ((index, (entry, key)), row) in entries.iter().enumerate().skip(first).zip(list.rows())
        {
            let (marker, style, aside) = match index == self.selected {
                true => ('›', theme.selected(), theme.selected()),
                false => (' ', theme.plain, theme.dim),
            };
            let label = Span::styled(format!(" {marker} {}  ", entry.label()), style);
            let room = usize::from(WIDTH).saturating_sub(label.width() + 2);
            let detail = text::padded(&entry.detail(context).join(" · "), room);
            canvas.render(label + Span::styled(format!("{detail}{key} "), aside), row);
        }
        canvas.clickable_rows(list, first..entries.len());
        scrollbar(canvas, first, entries.len(), list, Rect { width: WIDTH + 2, ..list });
    }
}

fn open(entry: Entry, context: &mut Context) -> Option<Go> {
    // Rules that allow no code are explained under the length already.
    let setup = context.settings.setup().ok();
    match entry {
        Entry::Play => context.request(Effect::NewRound(setup?)),
        Entry::Continue => context.request(Effect::Resume),
        Entry::Daily => context.request(Effect::OpenDaily),
        Entry::Challenge => return Some(Go::To(Screen::Challenge(ChallengeScreen::default()))),
        Entry::Stats => context.request(Effect::OpenStats),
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
        Err(error) => canvas.prose(&phrases::rules_error(error), theme.warning, summary),
    }
}
