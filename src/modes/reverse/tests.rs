//! The computer's guessing, with no front end.

use bulls_and_cows::{Code, Seed};

use super::{ReverseMove, ReversePlay, Standing};
use crate::coach::tests::{fitting, small_rules};
use crate::modes::tests::{settle, step};

#[test]
fn the_computer_finds_a_lie_and_wins_once_it_is_corrected() {
    let mut caught = 0;
    for (rules, seed) in small_rules().into_iter().zip(1..) {
        let (secret, decoy) = (Seed::new(seed).secret(rules), Seed::new(seed + 50).secret(rules));
        let play = &mut ReversePlay::new(rules, true);
        let score = |play: &ReversePlay, row, code: Code| code.score(&play.guess(row).unwrap());
        settle(play);
        step(play, ReverseMove::Score(score(play, 0, decoy)));
        loop {
            let clues = play.clues().to_vec();
            assert_eq!(play.left().unwrap().last(), Some(&(fitting(rules, &clues).len() as u64)));
            match play.standing().unwrap().clone() {
                Standing::Guessing(guess) => step(play, ReverseMove::Score(secret.score(&guess))),
                Standing::Clash(rows) => {
                    let clashing = Vec::from_iter(rows.iter().map(|row| clues[*row]));
                    assert!(rows.contains(&0) && fitting(rules, &clashing).is_empty());
                    step(play, ReverseMove::Tell(secret));
                    assert_eq!(play.suspects(), [0]);
                    caught += 1;
                    step(play, ReverseMove::Fix(0, score(play, 0, secret)));
                }
                Standing::Solved { code, guesses } => {
                    break assert!(code == secret || guesses == 1);
                }
            }
        }
    }
    assert!(caught > 5);
}
