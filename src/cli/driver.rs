//! Runs a machine for a game that is played line by line.

use std::io;
use std::time::{Duration, Instant};

use bulls_and_cows::Cancel;

use super::console::Console;
use super::failure::Failure;
use super::reviewer::Reviewer;
use crate::modes::duel::DuelPlay;
use crate::modes::duel::message::DuelMessage;
use crate::modes::review::Review;
use crate::modes::round::ReviewPlay;
use crate::modes::{Finding, Machine, Saved};
use crate::net::LinkEvent;
use crate::session::Session;
use crate::text::{notices, refusals};

/// Plays moves, runs their jobs on this thread, and saves what comes of them.
pub struct Driver {
    pub console: Console,
    pub session: Session,
    launch: Instant,
}

impl Driver {
    pub fn new(console: Console, session: Session) -> Self {
        Self { console, session, launch: Instant::now() }
    }

    pub fn now(&self) -> Duration {
        self.launch.elapsed()
    }

    /// Makes a move and all that follows from it. A refused one is explained, and gives false.
    pub fn play<M: Machine>(&mut self, machine: &mut M, chosen: M::Move) -> Result<bool, Failure> {
        match machine.play(chosen, self.now()) {
            Ok(saved) => self.keep(machine, saved)?,
            Err(refusal) => {
                self.console.warn(refusals::refusal(refusal))?;
                return Ok(false);
            }
        }
        self.run_urgent_jobs(machine)?;
        Ok(true)
    }

    /// Passes on what has happened on the machine's link, and does all that follows from it.
    pub fn hear(
        &mut self,
        machine: &mut DuelPlay,
        event: LinkEvent<DuelMessage>,
    ) -> Result<(), Failure> {
        let saved = machine.hear(event, self.now());
        self.keep(machine, saved)?;
        self.run_urgent_jobs(machine)
    }

    /// Lets the machine act on a deadline, if one has passed.
    pub fn wake(&mut self, machine: &mut DuelPlay) -> Result<(), Failure> {
        let saved = machine.wake(self.now());
        self.keep(machine, saved)
    }

    fn run_urgent_jobs(&mut self, machine: &mut impl Machine) -> Result<(), Failure> {
        while machine.wanted_job().is_some_and(|job| !job.can_wait()) {
            self.step(machine)?;
        }
        Ok(())
    }

    /// Runs the jobs that the machine wants.
    pub fn settle(&mut self, machine: &mut impl Machine) -> Result<(), Failure> {
        while self.step(machine)? {}
        Ok(())
    }

    /// Reads from the console, while another thread goes on with the machine's review.
    pub fn read_while_reviewing<T>(
        &mut self,
        machine: &mut impl Machine,
        review: Review,
        read: impl FnOnce(&mut Console) -> io::Result<T>,
    ) -> Result<T, Failure> {
        let reviewer = Reviewer::start(review)?;
        let line = read(&mut self.console);
        for reviewed in reviewer.stop() {
            let saved = machine.receive(Finding::Review(reviewed), self.now());
            self.keep(machine, saved)?;
        }
        Ok(line?)
    }

    /// Runs the jobs that the verdict on a round waits for.
    pub fn judge(&mut self, play: &mut ReviewPlay) -> Result<(), Failure> {
        while play.review.has_guesses_to_judge() {
            self.step(play)?;
        }
        Ok(())
    }

    /// Runs the next job. Returns false if there is none.
    pub fn step(&mut self, machine: &mut impl Machine) -> Result<bool, Failure> {
        let Some(job) = machine.wanted_job() else { return Ok(false) };
        let finding = job.run(&Cancel::default())?;
        let saved = machine.receive(finding, self.now());
        self.keep(machine, saved)?;
        Ok(true)
    }

    fn keep(&mut self, machine: &mut impl Machine, saved: Option<Saved>) -> Result<(), Failure> {
        if let Some(saved) = saved
            && let Some(receipt) = self.session.keep(saved)
        {
            machine.adopt(receipt);
        }
        self.tell_notices()
    }

    pub fn tell_notices(&mut self) -> Result<(), Failure> {
        for notice in self.session.take_notices() {
            self.console.warn(notices::notice(notice))?;
        }
        Ok(())
    }
}
