//! The one SQLite file. It is opened for each read or write and made by the first write, so any
//! number of games can share it, and looking around leaves nothing behind.

mod columns;
mod rounds;
mod settings;
mod trouble;

use std::path::PathBuf;
use std::time::Duration;

use etcetera::BaseStrategy;
use rusqlite::{Connection, OpenFlags, TransactionBehavior};

pub use self::trouble::{Cause, Trouble};
use crate::play::Clock;

const FILE_NAME: &str = "bulls.db";
/// Both as in schema.sql.
const APPLICATION_ID: i32 = i32::from_be_bytes(*b"BULL");
const FORMAT: i32 = 1;

pub struct Store {
    /// The trouble is one that no later try could mend.
    file: Result<PathBuf, Trouble>,
    /// How long to wait for another program's write.
    patience: Duration,
    is_checked: bool,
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
        Self { file, patience, is_checked: false, clock }
    }

    /// With nothing stored yet, the result is the default.
    fn read<T: Default>(
        &mut self,
        query: impl FnOnce(&Connection) -> rusqlite::Result<T>,
    ) -> Result<T, Trouble> {
        let file = self.file.clone()?;
        let attempt = || {
            if !file.try_exists()? {
                return Ok(T::default());
            }
            // Writable if it can be, so that a write cut off by a crash is rolled back.
            let flags = OpenFlags::default() - OpenFlags::SQLITE_OPEN_CREATE;
            let mut connection = Connection::open_with_flags(&file, flags)?;
            connection.busy_timeout(self.patience)?;
            let snapshot = connection.transaction()?;
            Ok(if is_set_up(&snapshot)? { query(&snapshot)? } else { T::default() })
        };
        attempt().map_err(|cause| self.note(cause, file))
    }

    /// All or nothing.
    fn write(
        &mut self,
        change: impl FnOnce(&Connection) -> rusqlite::Result<()>,
    ) -> Result<(), Trouble> {
        let file = self.file.clone()?;
        let attempt = || {
            file.parent().map(std::fs::create_dir_all).transpose()?;
            let mut connection = Connection::open(&file)?;
            connection.busy_timeout(self.patience)?;
            let transaction =
                connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            if !is_set_up(&transaction)? {
                transaction.execute_batch(include_str!("schema.sql"))?;
            } else if !self.is_checked {
                // Writing to a damaged file could spoil what is left of it.
                let verdict: String =
                    transaction.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
                if verdict != "ok" {
                    return Err(Cause::Damaged);
                }
            }
            change(&transaction)?;
            Ok(transaction.commit()?)
        };
        attempt().map_err(|cause| self.note(cause, file))?;
        self.is_checked = true;
        Ok(())
    }

    fn note(&mut self, cause: Cause, file: PathBuf) -> Trouble {
        let trouble = Trouble { cause, file };
        match trouble.cause {
            Cause::Damaged | Cause::Newer => self.file = Err(trouble.clone()),
            // Having waited once in vain, don't hold up every move.
            Cause::Busy => self.patience = Duration::from_millis(50),
            _ => {}
        }
        trouble
    }
}

/// False for a file that is still empty.
fn is_set_up(connection: &Connection) -> Result<bool, Cause> {
    let number = |query| connection.query_row(query, [], |row| row.get::<_, i32>(0));
    match (number("PRAGMA application_id")?, number("PRAGMA user_version")?) {
        (APPLICATION_ID, FORMAT) => Ok(true),
        (_, format) if format > FORMAT => Err(Cause::Newer),
        (0, 0) if number("SELECT count(*) FROM sqlite_schema")? == 0 => Ok(false),
        _ => Err(Cause::Damaged),
    }
}
