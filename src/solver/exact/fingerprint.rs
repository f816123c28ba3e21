//! One name for all the sets of secrets that differ only by a relabelling.

use crate::game::MAX_LENGTH;
use crate::solver::symmetry::Relabelling;
use crate::{Code, Digit, Rules};

/// From this size on, a set is worth trying every order of places that look alike.
const CAREFUL_FROM: usize = 24;
const MOST_ORDERS: usize = 24;
/// A digit's counts by place are hashed as the figures of a number in this base. Any prime would
/// do, but the atlases are keyed by the result.
const LOOK_BASE: u64 = 1021;
/// A digit is packed into this many bits.
const DIGIT_BITS: u32 = 4;
const DIGIT_MASK: usize = (1 << DIGIT_BITS) - 1;

/// Sets with one fingerprint are taken to be relabellings of each other. The reverse nearly holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Fingerprint {
    /// The part that atlases are keyed by.
    pub wide: u64,
    /// More bits for the search's table, which meets far more sets.
    pub narrow: u32,
}

/// The name that a set shares with its relabellings, and the way from the set to that name.
pub struct Canonical {
    pub fingerprint: Fingerprint,
    /// Leads to the set that the fingerprint is of, in which absent digits have the highest names.
    pub relabelling: Relabelling,
    /// How many digits that may be renamed are in no secret.
    pub absent: usize,
}

/// Scrambles the bits. The atlases are keyed by its results, so a change means writing them again.
fn mix(value: u64) -> u64 {
    let product = u128::from(value ^ 0x2545_f491_4f6c_dd1d) * 0x9e37_79b9_7f4a_7c15;
    product as u64 ^ (product >> 64) as u64
}

/// How many secrets have each digit at each place.
type Occurrences = [[u32; MAX_LENGTH]; 10];

impl Canonical {
    /// Places and digits are put in order by how often they occur, which no relabelling changes.
    pub fn of(codes: &[Code], rules: Rules) -> Self {
        let length = rules.length();
        let mut counts: Occurrences = Default::default();
        for code in codes {
            for (place, digit) in code.digits().iter().enumerate() {
                counts[digit.value()][place] += 1;
            }
        }
        let looks = place_looks(&counts, length);
        // A banned leading zero makes both the first place and the digit 0 unlike the others.
        let fixed = usize::from(!rules.leading_zero());
        let mut order = Relabelling::identity().sources;
        order[fixed..length].sort_unstable_by_key(|place| (looks[*place], *place));

        let mut best = Self::in_order(codes, rules, &counts, order);
        if codes.len() < CAREFUL_FROM {
            return best;
        }
        for _ in 1..MOST_ORDERS {
            // This steps through the orders of each run of equal looks, as an odometer does.
            let mut runs = order[fixed..length].chunk_by_mut(|a, b| looks[*a] == looks[*b]);
            let has_stepped = runs.any(next_permutation);
            if !has_stepped {
                break;
            }
            let other = Self::in_order(codes, rules, &counts, order);
            if other.fingerprint < best.fingerprint {
                best = other;
            }
        }
        best
    }

    /// The name that the set has with its places in this order.
    fn in_order(
        codes: &[Code],
        rules: Rules,
        counts: &Occurrences,
        sources: [usize; MAX_LENGTH],
    ) -> Self {
        let places = &sources[..rules.length()];
        let lowest = *rules.range().start();
        let first_movable = usize::from(lowest) + usize::from(!rules.leading_zero());
        let movable = first_movable..usize::from(*rules.range().end()) + 1;
        // A digit's look is a hash of how often it stands in each place. Digits are renamed in the
        // order of their looks, inverted so that absent ones come last. Each look is packed above
        // its digit, since sorting plain numbers is quickest.
        let mut ranking = [0u64; 10];
        let mut absent = 0;
        for digit in movable.clone() {
            let look = places.iter().fold(0u64, |look, place| {
                look.wrapping_mul(LOOK_BASE).wrapping_add(counts[digit][*place].into())
            });
            ranking[digit] = !look << DIGIT_BITS | digit as u64;
            absent += usize::from(look == 0);
        }
        ranking[movable.clone()].sort_unstable();
        let mut names = Relabelling::identity().names;
        for name in movable {
            let digit = ranking[name] as usize & DIGIT_MASK;
            names[digit] = Digit(name as u8);
        }
        // A sum doesn't depend on the order of the codes.
        let mut wide = 0u64;
        let mut narrow = 0u64;
        for digits in codes.iter().map(Code::digits) {
            let number = places.iter().fold(0, |number, place| {
                number << DIGIT_BITS | u64::from(names[digits[*place].value()].0 - lowest)
            });
            let mixed = mix(mix(number));
            wide = wide.wrapping_add(mixed);
            narrow = narrow.wrapping_add(mix(mixed));
        }
        Self {
            fingerprint: Fingerprint { wide, narrow: (narrow >> 16) as u32 },
            relabelling: Relabelling { sources, names },
            absent,
        }
    }
}

/// For each place, a hash of how its digits occur that doesn't depend on their names.
fn place_looks(counts: &Occurrences, length: usize) -> [u64; MAX_LENGTH] {
    let mut looks = [0u64; MAX_LENGTH];
    for by_place in counts {
        let by_place = &by_place[..length];
        let digit_look: u64 =
            by_place.iter().map(|count| u64::from(*count) * u64::from(count + 37)).sum();
        for (look, count) in looks.iter_mut().zip(by_place) {
            *look = look.wrapping_add(mix(digit_look << 20 | u64::from(*count)));
        }
    }
    looks
}

/// Steps to the next order of the items. Returns false once it wraps round to rising order.
fn next_permutation(items: &mut [usize]) -> bool {
    let Some(pivot) = items.windows(2).rposition(|pair| pair[0] < pair[1]) else {
        items.reverse();
        return false;
    };
    if let Some(larger) = items.iter().rposition(|item| *item > items[pivot]) {
        items.swap(pivot, larger);
    }
    items[pivot + 1..].reverse();
    true
}
