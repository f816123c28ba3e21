//! The end of a round: its keys and its picture, which the round's screen hands over to.

use bulls_and_cows::Status;

use crate::modes::lesson::Lesson;
use crate::modes::round::{Game, RoundPlay};
use crate::session::Start;
use crate::setup::Setup;
use crate::text::{ascii, calendar, lessons, phrases, share, t};
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::controls::Request;
use crate::tui::controls::result_view::{Banner, ResultView};
use crate::tui::effect::{Effect, Route, TerminalEffect};
use crate::tui::overlay::TextPopup;
use crate::tui::page::{Key, Page};
use crate::tui::widgets::history::{History, Tail};

pub fn update(
    result_view: &mut ResultView,
    play: &RoundPlay,
    action: Action,
    context: &Context,
) -> Vec<Effect> {
    let game = play.game();
    match result_view.update(&action, game.board.clues(), context) {
        Some(Request::Again) => return vec![another(game)],
        Some(Request::Leave) => return vec![Effect::GoBack],
        Some(Request::Read(popup)) => return vec![Effect::read(popup)],
        _ => {}
    }
    let has_clues = !game.board.clues().is_empty();
    match action {
        Action::Char('r') if has_clues => Vec::from_iter(
            play.review_play().map(|over| Effect::GoOver(Route::Review(Box::new(over)))),
        ),
        Action::Char('m') if game.daily_date().is_some() => {
            vec![Effect::GoTo(Route::Calendar(game.daily_date()))]
        }
        Action::Char('s' | 'c') => share_summary(game, context),
        _ => Vec::new(),
    }
}

/// Leads to another round of the same kind. A secret that someone set is not followed by a drawn one.
fn another(game: &Game) -> Effect {
    if let Some(lesson) = lesson_after(game) {
        return Effect::start(Start::Lesson(lesson));
    }
    let setup = Setup::of(&game.board);
    if game.was_set_by_someone() {
        return Effect::GoTo(Route::SetSecret(setup));
    }
    Effect::start(Start::Round(setup, None))
}

/// A lesson's round is played until it is won. After the core come real rounds.
fn lesson_after(game: &Game) -> Option<Lesson> {
    let lesson = game.lesson()?;
    if game.board.status() != Status::Won {
        return Some(lesson);
    }
    lesson.next().filter(|next| next.is_core())
}

fn name_of_another(game: &Game) -> String {
    if let Some(lesson) = lesson_after(game)
        && Some(lesson) != game.lesson()
    {
        return t!("key-next-lesson");
    }
    if game.was_set_by_someone() { t!("key-set-another") } else { t!("key-play-again") }
}

/// Copies the summary, and shows it too, since not every terminal lets a program copy.
pub fn share_summary(game: &Game, context: &Context) -> Vec<Effect> {
    let mut summary = share::summary(game);
    if context.settings.is_ascii {
        summary = ascii::only(&summary);
    }
    vec![
        Effect::Terminal(TerminalEffect::Copy(summary.clone())),
        Effect::read(TextPopup::Share(summary)),
    ]
}

pub fn draw(result_view: &ResultView, play: &RoundPlay, canvas: &mut Canvas, context: &Context) {
    let game = play.game();
    let board = &game.board;
    let has_clues = !board.clues().is_empty();
    let mut own_keys = Vec::new();
    if has_clues {
        own_keys.push(Key::new("r", t!("key-review")).explained(t!("help-key-review")));
    }
    own_keys.push(Key::new("s", t!("key-share")).also("c"));
    if game.daily_date().is_some() {
        own_keys.push(Key::new("m", t!("key-calendar")));
    }
    let page = Page {
        keys: result_view.keys(name_of_another(game), has_clues, own_keys, Key::leave(game)),
        ..Page::game(t!("title"), Vec::new(), board.rules())
    };
    let banner =
        Banner { verdict: phrases::verdict(board), facts: facts(play, context), label: None };
    let history = History {
        tail: play.left().map_or(Tail::None, Tail::Left),
        ..History::new(board.rules(), board.clues())
    };
    let mut boards = vec![history];
    if let Some(clues) = play.solver_game() {
        boards[0].title = t!("daily-own");
        boards[0].tail = Tail::None;
        boards.push(History {
            title: t!("daily-solver"),
            takes_clicks: false,
            ..History::new(board.rules(), clues)
        });
    }
    result_view.draw(canvas, context, page, banner, boards);
}

/// The short phrases that go with the verdict.
fn facts(play: &RoundPlay, context: &Context) -> Vec<String> {
    let game = play.game();
    if let Some(lesson) = game.lesson()
        && game.board.status() == Status::Won
    {
        return vec![lessons::farewell(lesson)];
    }
    let mut facts = vec![t!("result-time", time = phrases::duration(game.elapsed))];
    facts.extend(phrases::tags(game));
    if let Some(grade) = game.grade {
        facts.push(t!("grade-short", grade = grade));
    }
    if let Some(daily) = play.daily() {
        facts.push(calendar::next_daily(daily.wait));
        facts.push(t!("menu-daily-streak", days = daily.streak));
    }
    if play.is_overtaken() {
        facts.push(t!("tag-overtaken"));
    }
    if context.is_unsaved {
        facts.push(t!("tag-unsaved"));
    }
    facts
}
