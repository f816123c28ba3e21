//! Tells what has happened in a duel since it last spoke.

use std::io;

use crate::cli::console::Console;
use crate::modes::duel::{Connection, DuelPlay, DuelStage, Opponent, Pair, Side};
use crate::named::Named;
use crate::text::{duels, phrases, t};

#[derive(Default)]
pub struct Narrator {
    ticket: Option<i64>,
    rows: Pair<usize>,
    stage: Option<DuelStage>,
    connection: Option<Connection>,
    waiting: Option<String>,
}

impl Narrator {
    pub fn tell(&mut self, play: &DuelPlay, console: &Console) -> io::Result<()> {
        let (duel, stage) = (play.duel(), play.stage());
        self.tell_of_link(play, console)?;
        if stage != DuelStage::Meeting && self.ticket.replace(duel.ticket) != Some(duel.ticket) {
            (self.rows, self.stage) = (Pair::default(), None);
            console.guide(
                [duels::opponent(duel.opponent), phrases::rules_line(play.rules())]
                    .join(&t!("list-comma")),
            )?;
            console.guide(t!("plain-duel-help"))?;
        }
        let has_new_rows = self.tell_rows(play, console)?;
        if self.stage.replace(stage) != Some(stage) || has_new_rows {
            match stage {
                DuelStage::Turn(side) => {
                    duels::stakes(play).map(|stakes| console.guide(stakes)).transpose()?;
                    if play.is_here(side) || duel.opponent == Opponent::Network {
                        console.guide(duels::turn(play))?;
                    }
                }
                DuelStage::Over(verdict) => {
                    console.say(phrases::sentences([
                        duels::headline(duel, verdict),
                        duels::reason(play),
                    ]))?;
                    for side in Side::BOTH {
                        duel.secrets[side]
                            .map(|code| console.say(duels::secret(duel, side, code)))
                            .transpose()?;
                    }
                    duels::tally(duel, duel.tally()).map(|tally| console.say(tally)).transpose()?;
                    // Scripts look for these words, so they are the same in every language.
                    console.say(format!("Result: {}", verdict.name()))?;
                    console.guide(t!("plain-duel-over"))?;
                }
                _ => {}
            }
        }
        let waiting = duels::waiting(play);
        let is_failure =
            stage == DuelStage::Meeting && matches!(self.connection, Some(Connection::Closed(_)));
        match std::mem::replace(&mut self.waiting, waiting.clone()) != waiting {
            true if self.connection == Some(Connection::Dropped) => {
                console.refuse(waiting.unwrap_or_default())
            }
            true if !is_failure => waiting.map_or(Ok(()), |words| console.guide(words)),
            _ => Ok(()),
        }
    }

    fn tell_of_link(&mut self, play: &DuelPlay, console: &Console) -> io::Result<()> {
        let Some(now) = play.remote().map(|remote| &remote.connection) else { return Ok(()) };
        match (self.connection.replace(now.clone()), now) {
            (Some(Connection::Opening), Connection::Hosting(invites)) => {
                duels::invitation(invites).into_iter().try_for_each(|line| console.say(line))
            }
            (Some(Connection::Dropped), Connection::Up) => console.refuse(t!("link-back")),
            _ => Ok(()),
        }
    }

    fn tell_rows(&mut self, play: &DuelPlay, console: &Console) -> io::Result<bool> {
        let (duel, before) = (play.duel(), self.rows);
        loop {
            let (first, second) = (duel.starter, duel.starter.other());
            let side = if self.rows[first] > self.rows[second] { second } else { first };
            let Some(clue) = duel.boards[side].clues().get(self.rows[side]) else {
                return Ok(self.rows != before);
            };
            console.say(format!(
                "{}{} {}",
                if side == Side::Own { "" } else { "> " },
                clue.guess(),
                clue.score()
            ))?;
            self.rows[side] += 1;
        }
    }
}
