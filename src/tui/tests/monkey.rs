//! Random keys and sizes, which must never cause a panic.

use bulls_and_cows::{Rules, Seed};
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::Player;
use crate::settings::Language;
use crate::tui::action::Action;

/// These are pressed beside every letter and digit. A key that stands twice comes up more often.
const OTHER_KEYS: &str = "Enter Enter Enter Esc Tab Up Up Down Left Right Home End Backspace Delete \
                          Space ^u Alt-1 . < > ? r 猜";
const PASTES: [&str; 5] = ["", "12", "1234\n5678", "\x1b[2J", "０１２３４５６７８９０"];
const SIZES: [(u16, u16); 7] = [(0, 0), (1, 1), (20, 5), (44, 16), (44, 16), (80, 24), (200, 60)];

#[test]
fn random_keys_and_resizes() {
    press_at_random(0..2);
}

#[test]
#[ignore = "exhaustive"]
fn random_keys_and_resizes_exhaustively() {
    press_at_random(2..12);
}

fn press_at_random(seeds: std::ops::Range<u64>) {
    for seed in seeds {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        let mut player = Player::new();
        if seed % 2 == 1 {
            player.set(|settings| settings.language = Some(Language::Chinese));
        }
        for _ in 0..800 {
            // Long codes would make the test slow if it waited for every job.
            let has_long_codes = player.app.context.settings.choice.length > 5;
            let waits_once_in = if has_long_codes { 40 } else { 2 };
            player.is_patient = rng.random_ratio(1, waits_once_in);
            act_at_random(&mut player, rng);
            let screen = player.screen();
            assert!(!screen.trim().is_empty(), "seed {seed} drew nothing");
            assert!(!screen.contains(|c: char| c.is_control() && c != '\n'), "seed {seed}");
        }
    }
}

fn act_at_random(player: &mut Player, rng: &mut ChaCha8Rng) {
    let mut keys = Vec::from_iter(OTHER_KEYS.split_whitespace().map(String::from));
    keys.extend(('a'..='z').chain('0'..='9').map(String::from));
    match rng.random_range(0..100) {
        0..2 => {
            let (width, height) = *SIZES.choose(rng).unwrap();
            player.resize(width, height).press(keys.choose(rng).unwrap());
            player.resize(rng.random_range(44..130), rng.random_range(16..40))
        }
        2..4 => player.act(Action::Paste(PASTES.choose(rng).unwrap().to_string())),
        4..6 => player.click_at((rng.random_range(0..80), rng.random_range(0..24))),
        6..8 => player.wait(1),
        8..20 => {
            let rules = player.app.context.settings.choice.rules().unwrap_or(Rules::CLASSIC);
            let guess = Seed::new(rng.random_range(0..30)).secret(rules);
            player.act(Action::Paste(guess.to_string())).press("Enter")
        }
        _ => player.press(keys.choose(rng).unwrap()),
    };
}
