//! The player's local time, which tests can set.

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

    pub fn today(self) -> Date {
        self.now().date()
    }
}
