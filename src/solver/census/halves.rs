//! The values that half of a code can take.

use std::ops::Range;

use crate::{Digit, Rules};

/// A half's five digits take 20 bits, and its tally 16.
pub const SORT_KEY_BITS: u32 = 36;

/// How often a half has each of the digits 0-4, and each of 5-9, as indices into
/// [`Halves::tallies`]. Up to five copies of five digits can be tallied in 252 ways.
pub type TallyIds = [u8; 2];

/// The digits of the left or the right half of a code.
#[derive(Clone, Copy)]
pub struct Half {
    /// Each digit takes four bits, and the first place is lowest.
    digits: u32,
    pub tally: TallyIds,
}

impl Half {
    pub fn digit(self, place: usize) -> Digit {
        Digit((self.digits >> (4 * place)) as u8 & 15)
    }

    /// A key of [`SORT_KEY_BITS`] bits that brings equal tallies together.
    pub fn sort_key(self) -> u64 {
        u64::from(u16::from_le_bytes(self.tally)) << 20 | u64::from(self.digits)
    }
}

/// Counts the places at which a half agrees with these digits.
pub fn exact_counter(digits: &[Digit]) -> impl Fn(&Half) -> usize {
    let packed = digits.iter().rev().fold(0, |packed, digit| packed << 4 | u32::from(digit.0));
    let places = digits.len();
    move |half| {
        let differences = half.digits ^ packed;
        let folded = differences | differences >> 2;
        // A bit for each place that differs; the product adds them up in its fifth half-byte.
        let unequal = (folded | folded >> 1) & 0x11111;
        places - (unequal.wrapping_mul(0x11111) >> 16 & 15) as usize
    }
}

/// Numbers values in the order in which they first come.
pub struct Numbering {
    /// For each value, one more than its number, or 0 if it has not come yet.
    numbers: Vec<u16>,
    /// The values that have come, by number.
    pub values: Vec<u32>,
}

impl Numbering {
    /// An empty numbering for tallies of five digits, written in this base.
    pub fn new(base: u32) -> Self {
        Self { numbers: vec![0; base.pow(5) as usize], values: Vec::new() }
    }

    pub fn number(&mut self, value: u32) -> u16 {
        let slot = &mut self.numbers[value as usize];
        if *slot == 0 {
            self.values.push(value);
            *slot = self.values.len() as u16;
        }
        *slot - 1
    }
}

/// Tallies are written in this base, so that adding two adds their copies of each digit.
pub fn tally_base(rules: Rules) -> u32 {
    rules.length() as u32 + 1
}

/// A half whose later places are still to be filled.
#[derive(Clone, Copy, Default)]
struct Prefix {
    /// The digits so far, packed as in a [`Half`].
    digits: u32,
    /// The tallies of the digits 0-4 and 5-9, in [`tally_base`].
    tallies: [u32; 2],
    /// Each digit so far has its bit set.
    used: u16,
}

/// Every half that the rules allow on one side of a code.
pub struct Halves {
    pub all: Vec<Half>,
    pub tallies: Numbering,
}

impl Halves {
    pub fn new(rules: Rules, places: Range<usize>) -> Self {
        let base = tally_base(rules);
        let mut prefixes = vec![Prefix::default()];
        for (offset, place) in places.enumerate() {
            let mut longer = Vec::with_capacity(prefixes.len() * 10);
            let allowed = rules.digits().filter(|digit| rules.check_digit(place, *digit).is_ok());
            for Digit(digit) in allowed {
                let weight = base.pow(u32::from(digit % 5));
                let can_take = |prefix: &Prefix| rules.repeats() || prefix.used & (1 << digit) == 0;
                longer.extend(prefixes.iter().copied().filter(can_take).map(|mut prefix| {
                    prefix.digits |= u32::from(digit) << (4 * offset);
                    prefix.tallies[usize::from(digit / 5)] += weight;
                    prefix.used |= 1 << digit;
                    prefix
                }));
            }
            prefixes = longer;
        }
        let mut tallies = Numbering::new(base);
        let finish = |prefix: Prefix| Half {
            digits: prefix.digits,
            tally: prefix.tallies.map(|tally| tallies.number(tally) as u8),
        };
        let all = prefixes.into_iter().map(finish).collect();
        Self { all, tallies }
    }
}
