//! A round's account, in guesses: what the player lost, and what luck gave or took.
//!
//! Where perfect play is proven, it balances:
//! `par before + lost - luck = guesses played + par after`.

/// The guesses that perfect play needs on average, before some guesses were played and after them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Par {
    pub before: f64,
    /// This is 0 after a win.
    pub after: f64,
}

/// The account of one guess, or of several in a row.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reckoning {
    pub guesses: usize,
    /// The guesses lost against perfect play, on average over all that the secret could have been.
    pub lost: f64,
    /// The guesses that the scores saved. It is negative if they cost some.
    pub luck: f64,
    /// Without it, perfect play is not proven, and both figures are estimates.
    pub par: Option<Par>,
}

impl Reckoning {
    /// The account of one guess. Whatever its cost does not explain is luck.
    pub fn proven(par: Par, lost: f64) -> Self {
        let luck = par.before + lost - (1.0 + par.after);
        Self { guesses: 1, lost, luck, par: Some(par) }
    }

    /// The account of one guess that did `skill` percent of the work of the best.
    pub fn estimated(skill: u8, luck: f64) -> Self {
        Self { guesses: 1, lost: 1.0 - f64::from(skill) / 100.0, luck, par: None }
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
            par,
        }
    }

    pub fn is_estimate(&self) -> bool {
        self.par.is_none()
    }

    pub fn is_flawless(&self) -> bool {
        self.lost == 0.0
    }

    /// Whether the loss shows at one decimal place. A smaller one deserves no advice.
    pub fn has_real_loss(&self) -> bool {
        tenths(self.lost) > 0
    }

    /// The luck in tenths of a guess, rounded so that the figures on show still balance.
    pub fn luck_in_tenths(&self) -> i64 {
        let Some(par) = self.par else { return tenths(self.luck) };
        tenths(par.before) + tenths(self.lost) - tenths(par.after) - 10 * self.guesses as i64
    }
}

fn tenths(guesses: f64) -> i64 {
    (10.0 * guesses).round() as i64
}

/// Guesses as they are shown: to one decimal place, rounded as the account rounds them.
pub fn to_a_tenth(guesses: f64) -> f64 {
    tenths(guesses) as f64 / 10.0
}
