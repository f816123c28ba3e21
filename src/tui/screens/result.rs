//! The end of a round.

use crate::lobby::Start;
use crate::modes::round::{Game, RoundPlay};
use crate::setup::Setup;
use crate::text::{ascii, phrases, share, t};
use crate::tui::action::Action;
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::controls::Request;
use crate::tui::controls::finale::{Banner, Finale};
use crate::tui::effect::{Effect, Place, TerminalEffect};
use crate::tui::overlay::Leaflet;
use crate::tui::page::{Key, Page};
use crate::tui::widgets::history::{History, Tail};

pub fn update(finale: &mut Finale, game: &Game, action: Action, context: &Context) -> Vec<Effect> {
    match (finale.update(&action, game.board.clues(), context), action) {
        (Some(Request::Again), _) => {
            vec![Effect::start(Start::Round(Setup::of(&game.board), None))]
        }
        (Some(Request::Leave), _) => vec![Effect::GoBack],
        (Some(Request::Read(leaflet)), _) => vec![Effect::read(leaflet)],
        (_, Action::Char('r')) if !game.board.clues().is_empty() => {
            vec![Effect::GoOver(Place::Review(Box::new(game.clone())))]
        }
        (_, Action::Char('s' | 'c')) => {
            let mut summary = share::summary(game);
            if context.settings.is_ascii {
                summary = ascii::only(&summary);
            }
            vec![
                Effect::Terminal(TerminalEffect::Copy(summary.clone())),
                Effect::read(Leaflet::Share(summary)),
            ]
        }
        _ => Vec::new(),
    }
}

pub fn draw(finale: &Finale, play: &RoundPlay, canvas: &mut Canvas, context: &Context) {
    let (game, board) = (play.game(), &play.game().board);
    let has_clues = !board.clues().is_empty();
    let mut own = Vec::from_iter(has_clues.then(|| Key::new("r", t!("key-review"))));
    own.push(Key::new("s", t!("key-share")));
    let page = Page {
        keys: finale.keys(t!("key-play-again"), has_clues, own, Key::leave(game)),
        status: t!("result-challenge", code = game.challenge()),
        ..Page::game(t!("title"), Vec::new(), board.rules())
    };
    let mut facts = phrases::tags(game);
    facts.insert(0, t!("result-time", time = phrases::duration(game.elapsed)));
    facts.extend(game.grade.map(|grade| t!("grade-short", grade = grade)));
    facts.extend(play.daily_streak().map(|days| t!("menu-daily-streak", days = days)));
    facts.extend(play.is_overtaken().then(|| t!("tag-overtaken")));
    facts.extend(context.is_unsaved.then(|| t!("tag-unsaved")));
    let history = History {
        tail: play.left().map_or(Tail::None, Tail::Left),
        ..History::new(board.rules(), board.clues())
    };
    finale.draw(canvas, context, page, Banner { verdict: phrases::verdict(board), facts }, history);
}
