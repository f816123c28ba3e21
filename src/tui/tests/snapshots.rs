//! Each screen, in English and Simplified Chinese, at the standard size and the smallest.

use super::Player;
use crate::settings::Language;
use crate::setup::named::Named;

const THREE_GUESSES: &str = "Enter 0123 Enter 4567 Enter 8452 Enter";
const SOME_ROUNDS: &str = "3 Enter g y Esc 4 d 0123 Enter 0124 Enter 0125 Enter Esc \
                           Enter 0123 Enter 4528 Enter \
                           n 9761 Enter h 4528 Enter n 0123 Enter 4567 Enter 4528 Enter Esc";

fn both_sizes(player: &mut Player) -> String {
    let standard = player.wait(65).screen();
    format!("{standard}{}\n{}", "=".repeat(44), player.resize(44, 16).screen())
}

macro_rules! screens {
    ($($name:ident: $keys:expr,)*) => {
        /// The keys that lead to each screen.
        pub fn every_screen() -> Vec<String> {
            vec![$($keys.to_string()),*]
        }
        $(
            #[test]
            fn $name() {
                for language in [Language::English, Language::Chinese] {
                    let mut player = Player::new();
                    player.set(|settings| settings.language = Some(language)).press(&$keys);
                    let name = format!("{}-{}", language.name(), stringify!($name));
                    insta::with_settings!({ prepend_module_to_snapshot => false, omit_expression => true }, {
                        insta::assert_snapshot!(name, both_sizes(&mut player));
                    });
                }
            }
        )*
    };
}

screens! {
    menu: "",
    menu_without_a_legal_code: "o Down Left Esc 7 Enter",
    options: "o Down",
    help: "Enter ?",
    round: format!("{THREE_GUESSES} 455"),
    round_of_ten_digits: "0 Enter 0123456789 Enter 9876543210 Enter 12",
    notes: format!("{THREE_GUESSES} Tab a Down x 4 Enter"),
    hint_proof: format!("{THREE_GUESSES} w"),
    hint_building: format!("{THREE_GUESSES} h"),
    hint_guess: format!("{THREE_GUESSES} b"),
    review: format!("{THREE_GUESSES} 4258 Enter 4528 Enter r"),
    review_split: format!("{THREE_GUESSES} 4258 Enter 4528 Enter r Home Down w"),
    review_of_ten_digits: "0 Enter 0123456789 Enter 9876543210 Enter g y r",
    puzzle: "p h",
    puzzle_given_up: "p g y",
    puzzle_solution: "p g y s Right",
    puzzle_menu: "z Down",
    own_clues: "z End Enter 682 Space 10 Enter 614=0a1b Enter 20",
    lessons: "l",
    lesson_idea: "l Down Enter",
    lesson_scoring: "l Down Enter Enter 21 Enter",
    lesson_task: "l Down Down Down Enter Enter h",
    lesson_own_round: "l Down Down Down Down Down Enter 0123 Enter 0456",
    stats_of_puzzles: "p g y Esc z Down Enter h Esc s",
    duel_menu: "v",
    duel_secret: "f 12",
    duel: "v Enter Down Enter 9876 Enter 0123 Enter 4567 Enter 45",
    duel_last_chance: "f 1234 Enter 5678 Enter 0123 Enter 0123 Enter 5678 Enter",
    duel_over: "f 1234 Enter 5678 Enter 0123 Enter 0123 Enter 5678 Enter 1234 Enter Space",
    duel_review: "f 1234 Enter 5678 Enter 0123 Enter 4567 Enter 5678 Enter 1243 Enter Space t",
    duel_review_without_a_guess: "f 1234 Enter 5678 Enter 0123 Enter g y t",
    duel_address: "v Down Down Enter Down Enter box:1 Enter",
    set_secret: "t 4528 Enter",
    first_round: "Enter",
    learn_welcome: "b",
    learn_question: "b 123 Enter 2",
    learn_answer: "b 123 Enter 2 Enter",
    reverse: "r 11 Enter 0",
    reverse_own_guess: "r 456710 Enter 012311 Enter 890",
    reverse_clash: "r 00 Enter 00 Enter s 0189 Enter",
    reverse_solved: "r 11 Enter 40 Enter",
    menu_with_a_saved_round: format!("{THREE_GUESSES} Esc"),
    share: format!("{THREE_GUESSES} 4528 Enter s"),
    calendar: "d 1327 Enter m Left Enter 0123 Enter 2316 Enter Esc Left Enter g y Esc \
               Left Enter 0123 Enter Esc Right Right",
    daily_won: "d 0123 Enter 1327 Enter",
    challenge: "e abcd12 Enter",
    stats: format!("{SOME_ROUNDS} s"),
    stats_of_progress: format!("{} s", super::progress::FIVE_ROUNDS),
    mistake: "Enter 0139 Enter 1093 Enter 4528 Enter Esc s p",
    mistake_judged: "Enter 0139 Enter 1093 Enter 4528 Enter Esc s p 0123 Enter",
    stats_without_rounds: "s",
    past_rounds: format!("{SOME_ROUNDS} s Enter Down"),
    question: format!("{THREE_GUESSES} g"),
    won: format!("{THREE_GUESSES} 4528 Enter"),
    given_up: format!("{THREE_GUESSES} g y"),
    working: format!("{THREE_GUESSES} 4528 Enter Up Up Up Enter"),
}
