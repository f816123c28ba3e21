//! The vector kernel and the whole-number prices, against plain versions.

use fearless_simd::Level;

use super::random_rules;
use crate::game::Dice;
use crate::solver::floor::Floor;
use crate::solver::kernel::{Measure, PackedCodes, Secrets};
use crate::solver::partition::Partition;
use crate::solver::terms::Terms;
use crate::solver::{prices, scalar};
use crate::{Code, Rules, Seed};

/// Every vector width that this processor has.
fn levels() -> Vec<Level> {
    let mut levels = vec![Level::new(), Level::baseline()];
    #[cfg(target_arch = "x86_64")]
    {
        levels.extend(Level::new().as_avx2().map(Level::Avx2));
        levels.extend(Level::new().as_sse4_2().map(Level::Sse4_2));
    }
    levels.dedup_by_key(|level| std::mem::discriminant(level));
    levels
}

#[test]
fn the_kernel_agrees_with_the_scalar_loop() {
    let dice = &mut Dice::new(Seed::new(1));
    for size in [1, 2, 7, 8, 9, 16, 33, 64, 65, 247, 248, 249, 700].repeat(12) {
        let rules = random_rules(dice, u64::MAX);
        let secrets: Vec<_> = (0..size).map(|_| dice.code(rules)).collect();
        let mut guesses: Vec<_> = (0..dice.below(150)).map(|_| dice.code(rules)).collect();
        guesses.push(secrets[0]);
        let packed = PackedCodes::new(guesses);
        let terms = Terms { guesses_left: Some(2 + dice.below(7) as usize), is_hard: false };
        let floor = Floor::new(rules.length(), terms.next()).prices();
        let estimate = prices::estimate(rules.length(), terms, u64::MAX);
        let sums = [&prices::ENTROPY, &prices::GUESSES, floor, estimate].map(Measure::Sum);
        for measure in sums.into_iter().chain([Measure::Largest]) {
            check_sift(rules, &packed, &secrets, measure);
        }
    }
}

/// Sifts at every vector width, with no bound and with one that only some guesses are under.
fn check_sift(rules: Rules, guesses: &PackedCodes, secrets: &[Code], measure: Measure) {
    let weigh = |guess: &Code| (*guess, scalar::cost(guess, secrets, measure));
    let all: Vec<_> = guesses.codes().iter().map(weigh).collect();
    let (_, first_cost) = all[0];
    for level in levels() {
        for bound in [u32::MAX, first_cost] {
            let mut visited = Vec::new();
            let mut visit = |guess, cost| {
                visited.push((guess, cost));
                bound
            };
            guesses.sift_with(level, &Secrets::new(secrets), measure, bound, &mut visit);
            let expected: Vec<_> = all.iter().copied().filter(|(_, cost)| *cost < bound).collect();
            assert_eq!(visited, expected, "{rules:?} {level:?} {}", secrets.len());
        }
    }
}

#[test]
fn a_partition_groups_the_secrets_by_score() {
    let dice = &mut Dice::new(Seed::new(2));
    for _ in 0..200 {
        let rules = random_rules(dice, u64::MAX);
        let secrets: Vec<_> = (0..300).map(|_| dice.code(rules)).collect();
        let guess = dice.code(rules);
        let partition = Partition::new(&PackedCodes::new(secrets.clone()), guess);
        assert_eq!(partition.hits(), secrets.contains(&guess));
        assert_eq!(
            partition.parts().flatten().count(),
            secrets.iter().filter(|code| **code != guess).count()
        );
        for part in partition.parts() {
            let clue = partition.clue(part);
            assert_eq!(
                part,
                Vec::from_iter(secrets.iter().copied().filter(|code| clue.fits(code)))
            );
        }
    }
}

#[test]
fn fixed_point_entropy_is_the_real_one_rounded() {
    for size in (1..3000).chain([8193, 50_000]) {
        let real = 32.0 * f64::from(size) * f64::from(size).log2();
        assert!((f64::from(prices::ENTROPY.of(size)) - real).abs() <= 0.5 + real * 1e-6, "{size}");
    }
}
