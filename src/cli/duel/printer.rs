//! Tells what has happened in a duel since it last spoke.

use std::io;

use crate::cli::console::Console;
use crate::modes::duel::{Connection, DuelPlay, DuelStage, Opponent, Pair, Side, Verdict};
use crate::setup::named::Named;
use crate::text::{duels, phrases, t};

/// Remembers what the player has been told, so that each thing is said once.
#[derive(Default)]
pub struct DuelPrinter {
    /// The ticket of the duel that was last introduced. A rematch has a new one.
    ticket: Option<i64>,
    rows: Pair<usize>,
    stage: Option<DuelStage>,
    connection: Option<Connection>,
    waiting: Option<String>,
    is_player_leaving: bool,
}

impl DuelPrinter {
    pub fn tell(&mut self, play: &DuelPlay, console: &Console) -> io::Result<()> {
        self.tell_of_link(play, console)?;
        self.introduce(play, console)?;
        let rows_before = self.rows;
        self.tell_rows(play, console)?;
        if self.stage != Some(play.stage()) || self.rows != rows_before {
            self.stage = Some(play.stage());
            tell_stage(play, console)?;
            if play.is_decided() && !self.is_player_leaving {
                console.guide(t!("plain-duel-over"))?;
            }
        }
        self.tell_of_waiting(play, console)
    }

    /// A player who is leaving is told the result, but not what could be typed next.
    pub fn stop_offering_commands(&mut self) {
        self.is_player_leaving = true;
    }

    fn tell_of_link(&mut self, play: &DuelPlay, console: &Console) -> io::Result<()> {
        let Some(remote) = play.remote() else { return Ok(()) };
        let before = self.connection.replace(remote.connection().clone());
        match (before, remote.connection()) {
            (Some(Connection::Opening), Connection::Hosting(invites)) => {
                for line in duels::invitation(invites) {
                    console.say(line)?;
                }
                Ok(())
            }
            (Some(Connection::Dropped), Connection::Up) => console.warn(t!("link-back")),
            _ => Ok(()),
        }
    }

    /// Names the opponent and the rules of a new duel, as soon as they are known.
    fn introduce(&mut self, play: &DuelPlay, console: &Console) -> io::Result<()> {
        let duel = play.duel();
        if play.stage() == DuelStage::Meeting || self.ticket == Some(duel.ticket) {
            return Ok(());
        }
        self.ticket = Some(duel.ticket);
        self.rows = Pair::default();
        self.stage = None;
        let parts = [duels::opponent(duel.opponent), phrases::rules_line(play.rules())];
        console.guide(parts.join(&t!("list-comma")))?;
        console.guide(t!("plain-duel-help"))
    }

    /// Tells the new rows of both sides, in the order in which they were played.
    fn tell_rows(&mut self, play: &DuelPlay, console: &Console) -> io::Result<()> {
        let duel = play.duel();
        let first = duel.starter;
        let second = first.other();
        loop {
            let side = if self.rows[first] > self.rows[second] { second } else { first };
            let Some(clue) = duel.boards[side].clues().get(self.rows[side]) else { return Ok(()) };
            let mark = if side == Side::Own { "" } else { "> " };
            console.say(format!("{mark}{} {}", clue.guess(), clue.score()))?;
            self.rows[side] += 1;
        }
    }

    fn tell_of_waiting(&mut self, play: &DuelPlay, console: &Console) -> io::Result<()> {
        let waiting = duels::waiting(play);
        if waiting == self.waiting {
            return Ok(());
        }
        self.waiting = waiting;
        let Some(words) = &self.waiting else { return Ok(()) };
        if play.is_link_dropped() {
            return console.warn(words);
        }
        // The command fails with these very words.
        if play.stage() == DuelStage::Meeting && play.is_link_closed() {
            return Ok(());
        }
        console.guide(words)
    }
}

fn tell_stage(play: &DuelPlay, console: &Console) -> io::Result<()> {
    match play.stage() {
        DuelStage::Turn(side) => tell_turn(play, side, console),
        DuelStage::Over(verdict) => tell_verdict(play, verdict, console),
        DuelStage::Meeting | DuelStage::Choosing(_) | DuelStage::Checking => Ok(()),
    }
}

fn tell_turn(play: &DuelPlay, side: Side, console: &Console) -> io::Result<()> {
    if let Some(stakes) = duels::stakes(play) {
        console.guide(stakes)?;
    }
    if play.is_here(side) || play.duel().opponent == Opponent::Network {
        console.guide(duels::turn(play))?;
    }
    Ok(())
}

fn tell_verdict(play: &DuelPlay, verdict: Verdict, console: &Console) -> io::Result<()> {
    let duel = play.duel();
    console.say(phrases::sentences([duels::headline(duel, verdict), duels::reason(play)]))?;
    for side in Side::BOTH {
        if let Some(code) = duel.secrets[side] {
            console.say(duels::secret(duel, side, code))?;
        }
    }
    if let Some(tally) = duels::tally(duel, duel.tally()) {
        console.say(tally)?;
    }
    // Scripts look for these words, so they are the same in every language.
    console.say(format!("Result: {}", verdict.name()))
}
