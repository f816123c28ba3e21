//! How long the screen has been waiting for its jobs, and the sign that shows it.

use std::time::Duration;

/// A shorter wait shows nothing, since a sign that came and went would only flicker.
const UNNOTICED: Duration = Duration::from_millis(200);
const TIME_A_FRAME: Duration = Duration::from_millis(120);
const FRAMES: [char; 8] = ['⠋', '⠙', '⠸', '⢰', '⣠', '⣄', '⡆', '⠇'];
const ASCII_FRAMES: [char; 4] = ['|', '/', '-', '\\'];

/// The time during which a screen wants one job after another, with no rest between them.
#[derive(Clone, Copy, Default)]
pub enum Wait {
    #[default]
    AtRest,
    Since(Duration),
}

impl Wait {
    /// Begins, goes on or ends, by whether the screen wants a job now.
    pub fn follow(&mut self, wants_job: bool, now: Duration) {
        if !wants_job {
            *self = Self::AtRest;
        } else if !self.is_on() {
            *self = Self::Since(now);
        }
    }

    pub fn is_on(self) -> bool {
        matches!(self, Self::Since(_))
    }

    /// The spinner's frame at this time, once the wait is long enough to be noticed.
    pub fn spinner(self, now: Duration, is_ascii: bool) -> Option<char> {
        let Self::Since(start) = self else { return None };
        let noticed = now.checked_sub(start + UNNOTICED)?;
        let frames: &[char] = if is_ascii { &ASCII_FRAMES } else { &FRAMES };
        let turns = noticed.div_duration_f64(TIME_A_FRAME) as usize;
        Some(frames[turns % frames.len()])
    }
}
