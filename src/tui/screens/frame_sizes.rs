//! The room that frames take, which a screen allows for when it sizes its body.

/// The rows, or the columns, of a panel's two opposite borders.
pub const BORDERS: u16 = 2;
/// The rows that a page of the standard width puts around its body.
pub const HEADING_AND_FOOTER: u16 = 2;
