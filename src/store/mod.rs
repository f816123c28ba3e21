//! The one SQLite file. It is opened for each read or write and made by the first write, so any
//! number of games can share it, and looking around leaves nothing behind.

mod assessments;
mod calendar;
mod columns;
mod duels;
mod figures;
mod helper;
mod lessons;
mod puzzles;
mod rounds;
mod rows;
mod same_secret;
mod save;
mod settings;
#[cfg(test)]
mod tests;
mod trouble;
mod unfinished;

use std::path::{Path, PathBuf};
use std::time::Duration;

use etcetera::BaseStrategy;
use rusqlite::backup::{Backup, StepResult};
use rusqlite::{Connection, OpenFlags, TransactionBehavior};

use self::rows::Reader;
pub use self::trouble::{BadRow, Cause, Trouble};
use crate::setup::clock::Clock;

const FILE_NAME: &str = "bulls.db";
/// format-1.sql stamps the file with this number, which tells it from other programs' databases.
const APPLICATION_ID: i32 = i32::from_be_bytes(*b"BULL");
/// Each leads from the format before it, and the first from an empty file.
const MIGRATIONS: [&str; 5] = [
    include_str!("format-1.sql"),
    include_str!("format-2.sql"),
    include_str!("format-3.sql"),
    include_str!("format-4.sql"),
    include_str!("format-5.sql"),
];
/// This tells SQLite to copy a file in one step.
const ALL_PAGES: i32 = -1;
/// How long a hurried store waits for a lock.
const HURRIED_PATIENCE: Duration = Duration::from_millis(50);

/// The player's saved games and settings.
pub struct Store {
    /// Where the file is, or a trouble that no later try could mend.
    file: Result<PathBuf, Trouble>,
    /// How long to wait for another program's write.
    patience: Duration,
    /// Whether a wait has been in vain. Later waits are then short, so as not to hold up every move.
    is_hurried: bool,
    /// Whether the file has been found undamaged, which only the first write checks.
    is_checked: bool,
    /// The rows that reading has passed over, until someone takes them to tell.
    pub bad_rows: Vec<BadRow>,
    pub clock: Clock,
}

impl Store {
    /// The store in `BULLS_DATA_DIR`, or else in the platform's data folder.
    pub fn of_player(clock: Clock, patience: Duration) -> Self {
        // By default, a write past the file size limit kills the process.
        #[cfg(unix)]
        let _ =
            signal_hook::flag::register(signal_hook::consts::SIGXFSZ, std::sync::Arc::default());
        Self::new(data_folder(), clock, patience)
    }

    pub fn new(folder: Option<PathBuf>, clock: Clock, patience: Duration) -> Self {
        // The path is made absolute, since SQLite would read one that starts with `file:` as a URI.
        let file = folder.and_then(|folder| std::path::absolute(folder.join(FILE_NAME)).ok());
        let file = file.ok_or(Trouble { cause: Cause::NoFolder, file: FILE_NAME.into() });
        Self { file, patience, is_hurried: false, is_checked: false, bad_rows: Vec::new(), clock }
    }

    /// Makes the next try wait for a lock in full.
    pub fn take_time(&mut self) {
        self.is_hurried = false;
    }

    fn patience(&self) -> Duration {
        if self.is_hurried { self.patience.min(HURRIED_PATIENCE) } else { self.patience }
    }

    /// Runs queries on one snapshot of the file. With nothing stored yet, the result is the default.
    fn read<T: Default>(
        &mut self,
        query: impl FnOnce(&mut Reader) -> rusqlite::Result<T>,
    ) -> Result<T, Trouble> {
        let file = self.file.clone()?;
        self.try_read(&file, query).map_err(|cause| self.remember(cause, file))
    }

    fn try_read<T: Default>(
        &mut self,
        file: &Path,
        query: impl FnOnce(&mut Reader) -> rusqlite::Result<T>,
    ) -> Result<T, Cause> {
        if !file.try_exists()? {
            return Ok(T::default());
        }
        // The file is opened for writing if it can be, so that a write cut off by a crash is rolled back.
        let flags = OpenFlags::default() - OpenFlags::SQLITE_OPEN_CREATE;
        let mut connection = open(file, flags, self.patience())?;
        let mut snapshot = connection.transaction()?;
        let format = format(&snapshot)?;
        if format == 0 {
            return Ok(T::default());
        }
        if format < MIGRATIONS.len() {
            drop(snapshot);
            if let Err(cause) = self.try_write(file, |_| Ok(())) {
                self.is_hurried |= cause == Cause::Busy;
                connection = migrated_copy(&connection)?;
            }
            snapshot = connection.transaction()?;
        }
        let mut reader = Reader { connection: &snapshot, bad_rows: &mut self.bad_rows };
        Ok(query(&mut reader)?)
    }

    /// Makes a change in one transaction, along with the migration of an older file.
    fn write<T>(
        &mut self,
        change: impl FnOnce(&Connection) -> Result<T, Cause>,
    ) -> Result<T, Trouble> {
        let file = self.file.clone()?;
        let result = self.try_write(&file, change).map_err(|cause| self.remember(cause, file))?;
        self.is_checked = true;
        self.is_hurried = false;
        Ok(result)
    }

    fn try_write<T>(
        &self,
        file: &Path,
        change: impl FnOnce(&Connection) -> Result<T, Cause>,
    ) -> Result<T, Cause> {
        if let Some(folder) = file.parent() {
            make_folder(folder)?;
        }
        let mut connection = open(file, OpenFlags::default(), self.patience())?;
        let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
        let format = format(&transaction)?;
        if format > 0 && !self.is_checked {
            // Writing to a damaged file could spoil what is left of it.
            check_integrity(&transaction)?;
        }
        migrate(&transaction, format)?;
        let result = change(&transaction)?;
        // Only now is it known that the file can be written. One that can't stays as it is.
        #[cfg(unix)]
        keep_from_others(file);
        transaction.commit()?;
        Ok(result)
    }

    /// Keeps what a failure means for later tries.
    fn remember(&mut self, cause: Cause, file: PathBuf) -> Trouble {
        let trouble = Trouble { cause, file };
        match trouble.cause {
            Cause::Damaged | Cause::Foreign | Cause::Newer => self.file = Err(trouble.clone()),
            Cause::Busy => self.is_hurried = true,
            _ => {}
        }
        trouble
    }
}

fn migrate(connection: &Connection, format: usize) -> rusqlite::Result<()> {
    MIGRATIONS[format..].iter().try_for_each(|migration| connection.execute_batch(migration))
}

/// A copy in memory of a file that can't be migrated where it is, in the present format.
fn migrated_copy(file: &Connection) -> Result<Connection, Cause> {
    let mut copy = Connection::open_in_memory()?;
    if Backup::new(file, &mut copy)?.step(ALL_PAGES)? != StepResult::Done {
        return Err(Cause::Busy);
    }
    migrate(&copy, format(&copy)?)?;
    Ok(copy)
}

fn data_folder() -> Option<PathBuf> {
    if let Some(chosen) = std::env::var_os("BULLS_DATA_DIR")
        && !chosen.is_empty()
    {
        return Some(chosen.into());
    }
    let platform = etcetera::base_strategy::choose_native_strategy().ok()?;
    Some(platform.data_dir().join("bulls"))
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

/// Makes a folder for its owner alone, as the XDG specification asks.
fn make_folder(folder: &Path) -> std::io::Result<()> {
    let mut builder = std::fs::DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}

/// The file holds secrets, and its folder may be one that others can read.
/// A file system that has no such permissions is no reason not to save.
#[cfg(unix)]
fn keep_from_others(file: &Path) {
    use std::os::unix::fs::PermissionsExt;
    let Ok(metadata) = file.metadata() else { return };
    let owners_alone = metadata.permissions().mode() & 0o700;
    let _ = std::fs::set_permissions(file, PermissionsExt::from_mode(owners_alone));
}

fn check_integrity(connection: &Connection) -> Result<(), Cause> {
    // The limit is high, so that the reports on bad rows hide no other.
    let mut check = connection.prepare("PRAGMA integrity_check(1000000)")?;
    for report in check.query_map([], |row| row.get::<_, String>(0))? {
        let report = report?;
        if report != "ok" && !is_about_one_value(&report) {
            return Err(Cause::Damaged);
        }
    }
    Ok(())
}

/// Whether a report only says that a value has the wrong type or breaks a `CHECK`. Its row is then
/// bad, but the file is safe to write to.
fn is_about_one_value(report: &str) -> bool {
    report.contains(" value in ") || report.starts_with("CHECK constraint failed")
}

/// The number of the file's format, or 0 for a file that is still empty.
fn format(connection: &Connection) -> Result<usize, Cause> {
    let number = |query| connection.query_row(query, [], |row| row.get::<_, i32>(0));
    let application = number("PRAGMA application_id")?;
    let version = number("PRAGMA user_version")?;
    if application == 0 && version == 0 && number("SELECT count(*) FROM sqlite_schema")? == 0 {
        return Ok(0);
    }
    if application != APPLICATION_ID {
        return Err(Cause::Foreign);
    }
    if version <= 0 {
        return Err(Cause::Damaged);
    }
    if version as usize > MIGRATIONS.len() {
        return Err(Cause::Newer);
    }
    Ok(version as usize)
}
