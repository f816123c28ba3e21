//! What the tests of every machine share: they run it with no front end.

use std::time::Duration;

use bulls_and_cows::{Cancel, Code, Rules};

use super::{Machine, Refusal, Saved};

pub fn classic(text: &str) -> Code {
    Rules::CLASSIC.parse(text).unwrap()
}

/// Runs the jobs that the machine wants, and returns the last thing that it asked to have saved.
pub fn settle(machine: &mut impl Machine) -> Option<Saved> {
    let mut saved = None;
    for _ in 0..1000 {
        let Some(job) = machine.wanted_job() else { return saved };
        let finding = job.run(&Cancel::default()).unwrap();
        saved = machine.receive(finding, Duration::ZERO).or(saved);
    }
    panic!("the machine never stops wanting jobs");
}

/// Makes a move that must be accepted, and all that follows from it.
pub fn step<M: Machine>(machine: &mut M, chosen: M::Move) {
    saved_by(machine, chosen);
}

/// Does as [`step`] does, and returns the last thing that was to be saved.
pub fn saved_by<M: Machine>(machine: &mut M, chosen: M::Move) -> Option<Saved> {
    let saved = machine.play(chosen, Duration::ZERO).unwrap();
    settle(machine).or(saved)
}

/// Makes a move that must be refused.
pub fn refused<M: Machine>(machine: &mut M, chosen: M::Move) -> Refusal {
    machine.play(chosen, Duration::ZERO).unwrap_err()
}
