//! The player's local time, which tests can set.

use std::time::Duration;

use jiff::civil::Date;
use jiff::tz::TimeZone;
use jiff::{Timestamp, ZonedDateTime};

/// Tells the date and the time of day where the player is.
#[derive(Clone, Copy, Debug, Default)]
pub struct Clock {
    /// This moment, if there is one, stands in for the present.
    pub fixed: Option<Timestamp>,
}

impl Clock {
    pub fn now(self) -> ZonedDateTime {
        let moment = self.fixed.unwrap_or_else(Timestamp::now);
        moment.to_zoned_datetime(TimeZone::system())
    }

    /// Whether `TZ` names a zone that can't be read, so that UTC stands in for it.
    pub fn has_unknown_zone(self) -> bool {
        std::env::var_os("TZ").is_some() && TimeZone::try_system().is_err()
    }

    /// The time until the next local midnight, which a change of the clocks may move.
    pub fn until_tomorrow(self) -> Option<Duration> {
        let midnight = self.today().tomorrow().ok()?.to_zoned_datetime(TimeZone::system()).ok()?;
        let seconds = midnight.timestamp().as_second() - self.now().timestamp().as_second();
        Some(Duration::from_secs(seconds.try_into().ok()?))
    }

    pub fn today(self) -> Date {
        self.now().date()
    }
}
