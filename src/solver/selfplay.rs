//! Plays a strategy against many secrets at once, sharing the turns that their games share.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rayon::prelude::*;

use super::exact::Exact;
use super::kernel::{Measure, PackedCodes, Secrets};
use super::partition::{Leaders, Partition};
use super::symmetry::Symmetry;
use super::{SolveError, Solver, best, prices};
use crate::{Clue, Code, Rules, Seed};

/// Below this many secrets, weighing every guess is quicker than finding the distinct ones.
const SYMMETRY_PAYS_FROM: usize = 200;

/// A way to choose guesses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Strategy {
    /// What [`Analysis::best_guess`](crate::Analysis::best_guess) plays.
    Best,
    /// The guess whose score tells most; then one that can win; then the lowest.
    Entropy,
    /// The guess with the smallest largest part; then one that can win; then the lowest.
    Minimax,
    /// The fewest guesses over all secrets, by full search.
    Optimal,
}

impl Strategy {
    /// The most games that self-play takes on under these rules: about a minute's work.
    pub(super) fn most_games(self, rules: Rules) -> u64 {
        let (codes, length) = (rules.count(), rules.length());
        let most = match self {
            Self::Best if codes <= 200_000 => codes,
            Self::Best => [20_000, 10_000, 2_000, 1_000, 500][length.saturating_sub(6)],
            Self::Entropy | Self::Minimax if codes <= 200_000 => codes,
            Self::Entropy | Self::Minimax if codes <= 1_000_000 => 200,
            Self::Optimal if is_searchable(rules) => codes,
            _ => 0,
        };
        most.min(codes)
    }
}

/// Size alone doesn't decide this: the limits come from timing the search on each kind of rules.
fn is_searchable(rules: Rules) -> bool {
    let most_codes = match (rules.length(), rules.repeats(), rules.leading_zero()) {
        (..=4, _, true) => 10_000,
        (..=4, false, false) => 4536,
        (..=4, true, false) => 3584,
        (5, false, true) => 6720,
        (5, true, true) => 3125,
        (5, _, false) => 2500,
        (6 | 7, true, true) => 4096,
        (6 | 7, true, false) => 1458,
        _ => 1024,
    };
    rules.count() <= most_codes
}

/// How many guesses the games of a self-play took.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Report {
    histogram: Vec<u64>,
}

impl Report {
    /// The games won in one guess, in two, and so on up to the worst case.
    pub fn histogram(&self) -> &[u64] {
        &self.histogram
    }

    /// How many secrets were played.
    pub fn games(&self) -> u64 {
        self.histogram.iter().sum()
    }

    /// The guesses of all games together.
    pub fn total(&self) -> u64 {
        self.histogram.iter().zip(1..).map(|(games, guesses)| games * guesses).sum()
    }
}

/// Which games to play, for [`Solver::selfplay`].
#[derive(Clone, Copy, Debug)]
pub struct Selfplay {
    strategy: Strategy,
    sample: Option<(u64, Seed)>,
    opening: Option<Code>,
}

impl Selfplay {
    /// Every secret, with this strategy.
    pub fn new(strategy: Strategy) -> Self {
        Self { strategy, sample: None, opening: None }
    }

    /// Only a uniform sample of different secrets.
    #[must_use]
    pub fn with_sample(self, size: u64, seed: Seed) -> Self {
        Self { sample: Some((size, seed)), ..self }
    }

    /// With this first guess, whatever the strategy would choose.
    #[must_use]
    pub fn with_opening(self, guess: Code) -> Self {
        Self { opening: Some(guess), ..self }
    }
}

impl Solver {
    /// Plays the games. `progress` is told, from any thread, what share of the work was just done.
    ///
    /// # Errors
    /// [`SolveError::TooLarge`], at once, for much over a minute's work; an illegal opening;
    /// cancellation.
    pub fn selfplay(
        &self,
        games: Selfplay,
        progress: impl Fn(f64) + Sync,
    ) -> Result<Report, SolveError> {
        let Selfplay { strategy, sample, opening } = games;
        if opening.is_some_and(|guess| self.rules.code(guess.digits()).is_err()) {
            return Err(SolveError::IllegalGuess(0));
        }
        let codes = self.rules.count();
        let (games, seed) =
            sample.map_or((codes, Seed::new(0)), |(size, seed)| (size.min(codes), seed));
        let most_games = strategy.most_games(self.rules);
        if games > most_games {
            return Err(SolveError::TooLarge { most_games });
        }
        if games == 0 {
            return Ok(Report { histogram: Vec::new() });
        }
        let chooser = match strategy {
            Strategy::Best => Chooser::Best,
            Strategy::Entropy => Chooser::Greedy(Measure::Sum(&prices::ENTROPY)),
            Strategy::Minimax => Chooser::Greedy(Measure::Largest),
            Strategy::Optimal => Chooser::Optimal(Box::new(Exact::unlimited(self))),
        };
        let won_in = [const { AtomicU64::new(0) }; 64];
        let table = Table {
            solver: self,
            opening,
            chooser,
            won_in,
            on_win: &|| progress(1.0 / games as f64),
        };
        let is_listed = strategy != Strategy::Best || games == codes;
        let possible = is_listed.then(|| self.every_code().codes());
        match possible {
            Some(all) if games == codes => table.play(&[], all, possible)?,
            _ => table.play(&[], &self.analyse(&[])?.sample(games as usize, seed), possible)?,
        }

        let mut histogram: Vec<_> = table.won_in.into_iter().map(AtomicU64::into_inner).collect();
        while histogram.pop_if(|games| *games == 0).is_some() {}
        Ok(Report { histogram })
    }
}

enum Chooser<'a> {
    Best,
    Greedy(Measure<'static>),
    Optimal(Box<Exact<'a>>),
}

struct Table<'a> {
    solver: &'a Solver,
    opening: Option<Code>,
    chooser: Chooser<'a>,
    won_in: [AtomicU64; 64],
    on_win: &'a (dyn Fn() + Sync),
}

impl Table<'_> {
    /// Plays on the games whose `secrets` gave these clues. `possible` are all the codes that
    /// fit, unless they are too many to carry along.
    fn play(
        &self,
        clues: &[Clue],
        secrets: &[Code],
        possible: Option<&[Code]>,
    ) -> Result<(), SolveError> {
        self.solver.cancel.check()?;
        let guess = match self.opening {
            Some(opening) if clues.is_empty() => opening,
            _ => self.choose(clues, possible)?,
        };
        if secrets == [guess] {
            self.win(clues);
            return Ok(());
        }
        let partition = Partition::new(&PackedCodes::new(secrets.to_vec()), guess);
        if partition.hits() {
            self.win(clues);
        }
        let play_part = |part: &[Code]| {
            let clue = partition.clue(part);
            let clues = [clues, &[clue]].concat();
            match possible {
                Some(possible) if possible.len() > secrets.len() => {
                    let fitting: Vec<_> =
                        possible.iter().copied().filter(|code| clue.fits(code)).collect();
                    self.play(&clues, part, Some(&fitting))
                }
                _ => self.play(&clues, part, possible.and(Some(part))),
            }
        };
        // Deeper down there are branches enough to keep every thread busy.
        if clues.len() < 3 {
            Vec::from_iter(partition.parts()).into_par_iter().try_for_each(play_part)
        } else {
            partition.parts().try_for_each(play_part)
        }
    }

    fn win(&self, clues: &[Clue]) {
        self.won_in[clues.len()].fetch_add(1, Relaxed);
        (self.on_win)();
    }

    fn choose(&self, clues: &[Clue], possible: Option<&[Code]>) -> Result<Code, SolveError> {
        match (&self.chooser, possible) {
            (Chooser::Optimal(exact), Some(possible)) => {
                let played = Vec::from_iter(clues.iter().map(Clue::guess));
                let optimum = exact.optimum(possible, Some(&played));
                Ok(optimum.map_err(|_| SolveError::Cancelled)?.guess)
            }
            (Chooser::Greedy(measure), Some(possible)) => {
                Ok(self.greedy(*measure, clues, possible))
            }
            (_, Some(possible)) if possible.len() <= best::SAMPLE => {
                let is_few = possible.len() as u64 <= best::most_provable(self.solver.rules);
                match is_few
                    .then(|| best::optimum(self.solver, clues, possible))
                    .transpose()?
                    .flatten()
                {
                    Some(optimum) => Ok(optimum.guess),
                    None => best::heuristic(self.solver, clues, || possible.to_vec()),
                }
            }
            _ => self.solver.analyse(clues)?.best_guess(),
        }
    }

    fn greedy(&self, measure: Measure, clues: &[Clue], possible: &[Code]) -> Code {
        if possible.len() <= 2 {
            return possible[0];
        }
        let (all, secrets) = (self.solver.every_code(), Secrets::new(possible));
        if possible.len() < SYMMETRY_PAYS_FROM {
            let mut leaders =
                Leaders::among_secrets(1, &PackedCodes::new(possible.to_vec()), &secrets, measure);
            leaders.consider(all, &secrets, measure);
            return leaders.best().guess;
        }
        let symmetry = Symmetry::new(
            self.solver.rules,
            &Vec::from_iter(clues.iter().map(Clue::guess)),
            possible,
        );
        let mut leaders = Leaders::new(1, 0);
        for codes in [possible, all.codes()] {
            let distinct = codes.iter().copied().filter(|code| symmetry.is_lowest(code)).collect();
            leaders.consider(&PackedCodes::new(distinct), &secrets, measure);
        }
        leaders.best().guess
    }
}
