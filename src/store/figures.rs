//! Reading the figures that statistics take from a round.

use rusqlite::Row;

use crate::modes::review::{MistakeKind, Shortfall};
use crate::setup::named::Named;

/// No round can lose more thousandths than this: a whole guess for each of its rows, and to spare.
const MOST_LOST: u32 = 100_000_000;

/// Reads `lost, estimated, mistake` from the column `first` on. A figure that makes no sense counts
/// as missing, since it can be worked out again.
pub(super) fn shortfall(row: &Row, first: usize) -> Option<Shortfall> {
    let thousandths: u32 = row.get::<_, Option<u32>>(first).ok()??;
    if thousandths > MOST_LOST {
        return None;
    }
    let is_estimate = row.get(first + 1).ok()?;
    let mistake = match row.get_ref(first + 2).ok()?.as_str_or_null().ok()? {
        Some(name) => Some(MistakeKind::from_name(name)?),
        None => None,
    };
    Some(Shortfall { thousandths, is_estimate, mistake })
}
