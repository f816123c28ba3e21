//! The loop of a duel that is played line by line, and what each line means.

use std::io;
use std::time::Duration;

use super::inbox::{Arrival, Inbox, LineRequest};
use super::printer::DuelPrinter;
use crate::cli::board_commands::{self, BoardCommand, Workspace};
use crate::cli::driver::Driver;
use crate::cli::failure::Failure;
use crate::cli::review;
use crate::coach::{NoteEdit, Notes};
use crate::modes::duel::message::DuelMessage;
use crate::modes::duel::{Bell, DuelMove, DuelPlay, DuelStage, Opponent, Side, Typist};
use crate::net::LinkKeeper;
use crate::parse::guess;
use crate::settings::Settings;
use crate::terminal::signals::{CaughtSignal, SignalGuard};
use crate::text::notes::listing;
use crate::text::{duels, hints, phrases, refusals, t};

/// What has been read, and waits until the duel takes it.
#[derive(PartialEq, Eq)]
enum Held {
    Nothing,
    Line(String),
    /// The player has quit, or input has ended.
    End,
}

/// A duel and its rematches, from the first line to the last.
pub struct LineDuel<'a> {
    play: DuelPlay,
    driver: &'a mut Driver,
    typist: Typist,
    inbox: Inbox,
    link_keeper: LinkKeeper<DuelMessage>,
    printer: DuelPrinter,
    /// There is none if the player wants quiet.
    bell: Option<Bell>,
    has_bookkeeping: bool,
    held: Held,
    signal_guard: SignalGuard,
    /// The signal that is to end the program, once the duel is left.
    signal: Option<CaughtSignal>,
    /// How many lines after a verdict were no command.
    stray_lines: usize,
}

/// The loop.
impl<'a> LineDuel<'a> {
    pub fn new(play: DuelPlay, settings: &Settings, driver: &'a mut Driver) -> io::Result<Self> {
        let inbox = Inbox::new(driver.console.clone())?;
        let signal_guard = SignalGuard::default();
        // Any other duel is saved at every move, and can be taken up again.
        if play.remote().is_some() {
            inbox.catch_signals(&signal_guard)?;
        }
        Ok(Self {
            play,
            typist: if driver.console.has_person() { Typist::Person } else { Typist::Script },
            driver,
            link_keeper: inbox.link_keeper(),
            inbox,
            printer: DuelPrinter::default(),
            has_bookkeeping: settings.has_bookkeeping,
            bell: if settings.has_bell { Some(Bell::default()) } else { None },
            held: Held::Nothing,
            signal_guard,
            signal: None,
            stray_lines: 0,
        })
    }

    pub fn run(&mut self) -> Result<(), Failure> {
        self.driver.settle(&mut self.play)?;
        while self.signal.is_none() && self.stray_lines < review::MOST_STRAY_LINES {
            self.catch_up()?;
            self.fail_if_never_met()?;
            self.fail_if_unfinished()?;
            if self.needs_drawn_secret() {
                self.draw_own_secret()?;
            } else if self.is_finished() {
                break;
            } else if let Some(line) = self.release_line() {
                self.take_line(&line)?;
            } else {
                self.wait()?;
            }
        }
        Ok(())
    }

    pub fn leave(&mut self) -> Result<(), Failure> {
        self.printer.stop_offering_commands();
        self.make(DuelMove::Leave)?;
        self.catch_up()
    }

    /// Ends the program if a signal asked for that, once the last words are sent and all is saved.
    pub fn obey_signal(&mut self) -> io::Result<()> {
        let Some(signal) = self.signal else { return Ok(()) };
        self.link_keeper.close(self.play.close_mode());
        self.driver.session.close();
        signal.end_the_program()
    }

    /// A script learns from the exit code that its duel has no result.
    pub fn fail_if_unfinished(&self) -> Result<(), Failure> {
        if self.typist == Typist::Script && self.play.duel().unfinished.is_some() {
            return Err(Failure::NoAnswer(duels::reason(&self.play)));
        }
        Ok(())
    }

    fn make(&mut self, chosen: DuelMove) -> Result<(), Failure> {
        self.driver.play(&mut self.play, chosen)?;
        if self.play.is_overtaken() {
            self.refuse(t!("duel-overtaken"))?;
        }
        Ok(())
    }

    /// Sends and tells what the last move led to.
    fn catch_up(&mut self) -> Result<(), Failure> {
        self.link_keeper.tend(
            self.play.take_outgoing(),
            self.play.wanted_link(),
            self.play.close_mode(),
        )?;
        if let Some(bell) = &mut self.bell
            && bell.rings_for(&self.play, self.driver.now())
        {
            self.driver.console.ring()?;
        }
        Ok(self.printer.tell(&self.play, &self.driver.console)?)
    }

    fn fail_if_never_met(&self) -> Result<(), Failure> {
        if self.play.stage() == DuelStage::Meeting && self.play.is_link_closed() {
            return Err(Failure::NoAnswer(duels::waiting(&self.play).unwrap_or_default()));
        }
        Ok(())
    }

    /// A lone player chooses a secret with `--secret`, so that the first line is a guess.
    fn needs_drawn_secret(&self) -> bool {
        self.play.stage() == DuelStage::Choosing(Side::Own)
            && self.play.duel().opponent != Opponent::Friend
    }

    fn draw_own_secret(&mut self) -> Result<(), Failure> {
        if let Some(error) = self.play.unfit_secret() {
            let cause = refusals::code_error(error, self.play.rules());
            let rules = phrases::rules_line(self.play.rules());
            return Err(Failure::BadInput(t!("cli-unfit-secret", rules = rules, cause = cause)));
        }
        let secret = self.play.duel().drawn_secret(Side::Own);
        self.driver.console.guide(t!("plain-duel-drawn", secret = secret.to_string()))?;
        self.make(DuelMove::Secret(None))
    }

    /// A person leaves at once. A script that has run out stays until it is asked for more.
    fn is_finished(&self) -> bool {
        self.held == Held::End && (self.typist == Typist::Person || self.play.awaits_move())
    }

    /// Gives up the line that is held, if the duel takes it now.
    fn release_line(&mut self) -> Option<String> {
        let Held::Line(line) = &self.held else { return None };
        if !self.play.takes_line_from(self.typist) {
            return None;
        }
        let line = line.clone();
        self.held = Held::Nothing;
        Some(line)
    }

    /// Waits for a line, the link or a deadline, and takes in whichever comes first.
    fn wait(&mut self) -> Result<(), Failure> {
        if self.held == Held::Nothing && !self.inbox.is_reading() {
            self.inbox.ask(self.line_request());
        }
        if self.gives_up_on_link() {
            return Err(Failure::NoAnswer(t!("link-given-up")));
        }
        match self.inbox.wait(self.time_to_alarm()) {
            Arrival::Line(line) => self.held = Held::Line(line),
            Arrival::End => self.held = Held::End,
            Arrival::Unreadable(error) => return Err(error.into()),
            Arrival::Link(delivery) => {
                if let Some(event) = self.link_keeper.accept(delivery) {
                    self.driver.hear(&mut self.play, event)?;
                }
            }
            Arrival::Alarm => {}
            Arrival::Signal(signal) => self.signal = Some(signal),
        }
        // A peer that never stops talking must not keep the alarm from ringing.
        self.driver.wake(&mut self.play)
    }

    fn time_to_alarm(&self) -> Duration {
        match self.play.wanted_alarm() {
            Some(alarm) => alarm.saturating_sub(self.driver.now()),
            None => Duration::MAX,
        }
    }

    fn line_request(&self) -> LineRequest {
        let is_choosing = matches!(self.play.stage(), DuelStage::Choosing(_));
        if is_choosing && self.play.awaits_move() {
            let prompt = t!("plain-duel-secret", whose = duels::turn(&self.play));
            return LineRequest::Hidden { prompt };
        }
        LineRequest::Open { help: t!("plain-duel-help") }
    }

    /// A script with no guess left to play could not carry on, even if the link came back.
    fn gives_up_on_link(&self) -> bool {
        let is_spent = self.held == Held::End && self.play.stage() == DuelStage::Turn(Side::Own);
        is_spent && self.play.is_link_dropped()
    }
}

/// What a line means.
impl LineDuel<'_> {
    fn take_line(&mut self, line: &str) -> Result<(), Failure> {
        match self.play.stage() {
            DuelStage::Choosing(side) if self.play.is_here(side) => self.take_secret(line),
            DuelStage::Over(_) => self.take_afterwards(line),
            _ => self.take_in_play(line),
        }
    }

    fn take_secret(&mut self, line: &str) -> Result<(), Failure> {
        if line == "random" {
            return self.make(DuelMove::Secret(None));
        }
        let rules = self.play.rules();
        match guess::code(line, rules) {
            Ok(code) => self.make(DuelMove::Secret(Some(code))),
            Err(error) => self.refuse(refusals::secret_error(error, rules)),
        }
    }

    fn take_in_play(&mut self, line: &str) -> Result<(), Failure> {
        match line {
            "give up" => self.make(DuelMove::GiveUp),
            "hint" | "why" | "best" => self.refuse(t!("duel-no-hints")),
            "review" | "rematch" => self.refuse(t!("plain-not-over")),
            "left" => self.tell_codes_left(),
            _ => self.take_board_command(line),
        }
    }

    fn tell_codes_left(&self) -> Result<(), Failure> {
        for side in Side::BOTH {
            let Some(left) = self.play.codes_left(side) else { continue };
            let name = duels::name(self.play.duel(), side);
            let text = hints::codes_left(left);
            self.driver.console.say(t!("duel-label", name = name, text = text))?;
        }
        Ok(())
    }

    /// Takes a command that every game has, a note, or else a guess.
    fn take_board_command(&mut self, line: &str) -> Result<(), Failure> {
        let seat = self.play.seat();
        let board = &self.play.duel().boards[seat];
        match board_commands::read(line, Workspace::of(board, &self.notes()), &self.driver.console)?
        {
            BoardCommand::Answered => Ok(()),
            BoardCommand::Note(edit) => self.take_note(edit),
            BoardCommand::Other => self.take_guess(line),
        }
    }

    fn notes(&self) -> Notes {
        self.play.duel().notes_shown(self.play.seat(), self.has_bookkeeping)
    }

    fn take_note(&mut self, edit: NoteEdit) -> Result<(), Failure> {
        self.make(DuelMove::Note(edit))?;
        let notes = &self.notes();
        Ok(self.driver.console.say(listing(notes, self.play.rules()))?)
    }

    fn take_guess(&mut self, line: &str) -> Result<(), Failure> {
        let rules = self.play.rules();
        match guess::code(line, rules) {
            Ok(guess) => self.make(DuelMove::Guess(guess)),
            Err(error) => Ok(self.driver.console.refuse_code(error, rules)?),
        }
    }

    fn take_afterwards(&mut self, line: &str) -> Result<(), Failure> {
        match line {
            "rematch" if self.play.is_link_closed() => self.refuse(self.why_no_rematch()),
            "rematch" => self.make(DuelMove::Rematch),
            "review" => {
                self.signal_guard.lifted_for(|| review::print_duel(self.play.duel(), self.driver))
            }
            "review 1" => self.review(Side::Own),
            "review opponent" | "review 2" => self.review(Side::Rival),
            _ => self.take_stray_line(),
        }
    }

    fn why_no_rematch(&self) -> String {
        if self.play.duel().unfinished.is_some() {
            return duels::reason(&self.play);
        }
        duels::waiting(&self.play).unwrap_or_else(|| t!("duel-left"))
    }

    fn review(&mut self, side: Side) -> Result<(), Failure> {
        self.signal_guard.lifted_for(|| review::print_board(self.play.duel(), side, self.driver))
    }

    /// A script may have many guesses to spare, so it is told only once that the duel is over.
    fn take_stray_line(&mut self) -> Result<(), Failure> {
        self.stray_lines += 1;
        if self.typist == Typist::Script && self.stray_lines > 1 {
            return Ok(());
        }
        self.refuse(t!("plain-duel-over"))
    }

    fn refuse(&self, reason: String) -> Result<(), Failure> {
        Ok(self.driver.console.warn(reason)?)
    }
}
