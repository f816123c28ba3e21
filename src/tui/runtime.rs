//! The event loop. It waits on one channel, so at rest every thread sleeps.

use std::io::{self, BufWriter, Stdout};
use std::mem::ManuallyDrop;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use bulls_and_cows::{Cancel, Rules, Seed};
use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{Event as Input, MouseButton, MouseEvent, MouseEventKind};
use crossterm::execute;
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;

use super::action::Action;
use super::app::App;
use super::context::TerminalEffect;
use super::events::{self, Event};
use super::jobs::Job;
use super::screens::Screen;
use super::services::Services;
use super::terminal::Guard;
use crate::play::{Game, fresh_seed};
use crate::settings::{Language, Overrides};
use crate::store::Store;

const FRAME: Duration = Duration::from_millis(60);

/// What the game opens on.
pub enum Start {
    Menu,
    Round(Box<Game>),
    Review(Box<Game>),
    Puzzle(Rules, Seed),
    Reverse(Rules),
}

enum Ending {
    Quit {
        trouble: Option<String>,
    },
    #[cfg(unix)]
    Signal(i32),
}

struct Runtime {
    app: App,
    services: Services,
    /// Never dropped: its `Drop` prints when the terminal is gone, and that aborts.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    guard: Guard,
    launch: Instant,
    sender: Sender<Event>,
    running: Option<(Job, Cancel)>,
}

/// Returns any trouble with saving, to be told again once the screen is gone.
pub fn run(start: Start, overrides: Overrides, store: Store) -> io::Result<Option<String>> {
    let (mut services, mut app) =
        Services::start(store, overrides, fresh_seed, Language::of_system);
    app.context.bans_colour = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    match start {
        Start::Menu => {}
        Start::Round(game) => app.open_game(*game),
        Start::Review(game) => app.open_past(*game),
        Start::Puzzle(rules, seed) => app.open(Screen::puzzle(rules, seed)),
        Start::Reverse(rules) => app.open(Screen::reverse(rules)),
    }
    services.settle(&mut app);
    let (sender, events) = mpsc::channel();
    #[cfg(unix)]
    events::forward_signals(sender.clone())?;
    let guard = Guard::take()?;
    events::forward_input(sender.clone())?;
    let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout()));
    let runtime = Runtime {
        app,
        services,
        terminal: ManuallyDrop::new(Terminal::new(backend)?),
        guard,
        launch: Instant::now(),
        sender,
        running: None,
    };
    match runtime.run(&events)? {
        Ending::Quit { trouble } => Ok(trouble),
        // Dying of the signal tells the parent what happened.
        #[cfg(unix)]
        Ending::Signal(signal) => {
            signal_hook::low_level::emulate_default_handler(signal).map(|()| None)
        }
    }
}

impl Runtime {
    fn run(mut self, events: &Receiver<Event>) -> io::Result<Ending> {
        loop {
            self.run_wanted_job()?;
            self.draw()?;
            let patience = if self.app.is_moving() { FRAME } else { Duration::MAX };
            // All that has queued up is handled before the next frame.
            for event in events.recv_timeout(patience).into_iter().chain(events.try_iter()) {
                if let Some(ending) = self.handle(event)? {
                    return Ok(ending);
                }
            }
        }
    }

    fn run_wanted_job(&mut self) -> io::Result<()> {
        let wanted = self.app.wanted_job();
        if wanted.as_ref() == self.running.as_ref().map(|(job, _)| job) {
            return Ok(());
        }
        if let Some((_, stale)) = self.running.take() {
            stale.cancel();
        }
        if let Some(job) = wanted {
            self.running = Some((job.clone(), events::start_job(job, self.sender.clone())?));
        }
        Ok(())
    }

    fn draw(&mut self) -> io::Result<()> {
        self.app.context.now = self.launch.elapsed();
        self.guard.catch_mouse(self.app.wants_mouse());
        let Self { app, terminal, .. } = self;
        terminal.draw(|frame| app.drawn = app.draw(frame.buffer_mut()))?;
        Ok(())
    }

    fn handle(&mut self, event: Event) -> io::Result<Option<Ending>> {
        self.app.context.now = self.launch.elapsed();
        match event {
            Event::Input(input) => match input? {
                Input::Key(key) => {
                    if let Some(action) = Action::from_key(key) {
                        self.app.update(action);
                    }
                }
                Input::Mouse(mouse) => self.point(mouse)?,
                Input::Paste(text) => self.app.update(Action::Paste(text)),
                // The keys behind it in the queue are meant for the new size.
                Input::Resize(..) => self.draw()?,
                _ => {}
            },
            Event::Answer(job, answer) => {
                self.running.take_if(|(running, _)| *running == *job);
                self.app.receive(&job, answer);
            }
            #[cfg(unix)]
            Event::Signal(signal_hook::consts::SIGCONT) => {
                self.guard.retake()?;
                self.repaint()?;
            }
            #[cfg(unix)]
            Event::Signal(signal) => return Ok(Some(Ending::Signal(signal))),
        }
        for effect in self.services.settle(&mut self.app) {
            match effect {
                TerminalEffect::Quit => {
                    return Ok(Some(Ending::Quit { trouble: self.app.context.trouble.take() }));
                }
                // A terminal that can't copy says nothing, so the text is on the screen as well.
                TerminalEffect::Copy(text) => {
                    execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text))?
                }
                TerminalEffect::Suspend => {
                    self.guard.suspend()?;
                    self.repaint()?;
                }
            }
        }
        Ok(None)
    }

    fn point(&mut self, mouse: MouseEvent) -> io::Result<()> {
        match mouse.kind {
            MouseEventKind::ScrollUp => self.app.update(Action::Up),
            MouseEventKind::ScrollDown => self.app.update(Action::Down),
            MouseEventKind::Down(MouseButton::Left) => {
                // Keys ahead of it in the queue may have changed what is where.
                self.draw()?;
                if let Some(action) = self.app.drawn.action_at((mouse.column, mouse.row).into()) {
                    self.app.update(action);
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Not `clear`, which asks where the cursor is and loses the answer to the input thread.
    fn repaint(&mut self) -> io::Result<()> {
        let size = self.terminal.size()?;
        self.terminal.resize(size.into())
    }
}
