//! Reading a table in which any row may make no sense.

use rusqlite::types::FromSqlError;
use rusqlite::{Connection, Params, Row};

use super::trouble::{BadRow, Cause};

/// How the rows of a query are read. Its first column is the row's number.
pub struct Shape<T> {
    pub read: fn(&Row) -> rusqlite::Result<T>,
    pub name: fn(i64) -> BadRow,
}

pub struct Reader<'a> {
    pub connection: &'a Connection,
    pub bad_rows: &'a mut Vec<BadRow>,
}

impl Reader<'_> {
    pub fn all<T>(&mut self, query: &str, shape: Shape<T>) -> rusqlite::Result<Vec<T>> {
        self.up_to(usize::MAX, query, [], shape.read, shape.name)
    }

    pub fn first<T>(
        &mut self,
        query: &str,
        values: impl Params,
        shape: Shape<T>,
    ) -> rusqlite::Result<Option<T>> {
        Ok(self.up_to(1, query, values, shape.read, shape.name)?.pop())
    }

    pub fn up_to<T>(
        &mut self,
        most: usize,
        query: &str,
        values: impl Params,
        read: impl Fn(&Row) -> rusqlite::Result<T>,
        name: fn(i64) -> BadRow,
    ) -> rusqlite::Result<Vec<T>> {
        let mut statement = self.connection.prepare(query)?;
        let (mut rows, mut found) = (statement.query(values)?, Vec::new());
        while found.len() < most
            && let Some(row) = rows.next()?
        {
            match read(row) {
                Ok(value) => found.push(value),
                Err(_) => self.bad_rows.push(name(row.get(0)?)),
            }
        }
        Ok(found)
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
    let found = Reader { connection, bad_rows: &mut bad_rows }.first(query, values, shape)?;
    bad_rows.pop().map_or(Ok(found), |row| Err(Cause::BadRow(row)))
}

/// Turns a value that makes no sense into an error.
pub fn sound<T>(value: Option<T>) -> rusqlite::Result<T> {
    Ok(value.ok_or(FromSqlError::InvalidType)?)
}
