//! A month of dailies, a line a day. A screen reader would lose its way in a grid.

use std::io;

use super::console::Console;
use crate::stats::Calendar;
use crate::text::{self, t};

pub fn print(calendar: &Calendar, console: &Console) -> io::Result<()> {
    console.say(text::calendar::month(calendar.picked()))?;
    for day in calendar.month().take_while(|day| *day <= calendar.today) {
        console.say(text::calendar::day(calendar, day))?;
    }
    let streak = calendar.streak;
    console.say(t!("stats-daily", current = streak.current, best = streak.best))?;
    console.guide(t!("calendar-plain-help"))
}
