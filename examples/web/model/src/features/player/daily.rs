//! The word of the day.

use hangman_core::Session;
use hangman_core::history::{Date, Stats};

use crate::data::{Selection, built_in_words};
use crate::say;
use crate::ui::{Board, Button, Context, Effect, Move, Page, Route, messages};

pub fn daily_page(cx: &Context, day: Option<Date>) -> Page {
    let Some(session) = daily_session(cx, day) else {
        return Page::sheet(say!("menu-no-words"), Vec::new());
    };
    let mut board = Board::new(session.game(), cx.settings().picture);
    board.caption =
        session.day().map(|day| say!("title-daily", date = messages::current().long_date(day)));
    if let Some(line) = session.share_line() {
        let streak = Stats::of(cx.store.history().rounds()).daily_streak(cx.today());
        board.ending =
            vec![say!("daily-streak", current = streak.current, best = streak.best), line.clone()];
        let play_on = if session.day() == Some(cx.today()) {
            Button::go(say!("button-play-on"), Route::FreePlay(None))
        } else {
            Button::go(say!("todays-word"), Route::Daily(None))
        };
        let share = Button::new(say!("button-share"), Effect::Share(line));
        board.ending_buttons = vec![share.main(), play_on];
    }
    board.into()
}

pub fn play_daily(cx: &mut Context, day: Option<Date>, made: &Move) {
    let Some(mut session) = daily_session(cx, day) else { return };
    made.make_in_session(&mut session);
    cx.store.add_player_records(session.take_records(cx.now));
    // Without its own address, yesterday's round would give way to today's as soon as it ends.
    if session.day() != Some(cx.today()) {
        cx.redirect(Route::Daily(session.day()));
    }
}

fn daily_session(cx: &Context, day: Option<Date>) -> Option<Session> {
    let whole_list = Selection::default();
    let course = whole_list.course(cx.word_language())?;
    let rounds = cx.store.player_rounds(&cx.built_in_name());
    let words = built_in_words(cx.word_language());
    let word_of_day = |number| words.word_of_day(number);
    // A day that has not come yet keeps its word to itself.
    match day.filter(|&day| day <= cx.today()) {
        Some(day) => course.daily_on(&rounds, day, word_of_day).ok(),
        None => course.daily(&rounds, cx.today(), word_of_day).ok(),
    }
}
