//! Duels in and out of their table.

use rusqlite::{Row, named_params};

use super::columns::{
    clues_text, code, next_touch, notes_text, parse_clues, parse_notes, rules_text, seed, setup,
};
use super::rows::{Shape, sound, stored_copy};
use super::{BadRow, Store, Trouble};
use crate::modes::duel::{Duel, Opponent, Side, Tally, Verdict};
use crate::setup::limit_text;

pub(super) const DUEL: Shape<Duel> = Shape { read: duel, name: BadRow::Duel };

impl Store {
    pub(super) fn save_duel(&mut self, duel: &Duel) -> Result<Duel, Trouble> {
        let now = self.clock.now().timestamp().as_second();
        self.write(|connection| {
            let stored = stored_copy(connection, "SELECT * FROM duels WHERE ticket = ?", [duel.ticket], DUEL)?;
            let mut merged = stored.unwrap_or_else(|| duel.clone());
            merged.absorb(duel);
            let (setup, secret) = (merged.setup(), |side| merged.secrets[side].map(|code| code.to_string()));
            connection.execute(
                "INSERT INTO duels VALUES (
                    NULL, :ticket, :opponent, :result, :rules, :guess_limit, :hard, :seed, :own_starts,
                    :own_secret, :rival_secret, :own_clues, :rival_clues, :own_notes, :rival_notes,
                    :own_forfeit, :won, :drawn, :lost, :started, :touched)
                 ON CONFLICT DO UPDATE SET
                    result = :result, own_clues = :own_clues, rival_clues = :rival_clues,
                    own_notes = :own_notes, rival_notes = :rival_notes, own_forfeit = :own_forfeit,
                    touched = :touched",
                named_params! {
                    ":ticket": merged.ticket,
                    ":opponent": merged.opponent.name(),
                    ":result": merged.verdict().map(Verdict::name),
                    ":rules": rules_text(setup.rules),
                    ":guess_limit": limit_text(setup.limit),
                    ":hard": setup.is_hard,
                    ":seed": merged.seed.value().cast_signed(),
                    ":own_starts": merged.starter == Side::Own,
                    ":own_secret": secret(Side::Own),
                    ":rival_secret": secret(Side::Rival),
                    ":own_clues": clues_text(merged.boards.own.clues()),
                    ":rival_clues": clues_text(merged.boards.rival.clues()),
                    ":own_notes": notes_text(&merged.notes.own, setup.rules),
                    ":rival_notes": notes_text(&merged.notes.rival, setup.rules),
                    ":own_forfeit": merged.forfeit.map(|side| side == Side::Own),
                    ":won": merged.earlier.won,
                    ":drawn": merged.earlier.drawn,
                    ":lost": merged.earlier.lost,
                    ":started": now,
                    ":touched": next_touch(connection)?,
                },
            )?;
            Side::BOTH.into_iter().for_each(|side| merged.notes[side] = merged.notes[side].clone().stored());
            Ok(merged)
        })
    }

    pub(super) fn duel_results(&mut self) -> Result<Vec<(Opponent, Verdict)>, Trouble> {
        let read = |row: &Row| Ok((opponent(row)?, sound(verdict(row)?)?));
        let query = "SELECT number, opponent, result FROM duels WHERE result IS NOT NULL";
        self.read(|file| file.all(query, Shape { read, name: BadRow::Duel }))
    }
}

fn opponent(row: &Row) -> rusqlite::Result<Opponent> {
    let name = row.get_ref("opponent")?.as_str()?;
    sound(Opponent::ALL.into_iter().find(|opponent| opponent.name() == name))
}

fn verdict(row: &Row) -> rusqlite::Result<Option<Verdict>> {
    let find = |name| {
        sound(
            [Verdict::Won, Verdict::Draw, Verdict::Lost]
                .into_iter()
                .find(|verdict| verdict.name() == name),
        )
    };
    row.get_ref("result")?.as_str_or_null()?.map(find).transpose()
}

fn duel(row: &Row) -> rusqlite::Result<Duel> {
    let (setup, side) = (setup(row)?, |is_own| if is_own { Side::Own } else { Side::Rival });
    let mut duel = Duel {
        ticket: row.get("ticket")?,
        starter: side(row.get("own_starts")?),
        earlier: Tally {
            won: row.get("earlier_won")?,
            drawn: row.get("earlier_drawn")?,
            lost: row.get("earlier_lost")?,
        },
        forfeit: row.get::<_, Option<bool>>("own_forfeit")?.map(side),
        ..Duel::new(setup, opponent(row)?, seed(row)?)
    };
    for (side, prefix) in [(Side::Own, "own"), (Side::Rival, "rival")] {
        let text = |column| row.get::<_, String>(&*format!("{prefix}_{column}"));
        duel.secrets[side] = code(row, &format!("{prefix}_secret"), setup.rules)?;
        duel.notes[side] = sound(parse_notes(&text("notes")?))?;
        for clue in sound(parse_clues(&text("clues")?, setup.rules))? {
            sound(duel.boards[side].record(clue).ok())?;
        }
    }
    let can_go_on = duel.opponent != Opponent::Network
        && duel.is_honest(Side::Own)
        && duel.is_honest(Side::Rival);
    let is_sound = duel.verdict() == verdict(row)? && (duel.verdict().is_some() || can_go_on);
    sound(is_sound.then_some(duel))
}
