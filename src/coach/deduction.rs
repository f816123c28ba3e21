//! Things that the clues prove, with the rows that prove them.

use bulls_and_cows::{Analysis, Cancel, Digit, Rules, SolveError};
use itertools::Itertools;

use super::Position;
use crate::play::{Mark, Notes, Spot};

/// Something that notes can show.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fact {
    Absent(Vec<Digit>),
    Sure(Spot),
    NotAt { digit: Digit, places: Vec<usize> },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deduction {
    pub fact: Fact,
    /// None of them can be spared.
    pub rows: Vec<usize>,
}

impl Fact {
    pub fn note(&self, notes: &mut Notes, rules: Rules) {
        match self {
            Self::Sure(spot) => notes.set(*spot, Mark::Sure),
            _ => self.excluded(rules).into_iter().for_each(|spot| notes.set(spot, Mark::RuledOut)),
        }
    }

    /// The fact holds if and only if no code fills any of these spots.
    fn excluded(&self, rules: Rules) -> Vec<Spot> {
        let is_excluded = |spot: &Spot| match self {
            Self::Absent(digits) => digits.contains(&spot.digit),
            Self::Sure(sure) => spot.place == sure.place && spot.digit != sure.digit,
            Self::NotAt { digit, places } => spot.digit == *digit && places.contains(&spot.place),
        };
        let spots = rules.digits().cartesian_product(0..rules.length());
        spots.map(|(digit, place)| Spot { digit, place }).filter(is_excluded).collect()
    }

    /// The most telling thing that `analysis` proves and `notes` don't show.
    fn news(analysis: &Analysis, notes: &Notes, rules: Rules) -> Option<Self> {
        let places = 0..rules.length();
        let newly_out = |digit: Digit| {
            let is_new = |&place: &usize| {
                !analysis.allows(place, digit) && !notes.excludes(Spot { digit, place }, rules)
            };
            Some(places.clone().filter(is_new).collect_vec()).filter(|places| !places.is_empty())
        };
        let is_absent = |&digit: &Digit| !places.clone().any(|place| analysis.allows(place, digit));
        let absent = rules.digits().filter(is_absent).filter(|digit| newly_out(*digit).is_some());
        let absent = absent.collect_vec();
        if !absent.is_empty() {
            return Some(Self::Absent(absent));
        }
        let only_digit = |place: usize| {
            let digit = rules.digits().filter(|digit| analysis.allows(place, *digit)).exactly_one();
            Some(Spot { digit: digit.ok()?, place })
        };
        let sure =
            places.clone().filter_map(only_digit).find(|spot| notes.get(*spot) != Mark::Sure);
        sure.map(Self::Sure).or_else(|| {
            rules.digits().find_map(|digit| Some(Self::NotAt { digit, places: newly_out(digit)? }))
        })
    }
}

impl Deduction {
    /// The easiest new thing to see: the one that takes the fewest rows.
    pub fn find(
        position: &Position,
        notes: &Notes,
        cancel: &Cancel,
    ) -> Result<Option<Self>, SolveError> {
        let (solver, rules, clues) = (position.solver(cancel), position.rules, &position.clues);
        // What the rules say by themselves is no news.
        let (mut notes, unclued) = (notes.clone(), solver.analyse(&[])?);
        while let Some(fact) = Fact::news(&unclued, &notes, rules) {
            fact.note(&mut notes, rules);
        }
        drop(unclued);
        let Some(fact) = Fact::news(&solver.analyse(clues)?, &notes, rules) else {
            return Ok(None);
        };

        let mut minor: Option<Self> = None;
        for rows in (0..clues.len()).powerset().skip(1).take(subset_budget(rules)) {
            // A whole digit or place is worth one row more than a lone mark, where looking is cheap.
            let slack = usize::from(rules.length() <= 8);
            if minor.as_ref().is_some_and(|minor| rows.len() > minor.rows.len() + slack) {
                break;
            }
            let analysis = solver.analyse(&rows.iter().map(|row| clues[*row]).collect_vec())?;
            match Fact::news(&analysis, &notes, rules) {
                Some(fact @ Fact::NotAt { .. }) => minor = minor.or(Some(Self { fact, rows })),
                Some(fact) => return Ok(Some(Self { fact, rows })),
                None => {}
            }
        }
        if minor.is_some() {
            return Ok(minor);
        }
        let excluded = fact.excluded(rules);
        let holds = |analysis: &Analysis| {
            !excluded.iter().any(|spot| analysis.allows(spot.place, spot.digit))
        };
        Ok(solver.proof(clues, holds)?.map(|rows| Self { fact, rows }))
    }
}

/// How many sets of rows are tried. Each costs a count, which grows with the length.
fn subset_budget(rules: Rules) -> usize {
    match rules.length() {
        ..=6 => 500,
        7 | 8 => 100,
        _ => 24,
    }
}
