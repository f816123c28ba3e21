//! Two honest machines play short duels under every schedule of cuts, delays, restored links,
//! resignations and departures. Whatever happens, their two results must fit together.

mod duellist;
mod world;

use std::collections::{BTreeSet, HashSet};
use std::num::NonZeroU16;

use bulls_and_cows::Limit;

use self::duellist::{Duellist, Roster};
use self::world::{Happening, Party, World};
use super::classic;
use crate::modes::duel::message::DuelMessage;
use crate::modes::duel::{DuelStage, Foul, Verdict};
use crate::net::{Address, Invite, Plan};
use crate::setup::Setup;
use crate::setup::named::Named;

const HOST_SECRET: &str = "1234";
const GUEST_SECRET: &str = "5678";

/// The guesses of a duel, and who wins it if it is played to its end.
struct ShortDuel {
    limit: Limit,
    host_guesses: &'static [&'static str],
    guest_guesses: &'static [&'static str],
    winner: Option<Party>,
    /// Who may hear news after a deadline, before being woken. Each multiplies the states by four.
    oversleepers: &'static [Party],
}

impl ShortDuel {
    fn start(&self, roster: &mut Roster) -> World {
        let setup = Setup { limit: self.limit, ..classic() };
        let hosting = Plan::Host(Address::parse("127.0.0.1").unwrap());
        let joining = Plan::Join(Invite::parse("127.0.0.1:9/ABCD0111").unwrap());
        let mut host = Duellist::connected(hosting, setup, HOST_SECRET, self.host_guesses);
        let mut guest = Duellist::connected(joining, classic(), GUEST_SECRET, self.guest_guesses);
        host.may_oversleep = self.oversleepers.contains(&Party::Host);
        guest.may_oversleep = self.oversleepers.contains(&Party::Guest);
        World::sealed(host, guest, roster)
    }

    fn verdict_by_scores(&self, party: Party) -> Verdict {
        let Some(winner) = self.winner else { return Verdict::Draw };
        if winner == party { Verdict::Won } else { Verdict::Lost }
    }
}

/// A world that the search has reached, and the step by which it first did.
struct Visit {
    world: World,
    /// The place of the visit before it, and what happened there.
    origin: Option<(usize, Happening)>,
}

/// Checks every world that the duel can reach, and returns each pair of results that occurs.
/// The search is breadth first, so a failure shows a shortest schedule.
fn explore(duel: &ShortDuel) -> BTreeSet<String> {
    let mut roster = Roster::default();
    let start = duel.start(&mut roster);
    let mut seen = HashSet::from([start]);
    let mut visits = vec![Visit { world: start, origin: None }];
    let mut pairs = BTreeSet::new();
    let mut place = 0;
    while place < visits.len() {
        let world = visits[place].world;
        let happenings = world.happenings(&roster);
        if let Err(fault) = check(duel, world, &happenings, &roster) {
            panic!("{fault}, after:\n{}", schedule(&visits, place));
        }
        pairs.extend(pair_of_results(world, &roster));
        for happening in happenings {
            let next = world.after(&happening, &mut roster);
            if seen.insert(next) {
                visits.push(Visit { world: next, origin: Some((place, happening)) });
            }
        }
        place += 1;
    }
    println!("{} states", visits.len());
    pairs
}

fn schedule(visits: &[Visit], mut place: usize) -> String {
    let mut lines = Vec::new();
    while let Some((earlier, happening)) = &visits[place].origin {
        lines.push(format!("{happening:?}"));
        place = *earlier;
    }
    lines.reverse();
    lines.join("\n")
}

/// The host's result and the guest's, once both have one.
fn pair_of_results(world: World, roster: &Roster) -> Option<String> {
    let host = world.duellist(Party::Host, roster).result()?;
    let guest = world.duellist(Party::Guest, roster).result()?;
    Some(format!("{} {}", host.name(), guest.name()))
}

fn check(
    duel: &ShortDuel,
    world: World,
    happenings: &[Happening],
    roster: &Roster,
) -> Result<(), String> {
    let is_at_rest = !happenings.iter().any(Happening::is_bound_to_come);
    for party in Party::BOTH {
        let own = world.duellist(party, roster);
        let rival = world.duellist(party.other(), roster);
        let blame =
            |fault| format!("the {party:?} {fault} ({:?}, {:?})", own.records, rival.records);
        check_pair(own, rival).map_err(blame)?;
        check_evidence(own, rival, duel.verdict_by_scores(party)).map_err(blame)?;
        check_record(own).map_err(blame)?;
        check_blame(own, rival).map_err(blame)?;
        if is_at_rest || own.has_left {
            check_ending(own).map_err(blame)?;
        }
    }
    Ok(())
}

/// A win faces a loss, a draw faces a draw, and both lose only if both gave up. Anything may face
/// an unfinished duel.
fn check_pair(own: &Duellist, rival: &Duellist) -> Result<(), &'static str> {
    let Some(own_result) = own.result() else { return Ok(()) };
    let Some(rival_result) = rival.result() else { return Ok(()) };
    let fits = match (own_result, rival_result) {
        (Verdict::Unfinished, _) | (_, Verdict::Unfinished) => true,
        (Verdict::Won, Verdict::Lost) | (Verdict::Lost, Verdict::Won) => true,
        (Verdict::Draw, Verdict::Draw) => true,
        (Verdict::Lost, Verdict::Lost) => own.has_quit && rival.has_quit,
        _ => false,
    };
    if fits { Ok(()) } else { Err("has a result that its rival's contradicts") }
}

/// Only the scores and the players decide a duel. The link and the clock never do.
fn check_evidence(
    own: &Duellist,
    rival: &Duellist,
    by_scores: Verdict,
) -> Result<(), &'static str> {
    let Some(result) = own.result() else { return Ok(()) };
    let has_resigned = own.sent.contains(&DuelMessage::Resign);
    if has_resigned && result != Verdict::Lost {
        return Err("resigned, and did not lose");
    }
    if own.has_heard_resignation && !own.has_quit && result != Verdict::Won {
        return Err("heard a resignation, and did not win");
    }
    let is_confirmed = own.play.duel().secrets.rival.is_some();
    let is_by_scores = own.has_every_score() && result == by_scores;
    let is_founded = match result {
        Verdict::Won => is_by_scores || rival.has_quit,
        Verdict::Lost => (is_by_scores && is_confirmed) || own.has_quit,
        Verdict::Draw => is_by_scores && is_confirmed,
        Verdict::Unfinished => true,
    };
    if is_founded { Ok(()) } else { Err("has a result that rests on nothing") }
}

/// A result is saved once, and is the one that is shown.
fn check_record(own: &Duellist) -> Result<(), &'static str> {
    if own.records.len() > 1 {
        return Err("saved a second result");
    }
    let shown = match own.play.stage() {
        DuelStage::Over(verdict) => Some(verdict),
        _ => None,
    };
    if shown != own.result() {
        return Err("shows one result, and saved another");
    }
    Ok(())
}

/// All that can be held against an honest rival is that it left, and only if it did.
fn check_blame(own: &Duellist, rival: &Duellist) -> Result<(), &'static str> {
    let Some(foul) = own.play.remote().unwrap().foul() else { return Ok(()) };
    if foul == Foul::Left && rival.has_left { Ok(()) } else { Err("found a foul in honest play") }
}

/// A side for which nothing more will happen has a result, unless its duel never began.
fn check_ending(own: &Duellist) -> Result<(), &'static str> {
    let is_called_off = !own.is_listening() && !own.play.duel().is_begun();
    if own.result().is_some() || is_called_off { Ok(()) } else { Err("never gets a result") }
}

/// The pairs that any duel can end in, with the host's result first.
const COMMON_PAIRS: [&str; 6] = [
    "won lost",
    "lost won",
    "lost lost",
    "lost unfinished",
    "unfinished lost",
    "unfinished unfinished",
];

/// A search that missed a kind of ending would prove little, so each must occur, and no other.
fn prove(duel: &ShortDuel, further_pairs: &[&str]) {
    let expected = COMMON_PAIRS.iter().chain(further_pairs).map(|pair| pair.to_string());
    assert_eq!(explore(duel), expected.collect());
}

#[test]
fn results_fit_together_when_the_host_finds_the_secret() {
    let duel = ShortDuel {
        limit: Limit::Unlimited,
        host_guesses: &[GUEST_SECRET],
        guest_guesses: &["0123"],
        winner: Some(Party::Host),
        oversleepers: &[Party::Guest],
    };
    prove(&duel, &["won unfinished"]);
}

#[test]
fn results_fit_together_when_the_guest_finds_the_secret() {
    let duel = ShortDuel {
        limit: Limit::Unlimited,
        host_guesses: &["0123", "4567"],
        guest_guesses: &["0123", HOST_SECRET],
        winner: Some(Party::Guest),
        oversleepers: &[],
    };
    prove(&duel, &["unfinished won"]);
}

#[test]
fn results_fit_together_when_both_find_the_secret() {
    let duel = ShortDuel {
        limit: Limit::Unlimited,
        host_guesses: &[GUEST_SECRET],
        guest_guesses: &[HOST_SECRET],
        winner: None,
        oversleepers: &[Party::Host],
    };
    prove(&duel, &["draw draw", "draw unfinished", "unfinished draw"]);
}

#[test]
fn results_fit_together_when_both_reach_the_limit() {
    let duel = ShortDuel {
        limit: Limit::Guesses(NonZeroU16::new(2).unwrap()),
        host_guesses: &["0123", "4567"],
        guest_guesses: &["0123", "4567"],
        winner: None,
        oversleepers: &[],
    };
    prove(&duel, &["draw draw", "draw unfinished", "unfinished draw"]);
}
