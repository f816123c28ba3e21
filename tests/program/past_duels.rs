//! Duels in the saved file: two windows on one, the list of past games, and the review.

use crate::home::{Home, Window};

#[test]
fn a_move_that_another_window_has_overtaken_is_not_dropped_in_silence() {
    for late_move in ["2468", "give up"] {
        let home = Home::new();
        home.run("duel --computer easy --seed 7 --secret 9876", "0123");
        let mut late = Window::open(&home, "resume");
        late.skip_to("> ");
        assert_eq!(home.run("resume", "1357").err, "");
        late.send(late_move).skip_to("1357 ");
        late.send("4528").skip_to("Result: won");
        assert_eq!(late.close().err.matches("another window").count(), 1);
    }
}
