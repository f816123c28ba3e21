//! Tests that press keys and read the screen, with no terminal.

mod board;
mod bursts;
mod coach;
mod core_course;
mod daily;
mod duel;
mod help;
mod looks;
mod monkey;
mod mouse;
mod network;
mod notes;
mod past_duels;
mod progress;
mod puzzles;
mod regular;
mod round;
mod saving;
mod snapshots;
mod waits;

use std::rc::Rc;
use std::time::Duration;

use bulls_and_cows::{Cancel, Seed};
use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use jiff::tz::TimeZone;
use ratatui::buffer::{Buffer, Cell};
use ratatui::layout::Rect;
use tempfile::TempDir;

use super::action::Action;
use super::app::App;
use super::effect::{Effect, Route, TerminalEffect};
use super::services::Services;
use crate::session::Session;
use crate::settings::{Language, Overrides, Settings};
use crate::setup::clock::Clock;
use crate::store::Store;

/// The first game here has this seed. Under classic rules its secret is 4528.
const SEED: Seed = Seed::new(7);

/// A secret counts once, so each later game has another seed that gives 4528.
fn unused_seed(file: &std::path::Path) -> Seed {
    let flags = rusqlite::OpenFlags::SQLITE_OPEN_READ_ONLY;
    let Ok(file) = rusqlite::Connection::open_with_flags(file, flags) else { return SEED };
    file.busy_timeout(Duration::ZERO).unwrap();
    let query = "SELECT seed FROM rounds UNION SELECT seed FROM duels";
    let Ok(mut statement) = file.prepare(query) else { return SEED };
    let used =
        Vec::from_iter(statement.query_map([], |row| row.get::<_, i64>(0)).unwrap().flatten());
    let classic = bulls_and_cows::Rules::CLASSIC;
    let unused = (SEED.value()..).filter(|seed| !used.contains(&seed.cast_signed()));
    unused.map(Seed::new).find(|seed| seed.secret(classic) == SEED.secret(classic)).unwrap()
}

/// Someone at the keyboard, with a screen in memory and saved data of their own.
struct Player {
    app: App,
    session: Session,
    buffer: Buffer,
    /// Whether each key waits for the jobs that it causes.
    is_patient: bool,
    home: Rc<TempDir>,
    /// What the terminal was asked to do.
    asked: Vec<TerminalEffect>,
}

fn services(session: &mut Session) -> Services<'_> {
    Services { session, system_language: Language::default }
}

impl Player {
    fn new() -> Self {
        Self::at_home(Rc::new(tempfile::tempdir().unwrap()))
    }

    /// Another launch, with the same saved data.
    fn again(&self) -> Self {
        Self::at_home(Rc::clone(&self.home))
    }

    fn at_home(home: Rc<TempDir>) -> Self {
        let noon = jiff::civil::date(2026, 1, 31).at(12, 0, 0, 0);
        let clock =
            Clock { fixed: Some(noon.to_zoned_datetime(TimeZone::system()).unwrap().timestamp()) };
        let store = Store::new(Some(home.path().into()), clock, Duration::ZERO);
        let file = home.path().join("bulls.db");
        let mut session = Session::new(store, move || unused_seed(&file));
        let app = services(&mut session).launch(Route::Menu, Overrides::default()).unwrap();
        let buffer = Buffer::empty(Rect::new(0, 0, 80, 24));
        let mut player = Self { app, session, buffer, is_patient: true, home, asked: Vec::new() };
        player.draw();
        player
    }

    fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.buffer.resize(Rect::new(0, 0, width, height));
        self.draw()
    }

    fn draw(&mut self) -> &mut Self {
        self.buffer.reset();
        self.app.drawn = self.app.draw(&mut self.buffer);
        self
    }

    fn act(&mut self, action: Action) -> &mut Self {
        let effects = self.app.update(action);
        self.carry_out(effects)
    }

    /// Does what the runtime would: the effects, then each job that follows, then a frame.
    fn carry_out(&mut self, mut effects: Vec<Effect>) -> &mut Self {
        loop {
            self.asked.extend(services(&mut self.session).carry_out(effects, &mut self.app));
            if !self.is_patient {
                return self.draw();
            }
            let Some(job) = self.app.wanted_job() else {
                return self.draw();
            };
            let finding = job.run(&Cancel::default()).unwrap();
            effects = self.app.receive(&job, finding);
        }
    }

    fn set(&mut self, change: impl FnOnce(&mut Settings)) -> &mut Self {
        let mut settings = self.app.context.settings.clone();
        change(&mut settings);
        self.carry_out(vec![Effect::Configure(settings)])
    }

    fn click_at(&mut self, position: (u16, u16)) -> &mut Self {
        match self.app.drawn.action_at(position.into()) {
            Some(action) => self.act(action),
            None => self,
        }
    }

    #[track_caller]
    fn click(&mut self, text: &str) -> &mut Self {
        self.click_at(self.find(text))
    }

    fn wait(&mut self, seconds: u64) -> &mut Self {
        self.app.context.now += Duration::from_secs(seconds);
        self.draw()
    }

    fn key(&mut self, key: KeyEvent) -> &mut Self {
        match Action::from_key(key) {
            Some(action) => self.act(action),
            None => self,
        }
    }

    /// Words are typed letter by letter, but for the names of keys and `^` with a letter.
    fn press(&mut self, script: &str) -> &mut Self {
        for word in script.split_whitespace() {
            if let Some(code) = named_key(word) {
                self.key(code.into());
            } else if let Some(letters) = word.strip_prefix('^') {
                self.type_letters(letters, KeyModifiers::CONTROL);
            } else if let Some(letters) = word.strip_prefix("Alt-") {
                self.type_letters(letters, KeyModifiers::ALT);
            } else {
                self.type_letters(word, KeyModifiers::NONE);
            }
        }
        self
    }

    fn type_letters(&mut self, letters: &str, held: KeyModifiers) {
        for letter in letters.chars() {
            self.key(KeyEvent::new(KeyCode::Char(letter), held));
        }
    }

    fn buffer(&self) -> &Buffer {
        &self.buffer
    }

    /// The screen as text.
    fn screen(&self) -> String {
        let width = usize::from(self.buffer.area.width.max(1));
        self.buffer.content.chunks(width).map(line_of_text).collect()
    }

    /// The column and row at which `text` starts.
    #[track_caller]
    fn find(&self, text: &str) -> (u16, u16) {
        let screen = self.screen();
        for (row, line) in screen.lines().enumerate() {
            if let Some(start) = line.find(text) {
                let column = crate::text::width(&line[..start]);
                return (column as u16, row as u16);
            }
        }
        panic!("no {text:?} in\n{screen}")
    }

    #[track_caller]
    fn sees(&mut self, text: &str) -> &mut Self {
        self.find(text);
        self
    }

    #[track_caller]
    fn sees_no(&mut self, text: &str) -> &mut Self {
        assert!(!self.screen().contains(text), "{text:?} is in\n{}", self.screen());
        self
    }
}

fn named_key(word: &str) -> Option<KeyCode> {
    Some(match word {
        "Enter" => KeyCode::Enter,
        "Esc" => KeyCode::Esc,
        "Tab" => KeyCode::Tab,
        "Up" => KeyCode::Up,
        "Down" => KeyCode::Down,
        "Left" => KeyCode::Left,
        "Right" => KeyCode::Right,
        "Home" => KeyCode::Home,
        "End" => KeyCode::End,
        "PageUp" => KeyCode::PageUp,
        "PageDown" => KeyCode::PageDown,
        "Backspace" => KeyCode::Backspace,
        "Delete" => KeyCode::Delete,
        "Space" => KeyCode::Char(' '),
        _ => return None,
    })
}

/// One row of the screen, without the cells that wide characters cover.
fn line_of_text(cells: &[Cell]) -> String {
    let mut line = String::new();
    let mut column = 0;
    while let Some(cell) = cells.get(column) {
        line.push_str(cell.symbol());
        column += crate::text::width(cell.symbol()).max(1);
    }
    format!("{}\n", line.trim_end())
}
