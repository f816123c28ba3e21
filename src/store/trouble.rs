//! What can go wrong with the file.

use std::io;
use std::path::PathBuf;

use rusqlite::ErrorCode;

/// A row that can't be read, by its number or its name. It is skipped, and left as it is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BadRow {
    Round(i64),
    Puzzle(i64),
    Duel(i64),
    Helper,
    Lesson(String),
    Setting(String),
}

/// A failure to read or write, with the file that it concerns.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Trouble {
    pub cause: Cause,
    pub file: PathBuf,
}

/// Why the file can't be read or written.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Cause {
    /// The system names no folder for a player's data.
    NoFolder,
    ReadOnly,
    Full,
    /// Another program holds the lock.
    Busy,
    Damaged,
    /// The file is another program's database.
    Foreign,
    IsFolder,
    /// The game's own row can't be read, so nothing may be written over it.
    BadRow(BadRow),
    /// A later release wrote the file, in a format that this one doesn't know.
    Newer,
    /// Any other cause is told in the system's own words.
    Other(String),
}

impl From<io::Error> for Cause {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::PermissionDenied | io::ErrorKind::ReadOnlyFilesystem => Self::ReadOnly,
            io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => Self::Full,
            _ => Self::Other(error.to_string()),
        }
    }
}

impl From<rusqlite::Error> for Cause {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen | ErrorCode::PermissionDenied) => {
                Self::ReadOnly
            }
            Some(ErrorCode::DiskFull) => Self::Full,
            Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => Self::Busy,
            // Without a code, it is a value that makes no sense; with `Unknown`, a missing table.
            None
            | Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase | ErrorCode::Unknown) => {
                Self::Damaged
            }
            Some(_) => Self::Other(error.to_string()),
        }
    }
}
