//! The values that half of a code can take.

use std::ops::Range;

use crate::{Digit, Rules};

/// How often a half has each of the digits 0-4, and each of 5-9, as indices into
/// [`Side::tallies`]. Up to five copies of five digits can be tallied in 252 ways.
pub type Tally = [u8; 2];

#[derive(Clone, Copy)]
pub struct Half {
    /// Four bits a digit, the first place lowest.
    digits: u32,
    pub tally: Tally,
}

impl Half {
    pub fn digit(self, place: usize) -> Digit {
        Digit((self.digits >> (4 * place)) as u8 & 15)
    }

    /// 36 bits that bring equal tallies together.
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
    numbers: Vec<u16>,
    pub values: Vec<u32>,
}

impl Numbering {
    /// For tallies of five digits written in this base.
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

pub struct Side {
    pub halves: Vec<Half>,
    pub tallies: Numbering,
}

impl Side {
    pub fn new(rules: Rules, places: Range<usize>) -> Self {
        let base = tally_base(rules);
        // The packed digits, the two tallies and a bit for each digit used.
        let mut partial = vec![(0, [0; 2], 0u16)];
        for (offset, place) in places.enumerate() {
            let mut longer = Vec::with_capacity(partial.len() * 10);
            for Digit(digit) in
                rules.digits().filter(|digit| rules.check_digit(place, *digit).is_ok())
            {
                let weight = base.pow(u32::from(digit % 5));
                let open =
                    partial.iter().filter(|(_, _, used)| rules.repeats() || used & 1 << digit == 0);
                longer.extend(open.map(|&(digits, mut tally, used)| {
                    tally[usize::from(digit / 5)] += weight;
                    (digits | u32::from(digit) << (4 * offset), tally, used | 1 << digit)
                }));
            }
            partial = longer;
        }
        let mut tallies = Numbering::new(base);
        let half = |(digits, tally, _): (u32, [u32; 2], u16)| Half {
            digits,
            tally: tally.map(|five| tallies.number(five) as u8),
        };
        Self { halves: partial.into_iter().map(half).collect(), tallies }
    }
}
