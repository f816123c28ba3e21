//! Duels in words.

use bulls_and_cows::Code;

use super::phrases::{row_number, short_count};
use super::t;
use crate::modes::duel::{
    Connection, Duel, DuelPlay, DuelStage, Foul, Interruption, Opponent, Remote, Side, Strength,
    Tally, Verdict,
};
use crate::net::{CloseReason, Invite, VERSION};
use crate::text::printable;

pub fn strength(strength: Strength) -> String {
    match strength {
        Strength::Easy => t!("level-easy"),
        Strength::Medium => t!("level-medium"),
        Strength::Perfect => t!("level-perfect"),
    }
}

pub fn opponent(opponent: Opponent) -> String {
    match opponent {
        Opponent::Computer(level) => t!("duel-computer-at", level = strength(level)),
        Opponent::Friend => t!("menu-friend"),
        Opponent::Network => t!("menu-network"),
    }
}

pub fn name(duel: &Duel, side: Side) -> String {
    match (duel.opponent, side) {
        (Opponent::Friend, Side::Own) => t!("duel-player", number = 1),
        (Opponent::Friend, Side::Rival) => t!("duel-player", number = 2),
        (_, Side::Own) => t!("duel-you"),
        (Opponent::Computer(_), _) => t!("duel-computer"),
        (Opponent::Network, _) => t!("duel-opponent"),
    }
}

/// The score of a series, from its second duel on.
pub fn tally(duel: &Duel, shown: Tally) -> Option<String> {
    if duel.earlier == Tally::default() {
        return None;
    }
    let mut parts = vec![t!("duel-tally", won = shown.won, lost = shown.lost)];
    if shown.drawn > 0 {
        parts.push(t!("duel-draws", count = shown.drawn));
    }
    Some(parts.join(&t!("list-comma")))
}

/// Who is to act, in a few words.
pub fn turn(play: &DuelPlay) -> String {
    let duel = play.duel();
    match play.stage() {
        DuelStage::Choosing(side) if duel.opponent == Opponent::Friend => {
            t!("duel-secret-of", name = name(duel, side))
        }
        DuelStage::Choosing(Side::Own) => t!("duel-your-secret"),
        DuelStage::Turn(Side::Own) if duel.opponent != Opponent::Friend => t!("duel-your-turn"),
        DuelStage::Turn(side) => t!("duel-turn-of", name = name(duel, side)),
        _ => t!("duel-waiting"),
    }
}

/// What is at stake in this turn, once that is much.
pub fn stakes(play: &DuelPlay) -> Option<String> {
    let DuelStage::Turn(side) = play.stage() else { return None };
    let duel = play.duel();
    let left = play.codes_left(side)?;
    let other = name(duel, side.other());
    if duel.is_last_chance() {
        let codes = short_count(left);
        if play.is_here(side) {
            return Some(t!("duel-last-chance", name = other, count = left, codes = codes));
        }
        return Some(t!("duel-their-last-chance", count = left, codes = codes));
    }
    if play.is_here(side) && play.codes_left(side.other()) == Some(1) {
        return Some(t!("duel-closing-in", name = other));
    }
    None
}

/// What the network is waiting for, or what has gone wrong with it.
pub fn waiting(play: &DuelPlay) -> Option<String> {
    let remote = play.remote()?;
    match remote.connection() {
        Connection::Closed(cause) => why_closed(cause, remote.foul(), play.stage()),
        Connection::Dropped => Some(t!("link-dropped")),
        Connection::Hosting(_) => Some(t!("link-hosting")),
        Connection::Opening if remote.is_host() => None,
        Connection::Opening | Connection::Up => waiting_for_rival(play, remote),
    }
}

fn why_closed(cause: &CloseReason, fault: Option<Foul>, stage: DuelStage) -> Option<String> {
    let is_over = matches!(stage, DuelStage::Over(_));
    match fault {
        // The verdict's reason names the foul already.
        Some(_) if is_over => None,
        None if stage == DuelStage::Over(Verdict::Unfinished) => None,
        None if is_over && *cause == CloseReason::Lost => Some(closure(cause)),
        None if is_over => Some(t!("duel-left")),
        Some(fault) if *cause == CloseReason::Gibberish => Some(foul(fault)),
        _ => Some(closure(cause)),
    }
}

fn waiting_for_rival(play: &DuelPlay, remote: &Remote) -> Option<String> {
    match play.stage() {
        DuelStage::Meeting => Some(t!("link-connecting")),
        DuelStage::Choosing(Side::Rival) => Some(t!("duel-they-choose")),
        DuelStage::Checking if play.duel().is_over() => Some(t!("duel-checking")),
        DuelStage::Over(_) if remote.wants_rematch(Side::Own) => Some(t!("duel-rematch-offered")),
        DuelStage::Over(_) if remote.wants_rematch(Side::Rival) => Some(t!("duel-rematch-wanted")),
        _ => None,
    }
}

/// A line for each way to join.
pub fn invitation(invites: &[Invite]) -> Vec<String> {
    let Some((first, others)) = invites.split_first() else { return Vec::new() };
    // Scripts look for the first line, so it is the same in every language.
    let mut lines = vec![format!("Join: {}", first.command())];
    for invite in others {
        lines.push(t!("link-or", command = invite.command()));
    }
    lines
}

pub fn headline(duel: &Duel, verdict: Verdict) -> String {
    match (verdict, duel.opponent) {
        (Verdict::Draw, _) => t!("duel-draw"),
        (Verdict::Unfinished, _) => t!("duel-unfinished"),
        (Verdict::Won, Opponent::Friend) => t!("duel-winner", name = name(duel, Side::Own)),
        (Verdict::Won, _) => t!("duel-won"),
        (Verdict::Lost, _) => t!("duel-winner", name = name(duel, Side::Rival)),
    }
}

/// How the verdict came about.
pub fn reason(play: &DuelPlay) -> String {
    if let Some(fault) = play.remote().and_then(Remote::foul) {
        return foul(fault);
    }
    plain_reason(play.duel())
}

/// How the verdict came about, as far as a saved duel tells.
pub fn plain_reason(duel: &Duel) -> String {
    if let Some(cause) = duel.unfinished {
        return interruption(cause);
    }
    if let Some(side) = duel.forfeit {
        return t!("duel-gave-up", name = name(duel, side));
    }
    let guesses = duel.guesses(Side::Own);
    match duel.verdict() {
        Some(Verdict::Draw) if duel.has_found(Side::Own) => {
            t!("duel-both-found", guesses = guesses)
        }
        Some(Verdict::Draw) => t!("duel-neither-found"),
        _ => t!("duel-found-first", guesses = guesses),
    }
}

pub fn secret(duel: &Duel, side: Side, code: Code) -> String {
    t!("duel-secret-was", name = name(duel, side), secret = code.to_string())
}

fn interruption(cause: Interruption) -> String {
    match cause {
        Interruption::NoScore => t!("duel-no-score"),
        Interruption::NoReveal => t!("duel-no-reveal"),
        Interruption::LinkLost => t!("link-given-up"),
        Interruption::LeftUnchecked => t!("duel-left-unchecked"),
    }
}

fn foul(foul: Foul) -> String {
    match foul {
        Foul::WrongScore(wrong) => t!(
            "foul-wrong-score",
            row = row_number(wrong.row),
            guess = wrong.clue.guess().to_string(),
            would = wrong.would_score.to_string(),
            did = wrong.clue.score().to_string()
        ),
        Foul::SwappedSecret => t!("foul-swapped"),
        Foul::IllegalSecret => t!("foul-illegal-secret"),
        Foul::IllegalGuess => t!("foul-illegal-guess"),
        Foul::ImpossibleScore => t!("foul-impossible-score"),
        Foul::OutOfTurn => t!("foul-out-of-turn"),
        Foul::Gibberish => t!("foul-gibberish"),
        Foul::Clash => t!("foul-clash"),
        Foul::Left => t!("foul-left"),
    }
}

fn closure(closure: &CloseReason) -> String {
    match closure {
        CloseReason::PortInUse(address) => t!("link-port-in-use", port = address.port.to_string()),
        CloseReason::CannotHost(address, cause) => {
            t!("link-cannot-host", address = address.to_string(), cause = printable(cause))
        }
        CloseReason::Refused(address) => t!("link-refused", address = address.to_string()),
        CloseReason::Unreachable(address, cause) => {
            t!("link-unreachable", address = address.to_string(), cause = printable(cause))
        }
        CloseReason::NoAnswer(address) => t!("link-no-answer", address = address.to_string()),
        CloseReason::WrongKey => t!("link-wrong-key"),
        CloseReason::SeatTaken => t!("link-seat-taken"),
        CloseReason::OtherVersion(theirs) => {
            t!("link-other-version", theirs = theirs.to_string(), ours = VERSION)
        }
        CloseReason::PeerLeft => t!("duel-left"),
        CloseReason::Lost => t!("link-given-up"),
        CloseReason::Gibberish => t!("foul-gibberish"),
    }
}
