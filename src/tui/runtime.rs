//! The event loop. It waits on one channel, so at rest every thread sleeps.

use std::io::{self, BufWriter, Stdout};
use std::mem::ManuallyDrop;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

use bulls_and_cows::Cancel;
use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{Event as Input, MouseButton, MouseEvent, MouseEventKind};
use crossterm::execute;
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;

use super::action::Action;
use super::app::App;
use super::effect::{Effect, Place, TerminalEffect};
use super::events::{self, Event};
use super::services::Services;
use super::terminal::Guard;
use crate::lobby::{Lobby, NotOpened};
use crate::modes::Job;
use crate::modes::duel::DuelMove;
use crate::modes::duel::message::DuelMessage;
use crate::net::Link;
use crate::settings::{Language, Overrides};

const FRAME: Duration = Duration::from_millis(60);
/// How long a game that was woken in the background waits for a signal to end it, before it
/// stops again.
const GRACE: Duration = Duration::from_millis(200);

enum Ending {
    Quit,
    #[cfg(unix)]
    Signal(i32),
}

struct Runtime<'a> {
    app: App,
    services: Services<'a>,
    /// Never dropped: its `Drop` prints when the terminal is gone, and that aborts.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    guard: Guard,
    launch: Instant,
    sender: Sender<Event>,
    running: Option<(Job, Cancel)>,
    link: Option<Link<DuelMessage>>,
    /// How many links have been closed. What one of those still has to tell is dropped.
    closed_links: usize,
}

pub fn run(
    place: Place,
    overrides: Overrides,
    lobby: &mut Lobby,
) -> Result<io::Result<()>, NotOpened> {
    let mut services = Services { lobby, system_language: Language::of_system };
    let mut app = services.launch(place, overrides)?;
    app.context.bans_colour = std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty());
    Ok(take_the_screen(app, services))
}

fn take_the_screen(app: App, services: Services) -> io::Result<()> {
    let (sender, events) = mpsc::channel();
    #[cfg(unix)]
    events::forward_signals(sender.clone())
        .and_then(|()| events::watch_for_hangup(sender.clone()))?;
    let guard = Guard::take()?;
    events::forward_input(sender.clone())?;
    let backend = CrosstermBackend::new(BufWriter::with_capacity(1 << 16, io::stdout()));
    let mut runtime = Runtime {
        app,
        services,
        terminal: ManuallyDrop::new(Terminal::new(backend)?),
        guard,
        launch: Instant::now(),
        sender,
        running: None,
        link: None,
        closed_links: 0,
    };
    let ending = runtime.run(&events);
    if !matches!(ending, Ok(Ending::Quit)) {
        let effects = runtime.app.update(Action::Quit);
        let _ = runtime.carry_out(effects);
    }
    drop((runtime.guard, runtime.link));
    match ending? {
        Ending::Quit => Ok(()),
        // Dying of the signal tells the parent what happened.
        #[cfg(unix)]
        Ending::Signal(signal) => {
            runtime.services.lobby.close();
            signal_hook::low_level::emulate_default_handler(signal)
        }
    }
}

impl Runtime<'_> {
    fn run(&mut self, events: &Receiver<Event>) -> io::Result<Ending> {
        loop {
            self.tend_link()?;
            self.run_wanted_job()?;
            self.draw()?;
            let patience = match self.guard.is_taken() {
                false => GRACE,
                true if self.app.is_moving() => FRAME,
                true => Duration::MAX,
            };
            let first = events.recv_timeout(patience);
            if first.is_err() && !self.guard.is_taken() && !self.come_back()? {
                self.guard.stop()?;
            }
            // All that has queued up is handled before the next frame.
            for event in first.into_iter().chain(events.try_iter()) {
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

    /// Keeps open the link that a duel wants and no other, and sends what the duel has to say.
    fn tend_link(&mut self) -> io::Result<()> {
        let mut remote = self.app.duel().and_then(|(screen, _)| screen.play.remote_mut());
        let plan = remote.as_ref().and_then(|remote| remote.wanted_link()).cloned();
        if let (Some(plan), None) = (&plan, &self.link) {
            let (sender, number) = (self.sender.clone(), self.closed_links);
            self.link = Some(Link::open(plan.clone(), move |event| {
                drop(sender.send(Event::Link(number, event)))
            })?);
        }
        if let (Some(remote), Some(link)) = (&mut remote, &self.link) {
            remote.take_outgoing().into_iter().for_each(|message| link.send(message));
        }
        self.closed_links += usize::from(self.link.take_if(|_| plan.is_none()).is_some());
        Ok(())
    }

    fn draw(&mut self) -> io::Result<()> {
        if !self.guard.is_taken() {
            return Ok(());
        }
        self.app.context.now = self.launch.elapsed();
        self.guard.catch_mouse(self.app.wants_mouse());
        let Self { app, terminal, .. } = self;
        terminal.draw(|frame| app.drawn = app.draw(frame.buffer_mut()))?;
        Ok(())
    }

    fn handle(&mut self, event: Event) -> io::Result<Option<Ending>> {
        self.app.context.now = self.launch.elapsed();
        let effects = match event {
            Event::Input(input) => {
                self.action(input?)?.map_or_else(Vec::new, |action| self.app.update(action))
            }
            Event::Finding(job, finding) => {
                self.running.take_if(|(running, _)| *running == *job);
                self.app.receive(&job, *finding)
            }
            Event::Link(number, event) => {
                match self.app.duel().filter(|_| number == self.closed_links) {
                    Some((screen, context)) => screen.make(DuelMove::Link(event), context),
                    None => Vec::new(),
                }
            }
            #[cfg(unix)]
            Event::Signal(signal_hook::consts::SIGCONT) => return self.come_back().map(|_| None),
            #[cfg(unix)]
            Event::Signal(signal_hook::consts::SIGTSTP) => return self.guard.stop().map(|()| None),
            #[cfg(unix)]
            Event::Signal(signal) => return Ok(Some(Ending::Signal(signal))),
        };
        self.carry_out(effects)
    }

    fn carry_out(&mut self, effects: Vec<Effect>) -> io::Result<Option<Ending>> {
        // Before, for a duel's last words, and after, for one that has been left.
        self.tend_link()?;
        let left = self.services.carry_out(effects, &mut self.app);
        self.tend_link()?;
        for effect in left {
            match effect {
                TerminalEffect::Quit => return Ok(Some(Ending::Quit)),
                // A terminal that can't copy says nothing, so the text is on the screen as well.
                TerminalEffect::Copy(text) => {
                    execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text))?
                }
                TerminalEffect::Suspend => self.guard.suspend()?,
            }
        }
        Ok(None)
    }

    fn action(&mut self, input: Input) -> io::Result<Option<Action>> {
        Ok(match input {
            Input::Key(key) => Action::from_key(key),
            Input::Paste(text) => Some(Action::Paste(text)),
            Input::Mouse(MouseEvent { kind: MouseEventKind::ScrollUp, .. }) => Some(Action::Up),
            Input::Mouse(MouseEvent { kind: MouseEventKind::ScrollDown, .. }) => Some(Action::Down),
            Input::Mouse(MouseEvent {
                kind: MouseEventKind::Down(MouseButton::Left),
                column,
                row,
                ..
            }) => {
                // Keys ahead of it in the queue may have changed what is where.
                self.draw()?;
                self.app.drawn.action_at((column, row).into())
            }
            // The keys behind it in the queue are meant for the new size.
            Input::Resize(..) => self.draw().map(|()| None)?,
            _ => None,
        })
    }

    /// Takes the terminal again after a stop. False while the game is in the background.
    fn come_back(&mut self) -> io::Result<bool> {
        if !super::terminal::is_in_foreground() {
            return Ok(false);
        }
        self.guard.retake()?;
        // Not `clear`, which asks where the cursor is and loses the answer to the input thread.
        let size = self.terminal.size()?;
        self.terminal.resize(size.into()).map(|()| true)
    }
}
