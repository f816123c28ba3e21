//! What is wrong with the saved data or the system.

use super::phrases::sentences;
use super::t;
use crate::session::{NotOpened, Notice};
use crate::stats::GameLabel;
use crate::store::{BadRow, Cause, Trouble};
use crate::text::{excerpt, printable};

/// What is wrong with the saved data, and where.
pub fn trouble(trouble: &Trouble) -> String {
    let cause = match &trouble.cause {
        Cause::NoFolder => t!("store-no-folder"),
        Cause::ReadOnly => t!("store-read-only"),
        Cause::Full => t!("store-full"),
        Cause::Busy => t!("store-busy"),
        Cause::Damaged => t!("store-damaged"),
        Cause::Foreign => t!("store-foreign"),
        Cause::IsFolder => t!("store-is-folder"),
        Cause::BadRow(row) => t!("store-bad-row", row = row_name(row)),
        Cause::Newer => t!("store-newer"),
        Cause::Other(words) => t!("store-other", cause = printable(words)),
    };
    t!("store-trouble", file = printable(&trouble.file.to_string_lossy()), cause = cause)
}

fn row_name(row: &BadRow) -> String {
    match row {
        BadRow::Round(number) => t!("store-round", number = number.to_string()),
        BadRow::Duel(number) => t!("store-duel", number = number.to_string()),
        BadRow::Puzzle(number) => t!("store-puzzle", number = number.to_string()),
        BadRow::Helper => t!("store-helper"),
        BadRow::Lesson(name) => t!("store-lesson", name = excerpt(name)),
        BadRow::Setting(name) => t!("store-setting", name = excerpt(name)),
    }
}

pub fn notice(notice: &Notice) -> String {
    match notice {
        Notice::Unsaved(cause) if cause.cause == Cause::Busy => {
            sentences([trouble(cause), t!("store-will-retry")])
        }
        Notice::Unsaved(cause) => sentences([trouble(cause), t!("store-unsaved")]),
        Notice::Skipped(row) => t!("store-skipped", row = row_name(row)),
        Notice::Practice => t!("notice-practice"),
        Notice::SecondTry => t!("notice-second-try"),
        Notice::GoesOn => t!("notice-goes-on"),
        Notice::UnknownZone => t!("clock-unknown-zone"),
    }
}

pub fn lost_at_exit(cause: &Trouble) -> String {
    sentences([trouble(cause), t!("store-lost")])
}

pub fn not_opened(reason: &NotOpened) -> String {
    match reason {
        NotOpened::NothingToResume(None) => t!("nothing-to-resume"),
        NotOpened::NothingToResume(Some(label)) => {
            t!("past-not-resumable", label = label.to_string())
        }
        NotOpened::FutureDaily { date, today } => {
            t!("future-daily", date = date.to_string(), today = today.to_string())
        }
        NotOpened::NoSuchPuzzle(number) => t!("past-no-such-puzzle", label = puzzle_label(*number)),
        NotOpened::PuzzleNotOver(number) => t!("past-puzzle-open", label = puzzle_label(*number)),
        NotOpened::PuzzleSolved(number) => t!("past-puzzle-solved", label = puzzle_label(*number)),
        NotOpened::Trouble(cause) => trouble(cause),
    }
}

fn puzzle_label(number: i64) -> String {
    GameLabel::Puzzle(number).to_string()
}
