//! The word of the day.

use hangman_core::Session;
use hangman_core::history::{Date, Stats};

use super::Part;
use crate::board::{Board, Move};
use crate::messages;
use crate::route::Route;
use crate::view::{Button, Page};
use crate::{Action, Effect, Model, say};

impl Model {
    pub(crate) fn daily_page(&self, day: Option<Date>) -> Page {
        let Some(session) = self.daily_session(day) else {
            return Page::sheet(say!("menu-no-words"), Vec::new());
        };
        let mut board = Board::new(session.game(), self.settings().picture);
        board.caption =
            session.day().map(|day| say!("title-daily", date = messages::current().long_date(day)));
        if let Some(line) = session.share_line() {
            let streak = Stats::of(self.history().rounds()).daily_streak(self.today());
            board.ending = vec![
                say!("daily-streak", current = streak.current, best = streak.best),
                line.clone(),
            ];
            let play_on = if session.day() == Some(self.today()) {
                Button::go(say!("button-play-on"), Route::FreePlay(None))
            } else {
                Button::go(say!("todays-word"), Route::Daily(None))
            };
            let share = Button::new(say!("button-share"), Action::Do(Effect::Share(line)));
            board.ending_buttons = vec![share.main(), play_on];
        }
        board.into()
    }

    pub(crate) fn play_daily(&mut self, day: Option<Date>, made: &Move) {
        let Some(mut session) = self.daily_session(day) else { return };
        made.make_in_session(&mut session);
        self.add_player_records(session.take_records(self.now));
        // Without its own address, yesterday's round would give way to today's as soon as it ends.
        if session.day() != Some(self.today()) {
            self.redirect(Route::Daily(session.day()));
        }
    }

    fn daily_session(&self, day: Option<Date>) -> Option<Session> {
        let whole_list = Part::default();
        let course = self.built_in_course(&whole_list)?;
        let rounds = self.player_rounds(&whole_list);
        let words = self.built_in_list();
        let word_of_day = |number| words.word_of_day(number);
        match day {
            Some(day) => course.daily_on(&rounds, day, word_of_day).ok(),
            None => course.daily(&rounds, self.today(), word_of_day).ok(),
        }
    }
}
