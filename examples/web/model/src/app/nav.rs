//! The bar at the top of each view.

use crate::features::{pupil, wall};
use crate::say;
use crate::ui::{Button, Context, Icon, NavButton, Route, Source};

const NAME: &str = "Hangman";

/// Its heading and its buttons.
pub fn top_bar(cx: &Context, is_anything_due: bool) -> (String, Vec<NavButton>) {
    let (heading, buttons) = match &cx.route {
        _ if shows_player_nav(&cx.route) => (NAME.into(), player_nav(cx, is_anything_due)),
        Route::Course(source, step) => {
            pupil::course_bar(cx, source, *step).unwrap_or((NAME.into(), Vec::new()))
        }
        Route::Wall => wall::wall_bar(cx).unwrap_or((NAME.into(), teacher_nav(cx))),
        _ => (NAME.into(), teacher_nav(cx)),
    };
    let can_edit = match cx.route {
        Route::Wall | Route::QrCode(_) | Route::Course(..) | Route::Import | Route::Restore => {
            false
        }
        _ => cx.route.is_teachers() || matches!(cx.route, Route::MyLists | Route::Room),
    };
    (heading, cx.undo_button().filter(|_| can_edit).into_iter().chain(buttons).collect())
}

pub fn shows_player_nav(route: &Route) -> bool {
    use Route::*;
    matches!(
        route,
        FreePlay(_)
            | Daily(_)
            | Menu
            | Statistics
            | Lessons
            | MyLists
            | Room
            | TwoPlayers
            | Challenge(_)
            | Course(Source::BuiltIn(_), _)
    )
}

fn player_nav(cx: &Context, is_anything_due: bool) -> Vec<NavButton> {
    let mut menu = Button::go(say!("menu"), Route::Menu).with_icon(Icon::Menu);
    menu.badge = is_anything_due.then(|| say!("something-due"));
    let mut buttons = vec![
        Button::go(say!("play-daily"), Route::Daily(None)).with_icon(Icon::Daily),
        Button::go(say!("menu-statistics"), Route::Statistics).with_icon(Icon::Statistics),
    ];
    if !cx.tab().is_pupil {
        buttons.push(Button::go(say!("for-teachers"), Route::Teacher).with_icon(Icon::Teacher));
    }
    buttons.push(menu);
    buttons
}

fn teacher_nav(cx: &Context) -> Vec<NavButton> {
    let play = Button::go(say!("menu-play"), cx.last_round()).with_icon(Icon::Play);
    let is_on_list = matches!(cx.route, Route::Import | Route::List(_));
    if is_on_list && cx.tab().is_learner {
        return vec![Button::go(say!("my-lists"), Route::MyLists).with_icon(Icon::Lists), play];
    }
    vec![
        Button::go(say!("your-lists"), Route::Teacher).with_icon(Icon::Lists),
        Button::go(say!("markbook"), Route::MARKBOOK).with_icon(Icon::Markbook),
        play,
    ]
}
