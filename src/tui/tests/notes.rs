//! The notes, and the pencil marks that a hint lays over them.

use bulls_and_cows::Rules;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::Player;
use crate::coach::Notes;
use crate::coach::tests::random_round;
use crate::settings::Colours;
use crate::tui::canvas::Canvas;
use crate::tui::controls::guess_panel::{Checking, GuessPanel, Prompt, Scene};
use crate::tui::page::Page;
use crate::tui::theme::Theme;
use crate::tui::widgets::message::Message;

#[test]
fn hjkl_move_in_the_notes_and_give_no_hint() {
    let mut player = Player::new();
    player.press("Enter 4567 Enter Tab l l h j j k x").sees("1   ·   x   ·   ·");
    player.sees_no("assisted");
}

#[test]
fn undo_brings_back_what_a_wiped_and_is_saved() {
    let mut player = Player::new();
    player.press("Enter Tab 7 Enter a").sees("7   x   x   x   x");
    player.press("u").sees("7   ✓   -   -   -");
    player.again().press("c").sees("7   ✓   -   -   -");
}

#[test]
fn undo_leaves_the_marks_of_another_window() {
    let mut first = Player::new();
    first.press("Enter Tab 7 a");
    first.again().press("c Tab 7 Enter 3 i");
    first.press("4 i u u").sees("7   ✓   -   -   -").sees("3 ○").sees_no("4 ○");
}

#[test]
fn a_supposition_is_walked_in_pencil_and_only_its_conclusion_stays() {
    let mut player = Player::new();
    player.press("Enter 8593 Enter 4803 Enter 8237 Enter 0754 Enter");
    for _ in 0..30 {
        if player.press("w").screen().contains("Suppose") {
            break;
        }
    }
    player.sees("Suppose").sees(" 1/").sees("? only pencilled");
    let stored_notes = |player: &Player| player.again().press("c").screen();
    let at_start = stored_notes(&player);
    let mut has_broken_a_row = false;
    while player.screen().contains("h next") {
        assert_eq!(stored_notes(&player), at_start);
        has_broken_a_row = player.screen().contains("! ");
        player.press("Space");
    }
    assert!(has_broken_a_row);
    player.sees_no("? only pencilled").sees_no("x?");
    assert_ne!(stored_notes(&player), at_start);
}

#[test]
fn sixty_words_need_no_second_page_under_a_full_board() {
    for length in [4, 6, 8, 10] {
        let rules = Rules::new(length, 0..=9, true).unwrap();
        let round = random_round(rules, 1, 12);
        let clues = round.board().clues();
        let notes = Notes::default();
        let guess_panel = GuessPanel::new(rules);
        let prompt = Prompt {
            title: String::new(),
            idle: Message::thinking(),
            advice: Some(Message::Advice("digit ".repeat(60))),
            offer: None,
            hint_steps: None,
        };
        let boards = vec![guess_panel.history(clues, clues.len() + 1, &notes, Checking::Rows)];
        let mut buffer = Buffer::empty(Rect::new(0, 0, 80, 24));
        let mut canvas = Canvas::new(&mut buffer, Theme::of(Colours::None), false);
        let page = Page::game("title".into(), Vec::new(), rules);
        guess_panel.draw(
            &mut canvas,
            page,
            Scene { boards, own: 0, notes: &notes, notes_owner: None, prompt },
        );
        assert_eq!(canvas.finish().scroll_limit, 0, "{length} digits");
    }
}

#[test]
fn bookkeeping_is_no_assistance_and_can_be_turned_off() {
    let mut player = Player::new();
    player.press("Enter 0139 Enter").sees("9   x   x   x   x").sees_no("assisted");
    player.press("Esc o Down Down Down Down Down Down Down").sees("› Automatic notes");
    player.press("Enter").again().press("c").sees("0 1 3 9").sees_no("x   x");
    Player::new().press("f 1234 Enter 5678 Enter 0129 Enter 0129 Enter").sees("x   x   x   x");
}

#[test]
fn the_automatic_notes_mark_digits_that_must_be_in() {
    let mut player = Player::new();
    player.press("Enter 2458 Enter").sees("8 ○ ").sees("9   x   x   x   x");
}

#[test]
fn a_trial_is_drawn_in_pencil_saved_and_then_dropped_or_kept() {
    let mut player = Player::new();
    player.press("Enter 0123 Enter Tab 9 x p 7 Enter 6 a").sees("In pencil").sees("d drop");
    player.sees("7   ✓?  -   -   -").sees("6   x?  x?  x?  x?").sees("9   x   ·");
    let mut later = player.again();
    later.press("c").sees("7   ✓?").press("Tab d").sees_no("✓?").sees_no("x?").sees("9   x   ·");
    later.press("u").sees("7   ✓?").press("y").sees("7   ✓   -").sees("p pencil");
}

#[test]
fn the_legend_is_whole_at_every_length_and_names_the_dash_only_with_a_sure_mark() {
    for length in Rules::LENGTHS {
        let mut player = Player::new();
        player.press(&format!("{} Enter", length % 10)).sees("x no").sees("○ in").sees("✓ sure");
        player.sees_no("blocked").press("Tab Enter").sees("x no").sees("blocked by a ✓");
        player.resize(120, 40).sees("0   │").sees("9   │");
    }
}
