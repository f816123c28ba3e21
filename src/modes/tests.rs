//! What the tests of every machine share: they run it with no front end.

use std::time::Duration;

use bulls_and_cows::Cancel;

use super::Machine;

pub fn settle(machine: &mut impl Machine) {
    while let Some(job) = machine.wanted_job() {
        machine.receive(job.run(&Cancel::default()).unwrap(), Duration::ZERO);
    }
}

pub fn step<M: Machine>(machine: &mut M, chosen: M::Move) {
    machine.play(chosen, Duration::ZERO).unwrap();
    settle(machine);
}
