//! Duels in words.

use bulls_and_cows::Code;

use super::phrases::{row_number, short_count};
use super::t;
use super::typed::{printable, tidy};
use crate::modes::duel::{
    Connection, Duel, DuelPlay, DuelStage, Foul, Opponent, Remote, Side, Strength, Tally, Verdict,
};
use crate::net::{Address, Closure, Invite, Plan, VERSION};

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

/// From the second duel of a series on.
pub fn tally(duel: &Duel, shown: Tally) -> Option<String> {
    let Tally { won, drawn, lost } = shown;

    let wins = t!("duel-tally", won = won, lost = lost);
    let draws = (drawn > 0).then(|| t!("duel-draws", count = drawn));
    (duel.earlier != Tally::default())
        .then(|| Vec::from_iter([wins].into_iter().chain(draws)).join(&t!("list-comma")))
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
    let (duel, DuelStage::Turn(side)) = (play.duel(), play.stage()) else { return None };
    let (left, other) = (play.codes_left(side)?, name(duel, side.other()));
    Some(match (duel.is_last_chance(), play.is_here(side)) {
        (true, true) => {
            t!("duel-last-chance", name = other, count = left, codes = short_count(left))
        }
        (true, false) => t!("duel-their-last-chance", count = left, codes = short_count(left)),
        (false, true) if play.codes_left(side.other())? == 1 => t!("duel-closing-in", name = other),
        _ => return None,
    })
}

/// What the network is waiting for, or what has gone wrong with it.
pub fn waiting(play: &DuelPlay) -> Option<String> {
    let (remote, is_over) = (play.remote()?, matches!(play.stage(), DuelStage::Over(_)));
    Some(match (&remote.connection, play.stage()) {
        (Connection::Closed(_), _) if is_over => {
            return remote.foul().is_none().then(|| t!("duel-left"));
        }
        (Connection::Closed(cause), _) => remote
            .foul()
            .filter(|_| *cause == Closure::Gibberish)
            .map_or_else(|| closure(cause), foul),
        (Connection::Dropped, _) => t!("link-dropped"),
        (Connection::Hosting(_), _) => t!("link-hosting"),
        (Connection::Opening, _) if matches!(remote.wanted_link(), Some(Plan::Host(_))) => {
            return None;
        }
        (_, DuelStage::Meeting) => t!("link-connecting"),
        (_, DuelStage::Choosing(Side::Rival)) => t!("duel-they-choose"),
        (_, DuelStage::Checking) if play.duel().verdict().is_some() => t!("duel-checking"),
        _ if is_over && remote.wants_rematch(Side::Own) => t!("duel-rematch-offered"),
        _ if is_over && remote.wants_rematch(Side::Rival) => t!("duel-rematch-wanted"),
        _ => return None,
    })
}

/// Scripts look for the first line, so it is the same in every language.
pub fn invitation(invites: &[Invite]) -> Vec<String> {
    let line = |(index, invite): (usize, &Invite)| match index {
        0 => format!("Join: {}", invite.command()),
        _ => t!("link-or", command = invite.command()),
    };
    invites.iter().enumerate().map(line).collect()
}

pub fn headline(duel: &Duel, verdict: Verdict) -> String {
    match (verdict, duel.opponent) {
        (Verdict::Draw, _) => t!("duel-draw"),
        (Verdict::Won, Opponent::Friend) => t!("duel-winner", name = name(duel, Side::Own)),
        (Verdict::Won, _) => t!("duel-won"),
        (Verdict::Lost, _) => t!("duel-winner", name = name(duel, Side::Rival)),
    }
}

/// How the verdict came about.
pub fn reason(play: &DuelPlay) -> String {
    let (duel, guesses) = (play.duel(), play.duel().guesses(Side::Own));
    match (play.remote().and_then(Remote::foul), duel.forfeit, duel.verdict()) {
        (Some(named), ..) => foul(named),
        (_, Some(side), _) => t!("duel-gave-up", name = name(duel, side)),
        (.., Some(Verdict::Draw)) if duel.has_found(Side::Own) => {
            t!("duel-both-found", guesses = guesses)
        }
        (.., Some(Verdict::Draw)) => t!("duel-neither-found"),
        _ => t!("duel-found-first", guesses = guesses),
    }
}

pub fn secret(duel: &Duel, side: Side, code: Code) -> String {
    t!("duel-secret-was", name = name(duel, side), secret = code.to_string())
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
        Foul::Stalled => t!("foul-stalled"),
        Foul::Left => t!("foul-left"),
    }
}

fn closure(closure: &Closure) -> String {
    match closure {
        Closure::PortInUse(address) => t!("link-port-in-use", port = address.port.to_string()),
        Closure::CannotHost(address, cause) => {
            t!("link-cannot-host", address = address.to_string(), cause = printable(cause))
        }
        Closure::Refused(address) => t!("link-refused", address = address.to_string()),
        Closure::Unreachable(address, cause) => {
            t!("link-unreachable", address = address.to_string(), cause = printable(cause))
        }
        Closure::NoAnswer(address) => t!("link-no-answer", address = address.to_string()),
        Closure::WrongKey => t!("link-wrong-key"),
        Closure::SeatTaken => t!("link-seat-taken"),
        Closure::OtherVersion(theirs) => {
            t!("link-other-version", theirs = theirs.to_string(), ours = VERSION)
        }
        Closure::PeerLeft => t!("duel-left"),
        Closure::Gibberish => t!("foul-gibberish"),
    }
}

pub fn read_address(text: &str) -> Result<Address, String> {
    Address::parse(&tidy(text)).ok_or_else(|| t!("link-bad-address"))
}

pub fn read_invite(text: &str) -> Result<Invite, String> {
    Invite::parse(&tidy(text)).ok_or_else(|| t!("link-bad-invite"))
}
