//! A round's account, in guesses: what the player lost, and what luck gave or took.
//!
//! Where perfect play is proven, and the limit costs no game, it balances:
//! `par before + lost - luck = guesses played + par after`.

use bulls_and_cows::Prospect;

use crate::coach::Cost;

/// The guesses that perfect play needs on average, before some guesses were played and after them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Par {
    pub before: f64,
    /// This is 0 after a win.
    pub after: f64,
}

/// The account of one guess, or of several in a row.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LossAndLuck {
    pub guesses: usize,
    /// The guesses lost against perfect play, on average over all that the secret could have been.
    pub lost: f64,
    /// The guesses that the scores saved. It is negative if they cost some.
    pub luck: f64,
    /// Whether perfect play is not proven, so that both figures are estimates.
    pub is_estimate: bool,
    /// What the account balances against, if it does.
    pub par: Option<Par>,
}

impl LossAndLuck {
    /// The account of one guess, whose score left perfect play this many guesses to make.
    pub fn proven(cost: Cost, still_needed: f64) -> Self {
        let mut par = None;
        if cost.own_chance().is_sure() {
            par = Some(Par { before: average_guesses(cost.best, cost.codes), after: still_needed });
        }
        let luck = average_guesses(cost.own, cost.codes) - (1.0 + still_needed);
        Self { guesses: 1, lost: cost.average(), luck, is_estimate: false, par }
    }

    /// The account of one guess, where perfect play is not proven.
    pub fn estimated(lost: f64, luck: f64) -> Self {
        Self { guesses: 1, lost, luck, is_estimate: true, par: None }
    }

    pub fn followed_by(self, later: Self) -> Self {
        let par = match (self.par, later.par) {
            (Some(first), Some(last)) => Some(Par { before: first.before, after: last.after }),
            _ => None,
        };
        Self {
            guesses: self.guesses + later.guesses,
            lost: self.lost + later.lost,
            luck: self.luck + later.luck,
            is_estimate: self.is_estimate || later.is_estimate,
            par,
        }
    }

    pub fn is_flawless(&self) -> bool {
        self.lost == 0.0
    }

    /// Whether the loss shows at one decimal place.
    pub fn has_real_loss(&self) -> bool {
        tenths(self.lost) > 0
    }

    /// The luck in tenths of a guess, rounded so that the figures on show still balance.
    pub fn luck_in_tenths(&self) -> i64 {
        let Some(par) = self.par else { return tenths(self.luck) };
        tenths(par.before) + tenths(self.lost) - tenths(par.after) - 10 * self.guesses as i64
    }
}

/// The guesses that finding one of these codes takes on average. A lost game counts one more than
/// were left, so that a last guess which hits is lucky.
pub fn average_guesses(prospect: Prospect, codes: u64) -> f64 {
    (prospect.total + codes - prospect.winnable) as f64 / codes as f64
}

fn tenths(guesses: f64) -> i64 {
    (10.0 * guesses).round() as i64
}

/// Guesses as they are shown: to one decimal place, rounded as the account rounds them.
pub fn to_a_tenth(guesses: f64) -> f64 {
    tenths(guesses) as f64 / 10.0
}
