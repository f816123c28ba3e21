//! Plays a strategy against many secrets at once, sharing the turns that their games share.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rayon::prelude::*;

use super::exact::Exact;
use super::kernel::{Measure, PackedCodes, Secrets};
use super::partition::{Leaders, Partition};
use super::symmetry::Symmetry;
use super::terms::Terms;
use super::{SolveError, Solver, best, prices};
use crate::{Clue, Code, Rules, Seed};

/// Below this many secrets, weighing every guess is quicker than finding the distinct ones.
const SYMMETRY_PAYS_FROM: usize = 200;
/// Parts are shared among threads for this many turns. By then there are enough for every thread.
const SHARED_TURNS: usize = 3;
/// No strategy's game comes near this many guesses.
const MOST_TURNS: usize = 64;
/// Up to this many codes, a strategy that needs no full search can play every secret.
const MOST_PLAYED_IN_FULL: u64 = 200_000;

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
    /// The most wins and then the fewest guesses, over all secrets, by full search.
    Optimal,
}

impl Strategy {
    /// The most games that self-play takes on under these rules: about a minute's work.
    pub(super) fn most_games(self, rules: Rules, terms: Terms) -> u64 {
        let codes = rules.count();
        let most = match self {
            Self::Best | Self::Entropy | Self::Minimax if codes <= MOST_PLAYED_IN_FULL => codes,
            Self::Best => match rules.length() {
                ..=6 => 20_000,
                7 => 10_000,
                8 => 2_000,
                9 => 1_000,
                _ => 500,
            },
            Self::Entropy | Self::Minimax if codes <= 1_000_000 => 200,
            Self::Optimal if is_searchable(rules, terms) => codes,
            _ => 0,
        };
        most.min(codes)
    }
}

/// Whether the full search ends in time. Size alone doesn't decide this: the limits come from
/// timing the search on each kind of rules.
fn is_searchable(rules: Rules, terms: Terms) -> bool {
    // A limit that costs only a few games takes several times the work of none.
    if !terms.is_hard && terms.is_within(8) && !terms.is_within(5) {
        let most_codes = if rules.length() <= 4 { 5040 } else { 1024 };
        if rules.count() > most_codes {
            return false;
        }
    }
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
    lost: u64,
    /// The guesses that each lost game took.
    limit: u64,
}

impl Report {
    /// The report of games that were all won.
    pub(super) fn of_wins(histogram: Vec<u64>) -> Self {
        Self { histogram, lost: 0, limit: 0 }
    }

    /// The games won in one guess, in two, and so on up to the worst case.
    pub fn histogram(&self) -> &[u64] {
        &self.histogram
    }

    /// How many secrets were played.
    pub fn games(&self) -> u64 {
        self.won() + self.lost
    }

    /// How many of them were found within the solver's limit.
    pub fn won(&self) -> u64 {
        self.histogram.iter().sum()
    }

    /// The guesses of all games together, won and lost.
    pub fn total(&self) -> u64 {
        let won = self.histogram.iter().zip(1..).map(|(games, guesses)| games * guesses);
        won.sum::<u64>() + self.lost * self.limit
    }

    /// The guesses of the longest game, won or lost.
    pub fn worst(&self) -> u64 {
        if self.lost > 0 { self.limit } else { self.histogram.len() as u64 }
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
    /// Plays the games, under this solver's limit and hard mode. With one guess left, every
    /// strategy plays a code that fits. `progress` is told, from any thread, what share of the
    /// work was just done.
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
        let (size, seed) = sample.unwrap_or((codes, Seed::new(0)));
        let games = size.min(codes);
        let most_games = strategy.most_games(self.rules, self.terms_after(0));
        if games > most_games {
            return Err(SolveError::TooLarge { most_games });
        }
        let limit = self.limit.guesses(self.rules.length()).unwrap_or(0) as u64;
        if games == 0 {
            return Ok(Report { histogram: Vec::new(), lost: 0, limit });
        }
        let chooser = match strategy {
            Strategy::Best => Chooser::Best,
            Strategy::Entropy => Chooser::Greedy(Measure::Sum(&prices::ENTROPY)),
            Strategy::Minimax => Chooser::Greedy(Measure::Largest),
            Strategy::Optimal => Chooser::Optimal(Box::new(Exact::unlimited(self, None))),
        };
        let playout = Playout {
            solver: self,
            opening,
            chooser,
            won_in: [const { AtomicU64::new(0) }; MOST_TURNS],
            on_end: &|ended| progress(ended as f64 / games as f64),
        };
        if games == codes {
            let all = self.every_code().codes();
            playout.play(&[], all, Some(all))?;
        } else {
            let secrets = self.analyse(&[])?.sample(games as usize, seed);
            // Only the best strategy can do without a list of the codes that fit.
            let possible =
                if strategy == Strategy::Best { None } else { Some(self.every_code().codes()) };
            playout.play(&[], &secrets, possible)?;
        }

        let mut histogram: Vec<_> = playout.won_in.into_iter().map(AtomicU64::into_inner).collect();
        while histogram.last() == Some(&0) {
            histogram.pop();
        }
        let lost = games - histogram.iter().sum::<u64>();
        Ok(Report { histogram, lost, limit })
    }
}

/// A strategy, with what it needs to choose a guess.
enum Chooser<'a> {
    Best,
    Greedy(Measure<'static>),
    Optimal(Box<Exact<'a>>),
}

/// A self-play under way.
struct Playout<'a> {
    solver: &'a Solver,
    opening: Option<Code>,
    chooser: Chooser<'a>,
    /// How many games were won in one guess, in two, and so on.
    won_in: [AtomicU64; MOST_TURNS],
    /// This is told how many games have just ended.
    on_end: &'a (dyn Fn(usize) + Sync),
}

impl Playout<'_> {
    /// Plays on the games whose `secrets` gave these clues. `possible` are all the codes that
    /// fit, unless they are too many to carry along.
    fn play(
        &self,
        clues: &[Clue],
        secrets: &[Code],
        possible: Option<&[Code]>,
    ) -> Result<(), SolveError> {
        self.solver.cancel.check()?;
        let terms = self.solver.terms_after(clues.len());
        if terms.is_within(0) {
            (self.on_end)(secrets.len());
            return Ok(());
        }
        let guess = match self.opening {
            Some(opening) if clues.is_empty() => opening,
            _ => self.choose(clues, terms, possible)?,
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
            let Some(possible) = possible else { return self.play(&clues, part, None) };
            // Where every code that fits is being played, the part is the new list already.
            if possible.len() <= secrets.len() {
                return self.play(&clues, part, Some(part));
            }
            let fitting: Vec<_> = possible.iter().copied().filter(|code| clue.fits(code)).collect();
            self.play(&clues, part, Some(&fitting))
        };
        if clues.len() < SHARED_TURNS {
            let parts: Vec<_> = partition.parts().collect();
            parts.into_par_iter().try_for_each(play_part)
        } else {
            partition.parts().try_for_each(play_part)
        }
    }

    fn win(&self, clues: &[Clue]) {
        self.won_in[clues.len()].fetch_add(1, Relaxed);
        (self.on_end)(1);
    }

    fn choose(
        &self,
        clues: &[Clue],
        terms: Terms,
        possible: Option<&[Code]>,
    ) -> Result<Code, SolveError> {
        let Some(possible) = possible else { return self.solver.analyse(clues)?.best_guess() };
        match &self.chooser {
            Chooser::Best => self.best(clues, terms, possible),
            Chooser::Greedy(measure) => Ok(self.greedy(*measure, clues, terms, possible)),
            Chooser::Optimal(exact) => {
                let played: Vec<_> = clues.iter().map(Clue::guess).collect();
                // With no budget and every code listed, only cancellation stops the search.
                let optimum = exact.optimum(possible, terms, Some(&played));
                Ok(optimum.map_err(|_| SolveError::Cancelled)?.guess)
            }
        }
    }

    /// What a hint would play. Having the codes that fit at hand saves counting them.
    fn best(&self, clues: &[Clue], terms: Terms, possible: &[Code]) -> Result<Code, SolveError> {
        if possible.len() > best::SAMPLE {
            return self.solver.analyse(clues)?.best_guess();
        }
        let count = possible.len() as u64;
        let is_provable = count <= best::most_provable(self.solver.rules, terms);
        if is_provable && let Some(optimum) = best::optimum(self.solver, clues, possible)? {
            return Ok(optimum.guess);
        }
        best::heuristic(self.solver, clues, count, || possible.to_vec())
    }

    /// The guess that costs least by `measure`, looking no further ahead.
    fn greedy(&self, measure: Measure, clues: &[Clue], terms: Terms, possible: &[Code]) -> Code {
        if terms.needs_no_search(possible.len()) {
            return possible[0];
        }
        if possible.len() < SYMMETRY_PAYS_FROM {
            return Leaders::among_playable(self.solver, possible, terms, measure).best().guess;
        }
        let secrets = Secrets::new(possible);
        let played: Vec<_> = clues.iter().map(Clue::guess).collect();
        let symmetry = Symmetry::new(self.solver.rules, &played, possible);
        let mut leaders = Leaders::new(1, 0);
        // The possible secrets go first, so that ties go to a guess that can win.
        let mut lists = vec![possible];
        if !terms.is_hard {
            lists.push(self.solver.every_code().codes());
        }
        for codes in lists {
            let distinct = codes.iter().copied().filter(|code| symmetry.is_lowest(code)).collect();
            leaders.consider(&PackedCodes::new(distinct), &secrets, measure);
        }
        leaders.best().guess
    }
}
