//! Duels in and out of their table.

use jiff::ZonedDateTime;
use rusqlite::{Connection, Row, named_params};

use super::columns::{
    clues, clues_text, code, flag, flag_or_null, next_number, next_touch, notes, notes_text,
    rules_text, seed, setup, start_time, text, text_or_null,
};
use super::rows::{Shape, require, sound, stored_copy};
use super::{BadRow, Cause, Store, Trouble};
use crate::modes::duel::{Duel, Interruption, Opponent, Side, Tally, Verdict};
use crate::setup::limit_text;
use crate::setup::named::Named;
use crate::stats::DuelSummary;

pub(super) const DUEL: Shape<Duel> = Shape { read: duel, name: BadRow::Duel };
const SUMMARY: Shape<DuelSummary> = Shape { read: summary, name: BadRow::Duel };

impl Store {
    pub fn duel(&mut self, number: i64) -> Result<Option<Duel>, Trouble> {
        self.read(|file| file.first("SELECT * FROM duels WHERE number = ?", [number], DUEL))
    }

    /// A summary of every duel, oldest first.
    pub(super) fn past_duels(&mut self) -> Result<Vec<DuelSummary>, Trouble> {
        self.read(|file| file.all("SELECT * FROM duels ORDER BY number", SUMMARY))
    }
}

pub(super) fn stored(connection: &Connection, duel: &Duel) -> Result<Option<Duel>, Cause> {
    stored_copy(connection, "SELECT * FROM duels WHERE ticket = ?", [duel.ticket], DUEL)
}

/// Adds a duel's row, or updates the columns that play can change.
pub(super) fn write(
    connection: &Connection,
    duel: &Duel,
    now: &ZonedDateTime,
) -> rusqlite::Result<()> {
    let setup = duel.setup();
    let secret = |side| duel.secrets[side].map(|code| code.to_string());
    connection.execute(
        "INSERT INTO duels VALUES (
            :number, :ticket, :opponent, :result, :rules, :guess_limit, :hard, :seed, :own_starts,
            :own_secret, :rival_secret, :own_clues, :rival_clues, :own_notes, :rival_notes,
            :own_forfeit, :won, :drawn, :lost, :started, :touched, :unfinished, :utc_offset,
            :secret_seen)
         ON CONFLICT DO UPDATE SET
            result = :result, own_clues = :own_clues, rival_clues = :rival_clues,
            own_notes = :own_notes, rival_notes = :rival_notes, own_forfeit = :own_forfeit,
            touched = :touched, unfinished = :unfinished, secret_seen = :secret_seen",
        named_params! {
            ":number": next_number(connection, "duels")?,
            ":ticket": duel.ticket,
            ":secret_seen": duel.is_secret_seen,
            ":opponent": duel.opponent.name(),
            ":result": duel.verdict().map(Verdict::name),
            ":unfinished": duel.unfinished.map(Interruption::name),
            ":rules": rules_text(setup.rules),
            ":guess_limit": limit_text(setup.limit),
            ":hard": setup.is_hard,
            ":seed": duel.seed.value().cast_signed(),
            ":own_starts": duel.starter == Side::Own,
            ":own_secret": secret(Side::Own),
            ":rival_secret": secret(Side::Rival),
            ":own_clues": clues_text(duel.boards.own.clues()),
            ":rival_clues": clues_text(duel.boards.rival.clues()),
            ":own_notes": notes_text(&duel.notes.own, setup.rules),
            ":rival_notes": notes_text(&duel.notes.rival, setup.rules),
            ":own_forfeit": duel.forfeit.map(|side| side == Side::Own),
            ":won": duel.earlier.won,
            ":drawn": duel.earlier.drawn,
            ":lost": duel.earlier.lost,
            ":started": now.timestamp().as_second(),
            ":utc_offset": now.offset().seconds(),
            ":touched": next_touch(connection)?,
        },
    )?;
    Ok(())
}

fn opponent(row: &Row) -> rusqlite::Result<Opponent> {
    let name = text(row, "opponent")?;
    sound(Opponent::from_name(name))
}

fn verdict(row: &Row) -> rusqlite::Result<Option<Verdict>> {
    let Some(name) = text_or_null(row, "result")? else { return Ok(None) };
    let verdict = sound(Verdict::from_name(name))?;
    Ok(Some(verdict))
}

fn interruption(row: &Row) -> rusqlite::Result<Option<Interruption>> {
    let Some(name) = text_or_null(row, "unfinished")? else { return Ok(None) };
    let interruption = sound(Interruption::from_name(name))?;
    Ok(Some(interruption))
}

fn summary(row: &Row) -> rusqlite::Result<DuelSummary> {
    let duel = duel(row)?;
    Ok(DuelSummary {
        opponent: duel.opponent,
        verdict: duel.verdict(),
        unfinished: duel.unfinished,
        is_secret_seen: duel.is_secret_seen,
        number: row.get("number")?,
        setup: duel.setup(),
        started: start_time(row, "started", "utc_offset")?,
    })
}

fn side(is_own: bool) -> Side {
    if is_own { Side::Own } else { Side::Rival }
}

fn duel(row: &Row) -> rusqlite::Result<Duel> {
    let setup = setup(row)?;
    let mut duel = Duel {
        ticket: row.get("ticket")?,
        starter: side(flag(row, "own_starts")?),
        earlier: Tally {
            won: row.get("earlier_won")?,
            drawn: row.get("earlier_drawn")?,
            lost: row.get("earlier_lost")?,
        },
        forfeit: flag_or_null(row, "own_forfeit")?.map(side),
        unfinished: interruption(row)?,
        is_secret_seen: flag_or_null(row, "secret_seen")?.unwrap_or(false),
        ..Duel::new(setup, opponent(row)?, seed(row)?)
    };
    for (side, prefix) in [(Side::Own, "own"), (Side::Rival, "rival")] {
        duel.secrets[side] = code(row, format!("{prefix}_secret").as_str(), setup.rules)?;
        duel.notes[side] = notes(row, format!("{prefix}_notes").as_str())?;
        for clue in clues(row, &format!("{prefix}_clues"), setup.rules)? {
            sound(duel.boards[side].record(clue).ok())?;
        }
    }
    start_time(row, "started", "utc_offset")?;
    require(duel.verdict() == verdict(row)?)?;
    require(duel.unfinished.is_none() || duel.opponent == Opponent::Network)?;
    require(duel.verdict().is_some() || can_go_on(&duel))?;
    Ok(duel)
}

/// Whether a duel can be resumed, which takes both players here and every score true.
fn can_go_on(duel: &Duel) -> bool {
    duel.opponent != Opponent::Network && duel.is_honest(Side::Own) && duel.is_honest(Side::Rival)
}
