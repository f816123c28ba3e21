//! Reading a table in which any row may make no sense.

use rusqlite::types::{FromSqlError, ValueRef};
use rusqlite::{Connection, Params, Row};

use super::trouble::{BadRow, Cause};

/// No play takes a game's number, its `touched` or its milliseconds above this. A higher one is
/// damage, and counting on from it could overflow.
pub const HIGHEST_COUNT: i64 = 3 << 50;

/// How the rows of a query are read. Its first column is the row's number.
pub struct Shape<T> {
    pub read: fn(&Row) -> rusqlite::Result<T>,
    /// Names a row that `read` refuses.
    pub name: fn(i64) -> BadRow,
}

/// Runs queries, and keeps a list of the rows that it had to skip.
pub struct Reader<'a> {
    pub connection: &'a Connection,
    pub bad_rows: &'a mut Vec<BadRow>,
}

impl Reader<'_> {
    pub fn all<T>(&mut self, query: &str, shape: Shape<T>) -> rusqlite::Result<Vec<T>> {
        self.up_to(usize::MAX, query, [], shape.read, shape.name)
    }

    /// The first row that makes sense.
    pub fn first<T>(
        &mut self,
        query: &str,
        values: impl Params,
        shape: Shape<T>,
    ) -> rusqlite::Result<Option<T>> {
        let mut found = self.up_to(1, query, values, shape.read, shape.name)?;
        Ok(found.pop())
    }

    /// Reads until `most` rows have made sense. `read` and `name` are as in a [`Shape`].
    pub fn up_to<T>(
        &mut self,
        most: usize,
        query: &str,
        values: impl Params,
        mut read: impl FnMut(&Row) -> rusqlite::Result<T>,
        name: fn(i64) -> BadRow,
    ) -> rusqlite::Result<Vec<T>> {
        let mut statement = self.connection.prepare(query)?;
        let mut rows = statement.query(values)?;
        let mut found = Vec::new();
        while found.len() < most
            && let Some(row) = rows.next()?
        {
            let number = row.get(0)?;
            if (1..=HIGHEST_COUNT).contains(&number)
                && let Ok(value) = read(row)
            {
                found.push(value);
            } else {
                self.bad_rows.push(name(number));
            }
        }
        Ok(found)
    }

    /// Hands `take` each row of a table that has names in place of numbers, in its first column.
    pub fn each_named(
        &mut self,
        query: &str,
        mut take: impl FnMut(&Row) -> rusqlite::Result<()>,
        name: fn(String) -> BadRow,
    ) -> rusqlite::Result<()> {
        let mut statement = self.connection.prepare(query)?;
        let mut rows = statement.query([])?;
        while let Some(row) = rows.next()? {
            if take(row).is_err() {
                self.bad_rows.push(name(legible(row.get_ref(0)?)));
            }
        }
        Ok(())
    }
}

/// As much of a name as can be made out.
fn legible(name: ValueRef) -> String {
    match name {
        ValueRef::Text(bytes) | ValueRef::Blob(bytes) => String::from_utf8_lossy(bytes).into(),
        ValueRef::Integer(number) => number.to_string(),
        ValueRef::Real(number) => number.to_string(),
        ValueRef::Null => String::new(),
    }
}

/// The stored copy of a game that is about to be written.
pub fn stored_copy<T>(
    connection: &Connection,
    query: &str,
    values: impl Params,
    shape: Shape<T>,
) -> Result<Option<T>, Cause> {
    let mut bad_rows = Vec::new();
    let mut reader = Reader { connection, bad_rows: &mut bad_rows };
    let found = reader.first(query, values, shape)?;
    if let Some(row) = bad_rows.pop() {
        return Err(Cause::BadRow(row));
    }
    Ok(found)
}

/// Turns a value that makes no sense into an error.
pub fn sound<T>(value: Option<T>) -> rusqlite::Result<T> {
    Ok(value.ok_or(FromSqlError::InvalidType)?)
}

/// Refuses a row whose values don't agree with each other.
pub fn require(condition: bool) -> rusqlite::Result<()> {
    if condition { Ok(()) } else { Err(FromSqlError::InvalidType.into()) }
}
