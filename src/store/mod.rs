//! The one SQLite file. It is opened for each read or write and made by the first write, so any
//! number of games can share it, and looking around leaves nothing behind.

mod columns;
mod duels;
mod puzzles;
mod rounds;
mod rows;
mod settings;
mod trouble;
mod unfinished;

use std::path::{Path, PathBuf};
use std::time::Duration;

use etcetera::BaseStrategy;
use rusqlite::{Connection, OpenFlags, TransactionBehavior};

use self::rows::Reader;
pub use self::trouble::{BadRow, Cause, Trouble};
use crate::clock::Clock;
use crate::modes::Saved;

const FILE_NAME: &str = "bulls.db";
/// As in format-1.sql.
const APPLICATION_ID: i32 = i32::from_be_bytes(*b"BULL");
/// Each leads from the format before it, and the first from an empty file.
const MIGRATIONS: [&str; 2] = [include_str!("format-1.sql"), include_str!("format-2.sql")];

pub struct Store {
    /// The trouble is one that no later try could mend.
    file: Result<PathBuf, Trouble>,
    /// How long to wait for another program's write.
    patience: Duration,
    /// Having waited once in vain, it doesn't hold up every move.
    is_hurried: bool,
    is_checked: bool,
    /// The rows that reading has passed over, until someone takes them to tell.
    pub bad_rows: Vec<BadRow>,
    pub clock: Clock,
}

impl Store {
    /// In `BULLS_DATA_DIR`, or in the platform's data folder.
    pub fn of_player(clock: Clock, patience: Duration) -> Self {
        // By default, a write past the file size limit kills the process.
        #[cfg(unix)]
        let _ =
            signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
        let chosen = std::env::var_os("BULLS_DATA_DIR").filter(|folder| !folder.is_empty());
        let usual = || {
            Some(etcetera::base_strategy::choose_native_strategy().ok()?.data_dir().join("bulls"))
        };
        Self::new(chosen.map(PathBuf::from).or_else(usual), clock, patience)
    }

    pub fn new(folder: Option<PathBuf>, clock: Clock, patience: Duration) -> Self {
        // Made absolute, since SQLite would read a relative path that starts with `file:` as a URI.
        let file = folder.and_then(|folder| std::path::absolute(folder.join(FILE_NAME)).ok());
        let file = file.ok_or(Trouble { cause: Cause::NoFolder, file: FILE_NAME.into() });
        Self { file, patience, is_hurried: false, is_checked: false, bad_rows: Vec::new(), clock }
    }

    /// Merges a game into its stored copy, and returns the result.
    pub fn save(&mut self, saved: &Saved) -> Result<Saved, Trouble> {
        match saved {
            Saved::Round(game) => self.save_round(game).map(|game| Saved::Round(Box::new(game))),
            Saved::Puzzle(attempt) => {
                self.save_puzzle(attempt).map(|attempt| Saved::Puzzle(Box::new(attempt)))
            }
            Saved::Duel(duel) => self.save_duel(duel).map(|duel| Saved::Duel(Box::new(duel))),
            &Saved::Lesson(lesson, solved) => {
                self.save_lesson(lesson, solved).map(|()| saved.clone())
            }
        }
    }

    /// Makes the next try wait for a lock in full.
    pub fn take_time(&mut self) {
        self.is_hurried = false;
    }

    fn patience(&self) -> Duration {
        self.patience.min(if self.is_hurried { Duration::from_millis(50) } else { Duration::MAX })
    }

    /// With nothing stored yet, the result is the default. An older file is read as it is.
    fn read<T: Default>(
        &mut self,
        query: impl FnOnce(&mut Reader) -> rusqlite::Result<T>,
    ) -> Result<T, Trouble> {
        let (file, patience) = (self.file.clone()?, self.patience());
        let attempt = || {
            if !file.try_exists()? {
                return Ok(T::default());
            }
            // Writable if it can be, so that a write cut off by a crash is rolled back.
            let flags = OpenFlags::default() - OpenFlags::SQLITE_OPEN_CREATE;
            let mut connection = open(&file, flags, patience)?;
            let snapshot = connection.transaction()?;
            match format(&snapshot)? {
                0 => return Ok(T::default()),
                1 => snapshot.execute_batch(include_str!("format-1-as-2.sql"))?,
                _ => {}
            }
            Ok(query(&mut Reader { connection: &snapshot, bad_rows: &mut self.bad_rows })?)
        };
        attempt().map_err(|cause| self.note(cause, file))
    }

    /// All or nothing, along with the migration of an older file.
    fn write<T>(
        &mut self,
        change: impl FnOnce(&Connection) -> Result<T, Cause>,
    ) -> Result<T, Trouble> {
        let file = self.file.clone()?;
        let attempt = || {
            file.parent().map(make_folder).transpose()?;
            let mut connection = open(&file, OpenFlags::default(), self.patience())?;
            let transaction =
                connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let format = format(&transaction)?;
            if format > 0 && !self.is_checked {
                // Writing to a damaged file could spoil what is left of it.
                let verdict: String =
                    transaction.query_row("PRAGMA integrity_check(1)", [], |row| row.get(0))?;
                if verdict != "ok" {
                    return Err(Cause::Damaged);
                }
            }
            MIGRATIONS[format..].iter().try_for_each(|step| transaction.execute_batch(step))?;
            let result = change(&transaction)?;
            transaction.commit()?;
            Ok(result)
        };
        let result = attempt().map_err(|cause| self.note(cause, file))?;
        (self.is_checked, self.is_hurried) = (true, false);
        Ok(result)
    }

    fn note(&mut self, cause: Cause, file: PathBuf) -> Trouble {
        let trouble = Trouble { cause, file };
        match trouble.cause {
            Cause::Damaged | Cause::Foreign | Cause::Newer => self.file = Err(trouble.clone()),
            Cause::Busy => self.is_hurried = true,
            _ => {}
        }
        trouble
    }
}

fn open(file: &Path, flags: OpenFlags, patience: Duration) -> Result<Connection, Cause> {
    if file.is_dir() {
        return Err(Cause::IsFolder);
    }
    let connection = Connection::open_with_flags(file, flags)?;
    connection.busy_timeout(patience)?;
    connection.pragma_update(None, "temp_store", "memory")?;
    Ok(connection)
}

/// For its owner alone, as the XDG specification asks.
fn make_folder(folder: &Path) -> std::io::Result<()> {
    let mut builder = std::fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

/// 0 for a file that is still empty.
fn format(connection: &Connection) -> Result<usize, Cause> {
    let number = |query| connection.query_row(query, [], |row| row.get::<_, i32>(0));
    match (number("PRAGMA application_id")?, number("PRAGMA user_version")?) {
        (APPLICATION_ID, ..=0) => Err(Cause::Damaged),
        (APPLICATION_ID, format) if format as usize > MIGRATIONS.len() => Err(Cause::Newer),
        (APPLICATION_ID, format) => Ok(format as usize),
        (0, 0) if number("SELECT count(*) FROM sqlite_schema")? == 0 => Ok(0),
        _ => Err(Cause::Foreign),
    }
}
