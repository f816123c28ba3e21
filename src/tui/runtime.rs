//! The event loop. It waits on one channel, and wakes only for an event, a deadline or a frame of an
//! animation.

use std::io::{self, BufWriter, Stdout};
use std::mem::ManuallyDrop;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use bulls_and_cows::Cancel;
use crossterm::clipboard::CopyToClipboard;
use crossterm::execute;
use crossterm::style::Print;
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;

use super::action::Action;
use super::app::App;
use super::effect::{Effect, Route, TerminalEffect};
use super::events::{self, Event};
use super::key_queue::{KeyQueue, QueueStep};
use super::services::Services;
use crate::modes::Job;
use crate::modes::duel::message::DuelMessage;
use crate::net::CloseMode;
use crate::net::LinkKeeper;
use crate::session::{NotOpened, Session};
use crate::settings::{Language, Overrides};
use crate::terminal::full_screen::FullScreenGuard;
use crate::terminal::signals;
use crate::text::BELL;

const FRAME: Duration = Duration::from_millis(60);
/// How long a game that was woken in the background waits for a signal to end it, before it
/// stops again.
const GRACE: Duration = Duration::from_millis(200);

/// Why the loop ended.
enum Exit {
    Quit,
    #[cfg(unix)]
    Signal(i32),
}

/// A job that has a thread, and the switch that stops it.
struct RunningJob {
    job: Job,
    cancel: Cancel,
}

/// The app, joined to the terminal, the clock, the jobs' threads and the network.
struct Runtime<'a> {
    app: App,
    services: Services<'a>,
    /// Never dropped: its `Drop` prints when the terminal is gone, and that aborts.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    guard: FullScreenGuard,
    launch: Instant,
    sender: Sender<Event>,
    running: Option<RunningJob>,
    link_keeper: LinkKeeper<DuelMessage>,
    keys: KeyQueue,
    /// When the key at the head of the queue has waited long enough.
    next_turn: Duration,
    /// Whether a key or a finding has come since the last frame.
    is_frame_stale: bool,
}

pub fn run(
    route: Route,
    overrides: Overrides,
    session: &mut Session,
) -> Result<io::Result<()>, NotOpened> {
    let mut services = Services { session, system_language: Language::of_system };
    let mut app = services.launch(route, overrides)?;
    app.context.bans_colour = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    Ok(take_the_screen(app, services))
}

fn take_the_screen(app: App, services: Services) -> io::Result<()> {
    let (sender, events) = mpsc::channel();
    #[cfg(unix)]
    {
        events::forward_signals(sender.clone())?;
        events::watch_for_hangup(sender.clone())?;
    }
    let guard = FullScreenGuard::take()?;
    events::forward_input(sender.clone())?;
    let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout()));
    let mut runtime = Runtime {
        app,
        services,
        terminal: ManuallyDrop::new(Terminal::new(backend)?),
        guard,
        launch: Instant::now(),
        link_keeper: link_keeper_to(sender.clone()),
        sender,
        running: None,
        keys: KeyQueue::new(cfg!(windows)),
        next_turn: Duration::MAX,
        is_frame_stale: false,
    };
    let exit = runtime.run(&events);
    // However the game is ended, it gets to save and to tell a rival.
    if !matches!(exit, Ok(Exit::Quit)) {
        let effects = runtime.app.update(Action::Quit);
        let _ = runtime.carry_out(effects);
    }
    drop(runtime.guard);
    drop(runtime.link_keeper);
    match exit? {
        Exit::Quit => Ok(()),
        // Dying of the signal tells the parent what happened.
        #[cfg(unix)]
        Exit::Signal(signal) => {
            runtime.services.session.close();
            signal_hook::low_level::emulate_default_handler(signal)
        }
    }
}

fn link_keeper_to(sender: Sender<Event>) -> LinkKeeper<DuelMessage> {
    LinkKeeper::new(move |delivery| {
        // Once the loop has ended, nobody needs to hear.
        let _ = sender.send(Event::Link(delivery));
    })
}

impl Runtime<'_> {
    fn run(&mut self, events: &Receiver<Event>) -> io::Result<Exit> {
        loop {
            self.tend_link()?;
            self.run_wanted_job()?;
            self.draw()?;
            let first = events.recv_timeout(self.patience());
            if first.is_err() && !self.guard.is_taken() && !self.come_back()? {
                self.guard.stop()?;
            }
            // All that has queued up is handled before the next frame.
            for event in first.into_iter().chain(events.try_iter()) {
                if let Some(exit) = self.handle(event)? {
                    return Ok(exit);
                }
            }
            if let Some(exit) = self.take_keys()? {
                return Ok(exit);
            }
            if let Some(exit) = self.ring_alarm()? {
                return Ok(exit);
            }
        }
    }

    fn time_to_alarm(&mut self) -> Duration {
        match self.app.duel().and_then(|duel| duel.wanted_alarm()) {
            Some(alarm) => alarm.saturating_sub(self.launch.elapsed()),
            None => Duration::MAX,
        }
    }

    /// Wakes the screen whose deadline has passed.
    fn ring_alarm(&mut self) -> io::Result<Option<Exit>> {
        if !self.time_to_alarm().is_zero() {
            return Ok(None);
        }
        self.app.context.now = self.launch.elapsed();
        let effects = self.app.wake();
        self.carry_out(effects)
    }

    /// How long to wait for an event before the loop goes round without one.
    fn patience(&mut self) -> Duration {
        if !self.guard.is_taken() {
            return GRACE;
        }
        let to_next_turn = self.next_turn.saturating_sub(self.launch.elapsed());
        to_next_turn.min(if self.app.is_moving() { FRAME } else { self.time_to_alarm() })
    }

    fn running_job(&self) -> Option<&Job> {
        self.running.as_ref().map(|running| &running.job)
    }

    /// Starts the job that the screen wants, and cancels any other.
    fn run_wanted_job(&mut self) -> io::Result<()> {
        let wanted = self.app.wanted_job();
        if wanted.as_ref() == self.running_job() {
            return Ok(());
        }
        if let Some(stale) = self.running.take() {
            stale.cancel.cancel();
        }
        if let Some(job) = wanted {
            let cancel = events::start_job(job.clone(), self.sender.clone())?;
            self.running = Some(RunningJob { job, cancel });
        }
        Ok(())
    }

    fn tend_link(&mut self) -> io::Result<()> {
        match self.app.duel() {
            Some(duel) => {
                self.link_keeper.tend(duel.take_outgoing(), duel.wanted_link(), duel.close_mode())
            }
            None => self.link_keeper.tend(Vec::new(), None, CloseMode::Goodbye),
        }
    }

    fn draw(&mut self) -> io::Result<()> {
        if !self.guard.is_taken() {
            return Ok(());
        }
        self.app.context.now = self.launch.elapsed();
        self.is_frame_stale = false;
        self.guard.catch_mouse(self.app.wants_mouse());
        self.terminal.draw(|frame| self.app.drawn = self.app.draw(frame.buffer_mut()))?;
        Ok(())
    }

    fn handle(&mut self, event: Event) -> io::Result<Option<Exit>> {
        self.app.context.now = self.launch.elapsed();
        let effects = match event {
            Event::Input(input) => {
                self.keys.push(input?, self.app.context.now);
                Vec::new()
            }
            Event::Typed(text) => {
                self.keys.push_text(&text, self.app.context.now);
                Vec::new()
            }
            Event::Finding(job, finding) => {
                if self.running_job() == Some(&*job) {
                    self.running = None;
                }
                self.is_frame_stale = true;
                self.app.receive(&job, *finding)
            }
            Event::Link(delivery) => match self.link_keeper.accept(delivery) {
                Some(event) => self.app.hear(event),
                None => Vec::new(),
            },
            #[cfg(unix)]
            Event::Signal(signal) => return self.handle_signal(signal),
        };
        self.carry_out(effects)
    }

    /// Takes each key whose turn has come.
    fn take_keys(&mut self) -> io::Result<Option<Exit>> {
        self.next_turn = Duration::MAX;
        loop {
            self.app.context.now = self.launch.elapsed();
            // What a key does may depend on what a frame would show by now.
            if self.is_frame_stale && !self.keys.is_empty() {
                let mut unseen = Buffer::empty(self.terminal.size()?.into());
                self.app.drawn = self.app.draw(&mut unseen);
            }
            let input = match self.keys.next(&self.app, self.app.context.now) {
                QueueStep::Take(input) => input,
                QueueStep::Rest => return Ok(None),
                QueueStep::WaitUntil(time) => {
                    self.next_turn = time;
                    return Ok(None);
                }
            };
            let effects = self.app.action(input).map(|action| self.app.update(action));
            if let Some(exit) = self.carry_out(effects.unwrap_or_default())? {
                return Ok(Some(exit));
            }
            self.is_frame_stale = true;
        }
    }

    #[cfg(unix)]
    fn handle_signal(&mut self, signal: i32) -> io::Result<Option<Exit>> {
        match signal {
            signal_hook::consts::SIGCONT => {
                self.come_back()?;
            }
            signal_hook::consts::SIGTSTP => self.guard.stop()?,
            _ => return Ok(Some(Exit::Signal(signal))),
        }
        Ok(None)
    }

    fn carry_out(&mut self, effects: Vec<Effect>) -> io::Result<Option<Exit>> {
        // A duel's last words go out before its screen closes, and its link closes afterwards.
        self.tend_link()?;
        let left = self.services.carry_out(effects, &mut self.app);
        self.tend_link()?;
        for effect in left {
            match effect {
                TerminalEffect::Quit => return Ok(Some(Exit::Quit)),
                // A terminal that can't copy says nothing, so the text is on the screen as well.
                TerminalEffect::Copy(text) => {
                    execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text))?
                }
                TerminalEffect::Ring => execute!(io::stdout(), Print(BELL))?,
                TerminalEffect::Suspend => self.guard.suspend()?,
            }
        }
        Ok(None)
    }

    /// Takes the terminal again after a stop. It gives false while the game is in the background.
    fn come_back(&mut self) -> io::Result<bool> {
        if !signals::is_in_foreground() {
            return Ok(false);
        }
        self.guard.retake()?;
        // Not `clear`, which asks where the cursor is and loses the answer to the input thread.
        let size = self.terminal.size()?;
        self.terminal.resize(size.into())?;
        Ok(true)
    }
}
