//! How long a duel waits for the other machine. Nothing that it says or does gives time back,
//! short of playing on.

use std::time::Duration;

/// For the rules, a score or a reveal. None of them needs any thought.
const ANSWER_PATIENCE: Duration = Duration::from_secs(20);
/// For a link that is down, in all between one row and the next.
const LINK_PATIENCE: Duration = Duration::from_secs(120);

/// Something that the other machine owes us, and that takes no person to give.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Awaited {
    Rules,
    Score,
    Reveal,
    Link,
}

impl Awaited {
    pub const ALL: [Self; 4] = [Self::Rules, Self::Score, Self::Reveal, Self::Link];

    fn patience(self) -> Duration {
        match self {
            Self::Rules | Self::Score | Self::Reveal => ANSWER_PATIENCE,
            Self::Link => LINK_PATIENCE,
        }
    }
}

/// The time that one wait has left.
#[derive(Clone, Copy, Debug)]
enum Countdown {
    Standing { left: Duration },
    Running { end: Duration },
}

/// A countdown for each thing that can be awaited.
#[derive(Clone, Debug)]
pub struct Deadlines {
    countdowns: [Countdown; Awaited::ALL.len()],
    /// How many rows the two boards had when the countdowns were set.
    rows: usize,
}

impl Default for Deadlines {
    fn default() -> Self {
        let full = |awaited: Awaited| Countdown::Standing { left: awaited.patience() };
        Self { countdowns: Awaited::ALL.map(full), rows: 0 }
    }
}

impl Deadlines {
    /// Sets every countdown afresh if a row has been played since.
    pub fn follow_rows(&mut self, rows: usize) {
        if rows != self.rows {
            *self = Self { rows, ..Self::default() };
        }
    }

    /// Lets a countdown go on from where it stood.
    pub fn run(&mut self, awaited: Awaited, now: Duration) {
        let countdown = &mut self.countdowns[awaited as usize];
        if let Countdown::Standing { left } = *countdown {
            *countdown = Countdown::Running { end: now + left };
        }
    }

    pub fn pause(&mut self, awaited: Awaited, now: Duration) {
        let countdown = &mut self.countdowns[awaited as usize];
        if let Countdown::Running { end } = *countdown {
            *countdown = Countdown::Standing { left: end.saturating_sub(now) };
        }
    }

    /// When the first of the running countdowns ends.
    pub fn next(&self) -> Option<Duration> {
        Awaited::ALL.into_iter().filter_map(|awaited| self.end(awaited)).min()
    }

    /// What has not come in time, if anything.
    pub fn overdue(&self, now: Duration) -> Option<Awaited> {
        Awaited::ALL.into_iter().find(|awaited| self.end(*awaited).is_some_and(|end| end <= now))
    }

    fn end(&self, awaited: Awaited) -> Option<Duration> {
        match self.countdowns[awaited as usize] {
            Countdown::Standing { .. } => None,
            Countdown::Running { end } => Some(end),
        }
    }
}
